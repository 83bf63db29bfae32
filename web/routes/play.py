"""Playing a puzzle, and help with it."""

import secrets
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from dominolab.app.calling import in_person
from dominolab.app.catalogue import get_kind
from dominolab.app.games.opponent.contest import Contest
from dominolab.app.games.reviews import Verdicts
from dominolab.app.kind import Play
from dominolab.app.play import help as advice
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.opening import example, open_session
from dominolab.app.play.scene import Panel, Scene, scene_of, target_key
from dominolab.app.session import Session
from dominolab.drawing import svg
from dominolab.errors import InputError
from dominolab.web.models import Body, Value, limited
from dominolab.web.routes.contests import Against
from dominolab.web.work import work

MAX_MOVES = 5000
_MARGIN = 0.1  # in cells, around each picture

router = APIRouter()


class Game(Body):
    """A `puzzle`'s text, or the `options` of a fresh one, and the `moves` so far. A `narrow` screen
    gets pictures that suit a phone."""

    kind: str
    puzzle: str | None = None
    options: dict[str, Value] = Field(default_factory=dict)
    moves: list[str] = Field(default_factory=list, max_length=MAX_MOVES)
    narrow: bool = False


class Example(Body):
    kind: str


class Spot(BaseModel):
    """A target. Its `box` is its left, top, width and height in cells. `attempt` is a move to send
    if no gesture begins here, so as to be told why."""

    key: str
    name: str
    box: tuple[float, float, float, float]
    number: int | None
    attempt: str | None


class Picture(BaseModel):
    """One panel of the table, so many cells wide and high. Only its `owner` should see it."""

    title: str
    role: str
    owner: str | None
    width: float
    height: float
    svg: str
    spots: list[Spot]


class Offered(BaseModel):
    """Each gesture makes these moves. A step that is no spot's key is the label of a button."""

    moves: tuple[str, ...]
    gestures: list[tuple[str, ...]]
    pencil: bool


class Table(BaseModel):
    """A position. `puzzle` is the text to send with later moves, and `link` the query of an address
    for it. `fresh` names the options of a fresh puzzle. `check` is the label of that help, if the
    kind has it. `rules` are those of a game, with its house rules.

    `against` the computer, a game's text would show the hidden tiles. Then `puzzle` only names the
    match, and later moves are sent with the `link`: its `p`, if any, and the rest as options."""

    puzzle: str
    link: dict[str, Value]
    fresh: list[str]
    notes: list[str]
    caption: str
    how: str
    check: str | None
    has_hidden_stock: bool
    is_over: bool
    ending: str
    pictures: list[Picture]
    offers: list[Offered]
    rules: list[str]
    against: Against | None


@router.post("/api/play")
async def play(body: Game, request: Request) -> Table:
    """Show the position after some moves, with each legal move and the gestures that make it."""
    is_given = body.puzzle is not None or body.moves or {"deal", "game"} & body.options.keys()
    return await work(request, _table, body, slow=not is_given)


@router.post("/api/play/review")
async def review(body: Game, request: Request) -> Verdicts:
    """After a round against the computer, judge each choice by what the person could know then."""
    return await work(request, _review, body, slow=True)


@router.post("/api/play/{question}")
async def help_with(
    question: Literal["check", "hint", "step", "back"], body: Game, request: Request
) -> list[advice.Stage]:
    """Give help: `check` says whether the game can still be won, and what to take back if not;
    `hint` has stages, each of which tells more; `step` is the next step of a solution; `back`
    looks at the face-down stock of a lost game, and finds the move that lost."""
    return await work(request, _help, (question, body))


@router.post("/api/example")
async def show_example(body: Example, request: Request) -> list[list[Picture]]:
    """Show a small puzzle of a kind, before and after it is played."""
    return await work(request, _example, body.kind)


def _open(body: Game) -> tuple[Session[Any], tuple[str, ...]]:
    options = in_person(body.kind, body.puzzle, limited(body.kind, "play", body.options))
    return open_session(body.kind, body.puzzle, options, body.moves)


def _table(body: Game) -> Table:
    kind = get_kind(body.kind)
    verb = kind.verbs.get("play")
    fresh = [each.name for each in kind.fresh_parameters(verb)] if isinstance(verb, Play) else []
    if body.puzzle is None and "seed" in fresh and not {"seed", "deal"} & body.options.keys():
        body.options["seed"] = secrets.randbelow(10**9)
    session, notes = _open(body)
    position = session.position
    scene = scene_of(position, body.narrow)
    offers = [] if position.is_over else offers_of(position, scene)
    against = Against.of(position) if isinstance(position, Contest) else None
    link: dict[str, Value]
    if against:
        link = body.options | {"opponent": against.opponent, "seed": against.seed}
        link |= {} if body.puzzle is None else {"p": body.puzzle}
    else:
        link = body.options if scene.has_secrets and body.puzzle is None else {"p": session.text}
    return Table(
        puzzle=urlencode(sorted(link.items()), doseq=True) if against else session.text,
        link=link,
        fresh=fresh,
        notes=list(notes),
        caption=scene.caption.strip(),
        how=scene.how,
        check=scene.check if session.can_judge else None,
        has_hidden_stock=session.has_hidden_stock,
        is_over=position.is_over,
        ending=session.ending,
        pictures=_pictures(scene),
        offers=[Offered(**each._asdict()) for each in offers],
        rules=list(session.rules),
        against=against,
    )


def _pictures(scene: Scene) -> list[Picture]:
    return [_picture(scene, panel) for panel in scene.panels if panel.figure.height]


def _picture(scene: Scene, panel: Panel) -> Picture:
    spots = [
        Spot(
            key=(key := target_key(target)),
            name=scene.name_of(target),
            box=(round(x + _MARGIN, 2), round(y + _MARGIN, 2), round(width, 2), round(height, 2)),
            number=scene.numbers.get(key),
            attempt=str(target.tile)
            if target.tile and target.pile and target.end is None
            else None,
        )
        for x, y, width, height, target in panel.areas()
    ]
    return Picture(
        title=panel.title,
        role=panel.role,
        owner=panel.owner,
        width=panel.figure.width + 2 * _MARGIN,
        height=panel.figure.height + 2 * _MARGIN,
        svg=svg.render(panel.figure, margin=_MARGIN),
        spots=spots,
    )


def _help(asked: tuple[str, Game]) -> list[advice.Stage]:
    question, body = asked
    session, _ = _open(body)
    if question == "back":
        return [advice.look_back(session)]
    if question == "hint":
        return advice.hint(session)
    return [advice.check(session) if question == "check" else advice.next_step(session)]


def _review(body: Game) -> Verdicts:
    position = _open(body)[0].position
    if not isinstance(position, Contest):
        raise InputError("a review is for a round against the computer")
    return position.review()


def _example(kind: str) -> list[list[Picture]]:
    session = example(kind)
    return [_pictures(scene_of(each, True)) for each in (session.history[0], session.position)]
