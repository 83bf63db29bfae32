"""The sizes of paper, in points."""

import re

from dominolab.errors import InputError, quote

_POINTS = {"in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
_SHORTEST, _LONGEST = 100, 450  # millimetres in a side
_SIDE = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"

PAPERS = {
    "a4": (595.28, 841.89),
    "letter": (612.0, 792.0),
    "a3": (841.89, 1190.55),
    "a5": (419.53, 595.28),
    "a6": (297.64, 419.53),
    "b5": (498.9, 708.66),
    "legal": (612.0, 1008.0),
}


def paper_size(name: str) -> tuple[float, float]:
    """Return the width and height of a paper that is named or measured.

    >>> paper_size("Letter"), paper_size("6 x 9 in")
    ((612.0, 792.0), (432.0, 648.0))
    """
    text = re.sub(r'(?:inch(?:es)?|")', "in", name.strip().lower())
    if text in PAPERS:
        return PAPERS[text]
    found = re.fullmatch(rf"{_SIDE} ?(in|cm|mm)? ?[x×] ?{_SIDE} ?(in|cm|mm)", text)
    if not found:
        sizes = f"{', '.join(PAPERS)}, or a size such as 6x9in, 15x23cm or 148x210mm"
        raise InputError(f"the paper must be {sizes}; not {quote(name)}")
    width, height = (
        round(float(side.replace(",", ".")) * _POINTS[unit or found[4]], 2)
        for side, unit in (found.group(1, 2), found.group(3, 4))
    )
    if not all(_SHORTEST <= round(side / _POINTS["mm"]) <= _LONGEST for side in (width, height)):
        sides = f"from {_SHORTEST} to {_LONGEST} mm"
        raise InputError(f"each side of the paper must be {sides}, unlike {quote(name)}")
    return width, height
