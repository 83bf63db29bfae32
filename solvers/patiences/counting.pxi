# Counting wins. A first pass keeps only the positions that can be won, so that the second, in
# Python's long integers, has few to add up.

cdef enum:
    LOST
    WON  # the nodes after these two are positions that can be won


@cython.final
cdef class Numbers:
    """A list that can grow without the GIL."""

    cdef uint32_t* at
    cdef size_t size, capacity

    def __dealloc__(self):
        free(self.at)

    cdef inline int add(self, uint32_t number) except -1 nogil:
        cdef void* grown = NULL
        if self.size == self.capacity:
            if self.size * sizeof(uint32_t) < TABLE_BYTES // 2:
                grown = realloc(self.at, (2 * self.size + 256) * sizeof(uint32_t))
            if not grown:
                with gil:
                    raise SearchLimit("the count ran out of memory")
            self.at, self.capacity = <uint32_t*>grown, 2 * self.size + 256
        self.at[self.size] = number
        self.size += 1
        return 0


@cython.final
cdef class Tally:
    cdef:
        Game game
        Watch watch
        Table seen
        uint32_t most
        Numbers node_of  # by position
        Numbers heights  # by node: the most choices on a way to a win
        Numbers uses  # by node: the moves that lead to it
        Numbers graph  # for each node in turn: its moves, how many of them win, and their nodes
        Numbers pending

    def __cinit__(self, Game game, Watch watch, uint32_t most):
        self.game, self.watch, self.most, self.seen = game, watch, most, Table()
        self.node_of, self.graph, self.pending = Numbers(), Numbers(), Numbers()
        self.heights, self.uses = Numbers(), Numbers()
        for _ in range(WON + 1):
            self.heights.add(0)
            self.uses.add(0)

    cdef int node(self, const State* state) except -1 nogil:
        if self.game.is_won(state):
            return WON
        cdef Key key
        self.game.key_of(state, &key)
        cdef uint32_t number = self.seen.add(key.value), child, height = 0
        if number < self.node_of.size:
            return self.node_of.at[number]
        if number >= self.most:
            with gil:
                raise SearchLimit(f"the search would need more than {self.most:,} positions")
        self.node_of.add(LOST)
        self.watch.step()
        cdef int first = self.game.listed, count = self.game.list_moves(state), i
        cdef size_t before = self.pending.size
        cdef State after
        for i in range(first, first + count):
            after = state[0]
            self.game.play(&after, self.game.moves[i])
            if child := self.node(&after):
                self.pending.add(child)
        self.game.listed = first
        if self.pending.size == before:
            return LOST
        self.graph.add(count)
        self.graph.add(self.pending.size - before)
        while self.pending.size > before:
            self.pending.size -= 1
            child = self.pending.at[self.pending.size]
            self.graph.add(child)
            self.uses.at[child] = self.uses.at[child] + 1
            height = max(height, self.heights.at[child])
        self.node_of.at[number] = self.heights.size
        self.heights.add(height + (count > 1))
        self.uses.add(0)
        return self.node_of.at[number]

    cdef tuple add_up(self, int start):
        """Return the wins from a node, and the chance of one as a numerator and a denominator."""
        cdef size_t at = 0
        cdef uint32_t child
        cdef set choices = set()
        while at < self.graph.size:
            choices.add(self.graph.at[at])
            at += 2 + self.graph.at[at + 1]
        whole = lcm(*choices) ** <object>self.heights.at[start]  # so that each division is exact
        cdef list wins = [0, 1], chances = [0, whole]
        at = 0
        while at < self.graph.size:
            self.watch.step()
            won = chance = 0
            for child in self.graph.at[at + 2 : at + 2 + self.graph.at[at + 1]]:
                won, chance = won + wins[child], chance + chances[child]
                self.uses.at[child] -= 1
                if not self.uses.at[child]:
                    wins[child] = chances[child] = None
            wins.append(won)
            chances.append(chance // self.graph.at[at])
            at += 2 + self.graph.at[at + 1]
        return wins[start], chances[start], whole
