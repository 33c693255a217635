"""What the built-in words of CUDA and HIP mean."""

_SHUFFLES = {
    "": "the given lane",
    "_up": "the lane that many places lower",
    "_down": "the lane that many places higher",
    "_xor": "the lane whose number is this one's, XOR the mask",
}

BUILT_INS = {
    "threadIdx": "The index of this thread within its block. Device code only.",
    "blockIdx": "The index of this thread's block within the grid. Device code only.",
    "blockDim": "The number of threads in each block: the second launch argument. Device code only.",
    "gridDim": "The number of blocks in the grid: the first launch argument. Device code only.",
    "warpSize": "The number of threads in a warp: 32 on NVIDIA devices, 32 or 64 on AMD's.",
    "__syncthreads": "Waits until every thread of the block gets here, and makes their writes visible to the block.",
    "__syncwarp": "Waits until the given threads of the warp get here.",
    "__threadfence": "Orders this thread's memory accesses, as the whole device sees them.",
    "__threadfence_block": "Orders this thread's memory accesses, as its block sees them.",
    "__threadfence_system": "Orders this thread's memory accesses, as the host and all devices see them.",
    "__activemask": "A bit for each thread of the warp that is active now.",
    "__ballot_sync": "A bit for each of the given threads of the warp whose predicate holds.",
    "__ldg": "Loads through the read-only data cache.",
    **{
        f"__shfl{kind}{suffix}": f"Reads a value from another thread of the warp: {lane}."
        for kind, lane in _SHUFFLES.items()
        for suffix in ("", "_sync")
    },
    "__CUDA_ARCH__": "The compute capability being compiled for. Defined only on the device side.",
    "__HIP_DEVICE_COMPILE__": "Defined only on the device side.",
    "__CUDACC__": "Defined on both sides of a CUDA compilation.",
    "__HIPCC__": "Defined on both sides of a HIP compilation.",
}

KEYWORDS = {
    "__host__": "The function runs on the host. With `__device__`, it is compiled for both sides.",
    "__device__": "A function that runs on the device, or a variable in the device's global memory.",
    "__global__": "A kernel: it runs on the device, and is launched with `<<<grid, block>>>`.",
    "__shared__": "The variable is in shared memory: there is one for each block, for as long as the block runs.",
    "__constant__": "The variable is in constant memory, which the host sets and device code only reads.",
    "__managed__": "The variable is in managed memory, which both the host and the device can use.",
    "__grid_constant__": "All threads of the grid read this kernel parameter in place, without a copy of their own.",
    "__launch_bounds__": "The most threads per block that the kernel is launched with, then an occupancy hint.",
}

LAUNCH_ARGUMENTS = {
    "grid": "the number of blocks, as a `dim3` or an integer",
    "block": "the number of threads in each block, as a `dim3` or an integer",
    "shared": "the bytes of dynamic shared memory for each block; 0 if left out",
    "stream": "the stream in which the kernel is queued; the default stream if left out",
}
