"""What easy, medium and hard look like. benchmarks/bench_pips_looks.py sets the boards that these
weights give beside the Times's."""

from collections.abc import Mapping
from typing import NamedTuple

from dominolab.solvers.pips.drafts import Mix


class Style(NamedTuple):
    """`tiles` and `logic` weigh the sizes and the grades. `given` is the largest share of cells
    whose number a rule gives away. `features` weighs the one region that a board is built round,
    which is drawn first and kept; `mix` weighs the others."""

    tiles: Mapping[int, float]
    logic: Mapping[str, float]
    given: float
    features: Mix
    mix: Mix

    def suited_to(self, tiles: int, logic: str) -> "Style":
        """Return the style with more cells given away and a plainer feature, if the size or the
        grade needs that."""
        beyond = max(0, tiles - (8 if logic == "trivial" else 16))
        if not beyond:
            return self
        given = self.given + min(0.4, 0.025 * beyond + 0.001 * beyond**2)
        return self._replace(given=given, features=_mix(sum={3: 1, 4: 1}, equals={3: 2, 4: 3}))


def _mix(**weights: Mapping[int, float]) -> Mix:
    return {(rule, size): each for rule, by in weights.items() for size, each in by.items()}


_USUAL = _mix(
    empty={1: 9},
    sum={1: 9, 2: 50, 3: 36, 4: 10},
    equals={2: 13, 3: 18, 4: 14},
    less={1: 4, 2: 4},
    greater={1: 3, 2: 2},
)

STYLES = {
    "easy": Style(
        {4: 14, 5: 6},
        {"trivial": 1, "basic": 1},
        0.2,
        _mix(sum={2: 6, 3: 4, 4: 1}, equals={2: 2, 3: 4, 4: 3}, unequal={2: 1, 3: 4}),
        _USUAL,
    ),
    "medium": Style(
        {6: 4, 7: 7, 8: 5},
        {"basic": 11, "hard": 6, "extreme": 1, "fiendish": 2},
        0.13,
        _mix(sum={3: 4, 4: 3, 5: 2, 6: 2}, equals={3: 2, 4: 4, 5: 1}, unequal={3: 5, 4: 4}),
        _USUAL,
    ),
    "hard": Style(
        {10: 4, 11: 4, 12: 6, 13: 2, 14: 4, 15: 1, 16: 4},
        {"basic": 8, "hard": 8, "extreme": 1, "fiendish": 3},
        0.15,
        _mix(
            sum={5: 3, 6: 3, 7: 6, 8: 6, 9: 4},
            equals={4: 3, 5: 6, 6: 2, 7: 2},
            unequal={3: 2, 4: 6, 5: 7, 6: 6, 7: 3},
        ),
        _USUAL,
    ),
}
