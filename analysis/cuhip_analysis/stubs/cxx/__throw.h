#pragma once
// How the library's constexpr functions fail, which is what keeps them off the device.

namespace std {
void __throw_out_of_range();
void __throw_length_error();
void __throw_bad_alloc();
void __throw_bad_optional_access();
void __throw_bad_variant_access();
} // namespace
