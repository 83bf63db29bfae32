# A lower bound on the tiles that lines must leave out.
#
# Lines leave no more numbers odd than they have ends. The others must be paired off by paths of
# tiles that stay behind, so the cheapest pairing bounds the loss (Edmonds and Johnson's T-join,
# 1973).

cdef struct Pairing:
    uint8_t distance[NUMBERS][NUMBERS]  # between the odd numbers, which are renumbered from 0
    uint8_t cost[1 << NUMBERS]  # by set of odd numbers, plus one; 0 until known
    int size


cdef int cheapest(Pairing* pairing, uint32_t odd, int free_ends) noexcept nogil:
    if bit_count(odd) <= free_ends:
        return 0
    cdef int first = lowest_bit(odd), other, best = MAX_TILES
    cdef uint32_t rest = odd & (odd - 1)
    cdef uint8_t* known = &pairing.cost[odd]
    if free_ends:
        best = cheapest(pairing, rest, free_ends - 1)
    elif known[0]:
        return known[0] - 1
    for other in range(first + 1, pairing.size):
        if rest >> other & 1 and pairing.distance[first][other] < best:
            best = min(
                best,
                pairing.distance[first][other] + cheapest(pairing, rest ^ 1 << other, free_ends),
            )
            if 2 * best <= bit_count(odd) - free_ends:
                break  # one tile for each pair: nothing is cheaper
    if not free_ends:
        known[0] = best + 1
    return best


cdef int spare_tiles(const uint32_t* links, uint32_t odd, int ends) noexcept nogil:
    cdef Pairing pairing
    cdef int numbers[NUMBERS]
    cdef int i, j, steps
    cdef uint32_t reached, before
    pairing.size = 0
    for i in range(NUMBERS):
        if odd >> i & 1:
            numbers[pairing.size] = i
            pairing.size += 1
    memset(pairing.cost, 0, 1 << pairing.size)
    memset(pairing.distance, MAX_TILES, sizeof(pairing.distance))
    for i in range(pairing.size):
        reached, before, steps = 1 << numbers[i], 0, 0
        while reached != before and odd & ~reached:
            before, steps = reached, steps + 1
            for j in range(NUMBERS):
                if before >> j & 1:
                    reached |= links[j]
            for j in range(pairing.size):
                if (reached ^ before) >> numbers[j] & 1:
                    pairing.distance[i][j] = steps
    return cheapest(&pairing, (1 << pairing.size) - 1, ends)
