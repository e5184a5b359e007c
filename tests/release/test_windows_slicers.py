"""The Windows program under wine: finding the slicers, and the plugins."""
import contextlib
import json
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from hosts.prusa_window import wait_for
from release.downloads import TOOLS
from release.wine import FOREIGN, windows_path
from support.program import ROOT


class Slicers:
    """Stand-ins in the folders that the slicers' installers use."""

    def __init__(self, wine, mazesmith):
        self.wine, self.placed = wine, []
        self.calls, self.hold = mazesmith.folder / "calls", mazesmith.folder / "hold"
        mazesmith.env = mazesmith.env | {
            "STAND_IN_CALLS": windows_path(self.calls),
            "STAND_IN_HOLD": windows_path(self.hold),
        }

    def place(self, name):
        path = self.wine.drive / name
        path.parent.mkdir(parents=True, exist_ok=True)
        self.placed.append(Path(shutil.copy(TOOLS / "windows-x86_64/stand_in.exe", path)))
        return self.wine.path_on_drive(path)

    def call(self, number=1):
        wait_for("a call", lambda: self.calls.exists() and self.calls.read_text().count("\n") >= number)
        return self.calls.read_text().splitlines()[number - 1].split("\t")

    def have_ended(self):
        running = self.wine.tool(self.calls.parent, "wbem/wmic")("process get name").replace("\0", "")
        assert "wmic.exe" in running
        return not any(path.name in running for path in self.placed)

    def close(self):
        self.hold.unlink(missing_ok=True)
        wait_for("the stand-ins to end", self.have_ended)
        for path in self.placed:
            path.unlink()


@pytest.fixture
def slicers(wine, mazesmith):
    with contextlib.closing(Slicers(wine, mazesmith)) as placed:
        yield placed


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_a_maze_is_handed_to_the_newest_cura(mazesmith, slicers, tmp_path):
    slicers.place("Program Files/Ultimaker Cura 4.13.1/Cura.exe")
    slicers.place("Program Files/UltiMaker Cura 5.9.1/UltiMaker-Cura.exe")
    newest = slicers.place("Program Files/UltiMaker Cura 5.10.0/UltiMaker-Cura.exe")
    name = f"{FOREIGN} & 100%PATH%.3mf"
    mazesmith("rect --open cura -o", name)
    assert slicers.call() == [newest, "--single-instance", windows_path(tmp_path / name)]


@pytest.mark.parametrize(
    "name, place", [("orca", "OrcaSlicer/orca-slicer.exe"), ("bambu", "Bambu Studio/bambu-studio.exe")]
)
def test_a_maze_is_handed_to_orcaslicer_and_bambu_studio(mazesmith, slicers, tmp_path, name, place):
    slicer = slicers.place(f"Program Files/{place}")
    mazesmith(f"rect --open {name} -o m.3mf")
    assert slicers.call() == [slicer, windows_path(tmp_path / "m.3mf")]


def test_a_scad_is_packed_through_the_installed_openscad(mazesmith, slicers, tmp_path):
    openscad = slicers.place("Program Files/OpenSCAD/openscad.exe")
    mazesmith("rect --seed 1 -o rendered.stl -o", f"{FOREIGN}.scad")
    result = mazesmith.run("pack", f"{FOREIGN}.scad", "-o", "m.3mf")
    assert result.returncode == 0 and "OpenSCAD says: only a stand-in\n" in result.stderr
    assert (slicers.call()[0], slicers.call()[-1]) == (openscad, windows_path(tmp_path / f"{FOREIGN}.scad"))
    assert "90 x 90 x 6 mm" in mazesmith("check m.3mf")
    assert not list(tmp_path.glob("mazesmith-render-*"))


def test_a_slicer_in_a_folder_of_the_users_choice_is_found_in_the_registry(
    mazesmith, slicers, wine, tmp_path
):
    slicer = slicers.place("Tools/prusa-slicer.exe")
    key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\App Paths\prusa-slicer.exe"
    assert "MAZESMITH_PRUSA" in mazesmith.error(1, "rect --open prusa -o m.3mf")
    wine.tool(tmp_path, "reg")("add", key, "/ve", "/d", slicer, "/f")
    mazesmith("rect --open prusa -o m.3mf")
    assert slicers.call() == [slicer, "--single-instance", windows_path(tmp_path / "m.3mf")]


def test_the_cura_plugin_is_installed_in_app_data_and_removed(mazesmith, wine):
    plugin = wine.app_data / "cura/5.10/plugins/Mazesmith"
    plugin.parents[1].mkdir(parents=True)
    before = files_in(wine.app_data)
    mazesmith("plugin install cura")
    assert json.loads((plugin / "program.json").read_text()) == {"program": windows_path(mazesmith.path)}
    assert (plugin / "program.py").read_bytes() == (ROOT / "plugins/cura/Mazesmith/program.py").read_bytes()
    assert "  installed in C:\\" in mazesmith("plugin status cura")
    (plugin / f"{FOREIGN}.txt").write_text("mine")
    mazesmith("plugin uninstall cura")
    assert files_in(wine.app_data) == before | {plugin / f"{FOREIGN}.txt"}


def test_the_start_menu_runs_prusaslicer_with_a_gallery_that_is_kept_new(mazesmith, slicers, wine, tmp_path):
    slicer = slicers.place("Program Files/Prusa3D/PrusaSlicer/prusa-slicer.exe")
    before = files_in(wine.app_data)
    assert "Start menu" in mazesmith("plugin install prusa")
    menu = wine.app_data / "Microsoft/Windows/Start Menu/Programs"
    start = wine.tool(tmp_path, "start")
    start.env = mazesmith.env

    def click(name):
        start(
            "", wine.path_on_drive(menu / f"{name}.lnk"), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    slicers.hold.touch()
    click("PrusaSlicer with mazes")
    assert slicers.call() == [slicer]
    maze = wine.app_data / "PrusaSlicer/shapes/Mazesmith-hex.stl"
    inserted = set()
    for _ in range(3):
        time.sleep(0.3)
        stocked = maze.stat().st_ino
        inserted.add(maze.read_bytes())
        wait_for("a new maze", lambda: maze.stat().st_ino != stocked)
    assert len(inserted) == 3

    click("Insert random maze")
    handed = slicers.call(2)
    slicers.hold.unlink()
    assert (
        handed[:2] == [slicer, "--single-instance"] and "\\PrusaSlicer\\mazesmith\\maze-round-" in handed[2]
    )
    mazesmith("plugin uninstall prusa")
    assert files_in(wine.app_data) == before
