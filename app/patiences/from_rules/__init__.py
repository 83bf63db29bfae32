"""The patiences whose rules are data, in the catalogue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from dominolab.app import verbs
from dominolab.app.kind import Card, InBook, Kind, Task
from dominolab.app.options import FileText, Option, Role
from dominolab.app.patiences.verbs import grade_of, patience_verbs, say_grades, session_on
from dominolab.app.reading import Reader
from dominolab.app.session import Session
from dominolab.errors import InputError, sentence
from dominolab.puzzles.patiences import Position, Rules, get_rules, position_type
from dominolab.puzzles.patiences.rules import about, read_changes
from dominolab.settings import each_once
from dominolab.solvers import patiences
from dominolab.solvers.patiences.from_rules import deals_of, has_choices
from dominolab.solvers.patiences.generation import DIFFICULTIES
from dominolab.solvers.patiences.surveys import Deals
from dominolab.solvers.runs.recipes import Recipe

_TYPING = (
    "Type a deal as its tiles in the order of dealing. For a game in progress, label each place "
    "as show does; if the stock is face down, write 'stock: ?' and list the tiles that are 'gone:'."
    " For a hint to say what to take back, add 'dealt:' with the deal's number or its tiles."
)
_PAIR = "Type the two tiles to remove, as in 1-5 2-4."
_HOW = {
    "lay": "Type a tile and, if it fits several ends, which one, as in 2-4 on 4.",
    "remove-sum": _PAIR,
    "to-gap": "A tile by itself goes to an empty pile.",
    "remove-between": "Type the tile to remove, or all three.",
    "remove-alike": _PAIR,
    "remove-touching": _PAIR,
}
_BLIND_HINT = (
    "Give the best move and its chance, or why the game is lost and what to take back.\n\n"
    "Only --peek looks at the order of the stock."
)
_WORDS = {
    "rule": Option("Change one of the rules.", "KEY=VALUE"),
    "rules": Option("Changes to the rules, as TOML.", "RULES", role=Role.TEXT),
    "moves": Option("The moves played, with commas between.", "MOVES", role=Role.TEXT),
}


@cache
def kind_of(name: str) -> Kind[Position]:
    table, usual, puzzle = about(name), get_rules(name), position_type(name)

    def rules(*, rule: Sequence[str] = (), rules: str = "", top: int | None = None) -> Rules:
        return get_rules(name, _changes(name, rule, rules, top), top=top)

    def prepare(
        *, rule: Sequence[str] = (), rules: str = "", top: int | None = None
    ) -> dict[str, object]:
        return {"rules": _changes(name, rule, rules, top), "top": top}

    def deals(*, rule: Sequence[str] = (), rules: str = "", top: int | None = None) -> Deals:
        return deals_of(get_rules(name, _changes(name, rule, rules, top), top=top))

    odds = Task(
        patiences.odds,
        "Work out the chance of winning, exactly where possible and otherwise by a sample.",
        "--count 1000",
        words={"count": Option("Deals in a sample.", usual="1,000,000 open; 10,000 blind")},
        subject=rules,
    )
    shared = patience_verbs(
        deal=4,
        won=table.verify,
        deals_of=deals,
        generate=_generator(name, rules),
        how=_how(usual),
        helps={"hint": _BLIND_HINT} if usual.has_stock else {},
        odds=odds,
    )
    in_book = InBook(("easy", "medium", "hard"), grade_of=grade_of, id_of=_id, is_sifted=True)
    return Kind(
        name,
        table.title,
        table.words,
        _TYPING,
        Reader(puzzle, deal=puzzle.deal, attempt="moves", prepare=prepare),
        shared | {"play": replace(shared["play"], run=_play)},
        _WORDS,
        None if usual.has_stock else in_book,  # a page can't hide a stock
        card=Card(line=sentence(table.summary), puzzle=str(puzzle.deal(1))),
    )


def _generator(name: str, rules_from: Callable[..., Rules]) -> Task:
    def recipe(
        *,
        rule: Sequence[str] = (),
        rules: str = "",
        top: int | None = None,
        difficulty: str = "any",
    ) -> Recipe[patiences.Generated[Position]]:
        chosen = rules_from(rule=rule, rules=rules, top=top)
        return patiences.recipe(rules=chosen, difficulty=difficulty)

    grades = (
        say_grades(*about(name).grades)
        if has_choices(get_rules(name))
        else "No move can lose a winnable deal, so all of them are easy."
    )
    difficulty = verbs.difficulty(DIFFICULTIES)
    help = f"Make deals that can be won.\n\n{grades}"
    return verbs.generate(recipe, help, "--count 2 --seed 1", difficulty=difficulty)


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


def _how(rules: Rules) -> str:
    sentences = [_HOW[kind] for kind in rules.moves]
    if rules.row and rules.has_stock:
        sentences.append("Type d or 'draw' to draw a tile.")
    if rules.cells:
        sentences.append("To put a tile in a cell, type park before it.")
    if rules.redeals:
        sentences.append("Type 'redeal' when no other move is left.")
    return " ".join(dict.fromkeys(sentences))


def _play(puzzle: Position) -> Session[Position]:
    return session_on(puzzle, _how(puzzle.rules))


def _id(puzzle: Position) -> str | None:
    if puzzle.number is None:
        return None
    changes = (f"--rule {change}" for change in puzzle.rules.changes.split())
    return " ".join([f"--deal {puzzle.number}", *changes])
