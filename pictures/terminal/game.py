"""The answers of the game commands, in the terminal."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from dominolab.engine import Game, Moves, Position, Report, Rules, Statistics, get_rules
from dominolab.engine.catalogue import read_changes
from dominolab.errors import InputError, listing, plural, quote
from dominolab.pictures.terminal.pieces import WIDTH
from dominolab.pictures.terminal.tables import draw_position


@dataclass(frozen=True)
class Summary:
    """A line of the list of games."""

    name: str
    about: str
    players: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules) -> "Summary":
        return cls(rules.name, rules.about, tuple(sorted(dict(rules.hands))))


@dataclass(frozen=True)
class Table:
    """A position to show."""

    position: Position

    def to_record(self) -> dict[str, object]:
        now = self.position
        return {
            "game": now.rules.name,
            "laid": list(map(str, now.laid())),
            "hands": [[tile and str(tile) for tile in hand] for hand in now.hands],
            "player": None if now.result else now.player,
            "scores": now.scores,
        }


@dataclass(frozen=True)
class RuleBook:
    """A game's rules in words, its options, and each setting that a house rule may change."""

    name: str
    about: str
    rules: list[str]
    options: dict[str, str]
    settings: dict[str, object]

    @classmethod
    def of(cls, rules: Rules) -> "RuleBook":
        words, house = rules.describe(), dict(rules.changes)

        def differences(changes: dict[str, object], *tables: dict[str, int]) -> list[str]:
            """Compare at the first of the tables that the changed game allows."""
            for table in tables:
                with suppress(InputError):
                    other = get_rules(rules.name, house | changes, **table)
                    return [line for line in other.describe() if line not in words]
            return []

        here = {"players": rules.players, "top": rules.top}
        options = {
            each: " ".join(differences(read_changes(each), here, {})) for each in rules.options
        }
        options = {each: text for each, text in options.items() if text}
        tables = {f"a top of {top}": here | {"top": top} for top in rules.tops}
        tables |= {f"{count} players": here | {"players": count} for count in dict(rules.hands)}
        words += [
            f"With {name}: {line}" for name in tables for line in differences({}, tables[name])
        ]
        settings = {
            rule.name.replace("_", "-"): getattr(rules, rule.name) for rule in rules.rule_fields()
        }
        return cls(rules.name, rules.about, words, options, settings)


def draw_summary(game: Summary) -> str:
    players = "-".join(map(str, sorted({game.players[0], game.players[-1]})))
    return f"{game.name:<17}{players:<6}{game.about}"


def draw_rule_book(book: RuleBook) -> str:
    def item(text: str) -> str:
        return textwrap.fill(
            text, WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
        )

    lines = [f"{book.name}: {book.about}.", "", *map(item, book.rules)]
    if book.options:
        lines += [
            "",
            "Options:",
            *(item(f"--rule '{key}': {words}") for key, words in book.options.items()),
        ]
    keys = ", ".join(["hands", "tops", *book.settings])
    return "\n".join(
        [
            *lines,
            "",
            textwrap.fill(f"House rules may change: {keys}.", WIDTH, break_on_hyphens=False),
        ]
    )


def by_seat(scores: Sequence[int]) -> str:
    return ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(scores))


def _seats(seats: Sequence[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {listing(seats, 12)}" if seats else "nobody"


def _is_match(report: Report) -> bool:
    return max(len(report.rounds), report.round or 0) > 1


def fault(report: Report) -> str:
    where = [f"round {report.round}"] * _is_match(report)
    where += [f"move {report.move}"] * bool(report.move)
    return ": ".join(filter(None, ["Not valid", ", ".join(where), f"{report.reason}."]))


def draw_report(report: Report) -> str:
    lines, many = [], _is_match(report)
    width = max((len(step.move) for step in report.steps), default=0)
    for round, scores in enumerate(report.rounds, 1):
        lines += [f"Round {round}"] * many
        for number, step in enumerate((s for s in report.steps if s.round == round), 1):
            count = f"  count {step.count:>2}" if step.count is not None else ""
            points = f"  scores {step.points}" * bool(step.points)
            lines.append(
                f"{number:>3}. seat {step.seat}  {step.move:<{width}}{count}{points}".rstrip()
            )
        lines += [f"     {by_seat(scores)}"] * many
    if report.position:
        lines += [""] * bool(lines) + [draw_position(report.position), ""]
    if not report.valid:
        return "\n".join([*lines, fault(report)])
    state = (
        f"The round is over: {report.reason}."
        if report.reason
        else f"Seat {report.player} is to move."
    )
    lines += [f"Valid. {state}", f"{'Totals' if many else 'Scores'}: {by_seat(report.scores)}"]
    lines += [f"Won by {_seats(report.winners)}."] * (
        report.over and bool(report.winners or report.scored)
    )
    if not report.scored:
        lines.append("The points for the end of a round are not known.")
    for heading, keys in ("Checked", report.checked), ("Not checked", report.unchecked):
        if keys:
            lines.append(f"{heading}: the answer's {listing(map(quote, keys), 20)}.")
    return "\n".join(lines)


def draw_moves(moves: Moves) -> str:
    if moves.player is None:
        return "The round is over."
    width = max(map(len, moves.moves))
    lines = [
        f"  {move:<{width}}  scores {points}" if points else f"  {move}"
        for move, points in zip(moves.moves, moves.points, strict=True)
    ]
    return "\n".join([f"Seat {moves.player} may play:", *lines])


def draw_statistics(stats: Statistics) -> str:
    lines = [
        f"{plural(stats.games, 'game')} of {plural(stats.rounds, 'round')} in all; "
        f"{stats.blocked:,} blocked, {stats.ties:,} won by nobody.",
        "seat     wins     rate    95 % interval  mean score",
    ]
    for seat, (low, high) in enumerate(stats.intervals):
        rate = f"{stats.rates[seat]:>8.1%}  {low:>6.1%} to {high:<6.1%}"
        lines.append(f"{seat:>4} {stats.wins[seat]:>8,} {rate} {stats.means[seat]:>10.2f}")
    return "\n".join(lines)


DRAWINGS = {
    Summary: draw_summary,
    RuleBook: draw_rule_book,
    Game: str,
    Table: lambda table: draw_position(table.position),
    Report: draw_report,
    Moves: draw_moves,
    Statistics: draw_statistics,
}
