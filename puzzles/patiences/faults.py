"""Why the rules of a patience don't allow a move."""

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


def why_not(rules: Rules, state: State, tiles: Tiles) -> str:
    """Explain an illegal move with these tiles, or an illegal draw if there are none. Nothing is
    told of the order of the stock."""
    if not tiles:
        return _why_no_draw(rules, state)
    if len(tiles) > _MOST_TILES:
        return "it has too many tiles; in a list, put commas between the moves"
    for tile in tiles:
        if reason := _why_not_free(state, tile):
            return reason
    if len(set(tiles)) == 2 == len(tiles) and "remove-sum" in rules.moves:
        pips = sum(tile.pips for tile in tiles)
        if pips != rules.pair_total:
            return f"the two have {pips} pips, not {rules.pair_total}"
    needs = (_NEEDS[kind].format(total=rules.pair_total) for kind in rules.moves)
    return "; ".join(needs)


def _why_no_draw(rules: Rules, state: State) -> str:
    if not state.stock:
        return "there is no stock to draw from"
    if not rules.row:
        return "in this game the hand is filled for you"
    return "a tile is drawn only when no other move can be made"


def _why_not_free(state: State, tile: Tile) -> str | None:
    if tile not in state.tiles:
        return f"{tile} is not in play"
    if any(each.tile == tile for each in state.stock):
        return f"{tile} is still in the stock"
    for pile in state.piles:
        if tile in pile[:-1]:
            return f"{tile} is not free, as its pile ends in {pile[-1]}"
    return None
