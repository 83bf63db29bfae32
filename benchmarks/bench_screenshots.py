"""How well real Pips screenshots are read, as they are and after changes. Run it for the table.

Every third picture was set aside while the reader was made: `--part aside` measures only those.
"""

import argparse
import io
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from harness import Row, outside
from PIL import Image, ImageOps

from dominolab.errors import InputError
from dominolab.puzzles import Pips
from dominolab.vision.pips import read

PLAYED = "29"  # a solved board, for which a refusal is right
OUTCOMES = ("exact", "exact, with doubts", "wrong, with doubts", "refused", "wrong but sure")


def scaled(image: Image.Image, factor: float) -> Image.Image:
    return ImageOps.scale(image, factor, Image.Resampling.LANCZOS)


def jpeg(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def cropped(image: Image.Image) -> Image.Image:
    """Cut off the margins, and all that is above the board."""
    pixels = np.asarray(image).astype(int)
    coloured = (np.ptp(pixels, axis=2) > 15).mean(axis=1) > 0.02
    first = int(np.convolve(coloured, np.ones(60), "valid").argmax())
    marked = np.abs(pixels[first:] - pixels[first, 0]).max(axis=2) > 30
    left, top, right, bottom = Image.fromarray(marked).getbbox()
    return image.crop((left, first + top, right, first + bottom))


def darkened(image: Image.Image) -> Image.Image:
    """Imitate the dark theme: dim the picture, and turn the page around the board black."""
    import cv2

    pixels = np.array(image)
    _, areas, stats, _ = cv2.connectedComponentsWithStats(
        (pixels.min(axis=2) > 215).astype(np.uint8), connectivity=4
    )
    page = np.isin(areas, 1 + np.flatnonzero(stats[1:, 2] > 0.6 * image.width))
    pixels[page] = 18
    return Image.fromarray((pixels * 0.9).astype(np.uint8))


CHANGES: dict[str, Callable[[Image.Image], Image.Image]] = {
    "original": lambda image: image,
    "half-jpeg": lambda image: jpeg(scaled(image, 0.5), 75),
    "poor-jpeg": lambda image: jpeg(scaled(image, 0.7), 40),
    "enlarged": lambda image: scaled(image, 1.37),
    "cropped": cropped,
    "padded": lambda image: ImageOps.expand(image, (310, 90, 170, 240), (120, 140, 170)),
    "darkened": darkened,
}


def pictures(part: str = "all") -> list[Path]:
    paths = outside("pictures/pips/*.*g")
    return [p for p in paths if part in ("all", "tuned" if int(p.stem) % 3 else "aside")]


def measure(path: Path, change: str) -> tuple[str, float, str]:
    """Return the outcome, the CPU seconds, and what the reader had to say."""
    pixels = np.asarray(CHANGES[change](Image.open(path).convert("RGB")))
    start = time.process_time()
    try:
        reading = read(pixels)
    except InputError as error:
        right = path.stem == PLAYED and "already on the board" in str(error)
        return "exact" if right else "refused", time.process_time() - start, str(error)
    seconds = time.process_time() - start
    truth = Pips.from_level(json.loads(path.with_suffix(".json").read_text()))
    puzzle = Pips.parse(reading.text)
    if str(puzzle) == str(truth):
        outcome = "exact, with doubts" if reading.doubts else "exact"
    else:
        outcome = "wrong, with doubts" if reading.doubts else "wrong but sure"
    lines = zip(str(puzzle).splitlines(), str(truth).splitlines(), strict=False)
    faults = [f"{ours!r} for {right!r}" for ours, right in lines if ours != right]
    return outcome, seconds, "; ".join([*faults, *reading.doubts])


def rows() -> Iterator[Row]:
    if times := [measure(path, "original")[1] for path in pictures()]:
        yield Row("Pips, read a screenshot (slowest)", max(times), target=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="*", help=f"any of {', '.join(CHANGES)}")
    parser.add_argument("--part", choices=("all", "tuned", "aside"), default="all")
    parser.add_argument("--verbose", action="store_true", help="list faults and doubts")
    options = parser.parse_args()
    if not (paths := pictures(options.part)):
        parser.error("set DOMINOLAB_DATA to a folder that has screenshots in pictures/pips")
    print("| pictures |", " | ".join(OUTCOMES), "| median s | slowest s |")
    print("|---" * (len(OUTCOMES) + 3) + "|")
    for change in options.changes or CHANGES:
        results = {path.name: measure(path, change) for path in paths}
        outcomes, times, _ = zip(*results.values(), strict=True)
        counts = " | ".join(str(Counter(outcomes)[each]) for each in OUTCOMES)
        print(f"| {change} | {counts} | {np.median(times):.2f} | {max(times):.2f} |", flush=True)
        for name, (outcome, _, remarks) in results.items():
            if options.verbose and outcome != "exact":
                print(f"  {name}: {outcome}: {remarks}")


if __name__ == "__main__":
    main()
