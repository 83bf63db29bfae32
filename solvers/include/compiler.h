/* All that the kernels use beyond standard C: 128-bit integers, vector types, and a few hints.
 *
 * GCC and Clang have these on every 64-bit system. Microsoft's compiler has neither of the types,
 * so the kernels for Windows are compiled by MinGW-w64's GCC. A `long` has only 32 bits there,
 * which is why no kernel uses one.
 */
#pragma once

#if !defined(__GNUC__) || !defined(__SIZEOF_INT128__)
#error "dominolab needs GCC or Clang, on a 64-bit system: see docs/install.md"
#endif

typedef unsigned __int128 uint128;

/* These take 64 bits. The first two need one that is set. */
#define lowest_bit(bits) __builtin_ctzll(bits)
#define leading_zeros(bits) __builtin_clzll(bits)
#define bit_count(bits) __builtin_popcountll(bits)

#define prefetch(address) __builtin_prefetch(address)

#define INLINE static inline __attribute__((always_inline))
#define APART static __attribute__((noinline))

/* After the name in a typedef. A loose vector may lie anywhere, in memory of any type. */
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define VECTOR(bytes) __attribute__((vector_size(bytes)))
#define LOOSE_VECTOR(bytes) __attribute__((vector_size(bytes), aligned(1), may_alias))

/* Before a loop. INDEPENDENT promises that no turn of it reads what another wrote. */
#define PRAGMA(words) _Pragma(#words)
#define UNROLL(times) PRAGMA(GCC unroll times)
#ifdef __clang__
#define INDEPENDENT
#else
#define INDEPENDENT PRAGMA(GCC ivdep)
#endif

/* In a file that passes no vector in a real call, where GCC would warn of how it is passed. */
#define VECTORS_ONLY_INLINE PRAGMA(GCC diagnostic ignored "-Wpsabi")

/* A function marked AVX2 or AVX512 may only be called once the processor is known to have that. */
#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#define HAS_AVX512                                                                                 \
    (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&                   \
     __builtin_cpu_supports("avx512vl"))
#endif
