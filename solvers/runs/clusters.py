"""An executor on a Dask cluster, for the `jobs` of a survey or of bulk generation."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from dominolab.errors import InputError, quote

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client


@contextmanager
def cluster(address: str, *, wait: float = 10) -> Iterator["Executor"]:
    """Connect to the scheduler at `address`, giving it and its first worker `wait` seconds each.

    Dask runs whatever code it is sent, so the cluster must be on a network that you trust.
    """
    try:
        import distributed
    except ImportError:
        raise InputError("a scheduler needs Dask: install dominolab[cluster]") from None
    # Made in two steps: a client that failed to connect must be closed too, or it hangs the exit.
    client = distributed.Client.__new__(distributed.Client)
    try:
        _connect(client, address, wait)
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        executor.is_lost = lambda: client.status != "running"  # see chunks._wait_for
        yield executor
    finally:
        with suppress(TimeoutError):
            client.close(timeout=0.5)  # type: ignore[no-untyped-call]


def _connect(client: "Client", address: str, wait: float) -> None:
    try:  # without an address, Dask would start a cluster of its own
        client.__init__(address.strip() or "?", timeout=wait, set_as_default=False)  # type: ignore[misc]
    except OSError:
        raise InputError(f"no scheduler answers at {quote(address)}") from None
    except (ValueError, TypeError, ImportError, RuntimeError):
        cause = f"expected an address such as tcp://127.0.0.1:8786, not {quote(address)}"
        raise InputError(cause) from None
    try:
        client.wait_for_workers(1, timeout=wait)
    except TimeoutError:
        raise InputError(f"the scheduler at {quote(address)} has no workers") from None
