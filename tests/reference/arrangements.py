"""Every way to lay tiles on some cells, with no pruning."""

from collections import Counter


def layouts(cells, tiles):
    """Yield the numbers and the dominoes of each layout, once each."""
    pool = Counter(tuple(sorted(tile)) for tile in tiles)

    def extend(numbers, dominoes):
        if not (free := sorted(set(cells) - numbers.keys())):
            yield numbers, dominoes
            return
        a = row, column = free[0]
        for b in {(row, column + 1), (row + 1, column)} & set(free):
            for tile in list(+pool):
                pool[tile] -= 1
                for x, y in {tile, tile[::-1]}:
                    yield from extend({**numbers, a: x, b: y}, dominoes | {(a, b)})
                pool[tile] += 1

    return extend({}, frozenset())


def class_of(numbers, dominoes):
    """Return the least of a layout's turns and mirror images that lie on the same cells."""
    forms = []
    for swap, down, across in ((s, d, a) for s in (1, -1) for d in (1, -1) for a in (1, -1)):
        moved = {(r, c): (r * down, c * across)[::swap] for r, c in numbers}
        shift = [min(a) - min(b) for a, b in zip(zip(*numbers), zip(*moved.values()))]  # noqa: B905
        moved = {cell: (r + shift[0], c + shift[1]) for cell, (r, c) in moved.items()}
        if set(moved.values()) == numbers.keys():
            tiles = sorted(sorted(moved[cell] for cell in domino) for domino in dominoes)
            forms.append(repr((sorted((moved[cell], n) for cell, n in numbers.items()), tiles)))
    return min(forms)
