# The set deductions: k cells that show one number, and can use only k tiles between them.
#
# There is no need to try every set of cells. Match the cells with the tiles of that number; then
# the smallest closed set with a given cell is all that its tiles' owners lead to. The double serves
# two cells, so it is matched twice, or once after setting aside one of the cells that it may cover.

cdef struct Family:  # the open cells that show one number. A tile is named by its other number.
    int number, size
    short cell[NUMBERS + 1]
    uint64_t tiles[NUMBERS + 1]  # bit NUMBERS is the second half of the double
    signed char owner[NUMBERS + 1]
    uint64_t offered, tried


cdef bint find_tile(Family* f, int member) noexcept nogil:
    cdef uint64_t tiles = f.tiles[member] & f.offered
    cdef int tile
    while tiles & ~f.tried:
        tile = lowest_bit(tiles & ~f.tried)
        f.tried |= one(tile)
        if f.owner[tile] < 0 or find_tile(f, f.owner[tile]):
            f.owner[tile] = member
            return True
    return False


cdef inline int joined_in_set(const State* s, const Family* f, int option, uint64_t members) noexcept nogil:
    """How many of an option's cells are in the set."""
    cdef int count = 0
    while members:
        count += covers(s, option, f.cell[lowest_bit(members)])
        members &= members - 1
    return count


cdef void confine(State* s, const Family* f, uint64_t members, uint64_t tiles, int least) noexcept nogil:
    """Strike the places of these tiles outside the set, and those of the double that have fewer
    than `least` cells in it."""
    cdef int other, tile, at
    while tiles:
        other = lowest_bit(tiles)
        tiles &= tiles - 1
        tile = tile_item(s, f.number, other)
        for at in range(s.start[tile], s.start[tile + 1]):
            if s.alive[s.listed[at]] and joined_in_set(s, f, s.listed[at], members) < (
                least if other == f.number else 1
            ):
                strike(s, s.listed[at])


cdef bint double_fits(const State* s, const Family* f, uint64_t members) noexcept nogil:
    cdef int tile = tile_item(s, f.number, f.number), at
    for at in range(s.start[tile], s.start[tile + 1]):
        if s.alive[s.listed[at]] and joined_in_set(s, f, s.listed[at], members) == 2:
            return True
    return False


cdef bint use_closed_sets(State* s, Family* f, int aside, bint doubles) noexcept nogil:
    """Use each member's smallest closed set. Return True to stop and explain."""
    cdef uint64_t reach[NUMBERS + 1]
    cdef uint64_t tiles, members, rest, own = one(f.number), everyone = one(f.size) - 1
    cdef int member, via, size, smallest, mark = s.trail_size
    cdef Rule rule
    for member in range(f.size):
        reach[member], tiles = one(member), f.tiles[member] & f.offered if member != aside else 0
        while tiles:
            reach[member] |= one(f.owner[lowest_bit(tiles)]) if f.owner[lowest_bit(tiles)] >= 0 else 0
            tiles &= tiles - 1
    for via in range(f.size):
        for member in range(f.size):
            reach[member] |= reach[via] if reach[member] >> via & 1 else 0
    for size in range(2, f.size if s.explaining else 3):  # people see small sets first
        for member in range(f.size):
            members = reach[member]
            if member == aside or members == everyone or (s.explaining and bit_count(members) != size):
                continue
            tiles, rest, smallest = 0, members, member
            while rest:
                via = lowest_bit(rest)
                rest &= rest - 1
                tiles |= f.tiles[via] & ~one(NUMBERS)
                smallest = min(smallest, via) if reach[via] == members else smallest
            if smallest != member:  # the same set has just been used
                continue
            rule = CLOSED_SET
            if tiles & own and aside < 0:
                rule = DOUBLE_INSIDE
            elif tiles & own and double_fits(s, f, members):
                rule, tiles = DOUBLE_TOUCHES, own
            if rule == CLOSED_SET or doubles:
                confine(s, f, members, tiles, 1 + (rule == DOUBLE_INSIDE))
            if explained(s, mark, rule, -1):
                while members:
                    because(s, f.cell[lowest_bit(members)])
                    members &= members - 1
                return True
    return False


cdef bint number_sets(State* s, int number, bint doubles) noexcept nogil:
    cdef Family f
    cdef int i, cell, at, other, half, aside
    cdef signed char matched[NUMBERS + 1]
    f.number, f.size, f.offered = number, 0, <uint64_t>-1
    memset(f.owner, 0xFF, sizeof(f.owner))
    for i in range(s.numbers + 1):
        cell = s.holding[number][i]
        if s.used_by[cell] >= 0:
            continue
        f.cell[f.size], f.tiles[f.size], f.tried = cell, 0, 0
        for at in range(s.start[cell], s.start[cell + 1]):
            if s.alive[s.listed[at]]:
                other = s.shows[other_cell(s, s.listed[at], cell)]
                f.tiles[f.size] |= one(other) | (one(NUMBERS) if other == number else 0)
        if not find_tile(&f, f.size):
            s.starved = cell
            return True
        f.size += 1
    if use_closed_sets(s, &f, -1, doubles):
        return True
    half = f.owner[NUMBERS]
    memcpy(matched, f.owner, sizeof(matched))
    f.offered = ~one(NUMBERS)
    for aside in range(f.size if half >= 0 else 0):
        if f.tiles[aside] >> NUMBERS:
            for i in range(s.numbers):
                f.owner[i] = -1 if matched[i] == aside else matched[i]
            f.tried = 0
            if (aside == half or find_tile(&f, half)) and use_closed_sets(s, &f, aside, doubles):
                return True
    return False


cdef bint closed_sets(State* s, bint doubles) noexcept nogil:
    cdef int mark = s.trail_size, number
    for number in range(s.numbers):
        if s.changed[doubles] >> number & 1:
            s.changed[doubles] ^= one(number)
            if number_sets(s, number, doubles):
                s.changed[doubles] |= one(number)
                return True
    return s.trail_size > mark
