#pragma once

// Comes before any of Highway's headers. These sets of instructions add compile time but no speed, or have
// vectors whose length the compiler does not know.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
