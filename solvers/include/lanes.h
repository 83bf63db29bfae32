/* What the survey kernels share: a block of numbered deals, with one lane of every array for each.
 *
 * A loop over lanes is plain C with no branch. The compiler vectorises it once for each path, or
 * set of instructions, and the best path that the processor has is chosen at run time.
 */
#pragma once
#include <string.h>

#include "../solo/shuffle.h"
#include "compiler.h"

enum { LANES = 256, MOST_NUMBERS = 10, MOST_TILES = MOST_NUMBERS * (MOST_NUMBERS + 1) / 2 };
enum { PART = 64 }; /* the lanes to take at once, where the tables of all would not stay in cache */
enum { PORTABLE_PATH, AVX2_PATH, AVX512_PATH };
enum { LOST, WON, OPEN };

#define EACH_LANE INDEPENDENT for (int lane = 0; lane < LANES; lane++)
#define EACH_OF_PART INDEPENDENT for (int lane = 0; lane < PART; lane++)

typedef uint8_t Lanes[LANES];

typedef struct {
    uint64_t deals[LANES];
    uint64_t packing[LANES]; /* the same, in the order that `draw` needs */
    Lanes dealt[MOST_TILES];
    Lanes verdict;              /* LOST or WON, or OPEN while a kernel is at work */
    uint8_t labels[MOST_TILES]; /* what a game needs to know of each tile of the set, in order */
    int path, top, size, used;  /* only the first `used` lanes need a verdict */
} Block;

INLINE uint32_t lowest(uint32_t places) { return places & -places; }

/* All ones, or none. */
INLINE uint32_t when(int is_so) { return -(uint32_t)is_so; }

/* The bits of `yes` where the mask has ones, and of `no` elsewhere. */
INLINE uint32_t either(uint32_t mask, uint32_t yes, uint32_t no) {
    return (yes & mask) | (no & ~mask);
}

/* Make `name_lanes`, which runs the INLINE function `name` as compiled for the block's path. */
#ifdef AVX2
#define BEST_PATH (HAS_AVX512 ? AVX512_PATH : HAS_AVX2 ? AVX2_PATH : PORTABLE_PATH)
#define ON_EACH_PATH(name, Game)                                                                   \
    AVX2 static void name##_avx2(Block *block, Game game) { name(block, game); }                   \
    AVX512 static void name##_avx512(Block *block, Game game) { name(block, game); }               \
    static void name##_lanes(Block *block, Game game) {                                            \
        if (block->path == AVX512_PATH) name##_avx512(block, game);                                \
        else if (block->path == AVX2_PATH) name##_avx2(block, game);                               \
        else name(block, game);                                                                    \
    }
#else
#define BEST_PATH PORTABLE_PATH
#define ON_EACH_PATH(name, Game)                                                                   \
    static void name##_lanes(Block *block, Game game) { name(block, game); }
#endif

#ifdef AVX2
#include <immintrin.h>

typedef uint64_t Words LOOSE_VECTOR(32);
typedef uint64_t WideWords LOOSE_VECTOR(64);
typedef uint32_t Halves VECTOR(32);

AVX2 INLINE Words low_product(Words z, uint32_t factor) {
    return (Words)_mm256_mul_epu32((__m256i)z, _mm256_set1_epi64x(factor));
}

/* The two halves of each word add up to what `low_product` leaves out of a product's high half. */
AVX2 INLINE Words cross_products(Words z, uint64_t factor) {
    return (Words)((Halves)z * (Halves)_mm256_set1_epi64x(factor << 32 | factor >> 32));
}

/* The vector draws are `swap_index`, which compilers vectorise with far more multiplications. */
AVX2 static void draw_avx2(const uint64_t *deals, int size, int i, uint8_t *drawn) {
    const uint64_t first = 0xBF58476D1CE4E5B9u, second = 0x94D049BB133111EBu;
    for (int start = 0; start < LANES; start += 32) {
        Words packed = {0};
        for (int k = 0; k < 8; k++) {
            Words z = *(Words *)&deals[start + 4 * k] + (uint64_t)(size - i) * 0x9E3779B97F4A7C15u;
            z ^= z >> 30;
            Words cross = cross_products(z, first);
            z = low_product(z, (uint32_t)first) + ((cross + (cross >> 32)) << 32);
            z ^= z >> 27;
            cross = cross_products(z, second);
            z = low_product(z, (uint32_t)second) >> 32;
            Halves high = (Halves)(z + cross + (cross >> 32));
            packed |= low_product((Words)(high ^ high >> 31), i + 1) >> 32 << 8 * k;
        }
        *(Words *)&drawn[start] = packed;
    }
}

/* In place, since some processors wait for the old value of the register that this writes. */
AVX512 INLINE WideWords wide_product(WideWords z, uint64_t factor) {
    __m512i product = (__m512i)z;
    __asm__("vpmullq %1, %0, %0" : "+v"(product) : "v"(_mm512_set1_epi64(factor)));
    return (WideWords)product;
}

AVX512 static void draw_avx512(const uint64_t *deals, int size, int i, uint8_t *drawn) {
    const __m512i byte_4 = _mm512_set4_epi32(0x0C0C0C0C, 0x0C0C0C0C, 0x04040404, 0x04040404);
    for (int start = 0; start < LANES; start += 64) {
        __m512i packed = _mm512_setzero_si512();
        for (int k = 0; k < 8; k++) {
            WideWords z = *(WideWords *)&deals[start + 8 * k];
            z += (uint64_t)(size - i) * 0x9E3779B97F4A7C15u;
            z = wide_product(z ^ z >> 30, 0xBF58476D1CE4E5B9u);
            z = wide_product(z ^ z >> 27, 0x94D049BB133111EBu);
            z = z >> 32 ^ z >> 63;
            __m512i index = _mm512_mul_epu32((__m512i)z, _mm512_set1_epi64(i + 1));
            packed = _mm512_mask_shuffle_epi8(packed, 0x0101010101010101u << k, index, byte_4);
        }
        _mm512_storeu_si512(&drawn[start], packed);
    }
}
#endif

/* Each lane's `swap_index`. The vector draws pack byte k of word w from deal w of vector k, so
 * they are handed the deals in that order. */
INLINE void draw(const Block *block, int size, int i, uint8_t *drawn) {
#ifdef AVX2
    if (block->path == AVX512_PATH) return draw_avx512(block->packing, size, i, drawn);
    if (block->path == AVX2_PATH) return draw_avx2(block->packing, size, i, drawn);
#endif
    for (int lane = 0; lane < LANES; lane++) drawn[lane] = swap_index(block->deals[lane], size, i);
}

/* Fill `dealt` with the label at each place or, `by_tile`, with the place of each tile. The second
 * is the inverse of the shuffle, so it makes the same swaps in the opposite order. */
INLINE void deal(Block *block, int by_tile) {
    int size = block->size, words = block->path == AVX512_PATH ? 8 : 4;
    Lanes *dealt = block->dealt, partner ALIGNED(64);
    for (int start = 0; start < LANES; start += 8 * words)
        for (int w = 0; w < words; w++)
            for (int k = 0; k < 8; k++)
                block->packing[start + words * k + w] = block->deals[start + 8 * w + k];
    for (int i = 0; i < size; i++) memset(dealt[i], by_tile ? i : block->labels[i], LANES);
    for (int step = 1; step < size; step++) {
        int i = by_tile ? step : size - step;
        draw(block, size, i, partner);
        if (block->path == PORTABLE_PATH) {
            for (int lane = 0; lane < LANES; lane++) {
                uint8_t moving = dealt[i][lane];
                dealt[i][lane] = dealt[partner[lane]][lane];
                dealt[partner[lane]][lane] = moving;
            }
            continue;
        }
        /* Lanes swap with different places, so offer every place to every lane. */
        Lanes moving ALIGNED(64), chosen ALIGNED(64);
        EACH_LANE moving[lane] = chosen[lane] = dealt[i][lane];
        for (uint8_t j = 0; j < i; j++) EACH_LANE {
            uint8_t here = dealt[j][lane], kept = chosen[lane], other = moving[lane];
            chosen[lane] = partner[lane] == j ? here : kept;
            dealt[j][lane] = partner[lane] == j ? other : here;
        }
        EACH_LANE dealt[i][lane] = chosen[lane];
    }
}
ON_EACH_PATH(deal, int)
