"""Fresh puzzles for one part of a mix, none of which is a copy of one that is used.

Every decision here rests on a count of puzzles and none on the clock, so that a seed gives the
same book on any machine.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

from dominolab.app.book.items import IN_BOOK
from dominolab.app.book.mix import Part
from dominolab.app.calling import call
from dominolab.app.kind import Fresh
from dominolab.errors import DominoError, Impossible, InputError, SearchLimit, listing, quote
from dominolab.puzzles.base import Puzzle
from dominolab.puzzles.copies import Form, form_of
from dominolab.search import Deadline

# A grade is given up after so many puzzles in a row that are copies; or that are of other grades,
# if the part names none, if it names one that has not turned up, and if it names one that has.
_COPIES = 300
_OTHERS, _OTHERS_IF_NAMED, _OTHERS_IF_SEEN = 100, 1000, 10_000


@runtime_checkable
class _Graded(Protocol):
    @property
    def difficulty(self) -> str: ...


class Made(NamedTuple):
    puzzle: Puzzle
    grade: str | None


class Supply:
    """The puzzles of one part. It adds the form of each that it gives to `used`."""

    def __init__(
        self, part: Part, used: set[Form], seed: int, jobs: int | None, deadline: Deadline
    ) -> None:
        self._part, self._book, self._used = part, IN_BOOK[part.kind], used
        self._rng, self._jobs, self._deadline = Random(seed), jobs, deadline
        self._grades = [part.grade] if part.grade else list(self._book.grades)
        self._spare = defaultdict[str | None, deque[Made]](deque)  # seen while sifting for others
        self._refusals: list[DominoError] = []
        self._given = Counter[str | None]()
        self._run_out: list[str | None] = []

    @property
    def note(self) -> str | None:
        """Which grades gave less than their share, if any did."""
        if not self._run_out or len(self._grades) == 1:
            return None
        has = listing(f"{self._given[each]} {each}" for each in self._grades if self._given[each])
        lacking = listing(map(str, self._run_out), word="or")
        return f"{quote(str(self._part))} has {has}, as it gave too few that are {lacking}"

    def take(self, count: int) -> Iterator[Made]:
        """Yield `count` puzzles, shared evenly among the grades, and with the share of one that
        runs out going to the rest. Raise Impossible if too few exist, or SearchLimit if too few
        were found."""
        while missing := count - self._given.total():
            if not (left := [grade for grade in self._grades if grade not in self._run_out]):
                yield from self._take_the_last(count)
                return
            left.sort(key=self._given.__getitem__)
            for grade, share in Counter(islice(cycle(left), missing)).items():
                aim = self._given[grade] + share
                yield from self._take_of(grade, aim)
                if self._given[grade] < aim:
                    self._run_out.append(grade)

    def _is_taken(self, made: Made, grade: str | None) -> bool:
        """Take a puzzle, unless it is a copy."""
        if (form := form_of(made.puzzle)) in self._used:
            return False
        self._used.add(form)
        self._given[grade] += 1
        return True

    def _take_of(self, grade: str | None, aim: int) -> Iterator[Made]:
        """Yield puzzles until this grade has given `aim` of them, or is given up."""
        is_sifted = self._book.is_sifted and grade != "any"
        copies = others = 0
        most_others = _OTHERS_IF_NAMED if self._part.grade else _OTHERS
        while True:
            size = (aim - self._given[grade]) * (3 if is_sifted else 1) + copies + others
            with closing(self._candidates(grade, size, is_sifted)) as candidates:
                for made in candidates:
                    if made is None:
                        return
                    if is_sifted and made.grade != grade:
                        others += 1
                    else:
                        copies, others = copies + 1, 0
                        most_others = _OTHERS_IF_SEEN if self._part.grade else _OTHERS
                        if self._is_taken(made, grade):
                            copies = 0
                            yield made
                    if self._given[grade] == aim or copies == _COPIES or others == most_others:
                        return

    def _candidates(
        self, grade: str | None, size: int, is_sifted: bool
    ) -> Generator[Made | None, None, None]:
        """Yield this grade's spare puzzles and `size` new ones, or None where the setter stops."""
        while self._spare[grade]:
            yield self._spare[grade].popleft()
        options = {
            **self._book.settings,
            **dict(self._part.settings),
            "difficulty": "any" if is_sifted else grade,
            "count": size,
            "seed": self._rng.getrandbits(64),
            "jobs": self._jobs,
            "timeout": self._deadline.left(),
        }
        try:
            with closing(call(self._part.kind, "generate", None, options)) as results:
                for fresh in (result.value for result in results):
                    assert isinstance(fresh, Fresh)
                    found = fresh.difficulty if isinstance(fresh, _Graded) else "any"
                    made = Made(fresh.puzzle, None if found == "any" else found)
                    if is_sifted and found != grade and found in self._grades:
                        self._spare[found].append(made)
                    yield made
        except (InputError, Impossible, SearchLimit) as error:
            if is_sifted or self._deadline.left() == 0:  # no other grade would fare better
                raise
            self._refusals.append(error)
            yield None

    def _take_the_last(self, count: int) -> Iterator[Made]:
        """Yield what chance has missed, if the kind can list all its puzzles of this size."""
        if len(self._refusals) == len(self._grades) and not self._given:
            raise self._refusals[0]
        listed = self._book.every(self._deadline, **dict(self._part.settings))
        forms = set()
        for puzzle in listed or ():
            grade = self._book.grade_of(puzzle, self._deadline.left())
            if grade in self._grades or self._part.grade == "any":
                forms.add(form_of(puzzle))
                if self._is_taken(made := Made(puzzle, grade), grade):
                    yield made
                if self._given.total() == count:
                    return
        raise self._too_few(count, None if listed is None else len(forms))

    def _too_few(self, count: int, existing: int | None) -> DominoError:
        given, asked = self._given.total(), f"the mix asks for {count} of {quote(str(self._part))}"
        rule = "a turned, mirrored or renumbered copy counts as the same puzzle"
        if existing is None:
            found = f"only {given} could be found" if given else "none could be found"
            new = " besides those used or avoided" if self._has_rivals() else ""
            return SearchLimit(f"{asked}, but {found}{new}; {rule}")
        exist = "1 exists" if existing == 1 else f"{existing} different ones exist"
        left = f", with {given or 'none'} not yet used or avoided" if given < existing else ""
        return Impossible(f"{asked}, but only {exist}{left}; {rule}")

    def _has_rivals(self) -> bool:
        """Tell whether any puzzle of this kind was used before this part."""
        return sum(form.kind == self._part.kind for form in self._used) > self._given.total()
