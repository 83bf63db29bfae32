"""What-ifs: suppose one number or tile, and follow the easy techniques to a contradiction."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice

from dominolab.puzzles.tilings.board import Layout, domino_name
from dominolab.search import Deadline
from dominolab.solvers.squared.notes import BlockFinding, BlockNotes
from dominolab.solvers.squared.techniques import IN_TRIALS, blocks_at

SHORT_TRIAL = 6  # the most steps after the supposition in a short what-if


def is_short(finding: BlockFinding) -> bool:
    return len(finding.trial) <= SHORT_TRIAL + 1


def what_if(notes: BlockNotes, solution: Layout, deadline: Deadline) -> BlockFinding | None:
    """Return a short what-if, or else the shortest, or None if no supposition fails.

    Like a person, it first tries the blocks and cells that have the fewest options. The
    `solution` only saves the work of trials that can't end in a contradiction.
    """
    options, long = partial(_options, notes), list[BlockFinding]()
    for _, group in groupby(sorted(_suppositions(notes, solution), key=options), options):
        for ended in _in_turn([_follow(notes, each) for each in group], deadline):
            best = min(ended, key=lambda each: (len(each.trial), each.because.bit_count()))
            if is_short(best):
                return best
            long.append(best)
    return min(long, key=lambda each: len(each.trial), default=None)


def _options(notes: BlockNotes, supposed: BlockFinding) -> int:
    """Return how many options there are where the supposition is one."""
    if supposed.lay:
        return min(len(notes.open[cell]) for cell in supposed.lay)
    return len(notes.can[min(supposed.bar)])


def _in_turn(
    trials: list[Iterator[BlockFinding | None]], deadline: Deadline
) -> Iterator[list[BlockFinding]]:
    """Advance all trials a round at a time, and yield the what-ifs of each round that has any."""
    while trials:
        deadline.check()
        outcomes = [(trial, outcome) for trial in trials for outcome in islice(trial, 1)]
        if ended := [outcome for _, outcome in outcomes if outcome]:
            yield ended
        trials = [trial for trial, outcome in outcomes if not outcome]


def _suppositions(notes: BlockNotes, solution: Layout) -> Iterator[BlockFinding]:
    numbers = solution.numbers
    for block in notes.unknown:
        cells = notes.cells_of([block])
        for number in sorted(notes.can[block] - {numbers[cells[0]]}):
            text = f"Suppose that {blocks_at(notes, [block])} shows {number}."
            yield BlockFinding("suppose", text, cells, 0, bar=notes.only(block, number))
    for place in notes.free_places:
        if place not in solution.dominoes:
            text = f"Suppose that {domino_name(place)} is a tile."
            yield BlockFinding("suppose", text, place, 0, lay=place)


def _follow(start: BlockNotes, supposed: BlockFinding) -> Iterator[BlockFinding | None]:
    """Yield None after each round that finds something, and a what-if at a contradiction."""
    notes = start.copy()
    notes.add(supposed)
    while True:
        before = len(notes.log)
        for technique in IN_TRIALS:
            for finding in technique(notes):
                if not finding.is_contradiction:
                    notes.add(finding)
                if fault := finding if finding.is_contradiction else _emptied(notes, finding):
                    yield _refutation(notes, len(start.log), fault)
                    return
            if len(notes.log) > before:
                break
        else:
            return
        yield None


def _emptied(notes: BlockNotes, finding: BlockFinding) -> BlockFinding | None:
    """Return the contradiction, if a finding has left a block without a number."""
    for block in finding.bar:
        if not notes.can[block]:
            text = f"No number is left for {blocks_at(notes, [block])}."
            return BlockFinding("no-number", text, notes.cells_of([block]), notes.why_can(block))
    return None


def _refutation(notes: BlockNotes, start: int, fault: BlockFinding) -> BlockFinding:
    """Return the what-if for a trial that began at `notes.log[start]` and ended in `fault`."""
    supposed, earlier = notes.log[start], fault.because & ((1 << start) - 1)
    trial = (*notes.behind(fault.because - earlier | 1 << start), fault)
    outcome = f"leads to a contradiction ({fault.text[0].lower()}{fault.text[1:-1]})"
    if place := supposed.lay:
        text = f"A tile at {domino_name(place)} {outcome}, so there is none."
        return BlockFinding("what-if", text, place, earlier, strike=(place,), trial=trial)
    ((block, others),) = supposed.bar.items()
    wrong = notes.numbers - others
    text = f"Trying {min(wrong)} in {blocks_at(notes, [block])} {outcome}."
    return BlockFinding("what-if", text, supposed.cells, earlier, bar={block: wrong}, trial=trial)
