/* The players that need no search, and playing a round out with them.
 *
 * Each looks only at its own hand, the table and the Notes, though the state holds every tile.
 */
#pragma once

#include "core.h"

enum { RANDOM, HEAVIEST, GREEDY, CLUB, PLAYERS };

/* What the club player weighs in a move. */
enum {
    PIPS,
    DOUBLE,
    POINTS,
    CAN_GO_ON,      /* it keeps a tile for the ends that it leaves */
    TILES_THAT_FIT, /* how many, up to three */
    OWN_OF_OUT,     /* its other tiles with the number that it opens */
    OWN_OF_ON,      /* and with the number that it covers */
    LAST_OF_ON,     /* it has no more of that number */
    UNSEEN_OF_OUT,  /* the tiles with the opened number that others may hold */
    NEXT_STUCK,     /* the chance that the next seat can't lay */
    PARTNER_STUCK,
    OTHERS_STUCK,
    COVERS_PARTNER, /* a number that the partner has opened */
    COVERS_OPPONENT,
    OPENS_PARTNER,
    OPENS_OPPONENT,
    OWN_TRAIN,
    FEATURES
};

/* A cross-entropy search found these, by wins and points against the greedy player in partners,
 * Block, Draw, All Fives and Mexican Train. */
static const float WEIGHT[FEATURES] = {
    [PIPS] = 0.09f,
    [DOUBLE] = 2.15f,
    [POINTS] = 2.26f,
    [CAN_GO_ON] = 1.6f,
    [TILES_THAT_FIT] = 0.02f,
    [OWN_OF_OUT] = 0.27f,
    [OWN_OF_ON] = -0.68f,
    [LAST_OF_ON] = 0.1f,
    [UNSEEN_OF_OUT] = -0.1f,
    [NEXT_STUCK] = 4.41f,
    [PARTNER_STUCK] = -2.53f,
    [OTHERS_STUCK] = 2.06f,
    [COVERS_PARTNER] = -0.6f,
    [COVERS_OPPONENT] = 0.67f,
    [OPENS_PARTNER] = 0.43f,
    [OPENS_OPPONENT] = -0.31f,
    [OWN_TRAIN] = 0.31f,
};

/* What everyone at the table has seen of each seat. */
typedef struct {
    Set barred[SEATS];      /* the tiles that it has shown not to hold */
    uint32_t opened[SEATS]; /* the numbers that its tiles have left open */
    uint8_t size[SEATS];
} Notes;

INLINE void note(const Rules *r, Notes *notes, Move move, Event event) {
    int seat = event.seat;
    if (event.drawn) notes->barred[seat] = (Set){{0}};
    notes->barred[seat] = either(notes->barred[seat], fitting(r, event.lacked));
    notes->size[seat] += event.drawn - (move.tile < DRAW);
    if (move.tile >= DRAW) return;
    if (move.end == LEAD) notes->opened[seat] = 1u << r->low[move.tile] | 1u << r->high[move.tile];
    else notes->opened[seat] |= 1u << move.out;
}

/* Return about the chance that a hand of `held` tiles out of `possible` has none of `fit`. */
INLINE float chance_of_none(int held, int possible, int fit) {
    if (possible - fit < held) return 0;
    float chance = 1, each = 1 - fit / (possible - 0.5f * (held - 1) + 1e-3f);
    for (; held; held >>= 1, each *= each) chance *= held & 1 ? each : 1;
    return chance;
}

/* Return what points in play are worth to the mover, on the scale of a game that counts in ones. */
INLINE float use_of(const Rules *r, const State *s, int points) {
    if (!points) return 0;
    int written = (points + r->is.unit / 2) / r->is.unit;
    int spare = r->match.totals[s->player] + s->score[s->player] + written - r->match.target;
    float use = r->is.scoring == FIVES ? points / 5 : points;
    if (r->match.target && spare >= 0) use = spare && r->is.exact ? 0 : 10;
    return r->is.penalty ? -use : use;
}

static void describe(const Rules *r, const State *s, const Notes *notes, Move move, float *feature) {
    int seat = s->player, on = r->meets[move.on], out = move.out;
    Set hand = s->hand[seat], unseen = without(s->loose, hand);
    Table after = s->table;
    if (move.end == LEAD) on = r->low[move.tile], out = r->high[move.tile];
    flip(&hand, move.tile);
    feature[POINTS] = use_of(r, s, place(r, &after, move, seat, either(hand, unseen), r->is.arms));
    feature[PIPS] = pips_of(r, move.tile) * 6.0f / r->is.top;
    feature[DOUBLE] = is_double(r, move.tile);
    feature[OWN_TRAIN] = r->is.trains && move.end == seat;
    Set fits = fitting(r, numbers_for(r, &after, 1u << seat)), fits_out = fitting(r, 1u << out);
    int fit = size(both(hand, fits)), of_on = size(both(hand, r->showing[on % NUMBERS]));
    feature[CAN_GO_ON] = fit > 0;
    feature[TILES_THAT_FIT] = fit < 3 ? fit : 3;
    feature[OWN_OF_OUT] = size(both(hand, fits_out));
    feature[OWN_OF_ON] = of_on;
    feature[LAST_OF_ON] = !of_on;
    feature[UNSEEN_OF_OUT] = size(both(unseen, fits_out));
    if (move.end == LEAD) feature[OWN_OF_OUT] = (feature[OWN_OF_OUT] + of_on) / 2;
    for (int at = NEXT_STUCK; at <= OPENS_OPPONENT; at++) feature[at] = 0;
    for (int other = r->next[seat]; other != seat; other = r->next[other]) {
        bool is_friend = are_friends(r, seat, other);
        Set possible = without(unseen, notes->barred[other]);
        if (r->is.trains) fits = fitting(r, numbers_for(r, &after, 1u << other));
        feature[is_friend ? PARTNER_STUCK : other == r->next[seat] ? NEXT_STUCK : OTHERS_STUCK] +=
            chance_of_none(notes->size[other], size(possible), size(both(possible, fits)));
        if (on == out) continue;
        feature[is_friend ? COVERS_PARTNER : COVERS_OPPONENT] += notes->opened[other] >> move.on & 1;
        feature[is_friend ? OPENS_PARTNER : OPENS_OPPONENT] += notes->opened[other] >> out & 1;
    }
}

/* Return how much the club player likes a move. Choices go by the exponential of this. */
static float liking(const Rules *r, const State *s, const Notes *notes, Move move) {
    float feature[FEATURES], sum = 0;
    if (move.tile >= DRAW) return move.tile == DRAW ? -5 : -8;
    describe(r, s, notes, move, feature);
    for (int at = 0; at < FEATURES; at++) sum += WEIGHT[at] * feature[at];
    return sum;
}

INLINE int weight_of(const Rules *r, Move move) { return move.tile < DRAW ? pips_of(r, move.tile) : -1; }

/* Return what the ends score after a move. */
APART int points_of(const Rules *r, const State *s, Move move) {
    Table after = s->table;
    int points = move.tile < DRAW ? place(r, &after, move, s->player, s->loose, r->is.arms) : 0;
    return r->is.penalty ? -points : points;
}

/* Return how a player other than the random one ranks a move. */
INLINE float rank(const Rules *r, const State *s, const Notes *notes, int player, Move move) {
    if (player == CLUB) return liking(r, s, notes, move);
    return weight_of(r, move) + (player == GREEDY && r->is.scoring ? 64 * points_of(r, s, move) : 0);
}

/* Return one of the `count` listed moves that a player ranks highest, at random. */
INLINE Move choose(const Rules *r, const State *s, const Notes *notes, int player,
                   Move *listed, int count, uint64_t *random) {
    if (player != RANDOM && count > 1) {
        float best = -INFINITY;
        int kept = 0;
        for (int at = 0; at < count; at++) {
            float own = rank(r, s, notes, player, listed[at]);
            if (own > best) best = own, kept = 0;
            if (own == best) listed[kept++] = listed[at];
        }
        count = kept;
    }
    return listed[below(random, count)];
}

/* A round has at most a lay and a draw for each tile, with passes round the table between. */
enum { LONGEST_ROUND = 2 * TILES * (2 * SEATS + 1) };

typedef struct { int length; Move move[LONGEST_ROUND]; } Record;

/* Play to the end of the round, with one of PLAYERS in each seat, and return how many moves were
 * looked at. `record` may be NULL, and so may `notes` where nobody is a club player. */
INLINE int play_out(const Rules *r, State *s, Notes *notes, const uint8_t *players,
                    uint64_t *random, Record *record) {
    Move listed[MOST_MOVES];
    int looked_at = 0;
    while (!s->over) {
        int count = moves(r, s, listed);
        Move move = choose(r, s, notes, players[s->player], listed, count, random);
        Event event = play(r, s, move);
        if (notes) note(r, notes, move, event);
        if (record) record->move[record->length++] = move;
        looked_at += count;
    }
    return looked_at;
}

/* Play a round from its deal. */
static void play_round(const Rules *r, State *s, const uint8_t *players,
                       uint64_t random, Record *record) {
    if (record || memchr(players, CLUB, r->is.players)) {
        Notes notes = {0};
        memset(notes.size, r->is.hand, sizeof notes.size);
        play_out(r, s, &notes, players, &random, record);
    } else {
        play_out(r, s, NULL, players, &random, NULL);
    }
}

/* Return the listed move that does best for the mover in a few random rounds from here. */
static Move best_guess(const Rules *r, const State *s, const Move *listed, int count) {
    const uint8_t players[SEATS] = {RANDOM};
    int rounds = 1 + size(s->held), best = 0;
    int64_t most = INT64_MIN;
    for (int at = 0; at < count; at++) {
        int64_t sum = 0;
        for (int round = 0; round < rounds; round++) {
            State end = *s;
            play(r, &end, listed[at]);
            play_round(r, &end, players, round, NULL);
            sum += advantage(r, &end, s->player);
        }
        if (sum > most) most = sum, best = at;
    }
    return listed[best];
}
