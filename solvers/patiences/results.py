"""What the verbs of every patience return. A field is None in a game to which it doesn't apply."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.moves import Move as LineMove
from dominolab.puzzles.patiences.patience import AnyPatience
from dominolab.search import Status
from dominolab.tiles import Line, Tile

if TYPE_CHECKING:
    from fractions import Fraction

M = TypeVar("M")
P_co = TypeVar("P_co", bound=AnyPatience, covariant=True)


class Loss(NamedTuple):
    """Why a position is lost, as in the fields of an Answer."""

    reason: str
    stuck: tuple[Tile, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Answer(Pictured, Generic[P_co]):
    """A win, or else the play that gets furthest, with the `reason` that it is no win.

    The `moves` leave the tiles `unplayed`, which are `left` in number. `exact` says that no play
    gets further; only a limit makes it false. In Solo they make the `line`, which has `played`
    tiles with those laid before. In Fujisan they are a shortest win, of this `length`, or none.
    Where the rules are data and have a stock, `drawn` has the tiles that each move turns up.

    In a lost game, every play leaves at least one of the `stuck` tiles, and no shorter list will
    do. They are None where a win may leave tiles, and after a limit.
    """

    status: Status
    played: int | None = None
    line: Line | None = None
    length: int | None = None
    moves: tuple[Any, ...]
    drawn: tuple[Line, ...] | None = None
    left: int | None = None
    unplayed: tuple[Tile, ...] | None = None
    exact: bool | None = None
    reason: str | None
    stuck: tuple[Tile, ...] | None = None
    puzzle: P_co

    @property
    def solution(self) -> tuple[Any, ...] | None:
        """The moves, if they win."""
        return self.moves if self.status is Status.SOLVED else None


@dataclass(frozen=True, kw_only=True)
class Count:
    """How many `solutions` there are, with the `difficulty` of a position that has any.

    They are all the `wins`, as sequences of moves, and `chance` is that of winning by picking
    evenly among the legal moves. In Fujisan, where play can go on for ever, they are the wins of
    the shortest `length`.
    """

    solutions: int
    wins: int | None = None
    chance: "Fraction | None" = None
    length: int | None = None
    difficulty: str | None = None


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A legal move, and whether the game is `winnable` after it; None if samples left that open.

    In Solo 1, `played` is the most tiles in the line then. In Fujisan, `length` is that of the
    shortest win that starts with the move. In blind play, `chance` is that of winning after it.
    """

    move: Any
    winnable: bool | None
    played: int | None = None
    length: int | None = None
    chance: "Fraction | None" = None


@dataclass(frozen=True)
class Mistake(Generic[M]):
    """The move that lost a winnable game, its number from 1, and `better` ones in its place."""

    number: int
    move: M
    better: tuple[M, ...]


@dataclass(frozen=True)
class TakeBack:
    """The fewest `moves` to take back so that the game can be won, the latest first, and their
    `count`. In Solo their tiles are those at the `left` and `right` of the line, outermost first.
    """

    count: int
    left: tuple[Tile, ...] | None
    right: tuple[Tile, ...] | None
    moves: tuple[Any, ...] = ()

    @classmethod
    def off_the_ends(cls, line: Line, start: int, stop: int) -> "TakeBack":
        """Take back all of a line but the part from `start` to `stop`, from its left end first."""
        left = [LineMove(each.tile, each.right) for each in line[:start]]
        right = [LineMove(each.tile, each.left) for each in reversed(line[stop:])]
        moves = [*left, *right]
        if start == stop:
            moves[-1] = LineMove(moves[-1].tile)
        tiles = (tuple(move.tile for move in side) for side in (left, right))
        return cls(len(moves), next(tiles), next(tiles), tuple(moves))


@dataclass(frozen=True, kw_only=True)
class Hint(Pictured, Generic[P_co]):
    """Advice on the position `puzzle`. Its `status` is solved while the game may still be won.

    In open play, `moves` are those among the `choices` that keep a win; in Fujisan, a shortest one,
    of this `length`. After a limit, which `reason` names, they are only those that were judged.

    In blind play the best move is alone in `moves`, and the `choices` stand best first. The
    `chance` is `exact` for best blind play, or the share of so many `samples` of the stock that
    were won by the way of playing in `reason`, or None if it is not known.

    In Solo 2, `moves` are a way to lay the hand, and make the `line`. With the stock seen, the
    `chance` is 0 or 1.

    A lost game has its `reason` and the `mistake` among the moves given. From those, or from the
    deal if that is known, it says what to `take_back`, or else why there is `no_take_back`. Unless
    some of the stock is face down, it has the `stuck` tiles of an Answer.
    """

    status: Status
    length: int | None = None
    moves: tuple[Any, ...] = ()
    line: Line | None = None
    choices: tuple[Choice, ...] = ()
    chance: "Fraction | None" = None
    exact: bool | None = None
    samples: int = 0
    mistake: Mistake[Any] | None = None
    take_back: TakeBack | None = None
    no_take_back: str | None = None
    reason: str | None = None
    stuck: tuple[Tile, ...] | None = None
    puzzle: P_co


BlindHint, BlindChoice = Hint, Choice  # what `blind_hint` returns


@dataclass(frozen=True, kw_only=True)
class Generated(Pictured, Generic[P_co]):
    """A deal that can be won, with its number unless it was built. If it has a stock, following the
    blind hints wins it, unless it was made with `peek`.

    Its `difficulty` goes by the `chance` of winning by random moves, which is `exact` or else the
    share won of some random games. In Fujisan it goes by the `length` of the shortest win, and in
    Polka Dots by the `close_calls`: the turns with only one pair to take, while the stock lasts.
    """

    deal: int | None
    puzzle: P_co
    difficulty: str | None = None
    chance: "Fraction | None" = None
    exact: bool | None = None
    length: int | None = None
    close_calls: int | None = None


@dataclass(frozen=True)
class Chance:
    """An `exact` chance, or the share that was won of deals 1 to `samples`, with its 95 % interval.
    With a `policy`, the deals were played in that way, and best play may win more."""

    chance: "Fraction"
    exact: bool = True
    samples: int = 0
    interval: tuple[float, float] | None = None
    policy: str | None = None


@dataclass(frozen=True, kw_only=True)
class Odds:
    """The chance of winning a random deal with the order of the stock known, and not knowing it.

    Solo 2's are always exact, and are bare fractions. `blind` is None if nothing is hidden. If time
    ran out, `status` is unknown, and each chance has the deals that were finished or is None.
    """

    status: Status = Status.SOLVED
    open: "Chance | Fraction | None"
    blind: "Chance | Fraction | None"
    reason: str | None = None
