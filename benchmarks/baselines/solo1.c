/* `solo1 COUNT` prints how many of the Solo 1 deals 1 to COUNT can be won.
 * It is a depth-first search that visits no position twice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "deals.h"

/* `lengths` has the lengths of the four rows, as octal digits. For each value of it, `seen` has a
 * bit for each pair of ends. */
static uint64_t seen[010000];

static bool wins(unsigned lengths, int left, int right) {
    if (!lengths) return true;
    uint64_t ends = 1ull << (8 * left + right) | 1ull << (8 * right + left);
    if (seen[lengths] & ends) return false;
    seen[lengths] |= ends;
    for (int row = 0; row < 4; row++) {
        int length = lengths >> 3 * row & 7;
        if (!length) continue;
        Tile tile = tiles[7 * row + length - 1];
        unsigned rest = lengths - (1 << 3 * row);
        int pips = tile.a + tile.b;
        if ((tile.a == left || tile.b == left) && wins(rest, pips - left, right)) return true;
        if ((tile.a == right || tile.b == right) && wins(rest, left, pips - right)) return true;
    }
    return false;
}

static bool solo1(uint64_t number) {
    shuffle(number, 6, true);
    memset(seen, 0, sizeof seen);
    for (int row = 0; row < 4; row++) {
        Tile first = tiles[7 * row + 6];
        if (wins(07777 - (1 << 3 * row), first.a, first.b)) return true;
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc != 2) return fputs("usage: solo1 COUNT\n", stderr), 2;
    long count = atol(argv[1]), won = 0;
    for (long number = 1; number <= count; number++) won += solo1(number);
    printf("%ld\n", won);
}
