"""Reading and checking a puzzle of the user's own."""

import re
from base64 import b64decode
from contextlib import closing, suppress
from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, field_validator

from dominolab.app.calling import call
from dominolab.app.catalogue import get_kind
from dominolab.app.kind import Kind
from dominolab.app.own import drafts
from dominolab.app.own.checking import Check, check, why_not_playable
from dominolab.app.own.drafts import Draft
from dominolab.app.own.guessing import guess
from dominolab.app.own.sights import Sight, look
from dominolab.app.results import Result
from dominolab.app.views import figure_of
from dominolab.drawing import svg
from dominolab.errors import InputError
from dominolab.notation import decode
from dominolab.puzzles.base import Entry
from dominolab.web.models import Body, Fault, Value, limited
from dominolab.web.routes.catalogue import MAX_RESULTS
from dominolab.web.work import work

router = APIRouter()


class Source(Body):
    """Either text, or the bytes of a file in base64."""

    text: str | None = None
    file: str | None = None


class Picture(Body):
    """The bytes of a picture's file in base64, and its kind if that is known."""

    file: str
    kind: str | None = None


class Guessed(BaseModel):
    """The decoded text, the kinds that can read it, and the kind that it surely is, if any."""

    text: str
    fits: list[str]
    kind: str | None


class Typed(Body):
    kind: str
    text: str
    options: dict[str, Value] = Field(default_factory=dict)


class Found(BaseModel):
    """One puzzle in a text, or the error in its place. `draft` and `options` are there if an
    editor can hold it, even with its mistake. `has_history` tells of moves or an answer that the
    draft leaves out."""

    notes: list[str]
    puzzle: str | None = None
    level: str | None = None
    svg: str | None = None
    unplayable: str | None = None
    has_history: bool = False
    error: Fault | None = None
    draft: Draft | None = None
    options: dict[str, bool | int] = Field(default_factory=dict)


class Reading(BaseModel):
    found: list[Found]
    has_more: bool


class Drafted(Body):
    kind: str
    draft: Draft
    options: dict[str, Value] = Field(default_factory=dict)

    @field_validator("draft")
    @classmethod
    def _fits_an_editor(cls, draft: Draft) -> Draft:
        if max([len(draft.grid), *map(len, draft.grid)]) > drafts.MAX_SIDE:
            raise ValueError(f"a grid has at most {drafts.MAX_SIDE} rows and columns")
        if not all(re.fullmatch(r"[0-9]{1,2}|[A-Za-z#]", mark) for mark in draft.marks.values()):
            raise ValueError("a cell is a number below 100, a letter, # or .")
        return draft


class Checked(BaseModel):
    check: Check
    unplayable: str | None


@router.post("/api/own/guess")
async def guess_kind(body: Source, request: Request) -> Guessed:
    """Decode a file or a text, and tell which kinds can read it."""
    return await work(request, _guess, body)


@router.post("/api/own/read")
async def read(body: Typed, request: Request) -> Reading:
    """List the puzzles of one kind in a text, each with its picture and its draft."""
    return await work(request, _read, body)


@router.post("/api/own/picture")
async def read_picture(body: Picture, request: Request) -> Sight:
    """Read a screenshot or a photo: its draft, where each part lies, and what is in doubt."""
    return await work(request, _look, body, slow=True)


@router.get("/api/own/blanks")
def blanks(kind: str) -> list[Draft]:
    """List a kind's empty drafts, one for each usual set. A kind that is only typed has none."""
    return drafts.blanks(get_kind(kind).shape)


@router.post("/api/own/check")
async def check_draft(body: Drafted, request: Request) -> Checked:
    """Turn a draft into its puzzle, or say what is wrong with it and where."""
    return await work(request, _check, body)


def _bytes(file: str) -> bytes:
    try:
        return b64decode(file, validate=True)
    except ValueError:
        raise InputError("the file is not in base64") from None


def _look(body: Picture) -> Sight:
    return look(_bytes(body.file), body.kind)


def _guess(body: Source) -> Guessed:
    if (body.text is None) == (body.file is None):
        raise InputError("give either a text or a file")
    text = decode(body.text or _bytes(body.file or ""))
    fits, kind, _ = guess(text)
    return Guessed(text=text, fits=fits, kind=kind)


def _read(body: Typed) -> Reading:
    kind, options = get_kind(body.kind), limited(body.kind, "show", body.options)
    with closing(call(body.kind, "show", body.text, options)) as results:
        first = list(islice(results, MAX_RESULTS + 1))
    whole = body.text if len(first) == 1 else None
    given = {name: value for name, value in options.items() if value is not None}
    pairs = zip(first[:MAX_RESULTS], kind.reader.entries(body.text, given), strict=False)
    found = [_found(kind, shown, entry, whole) for shown, entry in pairs]
    return Reading(found=found, has_more=len(first) > MAX_RESULTS)


def _found(
    kind: Kind[Any], shown: Result, entry: Entry[Any] | InputError, text: str | None
) -> Found:
    """Describe one entry. `text` is what it was read from, if that holds nothing else."""
    found = Found(notes=list(shown.notes))
    if shown.error:
        found.error = Fault.of(shown.error)
    elif isinstance(entry, Entry):
        puzzle = entry.position()
        found.puzzle, found.level = str(puzzle), getattr(puzzle, "level", None)
        found.unplayable = why_not_playable(kind, found.puzzle)
        found.has_history = drafts.has_history(entry)
        with suppress(InputError):  # it has no picture
            found.svg = svg.render(figure_of(shown.value))
        text = drafts.editable_text(puzzle)
    if text and (held := drafts.read(kind, text)):
        found.draft, found.options = held
    return found


def _check(body: Drafted) -> Checked:
    kind = get_kind(body.kind)
    found = check(kind, body.draft, limited(body.kind, "show", body.options))
    return Checked(check=found, unplayable=found.puzzle and why_not_playable(kind, found.puzzle))
