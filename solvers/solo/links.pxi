# Tiles as a graph on the numbers 0..12: links[v] is the set of numbers that share a tile with v.

cdef enum:
    NUMBERS = 13
    MAX_TILES = 91


cdef inline void toggle(uint32_t* links, int a, int b) noexcept nogil:
    links[a] ^= 1 << b
    if a != b:
        links[b] ^= 1 << a


cdef inline uint32_t joined_to(const uint32_t* links, uint32_t start) noexcept nogil:
    """The numbers that some path of tiles joins to one in `start`."""
    cdef uint32_t reached = start, done = 0
    cdef int number
    while reached != done:
        number = lowest_bit(reached & ~done)
        done |= 1 << number
        reached |= links[number]
    return reached


cdef inline int read_tiles(tiles, uint8_t* low, uint8_t* high) except -1:
    """Copy tiles from Python, checking that they fit, and return how many there are."""
    if len(tiles) > MAX_TILES or not all([0 <= a <= b < NUMBERS for a, b in tiles]):
        raise ValueError("the tiles must come from a set up to double-twelve")
    for i, (a, b) in enumerate(tiles):
        low[i], high[i] = a, b
    return len(tiles)
