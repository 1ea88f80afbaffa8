"""Run the parts named on the command line, or all of them."""

import subprocess
import sys

from benchmarks import commands, course, formula_slips, peers, release
from benchmarks.tools import install_probsite

PARTS = {
    "peers": peers.compare,
    "release": release.compare,
    "course": course.whole,
    "tenfold": course.tenfold,
    "commands": commands.measure,
    "make": commands.first_make,
    "formulas": formula_slips.measure,
    # In a process of its own, since it forks and replaces parts of probsite.
    "slips": lambda _: subprocess.run(
        [sys.executable, "-m", "benchmarks.computation_slips"], check=True
    ),
}

chosen = sys.argv[1:] or list(PARTS)
if not set(chosen) <= PARTS.keys():
    sys.exit(f"choose among: {', '.join(PARTS)}")
probsite = install_probsite()
for name in chosen:
    PARTS[name](probsite)
