"""`probsite init`: a small site that builds, passes its check, and deploys to GitHub Pages."""

import json
import re
import sysconfig
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from probsite.base.errors import Place
from probsite.content.files import walk
from probsite.content.sources import SCHEMA_FILE
from probsite.pipeline.workers import Workers

_STARTER = Path(__file__).parent / "starter"
# Under their real names, git and packaging tools would act on these two.
_REAL_NAMES = {"gitignore": ".gitignore", "pages.yml": ".github/workflows/pages.yml"}
_FROM_A_VARIABLE = "${{ vars.PROBSITE_GIT_URL }}"


def run(arguments: Namespace) -> int:
    root: Path = arguments.site
    if (root / "content").exists() and any(walk(root / "content")):
        raise Place("content").error(
            "this folder already has files, and init overwrites nothing; choose another"
        )
    source = arguments.source.removeprefix("git+") or _installed_from()
    files = {
        _REAL_NAMES.get(name, name): (_STARTER / name).read_text(encoding="utf-8")
        for name in walk(_STARTER)
    }
    files["requirements.txt"] = _requirements()
    workflow = _REAL_NAMES["pages.yml"]
    files[workflow] = files[workflow].replace('"3.12"', f'"{sysconfig.get_python_version()}"')
    if source:
        files[workflow] = files[workflow].replace(_FROM_A_VARIABLE, json.dumps(source))
    root.mkdir(parents=True, exist_ok=True)  # the workers start in it
    with Workers() as workers:
        # So that they import NumPy and pydantic while this process does.
        workers.start(workers.count)
        from probsite.commands.schema import schema
        from probsite.pipeline.check import check

        for name, text in (files | {SCHEMA_FILE: schema(root, workers)}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                with (root / name).open("x", encoding="utf-8") as stream:
                    stream.write(text)
            except FileExistsError:
                print(f"Kept your {root / name}.")
        check(root, workers, accept=True)
    print(f"Started a site in {root}. See it with `probsite serve {root}`.")
    if not source:
        print("To deploy it, set the repository variable PROBSITE_GIT_URL to probsite's git URL.")
    return 0


def _requirements() -> str:
    """All that probsite runs on, as installed. Another NumPy may draw other random numbers."""
    versions, waiting = dict[str, str](), ["probsite"]
    for name in waiting:
        with suppress(PackageNotFoundError):  # it is for another system
            if name not in versions:
                found = distribution(name)
                versions[name] = found.version.partition("+")[0]
                needed = (
                    line for line in found.requires or () if "extra" not in line.partition(";")[2]
                )
                waiting += (re.split(r"[^\w.-]", x)[0].lower().replace("_", "-") for x in needed)
    del versions["probsite"]
    heading = (
        "# The versions that this site's pins were made with. Add what your own code imports.\n"
    )
    return heading + "".join(f"{name}=={versions[name]}\n" for name in sorted(versions))


def _installed_from() -> str:
    """The public git URL and commit that pip installed this copy from, if it did."""
    origin = json.loads(distribution("probsite").read_text("direct_url.json") or "{}")
    if "vcs_info" not in origin or not re.match("https://[^@]*$", origin["url"]):
        return ""
    return f"{origin['url']}@{origin['vcs_info']['commit_id']}"
