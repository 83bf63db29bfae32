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


cdef inline int sole_tile(const State* s, int cell, int excepted) noexcept nogil:
    """The tile of all a cell's options but one (-1 for none), or -1 if they differ."""
    cdef int at, option, tile = -1
    for at in range(s.start[cell], s.start[cell + 1]):
        option = s.listed[at]
        if s.alive[option] and option != excepted:
            if tile >= 0 and tile != s.uses[option][2]:
                return -1
            tile = s.uses[option][2]
    return tile


cdef bint one_tile(State* s) noexcept nogil:
    """Where all of a cell's options are the same tile, strike that tile's other places."""
    cdef int mark = s.trail_size, cell, tile, at
    for cell in range(s.cells):
        tile = sole_tile(s, cell, -1) if s.left[cell] > 1 else -1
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
            place = first_alive(s, tile)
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


cdef bint forces_copy(State* s) noexcept nogil:
    """Strike each option that would force a second copy of some tile onto its neighbours."""
    cdef int mark = s.trail_size, option, k, cell, at, link, near, tile, found, i
    cdef int cells[6]
    cdef int tiles[6]
    for option in range(s.options):
        found = 0
        for k in range(2 if s.alive[option] and s.used_by[s.uses[option][0]] < 0 else 0):
            cell = s.uses[option][k]
            for at in range(s.start[cell], s.start[cell + 1]):
                link = s.listed[at]
                if link == option or not s.alive[link]:
                    continue
                near = other_cell(s, link, cell)
                tile = sole_tile(s, near, link)
                if tile == s.uses[option][2]:
                    strike(s, option)
                    if explained(s, mark, FORCES_COPY, near):
                        return True
                if tile < 0:
                    continue
                for i in range(found):
                    if tiles[i] == tile and cells[i] != near and not may_pair(s, cells[i], near):
                        strike(s, option)
                        if explained(s, mark, FORCES_TWO_COPIES, cells[i], near):
                            return True
                cells[found], tiles[found] = near, tile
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
