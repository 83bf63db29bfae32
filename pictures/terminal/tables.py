"""The table of each kind of game, in the terminal."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from dominolab.deals import cut
from dominolab.engine.kinds.concentration import ConcentrationPosition
from dominolab.engine.kinds.dominance import DominancePosition
from dominolab.engine.kinds.fortress import FortressPosition
from dominolab.engine.kinds.italian import ItalianPosition
from dominolab.engine.kinds.speed import SpeedPosition
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.table import Link, Table
from dominolab.engine.position import Position
from dominolab.errors import listing
from dominolab.pictures.terminal.pieces import WIDTH, draw_line, draw_tile
from dominolab.tiles import Tile, Turned, spell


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
    """Each tile lies half over the one before, alternately above and below it."""
    digits = max(len(str(half)) for turned in line for half in turned)
    pitch, stairs = digits + 2, []
    for start in range(0, len(line), size := WIDTH // pitch - 4):
        tiles = [f"[{a:>{digits}}  {b:>{digits}}]" for a, b in line[start : start + size]]
        stairs += ["  " + "".join(tiles[::2]), "  " + " " * pitch + "".join(tiles[1::2]), ""]
    return "\n".join(stairs).rstrip()


def _line(position: LinePosition) -> str:
    table = position.table
    if not table.links:
        return "  (empty)"
    (_, main), *others = arms_of(table)
    lines = [_staircase(main) if position.rules.staircase else draw_line(main)]
    lines += [f"  on {draw_tile(on)}:\n{draw_line(arm, '    ')}" for on, arm in others if on]
    return "\n".join([*lines, open_ends(position)])


def open_ends(position: LinePosition) -> str:
    numbers = listing(sorted(end.number for end in position.table.open_ends()), 20) or "none"
    count = f"; the ends count {position.table.total}" * (position.rules.scoring == "fives")
    return f"Open: {numbers}{count}"


def _italian(position: ItalianPosition) -> str:
    return f"{draw_line(position.played)}\nRunning total: {position.total}"


def _concentration(position: ConcentrationPosition) -> str:
    layout = position.layout if all(position.layout) else position.tiles_of(position.rules)
    faces = [draw_tile(t) if t and t not in position.taken else "  -  " for t in layout]
    return "\n".join("  " + " ".join(row).rstrip() for row in cut(faces, position.rules.top))


def _speed(position: SpeedPosition) -> str:
    shown = listing((f"{n}-{n}" for n in position.shown), 10, "or") or "none"
    return f"  Doubles won: {spell(position.won) or 'none'}\n  Shown now: {shown}"


def _fortress(position: FortressPosition) -> str:
    cells = position.surface()
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    lines = ["      " + "".join(f"{f'c{c}':^6}" for c in columns)]
    for r in rows:
        faces = (f"{cells[r, c][1]}({cells[r, c][0]})" if (r, c) in cells else "." for c in columns)
        lines.append(f"{f'r{r}':>5} " + "".join(f"{face:^6}" for face in faces))
    return "\n".join(
        [*map(str.rstrip, lines), "Each cell has its number, and its level in brackets."]
    )


def _dominance(position: DominancePosition) -> str:
    names = ["row", "seat 0", "seat 1"]
    rows = [range(1, len(position.rows[0]) + 1), *position.rows]
    return "\n".join(
        f"  {name:<7}" + "".join(f"{n:>4}" for n in row)
        for name, row in zip(names, rows, strict=True)
    )


_TABLES: dict[type, Callable[[Any], str]] = {
    LinePosition: _line,
    ItalianPosition: _italian,
    ConcentrationPosition: _concentration,
    SpeedPosition: _speed,
    FortressPosition: _fortress,
    DominancePosition: _dominance,
}


def draw_position(position: Position) -> str:
    lines = ["Table:", _TABLES[type(position)](position)]
    for seat, hand in enumerate(position.hands):
        if position.rules.hand and any(hand):
            lines.append(f"Seat {seat} holds " + " ".join(str(tile or "?") for tile in hand))
    return "\n".join(lines)
