"""`plugin install` and `uninstall` touch only what we wrote, and only while it is as we wrote it."""
import shutil
import tarfile
import zipfile

import pytest

from support.home import put
from support.program import ROOT

PLUGINS = ".local/share/cura/4.13/plugins"
DATA = ".config/PrusaSlicer"

# Files of ours that a user may change, by their paths from the home folder.
CHANGEABLE = {
    "cura": [f"{PLUGINS}/Mazesmith/dialog.py"],
    "prusa": [f"{DATA}/shapes/Mazesmith-rect.{extension}" for extension in ("stl", "3mf", "png")]
    + [".local/share/applications/mazesmith-prusaslicer.desktop"],
}


def install_as_the_first_release(home, slicer):
    """The archive is a home folder after release 0.1.0's two installs, with only the gallery's rect kept."""
    with tarfile.open(ROOT / "tests/data/format-1/plugins.tar.xz") as archive:
        archive.extractall(home.path, [entry for entry in archive
                                       if entry.isfile() and ("/cura/" in entry.name) == (slicer == "cura")])
    for path, contents in home.files().items():
        path.write_bytes(contents.replace(b"/home/maker", bytes(home.path)))


def install_now(home, slicer):
    (home.path / (PLUGINS if slicer == "cura" else DATA)).mkdir(parents=True, exist_ok=True)
    home(f"plugin install {slicer}")


@pytest.mark.parametrize("slicer", CHANGEABLE)
def test_an_install_with_no_list_of_its_files_loses_none_and_is_not_called_removed(home, slicer):
    install_as_the_first_release(home, slicer)
    before = home.files()
    result = home.program.run(f"plugin uninstall {slicer}", env=home.env)
    assert (result.returncode, result.stdout) == (0, "") and "delete them by hand" in result.stderr
    home(f"plugin install {slicer}")
    assert str(home.program.path) in home(f"plugin status {slicer}")
    assert set(before.values()) <= set(home.files().values())


@pytest.mark.parametrize("slicer", CHANGEABLE)
def test_an_untouched_install_goes_whole(home, slicer):
    install_now(home, slicer)
    assert len(home.files()) > 5
    result = home.program.run(f"plugin uninstall {slicer}", env=home.env)
    assert (result.returncode, result.stderr, home.files()) == (0, "", {})


@pytest.mark.parametrize("slicer", CHANGEABLE)
def test_files_that_the_user_changed_or_added_stay(home, slicer):
    install_now(home, slicer)
    changed = [home.path / name for name in CHANGEABLE[slicer]]
    for path in changed:
        path.write_bytes(path.read_bytes() + b"# mine\n")
    added = home.path / (f"{PLUGINS}/Mazesmith" if slicer == "cura" else f"{DATA}/mazesmith") / "notes.txt"
    put(added)
    theirs = {path: path.read_bytes() for path in [*changed, added]}
    result = home.program.run(f"plugin uninstall {slicer}", env=home.env)
    assert (result.returncode, home.files()) == (0, theirs)
    assert f"{added.parent} stays" in result.stderr


def test_a_change_that_keeps_the_size_is_noticed(home):
    install_now(home, "prusa")
    path = home.data / "shapes/Mazesmith-hex.stl"
    changed = path.read_bytes()[:-1] + b"\1"
    path.write_bytes(changed)
    home("plugin uninstall prusa")
    assert home.files() == {path: changed}


def test_a_folder_of_our_name_that_was_there_first_keeps_its_files(home):
    for name in "notes.txt", "dialog.py", "models/boat.stl":
        put(home.path / "Mazesmith" / name, name)
    (home.path / "Mazesmith/link").symlink_to("models")
    result = home.program.run("plugin install cura --dir", home.path, env=home.env)
    assert result.returncode == 0 and "dialog.py.bak" in result.stderr
    home("plugin uninstall cura --dir", home.path)
    assert {path.name: contents for path, contents in home.files().items()} == {
        "notes.txt": b"notes.txt", "dialog.py.bak": b"dialog.py", "boat.stl": b"models/boat.stl"}
    assert (home.path / "Mazesmith/link").is_symlink()


@pytest.mark.parametrize("part", ["Metadata/PrusaSlicer3_project.json", "Metadata/of-a-later-slicer"])
def test_any_project_saved_over_an_inserted_maze_stays(home, tmp_path, part):
    home.stand_in("prusa-slicer")
    install_now(home, "prusa")
    saved, untouched = (home.data / f"mazesmith/maze-round-{seed}.3mf" for seed in (1, 2))
    home("round --diameter 40 --open prusa -o", saved)
    home.call()
    shutil.copy(saved, untouched)
    with zipfile.ZipFile(saved, "a") as project:
        project.writestr(part, "{}")
    before = saved.read_bytes()
    home("plugin uninstall prusa")
    assert home.files() == {saved: before}


def test_a_damaged_list_of_our_files_costs_the_user_nothing(home):
    install_now(home, "cura")
    notes = home.path / PLUGINS / "Mazesmith/notes.txt"
    put(notes)
    (home.path / PLUGINS / "Mazesmith.files.json").write_text('{"Mazesmith/notes.txt": 7, "Mazesmith": [""]}')
    home("plugin uninstall cura")
    assert notes.read_text() == "the user's"
