"""The gallery gives a new maze at each insert: after a start script has ended, and without inotify."""
import os
import subprocess
import tempfile

import pytest

from support.home import Home
from support.program import PATH, Program

AS_ON_MACOS = PATH.parents[1] / "tests/mazesmith_as_on_macos"

# It lists the gallery, inserts the hex, and prints a hash of what it got; three times.
INSERT_THRICE = """
import hashlib, pathlib, time
shapes = pathlib.Path.home() / ".config/PrusaSlicer/shapes"
maze = shapes / "Mazesmith-hex.stl"
for turn in range(3):
    time.sleep(0.3)
    stocked = maze.stat().st_ino
    for path in [*shapes.glob("*.stl"), *shapes.glob("*.png")]:
        path.read_bytes()
    time.sleep(0.2)
    print(hashlib.sha256(maze.read_bytes()).hexdigest(), flush=True)
    give_up = time.monotonic() + 30
    while maze.stat().st_ino == stocked and time.monotonic() < give_up:
        time.sleep(0.05)
"""


def test_the_gallery_is_kept_new_after_a_flatpaks_start_script_has_ended(home):
    home.stand_in("prusa-slicer", "import os\nif os.fork():\n    os._exit(0)\n" + INSERT_THRICE)
    home("plugin install prusa")
    assert len(set(home("plugin run prusa").split())) == 3
    assert (home.data / "mazesmith/used.txt").read_text().count("mazesmith hex --seed ") == 3


BROWSE_AND_IMPORT = """
import pathlib, time
shapes = pathlib.Path.home() / ".config/PrusaSlicer/shapes"
for path in shapes.glob("*.3mf"):
    with open(path, "rb") as file:
        file.read(4096)
time.sleep(2)  # as long as a user takes to choose
(shapes / "Mazesmith-hex.3mf").read_bytes()
"""


def test_a_file_dialog_that_looks_into_every_3mf_uses_up_no_maze(home):
    home.stand_in("prusa-slicer", BROWSE_AND_IMPORT)
    home("plugin install prusa")
    home("plugin run prusa")
    used = (home.data / "mazesmith/used.txt").read_text().splitlines()
    assert [command.split()[1] for command in used] == ["hex"]


def test_a_flatpak_gets_its_own_icon_and_a_warning_about_files_that_it_cannot_see(home):
    exports = home.path / ".local/share/flatpak/exports/bin"
    exports.mkdir(parents=True)
    home.stand_in("slicer").rename(exports / "com.prusa3d.PrusaSlicer")
    home("plugin install prusa")
    launcher = home.path / ".local/share/applications/mazesmith-prusaslicer.desktop"
    assert "Icon=com.prusa3d.PrusaSlicer\n" in launcher.read_text()
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        result = home.program.run("round --open prusa -o", f"{folder}/m.3mf", env=home.env)
    assert result.returncode == 0 and "sandbox" in result.stderr


@pytest.mark.built
def test_the_launcher_of_macos_keeps_the_gallery_new_by_times_of_access(tmp_path):
    home = Home(tmp_path, Program(tmp_path, AS_ON_MACOS))
    home.stand_in("prusa-slicer", INSERT_THRICE)
    assert "Applications" in home("plugin install prusa")
    result = subprocess.run([home.path / "Applications/PrusaSlicer with mazes.command"], check=True,
                            env=os.environ | home.env, capture_output=True, text=True)
    assert len(set(result.stdout.split())) == 3
    if os.statvfs(tmp_path).f_flag & os.ST_NOATIME:
        assert "keeps no record of reads" in result.stderr
    else:
        assert (home.data / "mazesmith/used.txt").read_text().count("mazesmith hex --seed ") == 3
    home("plugin uninstall prusa")
    assert not home.files()
