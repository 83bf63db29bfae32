"""Dominosa's deductions, one at a time and in words."""

from collections.abc import Iterator
from itertools import chain
from math import isqrt
from typing import TYPE_CHECKING

from dominolab.errors import listing
from dominolab.puzzles.tilings.board import cell_name, domino_name
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.moves import Lay, Strike
from dominolab.search import Deadline
from dominolab.solvers.dominosa.kernel import places_of, position_of
from dominolab.solvers.tilings.steps import Deduction, Step
from dominolab.tiles import Tile

if TYPE_CHECKING:
    from dominolab.solvers.dominosa._kernel import Position

_CHAIN = "The cells {chain} have two options each, so there are just two ways to cover them."

# The name, grade and words of each of the kernel's rules, in its order.
# {subject} is the first cell or tile that the argument is about,
# {cells} are all its cells and {tiles} what they could be, and {places} are those ruled out.
_RULES = (
    ("one-place", "trivial", "{subject} has one place left: {laid}."),
    ("one-partner", "trivial", "{subject} has one partner left, so {tiles} goes at {laid}."),
    (
        "one-tile",
        "basic",
        "{subject} can only be part of {tiles}, so that tile does not go at {places}.",
    ),
    ("blocks-tile", "basic", "A tile at {places} would overlap every place of {subject}."),
    ("forces-copy", "basic", "{struck} at {places} would force a second {struck} on {subject}."),
    (
        "forces-two-copies",
        "basic",
        "A tile at {places} would force {cells} into two copies of one tile.",
    ),
    ("odd-area", "basic", "A tile at {places} would cut off an area with an odd number of cells."),
    (
        "closed-set",
        "hard",
        "{cells} can use only {tiles} between them, so none of those goes at {places}.",
    ),
    (
        "double-inside",
        "extreme",
        "{cells} can use only {tiles} between them, so the double covers two of them, and none of "
        "those tiles goes at {places}.",
    ),
    (
        "double-touches",
        "extreme",
        "{cells} can use only {tiles} between them, so the double covers at least one of them, and "
        "does not go at {places}.",
    ),
    ("chain-repeats", "extreme", _CHAIN + " The way with a tile at {places} uses {subject} twice."),
    (
        "chain-starves",
        "extreme",
        _CHAIN + " The way with a tile at {places} uses up all that {subject} could be.",
    ),
    ("chain-uses", "extreme", _CHAIN + " Both use {subject}, so it does not go at {places}."),
    (
        "dead-end",
        "fiendish",
        "A tile at {places}, and the tiles that it forces, leave no place for {subject}.",
    ),
    ("search", "fiendish", "Every way of going on from a tile at {places} gets stuck."),
)

# What a hint asks in place of a step that lays a tile.
QUESTIONS = {
    "one-place": "It has one place left. Which?",
    "one-partner": "One of its places has a cell with no other partner left. Which?",
}


def rules_used(puzzle: Dominosa, deadline: Deadline) -> dict[tuple[str, str], int]:
    """Count the steps of `deductions` by their rule and grade, which is much faster."""
    position, placed = position_of(puzzle, deadline)
    for option in placed:
        position.lay(option)
    rules = position.explain_all()
    while not position.solved and position.refute() is not None:
        rules += [len(_RULES) - 1, *position.explain_all()]
    return {_RULES[rule][:2]: rules.count(rule) for rule in dict.fromkeys(rules)}


def _findings(
    position: "Position", placed: list[int], deadline: Deadline
) -> Iterator[tuple[int, list[int], list[int]]]:
    """Lay the placed options, then make and yield each deduction, as the kernel explains it."""
    for option in placed:
        position.lay(option)
    while not position.solved:
        deadline.check()
        if found := position.explain():
            yield found
        elif (refuted := position.refute()) is not None:
            yield len(_RULES) - 1, [], [refuted]
        else:
            return


def deductions(puzzle: Dominosa, deadline: Deadline) -> Iterator[Deduction]:
    """Yield each step of a puzzle that has a solution, the easiest first, until none is left. What
    a step rests on and changes are cells and tiles, by the kernel's numbers for them."""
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

    for rule, items, trail in _findings(position, placed, deadline):
        name, grade, words = _RULES[rule]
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
        moves = (Lay(laid),) if laid else tuple(map(Strike, struck))
        step = Step(grade, text, marked, laid, struck, name, moves=moves)
        yield Deduction(step, None if grade == "fiendish" else set(items), changed)


def item_name(puzzle: Dominosa, item: int) -> str:
    """Name the cell or tile that has this number in the kernel, where the cells come first."""
    cells = puzzle.board.cells
    if item < len(cells):
        return cell_name(cells[item])
    high = (isqrt(8 * (item - len(cells)) + 1) - 1) // 2
    low = item - len(cells) - high * (high + 1) // 2
    return str(Tile(low + puzzle.lowest, high + puzzle.lowest))
