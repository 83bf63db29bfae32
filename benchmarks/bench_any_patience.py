"""The one search of every patience: on variants, on the usual games, and in blind hints."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from statistics import geometric_mean
from time import perf_counter

from harness import Row, best_times, c_baseline, one_core, race

from dominolab.deals import turned_deal
from dominolab.puzzles import Solo2
from dominolab.puzzles.patiences import Patience, Rules, get_rules, position_type
from dominolab.puzzles.patiences.moves import State, is_won, lay_out, options, tidied
from dominolab.search import Deadline
from dominolab.solvers import patiences
from dominolab.solvers.patiences.state_search import mark_by_search
from dominolab.tiles import full_set

VARIANTS = [
    ("luzon", "hand=2 reserve=1 depth=4"),
    ("luzon", "cells=1"),
    ("luzon", "redeals=1"),
    ("polka-dots", "refill=no"),
    ("polka-dots", "hand=4 reserve=2"),
    ("castle-rock", "row=5"),
    ("castle-rock", "left=2"),
    ("sultan", "row=6"),
    ("stack", "hand=2 lines=2"),
    ("stack", "reserve=1"),
]
USUAL = {
    "luzon": 100_000,
    "polka-dots": 1_000_000,
    "castle-rock": 20_000,
    "sultan": 10_000,
    "grace": 100_000,
    "stack": 300_000,
}
IN_PYTHON, COMPILED = 60, 30_000  # deals of a variant


def wins(rules: Rules, deals: int) -> int:
    return mark_by_search(rules, range(1, deals + 1), Deadline())[0]


def wins_in_python(rules: Rules, deals: int) -> int:
    @cache
    def can_win(state: State) -> bool:
        after = (tidied(each) for _, each in options(rules, state))
        return is_won(rules, state) or any(map(can_win, after))

    dealt = (turned_deal(number, full_set(rules.top)) for number in range(1, deals + 1))
    return sum(can_win(lay_out(rules, each)) for each in dealt)


def variant_rows() -> Iterator[Row]:
    for name, changes in VARIANTS:
        rules = get_rules(name, changes)
        _, theirs = race(partial(wins, rules, IN_PYTHON), partial(wins_in_python, rules, IN_PYTHON))
        (ours,) = best_times(partial(wins, rules, COMPILED), rounds=3)
        yield Row(f"A deal of {name}, {changes}", ours / COMPILED, "Python", theirs / IN_PYTHON)


def usual_rows() -> Iterator[Row]:
    """Beside plain C, and then the special kernel beside the one search."""
    with c_baseline("patiences") as plain:
        for name, deals in USUAL.items():
            rules = get_rules(name)
            ours, theirs, special = race(
                partial(wins, rules, deals),
                partial(plain, name, deals),
                lambda rules=rules, deals=deals: patiences.survey(rules, 1, deals, jobs=1).wins,
            )
            yield Row(f"A deal of {name}", ours / deals, "plain C", theirs / deals, 1)
            yield Row("the same by its own kernel", special / deals, "the search", ours / deals, 2)


def slowest_hint(deals: Iterable[Patience]) -> float:
    """Follow the blind hints to the end of each deal."""
    times = []
    for deal in deals:
        position = deal.before_first_choice()
        while position.legal_moves():
            start, hint = perf_counter(), patiences.blind_hint(position)
            times.append(perf_counter() - start)
            if hint.status == "impossible":
                break
            position = position.after(hint.moves)
    return max(times)


def hint_rows() -> Iterator[Row]:
    games = {name: position_type(name).deal for name in ("polka-dots", "castle-rock", "stack")}
    games["castle-rock, voluntary"] = partial(games["castle-rock"], rules="forced=no")
    games["solo2, refill"] = partial(Solo2.deal, refill=True)
    for name, deal in games.items():
        yield Row(
            f"The slowest blind hint in {name}", slowest_hint(map(deal, (2, 3, 4))), target=0.2
        )
    yield Row("The slowest blind hint in solo2", slowest_hint([Solo2.deal(3439)]), target=0.2)


def rows() -> Iterator[Row]:
    with one_core():
        yield from (variants := list(variant_rows()))
        ours, theirs = map(
            geometric_mean, zip(*((r.ours, r.theirs) for r in variants), strict=True)
        )
        yield Row("A deal of a variant, geometric mean", ours, "Python", theirs, 100)
        yield from usual_rows()
        yield from hint_rows()
