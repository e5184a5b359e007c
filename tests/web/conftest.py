"""The page under test is $MAZESMITH_PAGE, or else the one that src/packaging/release builds now."""
import fcntl
import os
import subprocess
from pathlib import Path

import pytest

from hosts.browser import Page, start_chromium
from support.program import ROOT


@pytest.fixture(scope="session")
def html(tmp_path_factory):
    if "MAZESMITH_PAGE" in os.environ:
        return Path(os.environ["MAZESMITH_PAGE"]).resolve()
    copy = tmp_path_factory.mktemp("page") / "mazesmith.html"
    with open(__file__) as lock:  # pytest's workers take turns
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run([ROOT / "src/packaging/release", "web"], check=True)
        copy.write_bytes((ROOT / "dist/mazesmith.html").read_bytes())
    return copy


@pytest.fixture(scope="module")
def with_webgl(tmp_path_factory):
    with start_chromium(tmp_path_factory.mktemp("chromium"), webgl=True) as driver:
        yield driver


@pytest.fixture(scope="module")
def without_webgl(tmp_path_factory):
    with start_chromium(tmp_path_factory.mktemp("chromium"), webgl=False) as driver:
        yield driver


def watched(page):
    yield page
    page.driver.get("about:blank")
    page.forget_device()
    assert page.errors() == []


@pytest.fixture
def page(with_webgl, html, tmp_path):
    yield from watched(Page(with_webgl, html, tmp_path))


@pytest.fixture
def flat_page(without_webgl, html, tmp_path):
    """Without WebGL, which is far quicker where there is no graphics card."""
    yield from watched(Page(without_webgl, html, tmp_path))
