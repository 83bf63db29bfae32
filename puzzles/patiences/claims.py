"""Judging the claims about any patience, by its plain rules and without any solver."""

from collections import deque
from collections.abc import Hashable
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, Self

from dominolab.errors import IllegalSolution, InputError, listing, plural
from dominolab.json_output import to_json
from dominolab.lines import is_line
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps, check_deal
from dominolab.puzzles.lines.checks import read_line
from dominolab.puzzles.patiences.patience import AnyPatience, Ending
from dominolab.puzzles.patiences.proof import Proof
from dominolab.tiles import Line, Tile, ends_of

_STEPS_PER_POSITION = 10


class Reach(NamedTuple):
    """The least that any play has `to_go`, and the `length` of the shortest win, if that is the
    game's aim."""

    to_go: int
    length: int | None = None


class PlainSearch:
    """The checker's own search from a puzzle. It raises OutOfSteps when it gives up, but not in a
    game of shortest wins, whose few positions are all searched."""

    def __init__(self, puzzle: AnyPatience, steps: Steps) -> None:
        self._puzzle, self._steps, self._following = puzzle, steps, cache(puzzle.following)

    def reach(self, start: Hashable, enough: int = 0) -> Reach:
        """Find how near play gets to a win, or stop once it has only `enough` to go."""
        puzzle, waiting, seen = self._puzzle, deque([(start, 0)]), {start}
        least, take = puzzle.to_go(start), waiting.popleft if puzzle.seeks_shortest else waiting.pop
        while waiting:
            self._steps.spend(0 if puzzle.seeks_shortest else _STEPS_PER_POSITION)
            key, moves = take()
            if (least := min(least, puzzle.to_go(key))) <= enough:
                return Reach(least, moves if puzzle.seeks_shortest else None)
            for after in self._following(key):
                if after not in seen:
                    seen.add(after)
                    waiting.append((after, moves + 1))
        return Reach(least)

    def leftovers(self) -> set[frozenset[Tile]]:
        """Return the tiles that each play leaves, in a game that never repeats itself."""
        found, waiting = set(), [self._puzzle.key()]
        seen = set(waiting)
        while waiting:
            self._steps.spend(_STEPS_PER_POSITION)
            if not (following := self._following(key := waiting.pop())):
                found.add(frozenset(self._puzzle.must_go(key) or ()))
            waiting += (fresh := set(following) - seen)
            seen |= fresh
        return found

    def meeting(self, leftovers: list[frozenset[Tile]], most: int) -> list[Tile] | None:
        """Return at `most` so many tiles, with one in each of the leftovers, if there are such."""
        self._steps.spend(len(leftovers) // _STEPS_PER_POSITION + 1)
        if not leftovers:
            return []
        fewest = min(leftovers, key=len)
        for tile in sorted(fewest) if most else ():
            others = self.meeting([left for left in leftovers if tile not in left], most - 1)
            if others is not None:
                return [tile, *others]
        return None

    def with_steps(self, steps: Steps) -> Self:
        """Return this search with more steps, and all that it has seen."""
        other = copy(self)
        other._steps = steps
        return other

    def chance(self) -> Fraction:
        """Return the chance that random legal moves win, in a game that never repeats itself."""

        @cache
        def chance(key: Hashable) -> Fraction:
            self._steps.spend(_STEPS_PER_POSITION)
            if not self._puzzle.to_go(key):
                return Fraction(1)
            after = [chance(each) for each in self._following(key)]
            return Fraction(sum(after), len(after) or 1)

        return chance(self._puzzle.key())


def judge(puzzle: AnyPatience, claims: Claims) -> str | None:
    """Judge a proof, a hint, a list of moves, an answer or a generated deal."""
    record, search = claims.record, PlainSearch(puzzle, claims.steps)
    if "format" in record:
        proved = Proof._from_record(puzzle, record).check()
        claims.tick("format", "version", "argument", "positions", "played")
        claims.expect("status", "impossible")
        return proved
    dealt = check_deal(claims, puzzle.is_deal)
    found = _judge_record(puzzle, claims, search, dealt)
    if claims.has("stuck"):
        with suppress(OutOfSteps):
            stuck = _check_stuck(puzzle, claims, search.with_steps(Steps()))
            found = "; ".join(filter(None, (found, stuck)))
    return found


def _judge_record(
    puzzle: AnyPatience, claims: Claims, search: PlainSearch, dealt: str | None
) -> str | None:
    record = claims.record
    if "choices" in record or ("chance" in record and claims.status):
        return _check_hint(puzzle, claims, search)
    puzzle.check_stock_is_known()
    if claims.has("moves"):
        return _check_answer(puzzle, claims, search)
    if not claims.is_answer:
        raise InputError("there is nothing to verify: add 'moves:' or give a proof")
    if claims.status == "solved" and "moves" in record:
        raise IllegalSolution('the status is solved, but "moves" holds no solution')
    return "; ".join(filter(None, (dealt, _check_outlook(puzzle, claims, search)))) or None


def _check_outlook(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> str | None:
    """Check a record without moves. Only a deal that can be won has a grade, so a grade claims
    that too."""
    if claims.status == "unknown" or not any(map(claims.has, ("status", "length", "difficulty"))):
        return None
    found = None
    with suppress(OutOfSteps):
        to_go, length = _check_status(puzzle, claims, search)
        if to_go and claims.has("difficulty"):
            raise IllegalSolution("the deal has a difficulty, but it can't be won")
        found = "no play wins" if to_go else "the deal can be won"
        found += "" if length is None else f" in {plural(length, 'move')}, and no fewer"
        chance = None
        if claims.record.get("exact") is True:
            if claims.has("chance") and not puzzle.seeks_shortest:
                claims.expect("chance", to_json(chance := search.chance()))
            claims.tick("exact")
        claims.expect("close_calls", puzzle.close_calls)
        is_earlier = claims.record.get("difficulty") == puzzle.earlier_grade(length)
        if is_earlier and not claims.has("close_calls"):
            claims.tick("difficulty")
        elif grade := puzzle.grade(chance, length):
            claims.expect("difficulty", grade)
    return found


def _check_status(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> Reach:
    reach = search.reach(puzzle.key())
    claims.expect("status", "impossible" if reach.to_go else "solved")
    claims.expect("length", reach.length)
    return reach


def _check_answer(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> str | None:
    ending, status = _check_moves(puzzle, claims), claims.status or "solved"
    if status == "solved":
        return _check_win(puzzle, claims, search, ending)
    if not ending.to_go:
        raise IllegalSolution(f"the moves win, but the status is {status}")
    with suppress(OutOfSteps):
        _check_loss(puzzle, claims, search, ending)
    is_settled = status == "impossible" and "status" not in claims.unchecked
    if not ending.moves:
        return "no play wins" if is_settled else None
    found = "the moves are legal"
    found += f", and leave {plural(len(ending.unplayed), 'tile')}" if ending.unplayed else ""
    return f"{found}; {'' if is_settled else 'only a proof shows that '}no play wins"


def _check_moves(puzzle: AnyPatience, claims: Claims) -> Ending[Any]:
    """Check that the moves are legal, and what is said of the position after them."""
    ending = puzzle.ending(claims.record.get("moves") or ())
    claims.expect("played", puzzle.line_length(ending.to_go))
    claims.expect("left", None if ending.unplayed is None else len(ending.unplayed))
    claims.expect("unplayed", to_json(ending.unplayed))
    claims.expect("drawn", to_json(ending.drawn))
    if claims.has("line") and not _is_same_line(claims.record["line"], ending.line or ()):
        raise IllegalSolution('"line" is not the line that the moves make')
    claims.tick("moves", "line")
    return ending


def _check_win(
    puzzle: AnyPatience, claims: Claims, search: PlainSearch, ending: Ending[Any]
) -> str:
    if ending.to_go:
        puzzle.check(ending.moves)  # which words the fault
    claims.tick("status")
    claims.expect("exact", True)
    found = f"the moves are legal, and win in {len(ending.moves)}"
    if not puzzle.seeks_shortest:
        return found
    claims.expect("length", len(ending.moves))
    fewest = _check_status(puzzle, claims, search).length
    return f"{found}, {'the fewest' if fewest == len(ending.moves) else f'but {fewest} are enough'}"


def _check_loss(
    puzzle: AnyPatience, claims: Claims, search: PlainSearch, ending: Ending[Any]
) -> None:
    """Check `status`, and `exact`, which says that no play gets further than the moves do."""
    if claims.status == "unknown" or puzzle.odd_set:
        claims.tick("status")  # the first claims nothing, and parity proves the second
    if claims.record.get("exact") is False:
        claims.tick("exact")
    if "exact" in claims.unchecked:
        end = puzzle.after(ending.moves)
        if ending.line and any(end.to_go(key) < ending.to_go for key in end.following(end.key())):
            raise IllegalSolution("the moves stop while a tile can still be laid")
        if search.reach(puzzle.key(), ending.to_go - 1).to_go < ending.to_go:
            raise IllegalSolution('"exact" is claimed, but another play gets further')
        claims.expect("exact", True)
        claims.expect("length", None)
        claims.tick("status")
    elif "status" in claims.unchecked:
        _check_status(puzzle, claims, search)


def _check_stuck(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> str:
    """Check that every play leaves one of the `stuck` tiles, and that no shorter list will do."""
    if (tiles := puzzle.must_go(puzzle.key())) is None or (puzzle.blind and puzzle.hidden):
        raise IllegalSolution('"stuck" is only for a known deal in which every tile must go')
    claimed, by_name = claims.record["stuck"], {str(tile): tile for tile in tiles}
    if not (isinstance(claimed, list) and claimed and all(str(t) in by_name for t in claimed)):
        raise IllegalSolution('"stuck" must list some of the tiles in play')
    stuck, leftovers = [by_name[name] for name in claimed], list(search.leftovers())
    if any(left.isdisjoint(stuck) for left in leftovers):
        raise IllegalSolution(f'some play takes all of "stuck": {listing(stuck, 91)}')
    if fewer := search.meeting(leftovers, len(stuck) - 1):
        names = listing(fewer, 91, "or")
        raise IllegalSolution(f'"stuck" is too long: every play leaves {names}', tiles=fewer)
    claims.tick("stuck")
    return f"every play leaves {listing(stuck, 91, 'or')}"


def _check_hint(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> str | None:
    """A hint with a `line` lays a hand, and one with a `chance` is about unseen tiles. Any other
    judges the legal moves."""
    if not claims.has("chance") or claims.record.get("exact") is True:
        claims.expect("samples", 0)
    if claims.has("line"):
        return _check_laying(puzzle, claims, search)
    if claims.status == "unknown" or puzzle.blind or claims.has("chance"):
        return None
    with suppress(OutOfSteps):
        is_won = not _check_status(puzzle, claims, search).to_go
        is_whole = not (is_won and claims.has("reason"))  # which names the limit that cut it short
        _check_choices(claims, _right_choices(puzzle, search), is_whole)
        return f"the hint judges {'every legal move' if is_whole else 'its moves'} rightly"
    return None


def _check_laying(puzzle: AnyPatience, claims: Claims, search: PlainSearch) -> str | None:
    moves = _check_moves(puzzle, claims).moves
    if not claims.record.get("choices"):
        claims.tick("choices")
    if claims.status != "unknown" and not puzzle.blind:
        with suppress(OutOfSteps):
            is_won = not _check_status(puzzle, claims, search).to_go
            claims.expect("chance", to_json(Fraction(is_won)))
            claims.expect("exact", True)
    return "the hint's moves are legal" if moves else None


def _right_choices(puzzle: AnyPatience, search: PlainSearch) -> list[dict[str, Any]]:
    if puzzle.is_over:
        return []
    reaches = map(search.reach, puzzle.following(puzzle.key()))
    return [
        {
            "move": to_json(move),
            "winnable": not to_go,
            "played": puzzle.line_length(to_go),
            "length": None if length is None else length + 1,
            "chance": None,
        }
        for move, (to_go, length) in zip(puzzle.legal_moves(), reaches, strict=True)
    ]


def _check_choices(claims: Claims, right: list[dict[str, Any]], is_whole: bool) -> None:
    """A choice may have only some of the keys, as those of an earlier release do."""
    claimed = claims.record["choices"] if claims.has("choices") else right
    if not isinstance(claimed, list) or not all(isinstance(each, dict) for each in claimed):
        raise IllegalSolution('"choices" must be a list of objects')
    judged = [
        choice
        for choice in right
        if any("move" in each and each.items() <= choice.items() for each in claimed)
    ]
    if len(judged) != len(claimed) or (is_whole and len(judged) != len(right)):
        raise IllegalSolution('"choices" is not what the legal moves lead to')
    winning = [choice for choice in judged if choice["winnable"]]
    fewest = min((choice["length"] or 0 for choice in winning), default=0)
    best = [choice["move"] for choice in winning if (choice["length"] or 0) == fewest]
    moves = claims.record.get("moves", best)
    if not (isinstance(moves, list) and len(moves) == len(best) and all(m in moves for m in best)):
        raise IllegalSolution('"moves" are not the best of the legal moves')
    claims.tick("choices", "moves")


def _is_same_line(claim: object, line: Line) -> bool:
    """Tell whether a claimed line has the tiles and ends of `line`. The order may differ, since
    a tile may go on either side while both ends are equal."""
    turned = read_line(claim)
    same_tiles = sorted(t.tile for t in turned) == sorted(t.tile for t in line)
    return same_tiles and is_line(turned) and sorted(ends_of(turned)) == sorted(ends_of(line))
