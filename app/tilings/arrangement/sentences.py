"""An arrangement's pool, rules and aim in plain words, built from the parts in `phrases.toml`.

A rule is worded from its tree. A part of it is either one `value`, or `several` of them.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import combinations_with_replacement, pairwise

from dominolab.app.phrases import say
from dominolab.errors import listing, sentence
from dominolab.puzzles.tilings.arrangement.groups import FAMILIES
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.rules import Rule
from dominolab.puzzles.tilings.arrangement.syntax import Node, parse_rule
from dominolab.tiles import Tile

_CELL, _LINE = r"r[0-9]+c[0-9]+", r"([rc])([0-9]+)"
_ARITHMETIC = ("sum", "product")  # kinds of node
_OPERATIONS = {"+": "plus", "-": "minus", "*": "times", "/": "divided"}
_SIGNS = {"!=": "not", "<": "less", "<=": "at_most", ">": "more", ">=": "at_least"}


def statement(puzzle: Arrangement, rules: Sequence[Rule]) -> list[str]:
    """State the pool, these rules and any aim."""
    lines = [pool_sentence(puzzle), *([_say("bare")] if puzzle.bare else [])]
    lines += [rule_sentence(puzzle, rule) for rule in rules]
    if aim := puzzle.statement.aim:
        lines.append(_say(aim.key, value=_aim_name(puzzle, aim.text)))
    return lines


def names_places(puzzle: Arrangement, rules: Sequence[Rule]) -> bool:
    """Tell whether these rules, or the aim, name a row, a column or a cell by its number."""
    aim, wording = puzzle.statement.aim, _Wording(puzzle, is_within=False)
    trees = [rule.tree for rule in rules] + ([parse_rule(aim.text)] if aim else [])
    nodes = list(map(wording.expanded, trees))
    for node in nodes:  # it grows as it is gone through
        nodes += node.parts
    return any(re.match(_LINE, node.text) for node in nodes)


def pool_sentence(puzzle: Arrangement) -> str:
    """Say which tiles to lay.

    >>> pool_sentence(Arrangement.of(board="2x4", tiles="0..6", without="doubles"))
    'Lay 4 tiles from a double-six set without doubles.'
    """
    needed, pool = puzzle.tiles_needed, puzzle.statement.pool
    if puzzle.is_plain:
        return _say("plain_one" if needed == 1 else "plain", count=needed)
    has_spares = len(puzzle.tiles) > needed
    if name := set_name(pool):
        some = "one_from_set" if needed == 1 else "from_set"
        return _say(some if has_spares else "whole_set", count=needed, set=name)
    tiles = [_say("copies", count=n, tile=tile) if n > 1 else str(tile) for tile, n in pool.items()]
    return _say("some_tiles" if has_spares else "these_tiles", count=needed, tiles=_all(tiles))


def set_name(pool: Mapping[Tile, int]) -> str | None:
    """Name a pool as some sets less a few tiles, unless it is as easy to list."""
    low, top, copies = min(pool).low, max(tile.high for tile in pool), max(pool.values())
    ends = combinations_with_replacement(range(low, top + 1), 2)
    missing = Counter({Tile(*each): copies for each in ends}) - Counter(pool)
    has_doubles = any(tile.is_double for tile in pool)
    lacking = [] if has_doubles else [_say("doubles")]
    lacking += [str(tile) for tile in missing.elements() if has_doubles or not tile.is_double]
    if len(pool) < 5 or 3 * len(lacking) > len(pool) or (copies > 1 and missing and has_doubles):
        return None
    key = "sets" if copies > 1 else "double_six" if top == 6 else "set"
    name = _say(key, count=copies, top=top)
    if low:
        lacking.insert(0, _say("blanks" if low == 1 else "below", number=low))
    return _say("without", set=name, tiles=_all(lacking, "or")) if lacking else name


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
    """Return a user's words with a space for each control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _aim_name(puzzle: Arrangement, text: str) -> str:
    wording = _Wording(puzzle, is_within=False)
    return wording.value(wording.expanded(parse_rule(text)))


def _say(key: str, **values: object) -> str:
    return say(f"sentences.{key}", **values)


def _all(items: Sequence[str], word: str = "and") -> str:
    return listing(items, len(items), _say(word)) if len(items) > 1 else items[0]


def _both(first: str, second: str) -> str:
    return _say("both", first=first, second=second)


def _amount(sign: str, value: str) -> str:
    return value if sign == "=" else _say(_SIGNS[sign], value=value)


class _Wording:
    """Words the rules of one puzzle. One that `is_within` applies to groups, not to the board."""

    def __init__(self, puzzle: Arrangement, is_within: bool) -> None:
        self._named, self._is_within = puzzle.statement.table.get("groups", {}), is_within
        self._board = puzzle.board

    def expanded(self, node: Node) -> Node:
        """Return a tree with each of the puzzle's own groups spelt out."""
        if node.kind == "word" and node.text in self._named:
            return self.expanded(parse_rule(self._named[node.text]))
        return node._replace(parts=tuple(map(self.expanded, node.parts)))

    def rule(self, node: Node) -> str:
        if node.kind == "in":
            return _say("within", group=self._each(node.parts[1:]), rule=self.rule(node.parts[0]))
        if node.kind == "comparison":
            sides = zip(node.text.split(), pairwise(node.parts), strict=True)
            return reduce(_both, (self._comparison(a, sign, b) for sign, (a, b) in sides))
        if node.kind == "call":  # same or different
            return reduce(_both, (_say(node.text, values=v) for v in self._members(node.parts)))
        return _say(node.text)

    def _comparison(self, left: Node, sign: str, right: Node) -> str:
        if _is_several(left) and _is_several(right):
            amount = _amount(sign, self._several(right))
            return _say("in_order", values=self._several(left), amount=amount)
        if (first := self._as_numbers(left)) and (second := self._as_numbers(right)):
            return _say("as_numbers", value=first, amount=_amount(sign, second))
        if left.kind == "call" and sign != "!=" and (words := self._as_verb(left, sign, right)):
            return words
        return _say("is", value=self.value(left), amount=_amount(sign, self.value(right)))

    def _as_verb(self, call: Node, sign: str, right: Node) -> str | None:
        """Word a comparison with its function as the verb, if that reads well."""
        name, groups, value = call.text, _groups_of(call), self.value(right)
        amount, values = _amount(sign, value), _all(self._members(groups))
        if name == "steps":
            return _say("rise", values=values, amount=amount)
        if not _are_groups(groups):
            is_one_total = name == "sum" and not _is_several(call) and _is_several(groups[0])
            return _say("add_up", values=values, amount=amount) if is_one_total else None
        group = self._each(groups)
        if name in ("sum", "product"):
            is_shared = sign == "=" and right.text.isupper() and _is_several(call)
            key = f"same_{name}" if is_shared else "totals" if name == "sum" else "multiply"
            return _say(key, group=group, values=values, amount=amount)
        if name == "count" and right.kind == "number":
            key = "cell_shows" if value == "1" else "cells_show"
            many = _say("exactly", value=value) if sign == "=" else amount
            return _say(key, group=group, amount=many, number=call.parts[-1].text)
        return None

    def _as_numbers(self, node: Node) -> str | None:
        """Word arithmetic whose every operand is one group that is read as a number."""
        if node.kind in _ARITHMETIC:
            operands = [words for part in node.parts if (words := self._as_numbers(part))]
            return _arithmetic(node, operands) if len(operands) == len(node.parts) else None
        is_read = node.text == "number" and _are_groups(node.parts) and not _is_several(node)
        return self._each(node.parts) if is_read else None

    def value(self, node: Node) -> str:
        """Word a value or, with 'each', any one of several."""
        if node.kind in _ARITHMETIC:
            return _arithmetic(node, [self.value(part) for part in node.parts])
        if node.kind == "number" or node.text.isupper() or re.fullmatch(_CELL, node.text):
            return node.text
        if node.text in ("_", "across"):
            return _say("anything" if node.text == "_" else "across")
        if _is_list_of_cells(node):
            return self._each(node.parts)
        if _are_groups([node]):
            return _say("every_number", group=self._each([node]))
        if node.kind == "list":
            return _say("each_of", groups=self._several(node))
        return self._result(node, "one")

    def _several(self, node: Node) -> str:
        """Word the members of a list, in the plural."""
        if not _is_several(node):
            return self.value(node)
        if node.text == "*/" and _are_groups(node.parts):
            above, below = (self._together([part]) for part in node.parts)
            return _say("fractions", above=above, below=below)
        if node.kind in _ARITHMETIC:
            return _arithmetic(node, [self._several(part) for part in node.parts])
        if _are_groups([node]):
            groups = node.parts if _is_list_of_cells(node) else [node]
            return _say("the_numbers", group=self._together(groups))
        if node.kind == "list":
            return _all([self._several(part) for part in node.parts])
        return self._result(node, "all")

    def _result(self, call: Node, how_many: str) -> str:
        """Word "one" or "all" of the results of a function."""
        groups = _groups_of(call)
        if call.text == "steps" or not _are_groups(groups):
            group = _all(self._members(groups))
        else:
            group = self._each(groups) if how_many == "one" else self._together(groups)
        return _say(f"{how_many}_{call.text}", group=group, number=call.parts[-1].text)

    def _members(self, nodes: Sequence[Node]) -> list[str]:
        """Word what a function works on, for a function that takes each group by itself."""
        if _are_groups(nodes):
            return [_say("the_numbers", group=self._each(nodes))]
        return [self._members([n])[0] if _is_family(n) else self._several(n) for n in nodes]

    def _each(self, nodes: Sequence[Node]) -> str:
        """Name some groups, in the singular."""
        if all(map(_is_family, nodes)):
            return _say("each", groups=_all([self._family(node, "one") for node in nodes]))
        together = self._together(nodes)
        return together if len(nodes) == 1 else _say("each_of", groups=together)

    def _together(self, nodes: Sequence[Node]) -> str:
        return _all([self._family(n, "all") if _is_family(n) else self._group(n) for n in nodes])

    def _family(self, node: Node, how_many: str) -> str:
        name = "sides" if node.text == "runs" and self._is_frame() else node.text
        return _say(f"{how_many}_{name}", size="x".join(part.text for part in node.parts))

    def _is_frame(self) -> bool:
        """Tell whether the board is one cell thick, and goes round something."""
        cells = self._board.index
        blocks = (((r + 1, c), (r, c + 1), (r + 1, c + 1)) for r, c in cells)
        is_thin = not any(all(cell in cells for cell in block) for block in blocks)
        return is_thin and len(self._board.pairs()) >= len(cells)

    def _group(self, node: Node) -> str:
        if node.kind == "block":
            return _say("block", first=node.parts[0].text, last=node.parts[1].text)
        if node.kind == "list":
            return _say("listed", groups=self._together(node.parts))
        if line := re.fullmatch(_LINE, node.text):
            return _say("row" if line[1] == "r" else "column", number=line[2])
        if node.text == "all":
            return _say("whole" if self._is_within else "board")
        is_letter = re.fullmatch("[a-z]", node.text)
        return _say("letter", letter=node.text) if is_letter else self.value(node)


def _arithmetic(node: Node, operands: Sequence[str]) -> str:
    words = []
    for sign, part, operand in zip(node.text, node.parts, operands, strict=True):
        words += [_say(_OPERATIONS[sign]), f"({operand})" if part.kind in _ARITHMETIC else operand]
    if sum(map(_is_several, node.parts)) > 1:
        words.append(_say("paired"))
    return " ".join(words if node.text[0] == "-" else words[1:])


def _is_several(node: Node) -> bool:
    if node.kind in _ARITHMETIC:
        return any(map(_is_several, node.parts))
    if node.kind == "call" and node.text not in ("boxes", "steps"):
        groups = _groups_of(node)
        return len(groups) > 1 or _has_several_groups(groups[0])
    is_group = _are_groups([node]) and not re.fullmatch(_CELL, node.text)
    return is_group or node.kind in ("list", "call")


def _has_several_groups(node: Node) -> bool:
    if node.kind in _ARITHMETIC or node.text == "steps":
        return any(map(_has_several_groups, node.parts))
    return _is_family(node)


def _is_family(node: Node) -> bool:
    return node.text in (*FAMILIES, "boxes")


def _are_groups(nodes: Sequence[Node]) -> bool:
    """Tell whether all the nodes stand for cells."""
    return all(
        _are_groups(node.parts)
        if node.kind in ("list", "block")
        else _is_family(node) or re.fullmatch(rf"{_CELL}|{_LINE}|[a-z]|all", node.text)
        for node in nodes
    )


def _is_list_of_cells(node: Node) -> bool:
    return node.kind == "list" and all(re.fullmatch(_CELL, part.text) for part in node.parts)


def _groups_of(call: Node) -> Sequence[Node]:
    return call.parts[:-1] if call.text == "count" else call.parts
