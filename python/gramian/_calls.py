"""Runs Java's work so that it looks like Python's: its errors, its warnings and Ctrl-C."""

import inspect
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

import jpype
from sklearn.exceptions import ConvergenceWarning

from gramian import _jvm
from gramian._jvm import Java, java

T = TypeVar("T")

_WARNING = "Warning: "
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_TO_STOP = 2


class GramianWarning(UserWarning):
    """Something in the data or the model that is likely to spoil the results."""


def warn(message: str, category: type[Warning] = GramianWarning) -> None:
    """Warns from the caller's line, however deep in this package that is found out."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, stacklevel=level)


def warn_of_stop(stop: str, gap: float, remedy: str) -> None:
    limit = stop.lower().replace("_", " ")
    warn(
        f"The fit did not converge: it stopped at the {limit}, with a gap of {gap:.3g}. {remedy}",
        ConvergenceWarning,
    )


def call(work: Callable[[Java], T], on_note: Callable[[str], None] = warn) -> T:
    """Returns what a function makes with Java's help. It is given a listener for Java's notes.

    The work has a thread of its own, since Python hears no signal while it waits for Java.
    """
    _jvm.start()
    job = _Job(work)
    try:
        threading.Thread(target=job.run, daemon=True).start()
        while not job.ends_within(_SECONDS_BETWEEN_LOOKS):
            _pass_on(job.listener, on_note)
    except BaseException:
        job.stop()
        raise
    _pass_on(job.listener, on_note)
    return job.outcome.result()


class _Job(Generic[T]):
    def __init__(self, work: Callable[[Java], T]) -> None:
        self.listener = java("python.Notes")()
        self.outcome: Future[T] = Future()
        self._work = work
        self._java_thread: Future[Java] = Future()
        # Ctrl-C can corrupt the waiting on a future, but not that on a plain lock.
        self._running = threading.Lock()
        self._running.acquire()

    def run(self) -> None:
        threads = java("java.lang.Thread")
        threads.attachAsDaemon()
        try:
            # Services, such as the reader of SMILES, are looked up there.
            threads.currentThread().setContextClassLoader(self.listener.getClass().getClassLoader())
            self._java_thread.set_result(threads.currentThread())
            self.outcome.set_result(self._work(self.listener))
        except jpype.JException as failure:
            self.outcome.set_exception(_translated(failure))
        except BaseException as failure:
            self.outcome.set_exception(failure)
        finally:
            threads.detach()
            self._running.release()

    def ends_within(self, seconds: float) -> bool:
        return self._running.acquire(timeout=seconds)

    def stop(self) -> None:
        if not self.outcome.done():
            self._java_thread.add_done_callback(lambda found: found.result().interrupt())
            self.ends_within(_SECONDS_TO_STOP)


def _pass_on(listener: Java, on_note: Callable[[str], None]) -> None:
    while (heard := listener.next()) is not None:
        note = str(heard)
        if note.startswith(_WARNING):
            warn(note.removeprefix(_WARNING))
        else:
            on_note(note)


def _is_out_of_memory(failure: Java) -> bool:
    """Looks at the causes too, as Java wraps an error that comes again while a file is closed."""
    return failure is not None and (
        isinstance(failure, java("java.lang.OutOfMemoryError"))
        or _is_out_of_memory(failure.getCause())
    )


def _translated(failure: Java) -> Exception:
    if isinstance(failure, java("InputException")):
        return ValueError(str(java("python.Notes").spelt(failure.message())))
    if isinstance(failure, java("TimeLimitException")):
        return ValueError("the time ran out before there was any result. Raise time_limit.")
    if _is_out_of_memory(failure):
        return MemoryError(
            "Java's heap is too small. Take fewer rows, or set GRAMIAN_OPTS to a size such as "
            "-Xmx16g before the first fit."
        )
    if isinstance(failure, (java("java.io.IOException"), java("java.io.UncheckedIOException"))):
        return OSError(str(failure.getMessage()))
    return RuntimeError(f"This is a bug in Gramian; please report it.\n{failure.stacktrace()}")
