"""The reasons for a lost patience: their cost and, run as a script, how many losses get each."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from harness import Row, best_times, one_core

from dominolab.puzzles import Solo1, Solo2
from dominolab.puzzles.patiences.from_rules import position_type
from dominolab.puzzles.patiences.rules import about, games
from dominolab.search import Deadline
from dominolab.solvers.patiences import solve
from dominolab.solvers.patiences.losses.reasons import argument
from dominolab.solvers.patiences.state_search import new_kernel

DEALS = 2000
GAMES = {
    "Solo 1": Solo1.deal,
    "Solo 2": Solo2.deal,
    "Solo 2, refill": partial(Solo2.deal, refill=True),
    **{about(name).title: position_type(name).deal for name in games()},
    "Castle Rock, voluntary": partial(position_type("castle-rock").deal, rules="forced=no"),
}


def lost(deal: Callable, count: int) -> list:
    answers = (solve(deal(number)) for number in range(1, count + 1))
    return [answer for answer in answers if answer.status == "impossible"]


def spoilt(number: int) -> Solo1:
    """Play a Solo 1 deal at random until it is lost. One that is lost already counts as won."""
    choose, puzzle = random.Random(number).choice, Solo1.deal(number)
    if solve(puzzle).status != "solved":
        return Solo1.deal(4)
    while solve(puzzle).status == "solved" and puzzle.tiles:
        puzzle = puzzle.play(choose(puzzle.legal_moves()))
    return puzzle


def arguments(answers: list, study: bool = False) -> list[str]:
    found = (argument(answer.puzzle, len(answer.moves), study) for answer in answers)
    return [each.name for each in found if each]


def find_stuck(answers: list) -> None:
    kernel = new_kernel(answers[0].puzzle.rules, Deadline(None))
    for answer in answers:
        kernel.stuck(answer.puzzle.state)


def rows() -> Iterator[Row]:
    for name in ("Solo 1", "Solo 2"):
        answers = lost(GAMES[name], DEALS)
        with one_core():
            argued, stuck = best_times(partial(arguments, answers), partial(find_stuck, answers))
        yield Row(f"{name}, the argument in `solve`", argued / len(answers), target=30e-6)
        yield Row(f"{name}, the stuck tiles", stuck / len(answers), target=50e-6)


def main() -> None:
    print("| game | lost | an argument | by argument | 1, 2, more stuck tiles |")
    print("|---|---|---|---|---|")
    for name, deal in (GAMES | {"Solo 1, in progress": spoilt}).items():
        answers = lost(deal, DEALS)
        found = Counter(arguments(answers, study=True))
        sizes = Counter(min(len(answer.stuck or ()), 3) for answer in answers)

        def share(count: int, whole: int = len(answers)) -> str:
            return f"{100 * count / whole:.1f} %"

        parts = ", ".join(f"{key} {share(count)}" for key, count in found.most_common())
        stuck = ", ".join(share(sizes[size]) for size in (1, 2, 3))
        stuck += f"; unknown {share(sizes[0])}" if sizes[0] else ""
        print(f"| {name} | {len(answers):,} | {share(found.total())} | {parts} | {stuck} |")


if __name__ == "__main__":
    main()
