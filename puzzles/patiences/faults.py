"""Why the rules of a patience don't allow a move."""

from dominolab.errors import listing
from dominolab.puzzles.patiences.moves import State, Tiles
from dominolab.puzzles.patiences.rules import Rules
from dominolab.tiles import Tile

_MOST_TILES = 3  # in one move
_NEEDS = {
    "lay": "a tile is laid on an open end with one of its numbers",
    "remove-sum": "tiles go in pairs of {total} pips",
    "to-gap": "one tile alone can only go from the end of a longer pile to an empty one",
    "remove-between": "a tile goes if its two neighbours share a number, and all three go if it "
    "has that number too",
    "remove-alike": "two neighbours go if their upper halves are equal, or their lower halves",
    "remove-touching": "two neighbours go if their touching halves are equal",
}


def say_totals(rules: Rules) -> str:
    """Say what the pips of a pair may add up to, as in '10 or 12'."""
    return listing(rules.totals, 99, "or")


def why_not(rules: Rules, state: State, action: str | None, tiles: Tiles) -> str:
    """Explain an illegal move, whose `action` may be unsaid. Nothing is told of the order of the
    stock."""
    if action == "draw":
        return _why_no_draw(rules, state)
    if action == "redeal":
        return _why_no_redeal(rules, state)
    if len(tiles) > _MOST_TILES:
        return "it has too many tiles; in a list, put commas between the moves"
    for tile in tiles:
        if reason := why_not_free(state, tile):
            return reason
    if action == "park":
        return _why_no_parking(rules, state)
    if len(set(tiles)) == 2 == len(tiles) and "remove-sum" in rules.moves:
        pips = sum(tile.pips for tile in tiles)
        if pips not in rules.totals:
            return f"the two have {pips} pips, not {say_totals(rules)}"
    needs = [_NEEDS[kind].format(total=say_totals(rules)) for kind in rules.moves]
    if len(tiles) == 1 and len(state.cells) < rules.cells and tiles[0] in state.parkable:
        needs.append(f"to put it in a cell, write 'park {tiles[0]}'")
    return "; ".join(needs)


def _why_no_parking(rules: Rules, state: State) -> str:
    if not rules.cells:
        return "this game has no cells"
    if len(state.cells) == rules.cells:
        return "no cell is empty"
    return "a cell takes one tile, from the end of a pile or from the hand"


def _why_no_redeal(rules: Rules, state: State) -> str:
    if not rules.redeals:
        return "this game has no redeal"
    if state.redeals == rules.redeals:
        return "no redeal is left"
    return "the tiles are dealt again only when no other move can be made"


def _why_no_draw(rules: Rules, state: State) -> str:
    if not (state.stock or state.waste):
        return "there is no stock to draw from"
    if not rules.row:
        return "in this game the hand is filled for you"
    return "a tile is drawn only when no other move can be made"


def why_not_free(state: State, tile: Tile) -> str | None:
    """Say why a tile can't be taken, if it can't."""
    if tile not in state.tiles:
        return f"{tile} is not in play"
    if any(each.tile == tile for each in state.stock):
        return f"{tile} is still in the stock"
    if tile in state.waste:
        return f"{tile} is in the waste, which is drawn after the stock"
    for pile in state.piles:
        if tile in pile[:-1]:
            return f"{tile} is not free, as its pile ends in {pile[-1]}"
    return None
