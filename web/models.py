"""The parts of requests and replies that several routes share."""

import json
from typing import Self, TypeAlias

from pydantic import BaseModel, ConfigDict, field_validator

from dominolab.app.catalogue import get_kind
from dominolab.app.options import Role
from dominolab.errors import DominoError, InputError, in_choices, quote
from dominolab.web.work import SEARCH_TIME

Value: TypeAlias = bool | int | float | str | list[str] | None

HALF_A_CHARACTER = "the text has half a character (a lone surrogate)"
OFFERED = (Role.VALUE, Role.TEXT)  # the others name files, cores or functions


class Body(BaseModel):
    """A request. A key that it does not have is refused."""

    model_config = ConfigDict(extra="forbid")

    @field_validator("*", mode="before")
    @classmethod
    def _is_unicode(cls, value: object) -> object:
        try:
            json.dumps(value, ensure_ascii=False, default=str).encode()
        except UnicodeEncodeError:
            raise ValueError(HALF_A_CHARACTER) from None
        return value


class OfKind(Body):
    kind: str


class ErrorInfo(BaseModel):
    """Why something was refused. `line` and `column` count from 1, in the text that was sent."""

    cause: str
    line: int | None = None
    column: int | None = None

    @classmethod
    def of(cls, error: DominoError) -> Self:
        if isinstance(error, InputError) and error.place:
            return cls(cause=error.cause, line=error.place.line, column=error.place.column)
        return cls(cause=str(error))


class ErrorReply(BaseModel):
    """The reply with any status from 400 up."""

    error: ErrorInfo


def limited(kind: str, verb: str, options: dict[str, Value]) -> dict[str, Value]:
    """Return a request's options with the server's limits on time and cores. Refuse one that only
    the command line may give."""
    in_choices(f"a verb of {kind}", verb, get_kind(kind).verbs)
    parameters = get_kind(kind).parameters(verb)
    for name in options:
        if name in parameters and parameters[name].option.role not in OFFERED:
            raise InputError(f"the option {quote(name)} is only for the command line")
    timeout = options.get("timeout")
    if timeout is None or (isinstance(timeout, int | float) and timeout > SEARCH_TIME):
        timeout = SEARCH_TIME
    limits: dict[str, Value] = {"timeout": timeout, "jobs": 1}
    return options | {name: value for name, value in limits.items() if name in parameters}
