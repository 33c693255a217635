// Suppressing the warning about host calls from host-device code.
void trace();
#pragma nv_diag_suppress 20011
#pragma nv_diag_suppress 20014
__host__ __device__ void quiet() { trace(); }
