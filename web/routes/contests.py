"""What the page is told about a match against the computer, and about a player's choices."""

from functools import cache
from typing import Self

from pydantic import BaseModel

from dominolab.app.games import commentary
from dominolab.app.games.figures.choices import draw_hand
from dominolab.app.games.figures.tables import figure_and_caption
from dominolab.app.games.opponent.contest import NEXT, Contest
from dominolab.app.games.opponent.roster import NAMES, opponents_for
from dominolab.app.games.opponent.strengths import STRENGTHS
from dominolab.app.games.reviews import Verdicts, WordedChoice
from dominolab.app.games.words import Summary
from dominolab.app.games.words.tables import laid_text
from dominolab.app.play.scene import laid_key
from dominolab.drawing import svg
from dominolab.engine import Position, game_names, get_rules
from dominolab.tiles import spell
from dominolab.web.routing import Router

router = Router()


class OfferedGame(BaseModel):
    """A game, with its numbers of `players`, the `usual` one, and its `opponents` in words.
    The computer's players have these `names`, in the order of play."""

    name: str
    about: str
    players: tuple[int, ...]
    usual: int
    opponents: dict[str, str]
    names: tuple[str, ...]


class Against(BaseModel):
    """A match as its person knows it.

    `reply` is the move to add next without asking, so the computer thinks about each move once.
    `turns` tells the round so far. Its last `news` are those since the person last moved, and
    `fresh` the targets of the tiles that the others laid in them. Undo goes back to a position that
    `is_stop`. Only after a round are there an `outcome`, the `record` and the move to the `next`.
    """

    game: str
    title: str
    opponent: str
    seat: int
    seed: int
    players: list[commentary.Player]
    turns: list[str]
    news: int
    fresh: list[str]
    reply: str | None
    is_stop: bool
    outcome: list[str]
    has_won: bool
    has_review: bool
    record: str | None
    next: str | None

    @classmethod
    def of(cls, contest: Contest) -> Self:
        now, turns = contest.now, commentary.turns(contest)
        news = commentary.latest(contest, turns)
        others = (turn for turn in news if turn.seat != contest.seat)
        return cls(
            game=now.rules.name,
            title=commentary.title(contest),
            opponent=contest.opponent,
            seat=contest.seat,
            seed=contest.seed,
            players=commentary.players(contest),
            turns=[turn.words for turn in turns],
            news=len(news),
            fresh=[laid_key(tile) for turn in others for tile in turn.laid],
            reply=contest.reply,
            is_stop=contest.is_stop,
            outcome=commentary.outcome(contest),
            has_won=commentary.has_won(contest),
            has_review=contest.has_review,
            record=str(contest.game) if now.result else None,
            next=NEXT if now.result and not contest.is_over else None,
        )


class TablePicture(BaseModel):
    """The tiles on a table, if there are any, as a picture and as text."""

    svg: str | None = None
    caption: str = ""
    text: str = ""

    @staticmethod
    def of(position: Position | None) -> "TablePicture":
        if not position:
            return TablePicture()
        figure, caption = figure_and_caption(position)
        if not figure.parts:
            return TablePicture(caption=caption)
        return TablePicture(svg=svg.render(figure), caption=caption, text=laid_text(position))


class ChoiceShown(BaseModel):
    """A choice, by its number in the log, with the `table` and the `hand` as they were before it.
    `held` is that hand in words."""

    move: int
    played: str
    verdict: str
    words: str
    table: TablePicture
    hand: str
    held: str

    @classmethod
    def of(cls, choice: WordedChoice) -> Self:
        seen = choice.seen
        assert seen
        return cls(
            move=choice.move,
            played=choice.played,
            verdict=choice.verdict,
            words=choice.words,
            table=TablePicture.of(seen),
            hand=svg.render(draw_hand(seen, choice.tile)),
            held=spell(sorted(filter(None, seen.hands[seen.player]))),
        )


class ReviewShown(BaseModel):
    """A fair review of one player's round."""

    summary: str
    choices: list[ChoiceShown]
    notes: tuple[str, ...]

    @classmethod
    def of(cls, found: Verdicts) -> Self:
        choices = list(map(ChoiceShown.of, found.choices))
        return cls(summary=found.summary, choices=choices, notes=found.notes)


@router.get("/api/play/games")
@cache
def games() -> list[OfferedGame]:
    """List the games, each with the players and the opponents that it can have."""
    return [
        OfferedGame(
            **vars(Summary.of(rules)),
            usual=rules.players,
            opponents={k: v for k, v in STRENGTHS.items() if k in opponents_for(rules)},
            names=NAMES,
        )
        for rules in map(get_rules, game_names())
    ]
