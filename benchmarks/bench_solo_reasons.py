"""The reasons for a lost Solo game: what they cost and, run as a script, how many games get one."""

import random
from collections import Counter
from collections.abc import Iterator
from functools import partial

from harness import Row, best_times, one_core

from dominolab.puzzles import Solo1, Solo2
from dominolab.solvers import solo1, solo2
from dominolab.solvers.solo.reasons import short_reason

DEALS = range(1, 20_001)
GAMES = {
    "Solo 1": (solo1, Solo1.deal),
    "Solo 2": (solo2, Solo2.deal),
    "Solo 2, refill": (solo2, partial(Solo2.deal, refill=True)),
}


def lost(answers: Iterator) -> list:
    return [answer for answer in answers if answer.status == "impossible"]


def spoilt(puzzle: Solo1) -> solo1.Answer:
    """Play a deal at random until it is lost or over."""
    choose = random.Random(puzzle.number).choice
    while (answer := solo1.solve(puzzle)).status == "solved" and puzzle.tiles:
        puzzle = puzzle.play(choose(puzzle.legal_moves()))
    return answer


def arguments(answers: list, study: bool = False) -> list[str | None]:
    found = (short_reason(answer.puzzle, len(answer.moves), study) for answer in answers)
    return [reason and reason.argument for reason in found]


def rows() -> Iterator[Row]:
    for name, (game, deal) in GAMES.items():
        answers = lost(game.solve(deal(number)) for number in DEALS[:2000])
        with one_core():
            (seconds,) = best_times(partial(arguments, answers))
        yield Row(f"{name}, the reason in `solve`", seconds / len(answers), target=30e-6)


def main() -> None:
    samples = {name: map(game.solve, map(deal, DEALS)) for name, (game, deal) in GAMES.items()}
    winners = (Solo1.deal(number) for number in DEALS if solo1.winnable([number], jobs=1)[0])
    samples["Solo 1, in progress"] = map(spoilt, winners)
    print("| game | lost | `solve` | `hint` | by argument, in `hint` |\n|---|---|---|---|---|")
    for name, answers in samples.items():
        games = lost(answers)
        quick, studied = (Counter(filter(None, arguments(games, study))) for study in (False, True))
        counts = [("", quick.total()), ("", studied.total()), *studied.most_common()]
        first, second, *parts = (f"{key} {100 * n / len(games):.1f} %".strip() for key, n in counts)
        print(f"| {name} | {len(games):,} | {first} | {second} | {', '.join(parts)} |")


if __name__ == "__main__":
    main()
