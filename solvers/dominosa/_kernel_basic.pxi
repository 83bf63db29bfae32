# The trivial and basic deductions. Each makes one pass and tells whether it got anywhere; while
# explaining, it stops at its first find and leaves the items that its argument rests on.

cdef enum Rule:
    ONE_PLACE, ONE_PARTNER
    ONE_TILE, BLOCKS_TILE, FORCES_COPY, FORCES_TWO_COPIES, ODD_AREA
    CLOSED_SET
    DOUBLE_INSIDE, DOUBLE_TOUCHES, CHAIN_REPEATS, CHAIN_STARVES, CHAIN_USES
    DEAD_END, DEEP_DEAD_END


cdef inline bint explained(State* s, int mark, Rule rule, int a, int b=-1) noexcept nogil:
    """Record the rule and its items if a deduction was just made while explaining. Return whether
    one was, so that the caller stops there."""
    if not s.explaining or s.trail_size == mark:
        return False
    s.rule, s.reason[0], s.reason[1], s.reasons = rule, a, b, (a >= 0) + (b >= 0)
    return True


cdef inline void because(State* s, int item) noexcept nogil:
    s.reason[s.reasons] = item
    s.reasons += 1


cdef bint lay_forced(State* s) noexcept nogil:
    """Lay each tile that has one place left, and cover each cell that has one partner."""
    cdef int mark = s.trail_size, item
    while s.forced_size and s.starved < 0:
        s.forced_size -= 1
        item = s.forced[s.forced_size]
        if s.used_by[item] < 0:
            lay(s, first_alive(s, item))
            if explained(s, mark, ONE_PARTNER if item < s.cells else ONE_PLACE, item):
                break
    return s.trail_size > mark


cdef inline int sole_tile(const State* s, int cell) noexcept nogil:
    """The tile of all a cell's options, or -1 if they differ."""
    cdef int at, option, some = 0, every = -1
    for at in range(s.start[cell], s.start[cell + 1]):
        option = s.listed[at]
        some |= s.uses[option][2] & -<int>s.alive[option]  # the bits that some of the tiles have
        every &= s.uses[option][2] | <int>s.alive[option] - 1
    return some if some == every else -1


cdef bint one_tile(State* s) noexcept nogil:
    """Where all of a cell's options are the same tile, strike that tile's other places."""
    cdef int mark = s.trail_size, cell, tile, at
    for cell in range(s.cells):
        tile = sole_tile(s, cell) if s.left[cell] > 1 else -1
        if tile >= 0 and s.left[tile] > s.left[cell]:
            for at in range(s.start[tile], s.start[tile + 1]):
                if not covers(s, s.listed[at], cell):
                    strike(s, s.listed[at])
            if explained(s, mark, ONE_TILE, cell):
                break
    return s.trail_size > mark


cdef inline bint blocks_all(const State* s, int option, int tile) noexcept nogil:
    cdef int at
    for at in range(s.start[tile], s.start[tile + 1]):
        if s.alive[s.listed[at]] and not overlap(s, option, s.listed[at]):
            return False
    return True


cdef bint blocks_tile(State* s) noexcept nogil:
    """Strike each option that overlaps every place of another tile."""
    cdef int mark = s.trail_size, tile, place, k, cell, at, option
    for tile in range(s.cells, s.items):
        if 1 < s.left[tile] <= 6:
            place, at = first_alive(s, tile), s.start[tile + 1] - 1
            while not s.alive[s.listed[at]]:
                at -= 1
            if s.uses[s.listed[at]][0] - s.uses[place][1] > s.span:
                continue  # its first and last places are too far apart for one option to reach
            for k in range(2):
                cell = s.uses[place][k]
                for at in range(s.start[cell], s.start[cell + 1]):
                    option = s.listed[at]
                    if s.alive[option] and s.uses[option][2] != tile and blocks_all(s, option, tile):
                        strike(s, option)
            if explained(s, mark, BLOCKS_TILE, tile):
                break
    return s.trail_size > mark


cdef inline bint may_pair(const State* s, int a, int b) noexcept nogil:
    cdef int at
    for at in range(s.start[a], s.start[a + 1]):
        if s.alive[s.listed[at]] and covers(s, s.listed[at], b):
            return True
    return False


cdef struct Threat:  # without the option `link`, the cell `near` is left with just this tile
    short link, near, tile


cdef struct Threats:  # listed by the link's other cell
    uint8_t size[CELLS]
    Threat of[CELLS][4]


cdef void find_threats(const State* s, Threats* threats) noexcept nogil:
    """List the threats. To save branches, each entry is written first and counted only if true."""
    cdef int near, at, i, size, link, cell, tile
    cdef int links[4]
    cdef int tiles[4]
    memset(threats.size, 0, s.cells)
    for near in range(s.cells):
        if s.left[near] < 2:
            continue
        size = 0
        for at in range(s.start[near], s.start[near + 1]):
            link = s.listed[at]
            links[size], tiles[size] = link, s.uses[link][2]
            size += s.alive[link]
        for i in range(size):
            tile, link = tiles[0 if i else 1], links[i]
            cell = other_cell(s, link, near)
            threats.of[cell][threats.size[cell]] = Threat(link, near, tile)
            threats.size[cell] += (
                ((i == 1) | (tiles[1] == tile))
                & ((i == size - 2) | (tiles[size - 2] == tile))
                & ((i == size - 1) | (tiles[size - 1] == tile))
            )


cdef bint forces_copy(State* s) noexcept nogil:
    """Strike each option that would force a second copy of some tile onto its neighbours."""
    cdef int mark = s.trail_size, option, k, cell, other, at, found, i
    cdef Threats threats
    cdef Threat seen[8]
    cdef Threat t
    find_threats(s, &threats)
    for option in range(s.options):
        if not s.alive[option]:
            continue
        found = 0
        for k in range(2):
            cell = s.uses[option][k]
            for at in range(threats.size[cell]):
                t = threats.of[cell][at]
                if t.link == option:
                    continue
                if t.tile == s.uses[option][2]:
                    strike(s, option)
                    if explained(s, mark, FORCES_COPY, t.near):
                        return True
                for i in range(found):
                    other = seen[i].near
                    if seen[i].tile == t.tile and other != t.near and not may_pair(s, other, t.near):
                        strike(s, option)
                        if explained(s, mark, FORCES_TWO_COPIES, other, t.near):
                            return True
                seen[found] = t
                found += 1
    return s.trail_size > mark


cdef struct Walk:  # Tarjan's search for bridges
    short order[CELLS]  # when each cell was reached, from 1
    short reached[CELLS]
    int size


cdef int walk_areas(State* s, Walk* walk, int cell, int came_by) noexcept nogil:
    """Return the earliest cell that those beyond `came_by` lead back to, or -1 to stop."""
    cdef int mark, at, option, other, before, i, earliest
    walk.reached[walk.size] = cell
    walk.size += 1
    walk.order[cell] = earliest = walk.size
    for at in range(s.start[cell], s.start[cell + 1]):
        option = s.listed[at]
        if not s.alive[option] or option == came_by:
            continue
        other, before, mark = other_cell(s, option, cell), walk.size, s.trail_size
        i = walk.order[other] or walk_areas(s, walk, other, option)
        if i < 0:
            return -1
        earliest = min(earliest, i)
        if i > before and walk.size > before and (walk.size - before) % 2 == 0:
            strike(s, option)
            if explained(s, mark, ODD_AREA, -1):
                for i in range(before, walk.size):
                    because(s, walk.reached[i])
                return -1
    return earliest


cdef bint odd_area(State* s) noexcept nogil:
    """Strike each option that is the only way out of an even area, as it would leave it odd."""
    cdef int mark = s.trail_size, cell
    cdef Walk walk
    memset(walk.order, 0, s.cells * sizeof(short))
    walk.size = 0
    for cell in range(s.cells):
        if s.used_by[cell] < 0 and not walk.order[cell] and walk_areas(s, &walk, cell, -1) < 0:
            break
    return s.trail_size > mark
