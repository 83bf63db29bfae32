"""The list of games, and each game's rules in words."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import Field, asdict, dataclass

from dominolab.app.views import text_of
from dominolab.drawing.terminal.pieces import WIDTH, hanging
from dominolab.engine import Rules, get_rules
from dominolab.engine.rules import worded
from dominolab.errors import InputError
from dominolab.settings import read_pairs

_HOUSE_RULES = (
    "How it is played is told at the end. First the house rules, for --rule KEY=VALUE or a file. "
    "A star marks what this game has, and a key that may be true may be false:"
)
_OFF = "The rule does not apply."
_TABLE_KEYS = {
    "hands": {
        "N": "Each player takes N tiles.",
        "P:N,P-P:N": "The numbers of players that are allowed, each with its hand: 2:7,3-4:5.",
    },
    "tops": {"N,N,...": "The sets that are allowed, by their highest number; the first is usual."},
}


@dataclass(frozen=True)
class Summary:
    """A line of the list of games."""

    name: str
    about: str
    players: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules) -> "Summary":
        return cls(rules.name, rules.about, tuple(sorted(dict(rules.hands))))


@dataclass(frozen=True)
class RuleBook:
    """A game's rules in words, its options, and each setting that a house rule may change. `keys`
    has the values that each can take, with their words; N stands for a number."""

    name: str
    about: str
    rules: list[str]
    options: dict[str, str]
    settings: dict[str, object]
    keys: dict[str, dict[str, str]]

    @classmethod
    def of(cls, rules: Rules) -> "RuleBook":
        words, house = rules.describe(), dict(rules.changes)

        def differences(changes: dict[str, object], *tables: dict[str, int]) -> list[str]:
            """Compare at the first of the tables that the changed game allows."""
            for table in tables:
                with suppress(InputError):
                    other = get_rules(rules.name, house | changes, **table)
                    lines = other.describe()
                    dropped = [f"Without this rule: {each}" for each in words if each not in lines]
                    return [each for each in lines if each not in words] or dropped
            return []

        here = {"players": rules.players, "top": rules.top}
        options = {
            each: " ".join(differences(read_pairs(each), here, {})) for each in rules.options
        }
        options = {each: text for each, text in options.items() if text}
        tables = {f"a top of {top}": here | {"top": top} for top in rules.tops}
        tables |= {f"{count} players": here | {"players": count} for count in dict(rules.hands)}
        words += [
            f"With {name}: {line}" for name in tables for line in differences({}, tables[name])
        ]
        values = asdict(rules)
        settings = {rule.name.replace("_", "-"): values[rule.name] for rule in rules.rule_fields()}
        keys = {rule.name.replace("_", "-"): _values(rule) for rule in rules.rule_fields()}
        return cls(rules.name, rules.about, words, options, settings, _TABLE_KEYS | keys)


def _values(rule: Field[object]) -> dict[str, str]:
    """Return the values of a rule, as they are typed, with their words."""
    values = {}
    for value, text in rule.metadata["words"].items():
        number = "N,N,..." if isinstance(rule.default, tuple) else "N"
        typed = number if value is ... else "none" if value == () else str(value).lower()
        values[typed] = worded(text, number) or rule.metadata["plain"] or _OFF
    return values


@text_of.register
def summary_text(game: Summary) -> str:
    players = "-".join(map(str, sorted({game.players[0], game.players[-1]})))
    return f"{game.name:<17}{players:<6}{game.about}"


@text_of.register
def rule_book_text(book: RuleBook) -> str:
    """Put the game after the long list of keys, so that it is what stays on a terminal's screen."""

    lines = [f"{book.name}: {book.about}.", "", *textwrap.wrap(_HOUSE_RULES, WIDTH)]
    for key, values in book.keys.items():
        lines += _key_lines(key, values, book.settings.get(key))
    lines += ["", f"How {book.name} is played:", *(hanging(f"- {each}") for each in book.rules)]
    if book.options:
        lines += [
            "",
            "Options:",
            *(hanging(f"- --rule '{key}': {words}") for key, words in book.options.items()),
        ]
    return "\n".join(lines)


def _key_lines(key: str, values: dict[str, str], setting: object) -> Iterator[str]:
    """Yield a key's values with their words beside them. One that only turns the rule off is
    named after the others."""
    now = ",".join(map(str, setting)) if isinstance(setting, tuple) else str(setting).lower()
    off = next((value for value, words in values.items() if words == _OFF), None)
    for value, words in values.items():
        is_number = value.startswith("N")
        is_set = value == now or (is_number and setting not in (None, ()) and now not in values)
        if is_number and is_set:
            words += f" Here it is {now}."
        if is_number and off:
            words += f" {key}={off} turns it off."
        if value != off:
            head = f"{'*' if is_set else ' '} {key}={value}"
            yield textwrap.fill(
                words,
                WIDTH,
                initial_indent=f"{head:<27} ",
                subsequent_indent=" " * 28,
                break_on_hyphens=False,
            )
