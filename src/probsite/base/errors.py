"""What goes wrong, in a form that an author can act on."""

from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """A file, relative to the site, and a line of it. Line 0 stands for the whole file."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def error(self, message: str) -> "SiteError":
        return SiteError([Problem(self, message)])


class Problem(NamedTuple):
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class SiteError(Exception):
    """Problems that stop a command. The command line prints them without a traceback."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(ValueError):
    """Input that cannot be used. Whoever knows its file and line turns this into a SiteError."""


# Classes, since a page enters both for every node of every state, and generators are slower.


class located:
    """Give a place to any refusal."""

    def __init__(self, place: Place) -> None:
        self.place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Refusal):
            raise self.place.error(str(error)) from None


class Problems:
    """Gathers problems, so that an author sees all of them in one build."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def gathering(self) -> "Problems":
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, SiteError):
            self.found += error.problems
        return isinstance(error, SiteError)

    def stop_if_any(self) -> None:
        if self.found:
            raise SiteError(self.found)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest known one or else all of them."""
    from difflib import get_close_matches

    names = sorted(known)
    if nearest := get_close_matches(name, names, n=1) or get_close_matches(
        name.lower(), names, n=1
    ):
        return f"unknown {kind} '{name}'; did you mean '{nearest[0]}'?"
    return f"unknown {kind} '{name}'; " + (
        f"use one of: {', '.join(names)}" if names else "there is none"
    )
