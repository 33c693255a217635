// nvcc's warning about an ignored attribute stands on the attribute's line, not on the function's.
#define BOTH __host__ __device__

struct Scheduler {
    BOTH
    Scheduler() = default;
};
