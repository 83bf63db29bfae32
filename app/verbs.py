"""The verbs that every puzzle has in the same form."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from dominolab.app.kind import Judgement, Question, Task
from dominolab.app.options import Option
from dominolab.app.reading import Reader
from dominolab.app.results import Note
from dominolab.puzzles.base import Entry, P, Verdict
from dominolab.solvers.grades import DIFFICULTIES_OR_ANY
from dominolab.solvers.runs.generators import follow
from dominolab.tiles import set_name

A = TypeVar("A")


def show(help: str, example: str, reader: Reader[P] | None = None) -> Question[P]:
    return Question(_itself, help, example, reader=reader, has_picture=True)


def verify(help: str, example: str, reader: Reader[P] | None = None) -> Judgement[P]:
    return Judgement(_verdict, help, example, reader=reader, is_batch=True)


def generate(recipe: Callable[..., object], help: str, example: str, **words: Option) -> Task:
    words.setdefault("top", Option("The highest number in the set.", usual="6"))
    return Task(
        follow, help, example, words=words, subject=recipe, has_picture=True, is_generator=True
    )


def every(answers: Iterator[A], otherwise: Callable[[], A], **unused: object) -> Iterator[A | Note]:
    """Yield the answers for `--all`, or the one that says why there is none."""
    yield from (Note(f"--{name} has no effect with --all") for name in unused if unused[name])
    first = next(answers, None)
    yield first or otherwise()
    yield from answers


def difficulty(grades: Sequence[str] = DIFFICULTIES_OR_ANY, help: str = "") -> Option:
    """Return the option, whose `help` states the kind's measure."""
    return Option(help, choices=grades)


def by_chance(grades: tuple[int, int]) -> Option:
    """Return the difficulty of a kind whose measure is the chance that random play wins."""
    easy, hard = grades
    return difficulty(
        help=f"Random play wins an easy one at least 1 time in {easy:,}, and a hard one less than "
        f"1 time in {hard:,}."
    )


def by_set(tops: Sequence[int], why: str) -> dict[str, Option]:
    """Return the options of a kind whose measure is the size of the set."""
    easy, medium, hard = (set_name(top) for top in tops)
    return {
        "difficulty": difficulty(help=f"Easy is {easy}, medium {medium} and hard {hard}: {why}."),
        "top": Option("The highest number in the set.", usual="by difficulty, or 6"),
    }


def sets(*tops: int) -> dict[str, str]:
    """Return these sets as sizes to offer in a book."""
    return {f"top={top}": f"Double-{top}" for top in tops}


def tile_counts(*counts: int) -> dict[str, str]:
    """Return these numbers of tiles as sizes to offer in a book."""
    return {f"tiles={count}": f"{count} tiles" for count in counts}


def _itself(puzzle: P) -> P:
    return puzzle


def _verdict(entry: Entry[P]) -> Verdict:
    return entry.verify()
