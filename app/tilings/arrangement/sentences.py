"""An arrangement's pool, rules and aim in plain words.

A rule is worded from its tree. A part of it is either one `value`, or `several` of them.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement, pairwise
from typing import cast

from dominolab.errors import listing, plural, sentence
from dominolab.puzzles.tilings.arrangement.conditions import SIGN_WORDS, Sign
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.rules import Rule
from dominolab.puzzles.tilings.arrangement.syntax import Node, parse_rule
from dominolab.tiles import Tile

_CELL = r"r[0-9]+c[0-9]+"
_TOPS = dict(enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"], 1))
_FAMILIES = {  # one of each, and several
    "rows": ("row", "rows"),
    "cols": ("column", "columns"),
    "diagonals": ("diagonal", "diagonals"),
    "letters": ("lettered group", "lettered groups"),
    "runs": ("unbroken line", "unbroken lines"),
    "pieces": ("part of the board", "parts of the board"),
    "pairs": ("pair of neighbouring cells", "pairs of neighbouring cells"),
    "tiles": ("tile", "tiles"),
}
_WHOLE_RULES = {
    "match": "touching halves match",
    "fault_free": "a tile crosses every grid line inside the board",
}
_ARITHMETIC = ("sum", "product")  # kinds of node
_OPERATIONS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def statement(puzzle: Arrangement, rules: Sequence[Rule], bare: str) -> list[str]:
    """State the pool, these rules and any aim. `bare` is how a clue that no tile covers looks."""
    lines = [pool_sentence(puzzle), *([f"No tile covers {bare}."] if puzzle.bare else [])]
    lines += [rule_sentence(puzzle, rule) for rule in rules]
    if aim := puzzle.statement.aim:
        size = "large" if aim.key == "maximize" else "small"
        lines.append(f"Make {_aim_name(puzzle, aim.text)} as {size} as you can.")
    return lines


def names_places(puzzle: Arrangement, rules: Sequence[Rule]) -> bool:
    """Tell whether these rules, or the aim, name a row, a column or a cell by its number."""
    aim, wording = puzzle.statement.aim, _Wording(puzzle, is_within=False)
    trees = [rule.tree for rule in rules] + ([parse_rule(aim.text)] if aim else [])
    nodes = list(map(wording.expanded, trees))
    for node in nodes:  # it grows as it is gone through
        nodes += node.parts
    return any(re.match(r"[rc][0-9]", node.text) for node in nodes)


def pool_sentence(puzzle: Arrangement) -> str:
    """Say which tiles to lay.

    >>> pool_sentence(Arrangement.of(board="2x4", tiles="0..6", without="doubles"))
    'Lay 4 tiles from a double-six set without doubles.'
    """
    needed, pool = puzzle.tiles_needed, puzzle.statement.pool
    if puzzle.is_plain:
        return f"Cover the board with {plural(needed, 'plain tile')}."
    has_spares = len(puzzle.tiles) > needed
    if name := set_name(pool):
        return f"Lay {plural(needed, 'tile')} from {name}." if has_spares else f"Lay all of {name}."
    tiles = _all([f"{n} of {tile}" if n > 1 else str(tile) for tile, n in pool.items()])
    return f"Lay {needed} of these tiles: {tiles}." if has_spares else f"Lay these tiles: {tiles}."


def set_name(pool: Mapping[Tile, int]) -> str | None:
    """Name a pool as some sets less a few tiles, unless it is as easy to list."""
    low, high, copies = min(pool).low, max(tile.high for tile in pool), max(pool.values())
    ends = combinations_with_replacement(range(low, high + 1), 2)
    whole = Counter({Tile(*each): copies for each in ends})
    missing, doubles = whole - Counter(pool), [tile for tile in whole if tile.is_double]
    lacking = [] if any(tile in pool for tile in doubles) else ["doubles"]
    lacking += [str(tile) for tile in missing.elements() if not (lacking and tile.is_double)]
    if len(pool) < 5 or 3 * len(lacking) > len(pool):
        return None
    top = _TOPS.get(high, high)
    name = f"a double-{top} set" if copies == 1 else f"{copies} double-{top} sets"
    if low:
        lacking.insert(0, "blanks" if low == 1 else f"numbers below {low}")
    return f"{name} without {_all(lacking, 'or')}" if lacking else name


def rule_sentence(puzzle: Arrangement, rule: Rule) -> str:
    """State a rule.

    >>> window = Arrangement.parse("window")
    >>> rule_sentence(window, window.rules[0])
    'Each side totals 12.'
    """
    wording = _Wording(puzzle, is_within=rule.tree.kind == "in")
    words = wording.rule(wording.expanded(rule.tree))
    return f"{words}." if re.match(_CELL, words) else sentence(words)


def best_sentence(puzzle: Arrangement, best: int | None) -> str | None:
    if not (aim := puzzle.statement.aim):
        return None
    extreme = "most" if aim.key == "maximize" else "least"
    return f"The {extreme} that {_aim_name(puzzle, aim.text)} can be is {best}."


def printable(text: str) -> str:
    """Return a user's words with a space for each sign that a terminal or a picture can't show."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _aim_name(puzzle: Arrangement, text: str) -> str:
    wording = _Wording(puzzle, is_within=False)
    return wording.value(wording.expanded(parse_rule(text)))


def _all(items: Sequence[str], word: str = "and") -> str:
    return listing(items, len(items), word)


class _Wording:
    """Words the rules of one puzzle. One that `is_within` applies to groups, not to the board."""

    def __init__(self, puzzle: Arrangement, is_within: bool) -> None:
        self._named = puzzle.statement.table.get("groups", {})
        self._whole = "the whole of it" if is_within else "the whole board"
        cells = puzzle.board.index
        blocks = (((r + 1, c), (r, c + 1), (r + 1, c + 1)) for r, c in cells)
        is_frame = not any(all(cell in cells for cell in block) for block in blocks) and (
            len(puzzle.board.pairs()) >= len(cells)
        )
        self._families = _FAMILIES | ({"runs": ("side", "sides")} if is_frame else {})

    def expanded(self, node: Node) -> Node:
        """Return a tree with each of the puzzle's own groups spelt out."""
        if node.kind == "word" and node.text in self._named:
            return self.expanded(parse_rule(self._named[node.text]))
        return node._replace(parts=tuple(map(self.expanded, node.parts)))

    def rule(self, node: Node) -> str:
        if node.kind == "in":
            return f"in {self._each(node.parts[1:])}, {self.rule(node.parts[0])}"
        if node.kind == "comparison":
            sides = zip(cast("list[Sign]", node.text.split()), pairwise(node.parts), strict=True)
            return ", and ".join(self._comparison(a, sign, b) for sign, (a, b) in sides)
        if node.kind == "call":
            alike = "the same" if node.text == "same" else "different"
            return ", and ".join(f"{each} are all {alike}" for each in self._members(node.parts))
        return _WHOLE_RULES[node.text]

    def _comparison(self, left: Node, sign: Sign, right: Node) -> str:
        is_paired = self._is_several(left) and self._is_several(right)
        amount = SIGN_WORDS[sign] + (self._several(right) if is_paired else self.value(right))
        if is_paired:
            return f"in order, {self._several(left)} are {amount}"
        if left.text == "across":
            return f"the number of tiles that lie level is {amount}"
        if left.kind == "call":
            return self._of_function(left, sign, right)
        if (first := self._as_numbers(left)) and (second := self._as_numbers(right)):
            return f"read as numbers, {first} is {SIGN_WORDS[sign]}{second}"
        return f"{self.value(left)} is {amount}"

    def _of_function(self, call: Node, sign: Sign, right: Node) -> str:
        """Word a comparison of what a function gives, with the function as the verb if it can."""
        groups, value = _groups_of(call), self.value(right)
        amount, is_on_cells = SIGN_WORDS[sign] + value, self._are_groups(groups)
        members, is_sum = _all(self._members(groups)), call.text == "sum"
        if call.text in ("sum", "product") and is_on_cells:
            each = self._each(groups)
            if sign == "=" and right.text.isupper() and self._is_several(call):
                return f"{each} has the same {_result(call)}, {value}"
            if sign == "!=":
                return f"the {_result(call)} of {each} is not {value}"
            return f"{each} totals {amount}" if is_sum else f"{members} multiply to {amount}"
        if is_sum and len(groups) == 1 and self._is_several(groups[0]):
            return f"{members} total {amount}"
        if call.text == "count" and is_on_cells and right.kind == "number" and sign != "!=":
            cells = "cell shows" if value == "1" else "cells show"
            many = f"{SIGN_WORDS[sign] or 'exactly '}{value}"
            return f"in {self._each(groups)}, {many} {cells} {call.parts[-1].text}"
        if call.text == "steps":
            return f"from one to the next, {members} rise by {amount}"
        return f"{self.value(call)} is {amount}"

    def _as_numbers(self, node: Node) -> str | None:
        """Word arithmetic whose every operand is one group that is read as a number."""
        if node.kind in _ARITHMETIC:
            operands = [words for part in node.parts if (words := self._as_numbers(part))]
            return self._arithmetic(node, operands) if len(operands) == len(node.parts) else None
        is_read = node.text == "number" and self._are_groups(node.parts)
        return self._each(node.parts) if is_read and not self._is_several(node) else None

    def value(self, node: Node) -> str:
        """Word a value or, with 'each', any one of several."""
        if node.kind in _ARITHMETIC:
            return self._arithmetic(node, [self.value(part) for part in node.parts])
        if node.kind == "number" or node.text.isupper() or re.fullmatch(_CELL, node.text):
            return node.text
        if node.text in ("_", "across"):
            return "anything" if node.text == "_" else "the number of level tiles"
        if _is_list_of_cells(node):
            return self._each(node.parts)
        if self._are_groups([node]):
            return f"every number in {self._each([node])}"
        if node.kind == "list":
            return f"each of {self._several(node)}"
        if node.text == "steps":
            return f"each rise from one to the next of {_all(self._members(node.parts))}"
        groups = _groups_of(node)
        if node.text == "number" and self._are_groups(groups):
            return f"the number written in {self._each(groups)}"
        if not self._are_groups(groups):
            word = "among" if node.text == "count" else "of"
            return f"the {_result(node)} {word} {_all(self._members(groups))}"
        return f"the {_result(node)} {'in' if node.text == 'count' else 'of'} {self._each(groups)}"

    def _several(self, node: Node) -> str:
        """Word the members of a list, in the plural."""
        if not self._is_several(node):
            return self.value(node)
        if node.kind in _ARITHMETIC:
            if node.text == "*/" and self._are_groups(node.parts):
                above, below = (self._together([part]) for part in node.parts)
                return f"the fractions that {above} makes over {below}"
            return self._arithmetic(node, [self._several(part) for part in node.parts])
        if _is_list_of_cells(node):
            return f"the numbers in {self._together(node.parts)}"
        if self._are_groups([node]):
            return f"the numbers in {self._together([node])}"
        if node.kind == "list":
            return _all([self._several(part) for part in node.parts])
        if node.text == "steps":
            return f"the rises from one to the next of {_all(self._members(node.parts))}"
        groups = _groups_of(node)
        first, _, rest = _result(node).partition(" ")
        results = f"the {first}s {rest}".strip()
        word = "of" if node.text in ("sum", "product") else "in"
        if not self._are_groups(groups):
            return f"{results} {word} {_all(self._members(groups))}"
        return f"{results} {word} {self._together(groups)}"

    def _members(self, nodes: Sequence[Node]) -> list[str]:
        """Word what a function works on, for a function that takes each group by itself."""
        if self._are_groups(nodes):
            return [f"the numbers in {self._each(nodes)}"]
        return [self._several(node) for node in nodes]

    def _arithmetic(self, node: Node, operands: Sequence[str]) -> str:
        words = []
        for sign, part, operand in zip(node.text, node.parts, operands, strict=True):
            words += [_OPERATIONS[sign], f"({operand})" if part.kind in _ARITHMETIC else operand]
        if sum(map(self._is_several, node.parts)) > 1:
            words.append("(paired off in order)")
        return " ".join(words if node.text[0] == "-" else words[1:])

    def _is_several(self, node: Node) -> bool:
        if node.kind in _ARITHMETIC:
            return any(map(self._is_several, node.parts))
        if node.kind == "call" and node.text not in ("boxes", "steps"):
            groups = _groups_of(node)
            return len(groups) > 1 or self._has_several_groups(groups[0])
        is_group = self._are_groups([node]) and not re.fullmatch(_CELL, node.text)
        return is_group or node.kind in ("list", "call")

    def _has_several_groups(self, node: Node) -> bool:
        if node.kind in _ARITHMETIC:
            return any(map(self._has_several_groups, node.parts))
        return self._family(node) is not None

    def _are_groups(self, nodes: Sequence[Node]) -> bool:
        """Tell whether all the nodes stand for cells."""
        return all(
            self._are_groups(node.parts)
            if node.kind in ("list", "block")
            else self._family(node) or re.fullmatch(rf"{_CELL}|[rc][0-9]+|[a-z]|all", node.text)
            for node in nodes
        )

    def _family(self, node: Node) -> tuple[str, str] | None:
        if node.text == "boxes":
            size = "x".join(part.text for part in node.parts)
            return f"{size} box", f"{size} boxes"
        return self._families.get(node.text)

    def _each(self, nodes: Sequence[Node]) -> str:
        """Name some groups, in the singular."""
        families = [family[0] for node in nodes if (family := self._family(node))]
        singles = [self._group(node) for node in nodes if not self._family(node)]
        if not singles:
            return f"each {_all(families)}"
        return singles[0] if len(nodes) == 1 else f"each of {self._together(nodes)}"

    def _together(self, nodes: Sequence[Node]) -> str:
        names = [f"the {f[1]}" if (f := self._family(n)) else self._group(n) for n in nodes]
        return _all(names)

    def _group(self, node: Node) -> str:
        if node.kind == "block":
            return "the block from {} to {}".format(*(part.text for part in node.parts))
        if node.kind == "list":
            return f"the group of {self._together(node.parts)}"
        if line := re.fullmatch(r"([rc])([0-9]+)", node.text):
            return f"{'row' if line[1] == 'r' else 'column'} {line[2]}"
        if node.text == "all":
            return self._whole
        return f"group {node.text}" if len(node.text) == 1 else self.value(node)


def _is_list_of_cells(node: Node) -> bool:
    return node.kind == "list" and all(re.fullmatch(_CELL, part.text) for part in node.parts)


def _groups_of(call: Node) -> Sequence[Node]:
    return call.parts[:-1] if call.text == "count" else call.parts


def _result(call: Node) -> str:
    """Name what a function gives."""
    if call.text == "count":
        number = int(call.parts[-1].text)
        return f"count of {number or 'blank'}s"
    return {"sum": "total", "product": "product", "number": "number written"}[call.text]
