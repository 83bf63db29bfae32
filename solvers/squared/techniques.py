"""The techniques of Squared dominoes that need no trial, easiest first.

Each yields what it finds in the notes, and allows for every finding to be added before the next.
None assumes that the puzzle has only one solution.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations_with_replacement, product
from typing import TypeAlias

from dominolab.bits import members, union
from dominolab.errors import listing, plural
from dominolab.puzzles.tilings.board import Cell, Domino, cell_name, domino_name
from dominolab.solvers.squared.notes import Because, BlockFinding, BlockNotes, Face
from dominolab.tiles import Tile

Technique: TypeAlias = Callable[[BlockNotes], Iterator[BlockFinding]]
Way: TypeAlias = tuple[Domino, tuple[int, int]]  # a place, and the numbers in its two cells

_FEW_PLACES = 6  # a tile is not followed through more places than these
_FEW_BLOCKS = 4  # nor into more blocks


def either(items: Iterable[object]) -> str:
    return listing(items, most=15, word="or")


def blocks_at(notes: BlockNotes, blocks: list[int]) -> str:
    return f"the block{'s' if len(blocks) > 1 else ''} at {listing(map(notes.corner, blocks))}"


def _partner(cell: Cell, place: Domino) -> Cell:
    return place[place[0] == cell]


def _cells(*places: Domino) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for place in places for cell in place))


def _not_tiles(places: list[Domino]) -> str:
    verb = "is not a tile" if len(places) == 1 else "are not tiles"
    return f"{listing(map(domino_name, places), most=15)} {verb}"


def _none_but(notes: BlockNotes, blocks: list[int], number: int) -> dict[int, frozenset[int]]:
    """Return the `bar` that keeps a number from all other blocks."""
    return dict.fromkeys(sorted(set(range(len(notes.can))) - set(blocks)), frozenset([number]))


def _both_would_be(
    notes: BlockNotes, place: Domino, others: Iterable[Domino]
) -> tuple[str, Because]:
    """Say which tile some places with the same face would hold, and what that needs."""
    (low, high), ends = notes.face(place), notes.ends[place]
    because = union(notes.why_alike(place, other) for other in others)
    if all(set(notes.ends[other]) == set(ends) for other in others):
        return (
            "the same double" if ends[0] == ends[1] else "alike, joining the same two blocks"
        ), 0
    if low >= 0:
        return f"{low}-{high}", because | union(notes.known[block] for block in ends)
    return f"alike, joining a {high} to {blocks_at(notes, [~low])}", because


def rim(notes: BlockNotes) -> Iterator[BlockFinding]:
    """The number that is kept off the rim is in no block that touches it."""
    if (number := notes.puzzle.off_rim) is not None and not notes.log:
        outer = sorted({notes.block_of[cell] for cell in notes.puzzle.board.rim()})
        if blocks := [block for block in outer if number in notes.can[block]]:
            text = f"No {number} may be on the rim, so no block that touches the rim shows it."
            bar = dict.fromkeys(blocks, frozenset([number]))
            yield BlockFinding("rim", text, notes.cells_of(blocks), 0, bar=bar)


def full_number(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A number that has all its blocks is in no other."""
    for number in notes.numbers:
        if notes.labels.count(number) < notes.share:
            continue
        blocks = [block for block, label in enumerate(notes.labels) if label == number]
        rest = [block for block in notes.unknown if number in notes.can[block]]
        if rest or len(blocks) > notes.share:
            cells, because = notes.cells_of(blocks), union(map(notes.known.__getitem__, blocks))
            where, enough = blocks_at(notes, blocks), plural(notes.share, "block")
            if len(blocks) > notes.share:
                text = f"{number} is in {where}, but the set has enough for only {enough}."
                yield BlockFinding("full-number", text, cells, because)
            text = f"All the set's {number}s are in {where}, so no other block shows {number}."
            bar = _none_but(notes, blocks, number)
            yield BlockFinding("full-number", text, cells, because, bar=bar)


def last_partner(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A cell with one neighbour left to it makes a tile with that neighbour."""
    for cell in [cell for cell, places in notes.open.items() if len(places) < 2]:
        if places := notes.open.get(cell):
            text = f"{cell_name(cell)} can pair only with {cell_name(_partner(cell, places[0]))}."
            yield BlockFinding("last-partner", text, places[0], notes.why_open(cell), lay=places[0])
        elif cell in notes.open:
            text = f"{cell_name(cell)} has no neighbour left to pair with."
            yield BlockFinding("last-partner", text, (cell,), notes.why_open(cell))


def used_tile(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A tile that is laid lies nowhere else, whether or not its numbers are known."""
    laid: dict[Face, Domino] = {}
    for place in notes.laid:
        if (first := laid.setdefault(notes.face(place), place)) != place:
            both = f"{domino_name(first)} and {domino_name(place)}"
            text = f"{both} are now the same tile, which can't come twice."
            because = notes.why_alike(first, place) | notes.laid[first] | notes.laid[place]
            yield BlockFinding("used-tile", text, _cells(first, place), because)
    repeats = defaultdict(list)
    for place in notes.free_places:
        if twin := laid.get(notes.face(place)):
            repeats[twin, set(notes.ends[twin]) == set(notes.ends[place])].append(place)
    for (first, same_blocks), places in repeats.items():
        (low, high), because = notes.face(first), _both_would_be(notes, first, places)[1]
        if same_blocks:
            what = (
                "is this block's double"
                if len(set(notes.ends[first])) == 1
                else "already joins these two blocks"
            )
        elif low >= 0:
            what = f"is {low}-{high}"
        else:
            what = f"joins a {high} to {blocks_at(notes, [~low])}"
        text = f"{domino_name(first)} {what}. No tile comes twice, so {_not_tiles(places)}."
        because |= notes.laid[first]
        yield BlockFinding("used-tile", text, _cells(first, *places), because, strike=tuple(places))


def whole_doubles(notes: BlockNotes) -> Iterator[BlockFinding]:
    """Where no double may span two blocks, a tile between two blocks has two different numbers."""
    if notes.puzzle.split_doubles:
        return
    rule = "No double may span two blocks"
    for place, (a, b) in notes.ends.items():
        if a == b or place in notes.struck:
            continue
        for block, other in ((a, b), (b, a)):
            if (number := notes.labels[block]) not in notes.can[other]:
                continue
            name, because = domino_name(place), notes.known[block]
            if place in notes.laid:
                text = f"{rule}, so {name} has a {number} at only one end."
                bar = {other: frozenset([number])}
                yield BlockFinding(
                    "split-double", text, place, because | notes.laid[place], bar=bar
                )
            elif notes.labels[other] == number:
                text = f"{rule}, so {name} is not a tile."
                because |= notes.known[other]
                yield BlockFinding("split-double", text, place, because, strike=(place,))
                break


def _homes(notes: BlockNotes, most: int) -> Iterator[tuple[Tile, list[Way]]]:
    """Yield each tile that may not be laid yet and has at `most` so many places, with its ways."""
    places = [*notes.laid, *notes.free_places]
    starts, stops = [0] * len(notes.can), [0] * len(notes.can)  # each block's places, as bit sets
    for at, place in enumerate(places):
        first, second = notes.ends[place]
        starts[first] |= 1 << at
        stops[second] |= 1 << at
    inside = union(a & b for a, b in zip(starts, stops, strict=True))
    firsts, seconds = [0] * len(notes.numbers), [0] * len(notes.numbers)
    for block, numbers in enumerate(notes.can):
        for number in numbers:
            firsts[number] |= starts[block]
            seconds[number] |= stops[block]
    laid, for_doubles = (
        set(map(notes.face, notes.laid)),
        -1 if notes.puzzle.split_doubles else inside,
    )
    for a, b in combinations_with_replacement(range(len(firsts)), 2):
        allowed = for_doubles if a == b else ~inside
        fits = {(x, y): firsts[x] & seconds[y] & allowed for x, y in ((a, b), (b, a))}
        if (a, b) not in laid and (fits[a, b] | fits[b, a]).bit_count() <= most:
            ways = [(places[at], shown) for shown, bits in fits.items() for at in members(bits)]
            yield Tile(a, b), ways


def _why_nowhere_else(notes: BlockNotes, tile: Tile) -> Because:
    """Return few findings that keep a tile from every place where it can't lie."""
    options, struck, barred = [], notes.struck, notes.barred
    for place, (first, second) in notes.ends.items():
        if first == second and not tile.is_double:
            continue
        if first != second and tile.is_double and not notes.puzzle.split_doubles:
            continue
        for a, b in (tile, tile[::-1]):
            reasons = struck.get(place), barred.get((first, a)), barred.get((second, b))
            if 0 not in reasons and (found := [each for each in reasons if each]):
                options.append(found)
    because = 0
    for found in sorted(options, key=len):
        because = min((because | each for each in found), key=int.bit_count)
    return because


def only_place(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A tile that fits in one place lies there."""
    for tile, ways in _homes(notes, 1):
        if not ways:
            text = f"No place is left for {tile}."
            yield BlockFinding("only-place", text, (), _why_nowhere_else(notes, tile))
        elif len({place for place, _ in ways}) == 1:
            place = ways[0][0]
            shown = zip(notes.ends[place], zip(*(way for _, way in ways), strict=True), strict=True)
            bar = {b: notes.numbers - set(ns) for b, ns in shown if notes.can[b] - set(ns)}
            if bar or place not in notes.laid:
                text = f"{tile} fits only at {domino_name(place)}."
                lay = None if place in notes.laid else place
                yield BlockFinding(
                    "only-place", text, place, _why_nowhere_else(notes, tile), lay, (), bar
                )
                return


def last_blocks(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A number that only just has enough blocks left to it fills them all."""
    for number in notes.numbers:
        blocks = [block for block, numbers in enumerate(notes.can) if number in numbers]
        bar = {block: notes.numbers - {number} for block in blocks if notes.labels[block] < 0}
        if len(blocks) < notes.share or (bar and len(blocks) == notes.share):
            because = union(notes.barred.get((b, number), 0) for b in range(len(notes.can)))
            where = f"only {blocks_at(notes, blocks)}" if blocks else "no block"
            text = f"The set's {number}s fill {plural(notes.share, 'block')}"
            if len(blocks) < notes.share:
                text, bar = f"{text}, but {where} can show {number}.", {}
            else:
                text = f"{text}, and {where} can show {number}."
            yield BlockFinding("last-blocks", text, notes.cells_of(blocks), because, bar=bar)


def _faces(notes: BlockNotes) -> tuple[dict[Domino, Face], dict[Face, list[Domino]]]:
    """Return the face of each free place, and the places of each face."""
    faces, alike = {place: notes.face(place) for place in notes.free_places}, defaultdict(list)
    for place, face in faces.items():
        alike[face].append(place)
    return faces, alike


def either_way(notes: BlockNotes) -> Iterator[BlockFinding]:
    """If a cell makes the same tile with any of its partners, that tile lies nowhere else."""
    faces, alike = _faces(notes)
    for cell, places in notes.open.items():
        if len({faces[place] for place in places}) != 1:
            continue
        if rest := [place for place in alike[faces[places[0]]] if cell not in place]:
            (low, high), because = faces[places[0]], 0
            if {block for place in (*places, *rest) for block in notes.ends[place]} == {
                notes.block_of[cell]
            }:
                what = "its block's double"
            else:
                because = _both_would_be(notes, places[0], [*places, *rest])[1]
                what = (
                    f"{low}-{high}"
                    if low >= 0
                    else f"a {high} joined to {blocks_at(notes, [~low])}"
                )
            text = f"Whichever way {cell_name(cell)} pairs, its tile is {what}. "
            text += f"No tile comes twice, so {_not_tiles(rest)}."
            because |= notes.why_open(cell)
            yield BlockFinding(
                "either-way", text, _cells(*places, *rest), because, strike=tuple(rest)
            )
            return


def forced_twin(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A place is no tile if it would leave some cell nothing but a second copy of that tile."""
    faces, alike = _faces(notes)
    for cell, places in notes.open.items():
        for face in dict.fromkeys(map(faces.__getitem__, places)):
            others = [_partner(cell, place) for place in places if faces[place] != face]
            for place in alike[face] if len(others) == 1 else ():
                if cell in place or others[0] not in place:
                    continue
                if left := [each for each in places if _partner(cell, each) not in place]:
                    what, because = _both_would_be(notes, place, left)
                    partners = either(cell_name(_partner(cell, each)) for each in left)
                    text = (
                        f"{domino_name(place)} is not a tile: {cell_name(cell)} would have to pair "
                        f"with {partners}, and both tiles would be {what}."
                    )
                    because |= notes.why_open(cell)
                    yield BlockFinding(
                        "forced-twin", text, _cells(place, *left), because, None, (place,)
                    )
                    return


def tile_twice(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A block can't show a number that would make two of the laid tiles the same."""
    laid = {notes.face(place): place for place in notes.laid}
    for face, place in laid.items():
        for label, other in dict.fromkeys([face, face[::-1]]):
            if label >= 0 or notes.labels[block := ~label] >= 0:
                continue
            twins = {}
            for number in sorted(notes.can[block]):
                far = number if other == label else other
                twin = laid.get((number, far) if number < far else (far, number))
                if not twin and other == label:  # a tile from here to that number is its double too
                    twin = laid.get((label, number))
                if twin:
                    twins[number] = twin
            if twins:
                yield _second_copy(notes, place, block, twins)
                return


def _second_copy(
    notes: BlockNotes, place: Domino, block: int, twins: dict[int, Domino]
) -> BlockFinding:
    """Word a finding of `tile_twice`: with each number, `place` would repeat the twin."""
    name, where = domino_name(place), blocks_at(notes, [block])
    low, high = notes.face(place)
    far = high if low == ~block else low
    if not all(notes.face(twin)[0] >= 0 for twin in twins.values()):
        number, twin = next((n, t) for n, t in twins.items() if notes.face(t)[0] < 0)
        twins = {number: twin}
        same = f"{name} and {domino_name(twin)} would be the same tile"
        text = f"If {where} showed {number}, {same}. So it does not."
    else:
        tiles = (f"{Tile(*notes.face(twin))} at {domino_name(twin)}" for twin in twins.values())
        kind = f"has a {far} at one end" if far >= 0 else "is a double, as it lies in one block"
        used = f"there is already {listing(tiles, most=15)}"
        text = f"{name} {kind}, and {used}. So {where} can't show {either(twins)}."
    tiles_used = [place, *twins.values()]
    because = union(notes.laid[each] for each in tiles_used)
    because |= union(notes.known.get(end, 0) for each in tiles_used for end in notes.ends[each])
    rule = "doubles" if low == high else "tile-twice"
    return BlockFinding(rule, text, _cells(*tiles_used), because, bar={block: frozenset(twins)})


def only_block(notes: BlockNotes) -> Iterator[BlockFinding]:
    """If a tile puts the same number in one block wherever it lies, the block has that number."""
    for tile, ways in _homes(notes, _FEW_PLACES):
        halves = [set(zip(notes.ends[place], shown, strict=True)) for place, shown in ways]
        for block, number in sorted(set.intersection(*halves)) if halves else ():
            if notes.labels[block] < 0:
                places = sorted({place for place, _ in ways})
                text = (
                    f"{tile} fits only at {either(map(domino_name, places))}. Wherever it lies, "
                    f"it puts a {number} in {blocks_at(notes, [block])}."
                )
                because, bar = _why_nowhere_else(notes, tile), notes.only(block, number)
                yield BlockFinding("only-block", text, _cells(*places), because, bar=bar)
                return


def last_block_for_tile(notes: BlockNotes) -> Iterator[BlockFinding]:
    """If a number lacks one block, and one of its tiles can't reach the blocks that it has, the
    missing block is one that the tile can reach."""
    for tile, ways in sorted(_homes(notes, 2 * _FEW_PLACES), key=lambda home: len(home[1])):
        for number in dict.fromkeys(tile):
            full = [block for block, label in enumerate(notes.labels) if label == number]
            reached = [
                {b for b, n in zip(notes.ends[place], shown, strict=True) if n == number} - {*full}
                for place, shown in ways
            ]
            if len(full) != notes.share - 1 or not ways or not all(reached):
                continue
            homes = sorted(set().union(*reached))
            rest = [b for b in notes.unknown if number in notes.can[b] and b not in homes]
            if rest and len(homes) <= _FEW_BLOCKS:
                text = (
                    f"Just one more block shows {number}, and {tile} needs it: that tile fits only "
                    f"with a {number} in the block at {either(map(notes.corner, homes))}. "
                    f"So the other empty blocks can't show {number}."
                )
                because = _why_nowhere_else(notes, tile) | union(notes.known[b] for b in full)
                cells, bar = notes.cells_of(homes), _none_but(notes, homes + full, number)
                yield BlockFinding("missing-block", text, cells, because, bar=bar)
                return


def stranded_cell(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A block can't show a number with which one of its cells could make only laid tiles."""
    laid = {notes.face(place): place for place in notes.laid}
    for block in notes.unknown:
        for cell, number in product(notes.cells_of([block]), sorted(notes.can[block])):
            if cell not in notes.open:
                continue
            beside = [notes.block_of[_partner(cell, place)] for place in notes.open[cell]]
            labels = [number if other == block else notes.labels[other] for other in beside]
            faces = dict.fromkeys((min(label, number), max(label, number)) for label in labels)
            if all(face in laid for face in faces):
                twins = [laid[face] for face in faces]
                text = (
                    f"The block at {notes.corner(block)} can't show {number}: whichever way "
                    f"{cell_name(cell)} paired, it would repeat the tile at "
                    f"{either(map(domino_name, twins))}."
                )
                ends = [*beside, *(end for twin in twins for end in notes.ends[twin])]
                because = notes.why_open(cell) | union(notes.laid[twin] for twin in twins)
                because |= union(notes.known.get(end, 0) for end in ends)
                bar = {block: frozenset([number])}
                yield BlockFinding("stranded-cell", text, (cell, *_cells(*twins)), because, bar=bar)
                return


def no_tile_fits(notes: BlockNotes) -> Iterator[BlockFinding]:
    """A place is no tile if all the tiles that fit it are laid elsewhere."""
    laid = {notes.face(place): place for place in notes.laid}
    for place in notes.free_places:
        a, b = notes.ends[place]
        shown = ((n, n) for n in notes.can[a]) if a == b else product(notes.can[a], notes.can[b])
        tiles = sorted({Tile.of(*each) for each in shown})
        if all(tile in laid for tile in tiles):
            twins = [laid[tile] for tile in tiles]
            because = notes.why_can(a) | notes.why_can(b) | union(notes.laid[t] for t in twins)
            because |= union(notes.known[end] for twin in twins for end in notes.ends[twin])
            text = (
                f"{domino_name(place)} is not a tile: it could only be {either(tiles)}, "
                "and those are laid elsewhere."
            )
            yield BlockFinding(
                "no-tile-fits", text, _cells(place, *twins), because, strike=(place,)
            )


def parity(notes: BlockNotes) -> Iterator[BlockFinding]:
    """An area with one way out has a tile across it exactly if it has an odd number of cells."""
    for place in notes.free_places:
        areas = [_area(notes, cell, place) for cell in place]
        if areas[0] and areas[1]:
            area = min(areas, key=len)
            area.sort()
            exits = (p for cell in area for p in notes.around[cell] if not set(p) <= set(area))
            because, name = union(notes.struck.get(p, 0) for p in exits), domino_name(place)
            text = f"The only way out of the {len(area)} cells from {cell_name(area[0])} to "
            text += f"{cell_name(area[-1])} is {name}. "
            if len(area) % 2:
                text += "An odd number of cells can't pair up alone, so that is a tile."
                yield BlockFinding("parity", text, tuple(area), because, lay=place)
            else:
                text += "A tile there would shut in an odd number of cells, so there is none."
                yield BlockFinding("parity", text, tuple(area), because, strike=(place,))
            return


def _area(notes: BlockNotes, start: Cell, gate: Domino) -> list[Cell]:
    """Return the cells on one side of a place, or none if there is a way round it."""
    area, beyond = [start], _partner(start, gate)
    for cell in area:
        for near in (_partner(cell, place) for place in notes.open[cell] if place != gate):
            if near == beyond:
                return []
            if near not in area:
                area.append(near)
    return area


IN_TRIALS: tuple[Technique, ...] = (
    full_number,
    last_partner,
    used_tile,
    whole_doubles,
    only_place,
    last_blocks,
    either_way,
    tile_twice,
    forced_twin,
)
LADDER: tuple[Technique, ...] = (
    rim,
    *IN_TRIALS,
    only_block,
    stranded_cell,
    last_block_for_tile,
    no_tile_fits,
    parity,
)

# For each rule: its grade, and its idea as a question that gives nothing away.
RULES = {
    "rim": ("trivial", "Which blocks touch the rim?"),
    "full-number": ("trivial", "Which numbers already have all their blocks?"),
    "last-partner": ("trivial", "Which cell has only one neighbour left to pair with?"),
    "used-tile": ("trivial", "Which places would repeat a tile that is laid?"),
    "split-double": ("trivial", "Where would a double span two blocks?"),
    "only-place": ("trivial", "Which tile fits in only one place?"),
    "last-blocks": ("basic", "Which number has only just enough blocks left to it?"),
    "tile-twice": ("basic", "Which numbers would make two of the tiles the same?"),
    "doubles": ("basic", "A tile inside a block is a double. Which doubles are left?"),
    "either-way": ("basic", "Which cell makes the same tile whichever way it pairs?"),
    "forced-twin": ("basic", "Which tile would force a copy of itself?"),
    "only-block": ("hard", "Which tile reaches into the same block wherever it lies?"),
    "stranded-cell": ("hard", "Which number would leave a cell only tiles that are laid?"),
    "missing-block": ("hard", "Which number lacks one block, and which of its tiles needs that?"),
    "no-tile-fits": ("hard", "Which place has no tile left that fits it?"),
    "parity": ("hard", "Which area has only one way out, and how many cells has it?"),
    "what-if": ("extreme", "Try each option there: which one runs into a contradiction?"),
    "suppose": ("trivial", ""),
    "no-number": ("trivial", ""),
    "search": ("fiendish", "No technique decides it; only a search of every case does."),
    "naming": ("trivial", "The numbers not yet on the board can change places: pick any."),
    "choice": ("trivial", "The solutions differ there, so you have a free choice."),
}
