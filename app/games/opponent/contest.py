"""A match in which a person has one seat, and the computer all the others."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from dominolab import engine
from dominolab.app.games.hints import Hint
from dominolab.app.games.opponent.roster import OPPONENTS, view_for
from dominolab.app.games.reviews import REVIEWED_KINDS, Verdicts, verdicts
from dominolab.engine import Game, Position, Standing
from dominolab.engine.dealing import centre_of
from dominolab.engine.line.moves import Draw, Pass
from dominolab.engine.position import Move
from dominolab.engine.records.game import MAX_ROUNDS, next_round
from dominolab.engine.records.replay import history_of
from dominolab.errors import DominoError, IllegalSolution, InputError, in_range

NEXT = "next round"

_HINT_TIME = 2.0  # seconds, in a game that the expert does not play


@dataclass(frozen=True, eq=False)
class Contest:
    """A moment in a match against the computer. Its moves are the texts of every seat's moves, and
    NEXT between two rounds, so a list of them is replayed without any thinking. `reply` is the
    move to make next without asking the person.

    The moves `made` in this round go on from the record `begun`. `standing` is that of the match
    before the round. `now` and `history` hold every tile; only `seen` is fit to be shown.

    >>> contest = Contest.of(Game.dealt(engine.get_rules("partners"), 1), "club", seat=1, seed=1)
    >>> contest = contest.play(contest.reply)
    >>> contest.reply, contest.seen.hands[0]
    (None, (None, None, None, None, None, None))
    """

    opponent: str
    seat: int
    seed: int
    begun: Game
    standing: Standing
    now: Position
    history: tuple[tuple[Position, Move], ...] = ()
    made: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game, opponent: str, seat: int, seed: int) -> Self:
        """Go on from a record that shows every tile. A match or a bare deal is played on as a
        match, and any other record to the end of its round."""
        seat = in_range("the seat", seat, 0, game.rules.players - 1)
        *earlier, last = game.rounds
        is_bare = not (last.moves or last.table)
        is_match = game.is_match or (
            is_bare and last.centre in (None, centre_of(game.rules, game.played))
        )
        history, now = history_of(replace(game, is_match=is_match))
        if not all(map(all, (*now.hands, now.stock))):
            raise InputError("to play against the computer, the record must show every tile")
        rounds = (*earlier, replace(last, scores=None))
        begun = replace(game, rounds=rounds, is_match=is_match, scores=None)
        first = last.first if last.first is not None else (history[0][0] if history else now).player
        standing = Standing.of(game.rules, now.totals, now.played, first)
        return cls(opponent, seat, seed, begun, standing, now, tuple(history))

    @property
    def record(self) -> Game:
        """The match so far, with every tile."""
        return self.begun.after(self.made)

    @property
    def seen(self) -> Position:
        """The position as the person may see it: with all the hands once the round is over."""
        return self.now if self.now.result else self.now.seen_by(self.seat)

    @property
    def score(self) -> Standing:
        """The standing of the match, with this round's points so far."""
        now = self.now
        return self.standing.after(now.rules, now.scores, now.leader, now.winner)

    @property
    def is_over(self) -> bool:
        """Whether the match has ended. One without an agreed end goes on."""
        is_last = not self.begun.is_match or len(self.begun.rounds) == MAX_ROUNDS
        return self.now.is_over and (is_last or self.score.is_over(self.now.rules))

    @property
    def is_asking(self) -> bool:
        """Whether it is for the person to move. A draw or a pass that is forced is not asked."""
        if self.now.result or self.now.player != self.seat:
            return False
        first, *others = self.now.legal_moves()
        return bool(others) or not isinstance(first, Draw | Pass)

    @property
    def is_stop(self) -> bool:
        """Whether undo should stop here: at a real choice, or at the end of a round."""
        return self.now.is_over or (self.is_asking and len(self.now.legal_moves()) > 1)

    @cached_property
    def reply(self) -> str | None:
        """The computer's move, or the person's forced draw or pass; None if neither is due."""
        if self.now.result or self.is_asking:
            return None
        first, *others = self.now.legal_moves()
        if not others:
            return str(first)
        return str(OPPONENTS[self.opponent](view_for(self.history, self.now, self.seed)))

    def hint(self) -> Hint:
        """Return a move for the person, found from their own view."""
        if not self.is_asking:
            raise InputError("it is not your turn" if self.reply else "the round is over")
        view, kind = view_for(self.history, self.now, self.seed), self.now.rules.kind
        if len(view.moves) == 1:
            return Hint(str(view.moves[0]), f"Your only move is {view.moves[0]}.")
        if kind == "line":
            move = str(OPPONENTS["expert"](view))
            return Hint(move, f"Seeing only what you see, the expert would play {move}.")
        if kind != "fortress":
            advice = engine.advise(self.record, seed=self.seed, timeout=_HINT_TIME)
            if advice.moves:
                move = advice.moves[0].move
                return Hint(move, f"{move} can expect the most points.")
        move = str(OPPONENTS["greedy"](view))
        return Hint(move, f"Nothing scores more at once than {move}.")

    @property
    def has_review(self) -> bool:
        return self.now.is_over and self.now.rules.kind in REVIEWED_KINDS

    def review(self) -> Verdicts:
        """Judge the person's choices in the round that has just ended."""
        if not self.now.result:
            raise InputError("the review comes after the round")
        return verdicts(self.record, self.seat, self.seed)

    def legal_moves(self) -> list[str]:
        if self.now.result:
            return [] if self.is_over else [NEXT]
        return list(map(str, self.now.legal_moves()))

    def read_move(self, move: str) -> str:
        return NEXT if self._is_next(move) else str(self._checked(move))

    def play(self, move: str) -> Self:
        if self._is_next(move):
            return self._next_round()
        checked = self._checked(move)
        history, made = (*self.history, (self.now, checked)), (*self.made, str(checked))
        return replace(self, now=self.now.play(checked), history=history, made=made)

    def _is_next(self, move: str) -> bool:
        if self.is_over:
            raise IllegalSolution("the game is over")
        if self.now.is_over != (move == NEXT):
            raise IllegalSolution(f"the round is {'over' if self.now.result else 'not over yet'}")
        return move == NEXT

    def _checked(self, text: str) -> Move:
        """Read a move. A refusal is worded from the person's view, to give no tile away."""
        with suppress(DominoError):
            move = self.now.read_move(text)
            return Draw() if isinstance(move, Draw) else move
        if self.now.player != self.seat:
            raise IllegalSolution(f"seat {self.now.player} is to move, and can't do that")
        self.seen.read_move(text)
        raise IllegalSolution("that is not one of your moves")

    def _next_round(self) -> Self:
        rules, standing = self.now.rules, self.score
        number = Random(f"{self.seed} deal {standing.played}").getrandbits(64)
        dealt, now = next_round(rules, standing, number)
        begun = replace(self.begun, rounds=(*self.record.rounds, dealt))
        return replace(self, begun=begun, standing=standing, now=now, history=(), made=())
