"""Dominosa's deductions, one at a time and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import isqrt

from dominolab.errors import listing
from dominolab.puzzles.board import Cell, Domino, cell_name, domino_name
from dominolab.puzzles.dominosa import Dominosa
from dominolab.search import Deadline
from dominolab.solvers.dominosa.kernel import places_of, position_of
from dominolab.tiles import Tile

_CHAIN = "The cells {chain} have two options each, so there are just two ways to cover them."

# The kernel's rules, in its order. {subject} is the first cell or tile that the argument is about,
# {cells} are all its cells and {tiles} what they could be, and {places} are those ruled out.
_RULES = (
    ("trivial", "{subject} has one place left: {laid}."),
    ("trivial", "{subject} has one partner left, so {tiles} goes at {laid}."),
    ("basic", "{subject} can only be part of {tiles}, so that tile does not go at {places}."),
    ("basic", "A tile at {places} would overlap every place of {subject}."),
    ("basic", "{struck} at {places} would force a second {struck} on {subject}."),
    ("basic", "A tile at {places} would force {cells} into two copies of one tile."),
    ("basic", "A tile at {places} would cut off an area with an odd number of cells."),
    ("hard", "{cells} can use only {tiles} between them, so none of those goes at {places}."),
    (
        "extreme",
        "{cells} can use only {tiles} between them, so the double covers two of them, and none of "
        "those tiles goes at {places}.",
    ),
    (
        "extreme",
        "{cells} can use only {tiles} between them, so the double covers at least one of them, and "
        "does not go at {places}.",
    ),
    ("extreme", _CHAIN + " The way with a tile at {places} uses {subject} twice."),
    ("extreme", _CHAIN + " The way with a tile at {places} uses up all that {subject} could be."),
    ("extreme", _CHAIN + " Both use {subject}, so it does not go at {places}."),
    ("fiendish", "A tile at {places}, and the tiles that it forces, leave no place for {subject}."),
    ("fiendish", "Every way of going on from a tile at {places} gets stuck."),
)


@dataclass(frozen=True)
class Step:
    """One deduction, of some `grade`. It is about the marked `cells`, and either lays a tile on
    `laid` or rules out the places `struck`."""

    grade: str
    text: str
    cells: tuple[Cell, ...]
    laid: Domino | None
    struck: tuple[Domino, ...]


def deductions(puzzle: Dominosa, deadline: Deadline) -> Iterator[tuple[Step, set[int], set[int]]]:
    """Yield each step of a puzzle that has a solution, the easiest first, until none is left.
    With it come the cells and tiles that it rests on, and those whose options it changes."""
    (position, placed), places = position_of(puzzle, deadline), places_of(puzzle.board)
    cells, shown = puzzle.board.cells, puzzle.shown

    def tile_at(option: int) -> Tile:
        return Tile.of(*map(shown.__getitem__, places[option]))

    def items_of(option: int) -> list[int]:
        low, high = (half - puzzle.lowest for half in tile_at(option))
        return [
            *map(puzzle.board.index.__getitem__, places[option]),
            len(cells) + high * (high + 1) // 2 + low,
        ]

    for option in placed:
        position.lay(option)
    while not position.solved:
        deadline.check()
        if found := position.explain():
            rule, items, trail = found
        elif (refuted := position.refute()) is not None:
            rule, items, trail = len(_RULES) - 1, [], [refuted]
        else:
            return
        grade, words = _RULES[rule]
        about = [cells[item] for item in items if item < len(cells)]
        laid = places[~trail[0]] if trail[0] < 0 else None
        struck = () if laid else tuple(places[option] for option in trail)
        left = {tile_at(o) for item in items if item < len(cells) for o in position.options(item)}
        text = words.format(
            subject=item_name(puzzle, items[0]) if items else "",
            cells=listing(map(cell_name, about), 12),
            chain=listing(map(cell_name, about[items[0] < len(cells) :] if items else ()), 12),
            tiles=listing(sorted(left), 12),
            laid=laid and domino_name(laid),
            struck=tile_at(max(trail[0], 0)),
            places=listing(map(domino_name, struck), 8, "or"),
        )
        marked = tuple(dict.fromkeys(laid or about or chain(*struck)))
        changed = {item for option in trail if option >= 0 for item in items_of(option)}
        yield (
            Step(grade, text, marked, laid, struck),
            {-1} if grade == "fiendish" else set(items),
            changed,
        )


def item_name(puzzle: Dominosa, item: int) -> str:
    """Name a cell or, beyond them, a tile, by the kernel's numbering."""
    cells = puzzle.board.cells
    if item < len(cells):
        return cell_name(cells[item])
    high = (isqrt(8 * (item - len(cells)) + 1) - 1) // 2
    low = item - len(cells) - high * (high + 1) // 2
    return str(Tile(low + puzzle.lowest, high + puzzle.lowest))


def next_tile(puzzle: Dominosa, deadline: Deadline) -> tuple[Step, ...]:
    """Return the next step that lays a tile, after just those steps that it depends on; or none.
    A puzzle can't record what has been ruled out, so a hint that stopped there would repeat."""
    steps = []
    for each in deductions(puzzle, deadline):
        steps.append(each)
        if each[0].laid:
            break
    else:
        return ()
    kept, needed = [steps[-1][0]], set(steps[-1][1])
    for step, rests_on, changes in reversed(steps[:-1]):
        if needed & changes or -1 in needed:  # a look-ahead may rest on anything
            kept.insert(0, step)
            needed |= rests_on
    return tuple(kept)
