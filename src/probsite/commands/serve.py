"""`probsite serve`: rebuild at every save, and tell the browser."""

import gc
import os
import sys
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread
from urllib.parse import unquote

from probsite.base.errors import Place, Problem, SiteError
from probsite.base.inputs import Reads
from probsite.base.installed import PACKAGE
from probsite.commands.console import ProgressLine, print_problems
from probsite.commands.preview import Preview
from probsite.commands.watching import Watcher
from probsite.content.sources import site_file
from probsite.pipeline.build import build_into
from probsite.pipeline.glance import glance
from probsite.pipeline.project import PREVIEW, opened
from probsite.pipeline.workers import Workers


def run(arguments: Namespace) -> int:
    root = Path(os.path.realpath(arguments.site))
    site_file(root)
    watcher = Watcher(root)
    with Workers(arguments.jobs) as workers, _listening(root / PREVIEW, arguments.port) as preview:
        Thread(target=preview.serve_forever, daemon=True).start()
        for count, changed in enumerate(watcher.saves()):
            if any(path.is_relative_to(PACKAGE) for path in changed):
                break
            _glance(root, changed, workers, preview)
            _rebuild(arguments.site, workers, preview, watcher)
            gc.collect()  # now, or it would take a tenth of a second out of some later glance
            if count == 0:
                list(
                    workers.map("probsite.pipeline.solving:warm_up", [None] * min(2, workers.count))
                )
                print(f"Serving http://127.0.0.1:{preview.server_port}/ until Ctrl-C.", flush=True)
        preview.shutdown()
    # probsite's own code was edited, and only a new process can run it.
    options = ["--port", str(preview.server_port), "--jobs", str(workers.count)]
    os.execv(
        sys.executable,
        [sys.executable, "-P", "-m", "probsite", "serve", str(arguments.site), *options],
    )


def _listening(out: Path, port: int) -> Preview:
    try:
        return Preview(out, port)
    except OSError as error:
        raise Place("probsite").error(
            f"cannot listen on port {port} ({error.strerror}); give --port another"
        ) from None


def _glance(root: Path, changed: list[Path], workers: Workers, preview: Preview) -> None:
    view = preview.view
    folders = unquote(view.path).removesuffix("index.html").strip("/").split("/") if view else [""]
    if not view or all(path.parent.name != folders[-1] for path in changed):
        return
    # Whatever goes wrong here goes wrong in the build too, which reports it.
    with suppress(Exception), opened(root, workers, drafts=True, only=folders[-1]) as project:
        language = folders[0] if folders[1:] else project.sources.site.languages[0]
        if blocks := glance(project, (folders[-1], language), view.at):
            preview.show(view, blocks)


def _rebuild(site: Path, workers: Workers, preview: Preview, watcher: Watcher) -> None:
    reads, started, since_ns = Reads(), time.perf_counter(), time.time_ns()
    try:
        with opened(site, workers, ProgressLine(), drafts=True) as project:
            reads = project.reads
            report = build_into(preview.out, project, "/", started)
    except Exception as error:  # not even a fault of probsite's own ends the preview
        problems = (
            error.problems
            if isinstance(error, SiteError)
            else [Problem(Place("probsite"), f"{type(error).__name__}: {error}")]
        )
        preview.announce(changed=False, errors=problems)
        print_problems(problems, site, "error")
    else:
        preview.announce(changed=report.files_changed > 0, errors=[])
        print_problems(report.warnings, site, "warning")
        print(report, flush=True)
    watcher.follow(reads, since_ns)
