/* The random step of a numbered deal. core/deals.py is its plain statement. */
#ifndef DOMINOLAB_SHUFFLE_H
#define DOMINOLAB_SHUFFLE_H
#include <stdint.h>

#include "compiler.h"

/* The index that tile `i` swaps with, in the deal of `size` tiles with this number. SplitMix64
 * only adds a constant to its state, so each draw can be made without the ones before it. */
INLINE uint32_t swap_index(uint64_t deal, int size, int i) {
    uint64_t z = deal + (uint64_t)(size - i) * 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return ((z ^ z >> 31) >> 32) * (uint32_t)(i + 1) >> 32;
}

#endif
