/* Luzon, by a depth-first search in each of a few lanes at once, all taking one step together.
 *
 * The free tiles are looked at one by one. Each pairs with a tile that is waiting, or else waits
 * itself, so no pairing is tried twice. When all are waiting, one may move to a gap. The deal is
 * won once no tile is covered. A lane that has finished is given the next deal, and a deal that
 * takes too many steps or choices is left OPEN.
 *
 * This needs an even set of FEW_TILES at most, in FEW_PILES at most, and a total of twice the top.
 */
#include <stdlib.h>

#include "lanes.h"

enum { FEW_TILES = 28, FEW_PILES = 15 };
enum { ALL_PLACES = (1 << FEW_TILES) - 1, ONE_MORE = 1 << FEW_TILES };
enum { SEARCHES = 32, STEPS = 8 };      /* side by side; between looks for those that are done */
enum { CHOICES = 7, MOST_STEPS = 300 }; /* these leave one standard deal in 1,000 open */

/* The bits of a tile's code: three for how far its pips are from half the total, and then these. */
enum { ABOVE_HALF = 3, IS_HALF, BITS };

typedef struct {
    uint32_t piled, buried; /* the places in piles, and those of them that start covered */
    int fills_gaps;
} PileRules;

typedef uint32_t Each[SEARCHES] ALIGNED(64);

/* A position is two sets of places. A free tile is `unseen` until its turn, and `held` while it
 * waits; a covered tile is both. Above the places, `unseen` counts the options already tried, and
 * `held` counts the gaps. Index 0 is the present position, and the rest are a stack of those to go
 * back to. At its bottom is a position of zeros, which means a loss. */
typedef struct {
    Each unseen[1 + CHOICES], held[1 + CHOICES];
    Each with_bit[BITS]; /* the places whose code has it */
    Each depth, overflowed;
} Searches;

/* The places that are in the set if this tile is, and outside it if not. */
INLINE uint32_t beside(uint32_t set, uint32_t tile) { return set ^ when(!(set & tile)); }

/* Push the present position with one more option tried, or pop one, or do neither. */
INLINE void shift_stack(Searches *restrict s, int at, uint32_t pushes, uint32_t pops) {
    uint32_t above_unseen = s->unseen[0][at] + ONE_MORE, above_held = s->held[0][at];
    UNROLL(8)
    for (int k = 1; k <= CHOICES; k++) {
        uint32_t unseen = s->unseen[k][at], held = s->held[k][at];
        uint32_t below_unseen = k < CHOICES ? s->unseen[k + 1][at] : 0;
        uint32_t below_held = k < CHOICES ? s->held[k + 1][at] : 0;
        s->unseen[k][at] = either(pushes, above_unseen, either(pops, below_unseen, unseen));
        s->held[k][at] = either(pushes, above_held, either(pops, below_held, held));
        above_unseen = unseen, above_held = held;
    }
    s->depth[at] += pops - pushes;
    s->overflowed[at] |= when(s->depth[at] == CHOICES + 1);
}

/* Each truth here is a mask from `when`. A search that is done stays as it is. */
INLINE void step(Searches *restrict s, int at, PileRules rules) {
    uint32_t unseen = s->unseen[0][at] & ALL_PLACES, tried = s->unseen[0][at] >> FEW_TILES;
    uint32_t held = s->held[0][at], covered = unseen & held, waiting = held & ~unseen & ALL_PLACES;
    uint32_t tile = lowest(unseen & ~held), later = unseen ^ tile;
    uint32_t is_stuck = when(!tile), has_gap = when(held > ALL_PLACES);

    uint32_t kin = beside(s->with_bit[0][at], tile) & beside(s->with_bit[1][at], tile) &
                   beside(s->with_bit[2][at], tile);
    uint32_t alike = kin & beside(s->with_bit[ABOVE_HALF][at], tile);
    uint32_t partners = (kin ^ alike) | (kin & s->with_bit[IS_HALF][at]);

    /* The options are the tiles to pair with or, when stuck, to uncover. A sixth is never reached,
     * so a search that needs one runs out of steps. */
    uint32_t options = either(is_stuck, waiting >> 1 & covered & has_gap, partners & waiting);
    uint32_t untried = options;
    UNROLL(4)
    for (uint32_t k = 0; k < 4; k++) untried &= untried + when(tried > k);
    uint32_t chosen = lowest(untried), moves = when(chosen != 0);

    /* Waiting is the last resort. A partner must be still to come, and one for any option that is
     * passed over, and play must go on. If no tile of the kin is covered, any pairing will do. */
    uint32_t may_wait = ~is_stuck & when((partners & later) != 0) &
                        (when(!options) | when((alike & later) != 0)) &
                        (when((later & ~held) != 0) | has_gap);
    uint32_t has_more = (when(untried != chosen) | may_wait) &
                        (is_stuck | when((kin & covered) != 0));

    uint32_t pair = (tile | chosen) & moves & ~is_stuck;
    uint32_t shown = (pair >> 1 & covered) | (chosen & is_stuck);
    uint32_t emptied = pair & rules.piled & when(rules.fills_gaps) & ~(shown << 1);
    uint32_t new_gaps = is_stuck - when(emptied != 0) - when((emptied & (emptied - 1)) != 0);
    uint32_t next_held = ((held & ~pair & ~shown) | (tile & ~moves)) + (new_gaps << FEW_TILES);

    uint32_t goes_on = when(covered != 0), pops = goes_on & ~moves & ~may_wait;
    uint32_t next_unseen = either(pops, s->unseen[1][at], either(goes_on, later, unseen));
    next_held = either(pops, s->held[1][at], either(goes_on, next_held, held));
    shift_stack(s, at, goes_on & moves & has_more, pops);
    s->unseen[0][at] = next_unseen, s->held[0][at] = next_held;
}

INLINE int is_going_on(const Searches *s, int at) {
    return (s->unseen[0][at] & s->held[0][at] & ALL_PLACES) != 0;
}

/* The block was dealt by tile, and each label is the tile's pips. */
INLINE void search_piles(Block *restrict block, PileRules rules) {
    uint32_t with_bit[BITS][LANES] ALIGNED(64) = {{0}};
    for (int i = 0; i < block->size; i++) {
        int excess = block->labels[i] - block->top;
        int code = abs(excess) | (excess > 0) << ABOVE_HALF | (excess == 0) << IS_HALF;
        for (; code; code &= code - 1)
            EACH_LANE with_bit[lowest_bit(code)][lane] |= 1u << block->dealt[i][lane];
    }
    Searches s;
    memset(&s, 0, sizeof s);
    int lane_of[SEARCHES], began[SEARCHES] = {0}, next = 0;
    uint32_t busy = 0, idle = UINT32_MAX; /* sets of searches */
    for (int steps = 0;; steps += STEPS) {
        for (; idle && next < block->used; idle &= idle - 1, next++) {
            int at = lowest_bit(idle);
            for (int bit = 0; bit < BITS; bit++) s.with_bit[bit][at] = with_bit[bit][next];
            s.unseen[0][at] = (1u << block->size) - 1, s.held[0][at] = rules.buried;
            s.unseen[1][at] = s.held[1][at] = s.depth[at] = s.overflowed[at] = 0;
            lane_of[at] = next, began[at] = steps, busy |= 1u << at;
        }
        if (!busy) return;
        for (int k = 0; k < STEPS; k++)
            for (int at = 0; at < SEARCHES; at++) step(&s, at, rules);
        idle = 0;
        for (int at = 0; at < SEARCHES; at++)
            idle |= when((!is_going_on(&s, at)) | (steps - began[at] > MOST_STEPS)) & 1u << at;
        idle &= busy, busy ^= idle;
        for (uint32_t done = idle; done; done &= done - 1) {
            int at = lowest_bit(done), is_lost = !(s.unseen[0][at] | s.held[0][at]);
            int is_open = is_going_on(&s, at) | (is_lost & (s.overflowed[at] != 0));
            block->verdict[lane_of[at]] = is_open ? OPEN : is_lost ? LOST : WON;
        }
    }
}
ON_EACH_PATH(search_piles, PileRules)
