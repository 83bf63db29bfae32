"""The rules of a patience in words, made from its data."""

from collections.abc import Iterator

from dominolab.app.catalogue import get_kind
from dominolab.app.rule_books import OFF, RuleBook
from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.rules import ALL, SOLOS, Rules
from dominolab.settings import dashed
from dominolab.tiles import set_name

_MOVES = {
    "lay": "Lay a free tile on an open end that has one of its numbers.",
    "remove-sum": "Remove two free tiles whose pips add up to {total}.",
    "to-gap": "An empty {pile} may take the free tile of another.",
    "remove-between": "Where two tiles with one between them share a number, remove the middle "
    "one, or all three if each has that number.",
    "remove-alike": "Remove two neighbours whose upper halves are equal, or whose lower halves "
    "are, and close the gap.",
    "remove-touching": "Remove two neighbours whose touching halves are equal, and close the gap.",
}
_KEYS = {
    "top": {"N": "The highest number in the set."},
    "lines": {"N": "N tiles each start a line.", "0": OFF},
    "from-double": {"true": "The highest double is taken from its place to start the line."},
    "piles": {"N": "The tiles lie face up in N {pile}s, and the last of each is free.", "0": OFF},
    "depth": {
        "N": "Each {pile} is dealt N tiles.",
        "0": "The {pile}s share all the tiles that are in no other place.",
    },
    "reserve": {"N": "N tiles are free from the start, and are not replaced.", "0": OFF},
    "hand": {"N": "N tiles are free, and are replaced from the stock.", "0": OFF},
    "refill": {
        "true": "The hand is filled up after each move.",
        "false": "A new hand is drawn only when the last is used up.",
    },
    "row": {
        "N": "N tiles start a row, which grows from the stock. It goes with the last three moves, "
        "and with no piles, reserve or hand.",
        "all": "The whole set lies in one row.",
        "0": OFF,
    },
    "forced": {"true": "A tile is drawn to the row only when nothing can be removed."},
    "total": {"N,N,...": "The pips of a pair, for remove-sum; usually twice the top."},
    "left": {"N": "A win may leave N tiles; usually none, or 1 if an odd set goes in pairs."},
    "cells": {"N": "N cells each hold one tile from a {pile} or the hand, still free.", "0": OFF},
    "redeals": {"N": "When stuck, deal the {pile}s and the hand again, up to N times.", "0": OFF},
}


def title_of(rules: Rules) -> str:
    """Return a variant's own title, or else its game's with the changes."""
    game, changes = get_kind(rules.name).title, ", ".join(rules.changes.split())
    return rules.title or (f"{game} with {changes}" if changes else game)


def sentences_of(rules: Rules) -> list[str]:
    """Return a variant's own words, or else what its data says."""
    return [rules.words] if rules.words else _from_data(rules)


def book_of(rules: Rules) -> RuleBook:
    slots = {"pile": _pile(rules), "total": "the total"}
    keys = {
        key: {value: words.format(**slots) for value, words in values.items()}
        for key, values in {"moves": _MOVES, **_KEYS}.items()
    }
    settings = {dashed(key): value for key, value in rules.settings.items()}
    settings["row"] = "all" if rules.row == ALL else rules.row
    settings["total"] = rules.totals if "remove-sum" in rules.moves else None
    settings["left"] = rules.may_be_left
    if rules.name in SOLOS:  # which have no row in that sense
        for key in ("row", "forced"):
            del keys[key], settings[key]
        keys["moves"] = dict([*keys["moves"].items()][:3])
    sentences = [*filter(None, [rules.words]), *_from_data(rules)]
    return RuleBook(rules.name, title_of(rules), sentences, {}, settings, keys)


def _pile(rules: Rules) -> str:
    return "row" if rules.name == "solo1" else "pile"


def _from_data(rules: Rules) -> list[str]:
    slots = {"pile": _pile(rules), "total": listing(rules.totals, 20, "or")}
    moves = [_MOVES[kind].format(**slots) for kind in rules.moves]
    return [*_layout(rules), *moves, *_other_moves(rules), _goal(rules)]


def _layout(rules: Rules) -> Iterator[str]:
    yield f"Play with the {set_name(rules.top)} set."
    if rules.lines:
        yield (
            "The first tile starts a line."
            if rules.lines == 1
            else (f"The first {rules.lines} tiles each start a line.")
        )
    elif rules.from_double:
        yield f"The {rules.top}-{rules.top} is taken from its place to start a line."
    elif "lay" in rules.moves:
        yield "Any free tile starts the line."
    if rules.piles:
        depth = f" of {rules.depth}" if rules.depth else ""
        piles, each = plural(rules.piles, _pile(rules)), "each" if rules.piles > 1 else "it"
        yield f"Tiles lie face up in {piles}{depth}, and the last tile of {each} is free."
    if rules.reserve:
        yield f"A reserve of {plural(rules.reserve, 'tile')} is free, and is not replaced."
    if rules.hand:
        hand = f"A hand of {plural(rules.hand, 'tile')} is free"
        when = "after each move" if rules.refill else "when it is used up"
        is_all_dealt = rules.piles and not rules.depth
        yield f"{hand}." if is_all_dealt else f"{hand}, and is filled from the stock {when}."
    if rules.row:
        way = "end to end" if "remove-touching" in rules.moves else "side by side"
        tiles = "all the tiles" if rules.row == ALL else plural(rules.row, "tile")
        yield f"Begin with a row of {tiles}, {way}."


def _other_moves(rules: Rules) -> Iterator[str]:
    pile = _pile(rules)
    if rules.row > 0 and rules.forced:
        yield "You must remove when you can; otherwise draw a tile to the end of the row."
    elif rules.row > 0:
        yield "You may draw a tile to the end of the row at any time."
    if rules.cells:
        places = [f"the end of a {pile}"] * bool(rules.piles) + ["the hand"] * bool(rules.hand)
        cells = "One cell" if rules.cells == 1 else f"Each of {rules.cells} cells"
        yield f"{cells} can hold a tile from {' or '.join(places)}, which stays free."
    if rules.redeals:
        steps = [
            f"pick up the {pile}s, the one whose first tile is lowest first, and deal a tile to "
            f"each {pile} in turn"
        ] * bool(rules.piles)
        steps += ["put the hand under the stock, lowest tile first, and draw another"] * bool(
            rules.hand
        )
        times = "once" if rules.redeals == 1 else f"up to {rules.redeals} times"
        yield f"When no move is left, you may redeal {times}: {'; '.join(steps)}."


def _goal(rules: Rules) -> str:
    is_laid, is_removed = "lay" in rules.moves, any("remove" in kind for kind in rules.moves)
    verb = "Lay or remove" if is_laid and is_removed else "Lay" if is_laid else "Remove"
    tiles = f"all but {plural(rules.may_be_left, 'tile')}" if rules.may_be_left else "all the tiles"
    return f"{verb} {tiles} to win."
