"""What the verb `rules` gives, for a game or a patience."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from dominolab.app.views import text_of
from dominolab.drawing.terminal.pieces import WIDTH, hanging

_HOUSE_RULES = (
    "How it is played is told at the end. First the house rules, for --rule KEY=VALUE or a file. "
    "A star marks what this game has, and a key that may be true may be false:"
)
OFF = "The rule does not apply."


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
    off = next((value for value, words in values.items() if words == OFF), None)
    for value, words in values.items():
        is_number = value.startswith("N")
        has_number = setting not in (None, ()) and now not in values
        is_set = has_number if is_number else value in now.split(",")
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
