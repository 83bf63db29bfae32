"""The one search of every patience that is played with tiles. Its parts are included below."""

from math import lcm

from dominolab.errors import InputError
from dominolab.tiles import Tile

include "bits.pxi"
include "random.pxi"
include "table.pxi"
include "../solo/links.pxi"
include "../solo/deal_numbers.pxi"

ctypedef uint128 Set  # of places in a layout

include "game.pxi"
include "open_rows.pxi"
include "shortcuts.pxi"
include "open_play.pxi"
include "counting.pxi"
include "blind_play.pxi"
include "dealing.pxi"
include "stuck.pxi"


@cython.final
cdef class Search:
    """The search under some rules. Each method takes a State of the plain rules, and gives a move
    as its action, its tiles and the number that it is laid on. An instance serves one thread."""

    cdef:
        Game game
        Watch watch
        OpenPlay open_play
        State start

    def __cinit__(self, rules, deadline):
        self.game, self.watch = Game(rules), Watch(deadline)
        self.open_play = OpenPlay(self.game, self.watch)

    cdef int begin(self, state) except -1:
        self.game.listed = 0
        self.game.names.clear()
        self.open_play.length = 0
        return self.game.read(state, &self.start)

    def can_win(self, state):
        self.begin(state)
        with nogil:
            won = self.open_play.can_win(&self.start)
        return bool(won)

    def fewest_left(self, state):
        """Return the fewest tiles that play can leave, or as few as some win leaves."""
        self.begin(state)
        with nogil:
            self.open_play.run(&self.start, self.start.size + 1)
        return self.open_play.fewest

    def best_moves(self):
        """Return the play that `fewest_left` found, or its best so far after a limit."""
        return self.open_play.best_moves(&self.start)

    def stuck(self, state):
        """Return the stuck tiles of a lost position, each with what `Reach.describe` says of it."""
        self.begin(state)
        cdef Reach reach = Reach(self.game, self.watch)
        with nogil:
            reach.find_stuck(&self.start)
        return [reach.describe(at) for at in range(self.start.size) if reach.stuck >> at & 1]

    def neighbours(self, state):
        """Return the places that can become the first of a row and its stock, and then those that
        can come next after each tile, as bits. The end counts as a place, and nothing as forced."""
        self.begin(state)
        cdef Neighbours table
        find_neighbours(self.game, &self.start, &table)
        return [to_int(table.first), *[to_int(table.after[at]) for at in range(self.start.size)]]

    def count(self, state, uint32_t most):
        """Return the number of winning plays, and the chance that random legal moves win as a
        numerator and a denominator. Raise SearchLimit past `most` positions."""
        self.begin(state)
        cdef Tally tally = Tally(self.game, self.watch, most)
        with nogil:
            node = tally.node(&self.start)
        return tally.add_up(node)

    def blind_wins(self, state, uint64_t effort):
        """Return, by legal move, the orders of the stock that best blind play wins after it; or None
        if that takes more than so much effort."""
        cdef BlindPlay blind = self.blind_play(state)
        cdef State after
        cdef uint128 won
        if size_of(stock_of(&self.start)) > MOST_UNSEEN:
            return None
        blind.limit, wins = effort, {}
        for i in range(self.game.list_moves(&self.start)):
            after = self.start
            self.game.make(&after, self.game.moves[i])
            with nogil:
                won = blind.wins(after)
            wins[self.game.spell(&self.start, self.game.moves[i])] = to_int(won)
        return wins if blind.effort < effort else None

    def open_wins(self, state):
        """Return how many orders of the stock some play wins. Each is tried."""
        cdef BlindPlay blind = self.blind_play(state)
        cdef Set stock = stock_of(&self.start)
        cdef int count = size_of(stock)
        with nogil:
            won = blind.each_order(&self.start, pop_lowest(&stock) if stock else 0, count)
        return to_int(won)

    def sample(self, state, uint64_t seed, int most, uint64_t effort, int endgame):
        """Shuffle the stock `most` times, or until so much effort is spent. Return how often that
        was, and by legal move how often `play_out` won after it, in the order of its rule of thumb.
        A limit ends the samples early, and is raised only if there are none."""
        cdef BlindPlay blind = self.blind_play(state)
        cdef int count = self.game.list_moves(&self.start), done = 0, size = 0, i, j
        cdef uint8_t stock[MAX_TILES]
        cdef Set rest = stock_of(&self.start)
        cdef State after
        cdef list costs = [], wins = [0] * count, won
        moves = [self.game.spell(&self.start, move) for move in self.game.moves[:count]]
        for i in range(count):
            costs.append(blind.cost_after(&self.start, self.game.moves[i]))
        while rest:
            stock[size] = self.start.layout.tile[pop_lowest(&rest)]
            size += 1
        try:
            while done < most and blind.effort < effort:
                for i in range(size):
                    j = random_below(&seed, i + 1)
                    stock[i], stock[j] = stock[j], stock[i]
                    if self.game.has_direction and random_below(&seed, 2):
                        stock[j] = turned(stock[j])
                won = wins.copy()
                for i in range(count):
                    after = self.start
                    self.game.make(&after, self.game.moves[i])
                    won[i] += blind.play_out(after, stock, endgame)
                wins, done = won, done + 1
        except SearchLimit:
            if not done:
                raise
        return done, {moves[i]: wins[i] for i in sorted(range(count), key=costs.__getitem__)}

    cdef BlindPlay blind_play(self, state):
        self.begin(state)
        return BlindPlay(self.game, self.open_play, self.watch)

    def mark_wins(self, places, deals, int endgame=-1):
        """Return how many of the numbered deals are won, and a byte for each: 1 if it is, or 0.
        `places` is any new deal, with the highest double still in it. With an `endgame`, the deals
        are played blind."""
        cdef DealNumbers numbers = DealNumbers(deals)
        cdef BlindPlay blind = self.blind_play(places)
        cdef Dealer dealer = Dealer(self.game)
        dealer.take_places(&self.start)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef uint8_t stock[MAX_TILES]
        cdef Py_ssize_t index
        cdef State start
        with nogil:
            for index in range(numbers.size):
                self.watch.step()
                if not dealer.deal(numbers.at(index), &start):
                    continue
                if self.game.names.size:
                    self.game.names.clear()
                self.game.listed = 0
                if endgame < 0:
                    out[index] = self.open_play.can_win(&start)
                    continue
                blind.known.clear()
                memcpy(stock, start.layout.tile + start.size - start.undrawn, start.undrawn)
                out[index] = blind.play_out(start, stock, endgame)
        return marks.count(1), marks
