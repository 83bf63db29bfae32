"""Use an installed dominolab as a user would: every kernel, files, pipes, processes and the app.

It needs only the standard library, and runs on any system: `python .ci/smoke.py`.
"""

import json
import shlex
import subprocess
import sys
import sysconfig
import unittest
import urllib.request
from contextlib import chdir, contextmanager
from pathlib import Path
from shutil import copytree
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

COMMAND = Path(sysconfig.get_path("scripts"), "dominolab")
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"

ANSWERS = [  # a command, a key of its answer, and the value; together they use every kernel
    ("solo1 solve --deal 1", "played", 25),
    ("solo1 survey --count 100000", "wins", 34_033),
    ("solo1 survey --top 4 --count 1000", "wins", 497),
    ("solo2 odds --top 4", "open", "1901/21021"),
    ("luzon survey --count 1000", "wins", 439),
    ("polka-dots survey --count 1000", "wins", 156),
    ("grace survey --top 3 --count 1000", "wins", 20),
    ("stack odds --top 3", "status", "solved"),
    ("fujisan count --deal 1", "solutions", 7542),
    ("chain longest 0-1 2-3 1-2 1-4 1-5 2-6", "pips", 17),
    ("arrangement count window", "solutions", 752),
    ("squared count lucas", "layouts", 685_440),
    ("pips count examples/pips.txt", "solutions", 2),
    ("dominosa count examples/grid.png", "solutions", 1),
    ("dominosa solve 20030/02311/32013/21123 --solver cp-sat", "status", "solved"),
    ("game simulate partners --count 500 --seed 1 --strategy heaviest,random", "ties", 10),
    ("game simulate mexican-train --count 20 --seed 1", "means", [27.8, 23.25]),
]


@contextmanager
def start(words, **pipes):
    pipes = {"stdin": DEVNULL, "stdout": PIPE} | pipes
    with subprocess.Popen([COMMAND, *shlex.split(words)], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def output(words, given=b""):
    with start(words, stdin=PIPE) as process:
        return process.communicate(given, timeout=300)[0]


def answer(words, given=b""):
    return json.loads(output(f"{words} --json", given))


class Smoke(unittest.TestCase):
    def setUp(self):
        folder = self.enterContext(TemporaryDirectory(ignore_cleanup_errors=True))
        self.enterContext(chdir(folder))
        copytree(EXAMPLES, "examples")

    def test_known_answers(self):
        for words, key, value in ANSWERS:
            with self.subTest(words):
                self.assertEqual(answer(words)[key], value)

    def test_a_solution_goes_through_a_pipe(self):
        self.assertTrue(answer("solo1 verify", output("solo1 solve --deal 4 --json"))["valid"])

    def test_a_pipe_is_waited_for_unless_the_default_is_asked_for(self):
        with start("squared count --json", stdin=PIPE, stderr=PIPE) as process:
            self.assertIn(b"waiting for standard input", process.stderr.readline())
            self.assertEqual(json.loads(process.communicate(b"perplexus")[0])["layouts"], 10_080)
        with start("squared count --json --default", stdin=PIPE) as process:
            self.assertEqual(json.load(process.stdout)["layouts"], 685_440)
        with start("squared count --json") as process:  # its input is the null device
            self.assertEqual(json.load(process.stdout)["layouts"], 685_440)

    def test_a_closed_pipe_ends_a_run_quietly(self):
        with start("solo1 survey --count 1e15 --list", stderr=PIPE) as process:
            self.assertEqual(process.stdout.readline().strip(), b"4")
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait(60)), (b"", 141))

    def test_a_checkpoint_is_resumed(self):
        survey = "solo1 survey --count 100000 --checkpoint run"
        self.assertEqual(answer(f"{survey} --timeout 0")["status"], "unknown")
        self.assertEqual(answer(survey)["wins"], 34_033)
        self.assertEqual({path.name for path in Path().iterdir()}, {"examples", "run"})

    def test_a_worker_is_another_process(self):
        script = (
            "import os; from dominolab.solvers.runs.workers import Workers\n"
            "with Workers(1) as pool: assert pool.submit(os.getpid).result() != os.getpid()"
        )
        subprocess.run([sys.executable, "-I", "-c", script], check=True, timeout=300)

    def test_a_book_replaces_a_file(self):
        book = Path("Βιβλίο 1.pdf")
        book.write_bytes(b"old")
        output(f"book --seed 1 --mix '2 dominosa top=4, 1 pips' -o '{book}'")
        self.assertEqual(book.read_bytes()[:5], b"%PDF-")

    def test_the_app(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with start("serve --port 0 --no-browser --json") as server:
            url = json.loads(server.stdout.readline())["url"]
            for path, kind in [("", "text/html"), ("screens/play.js", "text/javascript")]:
                with direct.open(url + path, timeout=60) as reply:
                    self.assertEqual(reply.headers.get_content_type(), kind)
            body = json.dumps({"kind": "solo1", "verb": "solve", "options": {"deal": 4}}).encode()
            call = urllib.request.Request(
                url + "api/call", body, {"Content-Type": "application/json"}
            )
            with direct.open(call, timeout=60) as reply:
                self.assertIn(b"Deal 4 can be won", reply.read())


if __name__ == "__main__":
    unittest.main()
