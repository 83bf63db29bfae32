def tilings(shown, placed=()):
    """Yield each solution as a frozenset of dominoes."""

    def extend(left, tiles):
        if not left:
            yield frozenset(tiles.values())
            return
        r, c = cell = min(left)
        for other in {(r, c + 1), (r + 1, c)} & left:
            if (tile := frozenset((shown[cell], shown[other]))) not in tiles:
                yield from extend(left - {cell, other}, {**tiles, tile: (cell, other)})

    return (tiling for tiling in extend(set(shown), {}) if tiling >= set(placed))
