"""The regions of Pips and their rules, by the names that the New York Times's JSON gives them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dominolab.errors import InputError, in_choices, in_range
from dominolab.puzzles.tilings.board import MAX_SIDE, Cell
from dominolab.puzzles.tilings.json_cells import cell_from_json


class _Rule(NamedTuple):
    sign: str
    words: str
    holds: Callable[
        [Sequence[int], int], bool
    ]  # of the numbers and the target, if the rule has one


RULES = {
    "sum": _Rule("{}", "add up to {}", lambda shown, target: sum(shown) == target),
    "less": _Rule("<{}", "add up to less than {}", lambda shown, target: sum(shown) < target),
    "greater": _Rule(">{}", "add up to more than {}", lambda shown, target: sum(shown) > target),
    "equals": _Rule("=", "be all equal", lambda shown, _: len(set(shown)) == 1),
    "unequal": _Rule("!=", "be all different", lambda shown, _: len(set(shown)) == len(shown)),
}
_HAS_TARGET = {name: "{}" in rule.sign for name, rule in RULES.items()}
_TYPES = (*RULES, "empty")
_MAX_TARGET = 9999


class Region(NamedTuple):
    """Cells whose numbers obey a `rule`: sum, less, greater (with a `target`), equals, unequal."""

    cells: tuple[Cell, ...]
    rule: str
    target: int | None = None

    @property
    def sign(self) -> str:
        """The rule as a board shows it, such as `>4`."""
        return RULES[self.rule].sign.format(self.target)

    def settled(self) -> "Region":
        """Return the region with its cells in order. Raise InputError for a bad rule or target."""
        return _region(*self)


def _region(cells: Sequence[Cell], rule: str, target: int | None) -> Region:
    if not isinstance(rule, str) or rule not in RULES:
        in_choices("the type", rule, _TYPES)
    if not _HAS_TARGET[rule]:
        target = None
    elif type(target) is not int or not 0 <= target <= _MAX_TARGET:
        target = in_range(f"the target of a {rule}", target, 0, _MAX_TARGET)
    if not cells:
        raise InputError("a region needs at least one cell")
    return tuple.__new__(Region, (tuple(sorted(cells)), rule, target))  # skips a slow wrapper


def read_regions(value: object) -> tuple[tuple[Cell, ...], list[Region]]:
    """Return all the cells, and the regions that have a rule, from the Times's list."""
    if not isinstance(value, list) or len(value) > 1000:
        raise InputError('"regions" must be a list of regions')
    owners: dict[Cell, int] = {}
    regions = []
    for number, each in enumerate(value, 1):
        try:
            if not isinstance(each, dict) or not isinstance(indices := each.get("indices"), list):
                raise InputError('expected "indices" and "type"')
            cells = []
            for given in indices[:1000]:
                row, column = given if type(given) is list and len(given) == 2 else (-1, -1)
                is_plain = type(row) is type(column) is int
                if is_plain and 0 <= row < MAX_SIDE and 0 <= column < MAX_SIDE:
                    cell = row, column
                else:
                    cell = cell_from_json(given)  # slower, but it names the fault
                if cell in owners:
                    raise InputError(f"{list(cell)} is also in region {owners[cell]}")
                owners[cell] = number
                cells.append(cell)
            if (rule := each.get("type")) not in _TYPES:
                rule = str(rule).strip().lower()
            if rule != "empty":
                regions.append(_region(cells, rule, each.get("target")))
        except InputError as error:
            raise InputError(f"region {number}: {error.cause}") from None
    return tuple(owners), regions
