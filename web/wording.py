"""The catalogue's words, without what only the command line has: INPUT, and files for options."""

import re

_CHANGES = {
    r"^INPUT is": "Type or paste",
    r"^In place of INPUT, the": "The",
    r",? in place of INPUT": "",
    r", or a (house rules )?file,": ",",
    r", an outline, a file or": ", an outline or",
    r", (row numbers) or a file": r" or \1",
    r" or a file\b": "",
    r"; 'game deal' prints one to continue": "",
    r" NAME may also be [^.]*\.": "",
    r" 'game rules NAME' [^.]*\.": "",
    r"2N tiles, not N": "twice as many tiles",
}


def for_the_page(text: str) -> str:
    """Reword a kind's or an option's help.

    >>> for_the_page("Your line, as text or a file.")
    'Your line, as text.'
    """
    for pattern, replacement in _CHANGES.items():
        text = re.sub(pattern, replacement, text)
    return text
