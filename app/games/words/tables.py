"""What lies on the table in each kind of game, as text."""

from collections import defaultdict
from functools import singledispatch

from dominolab.app.games.words.trains import trains_caption, trains_text
from dominolab.deals import cut
from dominolab.drawing.terminal.pieces import WIDTH, draw_line, draw_tile
from dominolab.engine.kinds.concentration import ConcentrationPosition
from dominolab.engine.kinds.dominance import DominancePosition
from dominolab.engine.kinds.fortress import FortressPosition
from dominolab.engine.kinds.italian import ItalianPosition
from dominolab.engine.kinds.speed import SpeedPosition
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.table import Link, Table
from dominolab.engine.position import Position
from dominolab.errors import listing
from dominolab.puzzles.concentration import Spot
from dominolab.tiles import Tile, Turned, spell


@singledispatch
def laid_text(position: Position) -> str:
    """Return the tiles on the table; by default as a plain list."""
    return draw_line(position.laid())


def arms_of(table: Table) -> list[tuple[Tile | None, list[Turned]]]:
    """Return the main line through the lead, then each other arm with the tile that it is on."""
    children: dict[Tile, list[Link]] = defaultdict(list)
    for link in table.links:
        if link.on:
            children[link.on.tile].append(link)

    def follow(link: Link | None) -> list[Turned]:
        arm = []
        while link:
            arm.append(link.turned)
            link = children[link.turned.tile].pop(0) if children[link.turned.tile] else None
        return arm

    def take(number: int) -> Link | None:
        on_lead = children[lead.tile]
        at = next(
            (i for i, link in enumerate(on_lead) if link.on and link.on.number == number), None
        )
        return None if at is None else on_lead.pop(at)

    lead = table.links[0].turned
    right, left = follow(take(lead.right)), follow(take(lead.left))
    arms: list[tuple[Tile | None, list[Turned]]] = [
        (None, [*(Turned(b, a) for a, b in reversed(left)), lead, *right])
    ]
    for tile in (link.turned.tile for link in table.links):
        while children[tile]:
            arms.append((tile, follow(children[tile].pop(0))))
    return arms


def _staircase(line: list[Turned]) -> str:
    """Draw each tile half over the one before, alternately above and below it."""
    digits = max(len(str(half)) for turned in line for half in turned)
    pitch, stairs = digits + 2, []
    for start in range(0, len(line), size := WIDTH // pitch - 4):
        tiles = [f"[{a:>{digits}}  {b:>{digits}}]" for a, b in line[start : start + size]]
        stairs += ["  " + "".join(tiles[::2]), "  " + " " * pitch + "".join(tiles[1::2]), ""]
    return "\n".join(stairs).rstrip()


def open_ends(position: LinePosition) -> str:
    if position.rules.trains:
        return trains_caption(position)
    numbers = listing(sorted(end.number for end in position.table.open_ends()), 20) or "none"
    count = f"; the ends count {position.table.total}" if position.rules.counts_ends else ""
    return f"Open: {numbers}{count}"


@laid_text.register
def _line_text(position: LinePosition) -> str:
    table = position.table
    if not table.links:
        return "  (empty)"
    if position.rules.trains:
        return trains_text(position)
    (_, main), *others = arms_of(table)
    lines = [_staircase(main) if position.rules.staircase else draw_line(main)]
    lines += [f"  on {draw_tile(on)}:\n{draw_line(arm, '    ')}" for on, arm in others if on]
    return "\n".join([*lines, open_ends(position)])


@laid_text.register
def _italian_text(position: ItalianPosition) -> str:
    return f"{draw_line(position.added)}\nRunning total: {position.total}"


def layout_rows(position: ConcentrationPosition) -> list[list[Spot]]:
    """Return the rows of the layout. If it is face down, only the last turn's tiles show."""
    face_up = (position.last_turn or ()) if position.face_down else position.layout
    spots: list[Spot] = [
        "-" if tile in position.taken else tile if tile and tile in face_up else "?"
        for tile in position.layout
    ]
    return list(map(list, cut(spots, position.rules.top)))


def last_turn(position: ConcentrationPosition) -> str:
    """Say what the last turn showed, or before any, what makes a pair."""
    target = 2 * position.rules.top
    if not position.last_turn:
        return f"Turn two tiles that have {target} pips."
    pips = sum(tile.pips for tile in position.last_turn)
    fate = "are a pair" if pips == target else f"make {pips}, not {target}"
    return f"{position.last_turn} {fate}."


@laid_text.register
def _concentration_text(position: ConcentrationPosition) -> str:
    if position.face_down:
        rows = _ruled(layout_rows(position), len(str(position.rules.top)))
        return f"{rows}\n{last_turn(position)}"
    layout = position.layout if all(position.layout) else position.tiles_of(position.rules)
    faces = [draw_tile(t) if t and t not in position.taken else "  -  " for t in layout]
    return "\n".join("  " + " ".join(row).rstrip() for row in cut(faces, position.rules.top))


def _ruled(rows: list[list[Spot]], digits: int) -> str:
    """Draw the rows of a layout, with the names of the rows and the columns."""
    table = [["", *(f"c{c}" for c in range(1, len(rows[0]) + 1))]]
    for number, row in enumerate(rows, 1):
        faces = (draw_tile(spot, digits) if isinstance(spot, Tile) else spot for spot in row)
        table.append([f"r{number}", *faces])
    return "\n".join(
        " ".join(each.center(2 * digits + 3) for each in row).rstrip() for row in table
    )


@laid_text.register
def _speed_text(position: SpeedPosition) -> str:
    shown = listing((f"{n}-{n}" for n in position.shown), 10, "or") or "none"
    return f"  Doubles won: {spell(position.won) or 'none'}\n  Shown now: {shown}"


@laid_text.register
def _fortress_text(position: FortressPosition) -> str:
    cells = position.surface()
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    lines = ["      " + "".join(f"{f'c{c}':^6}" for c in columns)]
    for r in rows:
        faces = (f"{cells[r, c][1]}({cells[r, c][0]})" if (r, c) in cells else "." for c in columns)
        lines.append(f"{f'r{r}':>5} " + "".join(f"{face:^6}" for face in faces))
    return "\n".join(
        [*map(str.rstrip, lines), "Each cell has its number, and its level in brackets."]
    )


@laid_text.register
def _dominance_text(position: DominancePosition) -> str:
    names = ["row", *map(position.names.label, (0, 1))]
    width = max(7, *map(len, names))
    rows = [range(1, len(position.rows[0]) + 1), *position.rows]
    return "\n".join(
        f"  {name:<{width}}" + "".join(f"{n:>4}" for n in row)
        for name, row in zip(names, rows, strict=True)
    )
