# The search for a win, or for the play that leaves the fewest tiles, with the stock known.

cdef enum:
    SMALL_SEARCH = 2000  # positions; below this, bounding the whole game costs more than it saves
    SMALL_ROW = 8  # tiles; up to this, a search is quicker than the table of an open row


@cython.final
cdef class OpenPlay:
    """Depth first, visiting each position once. `best` holds the best play so far."""

    cdef:
        Game game
        Table seen
        Watch watch
        int fewest, length  # the tiles that the best play leaves, and its moves
        Move path[LONGEST_PLAY]
        Move best[LONGEST_PLAY]

    def __cinit__(self, Game game, Watch watch):
        self.game, self.watch, self.seen = game, watch, Table()

    cdef inline int run(self, const State* start, int to_beat) except -1 nogil:
        """Return the fewest tiles that play leaves, or as few as some win does; but `to_beat` if no
        play leaves fewer than that."""
        self.fewest, self.length = to_beat, 0
        if self.seen.size:
            self.seen.clear()
        self.descend(start[0], 0)
        return self.fewest

    cdef inline int can_win(self, const State* start) except -1 nogil:
        return self.run(start, self.game.may_be_left + 1) <= self.game.may_be_left

    cdef int descend(self, State state, int depth) except -1 nogil:
        cdef int first = self.game.listed, count, known, pick, i, tried = 0
        cdef State after
        cdef Move* moves
        cdef Key key
        while True:  # while there is no choice
            if state.size > SMALL_ROW and is_open_row(self.game, &state):
                self.note(fewest_in_row(self.game, &state), depth)
                return 0
            self.note(state.size, depth)
            if self.game.is_won(&state):
                return 0
            count = self.game.list_moves(&state)
            if count > 1:
                count = keep_sure_move(self.game, &state, count)
            if count != 1:
                break
            self.game.listed, self.path[depth] = first, self.game.moves[first]
            self.game.play(&state, self.path[depth])
            depth += 1
        if not count:
            return 0
        self.watch.step()
        known = self.seen.size
        self.game.key_of(&state, &key)
        if self.seen.add(key.value) == known and self.may_improve(&state):
            while tried < count and self.fewest > self.game.may_be_left:
                moves, pick = self.game.moves + first, tried
                for i in range(tried + 1, count if self.game.piles else 0):
                    if promise(state.layout, moves[i]) > promise(state.layout, moves[pick]):
                        pick = i
                self.path[depth], after = moves[pick], state
                for i in range(pick, tried, -1):
                    moves[i] = moves[i - 1]
                tried += 1
                self.game.play(&after, self.path[depth])
                self.descend(after, depth + 1)
        self.game.listed = first
        return 0

    cdef inline void note(self, int left, int depth) noexcept nogil:
        if left < self.fewest:
            self.fewest, self.length = left, depth
            memcpy(self.best, self.path, depth * sizeof(Move))

    cdef inline bint may_improve(self, const State* state) noexcept nogil:
        cdef int wanted = state.size + 1 - self.fewest, ends = 2 * max(self.game.lines, 1)
        if self.game.sums or not state.ends or wanted <= 1:
            return True
        if state.undrawn and is_laid_by_hands(self.game) and hand_of(state) == free_tiles(state):
            if not may_lay(state, hand_of(state), ends, min(wanted, state.held)):
                return False
        return self.seen.size < SMALL_SEARCH or may_lay(state, state.left, ends, wanted)

    cdef list best_moves(self, const State* start):
        """Spell the best play. It goes on to close up an open row, and to make the last draws."""
        cdef State state = start[0], after
        cdef int goal = max(self.fewest, self.game.may_be_left), i
        cdef list moves = []
        cdef Move move
        for move in self.best[: self.length]:
            moves.append(self.game.spell(&state, move))
            self.game.play(&state, move)
        while self.game.has_row and not self.game.is_won(&state):
            self.game.listed = 0
            for i in range(self.game.list_moves(&state)):
                move, after = self.game.moves[i], state
                self.game.play(&after, move)
                if not is_open_row(self.game, &after) or fewest_in_row(self.game, &after) <= goal:
                    break
            else:
                break
            moves.append(self.game.spell(&state, move))
            state = after
        return moves


cdef inline int promise(const Layout* layout, Move move) noexcept nogil:
    """Tiles are taken from the longest piles first, which keeps the most tiles free at the end, and
    are moved aside only after that."""
    if move.kind == PAIR:
        return 100 + layout.beneath[move.a] + layout.beneath[move.b]
    return 100 * (move.kind <= START) + layout.beneath[move.a]
