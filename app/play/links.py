"""The options in a link of version 1, where their meaning has changed since."""

from collections.abc import Mapping

from dominolab.solvers.grades import DIFFICULTIES, GRADES


def as_meant(kind: str, options: Mapping[str, object]) -> Mapping[str, object]:
    """Return the options that now make what a link with these options made.

    >>> as_meant("dominosa", {"top": 4, "difficulty": "basic"})
    {'logic': 'basic', 'top': 4}
    """
    others = {name: value for name, value in options.items() if name != "difficulty"}
    word = options.get("difficulty")
    if kind == "dominosa" and word in GRADES and word not in DIFFICULTIES:
        return {"logic": word, **others}
    if kind == "polka-dots" and word == "easy" and options.get("peek"):
        return others  # every deal was easy, and the page gives a link's seed with `peek`
    return options
