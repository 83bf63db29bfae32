"""Uses of techniques, and chains of them that are cut down to what their end needs.

A chain is cut down by leaving each link out in turn and arguing the rest again. So what is left
stands by itself, and no technique has to say what it relied on.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from dominolab.bits import union
from dominolab.search import Deadline
from dominolab.solvers.pips.logic.notes import Finding, Notes
from dominolab.solvers.pips.logic.techniques import LADDER, Technique, halves_needed, halves_placed

WEIGHTS = (1, 2, 4, 6, 10)  # the effort of a step, by its level
_ENDS = 4  # how many contradictions are compared for the shortest


class Argument(Protocol):
    @property
    def level(self) -> int: ...
    @property
    def effort(self) -> int: ...
    def finding(self, notes: Notes) -> Finding | None: ...


class Use(NamedTuple):
    """A technique applied to one subject. What it finds about the `ignored` cells is not noted."""

    technique: Technique
    subject: int
    ignored: tuple[int, ...] = ()

    @property
    def level(self) -> int:
        return self.technique.level

    @property
    def effort(self) -> int:
        return WEIGHTS[self.level]

    def finding(self, notes: Notes) -> Finding | None:
        found = self.technique.look(notes, self.subject)
        if not (self.ignored and found and found.numbers):
            return found
        numbers = tuple(each for each in found.numbers if each[0] not in self.ignored)
        return found._replace(numbers=numbers) if numbers else None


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
        kept = without if _reaches(without, goal) else [link, *kept]
    return kept


def _reaches(chain: Sequence[Inference], goal: Finding) -> bool:
    last = chain[-1].finding if chain else None
    return last is not None and (last.broken, last.laid) == (goal.broken, goal.laid)


def trimmed(chain: list[Inference]) -> list[Inference]:
    """Leave out what a count of halves finds about regions that the chain's end has no use for.
    That no other cell can have a scarce number is one idea, and stays whole."""
    goal = chain[-1].finding
    for at in reversed(range(len(chain) - 1)):
        for cells in chain[0].notes.setting.regions:
            use, notes, finding = chain[at]
            if not isinstance(use, Use) or use.technique.look not in (halves_needed, halves_placed):
                break
            lost = union(notes.can[cell] ^ can for cell, can in finding.numbers if cell in cells)
            is_equal = notes.setting.rules[notes.setting.region_of[cells[0]]] == "equals"
            if lost & ~use.subject or (lost and is_equal):
                less = use._replace(ignored=(*use.ignored, *cells))
                rest = argued(notes, [less, *(link.argument for link in chain[at + 1 :])])
                if _reaches(rest, goal) and rest[0].argument is less:
                    chain = [*chain[:at], *rest]
    return cut_down(chain)


def shortest_refutation(chain: Sequence[Inference]) -> list[Inference]:
    """Cut down a chain that ends in a contradiction, or stop at an earlier one that a harder
    technique sees, if that takes fewer links."""
    best = cut_down(chain)
    for links in (best, chain):
        for at, link in enumerate(links):
            if ends := list(contradictions(link.notes)):
                tries = (cut_down([*links[:at], end]) for end in ends[:_ENDS])
                best = min(best, *tries, key=lambda each: 2 * len(each) + effort_of(each))
                break
    return trimmed(best)


def contradictions(notes: Notes) -> Iterator[Inference]:
    """Yield each use of a technique that finds the notes broken as they stand."""
    for technique in LADDER:
        for subject in technique.subjects(notes):
            if (finding := technique.look(notes, subject)) and finding.broken:
                yield Inference(Use(technique, subject), notes, finding)


def effort_of(chain: Iterable[Inference]) -> int:
    return sum(link.argument.effort for link in chain)
