def layouts(puzzle):
    """Yield (numbers by block, dominoes), with the unnamed numbers first appearing in order."""
    block_of = {cell: b for b, block in enumerate(puzzle.blocks) for cell in block}
    named = {*puzzle.clues.values(), puzzle.off_rim} - {None}
    unnamed = [n for n in range(puzzle.top + 1) if n not in named]
    rim = {block_of[cell] for cell in puzzle.board.rim()}

    def numberings(shown, b):
        if b in shown:
            return [shown]
        used = list(shown.values())
        new = [n for n in unnamed if n not in used][:1]
        return [
            {**shown, b: n}
            for n in {*named, *used, *new}
            if used.count(n) < (puzzle.top + 2) // 4
            and not (n == puzzle.off_rim and b in rim)
            and all(puzzle.clues.get(cell, n) == n for cell in puzzle.blocks[b])
        ]

    def extend(left, shown, tiles):
        if not left:
            if set(puzzle.placed) <= set(tiles.values()):
                yield tuple(sorted(shown.items())), tuple(tiles.values())
            return
        r, c = cell = min(left)
        for other in {(r, c + 1), (r + 1, c)} & left:
            a, b = block_of[cell], block_of[other]
            for now in (both for one in numberings(shown, a) for both in numberings(one, b)):
                tile = frozenset((now[a], now[b]))
                if tile not in tiles and (puzzle.split_doubles or a == b or len(tile) == 2):
                    yield from extend(left - {cell, other}, now, {**tiles, tile: (cell, other)})

    return extend(set(block_of), {}, {})
