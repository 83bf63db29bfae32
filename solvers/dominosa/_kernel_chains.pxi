# Chains. A cell with two options takes exactly one of them, so cells that share options form a
# chain with two alternatives, of which one is wholly true and the other wholly false.

cdef struct Chain:
    short side[OPTIONS]  # 2 * the chain's number + the alternative; 0 if in no chain yet
    short member[OPTIONS]
    short taker[2][ITEMS]  # for each alternative, its option on that item; good only with `side`
    int size, name


cdef inline int taker(const Chain* c, int way, int item) noexcept nogil:
    cdef int option = c.taker[way][item]
    return option if option >= 0 and c.side[option] == c.name + way else -1


cdef void gather(const State* s, Chain* c, int first) noexcept nogil:
    cdef int done = 0, option, k, item, at, other
    c.name += 2
    c.member[0], c.side[first], c.size = first, c.name, 1
    while done < c.size:
        option = c.member[done]
        done += 1
        for k in range(2):
            item = s.uses[option][k]
            for at in range(s.start[item], s.start[item + 1] if s.left[item] == 2 else 0):
                other = s.listed[at]
                if s.alive[other] and not c.side[other]:
                    c.member[c.size], c.side[other] = other, c.side[option] ^ 1
                    c.size += 1


cdef bint starves(const State* s, const Chain* c, int way, int cell) noexcept nogil:
    """Does this alternative use, elsewhere, every tile that the cell could be?"""
    cdef int at, option
    if taker(c, way, cell) >= 0 or not s.left[cell]:
        return False
    for at in range(s.start[cell], s.start[cell + 1]):
        option = s.listed[at]
        if s.alive[option] and taker(c, way, s.uses[option][2]) < 0:
            return False
    return True


cdef Rule use_chain(State* s, Chain* c, int* subject) noexcept nogil:
    """Strike out what the chain shows to be false, if anything, and say by which rule."""
    cdef int mark = s.trail_size, i, k, option, way, tile, at, place
    for i in range(c.size):
        option, way = c.member[i], c.side[c.member[i]] & 1
        if taker(c, way, s.uses[option][2]) >= 0:
            subject[0] = s.uses[option][2]
            strike(s, option)
            return CHAIN_REPEATS
        for k in range(3):
            c.taker[way][s.uses[option][k]] = option
    for i in range(c.size):
        option, way = c.member[i], c.side[c.member[i]] & 1
        tile = subject[0] = s.uses[option][2]
        if taker(c, 1 - way, tile) >= 0 and s.left[tile] > 2:
            for at in range(s.start[tile], s.start[tile + 1]):
                if s.listed[at] != option and s.listed[at] != taker(c, 1 - way, tile):
                    strike(s, s.listed[at])
            return CHAIN_USES
        for at in range(s.start[tile], s.start[tile + 1]):
            place = s.listed[at]
            for k in range(2 if s.alive[place] else 0):
                if starves(s, c, way, s.uses[place][k]):
                    subject[0] = s.uses[place][k]
                    strike(s, option)
                    return CHAIN_STARVES
    return CHAIN_STARVES


cdef bint chains(State* s) noexcept nogil:
    cdef int mark = s.trail_size, first, subject = 0, i, k, item
    cdef Chain c
    cdef Rule rule
    cdef uint8_t cited[ITEMS]
    c.name = 0
    memset(c.side, 0, s.options * sizeof(short))
    memset(c.taker[0], 0xFF, s.items * sizeof(short))
    memset(c.taker[1], 0xFF, s.items * sizeof(short))
    for first in range(s.options):
        if not s.alive[first] or c.side[first]:
            continue
        gather(s, &c, first)
        if c.size == 1:
            continue
        memset(cited, 0, s.items if s.explaining else 0)
        for i in range(c.size if s.explaining else 0):
            for k in range(2):
                cited[s.uses[c.member[i]][k]] = s.left[s.uses[c.member[i]][k]] == 2
        rule = use_chain(s, &c, &subject)
        if explained(s, mark, rule, subject):
            for item in range(s.items):
                if cited[item]:
                    because(s, item)
        if s.trail_size > mark:  # the chains are no longer what they were
            return True
    return False
