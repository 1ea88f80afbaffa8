"""The loop of one worker process: read a job, do it, write its outcome."""

import gc
import os
import pickle
import select
import signal
import sys
from contextlib import suppress
from functools import partial
from pkgutil import resolve_name

from probsite.base.errors import SiteError
from probsite.engine.pristine import Process

_IDLE_SECONDS = 0.5


def main() -> None:
    jobs, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # An author's input() or print() must not touch the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Nor may a fork hold the answer's pipe open, which would hide this worker's death.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.register_at_fork(after_in_child=partial(os.dup2, nowhere, outcomes.fileno()))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    gc.set_threshold(250_000)  # imports and figures make many objects that live on
    for module in sys.argv[1:]:
        if not select.select([jobs], [], [], 0)[0]:
            resolve_name(module)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # the parent is gone
        while True:
            function, job, variables = pickle.load(jobs)
            if os.environ != variables:  # as an earlier job may have left them
                os.environ.clear()
                os.environ.update(variables)
            try:
                outcome = resolve_name(function)(job)
            except (SiteError, OSError) as error:
                outcome = error
            pickle.dump(outcome, outcomes)
            outcomes.flush()
            if Process.spoilt:
                os.dup2(jobs.fileno(), 0)
                os.dup2(outcomes.fileno(), 1)
                os.execve(sys.executable, sys.orig_argv, variables)
            if not select.select([jobs], [], [], _IDLE_SECONDS)[0]:
                gc.collect()  # freeing old figures takes tenths of a second, so not during an edit
    os._exit(0)


if __name__ == "__main__":
    main()
