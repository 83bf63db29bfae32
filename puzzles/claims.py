"""The claims in an answer, and the account of which have been checked.

Each key of an answer's JSON is a claim, unless it is null. It counts as unchecked until a checker
ticks it off, so a key that no checker knows is reported and never passed.
"""

import json
from collections.abc import Callable
from contextlib import suppress

from dominolab.deals import LAST_DEAL
from dominolab.errors import IllegalSolution, InputError, in_choices, in_range
from dominolab.json_input import JsonObject

MAX_STEPS = 200_000  # for all the searches on one answer: a fraction of a second


class OutOfSteps(Exception):
    """A checker's search gave up, and leaves its claim unchecked."""


class Steps:
    """The work that a checker's searches may still do."""

    def __init__(self, most: int = MAX_STEPS) -> None:
        self._left = most

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self.used_up:
            raise OutOfSteps

    @property
    def used_up(self) -> bool:
        return self._left < 0


class Claims:
    """A record that is being checked. A method that meets a false claim raises IllegalSolution."""

    def __init__(self, record: JsonObject) -> None:
        self.record, self.steps = record, Steps()
        self.status = record.get("status")
        if "status" in record:
            in_choices('"status"', self.status, ("solved", "impossible", "unknown"))
        self._ticked = {"puzzle"}

    @property
    def unchecked(self) -> tuple[str, ...]:
        return tuple(key for key in self.record if self.has(key) and key not in self._ticked)

    @property
    def is_answer(self) -> bool:
        """Whether the record says something about its puzzle, as a verb's JSON does."""
        return "status" in self.record or ("puzzle" in self.record and len(self.record) > 1)

    def has(self, key: str) -> bool:
        return self.record.get(key) is not None

    def tick(self, *keys: str) -> None:
        """Note that these claims have been checked."""
        self._ticked.update(keys)

    def expect(self, key: str, right: object) -> None:
        """Check the claim, if it is made, against its right value as JSON holds it."""
        if self.has(key):
            claimed = self.record[key]
            if claimed != right or isinstance(claimed, bool) != isinstance(right, bool):
                shown = json.dumps(claimed)[:60]
                raise IllegalSolution(f'"{key}" should be {json.dumps(right)[:60]}, not {shown}')
        self.tick(key)

    def without_solution(self, key: str, advice: str, solvable: Callable[[], bool]) -> None:
        """Judge the status of a record that has no solution under `key`. An `impossible` can be
        refuted, but comes with no proof, so it is never ticked off."""
        if not self.is_answer:
            raise InputError(f"there is nothing to verify: {advice}")
        if self.status == "solved" and key in self.record:
            raise IllegalSolution(f'the status is solved, but "{key}" holds no solution')
        with suppress(OutOfSteps):
            if self.status == "impossible" and solvable():
                raise IllegalSolution("the status is impossible, but the puzzle has a solution")


def check_deal(claims: Claims, is_deal: Callable[[int], bool]) -> str | None:
    """Check the number under `deal`, if one is claimed, and say what that has shown."""
    if not claims.has("deal"):
        return None
    number = in_range("the deal number", claims.record["deal"], 0, LAST_DEAL)
    if not is_deal(number):
        raise IllegalSolution(f"the puzzle is not deal {number}")
    claims.tick("deal")
    return f"the puzzle is deal {number}"
