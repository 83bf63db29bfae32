"""What a table may choose before a game: its players, its set and its house rules."""

from contextlib import suppress
from dataclasses import dataclass

from dominolab.app.games.words import book_of
from dominolab.engine import Rules, get_rules
from dominolab.engine.catalogue import tables_of
from dominolab.errors import InputError
from dominolab.tiles import set_name


@dataclass(frozen=True)
class RuleSetting:
    """A rule that the table may change, with its value as text and the words for that. Without
    `choices` it takes numbers. One that `ends_match` is worth asking about every time."""

    key: str
    value: str
    words: str
    choices: tuple[str, ...]
    ends_match: bool = False


@dataclass(frozen=True)
class TableOptions:
    """A game as it is set up now, and what else it allows. `options` are ready-made house rules,
    with their words. `may_draw` is whether a turn may be a draw that has to be entered."""

    game: str
    rules: tuple[str, ...]
    players: int
    tables: tuple[int, ...]
    top: int
    sets: dict[int, str]
    options: dict[str, str]
    settings: tuple[RuleSetting, ...]
    may_draw: bool


def offer(rules: Rules) -> TableOptions:
    changes, sets = dict(rules.changes), {}
    for top in rules.tops:
        with suppress(InputError):  # too small for this table
            get_rules(rules.name, changes, players=rules.players, top=top)
            sets[top] = set_name(top)
    settings = (
        [RuleSetting("hands", str(rules.hand), "The tiles in a hand.", ())] if rules.hand else []
    )
    for rule in rules.rule_fields():
        value = vars(rules)[rule.name]
        choices = tuple(rule.metadata["words"]) if isinstance(value, str | bool) else ()
        settings.append(
            RuleSetting(
                rule.name.replace("_", "-"),
                _text(value),
                rules.say(rule.name),
                tuple(map(_text, choices)),
                ends_match=rule.name in ("target", "rounds"),
            )
        )
    return TableOptions(
        game=rules.name,
        rules=tuple(rules.describe()),
        players=rules.players,
        tables=tuple(sorted(dict(tables_of(rules.name, changes)))),
        top=rules.top,
        sets=sets,
        options=book_of(rules).options,
        settings=tuple(settings),
        may_draw=rules.kind == "line" and rules.draw not in ("never", "every-turn"),
    )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
