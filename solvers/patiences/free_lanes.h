/* Dealing, and Polka Dots, for 64 deals at a time. Each deal has one byte lane.
 *
 * Every loop over lanes is plain C that the compiler vectorises, once per instruction set.
 */
#include <string.h>

#include "../patience/shuffle.h"

#define INLINE static inline __attribute__((always_inline))
#define EACH_LANE for (int lane = 0; lane < LANES; lane++)

enum { LANES = 64, MOST_TILES = 55 };

typedef uint8_t Lanes[LANES];

/* Shuffle `size` labels, one for each tile of the set, as these deals shuffle the tiles. */
INLINE void shuffle_labels(const uint64_t *restrict deals, const uint8_t *labels, int size,
                           Lanes *restrict dealt) {
    for (int i = 0; i < size; i++) memset(dealt[i], labels[i], LANES);
    for (int i = size - 1; i > 0; i--) {
        Lanes partner, moving, chosen;
        EACH_LANE partner[lane] = swap_index(deals[lane], size, i);
        EACH_LANE moving[lane] = chosen[lane] = dealt[i][lane];
        /* Lanes swap with different places, so offer every place to every lane. */
        for (uint8_t j = 0; j < (uint8_t)i; j++) EACH_LANE {
            uint8_t change = partner[lane] == j ? dealt[j][lane] ^ moving[lane] : 0;
            dealt[j][lane] ^= change;
            chosen[lane] ^= change;
        }
        memcpy(dealt[i], chosen, LANES);
    }
}

/* Which deals let `pairs` pairs that add up to `total` be removed from a hand that is refilled.
 *
 * Tiles with equal pips are as good as each other, so there is no choice to make. With k pairs
 * gone, hand + 2k tiles have been turned up, and another can go if those hold more than k pairs.
 */
INLINE void pair_off(const Lanes *restrict pips, int size, int hand, int total, int pairs,
                     uint8_t *restrict won) {
    Lanes ends_pair[MOST_TILES], found = {0};
    memset(ends_pair, 0, size * LANES);
    for (int low = 0; 2 * low < total; low++) {
        int8_t spare[LANES] = {0}; /* the low tiles so far, less the high ones */
        for (int i = 0; i < size; i++) EACH_LANE {
            int8_t is_low = -(pips[i][lane] == (uint8_t)low);
            int8_t is_high = -(pips[i][lane] == (uint8_t)(total - low));
            ends_pair[i][lane] |= (is_low & -(spare[lane] < 0)) | (is_high & -(spare[lane] > 0));
            spare[lane] += is_high - is_low;
        }
    }
    Lanes odd_half = {0}; /* is a tile with half the total waiting for another? */
    for (int i = 0; i < size && total % 2 == 0; i++) EACH_LANE {
        uint8_t is_half = -(pips[i][lane] == (uint8_t)(total / 2));
        ends_pair[i][lane] |= is_half & odd_half[lane];
        odd_half[lane] ^= is_half;
    }
    memset(won, 1, LANES);
    for (int gone = 0, i = 0; gone < pairs; gone++) {
        for (; i < size && i < hand + 2 * gone; i++) EACH_LANE found[lane] += ends_pair[i][lane] & 1;
        EACH_LANE won[lane] &= found[lane] > (uint8_t)gone;
    }
}

/* Define a function that runs an inline one, with AVX2 where the processor has it. */
#ifdef __x86_64__
#define VECTORISED(name, parameters, call)                                                         \
    __attribute__((target("avx2"))) static void name##_avx2 parameters { call; }                   \
    static void name##_portable parameters { call; }
#define FASTEST(name) (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_portable)
#else
#define VECTORISED(name, parameters, call) static void name##_portable parameters { call; }
#define FASTEST(name) name##_portable
#endif

VECTORISED(deal_lanes, (const uint64_t *deals, const uint8_t *labels, int size, Lanes *dealt),
           shuffle_labels(deals, labels, size, dealt))
VECTORISED(pair_lanes, (const Lanes *pips, int size, int hand, int total, int pairs, uint8_t *won),
           pair_off(pips, size, hand, total, pairs, won))

#define deal_lanes FASTEST(deal_lanes)
#define pair_lanes FASTEST(pair_lanes)
