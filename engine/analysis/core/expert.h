/* The expert: it plays each of its moves out in many guessed deals, and takes the best on average.
 * Its thinking is counted in steps and not in seconds, so that a seed gives the same game anywhere.
 */
#pragma once

#include "guessing.h"

enum { WARM_UP = 40, STIRS = 2, DEALS_PER_LOOK = 128 };

/* Return what the end of a round is worth to the seat, from 0 to 1. `usual` is the size of the
 * points in a round.
 *
 * In a match it is about the chance of winning that. The lead over the best opponent is taken to
 * wander by the usual points in each round that is still to come. Alone, the round is the match,
 * and its points count for a little beside the win.
 */
static double worth(const Rules *r, const State *s, int seat, double usual) {
    const Standing *match = &r->match;
    if (!match->in_match) {
        double points = advantage(r, s, seat), share = r->is.scoring || r->is.penalty ? 0.5 : 0.1;
        unsigned winners = winners_of(r, s);
        double win = winners ? winners >> seat & 1 : 0.5;
        return (1 - share) * win + share * (0.5 + 0.5 * points / (usual + fabs(points)));
    }
    double sign = r->is.penalty ? -1 : 1, own = match->totals[seat] + s->score[seat];
    double rival = -INFINITY, highest = own, rounds = match->rounds_left;
    EACH_SEAT(other) if (!are_friends(r, seat, other)) {
        rival = fmax(rival, sign * (match->totals[other] + s->score[other]));
        highest = fmax(highest, match->totals[other] + s->score[other]);
    }
    if (match->target)
        rounds = fmin(rounds, highest >= match->target ? 0 : 0.5 + (2.0 * match->target - own - sign * rival) / usual);
    double lead = sign * own - rival, spread = usual * sqrt(fmax(rounds, 0));
    if (!spread) return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    return 1 / (1 + exp(-1.3 * lead / spread));
}

/* Return about the most that a seat scores in a round, from a few random ones. */
static double usual_points(Rules rules) {
    const uint8_t players[SEATS] = {RANDOM};
    uint8_t order[TILES];
    double sum = 0;
    rules.match.target = rules.is.whitewash = 0;
    for (int number = 0; number < 32; number++) {
        State s;
        int most = 1;
        deal(&rules, &s, number, order);
        play_round(&rules, &s, players, ~number, NULL);
        for (int seat = 0; seat < SEATS; seat++) most = s.score[seat] > most ? s.score[seat] : most;
        sum += most;
    }
    return sum / 32;
}

/* Find each move's mean advantage between club players or, `as_expert`, its mean worth against the
 * styles that are guessed. It goes on until the guesser has taken so many steps. */
static void weigh(Guesser *g, const Move *listed, int count, int64_t steps, bool as_expert, double *means) {
    const Rules *r = g->rules;
    double usual = as_expert ? usual_points(*r) : 0;
    uint8_t players[SEATS];
    int deals = 0;
    memset(players, CLUB, sizeof players);
    memset(means, 0, count * sizeof *means);
    do {
        State s = guess(g, 2 * STIRS);
        uint64_t random = next_random(&g->random);
        if (as_expert) guess_styles(g, players);
        deals++;
        for (int at = 0; at < count; at++) {
            State end = try_move(g, s, listed[at], players, random);
            double value = as_expert ? worth(r, &end, g->seat, usual) : advantage(r, &end, g->seat);
            means[at] += (value - means[at]) / deals;
        }
    } while (g->steps < steps);
}

/* Return the best of the moves after at most about so many steps. A move is dropped once it is
 * three standard errors behind the best. */
static Move think(Guesser *g, Move *listed, int count, int64_t steps) {
    const Rules *r = g->rules;
    double usual = usual_points(*r), sum[MOST_MOVES] = {0}, squares = 0, terms = 0;
    uint8_t players[SEATS];
    guess(g, WARM_UP);
    for (int deals = 1; count > 1; deals++) {
        State s = guess(g, STIRS);
        uint64_t random = next_random(&g->random);
        double before = 0;
        int best = 0;
        guess_styles(g, players);
        for (int at = 0; at < count; at++) {
            State end = try_move(g, s, listed[at], players, random);
            double value = worth(r, &end, g->seat, usual);
            if (at) squares += (value - before) * (value - before), terms++;
            sum[at] += before = value;
            if (sum[at] > sum[best]) best = at;
        }
        if (g->steps > steps) return listed[best];
        if (deals % DEALS_PER_LOOK) continue;
        double least = sum[best] - 3 * sqrt(squares / terms * deals);
        int kept = 0;
        for (int at = 0; at < count; at++)
            if (sum[at] >= least) listed[kept] = listed[at], sum[kept++] = sum[at];
        count = kept;
    }
    return listed[0];
}
