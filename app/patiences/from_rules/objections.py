"""Why some taps make no move in a patience whose rules are data."""

from dominolab.app.patiences.from_rules.layouts import EMPTY_CELL, STOCK
from dominolab.app.play.objections import Objection, objection_to
from dominolab.app.play.scene import tile_key
from dominolab.drawing.shapes import Target
from dominolab.errors import sentence
from dominolab.puzzles.patiences import Position
from dominolab.puzzles.patiences.faults import say_totals, why_not, why_not_free
from dominolab.tiles import Tile

_IN_PAIRS = {"remove-sum", "remove-alike", "remove-touching"}


@objection_to.register
def _objection(position: Position, touched: list[Target]) -> Objection | None:
    rules, state, last = position.rules, position.state, touched[-1]
    tiles = tuple(each.tile for each in touched if each.tile and each.pile)
    if last == STOCK:
        return None if tiles else Objection(sentence(why_not(rules, state, "draw", ())))
    if last.end is not None:
        tiles = tiles or (state.hand if len(state.hand) == 1 else ())
        return objection_to.default(position, [*(Target(tile=t, pile="") for t in tiles), last])
    if not tiles:
        return Objection("First choose a tile to put there.") if last.pile else None
    if reason := next(filter(None, (why_not_free(state, tile) for tile in tiles)), None):
        return Objection(sentence(reason))
    if last == EMPTY_CELL:
        return Objection(sentence(why_not(rules, state, "park", tiles)))
    if last.pile and not last.tile:
        return Objection("An empty pile takes only the free tile of a longer pile.")
    is_in_pairs = not _IN_PAIRS.isdisjoint(rules.moves)
    if len(tiles) > 1:
        return Objection(_why_no_pair(position, *tiles[:2])) if is_in_pairs else None
    return Objection("", (tile_key(tiles[0]),)) if is_in_pairs else _to_one(position, tiles[0])


def _why_no_pair(position: Position, first: Tile, second: Tile) -> str:
    rules, row = position.rules, position.state.row
    if not row:
        return f"These make {first.pips + second.pips}, not {say_totals(rules)}."
    at, other = sorted(at for at, each in enumerate(row) if each.tile in (first, second))
    (a, b), (c, d) = row[at], row[other]
    if other > at + 1:
        return "These are not neighbours."
    if "remove-alike" in rules.moves:
        return f"These have {a} and {c} above, and {b} and {d} below. Neither two are equal."
    return f"These touch with {b} and {c}, which are not equal."


def _to_one(position: Position, tile: Tile) -> Objection:
    row = [each.tile for each in position.state.row]
    if tile not in row:
        return Objection(f"The {tile} matches no open end.")
    if (at := row.index(tile)) in (0, len(row) - 1):
        return Objection(f"The {tile} is not between two tiles.")
    return Objection(f"Its neighbours, {row[at - 1]} and {row[at + 1]}, share no number.")
