"""The ladder of techniques for Pips, short of a what-if.

A technique looks at one subject in the notes: a cell, a pair, a region, a tile or a kind of
number. It returns what follows, BROKEN if the notes can't be right, or None if it sees nothing
new. None of them assumes that the puzzle has only one solution.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dominolab.bits import highest, is_single, lowest, members, set_of, span, union
from dominolab.solvers.pips.logic import arithmetic
from dominolab.solvers.pips.logic.notes import BROKEN, Finding, Notes, Way


def _narrowed(notes: Notes, cells: Iterable[int], can: Iterable[int]) -> Finding | None:
    fewer = tuple([(c, new) for c, new in zip(cells, can, strict=True) if new != notes.can[c]])
    if not fewer:
        return None
    return Finding(fewer) if all(new for _, new in fewer) else BROKEN


def rivals(notes: Notes, pair: int) -> tuple[int, ...]:
    """Return the live pairs that a tile on this one rules out."""
    return members(notes.setting.touching(pair) & notes.live & ~(1 << pair))


def last_partner(notes: Notes, cell: int) -> Finding | None:
    """A cell with one neighbour left shares a tile with it."""
    if not notes.bare >> cell & 1 or len(pairs := notes.pairs_at(cell)) > 1:
        return None
    if not pairs:
        return BROKEN
    return Finding(struck=struck) if (struck := rivals(notes, pairs[0])) else None


def region_rule(notes: Notes, region: int) -> Finding | None:
    """A region's rule leaves its cells only some numbers."""
    cells, rule = notes.setting.regions[region], notes.setting.rules[region]
    can = tuple([notes.can[cell] for cell in cells])
    left = arithmetic.allowed(rule, notes.totals[region], can)
    return None if left == can else _narrowed(notes, cells, left)


def only_tile(notes: Notes, cell: int) -> Finding | None:
    """There is just one way to cover a cell."""
    if not notes.bare >> cell & 1:
        return None
    way = None
    for pair in notes.pairs_at(cell):
        if turns := notes.fits(pair):
            if way or turns & turns - 1:
                return None
            way = Way(pair, highest(turns))
    return Finding(laid=way) if way else BROKEN


def only_place(notes: Notes, tile: int) -> Finding | None:
    """A tile fits in just one way, or equal tiles in as many ways as there are of them."""
    count, own = notes.tray[tile], notes.setting.turns_of[tile]
    if not count:
        return None
    ways = []
    for pair in members(notes.live):
        if turns := notes.fits(pair) & own:
            ways += [Way(pair, turn) for turn in members(turns)]
            if len(ways) > count:
                return None
    return Finding(laid=ways[0]) if len(ways) == count else BROKEN


def doubles(notes: Notes, region: int) -> Finding | None:
    """Only a double can lie inside an = region, and no double inside a ≠ region."""
    setting = notes.setting
    if setting.rules[region] not in ("equals", "unequal"):
        return None
    inside = (pair for pair in members(notes.live) if setting.inside[pair] == region)
    struck = tuple(pair for pair in inside if not notes.fits(pair))
    return Finding(struck=struck) if struck else None


def no_fit(notes: Notes, pair: int) -> Finding | None:
    """Two cells are not a tile if none in the tray fits them."""
    return Finding(struck=(pair,)) if notes.live >> pair & 1 and not notes.fits(pair) else None


def fitting_tiles(notes: Notes, cell: int) -> Finding | None:
    """A cell, and its partner if that is known, show only what the tiles that fit can give."""
    setting, pairs = notes.setting, notes.pairs_at(cell)
    own = other = 0
    for pair in pairs:
        side = setting.pairs[pair].index(cell)
        for turn in members(notes.fits(pair)):
            own |= 1 << setting.turns[turn][side]
            other |= 1 << setting.turns[turn][1 - side]
    if not own:
        return None
    if len(pairs) == 1:
        return _narrowed(notes, (cell, sum(setting.pairs[pairs[0]]) - cell), (own, other))
    return None if own == notes.can[cell] else Finding(((cell, own),))


def tile_needed(notes: Notes, cell: int) -> Finding | None:
    """Just one tile can cover a cell, so it can't be used anywhere else."""
    turns = union(map(notes.fits, notes.pairs_at(cell)))
    if not turns:
        return None
    tile = notes.setting.tile_of[highest(turns)]
    if turns & ~notes.setting.turns_of[tile] or notes.tray[tile] > 1 or tile in notes.held:
        return None
    left = notes.can[cell] & set_of(notes.setting.tiles[tile])
    return Finding(((cell, left),) if left != notes.can[cell] else (), held=(tile, cell))


def tile_home(notes: Notes, tile: int) -> Finding | None:
    """All the places for a tile share a cell, so no other tile can cover that."""
    setting = notes.setting
    if notes.tray[tile] != 1:
        return None
    shared, pairs = -1, 0
    for pair in members(notes.live):
        if notes.fits(pair) & setting.turns_of[tile]:
            a, b = setting.pairs[pair]
            shared, pairs = shared & (1 << a | 1 << b), pairs | 1 << pair
            if not shared:
                return None
    if not pairs:
        return None
    cells = members(shared)
    shown = [each for way in notes.ways_of(tile) for each in setting.shows(way)]
    narrowed = _narrowed(notes, cells, [set_of(n for c, n in shown if c == at) for at in cells])
    struck = members(union(setting.around[c] for c in cells) & notes.live & ~pairs)
    if not narrowed and not struck and notes.held.get(tile) in cells:
        return None
    return Finding(narrowed.numbers if narrowed else (), struck, held=(tile, cells[0]))


def undecided(notes: Notes, region: int) -> tuple[list[int], int]:
    """Return the cells of a region whose numbers are not known, and what they may add up to."""
    cells = notes.setting.regions[region]
    known = sum([highest(notes.can[c]) for c in cells if is_single(notes.can[c])])
    return [c for c in cells if not is_single(notes.can[c])], notes.totals[region] >> known


def splits(notes: Notes, region: int) -> Finding | None:
    """A region can be filled only in ways that the halves in the tray can supply."""
    rule = notes.setting.rules[region]
    if len(notes.setting.regions[region]) == 1:
        return None
    cells, totals = undecided(notes, region)
    if not cells:
        return None
    spare, can = notes.spare(), tuple([notes.can[cell] for cell in cells])
    if rule not in ("equals", "unequal"):
        return _narrowed(notes, cells, arithmetic.supplied(totals, can, spare))
    needed = len(cells) if rule == "equals" else 1
    enough = set_of(n for n, count in enumerate(spare) if count >= needed)
    return _narrowed(notes, cells, [each & enough for each in can])


def halves_of(notes: Notes, kind: int) -> int:
    return sum([notes.halves[n] for n in members(kind)])


def demands(notes: Notes, kind: int) -> list[int]:
    """Return, for each of `notes.parts()`, how many halves of this kind it may take."""
    return [arithmetic.counts(rule, totals, can, kind) for _, _, rule, totals, can in notes.parts()]


def _rationed(notes: Notes, kind: int, wanted: Callable[[int], int]) -> Finding | None:
    """Narrow each part, given a function from its possible counts to those that are wanted."""
    cells, left = list[int](), list[int]()
    for (_, bare, rule, totals, can), may in zip(notes.parts(), demands(notes, kind), strict=True):
        if may & ~wanted(may):
            cells += bare
            left += arithmetic.with_count(rule, totals, can, kind, may & wanted(may))
    return _narrowed(notes, cells, left)


def halves_needed(notes: Notes, kind: int) -> Finding | None:
    """Some regions need so many halves of a kind that too few are left for others."""
    if not all(counts := demands(notes, kind)):
        return None
    spare = halves_of(notes, kind) - sum(map(lowest, counts))
    if spare < 0:
        return BROKEN
    return _rationed(notes, kind, lambda may: (may & -may) * ((2 << spare) - 1))


def halves_placed(notes: Notes, kind: int) -> Finding | None:
    """There is so little room for the halves of a kind that some regions must take them."""
    if not all(counts := demands(notes, kind)):
        return None
    room = sum(map(highest, counts)) - halves_of(notes, kind)
    if room < 0:
        return BROKEN
    return _rationed(notes, kind, lambda may: -1 << max(highest(may) - room, 0))


def parity(notes: Notes, pair: int) -> Finding | None:
    """A tile can't cut off an area that tiles could not cover, such as one of odd size."""
    return Finding(struck=(pair,)) if pair in notes.setting.cut_off(notes.live) else None


def reaches(notes: Notes) -> list[int]:
    """Return, for each of `notes.parts()`, the pips that it may take."""
    return [arithmetic.possible_totals(*part[2:]) for part in notes.parts()]


def pips_in_tray(notes: Notes) -> int:
    return sum(n * count for n, count in enumerate(notes.halves))


def total(notes: Notes, region: int) -> Finding | None:
    """A region takes the pips in the tray that the others leave."""
    part = next((part for part in notes.parts() if part[0] == region), None)
    if not part or not all(takes := reaches(notes)):
        return None
    _, cells, rule, _, can = part
    own, pips = takes.pop(notes.parts().index(part)), pips_in_tray(notes)
    least, most = pips - sum(map(highest, takes)), pips - sum(map(lowest, takes))
    left = own & span(least, most)
    if left == own:
        return None
    found = _narrowed(notes, cells, arithmetic.allowed(rule, left, can)) or Finding()
    if not left or found.broken:
        return BROKEN
    limits = span(least, most)
    if least < most and highest(own) <= most:  # note only a limit that tells something
        limits = -1 << least
    elif least < most and lowest(own) >= least:
        limits = span(0, most)
    totals = notes.totals[region] & limits << notes.covered_sum(region)
    return found._replace(totals=((region, totals),))


def _cells(notes: Notes) -> Sequence[int]:
    return members(notes.bare)


def _pairs(notes: Notes) -> Sequence[int]:
    return members(notes.live)


def _ruled_regions(notes: Notes) -> Sequence[int]:
    return range(len(notes.setting.puzzle.regions))


def _regions(notes: Notes) -> Sequence[int]:
    return range(len(notes.setting.regions))


def _tiles(notes: Notes) -> Sequence[int]:
    return range(len(notes.tray))


def _numbers(notes: Notes) -> Sequence[int]:
    return [1 << n for n in range(notes.setting.top + 1)]


def _highs_and_lows(notes: Notes) -> Sequence[int]:
    top = notes.setting.top
    return [kind for n in (1, 2) for kind in (span(top - n, top), span(0, n))]


class Technique(NamedTuple):
    """A `rule` by name, its `level` as a position in GRADES, and the `subjects` to `look` at."""

    rule: str
    level: int
    look: Callable[[Notes, int], Finding | None]
    subjects: Callable[[Notes], Sequence[int]]


LADDER = (
    Technique("last-partner", 0, last_partner, _cells),
    Technique("region-rule", 0, region_rule, _ruled_regions),
    Technique("only-tile", 0, only_tile, _cells),
    Technique("only-place", 0, only_place, _tiles),
    Technique("doubles", 1, doubles, _ruled_regions),
    Technique("no-fit", 1, no_fit, _pairs),
    Technique("splits", 1, splits, _ruled_regions),
    Technique("tile-needed", 1, tile_needed, _cells),
    Technique("halves", 2, halves_needed, _numbers),
    Technique("halves", 2, halves_placed, _numbers),
    Technique("parity", 2, parity, _pairs),
    Technique("fitting-tiles", 2, fitting_tiles, _cells),
    Technique("tile-home", 3, tile_home, _tiles),
    Technique("total", 3, total, _regions),
    Technique("highs-and-lows", 3, halves_needed, _highs_and_lows),
    Technique("highs-and-lows", 3, halves_placed, _highs_and_lows),
)
