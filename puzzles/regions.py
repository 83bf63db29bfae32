"""The regions of Pips and their rules, by the names that the New York Times's JSON gives them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dominolab.errors import InputError, in_choices, in_range
from dominolab.puzzles.board import Cell
from dominolab.puzzles.json_cells import cell_from_json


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


class Region(NamedTuple):
    """Cells whose numbers obey a `rule`: sum, less, greater (with a `target`), equals, unequal."""

    cells: tuple[Cell, ...]
    rule: str
    target: int | None = None

    @property
    def sign(self) -> str:
        return RULES[self.rule].sign.format(self.target)

    def settled(self) -> "Region":
        """Return the region with its cells in order. Raise InputError for a bad rule or target."""
        if self.rule not in tuple(RULES):
            in_choices("the type", self.rule, [*RULES, "empty"])
        has_target = "{}" in RULES[self.rule].sign
        target = (
            in_range(f"the target of a {self.rule}", self.target, 0, 9999) if has_target else None
        )
        if not self.cells:
            raise InputError("a region needs at least one cell")
        return Region(tuple(sorted(self.cells)), self.rule, target)


def read_regions(value: object) -> tuple[list[Cell], list[Region]]:
    """Return all the cells, and the regions that have a rule, from the Times's list."""
    if not isinstance(value, list) or len(value) > 1000:
        raise InputError('"regions" must be a list of regions')
    owners: dict[Cell, int] = {}
    regions = []
    for number, each in enumerate(value, 1):
        try:
            if not isinstance(each, dict) or not isinstance(each.get("indices"), list):
                raise InputError('expected "indices" and "type"')
            cells = tuple(map(cell_from_json, each["indices"][:1000]))
            for cell in cells:
                if cell in owners:
                    raise InputError(f"{list(cell)} is also in region {owners[cell]}")
                owners[cell] = number
            rule = str(each.get("type")).strip().lower()
            regions += (
                [Region(cells, rule, each.get("target")).settled()] if rule != "empty" else []
            )
        except InputError as error:
            raise InputError(f"region {number}: {error.cause}") from None
    return list(owners), regions
