"""What the page downloads, against the command line's files; and the files that are dropped on it."""
import json
import re
import shutil
import zipfile
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from PIL import Image

from hosts.browser import wait_for
from hosts.prusa import MK3, PrusaSlicer, settings_in
from support.packages import contents
from support.program import ROOT

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"
TUNNEL = "#shape=cube&seed=7&cells=2&style=tunnel"
RELEASED = ROOT / "tests/data/format-1"


@pytest.fixture
def page(flat_page):
    return flat_page


@pytest.fixture
def native(mazesmith, tmp_path):
    """The contents of the file that the command line makes for an address."""
    def make(address, name, *more):
        values = dict(parse_qsl(address.partition("#")[2]))
        shape = values.pop("shape")
        assert values.pop("format", "2") == "2"
        flags = [f"--{key}" if value == "true" else f"--{key}={value}" for key, value in values.items()]
        mazesmith(shape, *flags, *more, "-o", name)
        return contents(tmp_path / name)
    return make


def test_the_3mf_of_a_design_typed_into_the_form_is_the_command_lines(page, native):
    page.open("#shape=hex&seed=7")
    page.type("Diameter", "60")
    page.type("Ball", "4,5")
    page.choose("Difficulty", "hard")
    saved = page.download("Download 3MF")
    assert saved.name == "maze-hex-7.3mf"
    assert contents(saved) == native("#shape=hex&seed=7&diameter=60&ball=4.5&difficulty=hard", saved.name)


def test_the_3mf_of_every_kind_as_it_starts_is_the_command_lines(page, native):
    page.open(TRAY)
    kinds = page.all(".kind input")
    assert len(kinds) == 11
    for kind in kinds:
        kind.click()
        page.settle()
        saved = page.download("Download 3MF")
        assert contents(saved) == native(page.driver.current_url, saved.name)


@pytest.mark.parametrize("address", [
    "#shape=round&seed=3&diameter=50&lid=snap&part=all&colour-change=true&count=3&format=2",
    "#shape=rect&seed=3&size=40x30&lid=lips&ball=bb&loops=20&infill=15",
    "#shape=hex&seed=3&diameter=60&label=Zo%C3%AB+%26+%3Cb%3E%22&tab=true&show-seed=true",
])
def test_the_3mf_of_a_link_is_the_command_lines_and_opens_as_the_same_design(page, native, address, tmp_path):
    page.open(address)
    saved = shutil.move(page.download("Download 3MF"), tmp_path / "saved.3mf")
    assert contents(saved) == native(address, "native.3mf")
    page.follow(TRAY)
    page.drop(saved)
    assert "Opened" in page.notice()
    assert contents(page.download("Download 3MF")) == contents(saved)


def test_a_part_that_the_toy_needs_is_offered_and_added(page, native):
    page.open(TRAY + "&lid=snap&part=maze")
    assert "the lid" in page.text(".warning")
    saved = page.download("Add to the plate", "Download 3MF")
    assert contents(saved) == native(TRAY + "&lid=snap", "m.3mf") and not page.all(".warning")


def test_mazes_that_take_several_plates_come_as_several_files(page, mazesmith, tmp_path):
    page.open(TRAY + "&count=2&bed=60x50")
    saved = page.download("Download 3MF", files=2)
    mazesmith("rect --seed 7 --size 40x30 --count 2 --every-seed --bed 60x50 -o m.3mf")
    assert [contents(path) for path in saved] == [contents(tmp_path / f"m-{plate}.3mf") for plate in (1, 2)]


def test_many_plates_come_as_one_archive_and_the_steps_say_how_many(page, mazesmith, tmp_path):
    page.open(TRAY + "&count=5&bed=60x50")
    with zipfile.ZipFile(page.download("Download 3MF")) as archive:
        saved = [Path(archive.extract(name, tmp_path / "unpacked")) for name in archive.namelist()]
    mazesmith("rect --seed 7 --size 40x30 --count 5 --every-seed --bed 60x50 -o m.3mf")
    assert [contents(path) for path in saved] == [contents(tmp_path / f"m-{n}.3mf") for n in range(1, 6)]
    assert "its 5 files" in page.text(".steps")


def test_cancel_stops_the_files_that_have_not_come_yet(page):
    page.open(TRAY + "&count=4&bed=60x50")
    # The pause between two files lasts until Cancel has been pressed.
    page.script("""const wait = setTimeout;
        window.setTimeout = (go, ms) => (ms === 150 ? (window.resume = go) : wait(go, ms));""")
    page.click("Download 3MF")
    wait_for(lambda: page.script("return !!window.resume"), "the first file")
    assert "1 of 4" in page.text(".work")
    page.click("Cancel")
    page.script("resume()")
    assert "1 of the 4 files" in page.notice()
    assert len(wait_for(lambda: list(page.downloads.glob("*.3mf")), "the file")) == 1


def steps_in(summary):
    """Those rows of the command line's summary that lead to the finished toy, without any flag."""
    rows = re.search(r"^(To buy|Settings) .*?(?=^Again)", summary, re.M | re.S)[0].splitlines()
    return [re.sub(r" \(--.*\)$", "", row[10:]).lower() for row in rows]


def test_the_steps_after_a_download_are_the_command_lines_for_the_users_slicer(page, mazesmith):
    page.open(TRAY + "&colour-change=true")
    page.download("Download 3MF")
    for slicer, other in (("bambu", "cura"), ("cura", "bambu")):
        page.choose("Your slicer", slicer)
        steps = steps_in(mazesmith(f"rect --seed 7 --size 40x30 --colour-change --slicer {slicer}"))
        shown = page.text(".steps dl").lower()
        assert len(steps) >= 5 and all(step in shown for step in steps) and other not in shown
    assert "drop the sliced file" in page.text(".steps")
    assert "Saved maze-rect-7.3mf" in page.announced("status")


def test_the_fit_test_of_a_cube_is_for_its_ball_and_comes_with_how_to_read_it(page, native, mazesmith):
    page.open("#shape=cube&seed=7&cells=2")
    assert contents(page.download("Other files", "Fit test")) == native("#shape=fit-test&ball=6", "f.3mf")
    assert all(step in page.text(".steps").lower() for step in steps_in(mazesmith("fit-test --ball 6")))
    page.click("Go to Clearance")
    assert page.is_in_view(page.field("Clearance"))


def test_the_other_files_are_the_command_lines(page, native):
    page.open(TRAY)
    for title, flags in [("STL", []), ("OpenSCAD", []), ("SVG", []), ("PDF", ["--solution"]),
                         ("Lid template, PDF", ["--part=lid"]), ("Lid template, DXF", ["--part=lid"])]:
        saved = page.download("Other files", title)
        assert contents(saved) == native(TRAY, saved.name, *flags), title
    assert contents(page.download("Other files", "Fit test")) == native("#shape=fit-test", "fit.3mf")


def test_the_fit_test_of_a_box_has_rings_with_its_clearance(page, native):
    page.open("#shape=box&seed=7&clearance=0.3")
    saved = page.download("Other files", "Fit test")
    assert contents(saved) == native("#shape=fit-test&rings=true&ring-gap=0.3", "f.3mf")


def test_it_asks_which_slicer_once_and_only_for_a_3mf_with_pva(page, native):
    page.open(TUNNEL)
    assert contents(page.download("Other files", "STL")) == native(TUNNEL, "m.stl")
    expected = native(TUNNEL + "&slicer=cura", "m.3mf")
    assert contents(page.download("Download 3MF", "Cura")) == expected
    assert contents(page.download("Download 3MF")) == expected


@pytest.mark.parametrize("name", ["cube.3mf", "rect.3mf", "round.scad", "whole.scad", "preset.json"])
def test_a_dropped_file_of_the_first_release_gives_what_remake_gives(page, mazesmith, tmp_path, name):
    page.open(TRAY)
    page.drop(RELEASED / name)
    told = page.notice()
    assert f"Opened {name}" in told and "printer" not in told
    mazesmith("remake", RELEASED / name, "-o", "m.3mf")
    assert contents(page.download("Download 3MF")) == contents(tmp_path / "m.3mf")


def test_it_asks_which_of_several_presets_and_their_names_stay_text(page, tmp_path):
    sets = {"plain": {"shape": "round", "seed": "4"}, "<b>Zoë</b>": {"shape": "hex", "seed": "5"}}
    presets = {"fileFormatVersion": "1", "parameterSets": sets}
    (tmp_path / "m.json").write_text(json.dumps(presets), "utf-8-sig")
    page.open(TRAY)
    page.drop(tmp_path / "m.json")
    page.click("<b>Zoë</b>")
    assert "Opened" in page.notice()
    assert (page.address["shape"], page.address["seed"]) == ("hex", "5")


def test_it_asks_which_maze_of_a_plate_that_prusaslicer_saved(page, mazesmith, tmp_path):
    mazesmith("rect --seed 3 --size 30x30 --count 2 --every-seed -o two.3mf")
    PrusaSlicer(tmp_path).run("--export-3mf", "--output", "saved.3mf", "two.3mf")
    page.open(TRAY)
    page.drop(tmp_path / "saved.3mf")
    page.click("rect-4")
    assert "Opened" in page.notice()
    assert (page.address["seed"], page.value("Size")) == ("4", "30x30")


def test_a_dropped_config_makes_the_download_a_project_until_it_is_forgotten(page, native, tmp_path):
    config = PrusaSlicer(tmp_path).config(MK3)
    page.open(TRAY)
    page.drop(config)
    assert "PrusaSlicer" in page.notice() and "250 × 210" in page.text(".printer")
    project = shutil.move(page.download("Download 3MF"), tmp_path / "project.3mf")
    assert settings_in(project)["printer_model"] == "MK3S"
    assert contents(project) == native(TRAY, "m.3mf", "--project", config)

    page.click("Forget this printer")
    assert contents(page.download("Download 3MF")) == native(TRAY, "m.3mf")
    page.follow("#shape=hex&seed=2&diameter=40")
    page.drop(project)
    page.click("Yes, use these settings")
    wait_for(lambda: MK3.printer in page.text(".printer"), "the printer")
    assert page.address["shape"] == "rect"
    assert contents(page.download("Download 3MF")) == contents(project)


def test_a_wrong_file_is_named_as_text_and_loses_nothing(page, mazesmith, tmp_path):
    mazesmith("rect --seed 1 --size 30x30 -o whole.3mf -o bare.stl")
    mazesmith("fit-test -o fit.3mf")
    (tmp_path / "cut.3mf").write_bytes((tmp_path / "whole.3mf").read_bytes()[:2000])
    (tmp_path / "empty.scad").touch()
    (tmp_path / "<b>notes.txt").write_text("Buy milk")
    (tmp_path / "bad.ini").write_text("Buy milk")
    (tmp_path / "folder").mkdir()
    mazesmith("rect --seed 1 --size 30x30 -o sheet.pdf")
    Image.new("RGB", (8, 8)).save(tmp_path / "photo.3mf", "JPEG")
    (tmp_path / "other.scad").write_text("cube(10);")
    (tmp_path / "printer.json").write_text('{"name": "My A1", "nozzle_diameter": ["0.4"]}')
    PrusaSlicer(tmp_path).save_again("bare.stl", "plain.3mf")
    page.open(TRAY)
    before = page.address
    causes = {"cut.3mf": "cut short", "bare.stl": "a bare mesh", "fit.3mf": "not a maze",
              "empty.scad": "empty", "<b>notes.txt": "is text", "bad.ini": "key = value", "folder": "folder",
              "sheet.pdf": "is a PDF", "photo.3mf": "is a picture", "other.scad": "Open it in OpenSCAD",
              "printer.json": "save a project", "plain.3mf": "no Mazesmith maze"}
    for name, cause in causes.items():
        page.drop(tmp_path / name)
        told = page.notice()
        assert "cannot be opened" in told and name in told and cause in told.replace(name, "", 1)
        assert not re.search("UTF|mazesmith pack|--|Customizer|renamed", told)
        assert page.address == before and page.value("Size") == "40x30" and not page.all("b")
    page.pick("Open a file", f"{tmp_path / 'sheet.pdf'}\n{tmp_path / 'whole.3mf'}")
    assert "is a PDF" in page.text(".notice.fault") and "is a PDF" in page.announced("alert")
    assert page.value("Size") == "30x30"
