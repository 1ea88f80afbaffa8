"""Worker processes, which keep an author's code away from the process that publishes.

The standard pools fail every job when one worker dies. Here a death is the outcome of that one
job, and names its signal.
"""

import fcntl
import os
import pickle
import selectors
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Self

from probsite.base.errors import Place
from probsite.base.inputs import FIXED_VARIABLES

_AHEAD = ("probsite.pipeline.recorded", "probsite.engine.running", "probsite.figures.svg")


class Death(NamedTuple):
    status: int  # negative for a signal


@contextmanager
def time_limit(seconds: int) -> Iterator[None]:
    """The alarm has no handler, so the kernel ends the worker, even inside compiled code."""
    signal.alarm(seconds)
    try:
        yield
    finally:
        signal.alarm(0)


def unwrapped(outcome: Any, place: Place, seconds: int) -> Any:
    """What a job returned. Its error, or the cause of its worker's death, is raised."""
    if isinstance(outcome, Exception):
        raise outcome
    if not isinstance(outcome, Death):
        return outcome
    if outcome.status == -signal.SIGALRM:
        raise place.error(
            f"a run, figure or listing passed the time limit of {seconds} s; "
            "make it smaller, or raise time_limit in site.yaml"
        )
    status = outcome.status
    how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
    raise place.error(
        f"the worker process crashed on this page ({how}); suspect its code, or a lack of memory"
    )


class _Worker(subprocess.Popen[bytes]):
    """Leads a group of processes, so that whatever an author's code starts ends with it."""

    def __init__(self, modules: Sequence[str] = ()) -> None:
        self.knows = set(modules)  # what it has imported
        held, self._lifeline = os.pipe()
        super().__init__(
            [sys.executable, "-P", "-m", "probsite.pipeline.worker", *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | FIXED_VARIABLES,
            start_new_session=True,
            pass_fds=[held],
        )
        # If the build is killed outright, this pipe closes, and Linux ends the group by SIGIO.
        with suppress(OSError):
            fcntl.fcntl(held, fcntl.F_SETOWN, -self.pid)
            fcntl.fcntl(held, fcntl.F_SETFL, os.O_ASYNC)
        os.close(held)

    def end(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # none of them is left
            os.killpg(self.pid, signal.SIGKILL)
        os.close(self._lifeline)
        with suppress(BrokenPipeError), self:  # closes its pipes and waits
            pass


class Workers:
    """Started when first needed, and kept warm until closed."""

    def __init__(self, count: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count = count or cores or 1
        self._idle: list[_Worker] = []

    @property
    def warm(self) -> int:
        return len(self._idle)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._idle:
            self._idle.pop().end()

    def start(self, count: int) -> None:
        """Have workers import what a computation needs, ahead of their first job."""
        self._idle += [_Worker(_AHEAD) for _ in range(min(count, self.count) - self.warm)]

    def have_one_ready_for(self, function: str) -> None:
        if not self._idle:
            self._idle.append(_Worker([function]))

    def map(
        self, function: str, jobs: Sequence[Any], meanwhile: Callable[[], object] | None = None
    ) -> Iterator[tuple[int, Any]]:
        """Yield (index, outcome) as jobs finish. `function` is "module:name", imported there."""
        waiting = list(enumerate(jobs))[::-1]
        with selectors.DefaultSelector() as busy:
            try:
                while waiting or busy.get_map():
                    while waiting and len(busy.get_map()) < self.count:
                        index, job = waiting.pop()
                        worker = self._take(function)
                        worker.knows.add(function)
                        assert worker.stdin and worker.stdout
                        busy.register(worker.stdout, selectors.EVENT_READ, (index, worker))
                        with suppress(BrokenPipeError):  # its death is seen when reading
                            pickle.dump((function, job, os.environ | FIXED_VARIABLES), worker.stdin)
                            worker.stdin.flush()
                    if meanwhile:
                        meanwhile()
                        meanwhile = None
                    for ready, _ in busy.select():
                        busy.unregister(ready.fileobj)
                        yield ready.data[0], self._outcome(ready.data[1])
            finally:
                for abandoned in list(busy.get_map().values()):
                    abandoned.data[1].end()

    def _take(self, function: str) -> _Worker:
        self._idle.sort(key=lambda worker: function in worker.knows)
        while self._idle:
            worker = self._idle.pop()
            if worker.poll() is None:
                return worker
            worker.end()
        return _Worker()

    def _outcome(self, worker: _Worker) -> Any:
        assert worker.stdout
        try:
            outcome = pickle.load(worker.stdout)
        except (EOFError, pickle.UnpicklingError):
            status = worker.wait()
            worker.end()
            return Death(status)
        self._idle.append(worker)
        return outcome
