"""The sizes of paper, in points."""

from dominolab.errors import in_choices

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 45.0


def paper_size(name: str) -> tuple[float, float]:
    in_choices("the paper", name.lower(), PAPERS)
    return PAPERS[name.lower()]
