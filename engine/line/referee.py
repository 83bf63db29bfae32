"""The position of every game that lays matching tiles, refereed by the fields of its Rules."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self, TypeAlias

from dominolab.engine.line import moves as line_moves
from dominolab.engine.line.leading import leads, why_not_lead
from dominolab.engine.line.moves import Draw, Lay, LineMove, Pass
from dominolab.engine.line.scoring import end_points, play_points
from dominolab.engine.line.table import End, Table, is_wild, outward_halves
from dominolab.engine.position import Ambiguous, Move, Pile, PositionOf, Result
from dominolab.errors import IllegalSolution, listing
from dominolab.notation import decode
from dominolab.tiles import Tile, set_size

# The end joined, the half left open, and whether the move named that very end. None for no end.
Way: TypeAlias = tuple[End, int, bool] | None


@dataclass(frozen=True, kw_only=True)
class LinePosition(PositionOf[LineMove, Way]):
    _move_types = (Lay, Draw, Pass)

    table: Table = Table()  # noqa: RUF009 - it is immutable
    last: int = 0  # the seat that laid the last tile
    drew: bool = False  # in this turn
    again: bool = False  # the mover has laid in this turn, and goes on
    passes: int = 0  # in a row

    @classmethod
    def split_moves(cls, text: str) -> list[str]:
        return line_moves.split_moves(text)

    def laid(self) -> list[Tile]:
        return [link.turned.tile for link in self.table.links]

    def _begin(self) -> Self:
        return self._with(player=next(iter(self._leads().values())))

    def _leads(self) -> dict[Tile, int]:
        hidden = any(None in hand for hand in self.hands)
        return leads(self.rules, self.hands, self.player, self.unseen() if hidden else ())

    def _may_move(self, seat: int) -> bool:
        return seat == self.player or (not self.table.links and self.rules.lead != "any")

    def _seat_of(self, move: Move) -> int:
        return self._leads()[move.tile] if move.tile and not self.table.links else self.player

    def _key(self) -> Hashable:
        table, rules = self.table, self.rules
        ends = sorted((*table.effect(end, rules), end.late, end.urgent) for end in table.ends)
        turn = (
            self.player,
            self.drew,
            self.again,
            self.passes,
            self.last if rules.last_tile_factor > 1 else 0,
        )
        return (
            *map(frozenset, self.hands),
            *ends,
            table.spinner,
            len(self.stock),
            turn,
            self.scores,
        )

    def _worth_trying(self) -> list[Move]:
        return sorted(self.legal_moves(), key=lambda m: -m.tile.pips if isinstance(m, Lay) else 1)

    # What may be done

    def _list_moves(self) -> dict[LineMove, Way]:
        if not self.table.links:
            return {Lay(tile): None for tile in self._leads()}
        rules, ends = self.rules, self._choices()
        numbers = [end.number for end in ends]
        moves: dict[LineMove, Way] = {}
        for tile in self._held():
            for end in ends:
                for out in outward_halves(tile, end.number, rules):
                    on = end.number if numbers.count(end.number) == 1 else end.tile
                    said = out if is_wild(tile, rules) and not tile.is_double else None
                    moves[Lay(tile, on, said)] = end, out, on is end.tile
        if not moves or rules.free_draw or self.again or None in self.hands[self.player]:
            faults: dict[LineMove, str | None]
            faults = {Draw(): self._why_not_draw(), Pass(): self._why_not_pass()}
            moves |= {move: None for move, fault in faults.items() if not fault}
        return moves

    def _choices(self) -> list[End]:
        """Return the open ends, with just one of any that are alike."""
        ends = reversed(self.table.open_ends())
        return list({self.table.effect(end, self.rules): end for end in ends}.values())

    def _fitting(self, hand: Pile) -> Tile | None:
        """Return a tile that the hand is known to hold and could lay."""
        numbers = {end.number for end in self.table.open_ends()}
        for tile in filter(None, hand):
            for number in numbers:
                if outward_halves(tile, number, self.rules):
                    return tile
        return None

    def _drawable(self) -> int:
        return 0 if self.rules.draw == "never" else max(0, len(self.stock) - self.rules.reserve)

    def _why_not_draw(self) -> str | None:
        rules, seat = self.rules, f"seat {self.player}"
        if rules.draw in ("never", "every-turn"):
            return rules.say("draw").rstrip(".").lower()
        if not self._drawable():
            return rules.say("reserve").rstrip(".").lower() if self.stock else "the stock is empty"
        if self.again or (self.drew and rules.draw == "one"):
            return f"{seat} may not draw any more in this turn"
        fitting = self._fitting(self.hands[self.player])
        return (
            f"{seat} drew but holds {fitting}"
            if fitting and (self.drew or not rules.free_draw)
            else None
        )

    def _why_not_pass(self) -> str | None:
        rules, seat = self.rules, f"seat {self.player}"
        if self.again and rules.turn == "again-after-double":
            return None
        if fitting := self._fitting(self.hands[self.player]):
            return f"{seat} passed but holds {fitting}"
        must_draw = rules.draw == "until-able" or (rules.draw == "one" and not self.drew)
        if must_draw and self._drawable() and self.counted and not self.again:
            return f"{seat} passed but must draw"
        return None

    # Reading a move

    def read_move(self, move: Move | Tile | str) -> Move:
        listed, way = self._find(move)
        if way and isinstance(listed, Lay) and way[2] and self._has_rival(way[0]):
            return listed._replace(on=way[0].tile)
        return listed

    def _has_rival(self, end: End) -> bool:
        """Tell whether the number of this end is open on another tile too."""
        return any(e.number == end.number and e.tile != end.tile for e in self.table.open_ends())

    def _find(self, move: Move | Tile | str) -> tuple[LineMove, Way]:
        """Check a move. After a block, each seat may still pass once, since that is how players
        who can't see each other's hands find the block."""
        if self.result and self.result.blocked and self.passes < len(self.hands):
            meant = line_moves.parse_move(decode(str(move)).lower(), self.rules.top, None)
            if isinstance(meant, Pass):
                return meant, None
        return super()._find(move)

    def _interpret(self, text: str) -> tuple[LineMove, Way]:
        rules, links = self.rules, self.table.links
        move = line_moves.parse_move(text, rules.top, links[0].turned.tile if links else None)
        if isinstance(move, Lay):
            return self._place(move) if links else (self._check_lead(move), None)
        if not links:
            raise IllegalSolution(f"seat {self.player} must lead a tile")
        if isinstance(move, Draw) and rules.draw == "every-turn" and not self._why_not_pass():
            move = Pass()  # a turn that is only its draw
        if fault := self._why_not_draw() if isinstance(move, Draw) else self._why_not_pass():
            raise IllegalSolution(fault)
        return move, None

    def _check_lead(self, move: Lay) -> Lay:
        if move.tile not in (allowed := self._leads()):
            if self.rules.lead == "any" or move.tile.high > self.rules.top:
                self._check_held(move.tile)
            raise IllegalSolution(why_not_lead(move.tile, self.rules, allowed))
        if move.on is not None:
            raise IllegalSolution(f"{move.tile} is the lead, so there is nothing to lay it on")
        return Lay(move.tile)

    def _place(self, move: Lay) -> tuple[LineMove, Way]:
        self._check_held(move.tile)
        table, rules = self.table, self.rules
        ways = {
            (table.effect(end, rules), out): (end, out, isinstance(move.on, Tile))
            for end in reversed(self._ends_meant(move))
            for out in outward_halves(move.tile, end.number, rules)
            if move.out in (None, out)
        }
        named = {
            legal: ways[key]
            for legal, way in self._options.items()
            if way and isinstance(legal, Lay) and legal.tile == move.tile
            if (key := (table.effect(way[0], rules), way[1])) in ways
        }
        if not named:
            raise IllegalSolution(self._why_not_place(move))
        if len(named) > 1:
            raise Ambiguous(move, {each: self._after(each, way) for each, way in named.items()})
        return named.popitem()

    def _ends_meant(self, move: Lay) -> list[End]:
        if isinstance(move.on, Tile):
            return self.table.ends_on(move.on)
        return [end for end in self.table.open_ends() if move.on in (None, end.number)]

    def _why_not_place(self, move: Lay) -> str:
        ends, meant = self.table.open_ends(), self._ends_meant(move)
        if any(outward_halves(move.tile, end.number, self.rules) for end in meant):
            return f"{move.tile} can't leave {move.out} open there"
        if ends and ends[0].urgent:
            return f"{ends[0].tile} must get {len(ends)} more before anything else is laid"
        if not meant and any(move.on in (end.number, end.tile) for end in self.table.ends):
            return f"{self.table.spinner} takes more only when both its first sides are covered"
        shown = listing(end.number for end in (meant or ends))
        if not meant:
            return f"there is no open end on {move.on}; the open numbers are {shown}"
        goal = f"make {self.rules.top + 1} with" if self.rules.matching == "sum" else "match"
        return f"{move.tile} does not {goal} the open {shown}"

    # Making a move

    def _after(self, move: LineMove, way: Way) -> Self:
        if isinstance(move, Lay):
            return self._lay(move.tile, way)
        if self.result:  # a pass that finds the block
            return self._with(passes=self.passes + 1, player=self._next())
        if isinstance(move, Pass):
            return self._with(passes=0 if self.again else self.passes + 1)._end_turn()
        if self.rules.draw == "two-or-pass":
            return self._drawing(min(2, self._drawable()), move.tile)._with(passes=0)._end_turn()
        return self._drawing(1, move.tile)._with(drew=True, passes=0)._unless_blocked()

    def _lay(self, tile: Tile, way: Way) -> Self:
        rules, now = self.rules, self
        if way:
            table = self.table.lay(tile, *way, rules)
        else:
            now = self._with(player=self._leads()[tile])
            table = self.table.lead(tile, rules, *self._arms(tile))
        seat = now.player
        now = now._with(hands=now._without(tile), table=table, last=seat, passes=0)
        now = now._scored(seat, play_points(table, rules))
        if now.result:
            return now
        if not now.hands[seat]:
            return now._ended(f"seat {seat} went out", blocked=False)
        if way and tile.is_double and rules.double_ends_round:
            return now._ended(f"seat {seat} laid a double", blocked=False)
        goes_on = rules.turn == "run" or (rules.turn != "one" and tile.is_double and not self.again)
        if goes_on and (None in now.hands[seat] or now._fitting(now.hands[seat])):
            return now._with(again=True)
        return now._end_turn()

    def _arms(self, lead: Tile) -> tuple[int, int]:
        """Return the most and the fewest arms that a leading double needs."""
        arms = self.rules.lead_arms
        if not arms or self.rules.draw != "never":
            return arms, arms
        out_of_play = sum(lead.low in tile for tile in self.stock if tile)
        undealt = set_size(self.rules.top) - self.rules.players * self.rules.hand
        unseen = sum(lead.low in tile for tile in self.unseen() if tile != lead)
        maybe_out = min(self.stock.count(None), undealt, unseen)
        dealt = self.rules.top - out_of_play
        known = not any(None in hand for hand in self.hands)
        fewest = dealt - maybe_out
        return min(arms, fewest if known else dealt), min(arms, fewest)

    def _end_turn(self) -> Self:
        now = self._drawing(1) if self.rules.draw == "every-turn" and self._drawable() else self
        passes = self.passes if now is self else 0
        return now._with(
            player=self._next(), drew=False, again=False, passes=passes
        )._unless_blocked()

    def _unless_blocked(self, known: bool = True) -> Self:
        if self.passes < len(self.hands) and (
            self._drawable() or any(map(self._may_lay, self.hands))
        ):
            return self
        return self._ended("it is blocked", blocked=True, known=known)

    def _may_lay(self, hand: Pile) -> bool:
        return bool(self._fitting(hand) or (None in hand and self._fitting(tuple(self.unseen()))))

    def _ended(self, reason: str, blocked: bool, known: bool = True) -> Self:
        """End the round, and score it if the hands and all else that counts are `known`."""
        hands = [[tile for tile in hand if tile] for hand in self.hands]
        if not known or any(None in hand for hand in self.hands):
            winners = () if self.hands[self.last] else self._team(self.last)
            return self._with(result=Result(winners, reason, blocked, scored=False))
        winner, awards = end_points(self.rules, hands, self.sides, self.last, blocked)
        now = self._with(
            result=Result(() if winner is None else self._team(winner), reason, blocked)
        )
        for seat, points in awards:
            now = now._scored(seat, points)
        return now
