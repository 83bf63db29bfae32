"""Input past each limit gets one line, from a process that may take only 1 GB."""

import resource
import sys

import pytest
from commands import start
from extremes import CASES


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is not enforced elsewhere")
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.command}: {case.limit}")
def test_input_past_a_limit_is_refused(case, tmp_path):
    (tmp_path / "input").write_text(case.text())
    with start(f"{case.command} input", cwd=tmp_path, preexec_fn=cap) as process:
        output, error = process.communicate()
    (tmp_path / "input").unlink()
    assert (process.returncode, output, error.count(b"\n")) == (2, b"", 1)
    assert case.limit in error.decode()
