/* Dealing, and Polka Dots, for 64 deals at a time. Each deal has one byte lane. */
#include <string.h>

#include "../solo/shuffle.h"
#include "compiler.h"

#define EACH_LANE INDEPENDENT for (int lane = 0; lane < LANES; lane++)

enum { LANES = 64, MOST_TILES = 55 };

typedef uint8_t Lanes[LANES];

/* Which deals let `pairs` pairs that add up to `total` be removed from a hand that is refilled.
 *
 * Tiles with equal pips are as good as each other, so there is no choice to make. With k pairs
 * gone, hand + 2k tiles have been turned up, and another can go if those hold more than k pairs.
 */
INLINE void pair_off(const Lanes *restrict pips, int size, int hand, int total, int pairs,
                     uint8_t *restrict won) {
    int8_t before[MOST_TILES][LANES]; /* above 0 if a partner is waiting for this tile */
    Lanes found = {0};
    memset(before, 0, size * LANES);
    for (int low = 0; 2 * low < total; low++) {
        int8_t spare[LANES] = {0}; /* the low tiles so far, less the high ones */
        for (int i = 0; i < size; i++) EACH_LANE {
            int8_t is_low = pips[i][lane] == (uint8_t)low ? -1 : 0;
            int8_t is_high = pips[i][lane] == (uint8_t)(total - low) ? -1 : 0;
            before[i][lane] |= (is_low & -spare[lane]) | (is_high & spare[lane]);
            spare[lane] += is_high - is_low;
        }
    }
    Lanes odd_half = {0}; /* is a tile with half the total waiting for another? */
    for (int i = 0; i < size && total % 2 == 0; i++) EACH_LANE {
        uint8_t is_half = pips[i][lane] == (uint8_t)(total / 2);
        before[i][lane] |= is_half & odd_half[lane];
        odd_half[lane] ^= is_half;
    }
    memset(won, 1, LANES);
    for (int gone = 0, i = 0; gone < pairs; gone++) {
        for (; i < size && i < hand + 2 * gone; i++) EACH_LANE found[lane] += before[i][lane] > 0;
        EACH_LANE won[lane] &= found[lane] > (uint8_t)gone;
    }
}

/* Shuffle `size` labels, one for each tile of the set, as these deals shuffle the tiles. */
static void deal_portable(const uint64_t *deals, const uint8_t *labels, int size, Lanes *dealt) {
    for (int lane = 0; lane < LANES; lane++) {
        uint8_t left[MOST_TILES];
        memcpy(left, labels, size);
        for (int i = size - 1; i >= 0; i--) {
            int j = swap_index(deals[lane], size, i);
            dealt[i][lane] = left[j];
            left[j] = left[i];
        }
    }
}

#ifdef AVX2
#include <immintrin.h>

typedef uint64_t Words VECTOR(32);
typedef uint32_t Halves VECTOR(32);
typedef int8_t Bytes LOOSE_VECTOR(32);

AVX2 INLINE Words low_product(Words z, uint32_t factor) {
    return (Words)_mm256_mul_epu32((__m256i)z, _mm256_set1_epi64x(factor));
}

/* The two halves of each word add up to what `low_product` leaves out of a product's high half. */
AVX2 INLINE Words cross_products(Words z, uint64_t factor) {
    return (Words)((Halves)z * (Halves)_mm256_set1_epi64x(factor << 32 | factor >> 32));
}

/* `swap_index` for four deals. Compilers vectorise that with far more multiplications. */
AVX2 INLINE Words swap_indexes(Words deals, int size, int i) {
    const uint64_t first = 0xBF58476D1CE4E5B9u, second = 0x94D049BB133111EBu;
    Words z = deals + (uint64_t)(size - i) * 0x9E3779B97F4A7C15u;
    z ^= z >> 30;
    Words cross = cross_products(z, first);
    z = low_product(z, (uint32_t)first) + ((cross + (cross >> 32)) << 32);
    z ^= z >> 27;
    cross = cross_products(z, second);
    Halves high = (Halves)((low_product(z, (uint32_t)second) >> 32) + cross + (cross >> 32));
    return low_product((Words)(high ^ high >> 31), i + 1) >> 32;
}

AVX2 static void deal_avx2(const uint64_t *deals, const uint8_t *labels, int size, Lanes *dealt) {
    for (int start = 0; start < LANES; start += 32, deals += 32) {
        Words numbers[8]; /* those of byte k of each word */
        Bytes left[MOST_TILES], partner[MOST_TILES];
        for (int k = 0; k < 8; k++)
            numbers[k] = (Words){deals[k], deals[8 + k], deals[16 + k], deals[24 + k]};
        for (int i = 0; i < size; i++) {
            Words packed = {0};
            for (int k = 0; k < 8; k++) packed |= swap_indexes(numbers[k], size, i) << 8 * k;
            partner[i] = (Bytes)packed;
            left[i] = (Bytes)_mm256_set1_epi8(labels[i]);
        }
        /* Lanes swap with different places, so offer every place to every lane. */
        for (int i = size - 1; i >= 0; i--) {
            Bytes moving = left[i], chosen = moving, distance = partner[i];
            UNROLL(4)
            for (int j = 0; j < i; j++, distance -= 1) {
                Bytes change = (distance == 0) & (left[j] ^ moving);
                left[j] ^= change;
                chosen ^= change;
            }
            *(Bytes *)&dealt[i][start] = chosen;
        }
    }
}

AVX2 static void pair_avx2(const Lanes *pips, int size, int hand, int total, int pairs,
                           uint8_t *won) {
    pair_off(pips, size, hand, total, pairs, won);
}
#endif

static void deal_lanes(int portable, const uint64_t *deals, const uint8_t *labels, int size,
                       Lanes *dealt) {
#ifdef AVX2
    if (!portable && HAS_AVX2) return deal_avx2(deals, labels, size, dealt);
#endif
    deal_portable(deals, labels, size, dealt);
}

static void pair_lanes(int portable, const Lanes *pips, int size, int hand, int total, int pairs,
                       uint8_t *won) {
#ifdef AVX2
    if (!portable && HAS_AVX2) return pair_avx2(pips, size, hand, total, pairs, won);
#endif
    pair_off(pips, size, hand, total, pairs, won);
}
