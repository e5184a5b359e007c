"""`mazesmith plugin` and --open, in a private home folder, with stand-ins for the slicers."""
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from hosts.prusa_window import LAUNCHER, launch_command
from support.home import put
from support.program import ROOT, Program

KINDS = ["round", "rect", "hex", "cube"]
AWKWARD = "Zoë's \"$HOME\" `x` 100%f \\ & <b>"


def test_the_cura_plugin_is_installed_whole_by_a_program_with_nothing_beside_it(home, tmp_path):
    home.program = Program(tmp_path, shutil.copy(home.program.path, tmp_path / AWKWARD))
    home("plugin install cura --dir", "new/plugins")
    installed = tmp_path / "new/plugins/Mazesmith"
    assert json.loads((installed / "program.json").read_text()) == {"program": str(tmp_path / AWKWARD)}
    sources = {path.name: path.read_bytes() for path in (ROOT / "plugins/cura/Mazesmith").glob("*.*")}
    assert "plugin.json" in sources
    (installed / "program.json").unlink()
    assert {path.name: path.read_bytes() for path in installed.iterdir()} == sources


@pytest.mark.parametrize("place", [".local/share", ".var/app/com.ultimaker.cura/data", "AppData",
                                   "snap/cura-slicer/current/.local/share", "Library/Application Support"])
def test_cura_is_found_in_each_place_and_each_version_that_the_plugin_supports(home, place):
    home.env["APPDATA"] = str(home.path / "AppData")
    for version in "3.6", "4.8", "4.13", "5.10", "5.10 backup":
        (home.path / place / "cura" / version).mkdir(parents=True)
    home("plugin install cura")
    assert {path.parts[-4] for path in home.files() if path.name == "plugin.json"} == {"4.13", "5.10"}
    assert home("plugin status cura").count("  installed in") == 2


@pytest.mark.parametrize("place", [".config", ".var/app/com.prusa3d.PrusaSlicer/config", "AppData",
                                   "snap/prusa-slicer/current/.config", "Library/Application Support",
                                   "elsewhere"])
def test_prusaslicer_is_found_in_each_place(home, place):
    home.env["APPDATA"] = str(home.path / "AppData")
    home.env["XDG_CONFIG_HOME"] = str(home.path / place) if place == "elsewhere" else ""
    (home.path / place / "PrusaSlicer").mkdir(parents=True)
    home("plugin install prusa")
    assert {path.parent for path in home.files() if path.suffix == ".stl"} == {
        home.path / place / "PrusaSlicer/shapes"}


@pytest.mark.parametrize("slicer", ["cura", "prusa"])
def test_without_the_slicer_nothing_is_installed(home, slicer):
    assert "--dir" in home.error(1, f"plugin install {slicer}")
    assert "not installed" in home(f"plugin status {slicer}")
    assert "not installed" in home(f"plugin uninstall {slicer}")
    assert not list(home.path.iterdir())


@pytest.mark.parametrize("slicer", ["cura", "prusa"])
def test_installing_twice_and_uninstalling_leaves_exactly_what_was_there(home, slicer):
    plugins = home.path / ".local/share/cura/4.13/plugins"
    for path in (plugins / "Other/plugin.json", home.data / "shapes/Mazesmith-mine.stl",
                 home.data / "PrusaSlicer.ini", home.path / ".local/share/applications/other.desktop"):
        put(path)
    before = home.files()
    home(f"plugin install {slicer}")
    once = set(home.files())
    home(f"plugin install {slicer}")
    assert set(home.files()) == once > set(before)
    if slicer == "cura":
        put(plugins / "Mazesmith/__pycache__/x.pyc")
    assert "Removed" in home(f"plugin uninstall {slicer}")
    assert home.files() == before
    assert not [path for path in home.path.rglob("*") if path.name.lower() == "mazesmith"]
    assert "not installed" in home(f"plugin status {slicer}")


def test_uninstalling_leaves_another_folder_of_our_name(home):
    put(home.path / "Mazesmith/README.md")
    home("plugin uninstall cura --dir", home.path)
    assert (home.path / "Mazesmith/README.md").exists()


def test_projects_that_the_user_saved_over_our_files_are_never_replaced_or_removed(home):
    home.stand_in("prusa-slicer")
    home("plugin install prusa")
    home("round --seed 1 -o", home.data / "mazesmith/maze-round-1.3mf")
    saved = [home.data / "shapes/Mazesmith-round.3mf", home.data / "mazesmith/maze-round-2.3mf"]
    for path in saved:
        with zipfile.ZipFile(path, "w") as project:
            project.writestr("Metadata/Slic3r_PE.config", "; layer_height = 0.1")
    before = {path: path.read_bytes() for path in saved}
    for action in "run", "run", "install", "uninstall":
        home(f"plugin {action} prusa")
    assert home.files() == before


@pytest.mark.parametrize("slicer", ["cura", "prusa"])
def test_status_says_what_to_do_when_the_program_has_moved(home, tmp_path, slicer):
    copy = Path(shutil.copy(home.program.path, tmp_path / "copy"))
    Program(tmp_path, copy)(f"plugin install {slicer} --dir here", env=home.env)
    assert str(copy) in home(f"plugin status {slicer} --dir here")
    copy.unlink()
    assert f"plugin install {slicer}" in home.error(1, f"plugin status {slicer} --dir here")
    home(f"plugin install {slicer} --dir here")
    assert str(home.program.path) in home(f"plugin status {slicer} --dir here")


def test_the_gallery_gets_a_model_and_a_picture_of_each_kind(home):
    home.stand_in("prusa-slicer")
    assert "carry no settings" in home("plugin install prusa")
    for kind in KINDS:
        command = json.loads((home.data / f"mazesmith/{kind}.json").read_text())["command"]
        report = home.program.report(command.removeprefix("mazesmith "), "-o", "again.stl")
        stem = home.data / f"shapes/Mazesmith-{kind}"
        assert stem.with_suffix(".stl").read_bytes() == (home.program.folder / "again.stl").read_bytes()
        assert report["recipe"].get("supports", "none") == "none"
        with Image.open(stem.with_suffix(".png")) as picture:
            assert len(picture.convert("RGBA").getcolors(1 << 16)) > 10


BROWSE_AND_INSERT = """
import hashlib, pathlib, time
shapes = pathlib.Path.home() / ".config/PrusaSlicer/shapes"
identities = lambda: {path.stem: path.stat().st_ino for path in shapes.glob("*.stl")}
for turn in range(3):
    listed = identities()
    for path in [*shapes.glob("*.stl"), *shapes.glob("*.png")]:
        path.read_bytes()
    print(hashlib.sha256((shapes / "Mazesmith-hex.stl").read_bytes()).hexdigest())
    give_up = time.monotonic() + 60
    while identities() == listed and time.monotonic() < give_up:
        time.sleep(0.05)
    assert [name for name, now in identities().items() if now != listed[name]] == ["Mazesmith-hex"]
"""


def test_a_maze_is_replaced_when_it_is_inserted_and_not_when_it_is_only_listed(home):
    home.stand_in("prusa-slicer", BROWSE_AND_INSERT)
    home("plugin install prusa")
    (home.data / "shapes/Mazesmith-cube.stl").unlink()
    assert len(set(home("plugin run prusa").split())) == 3
    assert (home.data / "mazesmith/used.txt").read_text().count("mazesmith hex --seed ") == 3
    assert not (home.data / "shapes/Mazesmith-cube.stl").exists(), "a shape that the user deleted came back"


def test_the_launcher_and_its_action_work_with_awkward_paths(home, tmp_path):
    slicer = home.stand_in("PrusaSlicer-2.9.AppImage")
    data = tmp_path / AWKWARD
    # GLib looks for the program before it reads %% as %, so that path has none.
    program = shutil.copy(home.program.path, tmp_path / AWKWARD.replace("%", ""))
    Program(tmp_path, program)("plugin install prusa --dir", AWKWARD,
                               env=home.env | {"MAZESMITH_PRUSA": str(slicer)})
    checked = subprocess.run(["desktop-file-validate", home.path / LAUNCHER], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")

    for action in "", "insert":
        subprocess.run(launch_command(home.path, action), env=os.environ | home.env, check=True,
                       capture_output=True, timeout=60)
    maze, = (data / "mazesmith").glob("maze-round-*.3mf")
    assert home.call(1) == [str(slicer), "--datadir", str(data)]
    assert home.call(2) == [str(slicer), "--datadir", str(data), "--single-instance", str(maze)]

    home("plugin uninstall prusa --dir", tmp_path / "another")
    assert (home.path / LAUNCHER).exists()
    home("plugin uninstall prusa")
    assert not home.files() and [path.name for path in data.rglob("*")] == ["shapes"]


def test_a_named_data_folder_that_is_gone_is_forgotten(home, tmp_path):
    slicer = home.stand_in("prusa-slicer")
    home("plugin install prusa --dir old")
    shutil.rmtree(tmp_path / "old")
    home("round --open prusa -o maze.3mf")
    assert home.call() == [str(slicer), "--single-instance", str(tmp_path / "maze.3mf")]
    home("plugin uninstall prusa")
    assert not home.files()


@pytest.mark.parametrize("slicer, program", [("prusa", "prusa-slicer"), ("cura", "cura")])
def test_open_hands_the_slicer_an_absolute_path_and_no_shell_reads_it(home, tmp_path, slicer, program):
    path = home.stand_in(program)
    home(f"round --open {slicer} -o maze.stl -o", f"./-{AWKWARD}.3mf")
    assert home.call() == [str(path), "--single-instance", str(tmp_path / f"-{AWKWARD}.3mf")]


def test_open_returns_while_the_slicer_runs_on(home):
    home.stand_in("prusa-slicer", f"import os, time\nwhile os.path.exists({str(home.bin / 'calls')!r}): "
                                  "time.sleep(0.1)")
    try:
        assert json.loads(home("round --open prusa --json"))["files"]
        home.call()
    finally:
        (home.bin / "calls").unlink()


@pytest.mark.parametrize("slicer, variable", [("prusa", "MAZESMITH_PRUSA"), ("cura", "MAZESMITH_CURA")])
def test_open_without_the_slicer_keeps_the_file_and_says_what_to_do(home, tmp_path, slicer, variable):
    home.env[variable] = str(tmp_path / "gone")
    message = home.error(1, f"round --open {slicer} -o maze.3mf")
    assert variable in message and "maze.3mf" in message and (tmp_path / "maze.3mf").exists()


def test_run_reports_a_slicer_that_fails(home):
    home.stand_in("prusa-slicer", "sys.exit(3)")
    assert "plugin install prusa" in home.error(1, "plugin run prusa")
    home("plugin install prusa")
    assert "status 3" in home.error(1, "plugin run prusa")


@pytest.mark.parametrize("status, request_, named", [
    (2, "plugin", "usage"), (2, "plugin install", "usage"), (2, "plugin join cura", "'join'"),
    (2, "plugin install orca", "'orca'"), (2, "plugin run cura", "prusa"),
    (2, "plugin install cura --dir", "--dir"), (2, "plugin install cura --ball 3", "--ball"),
    (2, "plugin install cura folder", "--dir"), (2, "plugin install cura -o x", "-o"),
    (2, "round --open prusa -o maze.stl", ".3mf"),
    (1, "plugin install cura --dir file/plugins", "file"), (1, "plugin install prusa --dir file", "file")])
def test_a_wrong_request_is_named_and_changes_nothing(home, tmp_path, status, request_, named):
    put(tmp_path / "file")
    assert named in home.error(status, request_)
    assert not home.files() and not (tmp_path / "maze.stl").exists()
