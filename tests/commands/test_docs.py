import os
import re
import subprocess

import pytest

from pictures import DIAGRAMS, PICTURES
from support.program import PATH, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return "".join(re.findall("```sh\n(.*?)```", page.read_text(), re.S))


def needs_openscad(page):
    return bool(re.search(r"openscad |pack \S+\.scad", examples(page)))


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.host] * needs_openscad(page))
        for page in PAGES
        if examples(page)
    ],
)
def test_the_examples_of_a_page_run_in_order(page, tmp_path):
    env = {**os.environ, "HOME": str(tmp_path), "PATH": f"{PATH.parent}:{os.environ['PATH']}"}
    result = subprocess.run(
        ["sh", "-ec", examples(page)], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    assert all(shown in result.stdout for shown in re.findall("```text\n(.*?)```", page.read_text(), re.S))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text()
    for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(), re.M)
            assert anchor in [
                re.sub("[^a-z0-9 -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_every_picture_is_on_a_page_and_has_a_command_that_renews_it():
    files = {path.name for path in (ROOT / "docs/images").iterdir()}
    assert files == {f"{name}.png" for name in PICTURES} | set(DIAGRAMS)
    assert files == {name for page in PAGES for name in re.findall(r"images/([^)]+)\)", page.read_text())}
