/* Which deals of a patience in a row can be won, 256 deals at a time and with no search.
 *
 * Each deal has one bit, its lane, in every `Deals`, so one AND or OR serves them all. A tile is
 * known by its place in the deal. The places just outside the deal hold walls: tiles with no
 * number, which match nothing and are never removed.
 */
#include "lanes.h"

VECTORS_ONLY_INLINE

enum { NUMBERS = MOST_NUMBERS, FIRST = 2, PLACES = FIRST + MOST_TILES + 1 };

/* Bit k of byte b is lane 32 * k + b. */
typedef uint64_t Deals VECTOR(LANES / 8);
static const Deals NONE = {0}, EVERY = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

typedef struct {
    int may_be_left;
    int between, alike, touching; /* the kinds of removal that are allowed */
    int forced;                   /* only with `between` alone, and no tile left */
} RowRules;

typedef struct {
    RowRules rules;
    int numbers, end; /* the tiles are at FIRST to end - 1 */
    Deals left[PLACES][NUMBERS], right[PLACES][NUMBERS], shows[PLACES][NUMBERS];
    Deals gap[PLACES][PLACES], group[PLACES][PLACES], opens[PLACES][PLACES];
    Deals held[PLACES][PLACES], settled[PLACES][PLACES], bared[PLACES][PLACES];
    Deals under[PLACES * PLACES * PLACES / 6];
} Tables;

/* Before the first block, clear all that these rules would read before they write it. */
static void clear_tables(Tables *t, int size) {
    for (int a = 0; a <= FIRST + size; a++) {
        for (int n = 0; n < NUMBERS; n++) t->left[a][n] = t->right[a][n] = t->shows[a][n] = NONE;
        for (int b = 0; b <= FIRST + size; b++)
            if (t->rules.forced) t->settled[a][b] = NONE;
            else t->gap[a][b] = t->group[a][b] = t->opens[a][b] = NONE;
    }
}

/* The deals whose byte has this bit set. */
INLINE Deals with_bit(const uint8_t *bytes, int bit) {
    Deals found = NONE, some;
    for (int k = 0; k < 8; k++) {
        memcpy(&some, bytes + k * sizeof some, sizeof some);
        found |= (some >> bit & 0x0101010101010101u) << k;
    }
    return found;
}

/* Turn the dealt labels, which have a half in each four bits, into sets of deals. */
INLINE void lay_out(const Block *block, Tables *t) {
    int size = block->size;
    t->numbers = block->top + 1, t->end = FIRST + size;
    for (int i = 0; i < size; i++) {
        Deals turned = NONE, left[4], right[4];
        if (t->rules.alike || t->rules.touching) {
            Lanes drawn; /* a tile's direction is a choice of two, drawn after the shuffle */
            draw(block, size + i + 1, 1, drawn);
            turned = with_bit(drawn, 0);
        }
        for (int bit = 0; bit < 4; bit++) {
            Deals low = with_bit(block->dealt[i], 4 + bit), high = with_bit(block->dealt[i], bit);
            left[bit] = low ^ (turned & (low ^ high));
            right[bit] = left[bit] ^ low ^ high;
        }
        UNROLL(10)
        for (int n = 0; n < NUMBERS; n++) {
            Deals on_left = EVERY, on_right = EVERY;
            for (int bit = 0; bit < 4; bit++) {
                on_left &= n >> bit & 1 ? left[bit] : ~left[bit];
                on_right &= n >> bit & 1 ? right[bit] : ~right[bit];
            }
            t->left[FIRST + i][n] = on_left, t->right[FIRST + i][n] = on_right;
            t->shows[FIRST + i][n] = on_left | on_right;
        }
    }
}

/* The deals in which these two sets of numbers have one in common. */
INLINE Deals meet(const Tables *t, const Deals *first, const Deals *second) {
    Deals found = NONE;
    for (int n = 0; n < t->numbers; n++) found |= first[n] & second[n];
    return found;
}

/* The deals in which the tiles at three places all show one number. */
INLINE Deals all_share(const Tables *t, int a, int b, int c) {
    Deals found = NONE;
    for (int n = 0; n < t->numbers; n++) found |= t->shows[a][n] & t->shows[b][n] & t->shows[c][n];
    return found;
}

/* The deals in which a and c can be the first and last of two or three that go in one move. */
INLINE Deals go_together(const Tables *t, RowRules rules, int a, int c) {
    Deals found = NONE;
    if (rules.alike) found |= meet(t, t->left[a], t->left[c]) | meet(t, t->right[a], t->right[c]);
    if (rules.touching) found |= meet(t, t->right[a], t->left[c]);
    found &= t->gap[a][c];
    if (rules.between)
        for (int b = a + 1; b < c; b++)
            found |= t->gap[a][b] & t->gap[b][c] & all_share(t, a, b, c);
    return found;
}

/* The wins when every tile may be drawn before any is removed. For places i < j:
 *
 *     gap[i][j]    every tile between i and j can go, while those two stay;
 *     group[i][j]  i and j can then go in one move, as a pair or as the ends of three;
 *     opens[i][j]  i can go as the first of a group, with all that follows it up to j, which stays.
 *
 * The last move in a gap takes either a group, or one tile whose neighbours are i and j.
 */
INLINE Deals win_freely(Tables *t, RowRules rules) {
    int wall = FIRST - 1, end = t->end;
    int step = rules.between ? 1 : 2; /* pairs alone can only empty a gap of even length */
    for (int i = end - 1; i >= wall; i--)
        for (int j = i + 1; j <= end; j += step) {
            Deals by_group = NONE, by_one = NONE;
            for (int k = i + 1; k < j; k += step) by_group |= t->gap[i][k] & t->opens[k][j];
            if (rules.between) {
                for (int k = i + 1; k < j; k++) by_one |= t->gap[i][k] & t->gap[k][j];
                by_one &= meet(t, t->shows[i], t->shows[j]);
            }
            t->gap[i][j] = j == i + 1 ? EVERY : by_group | by_one;
            t->group[i][j] = go_together(t, rules, i, j);
            if (j == end) break;
            Deals opens = NONE;
            for (int k = i + 1; k <= j; k += step) opens |= t->group[i][k] & t->gap[k][j + 1];
            t->opens[i][j + 1] = opens;
        }

    /* A win crosses from wall to wall by gaps, with one more for each tile that may be left. */
    Deals reached[PLACES];
    memcpy(reached, t->gap[wall], sizeof reached);
    for (int kept = 0; kept < rules.may_be_left; kept++)
        for (int j = end; j > wall; j--)
            for (int i = FIRST; i < j; i++) reached[j] |= reached[i] & t->gap[i][j];
    return reached[end];
}

/* For each place z < a, the deals in which b can have come to rest on a with z beneath that. */
INLINE Deals *under(Tables *t, int a, int b) {
    return t->under + b * (b - 1) * (b - 2) / 6 + a * (a - 1) / 2;
}

/* The wins when a tile between two that share a number must go before the next is drawn.
 *
 * Only the last three tiles can then ever allow a move, so the row is a stack, here on two walls.
 * With a and b on top, a new tile c comes to rest if it shares no number with a. Otherwise it
 * removes b and tries again, or goes with both. What happens above a and b does not depend on
 * what is beneath them, so all the possible stacks are kept as one graph of such pairs (as in
 * M. Tomita, Efficient Parsing for Natural Language, 1986). For a < b:
 *
 *     held[b][a]     a and b can be on top while c is still to be placed;
 *     bared[b][a]    a and b can be on top, with b about to go as the first of three;
 *     settled[b][a]  a and b can be on top when the next tile is drawn.
 */
INLINE Deals win_forced(Tables *t) {
    t->settled[1][0] = EVERY;
    for (int c = FIRST; c < t->end; c++) {
        Deals shares[PLACES];
        for (int b = 0; b < c; b++) {
            shares[b] = meet(t, t->shows[b], t->shows[c]);
            for (int a = 0; a < b; a++) {
                t->held[b][a] = t->settled[b][a];
                t->settled[b][a] = t->bared[b][a] = NONE;
            }
        }
        for (int b = c - 1; b >= 0; b--) {
            Deals rests = NONE, *under_c = under(t, b, c);
            for (int a = 0; a < b; a++) {
                Deals held = t->held[b][a], bared = t->bared[b][a], *under_b = under(t, a, b);
                Deals one_goes = held & shares[a], three_go = held & all_share(t, a, b, c);
                rests |= under_c[a] = held & ~shares[a];
                for (int z = 0; z < a; z++) {
                    Deals beneath = under_b[z];
                    t->held[a][z] |= one_goes & beneath;
                    t->bared[a][z] |= three_go & beneath;
                    t->settled[a][z] |= bared & beneath;
                }
            }
            t->settled[c][b] = rests;
        }
    }
    return t->settled[1][0];
}

INLINE void row(Block *block, Tables *t) {
    lay_out(block, t);
    Deals won = t->rules.forced ? win_forced(t) : win_freely(t, t->rules);
    for (int k = 0; k < 8; k++) {
        Deals some = won >> k & 0x0101010101010101u;
        memcpy(block->verdict + k * sizeof some, &some, sizeof some);
    }
}
ON_EACH_PATH(row, Tables *)
