"""The list of games, and each game's rules in words."""

import textwrap
from contextlib import suppress
from dataclasses import asdict, dataclass

from dominolab.engine import Rules, get_rules
from dominolab.engine.catalogue import read_changes
from dominolab.errors import InputError
from dominolab.pictures.terminal.pieces import WIDTH
from dominolab.pictures.views import text_of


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
    """A game's rules in words, its options, and each setting that a house rule may change."""

    name: str
    about: str
    rules: list[str]
    options: dict[str, str]
    settings: dict[str, object]

    @classmethod
    def of(cls, rules: Rules) -> "RuleBook":
        words, house = rules.describe(), dict(rules.changes)

        def differences(changes: dict[str, object], *tables: dict[str, int]) -> list[str]:
            """Compare at the first of the tables that the changed game allows."""
            for table in tables:
                with suppress(InputError):
                    other = get_rules(rules.name, house | changes, **table)
                    return [line for line in other.describe() if line not in words]
            return []

        here = {"players": rules.players, "top": rules.top}
        options = {
            each: " ".join(differences(read_changes(each), here, {})) for each in rules.options
        }
        options = {each: text for each, text in options.items() if text}
        tables = {f"a top of {top}": here | {"top": top} for top in rules.tops}
        tables |= {f"{count} players": here | {"players": count} for count in dict(rules.hands)}
        words += [
            f"With {name}: {line}" for name in tables for line in differences({}, tables[name])
        ]
        values = asdict(rules)
        settings = {rule.name.replace("_", "-"): values[rule.name] for rule in rules.rule_fields()}
        return cls(rules.name, rules.about, words, options, settings)


@text_of.register
def summary_text(game: Summary) -> str:
    players = "-".join(map(str, sorted({game.players[0], game.players[-1]})))
    return f"{game.name:<17}{players:<6}{game.about}"


@text_of.register
def rule_book_text(book: RuleBook) -> str:
    def item(text: str) -> str:
        return textwrap.fill(
            text, WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
        )

    lines = [f"{book.name}: {book.about}.", "", *map(item, book.rules)]
    if book.options:
        lines += [
            "",
            "Options:",
            *(item(f"--rule '{key}': {words}") for key, words in book.options.items()),
        ]
    keys = ", ".join(["hands", "tops", *book.settings])
    return "\n".join(
        [
            *lines,
            "",
            textwrap.fill(f"House rules may change: {keys}.", WIDTH, break_on_hyphens=False),
        ]
    )
