"""The program as users get it: from a source archive, which has just the files of a clone, and as a .deb."""
import os
import re
import shutil
import subprocess

import pytest

from hosts import openscad
from support import mesh
from support.program import PATH, ROOT, Program

pytestmark = pytest.mark.installed


def shell(folder, *command, **options):
    result = subprocess.run(command, cwd=folder, text=True, capture_output=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """The URL of a repository that holds the tree as it now is."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(
        ROOT, folder / "origin", ignore=shutil.ignore_patterns(".git", "build", "build-*", "__pycache__")
    )
    for command in ("init -q", "add -A", "-c user.name=test -c user.email=test@example.org commit -qm tree"):
        shell(folder / "origin", "git", *command.split())
    return (folder / "origin").as_uri()


def install_from_archive(clone, folder):
    shell(clone, "meson", "setup", "build")
    shell(clone, "meson", "dist", "-C", "build", "--no-tests")
    shell(folder, "tar", "xf", *clone.glob("build/meson-dist/*.tar.xz"))
    (source,) = folder.glob("mazesmith-*")
    options = [f"--prefix={folder}/usr", "-Dunit_tests=disabled", "-Dbuildtype=plain"]
    shell(source, "meson", "setup", "build", *options)
    shell(source, "meson", "install", "-C", "build")
    shell(folder, "diff", "-r", "-x", ".git", "-x", "build", clone, source)
    shutil.rmtree(source)


def install_from_deb(clone, folder):
    shell(clone, "src/packaging/make-deb")
    (package,) = clone.glob("*.deb")
    assert "lib3mf" in shell(clone, "dpkg-deb", "-f", package, "Depends")
    like_root = {**os.environ, "PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
    shell(clone, "dpkg", "--dry-run", "--force-not-root", "--log=/dev/null", "-i", package, env=like_root)
    shell(clone, "dpkg-deb", "-x", package, folder)


@pytest.fixture(scope="module", params=[install_from_archive, install_from_deb], ids=["archive", "deb"])
def prefix(request, origin, tmp_path_factory):
    """An installed copy, whose source and build folders are gone."""
    folder = tmp_path_factory.mktemp("installed")
    clone = folder / "clone"
    shell(folder, "git", "clone", "-q", origin, clone)
    request.param(clone, folder)
    assert shell(clone, "git", "status", "--porcelain") == ""
    shutil.rmtree(clone)
    return folder / "usr"


def test_the_installed_program_makes_the_same_files_and_reads_them(prefix, tmp_path, mazesmith):
    installed = Program(tmp_path, prefix / "bin/mazesmith")
    installed("hex --seed 7 -o a.3mf -o a.scad --profile", prefix / "share/mazesmith/profiles/draft.ini")
    mazesmith("hex --seed 7 -o b.3mf -o b.scad --profile draft")
    assert all(
        (tmp_path / f"a.{kind}").read_bytes() == (tmp_path / f"b.{kind}").read_bytes()
        for kind in ("3mf", "scad")
    )
    assert installed.report("check a.3mf")["gets_through"]


def test_the_installed_program_installs_both_plugins(prefix, tmp_path):
    installed, home = Program(tmp_path, prefix / "bin/mazesmith"), {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path / "data"),
    }
    for slicer in ("cura", "prusa"):
        (tmp_path / slicer).mkdir()
        installed(f"plugin install {slicer} --dir {slicer}", env=home)
        assert str(installed.path) in installed(f"plugin status {slicer} --dir {slicer}", env=home)
    assert (tmp_path / "cura/Mazesmith/plugin.json").read_bytes() == (
        prefix / "share/mazesmith/plugins/cura/Mazesmith/plugin.json"
    ).read_bytes()
    assert mesh.assert_sound(mesh.read_stl(next((tmp_path / "prusa/shapes").glob("*round*.stl")))) >= 0


@pytest.mark.host
def test_the_installed_library_renders(prefix, tmp_path):
    source = tmp_path / "mine.scad"
    source.write_text(
        f'use <{prefix}/share/mazesmith/scad/mazesmith.scad>\nmaze_part(maze("cube", cells = 2));\n'
    )
    mesh.assert_sound(mesh.read_stl(openscad.export(source, ".stl")))


def test_the_manual_page_has_every_option(prefix, mazesmith):
    (page,) = prefix.glob("share/man/man1/mazesmith.1*")
    result = subprocess.run(
        ["man", "--warnings", "-E", "UTF-8", "-l", page],
        capture_output=True,
        text=True,
        env={**os.environ, "MANWIDTH": "100"},
    )
    assert result.returncode == 0 and result.stderr == ""
    assert all(f"--{option['name']}" in result.stdout for option in mazesmith.report("options")["options"])


LINES = [
    ("mazesmith rem", {"remake"}),
    ("mazesmith cube --sty", {"--style"}),
    ("mazesmith cube --style s", {"solid", "skeleton"}),
    ("mazesmith text --style l", {"lines"}),
    ("mazesmith plugin unin", {"uninstall"}),
    ("mazesmith check ma", {"maze.3mf"}),
]

ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; PS1=
compadd() { local -a found; if (( \${@[(I)-(O|A|D)]} )); then builtin compadd \"\$@\"
else builtin compadd -O found \"\$@\"; print -rl -- '' OFFER:\$^found; fi }
comppostfuncs=(finish); finish() { print; print FINI''SHED; exit }"
zpty -wn shell "$2"$'\t'
zpty -r shell seen '*FINISHED*'
print -r -- $seen
"""


@pytest.mark.parametrize("line, expected", LINES)
def test_each_shell_completes_commands_options_values_and_files(prefix, tmp_path, line, expected):
    (tmp_path / "maze.3mf").touch()
    options = {"env": {**os.environ, "HOME": str(tmp_path), "TERM": "dumb"}, "timeout": 60}
    bash = shell(
        tmp_path,
        "bash",
        "-c",
        '. "$0"; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mazesmith; echo "${COMPREPLY[@]}"',
        prefix / "share/bash-completion/completions/mazesmith",
        line,
        **options,
    )
    assert set(bash.split()) == expected
    fish = shell(
        tmp_path,
        "fish",
        "-c",
        "source $argv[1]; complete -C $argv[2]",
        prefix / "share/fish/vendor_completions.d/mazesmith.fish",
        line,
        **options,
    )
    assert {row.split("\t")[0] for row in fish.splitlines()} == expected
    zsh = shell(tmp_path, "zsh", "-fc", ZSH, "zsh", next(prefix.glob("share/zsh/*")), line, **options)
    assert set(re.findall(r"^OFFER:(\S+)", zsh, re.M)) == expected


def test_the_page_of_options_in_the_docs_is_that_of_the_table():
    assert (ROOT / "docs/options.md").read_text() == shell(
        ROOT, PATH.parent / "reference/reference", "markdown"
    )
