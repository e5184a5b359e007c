"""The Lua plugin for PrusaSlicer 3, under Lua 5.4 in a stand-in for the slicer: hosts/prusa3.lua."""
import json
import re
import subprocess
import zipfile

import pytest

from support.home import Home
from support.program import ROOT, Program

pytestmark = pytest.mark.host

PLUGIN = "lua/org.mazesmith.mazes"
OURS = {"round", "rect", "hex", "outline", "faces", "cube", "box",
        "child", "key-ring", "cash-box", "collector"}
MINE = "hex-3mm-ball-70mm-layer-height-0.2-infill-30-skirt-4"


def run_command(folder, command):
    return subprocess.run(["lua5.4", ROOT / "tests/hosts/prusa3.lua", folder, command], text=True,
                          capture_output=True, timeout=60)


def events(folder, command):
    result = run_command(folder, command)
    assert result.returncode == 0, result.stderr
    return {tuple(line.split("\t")[:-1]): line.split("\t")[-1] for line in result.stdout.splitlines()}


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prusa3")
    home = Home(folder, Program(folder))
    home.data = home.path / ".config/PrusaSlicer3"
    home.data.mkdir(parents=True)
    assert "Plugins, Mazesmith" in home("plugin install prusa")
    assert MINE in home("plugin add prusa hex --diameter 70 --layer-height 0.2 --infill 30 --skirt 4")
    return home


def test_the_manifest_has_what_the_slicer_requires(user):
    manifest = json.loads((user.data / PLUGIN / "manifest.json").read_text())
    assert manifest["id"] == PLUGIN.split("/")[1] and manifest["required_apis"] == {"project.plugin": "1.0.0"}
    assert all(isinstance(manifest[key], str) for key in ("name", "license", "author"))
    assert re.fullmatch(r"\d+\.\d+\.\d+", manifest["min_slicer_version"])
    assert manifest["version"] in user("--version").split() and not (user.data / "shapes").exists()


def test_each_kind_has_a_menu_item_that_inserts_its_maze_with_its_settings(user):
    commands = sorted(path.stem for path in (user.data / PLUGIN).glob("*.lua"))
    assert commands == sorted([*OURS, MINE])
    for kind in commands:
        seen = events(user.data / PLUGIN, f"{kind}.lua")
        mesh = seen.pop(("mesh",))
        layers, infill, skirt = ("0.2", "30%", "4") if kind == MINE else ("0.15", "100%", "2")
        infill = "15%" if kind in ("faces", "collector") else infill
        assert seen == {("menu", kind): f"Mazesmith/{kind}", ("object", "layer_height"): layers,
                        ("object", "fill_density"): infill, ("object", "support_material"): "none",
                        ("preset", "skirts"): skirt,
                        **({("object", "fill_pattern"): "rectilinear"} if infill == "100%" else {})}
        slot = mesh.removeprefix("Mazesmith-").removesuffix(".stl")
        summary = (user.data / f"mazesmith/in-stock/{slot}.txt").read_text()
        user.program(summary.split("Again     mazesmith ")[1].splitlines()[0], "-o", "again.stl")
        assert slot.startswith(f"{kind}+")
        assert (user.program.folder / "again.stl").read_bytes() == (user.data / PLUGIN / mesh).read_bytes()


def test_its_project_is_refused_with_the_true_reason(mazesmith, tmp_path):
    mazesmith("hex --diameter 40 -o saved.3mf")
    with zipfile.ZipFile(tmp_path / "saved.3mf", "a") as project:
        project.writestr("Metadata/PrusaSlicer3_project.json", "{}")
    assert "is a PrusaSlicer 3 project" in mazesmith.error(1, "round --project saved.3mf")


def test_a_command_picks_among_different_mazes(user):
    picked = {events(user.data / PLUGIN, f"{MINE}.lua")["mesh", ] for _ in range(30)}
    assert len({(user.data / PLUGIN / mesh).read_bytes() for mesh in picked}) == len(picked) >= 3


RUN_TWICE = """
import pathlib, subprocess, time
data = pathlib.Path.home() / ".config/PrusaSlicer3"
used = data / "mazesmith/used.txt"
for count in 1, 2:
    subprocess.run(["/usr/bin/lua5.4", {stand_in!r}, data / {plugin!r}, "rect.lua"], check=True)
    give_up = time.monotonic() + 60
    while not used.exists() or used.read_text().count("\\n") < count:
        assert time.monotonic() < give_up
        time.sleep(0.05)
    time.sleep(1)
"""


def test_under_the_launcher_each_inserted_maze_is_noted_and_replaced(user):
    stand_in = str(ROOT / "tests/hosts/prusa3.lua")
    user.stand_in("prusa-slicer", RUN_TWICE.format(stand_in=stand_in, plugin=PLUGIN))
    user("plugin run prusa")
    used = (user.data / "mazesmith/used.txt").read_text().splitlines()
    assert len(set(used)) == 2 and all(line.startswith("mazesmith rect --seed") for line in used)
    assert len(list((user.data / "mazesmith/inserted").glob("maze-rect-*.pdf"))) == 2


def test_a_removed_kind_leaves_the_menu_and_uninstalling_leaves_nothing(home):
    data = home.path / "Library/Application Support/PrusaSlicer3-dev"
    data.mkdir(parents=True)
    home("plugin install prusa")
    home("plugin remove prusa cube")
    assert {path.stem for path in (data / PLUGIN).glob("*.lua")} == OURS - {"cube"}
    home("plugin uninstall prusa")
    assert not home.files() and not (data / PLUGIN).exists()


@pytest.mark.parametrize("at_top, in_execute, words", [
    ("require('other')", "", "require"), ("api.load_stl('a.stl')", "", "api"), ("", "os.time()", "os"),
    ("", "io.open('a')", "io"), ("", "api.load_stl('../a.stl')", "insecure"),
    ("", "api.load_stl('bad.lua')", "no STL"), ("", "api.project.current_bed()", "colon"),
    ("", "api.project:add_object{}", "needs a mesh"), ("info.type = 'maze'", "", "plugin type"),
    ("", "api.project:current_bed():print_presets():set('thin_walls', true)", "cannot set"),
    ("", "api.project:current_bed():print_presets():set('fill_pattern', 'solid')", "unknown value")])
def test_the_stand_in_refuses_what_the_slicer_does(tmp_path, at_top, in_execute, words):
    (tmp_path / "bad.lua").write_text(
        f"info = {{id = 'a', type = 'project.plugin', menu = 'A'}}\n{at_top}\n"
        f"function execute() {in_execute} end")
    result = run_command(tmp_path, "bad.lua")
    assert result.returncode == 1 and words in result.stderr.splitlines()[0]
