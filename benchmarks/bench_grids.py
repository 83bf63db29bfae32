"""Reading Dominosa grids from screenshots: python benchmarks/bench_grids.py [SEED]

The pictures are made here, by Simon Tatham's program under Xvfb with xdotool, and by Chromium,
pdftoppm and Ghostscript. A source whose programs are missing is left out. Each picture is also read
as a JPEG at three quarters of its size. A reading is exact if all numbers and laid tiles are right.
"""

import json
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from harness import Row, output, tatham
from PIL import Image, ImageGrab

from dominolab.errors import InputError
from dominolab.pictures import read_picture, save, to_svg
from dominolab.puzzles import Dominosa
from dominolab.solvers import dominosa

TOPS = (3, 4, 5, 6, 7, 9, 10, 12)

Shots = Iterator[tuple[Dominosa, bytes]]


def puzzles(rng: random.Random) -> Iterator[Dominosa]:
    """Yield for each set a bare grid, and another with a third of its tiles laid."""
    for top in TOPS:
        bare, begun = (
            dominosa.generate(top=top, difficulty="any", seed=rng.getrandbits(32)).puzzle
            for _ in range(2)
        )
        tiles = dominosa.solve(begun).layout.dominoes
        yield bare
        yield replace(begun, placed=tuple(rng.sample(tiles, len(tiles) // 3)))


def encoded(image: Image.Image, format: str = "PNG") -> bytes:
    file = BytesIO()
    image.convert("RGB").save(file, format)
    return file.getvalue()


@contextmanager
def running(*command: str, **options: object) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def tatham_window(rng: random.Random) -> Shots:
    with running("Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1100x1000x24") as server:
        display = f":{server.stdout.readline().strip()}"
        on_it = ["env", f"DISPLAY={display}", "NO_AT_BRIDGE=1"]
        for puzzle in puzzles(rng):
            cell = rng.choice([32, 40, 48, 60])
            with running(*on_it, f"DOMINOSA_TILESIZE={cell}", *tatham(), puzzle.game_id):
                tool = [*on_it, "xdotool"]
                search = [*tool, "search", "--sync", "--onlyvisible", "--name", "Dominosa"]
                size = output(*search, "getwindowgeometry").split()[-1]
                width, height = map(int, size.split(b"x"))
                left = (width - cell * (puzzle.top + 2)) / 2
                top = height - cell * (puzzle.top + 1.75)
                time.sleep(0.3)
                for (r1, c1), (r2, c2) in puzzle.placed:
                    x, y = left + cell * (c1 + c2 + 1) / 2, top + cell * (r1 + r2 + 1) / 2
                    output(*tool, "mousemove", round(x), round(y), "click", 1)
                time.sleep(0.3)
                yield puzzle, encoded(ImageGrab.grab((0, 0, width, height), xdisplay=display))


def tatham_print(rng: random.Random) -> Shots:
    for puzzle in puzzles(rng):
        page = output(*tatham(), "--print", "1x1", "--generate", 1, puzzle.game_id)
        dots = f"-r{rng.choice([100, 150, 200])}"
        render = ["gs", "-q", "-sDEVICE=png16m", "-dTextAlphaBits=4", dots, "-o", "-", "-"]
        done = subprocess.run(render, input=page, capture_output=True, check=True)
        yield replace(puzzle, placed=()), done.stdout


def our_pdf(rng: random.Random) -> Shots:
    with TemporaryDirectory() as folder:
        path = Path(folder, "grid.pdf")
        for puzzle in puzzles(rng):
            save(puzzle, path)
            yield puzzle, output("pdftoppm", "-png", "-r", rng.choice([72, 110, 150]), path)


@contextmanager
def chromium() -> Iterator:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def our_svg(rng: random.Random) -> Shots:
    with chromium() as browser:
        for puzzle in puzzles(rng):
            with browser.new_context(device_scale_factor=rng.choice([1, 1.5, 2])) as context:
                page = context.new_page()
                page.set_content(to_svg(puzzle))
                yield puzzle, page.screenshot()


def our_page(rng: random.Random) -> Shots:
    serve = [sys.executable, "-m", "dominolab.cli", "serve", "--port", "0", "--no-browser"]
    with running(*serve, "--json") as server, chromium() as browser:
        url = json.loads(server.stdout.readline())["url"]
        for puzzle in puzzles(rng):
            width, height, scale = rng.choice([(390, 844, 3), (1280, 800, 1), (1440, 900, 2)])
            with browser.new_context(
                base_url=url,
                viewport={"width": width, "height": height},
                device_scale_factor=scale,
                color_scheme=rng.choice(["light", "dark"]),
                reduced_motion="reduce",
            ) as context:
                page = context.new_page()
                page.goto(f"/#/play/dominosa?p={quote(str(puzzle))}")
                page.wait_for_selector(".spot")
                yield puzzle, page.screenshot(full_page=True)


SOURCES = {
    "Tatham's window": (tatham_window, ["Xvfb", "xdotool"]),
    "our PDF": (our_pdf, ["pdftoppm"]),
    "our SVG": (our_svg, ["chromium"]),
    "our browser page": (our_page, ["chromium"]),
    "Tatham's print": (tatham_print, ["gs"]),
}


def as_small_jpeg(data: bytes) -> bytes:
    image = Image.open(BytesIO(data)).convert("RGB")
    size = [side * 3 // 4 for side in image.size]
    return encoded(image.resize(size, Image.Resampling.LANCZOS), "JPEG")


def outcome(puzzle: Dominosa, data: bytes) -> str:
    try:
        reading = read_picture("dominosa", data)
        is_exact = Dominosa.parse(reading.text) == puzzle
    except InputError:
        return "refused"
    return ("exact" if is_exact else "wrong") + (" with doubts" if reading.doubts else " and sure")


def measured(name: str, shots: list[tuple[Dominosa, bytes]]) -> Row:
    outcomes, slowest = Counter(), 0.0
    for puzzle, data in shots:
        start = time.process_time()
        outcomes[outcome(puzzle, data)] += 1
        slowest = max(slowest, time.process_time() - start)
    told = ", ".join(f"{count} {word}" for word, count in outcomes.most_common())
    return Row(f"Dominosa, slowest reading of {name} ({told})", slowest, target=2)


def rows(seed: int = 1) -> Iterator[Row]:
    for name, (source, programs) in SOURCES.items():
        if not all(map(shutil.which, programs)) or ("Tatham" in name and not tatham()):
            print(f"{name}: left out, for want of a program", file=sys.stderr)
            continue
        shots = list(source(random.Random(f"{name} {seed}")))
        yield measured(name, shots)
        yield measured(f"{name}, small JPEG", [(each, as_small_jpeg(data)) for each, data in shots])


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:])):
        print(f"{row.task}: {row.ours:.2f} s", flush=True)
