"""The patiences whose rules are data, in the catalogue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from dominolab.app import verbs as common
from dominolab.app.kind import Judgement, Kind, Question, Task
from dominolab.app.options import FileText, Option, Role
from dominolab.app.patiences import in_use as patiences_in_use
from dominolab.app.patiences import verbs as patience_verbs
from dominolab.app.reading import Reader
from dominolab.errors import InputError
from dominolab.puzzles.base import Entry
from dominolab.puzzles.patiences import Position, Rules, get_rules, position_type
from dominolab.puzzles.patiences.rules import games, read_changes
from dominolab.settings import each_once
from dominolab.solvers import patiences
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.patiences import generating
from dominolab.solvers.runs.recipes import Recipe

_TYPING = (
    "Type a deal as its tiles in the order of dealing. For a game in progress, label each place "
    "as show does; if the stock is face down, write 'stock: ?' and list the tiles that are 'gone:'."
)
_OPEN_HINT = "Give the moves that keep a win, or the move that lost."
_BLIND_HINT = (
    "Give the best move and its chance or, with --peek, the move that lost.\n\n"
    "Only --peek looks at the order of the stock. It also lists the moves that keep a win."
)
_LAST_MOVES = {  # the example of each game's verify
    "luzon": "'0-0 / - / - / - / - reserve: 6-6' --moves '0-0 6-6'",
    "polka-dots": "'hand: 0-0 6-6 stock:' --moves '0-0 6-6'",
    "castle-rock": "'row: 3-3 1-3 3-5 stock:' --moves '3-3 1-3 3-5'",
    "sultan": "'row: 1-2 1-3' --moves '1-2 1-3'",
    "grace": "'row: 1-2 2-3' --moves '1-2 2-3'",
    "stack": "'hand: 1-2 ends: 1 2 3 3 4 4 5 5 stock:' --moves '1-2 on 1'",
}
_WORDS = {
    "peek": patience_verbs.PEEK,
    "rule": Option("Change one of the rules.", "KEY=VALUE"),
    "rules": Option("Changes to the rules, as TOML.", "RULES", role=Role.TEXT),
    "moves": Option("The moves played, with commas between.", "MOVES", role=Role.TEXT),
}


@cache
def kind_of(name: str) -> Kind[Position]:
    about, puzzle = games()[name], position_type(name)

    def rules(*, rule: Sequence[str] = (), rules: str = "", top: int | None = None) -> Rules:
        return get_rules(name, _changes(name, rule, rules, top), top=top)

    def prepare(
        *, rule: Sequence[str] = (), rules: str = "", top: int | None = None
    ) -> dict[str, object]:
        return {"rules": _changes(name, rule, rules, top), "top": top}

    return Kind(
        name,
        str(about["title"]),
        str(about["words"]),
        _TYPING,
        Reader(puzzle, deal=puzzle.deal, attempt="moves", prepare=prepare),
        {
            "solve": replace(
                patience_verbs.solve(patiences.solve, patiences.prove, "--deal 4"),
                help="Find a win, or else the play that leaves the fewest tiles.",
            ),
            "show": common.show("Print a deal to lay out with real tiles.", "--deal 4"),
            "hint": Judgement(
                _hint,
                _BLIND_HINT if get_rules(name).has_stock else _OPEN_HINT,
                "--deal 4",
                has_picture=True,
            ),
            "count": Question(patiences.count, "Count the ways to win.", "--deal 4", is_batch=True),
            "odds": Task(
                patiences.odds,
                "Work out the chance of winning, exactly where possible and otherwise by a sample.",
                "--count 1000",
                words={"count": Option("Deals in a sample.", usual="1,000,000 open; 5,000 blind")},
                subject=rules,
            ),
            "verify": patience_verbs.verify(_LAST_MOVES[name]),
            "generate": _generator(name, rules),
            "survey": replace(patience_verbs.survey(patiences.survey), subject=rules),
            "play": patiences_in_use.play(get_rules(name)),
        },
        _WORDS,
        patiences_in_use.in_book(get_rules(name)),
        card=patiences_in_use.card(get_rules(name)),
    )


def _generator(name: str, rules_from: Callable[..., Rules]) -> Task:
    def recipe(
        *,
        rule: Sequence[str] = (),
        rules: str = "",
        top: int | None = None,
        difficulty: str = "any",
    ) -> Recipe[patiences.Generated]:
        chosen = rules_from(rule=rule, rules=rules, top=top)
        return patiences.recipe(rules=chosen, difficulty=difficulty)

    easy, hard = generating.ONE_IN[name]
    grades = (
        f"Random play wins an easy deal at least 1 time in {easy}, and a hard one less than 1 time "
        f"in {hard}."
        if generating.has_choices(get_rules(name))
        else "No move can lose a winnable deal, so all of them are easy."
    )
    difficulty = common.difficulty(generating.DIFFICULTIES)
    help = f"Make deals that can be won.\n\n{grades}"
    return common.generate(recipe, help, "--count 2 --seed 1", difficulty=difficulty)


def _changes(name: str, rule: Sequence[str], rules: str, top: int | None) -> dict[str, object]:
    """Return the changes in a file of rules, with single ones on top."""
    try:
        changes = read_changes(rules)
        if rules and not rule:  # or else they may make sense only together
            get_rules(name, changes, top=top)
    except InputError as error:
        source = rules.name if isinstance(rules, FileText) else "--rules"
        raise InputError(f"{source}: {error}") from None
    return changes | each_once(pair for each in rule for pair in read_changes(each).items())


def _hint(
    entry: Entry[Position], *, peek: bool = False, timeout: float | None = HINT_TIME
) -> patiences.Hint | patiences.BlindHint:
    moves = entry.puzzle.read_moves(entry.progress.get("moves", ()))
    position = entry.puzzle.after(moves)
    if not peek and (position.blind or position.state.stock):
        return patiences.blind_hint(position, timeout=timeout)
    return patiences.hint(entry.puzzle, moves, timeout=timeout)
