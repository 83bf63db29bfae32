/* `patiences GAME COUNT` prints how many of a patience's deals 1 to COUNT can be won.
 * Each game but Polka Dots is a depth-first search that visits no position twice. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "deals.h"

/* A set of tiles has a bit for each place in the deal. */
typedef uint32_t Set;
#define BIT(at) ((Set)1 << (at))
#define FIRST(set) __builtin_ctz(set)
#define REST(set) ((set) & ((set) - 1))

/* The positions visited, in a hash table. A slot that an earlier deal filled counts as empty. */
#define SLOT_BITS 18
#define SLOTS (1 << SLOT_BITS)
static struct {
    uint64_t key, deal;
} slots[SLOTS];
static uint64_t deal, filled;

static bool seen_before(uint64_t key) {
    uint64_t at = key * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);
    for (; slots[at].deal == deal; at = (at + 1) % SLOTS)
        if (slots[at].key == key) return true;
    if (++filled == SLOTS) fputs("the table is full\n", stderr), exit(1);
    slots[at].key = key;
    slots[at].deal = deal;
    return false;
}

static int pips(int at) { return tiles[at].a + tiles[at].b; }
static int numbers(int at) { return 1 << tiles[at].a | 1 << tiles[at].b; }

/* Luzon. `piled` tiles lie where they were dealt; `loose` ones are in the reserve, or have been
 * moved to an empty pile. */
static bool luzon_from(Set piled, Set loose) {
    if (!piled && !loose) return true;
    if (seen_before((uint64_t)piled << 32 | loose)) return false;
    Set tops = 0;
    int gaps = -__builtin_popcount(loose & (BIT(25) - 1));
    for (int pile = 0; pile < 5; pile++) {
        int height = __builtin_popcount(piled >> 5 * pile & 31);
        if (height) tops |= BIT(5 * pile + height - 1);
        else gaps++;
    }
    for (Set one = tops | loose; one; one = REST(one))
        for (Set other = REST(one); other; other = REST(other)) {
            Set pair = BIT(FIRST(one)) | BIT(FIRST(other));
            if (pips(FIRST(one)) + pips(FIRST(other)) != 12) continue;
            if (luzon_from(piled & ~pair, loose & ~pair)) return true;
        }
    for (; gaps && tops; tops = REST(tops)) {
        int at = FIRST(tops);
        if (at % 5 && luzon_from(piled ^ BIT(at), loose | BIT(at))) return true;
    }
    return false;
}

static bool luzon(void) {
    shuffle(deal, 6, true);
    return luzon_from(BIT(25) - 1, BIT(28) - BIT(25));
}

/* Polka Dots. No removal can spoil another, so pair each tile as it comes, and lose when six are
 * waiting for a partner. */
static bool polka_dots(void) {
    shuffle(deal, 6, true);
    int with_pips[13] = {0}, waiting = 0;
    for (int at = 0; at < 28 && waiting < 6; at++) {
        if (with_pips[12 - pips(at)]) with_pips[12 - pips(at)]--, waiting--;
        else with_pips[pips(at)]++, waiting++;
    }
    return !waiting;
}

/* Castle Rock. */
static bool castle_rock_from(Set row, int drawn) {
    if (!row && drawn == 28) return true;
    if (seen_before((uint64_t)drawn << 32 | row)) return false;
    bool may_draw = drawn < 28;
    for (Set on = row; REST(REST(on)); on = REST(on)) {
        int left = FIRST(on), middle = FIRST(REST(on)), right = FIRST(REST(REST(on)));
        int common = numbers(left) & numbers(right);
        if (!common) continue;
        may_draw = false;
        Set three = BIT(left) | BIT(middle) | BIT(right);
        if (common & numbers(middle) && castle_rock_from(row ^ three, drawn)) return true;
        if (castle_rock_from(row ^ BIT(middle), drawn)) return true;
    }
    return may_draw && castle_rock_from(row | BIT(drawn), drawn + 1);
}

static bool castle_rock(void) {
    shuffle(deal, 6, true);
    return castle_rock_from(BIT(3) - 1, 3);
}

/* Sultan and Grace, which differ only in the neighbours that match. */
static bool alike(Tile left, Tile right) { return left.a == right.a || left.b == right.b; }
static bool touching(Tile left, Tile right) { return left.b == right.a; }

static bool clears(Set row, bool match(Tile, Tile)) {
    if (!row) return true;
    if (seen_before(row)) return false;
    for (Set on = row; REST(on); on = REST(on)) {
        int left = FIRST(on), right = FIRST(REST(on));
        if (match(tiles[left], tiles[right]) && clears(row ^ BIT(left) ^ BIT(right), match))
            return true;
    }
    return false;
}

static bool sultan(void) {
    shuffle(deal, 6, true);
    turn(28);
    return clears(BIT(28) - 1, alike);
}

static bool grace(void) {
    shuffle(deal, 6, true);
    turn(28);
    return clears(BIT(28) - 1, touching);
}

/* Stack. `ends` has a hexadecimal digit for each number: how many ends show it. */
static bool stack_from(int next, uint32_t ends) {
    if (next == 28) return true;
    if (seen_before((uint64_t)next << 32 | ends)) return false;
    uint32_t a = 1 << 4 * tiles[next].a, b = 1 << 4 * tiles[next].b;
    return (ends & 15 * a && stack_from(next + 1, ends - a + b)) ||
           (ends & 15 * b && stack_from(next + 1, ends - b + a));
}

static bool stack(void) {
    shuffle(deal, 6, true);
    uint32_t ends = 0;
    for (int at = 0; at < 4; at++) ends += (1 << 4 * tiles[at].a) + (1 << 4 * tiles[at].b);
    return stack_from(4, ends);
}

/* Fujisan. A cell is 2 * column + row, and columns 0 and 13 are the ground. */
#define GROUND (BIT(0) | BIT(1) | BIT(26) | BIT(27))
#define SUMMIT (BIT(12) | BIT(13) | BIT(14) | BIT(15))

static Set reach(int from, Set pawns) {
    Set cells = BIT(from ^ 1) & ~GROUND;
    if (BIT(from) & SUMMIT) return (cells | BIT(from ^ 2)) & ~pawns;
    for (int step = -2; step <= 2; step += 4)
        for (int to = from + step, travelled = 0; to >= 2 && to < 26 && travelled < 5; to += step) {
            Tile tile = tiles[to / 2 - 1];
            if (!(pawns & BIT(to)) && ++travelled == (to % 2 ? tile.b : tile.a)) cells |= BIT(to);
        }
    return cells & ~pawns;
}

static bool fujisan_from(Set pawns) {
    if (pawns == SUMMIT) return true;
    if (seen_before(pawns)) return false;
    for (Set from = pawns; from; from = REST(from))
        for (Set to = reach(FIRST(from), pawns); to; to = REST(to))
            if (fujisan_from(pawns ^ BIT(FIRST(from)) ^ BIT(FIRST(to)))) return true;
    return false;
}

static bool fujisan(void) {
    shuffle(deal, 5, false);
    turn(12);
    return fujisan_from(GROUND);
}

static const struct {
    const char *name;
    bool (*wins)(void);
} GAMES[] = {
    {"luzon", luzon}, {"polka-dots", polka_dots}, {"castle-rock", castle_rock}, {"sultan", sultan},
    {"grace", grace}, {"stack", stack},           {"fujisan", fujisan},
};

int main(int argc, char **argv) {
    for (size_t game = 0; argc == 3 && game < sizeof GAMES / sizeof *GAMES; game++) {
        if (strcmp(argv[1], GAMES[game].name)) continue;
        uint64_t count = atol(argv[2]);
        long won = 0;
        for (deal = 1; deal <= count; deal++) {
            filled = 0;
            won += GAMES[game].wins();
        }
        printf("%ld\n", won);
        return 0;
    }
    fputs("usage: patiences GAME COUNT\n", stderr);
    return 2;
}
