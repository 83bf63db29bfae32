/* Sets of tiles as bits, and random numbers.
 *
 * The core is compiled twice. The small one holds a set in one word, which is enough for
 * double-nine and four seats. The large one takes every table that the rules allow.
 */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "compiler.h"

#ifdef LARGE
enum { WORDS = 3, NUMBERS = 19, SEATS = 12 };
#else
enum { WORDS = 1, NUMBERS = 10, SEATS = 4 };
#endif
enum { TILES = NUMBERS * (NUMBERS + 1) / 2 };

typedef struct { uint64_t word[WORDS]; } Set;

#define EACH_WORD for (int w = 0; w < WORDS; w++)
#define WORD_OF(tile) (WORDS == 1 ? 0 : (tile) >> 6)

INLINE Set both(Set a, Set b) { EACH_WORD a.word[w] &= b.word[w]; return a; }
INLINE Set either(Set a, Set b) { EACH_WORD a.word[w] |= b.word[w]; return a; }
INLINE Set without(Set a, Set b) { EACH_WORD a.word[w] &= ~b.word[w]; return a; }
INLINE bool has(Set set, int tile) { return set.word[WORD_OF(tile)] >> (tile & 63) & 1; }
INLINE void flip(Set *set, int tile) { set->word[WORD_OF(tile)] ^= 1ULL << (tile & 63); }

INLINE bool any(Set set) {
    uint64_t bits = 0;
    EACH_WORD bits |= set.word[w];
    return bits;
}

INLINE int size(Set set) {
    int count = 0;
    EACH_WORD { /* by halving, since not every CPU has an instruction for it */
        uint64_t x = set.word[w] - (set.word[w] >> 1 & 0x5555555555555555ULL);
        x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL);
        count += ((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56;
    }
    return count;
}

/* Remove the first tile of a set that is not empty, and return it. */
INLINE int pop(Set *set) {
    int w = 0;
    while (w < WORDS - 1 && !set->word[w]) w++;
    int tile = 64 * w + lowest_bit(set->word[w]);
    set->word[w] &= set->word[w] - 1;
    return tile;
}

/* SplitMix64, as in the numbered deals. `mixed` alone serves as a hash. */
INLINE uint64_t mixed(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
    return z ^ z >> 31;
}

INLINE uint64_t next_random(uint64_t *random) { return mixed(*random += 0x9E3779B97F4A7C15ULL); }
INLINE int below(uint64_t *random, int bound) { return (next_random(random) >> 32) * bound >> 32; }
INLINE double fraction(uint64_t *random) { return (next_random(random) >> 11) * 0x1p-53; }
