// SCREE_WIDE marks a function of plain loops that is worth compiling for AVX2 as well. The loader
// picks the version, which it cannot do before a sanitizer has started. Both give the same pixels.
#pragma once

#include <cstdlib>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define SCREE_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define SCREE_WIDE
#endif
