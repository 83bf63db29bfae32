"""Turning the findings about a Squared puzzle into the steps that a reader follows.

Findings that make one argument are told as one step. They are applied to fresh notes, so that each
step tells only what the reader can know from those before it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, takewhile

from dominolab.bits import union
from dominolab.puzzles.tilings.board import Cell
from dominolab.puzzles.tilings.moves import BoardMove, Lay, RuleOut, Strike, Write
from dominolab.puzzles.tilings.squared import Squared
from dominolab.solvers.squared.notes import Because, BlockFinding, BlockNotes
from dominolab.solvers.squared.techniques import RULES, used_tile
from dominolab.solvers.squared.trials import is_short
from dominolab.solvers.squared.wording import BARRING, STRIKING, BlockWording
from dominolab.solvers.tilings.premises import Premise
from dominolab.solvers.tilings.steps import Step

CHOICES = ("naming", "choice")

# How many findings of a rule may be told as one step.
_TOGETHER = {
    "corner": 8,
    "full-number": 3,
    "used-tile": 4,
    "either-way": 4,
    "tile-twice": 4,
    "doubles": 4,
    "stranded-cell": 3,
}


def grade_of(finding: BlockFinding) -> str:
    return RULES[finding.rule][0] if is_short(finding) else "fiendish"


def told(puzzle: Squared, findings: Iterable[BlockFinding]) -> tuple[Step, ...]:
    """Return the steps for some findings of a log, each of which comes after those it needs."""
    return tuple(_steps(BlockNotes(puzzle), list(findings), set()))


def _steps(notes: BlockNotes, waiting: list[BlockFinding], said: set[str]) -> Iterator[Step]:
    """`said` has the arguments that have been spelt out, and so are only named from now on."""
    block: list[int] = []  # the one from which the last step barred a number
    while waiting:
        ready = _ready(waiting) if block or waiting[0].rule in _TOGETHER else []
        first = next((each for each in ready if block and _barring(each) == block), waiting[0])
        waiting.remove(first)
        if not (finding := _news(notes, first)):
            continue
        finding = _with_its_like(notes, finding, waiting, [f for f in ready if f is not first])
        if waiting and _leads_to(finding, waiting[0]):
            finding = _with_last_partner(finding, waiting.pop(0))
        goes_on, block = block == _barring(finding), _barring(finding)
        yield _step(BlockWording(notes, finding, said, goes_on=goes_on))


def _ready(waiting: list[BlockFinding]) -> list[BlockFinding]:
    """Return the findings before the next what-if that need no other that is waiting."""
    untold = union(map(_own_bit, waiting))
    before = takewhile(lambda each: not each.trial, waiting)
    return [each for each in before if each.because & untold == _own_bit(each)]


def _barring(finding: BlockFinding) -> list[int]:
    """Return the one block, if any, of which a finding says that it can't be some number."""
    return list(finding.bar) if finding.rule in BARRING else []


def _news(notes: BlockNotes, finding: BlockFinding) -> BlockFinding | None:
    """Return what a finding adds to the reader's notes, by the plainest reason that they allow."""
    if finding.is_contradiction:
        return finding
    strike = tuple(place for place in finding.strike if place not in notes.struck)
    bar = {block: gone for block, gone in finding.bar.items() if gone & notes.can[block]}
    if finding.rule in ("either-way", "forced-twin"):
        plain = next((f for f in used_tile(notes) if strike and f.strike == strike), finding)
        finding = plain._replace(because=finding.because)
    return finding._replace(strike=strike, bar=bar) if strike or bar or finding.lay else None


def _topic(finding: BlockFinding) -> Hashable:
    """Return what the findings that make one argument have in common."""
    if finding.rule in ("corner", "full-number") or finding.is_contradiction:
        return finding.rule, finding.is_contradiction
    return finding.rule, finding.premises[:1], *finding.bar


def _own_bit(finding: BlockFinding) -> Because:
    return 1 << finding.because.bit_length() - 1


def _with_its_like(
    notes: BlockNotes, first: BlockFinding, waiting: list[BlockFinding], ready: list[BlockFinding]
) -> BlockFinding:
    """Join to a finding those on the same topic that are `ready`, and take them from `waiting`."""
    if first.rule not in _TOGETHER:
        return first
    group = [first]
    for other in (each for each in ready if _topic(each) == _topic(first)):
        news = _news(notes, other)
        if news and news.rule == first.rule and len(group) < _TOGETHER[first.rule]:
            waiting.remove(other)
            group.append(news)
    bar: dict[int, frozenset[int]] = defaultdict(frozenset)
    for block, numbers in chain(*(each.bar.items() for each in group)):
        bar[block] |= numbers
    if first.rule == "full-number":  # it holds of every number, even one that a block has lost
        full = frozenset().union(*bar.values())
        bar = {block: numbers | full - notes.can[block] for block, numbers in bar.items()}
    return first._replace(
        premises=tuple(dict.fromkeys(chain(*(each.premises for each in group)))),
        strike=tuple(dict.fromkeys(chain(*(each.strike for each in group)))),
        bar=dict(bar),
    )


def _leads_to(finding: BlockFinding, following: BlockFinding) -> bool:
    """Say whether a finding strikes the last place but one of the cell that is paired next."""
    return (
        finding.rule in STRIKING
        and following.rule == "last-partner"
        and following.lay is not None
        and any(following.premises[0].cells[0] in place for place in finding.strike)
    )


def _with_last_partner(finding: BlockFinding, pairing: BlockFinding) -> BlockFinding:
    (last,) = pairing.premises
    struck = (place for place in finding.strike if last.cells[0] in place)
    partners = replace(last, places=tuple(sorted([*last.places, *struck])))
    return finding._replace(premises=(*finding.premises, partners), lay=pairing.lay)


def _step(wording: BlockWording) -> Step:
    """Word a finding, and apply it to the notes."""
    notes, finding, before = wording.notes, wording.finding, wording.notes.can.copy()
    text, assumed, trial = wording.argument(), None, []
    if finding.trial:
        assumed, *trial = _steps(notes.copy(), list(finding.trial), wording.said)
        text = f"{assumed.text} {text}"
    notes.apply(finding)
    moves: list[BoardMove] = [*map(Strike, finding.strike)]
    moves += [Lay(finding.lay)] if finding.lay else []
    for block in finding.bar:
        corner, left = notes.puzzle.blocks[block][0], notes.can[block]
        if len(left) == 1:
            moves.append(Write(corner, min(left)))
        else:
            moves += [RuleOut(corner, number) for number in sorted(before[block] - left)]
    numbers = tuple(
        (cell, tuple(sorted(notes.can[block])))
        for block in finding.bar
        for cell in notes.puzzle.blocks[block]
    )
    return Step(
        grade_of(finding),
        " ".join(filter(None, [text, wording.upshot()])),
        _marked(notes, finding),
        finding.lay,
        finding.strike,
        finding.rule,
        numbers,
        choice=finding.rule in CHOICES,
        trial=tuple(trial),
        premises=(*finding.premises, *_ruled_out_before(notes, finding)),
        assumed=assumed.moves if assumed else (),
        moves=tuple(moves),
    )


def _ruled_out_before(notes: BlockNotes, finding: BlockFinding) -> Iterator[Premise]:
    """Yield the earlier pencil marks that a step needs, to say what it leaves for its blocks."""
    blocks = defaultdict(list)
    for block, gone in finding.bar.items():
        if (numbers := notes.can[block] | gone) != notes.numbers:
            blocks[numbers].append(block)
    return (notes.shows(each, numbers) for numbers, each in blocks.items())


def _marked(notes: BlockNotes, finding: BlockFinding) -> tuple[Cell, ...]:
    """Return the cells that a step speaks of."""
    first = finding.premises[0] if finding.premises else None
    if finding.rule == "full-number":
        return tuple(
            cell for each in finding.premises if each.kind == "shows" for cell in each.cells
        )
    if finding.rule == "last-blocks":
        others = finding.premises[1].cells
        return tuple(cell for cell in notes.block_of if cell not in others) or others
    if first and first.tiles and not first.places:  # the blocks in which a tile has no place left
        blocks = [at for at, label in enumerate(notes.labels) if label in first.tiles[0]]
        return notes.cells_of(blocks or notes.unknown)
    premises = finding.premises[finding.rule == "split-double" :]
    places = [*filter(None, [finding.lay]), *finding.strike]
    places += [place for premise in premises for place in premise.places]
    blocks = [] if finding.rule in ("only-place", "missing-block") else list(finding.bar)
    cells = dict.fromkeys(chain(*places, notes.cells_of(blocks)))
    return tuple(cells) or finding.premises[0].cells
