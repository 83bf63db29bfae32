"""`dominolab game`"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import click

from dominolab import engine
from dominolab.cli import options
from dominolab.cli.inputs import load
from dominolab.cli.verbs import Commands, Verb
from dominolab.engine import Game, Rules
from dominolab.engine.analysis.simulation import STRATEGIES
from dominolab.engine.catalogue import read_changes
from dominolab.engine.records.claims import verify_answer
from dominolab.errors import InputError
from dominolab.pictures.families.game import RuleBook, Summary, Table
from dominolab.puzzles.base import Entry


def _names(ctx: object, option: object, typed: str) -> list[Any]:
    names = [name for name in engine.game_names() if name.startswith(typed)]
    return names or options.files(ctx, option, typed)


NAME = click.Argument(["game"], metavar="NAME", shell_complete=_names)
GAME = click.Option(
    ["--game"],
    metavar="NAME",
    shell_complete=_names,
    help="The game, or a house rules file, if the record names none.",
)
PATIENCE = click.Option(  # some games have no end in sight, so there is a default
    ["--timeout"], default=60.0, show_default=True, metavar="SECONDS", help=options.TIMEOUT.help
)
TABLE = [
    click.Option(["--rule"], multiple=True, metavar="KEY=VALUE", help="A house rule or an option."),
    options.number("--players", "The number of players."),
    options.top("the game's own"),
]


def _options(game: str | None = None, rule: Sequence[str] = (), **table: int) -> dict[str, Any]:
    """A game is a name, or a file of house rules that names its base."""
    changes: dict[str, object] = {}
    if game and game not in engine.game_names() and (source := load(game)).name:
        try:
            game, changes = engine.read_house_rules(source.data)
            engine.get_rules(game, changes, **table)
        except InputError as error:
            raise InputError(f"{source.name}: {error}") from None
    return {"game": game, "changes": changes | read_changes(" ".join(rule)), **table}


def _named(call: Callable[..., object]) -> Verb:
    """A verb that takes a game's name, and calls with its rules."""

    def run(_: object, printer: object, **settings: Any) -> object:
        table = _options(
            **{k: settings.pop(k) for k in ("game", "rule", "players", "top") if k in settings}
        )
        return call(engine.get_rules(table.pop("game"), table.pop("changes"), **table), **settings)

    return Verb(False, (), run)


def _on_record(call: Callable[..., object], *common: click.Option) -> Verb:
    """A verb that reads records."""
    return Verb(True, common, lambda _, entry, **settings: call(entry.puzzle, **settings))


def _verify(_: object, entry: Entry[Game], timeout: float) -> engine.Report:
    """What solve and puzzle print is a record under "puzzle", with claims about it."""
    if "puzzle" in entry.record:
        return verify_answer(entry.puzzle, entry.record, timeout)
    return engine.verify(entry.puzzle)


def _list(*_: object) -> Iterator[Summary]:
    return (Summary.of(engine.get_rules(name)) for name in engine.game_names())


def _score(rules: Rules, moves: Sequence[str] = ()) -> engine.Report:
    """Go through a record, which finds the set from the tiles if --top does not give it."""
    record = Game(rules, (engine.Round(),)).to_record()
    record["top"] = click.get_current_context().params["top"] or record.get("top")
    return engine.verify(
        Game._from_record(record | {"moves": (" " if rules.kind == "line" else "\n").join(moves)})
    )


def _simulate(
    rules: Rules, records: bool = False, strategy: str = "random", **settings: Any
) -> object:
    play = engine.play_games if records else engine.simulate
    return play(rules, strategies=strategy, **settings)


commands = Commands(
    Game,
    engine,
    """Multiplayer games: was that legal, whose turn is it, and what is the score?

    A record is JSON or plain text; 'game deal' prints one to continue. Seats count from 0. NAME
    may also be a TOML file of house rules.""",
    rules=[GAME, *TABLE],
    prepare=_options,
)

commands.add("list", "List the games.", "", verb=Verb(False, (), _list), rules=[])
commands.add(
    "rules",
    "State a game's rules and options.",
    "all-fives",
    NAME,
    verb=_named(RuleBook.of),
    rules=TABLE,
)
commands.add(
    "verify",
    "Replay a round or a match, or check a position, and name the first fault.\n\n"
    "The JSON of solve or puzzle is searched again, to check its values.",
    """'{"game": "sniff", "table": ["6-4 4-4 4-1"]}'""",
    verb=Verb(True, (PATIENCE,), _verify),
    picture=True,
)
commands.add(
    "show",
    "Draw the table and the hands at the end of a record.",
    """'{"game": "all-fives", "deal": 1, "moves": ["3-6"]}'""",
    verb=_on_record(lambda game: Table(engine.position_of(game))),
)
commands.add(
    "score",
    "Check and score the plays alone, without the hands.",
    "all-fives 6-6 '6-3 on 6'",
    NAME,
    click.Argument(["moves"], nargs=-1, metavar="MOVE..."),
    verb=_named(_score),
    picture=True,
    rules=TABLE,
)
commands.add(
    "moves",
    "List the legal moves, with what each would score.",
    """'{"game": "all-fives", "deal": 1}'""",
    verb=_on_record(lambda game: engine.moves(engine.position_of(game))),
    picture=True,
)
commands.add(
    "deal",
    "Print a numbered deal, as a record to continue.",
    "draw --players 3 --deal 1",
    NAME,
    options.number("--deal", "The deal number.", "K", default=1, show_default=True),
    verb=_named(lambda rules, deal: Game.dealt(rules, deal)),
    picture=True,
    rules=TABLE,
)
commands.add(
    "simulate",
    "Play rounds or matches between simple players, with statistics by seat.",
    "partners --count 200 --seed 1 --strategy heaviest,random",
    NAME,
    options.number("--count", "How many games.  [default: 1000, or 1 with --records]"),
    options.text("--strategy", "LIST", f"By seat, repeated as needed: {', '.join(STRATEGIES)}."),
    options.flag("--matches", "Play whole matches, not single rounds."),
    options.flag("--records", "Print the records in place of statistics."),
    options.SEED,
    options.TIMEOUT,
    verb=_named(_simulate),
    rules=TABLE,
)
commands.add(
    "solve",
    "With all hands open: the exact value, best play, and the value of every move.\n\n"
    "With three or more sides, all the others are taken to play against the mover.",
    """'{"game": "partners", "deal": 1}'""",
    verb=_on_record(engine.solve, PATIENCE),
)
commands.add(
    "advise",
    "Rank one seat's moves from what it can see, and say where the other tiles may be.",
    """'{"game": "partners", "deal": 1, "moves": ["3-6"]}' --seed 1""",
    options.number("--seat", "Whose view to take.  [default: the mover's]"),
    options.number("--samples", "How many deals to solve.  [default: 200]"),
    options.text("--tile", "TILE", "In Dominance, the tile just drawn."),
    options.SEED,
    verb=_on_record(engine.advise, PATIENCE),
)
commands.add(
    "review",
    "List the moves of a round that gave points away, with all hands open.",
    """'{"game": "partners", "deal": 1, "moves": "0-1 0-0"}'""",
    verb=_on_record(engine.review, PATIENCE),
)
commands.add(
    "puzzle",
    "Make endgames in which exactly one move wins, and it is not the heaviest tile.",
    "partners --seed 1",
    click.Argument(["game"], metavar="[NAME]", default="partners", shell_complete=_names),
    options.number("--tiles", "The most tiles left in all the hands.  [default: 12]"),
    options.COUNT,
    options.SEED,
    *options.LONG_RUN,
    verb=_named(engine.endgames),
    picture=True,
    rules=TABLE,
)
