"""What-ifs: suppose one number or tile, and follow the easy techniques to a contradiction."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, islice

from dominolab.puzzles.tilings.board import Layout
from dominolab.search import Deadline
from dominolab.solvers.squared.notes import BlockFinding, BlockNotes
from dominolab.solvers.squared.techniques import IN_TRIALS, Technique

SHORT_TRIAL = 6  # the most steps after the supposition in a short what-if


def is_short(finding: BlockFinding) -> bool:
    return len(finding.trial) <= SHORT_TRIAL + 1


def what_if(notes: BlockNotes, solution: Layout | None, deadline: Deadline) -> BlockFinding | None:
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


def _suppositions(notes: BlockNotes, solution: Layout | None) -> Iterator[BlockFinding]:
    numbers, dominoes = (solution.numbers, solution.dominoes) if solution else ({}, ())
    for block in notes.unknown:
        for number in sorted(notes.can[block] - {numbers.get(notes.puzzle.blocks[block][0])}):
            yield BlockFinding("suppose", bar=notes.only(block, number))
    for place in notes.free:
        if place not in dominoes:
            yield BlockFinding("suppose", lay=place)


def _follow(start: BlockNotes, supposed: BlockFinding) -> Iterator[BlockFinding | None]:
    """Yield None after each round that finds something, and a what-if at a contradiction."""
    notes = start.copy()
    notes.add(supposed)
    while advance(notes, IN_TRIALS):
        if notes.log[-1].is_contradiction:
            yield _refutation(notes, len(start.log))
            return
        yield None


def advance(notes: BlockNotes, techniques: Iterable[Technique]) -> bool:
    """Add what the first technique to find anything finds, and say whether there was one. A
    contradiction ends the log."""
    before = len(notes.log)
    for technique in techniques:
        for finding in technique(notes):
            notes.add(finding)
            if emptied := [block for block in finding.bar if not notes.can[block]]:
                notes.add(BlockFinding("no-number", (notes.shows(emptied[:1], ()),)))
            if notes.log[-1].is_contradiction:
                break
        if len(notes.log) > before:
            return True
    return False


def _refutation(notes: BlockNotes, start: int) -> BlockFinding:
    """Return the what-if for a trial that began at `notes.log[start]` and ends the log."""
    supposed, because = notes.log[start], notes.log[-1].because
    earlier = because & ((1 << start) - 1)
    trial = tuple(notes.behind(because - earlier | 1 << start))
    strike = (supposed.lay,) if supposed.lay else ()
    bar = {block: notes.numbers - others for block, others in supposed.bar.items()}
    return BlockFinding("what-if", strike=strike, bar=bar, trial=trial, because=earlier)
