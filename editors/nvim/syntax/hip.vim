if exists('b:current_syntax')
  finish
endif

" HIP shares its attributes, vector types and built-in variables with CUDA.
runtime! syntax/cuda.vim

syntax keyword cudaStorageClass __launch_bounds__
syntax keyword cudaType hipError_t hipStream_t hipEvent_t hipDeviceProp_t hipMemcpyKind
syntax keyword cudaConstant hipSuccess __HIPCC__ __HIP_DEVICE_COMPILE__ __HIP_PLATFORM_AMD__

let b:current_syntax = 'hip'
