# What spares a search its work: moves that can't be wrong, and bounds on how far lines can get.

include "spare_tiles.pxi"


cdef inline int keep_sure_move(Game game, const State* state, int count) noexcept nogil:
    """Of the last `count` moves listed, keep only one if it is sure to be as good as any, however
    the stock lies. Return how many are kept."""
    cdef Move* moves = game.moves + game.listed - count
    cdef int i
    if game.lays == game.sums or game.redeals or game.total_count > 1:
        return count
    for i in range(count):
        if is_sure(game, state, moves[i]):
            moves[0] = moves[i]
            game.listed -= count - 1
            return 1
    return count


cdef inline bint is_sure(Game game, const State* state, Move move) noexcept nogil:
    cdef const Layout* layout = state.layout
    if move.kind == LAY:  # a double leaves the ends alone, and can only free more
        return left_half(layout.tile[move.a]) == right_half(layout.tile[move.a])
    if move.kind != PAIR:
        return False
    cdef Set both = bit(move.a) | bit(move.b)
    if not game.piles and (game.refill or not game.cells) and both & hand_of(state) == both:
        return True  # whichever tiles would have taken these two can take each other
    cdef Set like_b = layout.partners[pips_of(layout.tile[move.a])] & state.left
    cdef Set like_a = layout.partners[pips_of(layout.tile[move.b])] & state.left
    if (like_a | like_b) & ~free_tiles(state):
        return False
    return size_of(like_a) % 2 == 0 if like_a == like_b else size_of(like_a) == size_of(like_b)


cdef inline bint is_laid_by_hands(Game game) noexcept nogil:
    """Tell whether nothing is drawn until all in reach has been laid."""
    return game.lays and not (game.refill or game.sums or game.piles or game.cells or game.redeals)


cdef bint may_lay(const State* state, Set tiles, int ends, int wanted) noexcept nogil:
    """False if, in whatever order, fewer than `wanted` of the tiles fit on so many ends."""
    cdef uint32_t links[NUMBERS]
    cdef uint32_t joined = 0, odd = 0
    cdef Set rest = tiles
    cdef int tile, number, count = 0
    for number in range(NUMBERS):
        links[number] = 0
        joined |= (state.ends >> 4 * number & 15 != 0) << number
        odd |= (state.ends >> 4 * number & 1) << number
    while rest:
        tile = state.layout.tile[pop_lowest(&rest)]
        links[left_half(tile)] |= 1 << right_half(tile)
        links[right_half(tile)] |= 1 << left_half(tile)
    joined = joined_to(links, joined)
    while tiles:
        tile = state.layout.tile[pop_lowest(&tiles)]
        if joined & numbers_of(tile):
            odd ^= 1 << left_half(tile) ^ 1 << right_half(tile)
            count += 1
    if bit_count(odd) <= ends or count - bit_count(odd) >= wanted:  # parity can't rule it out
        return count >= wanted
    return count - spare_tiles(links, odd, ends) >= wanted
