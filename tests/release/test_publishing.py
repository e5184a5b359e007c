"""The scripts that the release workflow calls."""
import os
import shutil
import subprocess

import pytest

from release.downloads import ARCHIVES, DIST, PAGE
from support.program import ROOT, Program

SCRIPTS = ROOT / "src/packaging"


def run(script, *arguments, env=None):
    return subprocess.run([SCRIPTS / script, *arguments], env=os.environ | (env or {}), timeout=900,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace")


def models(target, *emulator, env=None):
    result = run("try-download", ARCHIVES[target], *emulator, env=env)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


@pytest.fixture(scope="module")
def tag(programs, tmp_path_factory):
    program = Program(tmp_path_factory.mktemp("version"), programs["linux-x86_64"])
    return "v" + program("--version").split()[-1]


def test_the_short_trial_passes_on_windows_with_the_models_of_linux(wine):
    on_linux = models("linux-x86_64")
    assert len({line.split()[1] for line in on_linux}) == 8
    assert models("windows-x86_64", *wine.runner, env=wine.env) == on_linux


def test_the_short_trial_fails_for_a_program_that_does_nothing():
    assert run("try-download", ARCHIVES["linux-x86_64"], "true").returncode == 1


def test_a_tag_stages_the_page_and_the_notes_of_its_own_version(tag, tmp_path):
    assert run("stage-release", tag, DIST, tmp_path).returncode == 0
    assert (tmp_path / "site/index.html").read_bytes() == PAGE.read_bytes()
    newest = (ROOT / "docs/changelog.md").read_text().split("\n## ")[1].splitlines()
    notes = (tmp_path / "notes.md").read_text()
    assert newest[0] == tag[1:] and notes.split()[-3:] == " ".join(newest).split()[-3:] and "](" not in notes


def test_a_tag_of_another_version_is_refused(tag, tmp_path):
    result = run("stage-release", "v0.1.0", DIST, tmp_path)
    assert result.returncode == 1 and tag in result.stderr and not (tmp_path / "site/index.html").exists()


def test_a_damaged_download_is_not_staged(tag, tmp_path):
    shutil.copytree(DIST, tmp_path / "dist")
    (tmp_path / "dist" / PAGE.name).write_text("cut")
    result = run("stage-release", tag, tmp_path / "dist", tmp_path / "staged")
    assert result.returncode == 1 and PAGE.name in result.stdout
