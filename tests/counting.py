"""A page of one number, which comes from whatever line of Python a test gives it."""

from tests.sites import PROSE, SPEC

HERE = "content/examples/rain"
COMPUTE = """
import glob, os, pathlib, subprocess, sys
import numpy as np
from probsite import Result

def compute(params, rng):
    {}
    result = Result()
    result.add(n=int(n))
    result.check("n", int(n), by=("itself", "again"))
    return result
"""


def computing(site, code):
    site.write(SPEC, "")
    site.write(PROSE, "# Count\n\n\\val{n}")
    site.write(f"{HERE}/compute.py", COMPUTE.format(code))
