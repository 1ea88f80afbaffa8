import signal

import pytest
from hypothesis import HealthCheck, settings

from probsite.pipeline.build import build
from probsite.pipeline.workers import Workers
from tests.sites import REPOSITORY, Site

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def workers():
    with Workers(2) as warm:
        yield warm


@pytest.fixture
def site(tmp_path, workers):
    """A site of one small example, to be edited and built."""
    return Site.small(tmp_path / "site", workers)


@pytest.fixture(scope="session")
def course(workers, tmp_path_factory):
    """The repository's own site, as (folder, report)."""
    out = tmp_path_factory.mktemp("course") / "repo"
    return out, build(REPOSITORY, workers, out, "https://example.org/repo/")
