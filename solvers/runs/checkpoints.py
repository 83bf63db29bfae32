"""The file that makes a long run resumable. Its format is in docs/long-runs.md.

The file is only ever replaced whole, so after any failure it holds an earlier, valid state of the
run. A file that fails its checks was therefore damaged from outside.
"""

import json
import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from dominolab.errors import InputError, quote
from dominolab.files import FilePath, check_writable, reported_as, write_atomically
from dominolab.json_input import Record
from dominolab.json_output import to_json

FORMAT, VERSION = "dominolab-checkpoint", 1

_INTERVAL = 1.0  # seconds between two saves, or twenty times what the last one took
_HURRY = 0.5  # seconds: after Ctrl-C, a save that takes longer is left out
_LONGEST_LINE = 2**26


class Checkpoint:
    """Progress that is saved to a file. A file of the same `run` is resumed, a missing one is
    created, and any other is refused. A seed of None matches any seed.

    Results collect in a temporary file beside it, and a lock keeps a second run out. The lock and
    the draft of a save have fixed names, so the next start can clear what a killed run left.
    """

    def __init__(self, path: FilePath, run: Record, state: Record) -> None:
        self.run: Record = to_json(run)
        self.state = state
        self._path, self._due, self._cost = os.fspath(path), 0.0, 0.0
        check_writable(path)
        target = Path(path).resolve()
        stem = f".dominolab-{sha256(os.fsencode(target.name)).hexdigest()[:12]}"
        lock, self._draft = (target.with_name(stem + end) for end in (".lock", ".tmp"))
        with ExitStack() as held, reported_as(path):
            held.enter_context(_locked(lock, self._path))
            self._results = held.enter_context(
                TemporaryFile(buffering=0, prefix=stem, dir=target.parent)
            )
            self._draft.unlink(missing_ok=True)
            if os.path.exists(path):
                self._load()
            self._release = held.pop_all().close
        self._reached = self._results.tell(), self.state  # set together, in case of Ctrl-C
        self._saved = self._reached if os.path.exists(path) else None

    def results(self) -> Iterator[object]:
        with open(self._results.fileno(), "rb", closefd=False) as lines:
            lines.seek(0)
            yield from map(json.loads, lines)

    def advance(self, state: Record, results: Iterable[object] = ()) -> None:
        self._results.seek(self._reached[0])
        self._keep(b"".join(map(_line, results)))
        self._reached = self._results.tell(), state
        if time.monotonic() >= self._due:
            self._save()

    def __enter__(self) -> "Checkpoint":
        try:
            self._save()
        except BaseException:
            self._release()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        hurried = kind is KeyboardInterrupt or kind is GeneratorExit
        try:
            if not (hurried and self._cost > _HURRY):
                self._save()
        except OSError:
            if kind is None:  # otherwise the earlier error is the one to report
                raise
        finally:
            self._release()

    def _keep(self, data: bytes) -> None:
        with reported_as(self._path):
            while data:
                data = data[self._results.write(data) :]

    def _save(self) -> None:
        if self._saved is self._reached:
            return
        start = time.monotonic()
        write_atomically(self._path, _summed(self._parts(*self._reached)), self._draft)
        self._saved = self._reached
        self._cost = time.monotonic() - start
        self._due = start + max(_INTERVAL, 20 * self._cost)

    def _parts(self, size: int, state: Record) -> Iterator[bytes]:
        yield _line({"format": FORMAT, "version": VERSION, "run": self.run})
        self._results.seek(0)
        while size and (block := self._results.read(min(size, 2**20))):
            size -= len(block)
            yield block
        yield _line(state)

    def _load(self) -> None:
        if not os.path.isfile(self._path):
            raise self._refusal("is not a checkpoint")
        with open(self._path, "rb") as file:
            lines = (x.strip() + b"\n" for x in iter(lambda: file.readline(_LONGEST_LINE), b""))
            first = next(lines, b"").removeprefix(b"\xef\xbb\xbf")
            if FORMAT.encode() not in first:
                raise self._refusal("is damaged, or is not a checkpoint")
            header, digest, last = _record(first), sha256(first), deque[bytes]()
            if header.get("version", VERSION) != VERSION:
                raise self._refusal(f"is not of version {VERSION}, the one that this release reads")
            for line in filter(bytes.strip, lines):
                last.append(line)
                if len(last) > 2:
                    digest.update(last[0])
                    self._keep(last.popleft())
        state, check = [b"", b"", *last][-2:]
        digest.update(state)
        if _record(check).get("sha256") != digest.hexdigest():
            raise self._refusal("is damaged")
        self._adopt(header.get("run"), _record(state))

    def _adopt(self, run: object, state: Record) -> None:
        if not isinstance(run, dict):
            raise self._refusal("is damaged")
        for key, value in self.run.items():
            if run.get(key) != value and (key, value) != ("seed", None):
                differs = f"{key} was {quote(run.get(key))}, and is now {quote(value)}"
                raise self._refusal(f"is the checkpoint of a run with other settings ({differs})")
        if any(type(state.get(key)) is not type(value) for key, value in self.state.items()):
            raise self._refusal("is damaged")
        self.run, self.state = run, state

    def _refusal(self, fault: str) -> InputError:
        return InputError(f"{self._path} {fault}; name another file, or delete it to start afresh")


@contextmanager
def _locked(path: Path, name: str) -> Iterator[None]:
    """Hold the lock at `path`, which guards the checkpoint `name`, and then delete its file."""
    lock = FileLock(path, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"{name} is in use by another run") from None
    except (OSError, NotImplementedError):  # this file system has no locks
        pass
    try:
        yield
    finally:
        with suppress(OSError):  # Windows can't delete an open file; there `release` does it
            path.unlink()
        lock.release()


def _line(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _record(line: bytes) -> Record:
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            return record
    return {}


def _summed(parts: Iterable[bytes]) -> Iterator[bytes]:
    digest = sha256()
    for part in parts:
        digest.update(part)
        yield part
    yield _line({"sha256": digest.hexdigest()})
