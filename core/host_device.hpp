// The one macro that lets a function be built for both the CPU and the GPU.
#pragma once

#ifdef __CUDACC__
#define EVERSTREET_HD __host__ __device__
#else
#define EVERSTREET_HD
#endif
