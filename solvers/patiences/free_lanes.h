/* Polka Dots, and a first pass that settles most deals of Stack, in every lane at once. */
#include "lanes.h"

typedef struct {
    int hand, total, pairs;
} HandRules;

/* Which deals let `pairs` pairs that add up to `total` be removed from a hand that is refilled.
 *
 * Tiles with equal pips are as good as each other, so there is no choice to make. With k pairs
 * gone, hand + 2k tiles have been turned up, and another can go if those hold more than k pairs.
 */
INLINE void pair_off(Block *restrict block, HandRules rules) {
    int total = rules.total, most = 2 * block->top, least = total > most ? total - most : 0;
    for (int first = 0; first < block->used; first += PART) {
        /* By the lower pips of a pair: the tiles so far with those, less those with the higher. */
        int8_t spare[2 * MOST_NUMBERS][PART] ALIGNED(64) = {{0}};
        uint8_t found[PART] = {0}, odd_half[PART] = {0}, *won = block->verdict + first;
        memset(won, WON, PART);
        for (int gone = 0, i = 0; gone < rules.pairs; gone++) {
            for (; i < block->size && i < rules.hand + 2 * gone; i++) {
                const uint8_t *dealt = block->dealt[i] + first;
                int8_t lower[PART], sign[PART], before[PART];
                EACH_OF_PART {
                    int8_t pips = dealt[lane], other = total - pips;
                    int8_t is_half = pips == other ? -1 : 0, is_higher = pips < other ? 0 : -1;
                    lower[lane] = pips < other ? pips : other, sign[lane] = is_higher | 1;
                    before[lane] = odd_half[lane] & is_half & 1;
                    odd_half[lane] ^= is_half;
                }
                for (int low = least; 2 * low < total; low++) EACH_OF_PART {
                    int8_t old = spare[low][lane], kept = before[lane], changed = old + sign[lane];
                    before[lane] = lower[lane] == (int8_t)low ? old : kept;
                    spare[low][lane] = lower[lane] == (int8_t)low ? changed : old;
                }
                EACH_OF_PART {
                    int8_t partners = sign[lane] < 0 ? before[lane] : -before[lane];
                    found[lane] += partners > 0;
                }
            }
            EACH_OF_PART won[lane] &= found[lane] > (uint8_t)gone;
        }
    }
}
ON_EACH_PATH(pair_off, HandRules)

typedef struct {
    int lines, last; /* the tiles at places `lines` to last - 1 must be laid */
} LineRules;

enum { FEW_NUMBERS = 7, CLAIMS = 4 }; /* of a set that fits in `Places`; of one of its numbers */
enum { ROUNDS = 3 };                  /* five would settle only 1 % more of the deals */

static const uint32_t NO_CLAIM = 0xF0000001; /* more than CLAIMS places that hold no stock tile */

typedef uint32_t Places[PART] ALIGNED(64); /* for each lane, a set of places in its deal */

typedef struct {
    /* By number. A claim is the tiles that would meet it. Those past the last are NO_CLAIM. */
    Places claims[FEW_NUMBERS][CLAIMS], own[FEW_NUMBERS];
    Places owned, contested; /* the tiles that some number owns, and that two could claim */
    Places failed;
} Claims;

INLINE uint32_t highest(uint32_t places) {
    places |= places >> 1, places |= places >> 2, places |= places >> 4;
    places |= places >> 8, places |= places >> 16;
    return places ^ places >> 1;
}

/* Find the claims that `Lines` explains, for a part of a block that was dealt by tile. */
INLINE void find_claims(const Block *block, int first, LineRules rules, Claims *restrict c) {
    Places plain[FEW_NUMBERS] = {{0}}, doubles[FEW_NUMBERS], wanted = {0};
    uint32_t starts = (1u << rules.lines) - 1, stock = ((1u << rules.last) - 1) & ~starts;
    for (int low = 0, i = 0; low <= block->top; low++) {
        const uint8_t *places = block->dealt[i++] + first;
        EACH_OF_PART doubles[low][lane] = 1u << places[lane];
        for (int high = low + 1; high <= block->top; high++) {
            places = block->dealt[i++] + first;
            EACH_OF_PART {
                plain[low][lane] |= 1u << places[lane];
                plain[high][lane] |= 1u << places[lane];
            }
        }
    }
    for (int n = 0; n <= block->top; n++) EACH_OF_PART {
        /* An end serves the number up to the next plain tile. A starting tile gives one end, and
         * the starting double or a claim gives two. */
        uint32_t mine = plain[n][lane] & stock, starting = plain[n][lane] & starts;
        uint32_t later = mine, served = 0, all = 0;
        UNROLL(6)
        for (int k = 1; k < FEW_NUMBERS; k++) {
            served |= when(starting != 0) & (2 * lowest(later) - 1);
            later &= ~served, starting &= starting - 1;
        }
        UNROLL(5)
        for (int k = -1; k < CLAIMS; k++) {
            uint32_t time = lowest((later | (doubles[n][lane] & stock)) & ~served);
            uint32_t gives = when((k < 0 ? doubles[n][lane] & starts : time) != 0);
            uint32_t claim = either(gives, mine & (2 * time - 1), NO_CLAIM);
            if (k >= 0) all |= c->claims[n][k][lane] = claim;
            served |= gives & (2 * lowest(later & (later - 1)) - 1), later &= ~served;
        }
        c->contested[lane] |= wanted[lane] & all, wanted[lane] |= all, c->own[n][lane] = 0;
    }
}

/* Let a number meet its claims from the tiles that no other owns. It comes to own those that it
 * can't do without or, with `guess`, those that the others seem least likely to need. */
INLINE void meet_claims(Claims *c, int n, int guess) {
    EACH_OF_PART {
        uint32_t own = c->own[n][lane], open = ~c->owned[lane] | own;
        uint32_t left = open, left_by_need = open, least = UINT32_MAX;
        UNROLL(4)
        for (int k = 0; k < CLAIMS; k++) {
            uint32_t choice = c->claims[n][k][lane] & left, others = choice & (choice - 1);
            uint32_t harmless = choice & (own | ~c->contested[lane]);
            left ^= guess ? highest(harmless | (choice & when(!harmless))) : choice ^ others;
            left_by_need = guess || !others ? left : left_by_need;
            least = choice < least ? choice : least;
        }
        uint32_t gained = (open ^ left_by_need) & ~NO_CLAIM;
        c->own[n][lane] |= gained, c->owned[lane] |= gained, c->failed[lane] |= when(!least);
    }
}

/* A deal of Stack is lost if a claim fails while numbers own only what they need, and won if none
 * fails when they go on by guessing. About one in ten is left OPEN. */
INLINE void settle_claims(Block *restrict block, LineRules rules) {
    for (int first = 0; first < block->used; first += PART) {
        Claims c;
        Places lost;
        uint8_t *verdict = block->verdict + first;
        EACH_OF_PART c.owned[lane] = c.contested[lane] = c.failed[lane] = 0;
        find_claims(block, first, rules, &c);
        for (int round = 0; round < ROUNDS; round++)
            for (int n = 0; n <= block->top; n++) meet_claims(&c, n, 0);
        EACH_OF_PART lost[lane] = when(c.failed[lane] != 0);
        for (int n = 0; n <= block->top; n++) {
            meet_claims(&c, n, 1);
            for (int other = n + 1; other <= block->top; other++) meet_claims(&c, other, 0);
        }
        EACH_OF_PART verdict[lane] = ~lost[lane] & (c.failed[lane] ? OPEN : WON);
    }
}
ON_EACH_PATH(settle_claims, LineRules)
