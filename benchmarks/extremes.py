"""An input past each limit of the readers, with the words that must refuse it; and searches that
would go on for ever. The tests check how these end, and the benchmarks how soon."""

from typing import NamedTuple


class Case(NamedTuple):
    command: str
    limit: str
    repeated: str
    times: int
    before: str = ""
    after: str = ""

    def text(self) -> str:
        return self.before + self.repeated * self.times + self.after


MILLION = 1_000_000
CASES = [
    Case("solo1 solve", "64 MiB", "1-2\n", 17 * MILLION),
    Case("solo1 solve", "16 MiB", "1-2 ", 15 * MILLION),
    Case("solo1 solve", "40,000 characters", "1-2 ", MILLION),
    Case("solo1 solve", "10,000 words", "1 " * 1000 + "\n", 1000),
    Case("solo1 solve", "from 0 to 12", "13-13", 1),
    Case("solo1 verify --deal 1 --moves", "moves", "1-2 ", MILLION),
    Case("solo2 solve", "50 deep", '{"a": [', MILLION),
    Case("solo2 solve", "3,000,000 values", ",{}", 4 * MILLION, "[{}", "]"),
    Case("concentration solve", "500 lines", "? ?\n", MILLION),
    Case("squared solve", "500 lines", "####\n", MILLION),
    Case("squared solve", "200 rows and columns", "#" * 300 + "\n", 300),
    Case("dominosa solve", "double-forty", "1", 10_100, "99:"),
    Case("dominosa solve", "200 rows and columns", "[1, 1],", 100_000, '{"grid": [', "[1]]}"),
    Case("dominosa solve", "50,000 lines", "MOVE:4:D0,1\n", MILLION, "SAVEFILE:1:x\n"),
    Case("dominosa hint 011/001 --placed", "1,000 lines", "r1c1-r1c2\n", MILLION),
    Case("pips solve", "40,000 characters", "1-2 " * 100 + "\n", 10_000),
    Case("pips solve", "64", "1-2 ", 65, "#" * 130 + "\n"),
    Case("chain solve", "200,000 tiles", "1-2 ", 900_000),
    Case("chain longest", "200,000 tiles", "1-2\n", 10 * MILLION),
    Case("chain verify 1-2 --line", "200,000 tiles", "1-2 ", 10 * MILLION),
    Case("game verify", "20,000 lines", "pass\n", 10 * MILLION, "game: draw\nmoves:\n"),
    Case("game verify", "20,000", "pass ", 30_000, "game: draw\nmoves: "),
    Case("game verify", "2,000", ",{}", MILLION // 10, '{"game": "draw", "rounds": [{}', "]}"),
    Case("book -o book.pdf --from", "2 MiB", "011/001\n", MILLION),
    Case("book -o book.pdf --from", "1,000 puzzles", "011/001\n", 1001),
]
ENDLESS = [
    "solo1 count --deal 1 --top 12 --rows 14",
    "solo1 survey --top 12 --rows 10 --count 1e9",
    "solo2 odds --hand 9",
    "solo2 generate --top 12 --hand 2",
    "squared count double-ten",
    "squared count double-ten --solver cp-sat",
    "squared generate --frame random --top 14 --count 1e6",
    "dominosa generate --top 40 --logic extreme --count 1e6",
    "pips generate --difficulty hard --count 1e9",
    "chain count --top 18",
    "prophet odds --top 18 --count 1e9",
    "concentration odds --top 40 --count 1e9",
    """game solve '{"game": "fortress", "deal": 1}'""",
    """game advise '{"game": "all-fives", "deal": 1}' --samples 100000""",
    "game simulate fortress --count 1e9",
    "book --count 1000 -o book.pdf",
]
