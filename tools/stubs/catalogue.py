"""Which stub stands for which real headers, and which names are left out."""

import re
from typing import NamedTuple


class Stub(NamedTuple):
    name: str
    sources: str = ""
    """Matches the end of the path of each real header that it takes declarations from. The first stub to match wins."""
    includes: tuple[str, ...] = ()
    switches: tuple[str, ...] = ()
    """Macros by which programs take some of its functions away, often to define their own."""


def _forwarding(names: str, *includes: str) -> list[Stub]:
    return [Stub(name, "", includes) for name in names.split()]


def _c(name: str, parts: str = "", *includes: str) -> Stub:
    sources = rf"include/(\w+-linux-gnu/)?({re.escape(name)}{parts and '|' + parts})"
    return Stub(name, sources, ("sys/types.h", *includes))


def _switches(platform: str, scalar: str, pair: str) -> tuple[str, ...]:
    parts = (f"{scalar}_OPERATORS", f"{scalar}_CONVERSIONS", f"{pair}_OPERATORS")
    return tuple(f"__{platform}_NO_{part}__" for part in parts)


def _cxx(name: str) -> Stub:
    return Stub(f"c{name}", rf"c\+\+/[^/]+/c{name}", (f"{name}.h",))


SHARED = "__libc.h"
"""Holds the whole overload set of each C library function that some toolkit also declares."""
MATH_SOURCES = r"c\+\+/[^/]+/(cmath|math\.h|bits/std_abs\.h)"

C = [
    Stub(
        "sys/types.h",
        r"sys/types\.h|bits/(types\.h|types/(?!struct___jmp)\w+\.h|pthreadtypes.*|thread-shared-types\.h|struct_(mutex|rwlock)\.h"
        r"|atomic_wide_counter\.h)",
        ("stddef.h", "stdarg.h", "stdint.h"),
    ),
    _c("math.h", r"bits/mathcalls(-helper-functions)?\.h"),
    _c("stdlib.h", r"assert\.h"),
    _c("stdio.h", r"bits/stdio_lim\.h"),
    _c("string.h", r"strings\.h"),
    _c("time.h", r"bits/time\.h"),
    _c("ctype.h"),
    _c("errno.h", r"asm-generic/errno(-base)?\.h"),
    _c("fenv.h", r"bits/fenv\.h"),
    _c("inttypes.h"),
    _c("locale.h", r"bits/locale\.h"),
    _c("setjmp.h", r"bits/(setjmp|types/struct___jmp_buf_tag)\.h"),
    _c("signal.h", r"bits/(signum-\w+|sigaction)\.h"),
    _c("wchar.h", "", "time.h"),
    _c("wctype.h", r"bits/wctype-wchar\.h"),
    _c("dirent.h", r"bits/dirent\.h"),
    _c("dlfcn.h", r"bits/dlfcn\.h"),
    _c("fcntl.h", r"bits/fcntl(-linux)?\.h"),
    _c("getopt.h", r"bits/getopt_(core|ext)\.h"),
    _c("glob.h"),
    _c("libgen.h"),
    _c("malloc.h", "", "stdlib.h"),
    _c("sched.h", r"bits/(sched|cpu-set)\.h", "time.h"),
    _c("pthread.h", "", "sched.h"),
    _c("semaphore.h", r"bits/semaphore\.h"),
    _c("unistd.h", r"bits/confname\.h", "getopt.h"),
    _c("poll.h", r"(sys|bits)/poll\.h"),
    _c("sys/ioctl.h"),
    _c("sys/select.h"),
    _c("sys/socket.h", r"bits/(socket|socket_type|sockaddr)\.h|asm-generic/socket\.h"),
    _c("sys/un.h", "", "sys/socket.h"),
    _c("netinet/in.h", "", "sys/socket.h"),
    _c("arpa/inet.h", "", "netinet/in.h"),
    _c("netdb.h", "", "netinet/in.h"),
    _c("sys/mman.h", r"bits/mman(-linux|-shared)?\.h"),
    _c("sys/resource.h", r"bits/resource\.h"),
    _c("sys/stat.h", r"bits/(struct_)?stat\.h"),
    _c("sys/time.h"),
    _c("sys/utsname.h"),
    _c("sys/wait.h", r"bits/waitflags\.h", "signal.h"),
    *map(_cxx, ("stdlib", "stdio", "string", "time", "ctype", "errno", "fenv", "inttypes", "locale", "setjmp")),
    *map(_cxx, ("signal", "wchar", "wctype", "stdint", "stdarg", "float", "limits")),
    *_forwarding("cmath", "math.h"),
    *_forwarding("memory.h strings.h", "string.h"),
    *_forwarding("alloca.h", "stdlib.h"),
    *_forwarding("stdbool.h cstdbool stdalign.h iso646.h ciso646"),
]

CUDA = [
    Stub(SHARED, "", ("__traits.h",)),
    Stub("vector_types.h", r"vector_(types|functions)\.h(pp)?"),
    Stub(
        "driver_types.h",
        r"(driver|device|surface|texture|library)_types\.h",
        ("vector_types.h",),
    ),
    Stub(
        "cuda_runtime_api.h",
        r"cuda_(device_)?runtime_api\.h|channel_descriptor\.h|driver_functions\.h|cuda_runtime\.h",
        ("driver_types.h",),
    ),
    Stub(
        "device_functions.h",
        r"crt/(common|math|device|device_double)_functions\.h(pp)?|crt/sm_\d+_rt\.h(pp)?"
        r"|(sm_\d+_\w+|device_atomic_functions|(surface|texture)_indirect_functions)\.h(pp)?"
        r"|__clang_cuda_(math|cmath|math_forward_declares|device_functions|intrinsics|runtime_wrapper)\.h",
        ("driver_types.h", SHARED),
    ),
    Stub("cuda.h", r"include/cuda\.h", ("stdint.h",)),
    Stub("cuda_fp16.h", r"cuda_fp16\.h(pp)?", (), _switches("CUDA", "HALF", "HALF2")),
    Stub("cuda_bf16.h", r"cuda_bf16\.h(pp)?", ("cuda_fp16.h",), _switches("CUDA", "BFLOAT16", "BFLOAT162")),
    Stub("cuda_fp8.h", r"cuda_fp8\.h(pp)?", ("cuda_bf16.h",)),
    Stub("cuda_fp6.h", r"cuda_fp6\.h(pp)?", ("cuda_fp8.h",)),
    Stub("cuda_fp4.h", r"cuda_fp4\.h(pp)?", ("cuda_fp6.h",)),
    Stub("cuComplex.h", r"cuComplex\.h"),
    Stub("math_constants.h", r"math_constants\.h"),
    Stub("cuda_profiler_api.h", r"cuda_profiler_api\.h"),
    Stub("cuda_pipeline_primitives.h", r"cuda_(pipeline_primitives|awbarrier_(primitives|helpers))\.h"),
    Stub("curand.h", r"curand\.h"),
    Stub("curand_kernel.h", r"curand_(?!mtgp32_host|mtgp32dc|precalc)\w+\.h", ("curand.h",)),
    Stub("cublas_api.h", r"cublas_api\.h", ("cuComplex.h", "cuda_bf16.h")),
    Stub("cublas_v2.h", r"cublas_v2\.h", ("cublas_api.h",)),
    Stub("cublasLt.h", r"cublasLt\.h", ("cublas_api.h", "stdio.h")),
    Stub("nvtx3/nvToolsExt.h", r"nvtx3/nvToolsExt\.h", ("stdint.h",)),
    Stub("nvtx3/nvToolsExtCuda.h", r"nvtx3/nvToolsExtCuda\.h", ("cuda.h", "nvtx3/nvToolsExt.h")),
    Stub("nvtx3/nvToolsExtCudaRt.h", r"nvtx3/nvToolsExtCudaRt\.h", ("cuda.h", "nvtx3/nvToolsExt.h")),
    *_forwarding("nvToolsExt.h", "nvtx3/nvToolsExt.h"),
    *_forwarding("nvToolsExtCudaRt.h", "nvtx3/nvToolsExtCudaRt.h"),
    *_forwarding("cuda_pipeline.h cuda_awbarrier_primitives.h", "cuda_pipeline_primitives.h"),
    *_forwarding("cuda_fp16.hpp", "cuda_fp16.h"),
    *_forwarding("cuda_bf16.hpp", "cuda_bf16.h"),
    *_forwarding(
        "cuda_runtime.h builtin_types.h channel_descriptor.h common_functions.h cuda_device_runtime_api.h"
        " cuda_surface_types.h cuda_texture_types.h device_atomic_functions.h device_double_functions.h"
        " device_launch_parameters.h device_types.h driver_functions.h host_config.h host_defines.h library_types.h"
        " math_functions.h surface_functions.h surface_indirect_functions.h surface_types.h texture_fetch_functions.h"
        " texture_indirect_functions.h texture_types.h vector_functions.h crt/host_defines.h crt/host_config.h"
        " sm_20_atomic_functions.h sm_20_intrinsics.h sm_30_intrinsics.h sm_32_atomic_functions.h sm_32_intrinsics.h"
        " sm_35_atomic_functions.h sm_35_intrinsics.h sm_60_atomic_functions.h sm_61_intrinsics.h",
        "__prelude.h",
    ),
]

HIP = [
    Stub(SHARED, "", ("__traits.h",)),
    Stub("__math.h", r"__clang_(hip_(math|cmath|stdlib|runtime_wrapper)|cuda_math_forward_declares)\.h", (SHARED,)),
    Stub("hip/hip_version.h", r"hip/hip_version\.h"),
    Stub("hip/hip_vector_types.h", r"hip/.*hip_vector_types\.h", ("hip/__vector_type.h",)),
    Stub(
        "hip/hip_runtime_api.h",
        r"hip/(hip_runtime_api|hip_common|hip_deprecated|(driver|texture|surface|library|linker|hip_texture)_types"
        r"|amd_detail/amd_channel_descriptor)\.h",
        ("hip/hip_version.h", "hip/hip_vector_types.h", "stdint.h", "string.h"),
    ),
    Stub(
        "hip/hip_runtime.h",
        r"hip/(hip_runtime|amd_detail/(amd_(hip_runtime|hip_atomic|hip_unsafe_atomics|(device|math|surface|warp"
        r"|warp_sync)_functions)|hip_ldg|texture_(fetch|indirect)_functions))\.h",
        ("hip/hip_runtime_api.h", "hip/__launch.h", "assert.h", "stdio.h", "time.h"),
    ),
    Stub(
        "hip/hip_fp16.h",
        r"hip/(amd_detail/amd_)?hip_fp16\.h",
        ("hip/hip_vector_types.h",),
        _switches("HIP", "HALF", "HALF2")[:2],
    ),
    Stub("hip/hip_bfloat16.h", r"hip/(amd_detail/amd_)?hip_bfloat16\.h", ("stdint.h",)),
    Stub("hip/hip_bf16.h", r"hip/(amd_detail/amd_)?hip_bf16\.h", ("hip/hip_fp16.h",)),
    Stub("hip/hip_fp8.h", r"hip/(amd_detail/amd_)?hip_fp8\.h", ("hip/hip_bf16.h",)),
    Stub("hip/hip_complex.h", r"hip/(amd_detail/amd_)?hip_complex\.h", ("hip/hip_vector_types.h",)),
    Stub("hip/hip_math_constants.h", r"hip/(amd_detail/amd_)?hip_math_constants\.h"),
    Stub("hip/hiprtc.h", r"hip/hiprtc\.h", ("hip/hip_runtime_api.h",)),
    Stub("hip/hip_ext.h", r"hip/hip_ext\.h", ("hip/hip_runtime.h",)),
    *_forwarding(
        "hip/channel_descriptor.h hip/driver_types.h hip/hip_common.h hip/hip_texture_types.h hip/library_types.h"
        " hip/surface_types.h hip/texture_types.h hip/hip_profile.h",
        "hip/hip_runtime_api.h",
    ),
    *_forwarding("hip/device_functions.h hip/math_functions.h", "hip/hip_runtime.h"),
]

TOOLKIT_INTERNAL = re.compile(
    r"__nv_(?!bfloat|fp\d|half|cvt_|saturation|aligned|is_extended)|__hip_(?!bfloat|fp\d|cvt_|saturation)"
    r"|__(nvvm|ocml|ockl|llvm|clang|cuda(?!_\w+_h__)|cxa|internal|ignored|asan|builtin|pm\d|assertfail)|_[a-z]|___"
    r"|__[a-z]\w*Atomic|__hip[A-Z]|__HIP_(Co|Bl|Gr|Th)|MASK\d|ICMP_NE|HW_ID|HIP_TRACE_API|uchar2?Holder|amd_dbgapi"
    r"|pArgs|validateArgs|__cmath_power|__pow_helper|map(From|Elem)|MEXP|__(work_group_)?barrier$|.*(_impl|_internal)\b|__.*(_ptx|_helper)|.*_pt(sz|ds)$"
)
C_INTERNAL = re.compile(
    r"_(?!exit|Exit|_errno_location|SC_|IO[FLN]BF)|.*(?i:f(32|64|128)x?)(_\w+)?$|M_\w+[fl]$|(is|to)ascii|"
    r"f(max|min)(imum|mag)|u?fromfp|[gs]etpayload|totalorder|canonicalize[fl]?$|FP_INT_|SNAN"
)

HOMES = {"CUuuid_st": "driver_types.h", "socklen_t": "sys/types.h"}
"""Types that several real headers define, whichever comes first."""

HAND_WRITTEN = {
    *("operator new", "operator new[]", "operator delete", "operator delete[]"),
    *("threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize", "__syncthreads"),
    *("size_t", "ptrdiff_t", "va_list", "NULL", "intptr_t"),
    *("HIP_vector_type", "HIP_vector_base", "hipLaunchKernelGGL"),
    *(f"hip{variable}_{axis}" for variable in ("ThreadIdx", "BlockIdx", "BlockDim", "GridDim") for axis in "xyz"),
}
OMITTED_OPERATORS = re.compile(r"operator\W+\(.*(HIP_vector_type|__HIP_Coordinates|std::ostream)")

TRAITS = {
    r"(__gnu_cxx::__enable_if|__clang_cuda_enable_if|__(hip|nv_atomic)_enable_if|(__hip_internal|std)::enable_if)<": (
        "__stub::enable_if<"
    ),
    r"(std::)?__is_integer<(\w+)>::__value|std::numeric_limits<(\w+)>::is_integer|__hip::is_integral<(\w+)>::value": (
        r"__stub::is_integer<\2\3\4>::value"
    ),
    r"(std::)?__is_arithmetic<(\w+)>::__value|std::numeric_limits<(\w+)>::is_specialized"
    r"|__hip::is_arithmetic<(\w+)>::value": r"__stub::is_arithmetic<\2\3\4>::value",
    r"(__gnu_cxx::__promote(_\d)?|__hip::__promote)<": "__stub::promote<",
    r"__gnu_cxx::__promoted_t<([^>]*)>": r"typename __stub::promote<\1>::type",
    r"std::is_integral<(\w+)>(::value|\{\})": r"__stub::is_integer<\1>::value",
    r"std::is_floating_point<(\w+)>(::value|\{\})": r"__stub::is_floating<\1>::value",
    r"std::is_same<": "__stub::is_same<",
    r"std::(u?int\d+_t|size_t)(?!$)": r"\1",
    r">::__type\b": ">::type",
    r"typename __nv_i(tex|surf)_trait<T>::type": "void",
    r"__hip_(size_t|u?int\d+_t)": r"\1",
}
"""The libraries' private traits, as patterns, and their stand-ins from `__traits.h`."""

EXTENSIONS = re.compile(r"(fp\d+|bf16|bfloat16|[cC]omplex)\.h(pp)?$")
"""Headers whose overloads of the math functions stay with the types that they take."""

IMPLIED = {"vector_types.h", "driver_types.h", "device_functions.h", "cublas_api.h", "__math.h"}
"""Stubs whose real counterparts arrive through other headers, and must not be included on their own."""
