"""Keeping Ctrl-C out of the standard library's locks."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Delay Ctrl-C until the end of this block, which must be brief. A KeyboardInterrupt inside a
    Future or a Queue can leave its lock held, and the thread that waits for it would hang."""
    usual, held, pressed = signal.getsignal(signal.SIGINT), False, []
    with suppress(ValueError):  # only the main thread has handlers
        if callable(usual):
            signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
            held = True
    try:
        yield
    finally:
        if held:
            signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)
