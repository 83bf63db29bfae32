"""The cards of the first page."""

from functools import cache

from pydantic import BaseModel

from dominolab.app.calling import call
from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.app.kind import BOARDS, TABLE
from dominolab.app.play.thumbnails import thumbnail_of
from dominolab.app.session import Session
from dominolab.app.views import table_figure_of
from dominolab.drawing import svg
from dominolab.drawing.thumbnails import thumbnail
from dominolab.web.routing import Router

WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")  # from Monday

router = Router()


class CardInfo(BaseModel):
    """A kind that can be played, with one line about it. If it has a daily puzzle, `week` has the
    difficulty of each day's, from Monday. One that `is_puzzle` is solved, not won from others."""

    name: str
    title: str
    line: str
    group: str
    week: list[str]
    is_puzzle: bool


@router.get("/api/cards")
@cache
def cards() -> list[CardInfo]:
    """List the kinds that can be played, each with the group that it is shown in."""
    return [
        CardInfo(
            name=kind.name,
            title=kind.title,
            line=kind.card.line or SUMMARIES[kind.name],
            group=kind.card.group,
            week=list(WEEK) if kind.card.daily else [],
            is_puzzle=kind.card.group != TABLE,
        )
        for kind in map(get_kind, SUMMARIES)
        if "play" in kind.verbs
    ]


@router.get("/api/cards/pictures", slow=True)
def pictures() -> dict[str, str]:
    """Give each kind's picture as SVG: a small game of it, as its player sees it."""
    return {card.name: picture(card.name) for card in cards()}


def picture(name: str) -> str:
    """Return the picture on a kind's card, as SVG."""
    card = get_kind(name).card
    options = card.options if card.puzzle else {"seed": 1, **card.options}
    (result,) = call(name, "play", card.puzzle, options)
    session = result.value
    assert isinstance(session, Session)
    for move in card.moves:
        session.play(move)
    if card.group == BOARDS:
        return svg.render(thumbnail_of(session.position))
    return svg.render(thumbnail(table_figure_of(session.position)))
