/* Which deals of a patience in a row can be won, 128 deals at a time and with no search.
 *
 * Each deal has one bit, its lane, in every `Deals`, so one AND or OR serves them all. A tile is
 * known by its place in the deal. The places just outside the deal hold walls: tiles with no
 * number, which match nothing and are never removed.
 */
#include <string.h>

#include "../solo/shuffle.h"
#include "compiler.h"

enum { LANES = 128, MAX_TOP = 9, NUMBERS = MAX_TOP + 1 };
enum { FIRST = 2, MAX_TILES = NUMBERS * (NUMBERS + 1) / 2, PLACES = FIRST + MAX_TILES + 1 };

typedef uint64_t Deals VECTOR(LANES / 8);
static const Deals NONE = {0, 0}, EVERY = {UINT64_MAX, UINT64_MAX};

typedef struct {
    int top, may_be_left;
    int between, alike, touching; /* the kinds of removal that are allowed */
} RowRules;

typedef struct {
    int numbers, end; /* the tiles are at FIRST to end - 1 */
    Deals left[PLACES][NUMBERS], right[PLACES][NUMBERS], shows[PLACES][NUMBERS];
    Deals gap[PLACES][PLACES], group[PLACES][PLACES], opens[PLACES][PLACES];
    Deals held[PLACES][PLACES], settled[PLACES][PLACES], bared[PLACES][PLACES];
    Deals under[PLACES * PLACES * PLACES / 6];
} Tables;

/* Swap the halves of the tiles that each deal turns round. A tile's direction is a choice of two,
 * drawn after those of the shuffle. */
static void turn_tiles(Tables *t, const uint64_t *deals) {
    int size = t->end - FIRST;
    for (int i = 0; i < size; i++) {
        Deals turned = NONE, *left = t->left[FIRST + i], *right = t->right[FIRST + i];
        for (int word = 0; word < LANES / 64; word++) {
            uint64_t bits = 0;
            for (int lane = 64 * word + 63; lane >= 64 * word; lane--)
                bits = 2 * bits + swap_index(deals[lane], size + i + 1, 1);
            turned[word] = bits;
        }
        for (int n = 0; n < t->numbers; n++) {
            Deals change = turned & (left[n] ^ right[n]);
            left[n] ^= change, right[n] ^= change;
        }
    }
}

static void deal_lanes(Tables *t, RowRules rules, const uint64_t *deals, int count) {
    uint8_t in_order[MAX_TILES], tiles[MAX_TILES]; /* a half in each four bits */
    int size = 0;
    for (int low = 0; low <= rules.top; low++)
        for (int high = low; high <= rules.top; high++) in_order[size++] = low << 4 | high;
    t->numbers = rules.top + 1, t->end = FIRST + size;
    memset(t->left, 0, sizeof t->left);
    memset(t->right, 0, sizeof t->right);

    for (int lane = 0; lane < count; lane++) {
        uint64_t deal = deals[lane], bit = (uint64_t)1 << lane % 64;
        memcpy(tiles, in_order, sizeof tiles);
        for (int i = size - 1; i >= 0; i--) {
            int j = swap_index(deal, size, i), tile = tiles[j];
            tiles[j] = tiles[i];
            t->left[FIRST + i][tile >> 4][lane / 64] |= bit;
            t->right[FIRST + i][tile & 15][lane / 64] |= bit;
        }
    }
    if (rules.alike || rules.touching) turn_tiles(t, deals);
    for (int at = 0; at <= t->end; at++)
        for (int n = 0; n < t->numbers; n++) t->shows[at][n] = t->left[at][n] | t->right[at][n];
}

/* The deals in which these two sets of numbers have one in common. */
static inline Deals meet(const Tables *t, const Deals *first, const Deals *second) {
    Deals found = NONE;
    for (int n = 0; n < t->numbers; n++) found |= first[n] & second[n];
    return found;
}

/* The deals in which the tiles at three places all show one number. */
static inline Deals all_share(const Tables *t, int a, int b, int c) {
    Deals found = NONE;
    for (int n = 0; n < t->numbers; n++) found |= t->shows[a][n] & t->shows[b][n] & t->shows[c][n];
    return found;
}

/* The deals in which a and c can be the first and last of two or three that go in one move. */
static inline Deals go_together(const Tables *t, RowRules rules, int a, int c) {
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
static Deals win_freely(Tables *t, RowRules rules) {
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
static inline Deals *under(Tables *t, int a, int b) {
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
static Deals win_forced(Tables *t) {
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

/* Write 1 or 0 for the first `count` of LANES deals. The tables must be all zero before the first
 * call with these rules. With `forced`, the only removal is `between` and no tile may be left. */
static void mark_lanes(
    Tables *t, RowRules rules, int forced, const uint64_t *deals, int count, uint8_t *marks
) {
    deal_lanes(t, rules, deals, count);
    Deals won = forced ? win_forced(t) : win_freely(t, rules);
    for (int lane = 0; lane < count; lane++) marks[lane] = won[lane / 64] >> lane % 64 & 1;
}
