"""Lines that use all the tiles, which are the Euler paths of a multigraph on the numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from dominolab.errors import listing
from dominolab.lines import pieces
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.search import Deadline
from dominolab.tiles import Line, Tile, Turned, ends_of, odd_numbers


def why_no_line(puzzle: Chain) -> str | None:
    """Say in a player's words why the tiles make no line, if they don't (Euler's conditions)."""
    groups, odd, start = pieces(puzzle.tiles), odd_numbers(puzzle.tiles), puzzle.start
    if len(groups) > 1:
        return f"the tiles of {listing(groups[0])} don't connect with those of {listing(groups[1])}"
    are_odd = f"{listing(odd, most=12)} occur an odd number of times"
    if odd and puzzle.ring:
        return f"{are_odd}, and in a ring every number pairs up"
    if len(odd) > 2:
        return f"{are_odd}, and only the two ends of a line can"
    if groups and start not in (None, *groups[0]):
        return f"no tile shows {start}"
    return (
        f"{are_odd}, so they are the ends, not {start}"
        if odd and start not in (None, *odd)
        else None
    )


def final_ends(tiles: Sequence[Tile]) -> tuple[tuple[int, int], ...]:
    """Return each pair of ends, the lower first, that a line of all the tiles can have."""
    odd, groups = odd_numbers(tiles), pieces(tiles)
    if len(odd) > 2 or len(groups) != 1:
        return ()
    return ((odd[0], odd[1]),) if odd else tuple((number, number) for number in groups[0])


def takes_the_rest(puzzle: LinePuzzle) -> bool:
    """Tell whether a line that has been begun, and grows at both ends, can take all the tiles that
    are left. It counts as one tile, whose halves are its ends."""
    return bool(final_ends([*puzzle.left, Tile.of(*ends_of(puzzle.line))]))


def whole_lines(puzzle: Chain, deadline: Deadline) -> Iterator[Line]:
    """Yield every line of all the tiles. No tile is tried that would strand others (Fleury's
    rule), so the search meets no dead end."""
    if why_no_line(puzzle):
        return
    if not puzzle.tiles:
        yield ()
    hand = _Hand(puzzle.tiles)
    for start in odd_numbers(puzzle.tiles) or hand.numbers:
        line: list[Turned] = []
        choices = [hand.safe_from(start)] if puzzle.start in (None, start) else []
        while choices:
            deadline.check()
            if turned := next(choices[-1], None):
                hand.left[turned.tile] -= 1
                line.append(turned)
                choices.append(hand.safe_from(turned.right))
                if len(line) == len(puzzle.tiles):
                    yield tuple(line)
            else:
                choices.pop()
                if line:
                    hand.left[line.pop().tile] += 1


class _Hand:
    """The tiles that are `left` in a search."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.left = Counter(tiles)
        self._around = defaultdict[int, list[Tile]](list)
        for tile in sorted(self.left):
            for number in set(tile):
                self._around[number].append(tile)
        self.numbers = sorted(self._around)

    def safe_from(self, end: int) -> Iterator[Turned]:
        """Yield each tile that can be laid on `end` and leaves the others within reach."""
        tiles = self._at(end)
        for tile in tiles:
            if len(tiles) == 1 or self.left[tile] > 1 or self._leads_back(tile, end):
                yield Turned(end, tile.other(end))

    def _at(self, number: int) -> list[Tile]:
        return [tile for tile in self._around[number] if self.left[tile]]

    def _leads_back(self, laid: Tile, end: int) -> bool:
        """Tell whether the other tiles lead from the far half of `laid` back to `end`."""
        pending = [laid.other(end)]
        reached = set(pending)
        while pending and end not in reached:
            number = pending.pop()
            new = {tile.other(number) for tile in self._at(number) if tile != laid} - reached
            reached |= new
            pending += new
        return end in reached
