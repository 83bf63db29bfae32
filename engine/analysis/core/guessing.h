/* Guessing the tiles that one seat can't see, and playing the guesses out.
 *
 * Each hidden tile fills a slot: a place in another seat's hand, or in the stock. A slot takes
 * only the tiles that the passes and draws so far allow. Guesses come from a Markov chain that
 * passes two to four tiles round their slots, so in the long run every deal that fits is as likely
 * as any other. What is told of the deal as a whole is no matter of single slots, so the chain may
 * stray from it for a few steps, and goes back to where it was unless it returns by itself.
 *
 * Given the choices that the others made, the chain weighs each deal by how likely those choices
 * were with its hands (W. K. Hastings, Biometrika 57, 1970). Nobody's style is known, so each seat
 * is taken to be one of STYLES, and the playouts use the style that its choices point to.
 */
#pragma once

#include "players.h"

enum { STYLES = 3, MOST_CHOICES = 64, LONGEST_STRAY = 16, MOST_MENDS = 2000000 };

static const uint8_t STYLE[STYLES] = {RANDOM, GREEDY, CLUB};
static const double PRIOR[STYLES] = {0.05, 0.35, 0.6};
static const double SLIP[STYLES] = {1, 0.02, 0.1}; /* how often the style moves at random */

/* `since` is the number of moves made when the tile came into the hand. */
typedef struct { Set allowed; int seat, since, tile; } Slot;

/* What everyone knows about the deal as a whole. From `fewest` to `most` tiles of the stock show the
 * `number` of the lead, which has so many `empty_arms` that wait only if a hand has a tile for them.
 * If the teams went `by_weight`, the seat's own opening hand had `own_pips`. */
typedef struct { int number, fewest, most, empty_arms, by_weight, own_pips; } Told;

/* A move of another seat, with what could be seen before it, and the number of moves until then. */
typedef struct { State state; Notes notes; Move move; int time; } Choice;

typedef struct {
    const Rules *rules;
    int seat, slots, choices;
    State now; /* with the seat's own hand alone, and no stock */
    Notes notes;
    Told told;
    Slot slot[TILES];
    Choice choice[MOST_CHOICES];
    double belief[SEATS][STYLES]; /* the prior of the style, times the chance of the seat's choices */
    uint8_t stock[TILES];
    uint64_t random;
    int64_t steps; /* the work so far, in units of about 15 ns */
} Guesser;

INLINE int cost_of_move(const Rules *r) { return (2 + r->is.players) * (1 + WORDS) / 2; }
INLINE bool is_same(Move a, Move b) { return !memcmp(&a, &b, sizeof a); }
INLINE double total(const double *belief) { return belief[0] + belief[1] + belief[2]; }

/* Multiply each style's belief by the chance that it makes this choice with its state's hand. */
static void judge_choice(Guesser *g, const Choice *choice, double *belief) {
    const Rules *r = g->rules;
    const State *s = &choice->state;
    Move listed[MOST_MOVES];
    int count = moves(r, s, listed), as_good = 0;
    g->steps += count * cost_of_move(r);
    if (count == 1) return;
    float own_rank = rank(r, s, NULL, GREEDY, choice->move), likings = 0;
    float own_liking = liking(r, s, &choice->notes, choice->move);
    bool is_best = true;
    for (int at = 0; at < count; at++) {
        float each = rank(r, s, NULL, GREEDY, listed[at]);
        is_best &= each <= own_rank, as_good += each == own_rank;
        if (is_same(listed[at], choice->move)) likings += 1;
        else likings += expf(liking(r, s, &choice->notes, listed[at]) - own_liking);
    }
    double chance[STYLES] = {0, is_best ? 1.0 / (as_good + !as_good) : 0, 1 / fmax(likings, 1)};
    for (int style = 0; style < STYLES; style++)
        belief[style] *= (1 - SLIP[style]) * chance[style] + SLIP[style] / count;
}

static void judge_seat(Guesser *g, int seat, double *belief) {
    Set hand = {{0}};
    int slot = 0; /* the slots are in the order of `since` */
    memcpy(belief, PRIOR, sizeof PRIOR);
    for (int at = 0; at < g->choices; at++) {
        State *s = &g->choice[at].state;
        if (s->player != seat) continue;
        for (; slot < g->slots && g->slot[slot].since <= g->choice[at].time; slot++)
            if (g->slot[slot].seat == seat) flip(&hand, g->slot[slot].tile);
        s->hand[seat] = both(hand, s->loose);
        judge_choice(g, &g->choice[at], belief);
    }
}

/* Tell whether to keep a change to the hands of these seats, and if so, believe in it. */
static bool accepts(Guesser *g, unsigned seats) {
    double belief[SEATS][STYLES], ratio = 1;
    for (unsigned left = seats; left; left &= left - 1) {
        int seat = lowest_bit(left);
        judge_seat(g, seat, belief[seat]);
        ratio *= total(belief[seat]) / total(g->belief[seat]);
    }
    if (fraction(&g->random) > ratio) return false;
    for (; seats; seats &= seats - 1)
        memcpy(g->belief[lowest_bit(seats)], belief[lowest_bit(seats)], sizeof PRIOR);
    return true;
}

/* Try to pass tiles round a few slots. */
static void stir(Guesser *g) {
    Slot *ring[4];
    int tile[4], length = "\2\2\2\2\2\3\3\4"[below(&g->random, 8)];
    unsigned seats = 0;
    for (int at = 0; at < length; at++) {
        ring[at] = &g->slot[below(&g->random, g->slots)];
        tile[at] = ring[at]->tile;
        for (int before = 0; before < at; before++)
            if (ring[before] == ring[at]) return;
        if (at && !has(ring[at]->allowed, tile[at - 1])) return;
    }
    if (!has(ring[0]->allowed, tile[length - 1])) return;
    for (int at = 0; at < length; at++) {
        const Slot *from = ring[(at + length - 1) % length];
        ring[at]->tile = tile[(at + length - 1) % length];
        if (ring[at]->seat != NONE && (from->seat != ring[at]->seat || from->since != ring[at]->since))
            seats |= 1u << ring[at]->seat;
    }
    if (g->choices && seats && !accepts(g, seats))
        for (int at = 0; at < length; at++) ring[at]->tile = tile[at];
}

/* Return how far the deal is from what has been told, in tiles or pips; 0 if it agrees. */
static int misfit(const Guesser *g) {
    const Rules *r = g->rules;
    const Told *told = &g->told;
    int in_stock = 0, weight[SEATS] = {0}, low[2] = {INT32_MAX, INT32_MAX}, high[2] = {0, 0};
    weight[g->seat] = told->own_pips;
    for (const Slot *slot = g->slot; slot < g->slot + g->slots; slot++) {
        if (slot->seat == NONE) in_stock += has(r->showing[told->number], slot->tile);
        else if (!slot->since) weight[slot->seat] += pips_of(r, slot->tile);
    }
    int off = fmax(0, fmax(told->fewest - in_stock, in_stock - told->most));
    if (!told->by_weight) return off;
    EACH_SEAT(seat) { /* of equal hands, the earlier seat counts as heavier */
        int side = are_friends(r, 0, seat), own = (weight[seat] + 1) * SEATS - seat;
        low[side] = fmin(low[side], own), high[side] = fmax(high[side], own);
    }
    return off + fmax(0, fmin(high[0] - low[1], high[1] - low[0]));
}

/* Stir up to so many times, until the deal is no further than `off` from what has been told.
 * Failing that, put it back. Return how far it then is. */
static int stray(Guesser *g, int stirs, int off) {
    uint8_t tile[TILES];
    double belief[SEATS][STYLES];
    for (int at = 0; at < g->slots; at++) tile[at] = g->slot[at].tile;
    memcpy(belief, g->belief, sizeof belief);
    while (stirs--) {
        stir(g);
        int now = misfit(g);
        g->steps += 3;
        if (now <= off) return now;
    }
    for (int at = 0; at < g->slots; at++) g->slot[at].tile = tile[at];
    memcpy(g->belief, belief, sizeof belief);
    return off;
}

/* Make the first guess agree with what has been told, and judge it. Call this once the slots and
 * choices are filled in. Return false if no such deal turns up. */
static bool start_guessing(Guesser *g) {
    const Rules *r = g->rules;
    int choices = g->choices, off = misfit(g);
    g->choices = 0;
    for (int mend = 1; off && g->slots && mend < MOST_MENDS; mend++)
        off = stray(g, 1, mend % 1000 < 980 ? off : INT32_MAX); /* now and then, out of a dead end */
    g->choices = choices, g->steps = 0;
    EACH_SEAT(seat) judge_seat(g, seat, g->belief[seat]);
    return !off;
}

/* Make each empty arm of the lead wait for its tile, if a hand has one. */
static void urge_arms(const Guesser *g, State *s) {
    const Rules *r = g->rules;
    Table *t = &s->table;
    int number = g->told.number, kind = r->kind[2][number];
    int more = size(both(s->held, r->showing[number])) - t->count[URGENT][number];
    if (more > g->told.empty_arms) more = g->told.empty_arms;
    if (more <= 0) return;
    add_ends(r, t, URGENT, number, more);
    add_ends(r, t, kind, number, -more);
    if (!t->count[kind][number]) t->open[kind] &= ~(1u << number);
}

/* Move on to another deal, with so many tries for each slot, and return its state. */
static State guess(Guesser *g, int tries) {
    const Rules *r = g->rules;
    State s = g->now;
    int count = 0;
    bool is_told = g->told.by_weight || g->told.fewest || g->told.most <= r->is.top;
    for (int left = tries * g->slots; left > 0; left--) {
        if (is_told) stray(g, LONGEST_STRAY, 0);
        else stir(g);
    }
    for (const Slot *slot = g->slot; slot < g->slot + g->slots; slot++) {
        if (slot->seat == NONE) {
            int at = below(&g->random, ++count);
            g->stock[count - 1] = g->stock[at], g->stock[at] = slot->tile;
        } else if (has(s.loose, slot->tile)) {
            hold(r, &s, slot->seat, slot->tile, 1);
        }
    }
    if (g->told.empty_arms) urge_arms(g, &s);
    stack(r, &s, g->stock, count);
    g->steps += (2 + tries) * g->slots;
    return s;
}

/* Give each other seat a style, by the beliefs about the present deal. */
static void guess_styles(Guesser *g, uint8_t *players) {
    const Rules *r = g->rules;
    EACH_SEAT(seat) {
        double pick = fraction(&g->random) * total(g->belief[seat]);
        int style = 0;
        while (style < STYLES - 1 && (pick -= g->belief[seat][style]) > 0) style++;
        players[seat] = seat == g->seat ? CLUB : STYLE[style];
    }
}

/* Return the end of a round that goes on with this move. */
static State try_move(Guesser *g, State s, Move move, const uint8_t *players, uint64_t random) {
    const Rules *r = g->rules;
    Notes notes = g->notes;
    note(r, &notes, move, play(r, &s, move));
    g->steps += (1 + play_out(r, &s, &notes, players, &random, NULL)) * cost_of_move(r);
    return s;
}
