/* One key for all the states that differ only in the names of their numbers.
 *
 * Each number has a lane of a vector. Its colour starts from whether it is an end and whether its
 * double is unseen, takes in its neighbours' colours a few times, and then decides its new name.
 * A tie that is not a true symmetry only means that one state is worked out twice.
 */
#include <stdint.h>

#include "compiler.h"

/* Eight lanes fit the narrowest vector register; larger sets take two such parts. */
typedef uint16_t Part VECTOR(16);
typedef int16_t SignedPart VECTOR(16);
typedef union {
    Part part[2];
    uint16_t of[16];
} Lanes;

#define EACH_PART for (int p = 0; p < parts; p++)

INLINE Part scrambled(Part value) {
    value *= 0x9E37;
    return value ^ value >> 7;
}

/* For each number, the sum of the values of the numbers that share a tile with it. */
INLINE Lanes neighbours(int numbers, int parts, const Lanes *linked, const Lanes *values) {
    Lanes sums = {0};
    for (int w = 0; w < numbers; w++) EACH_PART sums.part[p] += linked[w].part[p] & values->of[w];
    return sums;
}

INLINE uint128 key_in_parts(int numbers, int parts, const uint32_t *links, uint16_t ends,
                            uint8_t *new_names) {
    static const Lanes names = {.of = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}};
    static const Lanes bits = {.of = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096}};
    Lanes linked[16], colour, rank = {0};
    uint16_t doubles = 0;
    for (int w = 0; w < numbers; w++) {
        doubles |= links[w] & 1 << w;
        EACH_PART linked[w].part[p] = (Part)((bits.part[p] & (uint16_t)links[w]) != 0);
    }
    EACH_PART {
        Part is_end = (Part)((bits.part[p] & ends) != 0);
        Part has_double = (Part)((bits.part[p] & doubles) != 0);
        colour.part[p] = scrambled(1 + (is_end & 1) + (has_double & 2));
    }
    for (int sweep = 0; sweep < 3; sweep++) {
        Lanes sums = neighbours(numbers, parts, linked, &colour);
        EACH_PART colour.part[p] = scrambled(colour.part[p] * 31 + sums.part[p]);
    }
    EACH_PART colour.part[p] = colour.part[p] << 4 | names.part[p];
    for (int w = 0; w < numbers; w++)
        EACH_PART rank.part[p] -= (Part)((SignedPart)colour.part[p] > (int16_t)colour.of[w]);

    Lanes new_bit;
    for (int v = 0; v < numbers; v++) new_bit.of[v] = 1 << rank.of[v];
    Lanes new_links = neighbours(numbers, parts, linked, &new_bit);
    uint128 key = 0;
    /* The new name r takes r + 2 bits: its links to the names up to r, and whether it is an end. */
    for (int v = 0; v < numbers; v++) {
        uint64_t row = (new_links.of[v] & (2 * new_bit.of[v] - 1)) << 1 | (ends >> v & 1);
        new_names[v] = rank.of[v];
        int at = rank.of[v] * (rank.of[v] + 3) / 2;
        key |= parts == 1 ? row << at : (uint128)row << at;
    }
    return key;
}

/* `links[v]` is the set of numbers that share an unseen tile with v, for up to 13 numbers. It has
 * 13 entries, which are 0 beyond `numbers`. So has `names`, which gets the new name of each. */
static uint128 renamed_key(int numbers, const uint32_t *links, uint16_t ends, uint8_t *names) {
    if (numbers <= 7) return key_in_parts(7, 1, links, ends, names);
    return key_in_parts(13, 2, links, ends, names);
}
