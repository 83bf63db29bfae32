"""The fresh puzzles of a book, from a mix such as `4 dominosa top=4 basic, 2 pips`."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from dominolab.errors import InputError, in_range, listing, quote
from dominolab.notation import decode
from dominolab.pictures.book.kinds import KINDS, Item
from dominolab.search import Deadline

MAX_PUZZLES = 1000
USUAL_COUNT = 24
USUAL_MIX = (
    "dominosa top=3 trivial, pips easy, squared easy, dominosa top=4 basic, pips medium, "
    "dominosa basic, chain, solo1 easy, dominosa hard, pips hard, squared hard, dominosa extreme"
)


class Part(NamedTuple):
    kind: str
    grade: str | None
    settings: tuple[tuple[str, int], ...]


def read_mix(text: str, count: int | None) -> Counter[Part]:
    """Return how many of each to make. Parts without a number share what is left of `count`."""
    typed = [each for each in re.split(r"[,;\n]", decode(text).lower()) if each.strip()]
    in_range("the number of parts in the mix", len(typed), 1, MAX_PUZZLES)
    parts = list(map(_read_part, typed))
    stated = sum(number or 0 for number, _ in parts)
    sharing = [at for at, (number, _) in enumerate(parts) if number is None]
    if count is None:
        count = stated + max(USUAL_COUNT - stated, len(sharing)) * bool(sharing)
    in_range("the number of puzzles", count, 1, MAX_PUZZLES)
    if count < stated or (count > stated and not sharing):
        raise InputError(f"the mix has {stated} puzzles, but the count is {count}")
    shares, wanted = Counter(islice(cycle(sharing), count - stated)), Counter[Part]()
    for at, (number, part) in enumerate(parts):
        grades = cycle([part.grade] if part.grade else KINDS[part.kind].grades)
        wanted.update(part._replace(grade=grade) for grade in islice(grades, number or shares[at]))
    return wanted


def _read_part(text: str) -> tuple[int | None, Part]:
    where = f"in the mix, {quote(text.strip())}"
    rest = re.sub(r"solo\W([12])\b", r"solo\1", text)
    setting = r"\b(top|tiles|double|rows|hand)\s*[=: ]\s*(\d{1,3})\b"
    settings = {name: int(value) for name, value in re.findall(setting, rest)}
    words = re.findall(r"[^\s:*×]+", re.sub(setting, " ", rest))
    numbers = [word for word in words if re.fullmatch(r"x?\d{1,9}x?", word)]
    kinds = [word for word in words if word in KINDS]
    if len(kinds) != 1:
        raise InputError(f"{where} needs one kind: {listing(KINDS, 10, 'or')}")
    kind, grades = KINDS[kinds[0]], [w for w in words if w not in (*numbers, *kinds, "x")]
    if numbers[1:]:
        raise InputError(f"{where} has two numbers; write the set as top=N")
    known = getattr(kind.solver, "DIFFICULTIES", ())
    if grades[1:] or not {*grades} <= {*known} or not settings.keys() <= {*kind.settings}:
        takes = listing([*known, *(f"{name}=N" for name in kind.settings)], 10, "or")
        raise InputError(f"{where}: {kinds[0]} takes {takes}")
    number = int(numbers[0].strip("x")) if numbers else None
    return number, Part(kinds[0], next(iter(grades), None), tuple(sorted(settings.items())))


def fresh_items(
    mix: Counter[Part], seed: int, jobs: int | None, deadline: Deadline
) -> Iterator[Item]:
    """Make and solve the puzzles. Every part is checked before the first is begun."""
    rng = Random(seed)
    made = {
        part: KINDS[part.kind].solver.generate_many(
            count,
            seed=rng.getrandbits(64),
            jobs=jobs,
            timeout=deadline.left(),
            **dict(part.settings),
            **({"difficulty": part.grade} if part.grade else {}),
        )
        for part, count in mix.items()
    }
    for fresh in (each for puzzles in made.values() for each in puzzles):
        grade = getattr(fresh, "difficulty", None)
        yield Item.solved(fresh.puzzle, None if grade == "any" else grade, deadline.left())
