#pragma once

#define NULL __null
#define offsetof(type, member) __builtin_offsetof(type, member)

typedef unsigned long size_t;
typedef long ptrdiff_t;
struct max_align_t {
  long long __integer;
  long double __floating;
};
