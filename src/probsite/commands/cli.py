"""The arguments of `probsite`. Each command's module is imported only when it runs."""

import argparse
import gc
import os
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from probsite.base.errors import SiteError
from probsite.commands.console import print_problems


def script() -> None:
    """The command. It skips the interpreter's tidying up, which is a tenth of a small build."""
    status = main()
    with suppress(BrokenPipeError):
        sys.stdout.flush()
    os._exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(250_000)  # a build makes many objects and little garbage
    arguments = _parser().parse_args(argv)
    if sys.platform == "win32":
        print(
            "probsite: error: Windows lacks the locks and signals that a build needs; "
            "run probsite in WSL (`wsl --install`)",
            file=sys.stderr,
        )
        return 1
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # not under nohup
            # By an exception, so that the workers and all that they started are ended.
            signal.signal(number, lambda heard, _: sys.exit(128 + heard))
    try:
        status: int = import_module(f"probsite.commands.{arguments.command}").run(arguments)
    except SiteError as error:
        print_problems(error.problems, arguments.site, "error")
        return 1
    except BrokenPipeError:  # as in `probsite list | head`
        return 0
    except OSError as error:
        print(f"{error.filename or 'probsite'}: error: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="probsite",
        description="Build a site of worked examples whose numbers are computed and checked.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def on_a_site(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "site",
            nargs="?",
            type=Path,
            default=Path(),
            metavar="SITE",
            help="the folder that holds content/ (default: .)",
        )
        command.add_argument(
            "--jobs",
            type=_positive,
            metavar="N",
            help="worker processes (default: one for each core)",
        )
        return command

    def in_a_site(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("--site", type=Path, default=Path(), help="default: .")
        return command

    build = on_a_site("build", "build the site")
    build.add_argument(
        "--out", type=Path, metavar="DIR", help="where to put it (default: SITE/_site)"
    )
    build.add_argument(
        "--base-url",
        type=_base_url,
        default="",
        metavar="URL",
        help="where it will be hosted (default: url in site.yaml)",
    )

    check = on_a_site("check", "compare every number with its pin")
    check.add_argument("--accept", action="store_true", help="pin the numbers as they now are")

    serve = on_a_site("serve", "preview the site, and rebuild it at every save")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")

    init = commands.add_parser("init", help="start a site")
    init.add_argument("site", type=Path, metavar="DIR")
    init.add_argument(
        "--from",
        dest="source",
        default="",
        metavar="GIT_URL",
        help="where the site's workflow installs probsite from",
    )

    new = in_a_site("new", "start an example")
    new.add_argument("slug", metavar="SLUG", help="the name of its folder and of its page")
    new.add_argument(
        "--computation", metavar="NAME", help="default: none, for a page without Python"
    )

    listing = in_a_site("list", "list the computations, or show all that one takes and gives")
    listing.add_argument("computation", nargs="?", metavar="COMPUTATION")

    phrases = in_a_site("phrases", "list the phrases that a language lacks in its locale file")
    phrases.add_argument("language", type=_language, metavar="LANGUAGE", help="a code, such as it")

    sheet = in_a_site("sheet", "write variants of the pages' exercises as homework, with a key")
    sheet.add_argument("slugs", nargs="+", metavar="SLUG", help="a page, or a draft")
    sheet.add_argument("--variants", type=_positive, default=1, metavar="N", help="default: 1")
    sheet.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    sheet.add_argument("--language", default="", metavar="CODE", help="default: the site's first")
    sheet.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")

    in_a_site("schema", "print a JSON Schema for example.yaml")
    in_a_site("clean", "remove the cache, and the files that builds wrote in _site")
    return parser


def _language(text: str) -> str:
    code = text.lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", code):
        raise argparse.ArgumentTypeError("give a language's code, such as it or pt-br")
    return code


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError("give a whole number up to 65535")
    return int(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _base_url(text: str) -> str:
    if text and not re.match("https?://|/", text):
        raise argparse.ArgumentTypeError(
            "give an address that begins with https://, or a path that begins with /"
        )
    return text
