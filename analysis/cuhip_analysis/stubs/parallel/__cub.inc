// What CUB and hipCUB share. __CUB_ENTRY is the space and result type of a device-wide algorithm.
struct NullType {};
template <int Value> struct Int2Type {
  enum { VALUE = Value };
};
template <class Key, class Value> struct KeyValuePair {
  Key key;
  Value value;
  __host__ __device__ KeyValuePair() {}
  __host__ __device__ KeyValuePair(const Key& key, const Value& value);
};
template <class T> struct DoubleBuffer {
  T* d_buffers[2];
  int selector;
  __host__ __device__ DoubleBuffer();
  __host__ __device__ DoubleBuffer(T* current, T* alternate);
  __host__ __device__ T* Current();
  __host__ __device__ T* Alternate();
};

using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
using Min = ::cuda::minimum<>;
using Max = ::cuda::maximum<>;
struct ArgMin {
  template <class Pair> __host__ __device__ Pair operator()(const Pair& a, const Pair& b) const;
};
struct ArgMax {
  template <class Pair> __host__ __device__ Pair operator()(const Pair& a, const Pair& b) const;
};
template <class T, class Offset = ptrdiff_t> using CountingInputIterator = ::thrust::counting_iterator<T>;
template <class T, class Offset = ptrdiff_t> using ConstantInputIterator = ::thrust::constant_iterator<T>;
template <class T, class Fn, class Iterator, class Offset = ptrdiff_t> using TransformInputIterator = ::thrust::transform_iterator<Fn, Iterator>;

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };
enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
enum BlockLoadAlgorithm { BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED };
enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };
enum BlockStoreAlgorithm { BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED };
enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };

template <class Collective> struct __storage {
  __host__ __device__ __unknown Alias();
};

// A sum's last argument is either the total or a callback for the running prefix.
template <class T, class Argument> __device__ void __carry(Argument& argument) {
  if constexpr (__is_class(Argument) && !__is_convertible(Argument, T)) {
    argument(__parallel::declval<T&>());
  }
}
// The operator's place among a collective's arguments varies; it is the object that is not a value.
template <class T, class Argument> __device__ void __combine(Argument& argument) {
  if constexpr (__is_class(Argument) && !__is_convertible(Argument, T)) {
    argument(__parallel::declval<T&>(), __parallel::declval<T&>());
  }
}

template <class T, int Threads, auto... Options> class BlockReduce {
 public:
  using TempStorage = __storage<BlockReduce>;
  __device__ BlockReduce();
  __device__ BlockReduce(TempStorage& storage);
  template <class Input, class... Rest> __device__ T Sum(Input&& input, Rest... valid_items);
  template <class Input, class Fn, class... Rest> __device__ T Reduce(Input&& input, Fn fn, Rest... valid_items) { __combine<T>(fn); }
};
template <class T, auto... Options> class WarpReduce {
 public:
  using TempStorage = __storage<WarpReduce>;
  __device__ WarpReduce();
  __device__ WarpReduce(TempStorage& storage);
  template <class Input, class... Rest> __device__ T Sum(Input&& input, Rest... valid_items);
  template <class Input, class Fn, class... Rest> __device__ T Reduce(Input&& input, Fn fn, Rest... valid_items) { __combine<T>(fn); }
  template <class... Args> __device__ T HeadSegmentedSum(Args&&... args);
  template <class... Args> __device__ T TailSegmentedSum(Args&&... args);
  template <class... Args> __device__ T HeadSegmentedReduce(Args&&... args);
  template <class... Args> __device__ T TailSegmentedReduce(Args&&... args);
};
template <class T, int Threads, auto... Options> class BlockScan {
 public:
  using TempStorage = __storage<BlockScan>;
  __device__ BlockScan();
  __device__ BlockScan(TempStorage& storage);
  template <class Input, class Output, class... Rest> __device__ void InclusiveSum(Input&& input, Output& output, Rest&&... rest) { (__carry<T>(rest), ...); }
  template <class Input, class Output, class... Rest> __device__ void ExclusiveSum(Input&& input, Output& output, Rest&&... rest) { (__carry<T>(rest), ...); }
  template <class Input, class Output, class Fn> __device__ void InclusiveScan(Input&& input, Output& output, Fn fn) { __combine<T>(fn); }
  template <class Input, class Output, class Fn> __device__ void ExclusiveScan(Input&& input, Output& output, Fn fn) { __combine<T>(fn); }
  template <class Input, class Output, class Third, class Fourth, class... Rest> __device__ void InclusiveScan(Input&& input, Output& output, Third third, Fourth fourth, Rest&&... rest) {
    __combine<T>(third);
    __combine<T>(fourth);
  }
  template <class Input, class Output, class Third, class Fourth, class... Rest> __device__ void ExclusiveScan(Input&& input, Output& output, Third third, Fourth fourth, Rest&&... rest) {
    __combine<T>(third);
    __combine<T>(fourth);
  }
};
template <class T, auto... Options> class WarpScan {
 public:
  using TempStorage = __storage<WarpScan>;
  __device__ WarpScan();
  __device__ WarpScan(TempStorage& storage);
  template <class... Args> __device__ void InclusiveSum(Args&&... args);
  template <class... Args> __device__ void ExclusiveSum(Args&&... args);
  template <class Input, class Output, class Fn> __device__ void InclusiveScan(Input&& input, Output& output, Fn fn) { __combine<T>(fn); }
  template <class Input, class Output, class Fn> __device__ void ExclusiveScan(Input&& input, Output& output, Fn fn) { __combine<T>(fn); }
  template <class Input, class Output, class Third, class Fourth, class... Rest> __device__ void InclusiveScan(Input&& input, Output& output, Third third, Fourth fourth, Rest&&... rest) {
    __combine<T>(third);
    __combine<T>(fourth);
  }
  template <class Input, class Output, class Third, class Fourth, class... Rest> __device__ void ExclusiveScan(Input&& input, Output& output, Third third, Fourth fourth, Rest&&... rest) {
    __combine<T>(third);
    __combine<T>(fourth);
  }
  template <class... Args> __device__ void Scan(Args&&... args);
  template <class... Args> __device__ T Broadcast(Args&&... args);
};
template <class T, int Threads, int Items, auto... Options> class BlockLoad {
 public:
  using TempStorage = __storage<BlockLoad>;
  __device__ BlockLoad();
  __device__ BlockLoad(TempStorage& storage);
  template <class... Args> __device__ void Load(Args&&... args);
};
template <class T, int Items, auto... Options> class WarpLoad {
 public:
  using TempStorage = __storage<WarpLoad>;
  __device__ WarpLoad();
  __device__ WarpLoad(TempStorage& storage);
  template <class... Args> __device__ void Load(Args&&... args);
};
template <class T, int Threads, int Items, auto... Options> class BlockStore {
 public:
  using TempStorage = __storage<BlockStore>;
  __device__ BlockStore();
  __device__ BlockStore(TempStorage& storage);
  template <class... Args> __device__ void Store(Args&&... args);
};
template <class T, int Items, auto... Options> class WarpStore {
 public:
  using TempStorage = __storage<WarpStore>;
  __device__ WarpStore();
  __device__ WarpStore(TempStorage& storage);
  template <class... Args> __device__ void Store(Args&&... args);
};
template <class T, int Threads, int Items, auto... Options> class BlockExchange {
 public:
  using TempStorage = __storage<BlockExchange>;
  __device__ BlockExchange();
  __device__ BlockExchange(TempStorage& storage);
  template <class... Args> __device__ void StripedToBlocked(Args&&... args);
  template <class... Args> __device__ void BlockedToStriped(Args&&... args);
  template <class... Args> __device__ void WarpStripedToBlocked(Args&&... args);
  template <class... Args> __device__ void BlockedToWarpStriped(Args&&... args);
  template <class... Args> __device__ void ScatterToBlocked(Args&&... args);
  template <class... Args> __device__ void ScatterToStriped(Args&&... args);
};
template <class T, int Threads, auto... Options> class BlockDiscontinuity {
 public:
  using TempStorage = __storage<BlockDiscontinuity>;
  __device__ BlockDiscontinuity();
  __device__ BlockDiscontinuity(TempStorage& storage);
  template <class... Args> __device__ void FlagHeads(Args&&... args);
  template <class... Args> __device__ void FlagTails(Args&&... args);
  template <class... Args> __device__ void FlagHeadsAndTails(Args&&... args);
};
template <class T, int Threads, auto... Options> class BlockAdjacentDifference {
 public:
  using TempStorage = __storage<BlockAdjacentDifference>;
  __device__ BlockAdjacentDifference();
  __device__ BlockAdjacentDifference(TempStorage& storage);
  template <class... Args> __device__ void SubtractLeft(Args&&... args);
  template <class... Args> __device__ void SubtractRight(Args&&... args);
  template <class... Args> __device__ void SubtractLeftPartialTile(Args&&... args);
  template <class... Args> __device__ void SubtractRightPartialTile(Args&&... args);
};
template <class T, int Threads, int Items, int Bins, auto... Options> class BlockHistogram {
 public:
  using TempStorage = __storage<BlockHistogram>;
  __device__ BlockHistogram();
  __device__ BlockHistogram(TempStorage& storage);
  template <class... Args> __device__ void InitHistogram(Args&&... args);
  template <class... Args> __device__ void Histogram(Args&&... args);
  template <class... Args> __device__ void Composite(Args&&... args);
};
template <class T, int Threads, int Items, class Value = NullType, auto... Options> class BlockRadixSort {
 public:
  using TempStorage = __storage<BlockRadixSort>;
  __device__ BlockRadixSort();
  __device__ BlockRadixSort(TempStorage& storage);
  template <class... Args> __device__ void Sort(Args&&... args);
  template <class... Args> __device__ void SortDescending(Args&&... args);
  template <class... Args> __device__ void SortBlockedToStriped(Args&&... args);
  template <class... Args> __device__ void SortDescendingBlockedToStriped(Args&&... args);
};
template <class T, int Threads, int Items, class Value = NullType, auto... Options> class BlockMergeSort {
 public:
  using TempStorage = __storage<BlockMergeSort>;
  __device__ BlockMergeSort();
  __device__ BlockMergeSort(TempStorage& storage);
  template <class... Args> __device__ void Sort(Args&&... args);
  template <class... Args> __device__ void StableSort(Args&&... args);
};

template <class... Args> __device__ void LoadDirectBlocked(int thread, Args&&... args);
template <class... Args> __device__ void LoadDirectWarpStriped(int thread, Args&&... args);
template <class... Args> __device__ void StoreDirectBlocked(int thread, Args&&... args);
template <class... Args> __device__ void StoreDirectWarpStriped(int thread, Args&&... args);

struct DeviceReduce {
  template <class... Args> static __CUB_ENTRY Sum(Args&&... args);
  template <class... Args> static __CUB_ENTRY Min(Args&&... args);
  template <class... Args> static __CUB_ENTRY Max(Args&&... args);
  template <class... Args> static __CUB_ENTRY ArgMin(Args&&... args);
  template <class... Args> static __CUB_ENTRY ArgMax(Args&&... args);
  template <class Keys, class Unique, class Values, class Output, class Runs, class Fn, class... Rest> static __CUB_ENTRY ReduceByKey(void* storage, size_t& bytes, Keys keys, Unique unique, Values values, Output output, Runs runs, Fn fn, Rest... rest) {
    __parallel::call(__parallel::wrapped(), __parallel::device_system_tag(), fn, values, values);
  }
  template <class Input, class Output, class Count, class Fn, class T, class... Rest> static __CUB_ENTRY Reduce(void* storage, size_t& bytes, Input input, Output output, Count count, Fn fn, T initial, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, &initial, input);
  }
  template <class Input, class Output, class Count, class Fn, class Transform, class T, class... Rest> static __CUB_ENTRY TransformReduce(void* storage, size_t& bytes, Input input, Output output, Count count, Fn fn, Transform transform, T initial, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, &initial, &initial);
  }
};
struct DeviceSegmentedReduce {
  template <class... Args> static __CUB_ENTRY Sum(Args&&... args);
  template <class... Args> static __CUB_ENTRY Min(Args&&... args);
  template <class... Args> static __CUB_ENTRY Max(Args&&... args);
  template <class... Args> static __CUB_ENTRY ArgMin(Args&&... args);
  template <class... Args> static __CUB_ENTRY ArgMax(Args&&... args);
  template <class Input, class Output, class Count, class Begins, class Ends, class Fn, class T, class... Rest> static __CUB_ENTRY Reduce(void* storage, size_t& bytes, Input input, Output output, Count segments, Begins begins, Ends ends, Fn fn, T initial, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, &initial, input);
  }
};
struct DeviceScan {
  template <class... Args> static __CUB_ENTRY InclusiveSum(Args&&... args);
  template <class... Args> static __CUB_ENTRY ExclusiveSum(Args&&... args);
  template <class... Args> static __CUB_ENTRY InclusiveSumByKey(Args&&... args);
  template <class... Args> static __CUB_ENTRY ExclusiveSumByKey(Args&&... args);
  template <class Keys, class Values, class Output, class Fn, class... Rest> static __CUB_ENTRY InclusiveScanByKey(void* storage, size_t& bytes, Keys keys, Values values, Output output, Fn fn, Rest... rest) {
    __parallel::call(__parallel::wrapped(), __parallel::device_system_tag(), fn, values, values);
  }
  template <class Keys, class Values, class Output, class Fn, class... Rest> static __CUB_ENTRY ExclusiveScanByKey(void* storage, size_t& bytes, Keys keys, Values values, Output output, Fn fn, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, values, values);
  }
  template <class Input, class Output, class Fn, class Count, class... Rest> static __CUB_ENTRY InclusiveScan(void* storage, size_t& bytes, Input input, Output output, Fn fn, Count count, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, input, input);
  }
  template <class Input, class Output, class Fn, class T, class Count, class... Rest> static __CUB_ENTRY ExclusiveScan(void* storage, size_t& bytes, Input input, Output output, Fn fn, T initial, Count count, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), fn, input, input);
  }
};
struct DeviceSelect {
  template <class... Args> static __CUB_ENTRY Flagged(Args&&... args);
  template <class... Args> static __CUB_ENTRY FlaggedIf(Args&&... args);
  template <class... Args> static __CUB_ENTRY Unique(Args&&... args);
  template <class... Args> static __CUB_ENTRY UniqueByKey(Args&&... args);
  template <class Input, class Output, class Selected, class Count, class Predicate, class... Rest> static __CUB_ENTRY If(void* storage, size_t& bytes, Input input, Output output, Selected selected, Count count, Predicate predicate, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), predicate, input);
  }
};
struct DevicePartition {
  template <class... Args> static __CUB_ENTRY Flagged(Args&&... args);
  template <class... Args> static __CUB_ENTRY If(Args&&... args);
};
struct DeviceMergeSort {
  template <class Keys, class Output, class Count, class Compare, class... Rest> static __CUB_ENTRY SortKeysCopy(void* storage, size_t& bytes, Keys keys, Output output, Count count, Compare compare, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), compare, keys, keys);
  }
  template <class... Args> static __CUB_ENTRY SortPairsCopy(Args&&... args);
  template <class Keys, class Count, class Compare, class... Rest> static __CUB_ENTRY SortKeys(void* storage, size_t& bytes, Keys keys, Count count, Compare compare, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), compare, keys, keys);
  }
  template <class Keys, class Count, class Compare, class... Rest> static __CUB_ENTRY StableSortKeys(void* storage, size_t& bytes, Keys keys, Count count, Compare compare, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), compare, keys, keys);
  }
  template <class Keys, class Values, class Count, class Compare, class... Rest> static __CUB_ENTRY SortPairs(void* storage, size_t& bytes, Keys keys, Values values, Count count, Compare compare, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), compare, keys, keys);
  }
  template <class Keys, class Values, class Count, class Compare, class... Rest> static __CUB_ENTRY StableSortPairs(void* storage, size_t& bytes, Keys keys, Values values, Count count, Compare compare, Rest... rest) {
    __parallel::call(__parallel::directly(), __parallel::device_system_tag(), compare, keys, keys);
  }
};
struct DeviceRadixSort {
  template <class... Args> static __CUB_ENTRY SortKeys(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortKeysDescending(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairs(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairsDescending(Args&&... args);
};
struct DeviceSegmentedRadixSort {
  template <class... Args> static __CUB_ENTRY SortKeys(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortKeysDescending(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairs(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairsDescending(Args&&... args);
};
struct DeviceSegmentedSort {
  template <class... Args> static __CUB_ENTRY SortKeys(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortKeysDescending(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairs(Args&&... args);
  template <class... Args> static __CUB_ENTRY SortPairsDescending(Args&&... args);
};
struct DeviceHistogram {
  template <class... Args> static __CUB_ENTRY HistogramEven(Args&&... args);
  template <class... Args> static __CUB_ENTRY HistogramRange(Args&&... args);
};
struct DeviceRunLengthEncode {
  template <class... Args> static __CUB_ENTRY Encode(Args&&... args);
  template <class... Args> static __CUB_ENTRY NonTrivialRuns(Args&&... args);
};
struct DeviceAdjacentDifference {
  template <class... Args> static __CUB_ENTRY SubtractLeft(Args&&... args);
  template <class... Args> static __CUB_ENTRY SubtractRight(Args&&... args);
  template <class... Args> static __CUB_ENTRY SubtractLeftCopy(Args&&... args);
  template <class... Args> static __CUB_ENTRY SubtractRightCopy(Args&&... args);
};
