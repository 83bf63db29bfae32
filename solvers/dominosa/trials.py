"""Short ways to a dead end on a Dominosa grid."""

from collections.abc import Collection, Iterable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from dominolab.solvers.dominosa.notes import OpenPlaces


class Forcing(NamedTuple):
    """The options laid as its `causes` leave an `item` one `option`, or at a dead end none."""

    item: int
    option: int | None
    causes: tuple[int, ...]


def dead_end(notes: OpenPlaces, assumed: Sequence[int], items: Iterable[int]) -> list[Forcing]:
    """Return links on some of these items that lead from the assumed options to a dead end, with
    none to spare. Return none if the tiles that are forced do not get there."""
    links = _followed(notes, assumed, set(items))
    for item in [link.item for link in links]:
        links = _followed(notes, assumed, {link.item for link in links} - {item}) or links
    return links


def _followed(notes: OpenPlaces, assumed: Sequence[int], items: Collection[int]) -> list[Forcing]:
    """Lay what is forced, always by the link that has the fewest others behind it."""
    behind: dict[int, list[Forcing]] = {}  # for each option that is laid, the links that force it
    struck_by: dict[int, list[int]] = {}
    used, order = set(notes.used), count()
    queue: list[tuple[int, bool, int, list[Forcing]]] = []

    def look_at(item: int) -> None:
        options = notes.options(item)
        left = [option for option in options if option not in struck_by]
        if len(left) > 1 or item in used or item not in items:
            return
        causes = _enough([struck_by[option] for option in options if option in struck_by])
        earlier = dict.fromkeys(link for cause in causes for link in behind[cause])
        links = [*earlier, Forcing(item, left[0] if left else None, causes)]
        heappush(queue, (len(links), bool(left), next(order), links))

    def lay(option: int, links: list[Forcing]) -> set[int]:
        behind[option], rivals = links, notes.rivals(option)
        used.update(notes.uses[option])
        for rival in rivals:
            struck_by.setdefault(rival, []).append(option)
        return {item for rival in rivals for item in notes.uses[rival]}

    for option in assumed:
        lay(option, [])
    for item in sorted(items):
        look_at(item)
    while queue:
        links = heappop(queue)[-1]
        if (forced := links[-1].option) is None:
            return links
        if forced not in struck_by and forced not in behind:
            for item in sorted(lay(forced, links)):
                look_at(item)
    return []


def _enough(choices: list[list[int]]) -> tuple[int, ...]:
    """Return one of each list, with none to spare, and an early one where there is a choice."""
    kept = dict.fromkeys(each[0] for each in choices)
    for one in reversed([*kept]):
        if all(any(other != one and other in kept for other in each) for each in choices):
            del kept[one]
    return tuple(kept)


def area_round(notes: OpenPlaces, cell: int) -> set[int]:
    """Return the cells that open places link to a cell."""
    area, edge = set[int](), {cell}
    while edge:
        area |= edge
        edge = {near for each in edge for at in notes.options(each) for near in notes.uses[at][:2]}
        edge -= area
    return area


def odd_area(notes: OpenPlaces) -> set[int]:
    """Return the smallest area that is cut off with an odd number of cells, or no cells."""
    areas, unseen = [], set(notes.open_cells())
    while unseen:
        areas.append(area_round(notes, min(unseen)))
        unseen -= areas[-1]
    return min((area for area in areas if len(area) % 2), key=len, default=set())


def crowded_cells(notes: OpenPlaces) -> set[int]:
    """Return cells that show one number and have too few tiles between them, or no cells."""
    holders: dict[tuple[int, int], int] = {}  # of each half of each tile

    def seat(cell: int, tried: set[tuple[int, int]]) -> bool:
        number = notes.shown[notes.cells[cell]]
        for item in (notes.uses[option][2] for option in notes.options(cell)):
            tile = notes.tiles[item - len(notes.cells)]
            for half in ((item, side) for side in (0, 1) if tile[side] == number):
                if half not in tried:
                    tried.add(half)
                    if half not in holders or seat(holders[half], tried):
                        holders[half] = cell
                        return True
        return False

    found = []
    for cell in notes.open_cells():
        if notes.options(cell) and not seat(cell, tried := set[tuple[int, int]]()):
            found.append({cell, *(holders[half] for half in tried)})
    return min(found, key=len, default=set())
