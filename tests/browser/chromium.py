"""Start the machine's own Chromium, and look over a page in it."""

import json
import shutil
from itertools import product
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Route

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_AUDIT = (Path(__file__).parent / "audit.js").read_text()

PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 900}


def executable():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=executable(), args=["--disable-gpu", "--disable-quic"]
    )


class Gate:
    """Holds the requests that are routed to it, until it is told what becomes of them."""

    def __init__(self):
        self._held, self._fate = [], None

    def receive(self, route):
        (self._fate or self._held.append)(route)

    def hold(self):
        self._fate = None

    def refuse(self):
        self._settle(Route.abort)

    def open(self):
        self._settle(Route.continue_)

    def _settle(self, fate):
        self._fate = fate
        while self._held:
            fate(self._held.pop())


def controls(page):
    """The published setting and the number of settings of each control."""
    return [
        (int(row.get_attribute("data-start")), len(json.loads(row.get_attribute("data-names"))))
        for row in page.locator(".control").all()
    ]


def published(page):
    return tuple(start for start, _ in controls(page))


def corners(page):
    """The states that have every control at one of its ends."""
    return list(filter(None, product(*((0, count - 1) for _, count in controls(page)))))


def axes(page):
    """The states that have at most one control away from its published setting."""
    start = published(page)
    moved = (
        (*start[:number], index, *start[number + 1 :])
        for number, (_, count) in enumerate(controls(page))
        for index in range(count)
    )
    return list(dict.fromkeys([start, *moved]))


def slide(page, *state):
    """Give each control the setting with this index, and wait until the page shows it."""
    page.evaluate("state => probsite.show(state)", [*state, *published(page)[len(state) :]])


def faults(page, states=None):
    """Clipped, overlapping or tiny labels and sideways scroll, along the axes and at the corners."""
    states = dict.fromkeys(states or axes(page) + corners(page))
    return page.evaluate(f"states => ({_AUDIT}).faults(states)", list(map(list, states)))


def violations(page):
    """Faults of accessibility, each with the first element that has it."""
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [(violation["id"], violation["nodes"][0]["html"][:200]) for violation in found]
