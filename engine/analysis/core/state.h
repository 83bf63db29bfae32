/* A moment in a round with every tile known, and its points. */
#pragma once

#include "table.h"

typedef struct {
    Set hand[SEATS], held; /* `held` is all the hands together */
    Set loose;             /* all that is not on the table */
    uint64_t key;          /* of the hands and the stock */
    const uint8_t *stock;
    Table table;
    int pips[SEATS], score[SEATS];
    uint16_t begun; /* the seats whose first turn is over */
    uint8_t drawable, player, last, passes;
    bool drew, again; /* in this turn: the mover has drawn; has laid, and goes on */
    bool over, blocked;
    uint8_t winner;
} State;

INLINE uint64_t stock_key(int tile, int drawable) { return mixed(1 + tile + 256 * drawable); }

/* Put a tile into a hand, or with a `sign` of -1 take it out. */
INLINE void hold(const Rules *r, State *s, int seat, int tile, int sign) {
    flip(&s->hand[seat], tile);
    flip(&s->held, tile);
    s->pips[seat] += sign * r->weight[tile];
    s->key += sign * r->tile_key[seat][tile];
}

/* Give a state that has none its stock, which must outlive it. */
static void stack(const Rules *r, State *s, const uint8_t *stock, int count) {
    bool is_used = (r->is.draws || r->is.turn_ends_with_draw) && count > r->is.reserve;
    s->stock = stock, s->drawable = is_used ? count - r->is.reserve : 0;
    for (int at = 0; at < s->drawable; at++) s->key += stock_key(stock[at], s->drawable - at);
    if (r->is.trains) /* a tile that is never drawn still keeps its double in need of cover */
        for (int at = s->drawable; at < count; at++) s->key += stock_key(stock[at], 0);
}

INLINE void add_to_team(const Rules *r, State *s, int seat, int points) {
    for (unsigned team = r->team[seat]; team; team &= team - 1)
        s->score[lowest_bit(team)] += points;
}

/* Give points to a seat's team, and return what is written. Winning the match ends the round. */
INLINE int award(const Rules *r, State *s, int seat, int points) {
    if (!points) return 0;
    int unit = r->is.unit, target = r->match.target;
    if (unit > 1) points = (int)floor((double)(points + unit / 2) / unit);
    int total = target ? r->match.totals[seat] + s->score[seat] + points : 0;
    if (r->is.exact && total > target) return 0;
    add_to_team(r, s, seat, points);
    if (target && total >= target && !s->over && !r->is.penalty) s->over = true, s->winner = seat;
    return points;
}

/* Return the seat's points less those of its best opponent. Penalties count against. */
INLINE int advantage(const Rules *r, const State *s, int seat) {
    int sign = r->is.penalty ? -1 : 1, best = INT32_MIN;
    EACH_SEAT(other)
        if (!are_friends(r, seat, other) && sign * s->score[other] > best) best = sign * s->score[other];
    return sign * s->score[seat] - best;
}

/* Return the seats that have won a round that is over. Where plays score, they are the side with
 * the higher score, unless the match has been won. */
INLINE unsigned winners_of(const Rules *r, const State *s) {
    unsigned ended_it = s->winner == NONE ? 0 : r->team[s->winner];
    int best = 0;
    if (!r->is.won_on_points) return ended_it;
    EACH_SEAT(seat) {
        if (r->match.target && r->match.totals[seat] + s->score[seat] >= r->match.target) return ended_it;
        if (s->score[seat] > s->score[best]) best = seat;
    }
    return advantage(r, s, best) > 0 ? r->team[best] : 0;
}

INLINE int team_pips(const Rules *r, const State *s, int seat) {
    int pips = 0;
    for (unsigned team = r->team[seat]; team; team &= team - 1) pips += s->pips[lowest_bit(team)];
    return pips;
}

/* Return the lightest hand of the side that a block goes to, or NONE. */
static int lightest(const Rules *r, const State *s) {
    int how = r->is.blocked, winner = 0, least = INT32_MAX;
    bool tied = false;
    if (how == NOBODY) return NONE;
    if (how == BLOCKER_OR_NEXT) {
        winner = s->pips[r->next[s->last]] < s->pips[s->last] ? r->next[s->last] : s->last;
    } else EACH_SEAT(seat) {
        int weight = how == LOWEST_TEAM ? team_pips(r, s, seat) : s->pips[seat];
        if (how == NO_DOUBLES && any(both(s->hand[seat], r->doubles))) weight += 1 << 20;
        if (weight < least) least = weight, winner = seat, tied = false;
        else if (weight == least && !are_friends(r, seat, winner)) tied = true;
    }
    if (tied) return NONE;
    int first = lowest_bit(r->team[winner]), second = r->team[winner] & ~(1u << first);
    return second && s->pips[lowest_bit(second)] < s->pips[first] ? lowest_bit(second) : first;
}

INLINE int nearest_five(int pips) { return (pips + 2) / 5 * 5; }

static int prize(const Rules *r, const State *s, int winner) {
    int theirs = 0, own = 0;
    EACH_SEAT(seat) {
        if (are_friends(r, winner, seat)) own += s->pips[seat];
        else theirs += r->is.round_each ? nearest_five(s->pips[seat]) : s->pips[seat];
    }
    if (r->is.round_sum) theirs = nearest_five(theirs);
    return r->is.flat_prize + r->is.their_pips * theirs + r->is.own_pips * own + r->match.round_bonus;
}

static void take_points(const Rules *r, State *s, int winner) {
    EACH_SEAT(seat) if (!are_friends(r, winner, seat)) {
        int points = s->score[seat];
        add_to_team(r, s, seat, -points);
        add_to_team(r, s, winner, points);
    }
}

static bool trails(const Rules *r, int seat) {
    EACH_SEAT(other) if (r->match.totals[other] > r->match.totals[seat]) return true;
    return false;
}

/* End the round and score it. Unless it is `blocked`, the last tile ended it, and earned `bonus`. */
APART void end_round(const Rules *r, State *s, bool blocked, int bonus) {
    int last = s->last;
    bool undercut = false;
    if (r->is.double_ends_round || r->is.last_tile_factor > 1)
        EACH_SEAT(seat) undercut |= s->pips[seat] < s->pips[last];
    int winner = blocked || undercut ? lightest(r, s) : last;
    s->over = true, s->blocked = blocked, s->winner = winner;
    if (r->is.penalty) {
        EACH_SEAT(seat)
            award(r, s, seat, s->pips[seat] * (seat == last && undercut ? r->is.last_tile_factor : 1));
    } else if (r->is.whitewash && winner != NONE && trails(r, winner)) {
        EACH_SEAT(seat) s->score[seat] = -r->match.totals[seat];
    } else {
        if (r->is.take_points && winner != NONE) take_points(r, s, winner);
        if (undercut && !blocked) award(r, s, last, -2 * s->pips[last]);
        if (winner != NONE) award(r, s, winner, prize(r, s, winner) + bonus);
    }
}
