"""Fill in, run and check the plain script that a reader can take away."""

import ast
import io
import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from probsite.base.errors import Place, located
from probsite.base.highlighting import highlighted
from probsite.base.numbers import Ratio
from probsite.base.records import Data, Listing, Run, Value
from probsite.base.words import Language
from probsite.content.files import File
from probsite.contract.checks import SecondRoute
from probsite.contract.estimates import Estimate
from probsite.engine.listing_words import read_translations, translated
from probsite.engine.running import seed_global_generators
from probsite.expressions.scope import Scope

_BLANK = re.compile(r"^(\w+)[ \t]*=[ \t]*\.\.\.", re.MULTILINE)
_IMPORTS = (ast.Import, ast.ImportFrom)
_WIDTH = 76
# A listing takes the plainest route, which may be an optimiser or a quadrature with its defaults.
_RELATIVE = {"exact": 1e-6, "numeric": 1e-4, "simulated": 0.0}
# A browser gives Python no threads, processes, sockets or windows.
_IN_A_BROWSER = (sys.stdlib_module_names | {"numpy"}) - {
    *("concurrent", "multiprocessing", "subprocess", "threading"),
    *("curses", "http", "socket", "tkinter", "turtle", "urllib"),
}


def run_listing(root: Path, file: File, run: Run, locales: Mapping[str, File]) -> Listing:
    """The listing as written, with each translation run and checked in the same way."""
    source = file.text().strip("\n") + "\n"
    listing = _run(root, file, source, run, Language("en", {}))
    translations = {}
    for code, locale in locales.items():
        language = Language(code, read_translations(locale, source))
        try:
            translations[code] = _run(
                root, file, translated(source, language.translations), run, language
            )
        except Exception as error:
            raise Place(locale.name, 1).error(
                f"with these translations the listing fails: {error}. "
                "A string that the code compares with a label needs the label's translation"
            ) from None
    return listing._replace(translations=translations)


def _run(root: Path, file: File, source: str, run: Run, language: Language) -> Listing:
    """Fill each `name = ...` from the run, execute the script, and compare its variables."""
    scope = Scope({"": run})
    scope.names.update(
        {name.replace(".", "_"): x for name, x in scope.names.items() if "." in name}
    )

    def literal(blank: re.Match[str]) -> str:
        with located(Place(file.name, source.count("\n", 0, blank.start()) + 1)):
            return f"{blank[1]} = {_python(scope.value(blank[1]).data, language)}"

    # Executed with each blank on one line, so that an error has the line number of the author's file.
    tree = ast.parse(_BLANK.sub(literal, source), str(root / file.name))
    imports = [node for node in ast.walk(tree) if isinstance(node, _IMPORTS)]
    for node in imports:
        if "probsite" in ast.unparse(node):
            raise Place(file.name, node.lineno).error(
                "a listing must run without probsite; remove this import"
            )
    variables: dict[str, Any] = {"__name__": "__main__"}
    seed_global_generators(0)
    with redirect_stdout(io.StringIO()) as output, np.printoptions(), np.errstate():
        exec(compile(tree, str(root / file.name), "exec"), variables)

    compared = sorted(variables.keys() & run.values.keys() - set(_BLANK.findall(source)))
    if not compared:
        names = ", ".join(run.values)
        raise Place(file.name, 1).error(
            f"the listing reproduces no value; call a variable one of: {names}"
        )
    for name in compared:
        if not _agrees(run.values[name], variables[name], language):
            assigned = re.search(rf"(?m)^[\w, ]*\b{name}\b[\w, ]*=", source)
            line = source.count("\n", 0, assigned.start() if assigned else 0) + 1
            shown = _python(run.values[name].data, language)
            raise Place(file.name, line).error(
                f"the listing gives {name} = {variables[name]}, and the page {shown}"
            )
    pieces = [
        _BLANK.sub(lambda blank: _wrapped(literal(blank)), piece) for piece in _cut(source, tree)
    ]
    html = "".join(highlighted(x, "python") + x[len(x.rstrip("\n")) :] for x in pieces)
    runnable = _modules(imports) <= _IN_A_BROWSER
    return Listing("".join(pieces), html.rstrip("\n"), output.getvalue(), runnable)


def _cut(source: str, tree: ast.Module) -> list[str]:
    """At its statements, of which only the blanks need highlighting again in another state."""
    lines = re.findall(".*\n", source)
    starts = [x.lineno - 1 for x in tree.body if x.col_offset == 0]
    return ["".join(lines[start:end]) for start, end in pairwise([0, *starts, None])]


def _modules(nodes: Sequence[ast.AST]) -> set[str]:
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [x.name for node in nodes if isinstance(node, ast.Import) for x in node.names]
    return {module.partition(".")[0] for module in modules}


def _agrees(value: Value, variable: Any, language: Language) -> bool:
    try:
        page, mine = np.asarray(value.data, dtype=float), np.asarray(variable, dtype=float)
    except (TypeError, ValueError):
        return _python(value.data, language) == repr(variable)
    if value.data is None or page.shape != mine.shape or not page.size:
        return page.shape == mine.shape and not np.isfinite(mine).any()
    stderr = np.asarray(value.stderr or 0.0, dtype=float)
    tolerance = _RELATIVE[value.method] * np.where(np.isfinite(page), np.abs(page), 0)
    floor = 1e-6 if value.method == "numeric" else 1e-12
    route = SecondRoute("", Estimate(mine, stderr), "", ("", ""), tolerance + floor)
    return route.compare(Estimate(page, stderr)).passed


def _python(data: Data, language: Language) -> str:
    if isinstance(data, list):
        return f"[{', '.join(_python(entry, language) for entry in data)}]"
    if isinstance(data, str):
        return repr(language.source(data))
    if isinstance(data, Ratio):
        return str(data.fraction)
    return f"float('{data}')" if isinstance(data, float) and np.isinf(data) else str(data)


def _wrapped(line: str) -> str:
    if not line.endswith("]") or re.search("""['"]""", line):
        return line  # a break inside a string would change it
    return textwrap.fill(
        line, _WIDTH, subsequent_indent="    ", break_on_hyphens=False, break_long_words=False
    )
