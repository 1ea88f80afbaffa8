"""The machine's own Firefox and WebKit, which Playwright cannot drive. Each opens and evaluates."""

import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.chromium import DESK


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]}")


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    """Over WebDriver BiDi, which Firefox speaks itself. Debian has no geckodriver."""

    def __init__(self, stack):
        profile = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        command = [_program("firefox-esr", "firefox"), "--headless", "--profile", profile]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = stack.enter_context(_running(*command, "--remote-debugging-port=0", **pipes))
        address = next(m[0] for line in process.stdout if (m := re.search(r"ws://\S+", line)))
        self.socket = websocket.create_connection(f"{address}/session", 180, suppress_origin=True)
        stack.callback(self.socket.close)
        self._ask("session.new", capabilities={})
        self.tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.setViewport", context=self.tab, viewport=DESK)
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, body):
        """Run the body of an async function."""
        script = f"(async () => {{ {body} }})().then((x) => JSON.stringify(x ?? null))"
        target = {"context": self.tab}
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])


class WebKit:
    """WebKitGTK has no headless mode, so it gets a screen of its own."""

    def __init__(self, stack):
        driver, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        screen = stack.enter_context(
            _running(xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", **pipes)
        )
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = Service(driver, env=environment)
        self.driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        stack.callback(self.driver.quit)
        self.driver.set_script_timeout(110)

    def open(self, url):
        self.driver.set_window_size(**DESK)
        self.driver.get(url)

    def evaluate(self, body):
        return self.driver.execute_script(f"return (async () => {{ {body} }})()")


@contextmanager
def started(engine):
    with ExitStack() as stack:
        yield engine(stack)
