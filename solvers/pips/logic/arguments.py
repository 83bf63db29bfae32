"""Uses of techniques, and chains of them that are cut down to what their end needs.

A chain is cut down by leaving each link out in turn and arguing the rest again. So what is left
stands by itself, and no technique has to say what it relied on.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from dominolab.search import Deadline
from dominolab.solvers.pips.logic.notes import Finding, Notes
from dominolab.solvers.pips.logic.techniques import LADDER, Technique

WEIGHTS = (1, 2, 4, 6, 10)  # the effort of a step, by its level


class Argument(Protocol):
    @property
    def level(self) -> int: ...
    @property
    def effort(self) -> int: ...
    def finding(self, notes: Notes) -> Finding | None: ...


class Use(NamedTuple):
    """A technique applied to one subject."""

    technique: Technique
    subject: int

    @property
    def level(self) -> int:
        return self.technique.level

    @property
    def effort(self) -> int:
        return WEIGHTS[self.level]

    def finding(self, notes: Notes) -> Finding | None:
        return self.technique.look(notes, self.subject)


class Inference(NamedTuple):
    """An argument, the notes that it starts from, and what it finds there."""

    argument: Argument
    notes: Notes
    finding: Finding

    def after(self) -> Notes:
        return self.notes.after(self.finding)


def deductions(
    notes: Notes, level: int, deadline: Deadline, *, laying: bool = True
) -> Iterator[Inference]:
    """Yield all that techniques up to this level find, using a harder level only when the easier
    ones are stuck. Stop at a contradiction. Without `laying`, tiles are found but not laid."""
    now, seen = 0, set()
    while now <= level and notes.bare:
        deadline.check()
        start = notes
        for technique in LADDER:
            if technique.level != now:
                continue
            look = technique.look
            for subject in technique.subjects(notes):
                if not (finding := look(notes, subject)):
                    continue
                if finding.laid and not laying:
                    if (look, subject) not in seen:
                        seen.add((look, subject))
                        yield Inference(Use(technique, subject), notes, finding)
                    continue
                yield Inference(Use(technique, subject), notes, finding)
                if finding.broken:
                    return
                notes = notes.after(finding)
        now = now + 1 if notes is start else 0


def argued(notes: Notes, arguments: Iterable[Argument]) -> list[Inference]:
    """Return the links of those arguments that find something, up to any contradiction."""
    chain: list[Inference] = []
    for argument in arguments:
        if finding := argument.finding(notes):
            chain.append(Inference(argument, notes, finding))
            if finding.broken:
                break
            notes = notes.after(finding)
    return chain


def cut_down(chain: Sequence[Inference]) -> list[Inference]:
    """Keep only the links that the last one needs, to lay its tile or reach a contradiction."""
    goal, kept = chain[-1].finding, [chain[-1]]
    for link in reversed(chain[:-1]):
        without = argued(link.notes, [each.argument for each in kept])
        last = without[-1].finding if without else None
        is_reached = last and (last.broken, last.laid) == (goal.broken, goal.laid)
        kept = without if is_reached else [link, *kept]
    return kept


def effort_of(chain: Iterable[Inference]) -> int:
    return sum(link.argument.effort for link in chain)
