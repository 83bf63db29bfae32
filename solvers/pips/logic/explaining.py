"""A Pips solution tile by tile, each with the smallest reason that was found for it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from dominolab.bits import members
from dominolab.puzzles.tilings.board import Domino
from dominolab.puzzles.tilings.moves import BoardMove, Lay, Lift, RuleOut, Strike
from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic import trials
from dominolab.solvers.pips.logic.arguments import (
    WEIGHTS,
    Inference,
    Use,
    cut_down,
    deductions,
    effort_of,
)
from dominolab.solvers.pips.logic.notes import Finding, Notes, Way
from dominolab.solvers.pips.logic.techniques import last_partner
from dominolab.solvers.pips.logic.wording import WORDS, Wording, Words
from dominolab.solvers.tilings.steps import Step

_RIVALS = 16  # how many tiles are compared for the smallest reason
_TRIALS = 20  # and how many what-ifs
_SAMPLE = 64  # solutions, to tell which guesses can't fail
_WHAT_IFS = 12  # for one tile; a longer reason would help nobody
_SHORT = 4  # steps, to show why a board can't be completed


class TileReason(NamedTuple):
    """The `steps` to one tile, where to `look` first, and a `question` to ask in place of the
    last step."""

    steps: tuple[Step, ...]
    look: str
    question: str


class SearchedTile(NamedTuple):
    """A tile that comes from a search: one of several choices, or else forced."""

    way: Way
    is_choice: bool
    is_again: bool = False  # there was a choice before

    @property
    def level(self) -> int:
        return 0 if self.is_choice else trials.LEVEL

    @property
    def effort(self) -> int:
        return WEIGHTS[self.level]

    def finding(self, notes: Notes) -> Finding:
        return Finding(laid=self.way)


def reasons(puzzle: Pips, deadline: Deadline) -> Iterator[TileReason]:
    """Yield the reason for each tile in turn. The puzzle must have a solution."""
    notes, has_chosen = Notes(puzzle), False
    while notes.bare:
        chain = _next_tile(notes, deadline)
        if isinstance(verdict := chain[-1].argument, SearchedTile) and verdict.is_choice:
            chain[-1] = chain[-1]._replace(argument=verdict._replace(is_again=has_chosen))
            has_chosen = True
        yield _reason(chain)
        notes = chain[-1].after()


def searched(puzzle: Pips, deadline: Deadline) -> TileReason:
    """Return a tile without reasoning, as the verdict of a search."""
    notes = Notes(puzzle)
    verdict = _verdict(notes, puzzle, search_for(puzzle, deadline).find(_SAMPLE), deadline)
    return _reason([Inference(verdict, notes, verdict.finding(notes))])


def _reason(chain: list[Inference]) -> TileReason:
    steps, words = zip(*_all_told(chain), strict=True)
    return TileReason(steps, f"Look at {words[0].look}.", words[-1].question)


def contradiction(puzzle: Pips, deadline: Deadline) -> tuple[Step, ...]:
    """Return a few steps that show that a board can't be completed, if a few are enough."""
    covered = sum(set(place) <= puzzle.numbers.keys() for place in puzzle.placed)
    highest = max(tile.high for tile in puzzle.tiles)
    if (
        len(puzzle.left) + covered > len(puzzle.tiles)
        or max([0, *puzzle.numbers.values()]) > highest
    ):
        return ()
    if not all((notes := Notes(puzzle)).can):
        return ()
    chain = list(deductions(notes, trials.LEVEL - 1, deadline))
    if not chain or not chain[-1].finding.broken or len(chain := cut_down(chain)) > _SHORT:
        return ()
    return _supposed(chain)


def _next_tile(notes: Notes, deadline: Deadline) -> list[Inference]:
    chain: list[Inference] = []
    if found := _plain_reason(notes, chain, deadline):
        return found
    position = _position(notes)
    sample = search_for(position, deadline).find(_SAMPLE)
    verdict = _verdict(notes, position, sample, deadline)
    for _ in range(0 if verdict.is_choice else _WHAT_IFS):
        now = chain[-1].after() if chain else notes
        links = trials.what_ifs(now, deadline, partial(_may_fail, sample, now))
        tries = [_follow([*chain, link], deadline) for link in islice(links, _TRIALS)]
        if ends := [found for found, _ in tries if found]:
            return min(ends, key=effort_of)
        if not tries:
            break
        chain = min((longer for _, longer in tries), key=partial(_left_open, len(chain)))
    return [Inference(verdict, notes, verdict.finding(notes))]


def _follow(chain: list[Inference], deadline: Deadline) -> tuple[list[Inference], list[Inference]]:
    """Return any reason for a tile that a chain leads to, and the chain with all that follows."""
    if chain[-1].finding.laid:
        return cut_down(chain), chain
    return _plain_reason(chain[-1].after(), chain, deadline), chain


def _left_open(at: int, chain: list[Inference]) -> tuple[int, int]:
    """Rank a chain by the ways that are left at its end, then by its what-if's effort."""
    notes = chain[-1].after()
    return sum(notes.fits(p).bit_count() for p in members(notes.live)), chain[at].argument.effort


def _plain_reason(notes: Notes, chain: list[Inference], deadline: Deadline) -> list[Inference]:
    """Go on with a chain, by the easiest techniques that find any tile. Return the smallest reason
    for one, or nothing."""
    found: list[list[Inference]] = []
    level = 0
    for link in deductions(notes, trials.LEVEL - 1, deadline, laying=False):
        if found and (link.argument.level > level or len(found) == _RIVALS):
            break
        level = max(level, link.argument.level)
        if link.finding.laid:
            found.append(cut_down([*chain, link]))
        else:
            chain.append(link)
    return min(found, key=lambda each: (effort_of(each), _strain(each[-1])), default=[])


def _strain(link: Inference) -> int:
    """Count the places that a reader must try, to check the step that lays a tile."""
    use, notes = link.argument, link.notes
    if isinstance(use, Use) and use.technique.rule == "only-tile":
        return len(notes.pairs_at(use.subject))
    return notes.live.bit_count()


def _position(notes: Notes) -> Pips:
    """Return the puzzle with the tiles that have been laid in the notes."""
    setting, puzzle = notes.setting, notes.setting.puzzle
    shown = {setting.cells[c]: n for way in notes.laid for c, n in setting.shows(way)}
    placed = {*puzzle.placed, *(_place(notes, way.pair) for way in notes.laid)}
    return replace(puzzle, placed=tuple(placed), numbers={**puzzle.numbers, **shown})


def _may_fail(sample: list[tuple[bytes, bytes]], notes: Notes, guess: trials.Guess) -> bool:
    """Say whether a guess is false of all these solutions."""
    match guess:
        case trials.Shows(cell, number):
            return all(numbers[cell] != number for _, numbers in sample)
        case trials.OneTile(pair):
            a, b = notes.setting.pairs[pair]
            return all(partners[a] != b for partners, _ in sample)
        case trials.EitherWay(way):
            return not any(_has(notes, solution, way) for solution in sample)


def _has(notes: Notes, solution: tuple[bytes, bytes], way: Way) -> bool:
    (partners, numbers), ((a, first), (b, second)) = solution, notes.setting.shows(way)
    return (partners[a], numbers[a], numbers[b]) == (b, first, second)


def _verdict(
    notes: Notes, position: Pips, sample: list[tuple[bytes, bytes]], deadline: Deadline
) -> SearchedTile:
    """Return a tile that all solutions share. Failing that, choose one where few would fit."""
    ways = _ways_in(notes, sample[0])
    for way in ways:
        if all(_has(notes, solution, way) for solution in sample):
            others = [(notes.setting.pairs[way.pair], None)]
            without = [*others, *((None, shown) for shown in notes.setting.shows(way))]
            if len(sample) < _SAMPLE or not any(
                search_for(position, deadline, *each).find(1) for each in without
            ):
                return SearchedTile(way, is_choice=False)
    return SearchedTile(_narrowest(notes, ways), is_choice=True)


def _ways_in(notes: Notes, solution: tuple[bytes, bytes]) -> list[Way]:
    return [
        way
        for pair in members(notes.live)
        for turn in members(notes.fits(pair))
        if _has(notes, solution, way := Way(pair, turn))
    ]


def _narrowest(notes: Notes, ways: list[Way]) -> Way:
    pairs = notes.setting.pairs
    return min(ways, key=lambda way: min(len(notes.ways_at(c)) for c in pairs[way.pair]))


def _place(notes: Notes, pair: int) -> Domino:
    a, b = notes.setting.pairs[pair]
    return notes.setting.cells[a], notes.setting.cells[b]


def _supposed(chain: list[Inference]) -> tuple[Step, ...]:
    """Return the steps that lead to a contradiction. They have no moves."""
    return tuple(replace(step, moves=()) for step, _ in _all_told(chain, is_supposed=True))


def _all_told(chain: list[Inference], *, is_supposed: bool = False) -> Iterator[tuple[Step, Words]]:
    """Put a chain into words, with a run of last partners as one step."""

    def is_partner(link: Inference) -> bool:
        use = link.argument
        return (
            isinstance(use, Use)
            and use.technique.look is last_partner
            and bool(link.finding.struck)
        )

    for are_partners, group in groupby(chain, is_partner):
        links = list(group)
        told = [_told(link, is_supposed) for link in links]
        if are_partners and len(links) > 1:
            wording = Wording(links[0].notes, links[0].finding)
            words = wording.partners_in_turn([each.cells for _, each in told])
            steps = [step for step, _ in told]
            step = replace(
                steps[0],
                text=words.text,
                cells=tuple(cell for step in steps for cell in step.cells),
                struck=tuple(place for step in steps for place in step.struck),
                moves=tuple(move for step in steps for move in step.moves),
            )
            told = [(step, words)]
        yield from told


def _told(link: Inference, is_supposed: bool) -> tuple[Step, Words]:
    argument, notes, finding = link
    wording, cells = Wording(notes, finding, is_supposed=is_supposed), notes.setting.cells
    trial, is_choice = tuple[Step, ...](), False
    match argument:
        case Use(technique, subject):
            rule, words = technique.rule, WORDS[technique.look](wording, subject)
        case trials.WhatIf(guess):
            trial = _supposed(cut_down(argument.trial(notes)))
            rule, words = "what-if", wording.what_if(guess, len(trial))
        case SearchedTile(way, is_choice, is_again):
            rule = "choice" if is_choice else "search"
            words = wording.by_search(way, is_choice, is_again)
    numbers = [(cell, members(can)) for cell, can in finding.numbers]
    if finding.laid:
        numbers = [(cell, (number,)) for cell, number in notes.setting.shows(finding.laid)]
    step = Step(
        GRADES[argument.level],
        words.text,
        tuple(cells[cell] for cell in dict.fromkeys(words.cells)),
        finding.laid and _place(notes, finding.laid.pair),
        tuple(_place(notes, pair) for pair in finding.struck),
        rule,
        tuple((cells[cell], can) for cell, can in numbers),
        is_choice,
        trial,
        tuple(_moves(notes, finding)),
        tuple(wording.terms.items()),
    )
    return step, words


def _moves(notes: Notes, finding: Finding) -> Iterator[BoardMove]:
    setting = notes.setting
    if way := finding.laid:
        if (place := _place(notes, way.pair)) in setting.puzzle.placed:
            yield Lift(place[0])  # it was placed without its numbers
        yield Lay(place, setting.turns[way.turn])
    yield from (Strike(_place(notes, pair)) for pair in finding.struck)
    for cell, can in finding.numbers:
        for number in members(notes.can[cell] ^ can):
            if any(number in tile for tile in setting.tiles):
                yield RuleOut(setting.cells[cell], number)
