"""A game in play: its history, undo and redo, and help. It reads and prints nothing."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import TYPE_CHECKING, Generic, Self, TypeVar, cast

from dominolab.errors import InputError
from dominolab.playing import Playable
from dominolab.search import HasStatus, Status
from dominolab.solvers.hinting import HINT_TIME

if TYPE_CHECKING:
    from dominolab.puzzles.tilings.moves import Mark

THINKING_TIME = HINT_TIME  # seconds, for a hint or for the outlook of one position

M = TypeVar("M")
S = TypeVar("S", bound=Playable)  # type: ignore[type-arg]


class Session(Generic[S]):
    """The positions from a `start` to now.

    `advise` gives the hint for a position, and `judge` says whether it can still be won. With
    `warns`, a front end says unasked that a game is lost. It says `ending` when play is over.
    `source` is the puzzle that `start` came from, if `start` has no text of its own. `rules` are
    those in force, in words, and `how` says how to type a move, where these depend on the input.
    A variant has a `title` of its own.
    A game with a face-down stock has no `judge`, but a `peek` that may judge it once it is lost.
    It has the number of its `deal`, if any, to be named by without showing the stock.
    """

    def __init__(
        self,
        start: S,
        advise: Callable[..., object],
        judge: Callable[[S], Status] | None = None,
        warns: bool = False,
        ending: str = "The game is won. Well done!",
        source: object = None,
        rules: Sequence[str] = (),
        how: str = "",
        peek: Callable[[S], Status] | None = None,
        title: str = "",
        deal: int | None = None,
    ) -> None:
        self.history = [start]
        self.moves: list[str] = []
        self.warns, self.ending, self.rules = warns, ending, rules
        self.how, self.title, self.deal = how, title, deal
        self.promise = ""  # what holds of a fresh puzzle, to be said at the start
        self.tell: Callable[[str], str] | None = None  # words a move, if its text won't do
        self.needless_notes: Sequence[str] = ()  # on how it was read, which its scene shows
        self._advise, self._judge, self._peek = advise, judge, peek
        self._source = start if source is None else source
        self._undone: list[tuple[str, S]] = []
        self._outlooks: dict[int, Status] = {}

    @property
    def position(self) -> S:
        return self.history[-1]

    @property
    def text(self) -> str:
        """The puzzle's text, which opens this session again."""
        return str(self._source)

    @property
    def can_judge(self) -> bool:
        """Whether there is a win to reach, so that `outlook` may tell something."""
        return self._judge is not None

    @property
    def has_hidden_stock(self) -> bool:
        return self._peek is not None

    def is_seen_to_be_lost(self) -> bool:
        """Tell whether a game with a face-down stock is lost, however that lies."""
        if not self.has_hidden_stock or self.position.is_over:
            return False
        is_stuck = not self.position.legal_moves()
        return is_stuck or cast("HasStatus", self.hint()).status is Status.IMPOSSIBLE

    def with_stock_seen(self) -> Self:
        """Return a fork of a lost game whose `outlook` knows the order of the stock."""
        if not self.is_seen_to_be_lost():
            raise InputError("looking back is for a game with a face-down stock, once it is lost")
        other = self.fork()
        other._judge, other._outlooks = self._peek, {len(self.moves): Status.IMPOSSIBLE}
        return other

    def fork(self) -> Self:
        """Return a session with the same moves, which can go its own way."""
        other = copy(self)
        other.history, other.moves = list(self.history), list(self.moves)
        other._undone, other._outlooks = list(self._undone), {}
        return other

    def play(self, text: str) -> None:
        """Make a typed move, or raise InputError or IllegalSolution and change nothing."""
        move = self.position.read_move(text)
        self.history.append(self.position.play(move))
        self.moves.append(str(move))
        self._undone.clear()

    def undo(self) -> None:
        if not self.moves:
            raise InputError("there is no move to take back")
        self._outlooks.pop(len(self.moves), None)
        self._undone.append((self.moves.pop(), self.history.pop()))

    def redo(self) -> None:
        if not self._undone:
            raise InputError("there is no move to make again")
        move, position = self._undone.pop()
        self.moves.append(move)
        self.history.append(position)

    def restart(self) -> None:
        """Take back every move. They can be made again with `redo`."""
        self.undo()
        while self.moves:
            self.undo()

    def hint(self) -> object:
        """Return the kind's own hint for the position."""
        return self._advise(self.position)

    def outlook(self, back: int = 0) -> Status:
        """Say whether the game could be won so many moves ago."""
        at = len(self.moves) - back
        if at not in self._outlooks:
            self._outlooks[at] = self._judge(self.history[at]) if self._judge else Status.UNKNOWN
        return self._outlooks[at]

    def wrong_marks(self) -> "list[Mark]":
        """Return the pencil marks that rule out every way to finish, or raise SearchLimit."""
        return []

    def moves_to_undo(self) -> int | None:
        """Return how few moves must be taken back to reach a position that can be won, if any."""
        backs = range(len(self.history))
        return next((back for back in backs if self.outlook(back) is Status.SOLVED), None)
