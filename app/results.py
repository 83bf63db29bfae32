"""What a call gives back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from dominolab.errors import DominoError, Impossible, SearchLimit

Outcome = Literal["solved", "impossible", "unknown", "error"]


class Saved(NamedTuple):
    """The bytes that an option such as `proof` asked for, for the front end to keep."""

    option: str
    data: bytes


class Note(NamedTuple):
    """Something that a verb has to say beside its answer."""

    text: str


@dataclass(frozen=True)
class Result:
    """One `value`, or the `error` that stands in its place, with any notes on it. A result may
    also be notes alone."""

    value: object = None
    error: DominoError | None = None
    notes: tuple[str, ...] = ()

    @property
    def outcome(self) -> Outcome:
        """Whether the answer is yes, no or unknown. An answer that is not valid counts as no."""
        if self.error:
            if isinstance(self.error, SearchLimit):
                return "unknown"
            return "impossible" if isinstance(self.error, Impossible) else "error"
        status = getattr(self.value, "status", None)
        if status == "unknown":
            return "unknown"
        is_no = status == "impossible" or getattr(self.value, "valid", None) is False
        return "impossible" if is_no else "solved"
