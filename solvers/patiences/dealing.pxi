# Numbered deals, laid out for the search. `lay_out` in puzzles/patiences/moves.py states it plainly.

cdef extern from "../solo/shuffle.h" nogil:
    uint32_t swap_index(uint64_t deal, int size, int i)


@cython.final
cdef class Dealer:
    cdef:
        Game game
        State usual
        int size
        bint checks_hands
        uint8_t in_order[MAX_TILES]
        uint8_t places[MAX_TILES]

    def __cinit__(self, Game game):
        self.game = game
        for low in range(game.top + 1):
            for high in range(low, game.top + 1):
                self.in_order[self.size] = low << 4 | high
                self.size += 1

    cdef int take_places(self, const State* usual) except -1:
        """Take the places from a new game, which has its highest double still among them."""
        if self.game.lines < 0 or usual.size != self.size - self.game.lines:
            raise ValueError("expected a new deal")
        self.usual = usual[0]
        memcpy(self.places, usual.layout.place, MAX_TILES)
        self.checks_hands = (
            is_laid_by_hands(self.game)
            and self.game.lines == 1
            and hand_of(usual) == free_tiles(usual)
            and not self.game.may_be_left
        )
        return 0

    cdef inline bint deal(self, uint64_t number, State* start) noexcept nogil:
        """Lay out a deal, unless a glance shows that it is lost."""
        cdef Layout* layout = self.usual.layout
        cdef uint8_t tiles[MAX_TILES]
        cdef int i, j, size = self.size, lines = self.game.lines
        memcpy(tiles, self.in_order, MAX_TILES)
        for i in range(size - 1, 0, -1):
            j = swap_index(number, size, i)
            tiles[i], tiles[j] = tiles[j], tiles[i]
        if self.checks_hands and not self.hands_close_up(tiles):
            return False
        for i in range(size if self.game.has_direction else 0):
            tiles[i] = turned(tiles[i]) if swap_index(number, size + i + 1, 1) else tiles[i]
        start[0] = self.usual
        start.ends = 0
        for i in range(lines):
            start.ends += an_end(left_half(tiles[i])) + an_end(right_half(tiles[i]))
        if self.game.from_double:
            layout.size, start.ends = 0, 2 * an_end(self.game.top)
            for i in range(size):
                if tiles[i] != self.in_order[size - 1]:
                    put(layout, tiles[i], self.places[i])
            self.game.arrange(layout, start)
            self.game.owe(start)
            self.game.draw_in_order(start)
        else:
            memcpy(layout.tile, tiles + lines, size - lines)
        self.game.index(layout)
        return True

    cdef inline bint hands_close_up(self, const uint8_t* tiles) noexcept nogil:
        """Tell whether at most two numbers are odd after each hand. Most Solo 2 deals fail this."""
        cdef uint32_t odd = 0
        cdef int i, last = 0
        for i in range(self.size):
            odd ^= 1 << left_half(tiles[i]) ^ 1 << right_half(tiles[i])
            if i == last:
                if not at_most_two(odd):
                    return False
                last += self.game.hand
        return True
