#pragma once

#define va_start(list, last) __builtin_va_start(list, last)
#define va_arg(list, type) (*(type *)__stub_va_arg(list))
#define va_copy(to, from) __builtin_va_copy(to, from)
#define va_end(list) __builtin_va_end(list)

typedef __builtin_va_list va_list;
__host__ __device__ void *__stub_va_arg(va_list list);
