/* Which standard Solo 1 deals (double-six, 4 x 7) can be won, many deals at a time.
 *
 * Each deal has one byte lane, and a set of numbers is a bit mask in it. For each position (how
 * many tiles each row has given up) the table holds the numbers that can be an end of the line,
 * or 0 if no play gets there:
 *
 *     joined = OR over rows of (ends before the row's last tile was laid & that tile's numbers)
 *     ends   = odd, if `joined` and `odd` are both non-empty; otherwise `joined`
 *
 * where `odd` is the numbers laid an odd number of times. With no odd number the line has just
 * been closed, on either half of the last tile, and those halves are exactly `joined`.
 */
#include "lanes.h"

enum { TOP = 6, ROWS = 4, LENGTH = 7, DEPTHS = LENGTH + 1 };

typedef uint8_t Part[PART] ALIGNED(64);

INLINE void solo1_part(Block *restrict block, int first, int from_double) {
    /* A double that starts the line keeps its place, but matches any end and changes none. */
    uint8_t taken_out = from_double ? 1 << TOP : 0, first_ends = from_double ? 1 << TOP : 0xFF;

    /* By row and depth: the numbers on the tile laid last, and the odd numbers of all so far. */
    Part last[ROWS][DEPTHS], odd[ROWS][DEPTHS];
    for (int row = 0; row < ROWS; row++) {
        EACH_OF_PART last[row][0][lane] = odd[row][0][lane] = 0;
        for (int depth = 1; depth < DEPTHS; depth++) EACH_OF_PART {
            uint8_t shown = (block->dealt[(row + 1) * LENGTH - depth] + first)[lane];
            last[row][depth][lane] = shown == taken_out ? 0xFF : shown;
            uint8_t second = shown & (shown - 1); /* 0 for a double, which changes no parity */
            odd[row][depth][lane] = odd[row][depth - 1][lane] ^ (second ? shown : 0);
        }
    }

    /* One slab is overwritten for each depth of row 0. At depth 0 a row has laid no tile, so what
     * is read from before it is masked away; the padding only keeps that read in bounds. */
    enum { C = DEPTHS, B = DEPTHS * C, SLAB = DEPTHS * B };
    Part padded[B + SLAB], *slab = padded + B;
    memset(padded, 0, sizeof padded);
    for (int a = 0; a < DEPTHS; a++)
        for (int b = 0; b < DEPTHS; b++) {
            Part *plane = slab + b * B;
            uint8_t start = a + b ? 0 : first_ends; /* an empty line takes any tile */
            EACH_OF_PART {
                uint8_t last_a = last[0][a][lane], last_b = last[1][b][lane];
                uint8_t odd_ab = odd[0][a][lane] ^ odd[1][b][lane];
                /* Along diagonals, so that no position waits for the one computed just before. */
                UNROLL(16)
                for (int diagonal = 0; diagonal <= 2 * LENGTH; diagonal++)
                    UNROLL(8)
                    for (int c = 0; c < DEPTHS; c++) {
                        int d = diagonal - c, at = c * C + d;
                        if (d < 0 || d > LENGTH) continue;
                        uint8_t joined = plane[at][lane] & last_a;
                        joined |= plane[at - B][lane] & last_b;
                        if (c) joined |= plane[at - C][lane] & last[2][c][lane];
                        if (d) joined |= plane[at - 1][lane] & last[3][d][lane];
                        if (!at) joined |= start;
                        uint8_t now_odd = odd_ab ^ odd[2][c][lane] ^ odd[3][d][lane];
                        uint8_t least = joined < now_odd ? joined : now_odd;
                        plane[at][lane] = least ? now_odd : joined;
                    }
            }
        }
    EACH_OF_PART (block->verdict + first)[lane] = slab[SLAB - 1][lane] != 0;
}

INLINE void solo1(Block *block, int from_double) {
    for (int first = 0; first < block->used; first += PART) solo1_part(block, first, from_double);
}
ON_EACH_PATH(solo1, int)
