"""Keeping Ctrl-C out of the standard library's locks."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Deliver Ctrl-C at the end of this block, which must be brief. Raised inside a Future or a
    Queue, it can leave their lock held, and the thread on the other side would never end."""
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
