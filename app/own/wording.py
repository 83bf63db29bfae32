"""The readers' messages, for someone who taps and has no command line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from dominolab.errors import InputError

_ANYWHERE = {
    r": list it after 'stock:', or ask for a hint": ", but you can ask for a hint",
    r"(nothing to verify): add '(\w+):'.*": r"\1 yet: enter your answer in the options below",
    r"(nothing to verify): give JSON.*": r"\1 in this text",
    r"(say which double is shown), with .*": r"\1, under “Double”",
    r"to use a numbered deal, .*": "a number alone is no deal: enter its tiles",
    r"this is not TOML \(.*?\)": "this can't be read",
    r"this is not valid JSON \(.*\)": "this text is cut short or damaged",
    r"\bthe top of (\d+)": r"\1, the set's highest",
    r"\bthe top\b(?! (?:of|row|left|right))": "the set's highest number",
    r"\ba --seat\b": "one player",
    r"(?<!\S)--([a-z][a-z-]*)": r"the option “\1”",
}
_WITHOUT_TEXT = {
    r"the tiles under 'gone:'": "these tiles",
    r"; list every tile that is": "; add every tile that is",
    r"'ends:' does not say which tiles .*": "the ends don't say which tiles are laid: add the line",
    r"'hand:' needs 'line:', with": "a hand needs the line, with",
    r"expected the start tile and the stock, or .*": "add the tiles to come, or your hand",
    r"'ends:' must give": "the ends must be",
    r"'ends:' has": "the ends have",
    r"'(ends|line|hand|stock):'": r"the \1",
    r"'dealt:'": "dealt",
}


def plainly(message: str, is_tapped: bool = False) -> str:
    """Reword a message. If the puzzle `is_tapped` in, the labels of its text go too.

    >>> plainly("'ends:' are not the ends of 'line:'", is_tapped=True)
    'the ends are not the ends of the line'
    """
    for pattern, words in (_ANYWHERE | _WITHOUT_TEXT if is_tapped else _ANYWHERE).items():
        message = re.sub(pattern, words, message)
    return message


@contextmanager
def refusing_plainly() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(plainly(error.cause), error.place) from None
