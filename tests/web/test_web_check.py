"""Checking a sliced file on the page, with slices by the real PrusaSlicer."""
import gzip
import json
import zipfile

import pytest

from hosts.browser import wait_for
from hosts.prusa import MK4S, V2_9, PrusaSlicer
from support.program import Program

pytestmark = pytest.mark.host

TRAY = "#shape=rect&seed=7&size=40x30"


@pytest.fixture(scope="module")
def slices(tmp_path_factory):
    """A folder with the tray's 3MF, its slice in several forms, and one that was scaled."""
    folder = tmp_path_factory.mktemp("slices")
    Program(folder)("rect --seed 7 --size 40x30 -o maze.3mf")
    slicer = PrusaSlicer(folder, V2_9)
    config = slicer.config(MK4S)
    slicer.run("--export-gcode", "--load", config, "--output", "maze.bgcode", "maze.3mf")
    slicer.run("--export-gcode", "--load", config, "--scale", "60%", "--output", "scaled.bgcode", "maze.3mf")
    text = slicer.slice("maze.3mf", config, options=["--no-binary-gcode"]).path.read_bytes()
    (folder / "maze.gcode.gz").write_bytes(gzip.compress(text))
    (folder / "cut.gcode").write_bytes(text[:len(text) // 2])
    for name, part in (("maze.gcode.3mf", "Metadata/plate_1.gcode"), ("maze.ufp", "3D/model.gcode")):
        with zipfile.ZipFile(folder / name, "w") as archive:
            archive.writestr(part, text)
    return folder


def verdict_of(slices, name):
    return json.loads(Program(slices).run(f"check maze.3mf --gcode {name} --json").stdout)["gcode"]


def verdict_on(page, name):
    wait_for(lambda: name in page.text(".verdict").split(), f"the verdict on {name}")
    return page.text(".verdict")


def test_each_kind_of_sliced_file_gets_the_command_lines_verdict_time_and_mass(flat_page, slices):
    flat_page.screen(390, 720, phone=True)
    flat_page.open(TRAY)
    for name in ("maze.bgcode", "maze.gcode", "maze.gcode.gz", "maze.gcode.3mf", "maze.ufp"):
        flat_page.drop(slices / name)
        told, expected = verdict_on(flat_page, name), verdict_of(slices, name)
        assert "Ready to print" in told and all(expected[key] in told for key in ("line", "time", "filament"))
    assert flat_page.is_in_view(".verdict") and expected["line"] in flat_page.announced("status")
    flat_page.drop(slices / "cut.gcode")
    told = verdict_on(flat_page, "cut.gcode")
    assert "Do not print" in told and verdict_of(slices, "cut.gcode")["line"] in told
    flat_page.type("Ball", "4")
    assert not flat_page.all(".verdict")


def test_a_slice_of_another_design_fails_until_it_comes_with_its_3mf(flat_page, slices):
    flat_page.open("#shape=hex&seed=2&diameter=50")
    flat_page.drop(slices / "maze.bgcode")
    assert "together with that 3MF" in verdict_on(flat_page, "maze.bgcode")
    flat_page.drop(slices / "maze.bgcode", slices / "maze.3mf")
    wait_for(lambda: flat_page.all(".verdict.passes"), "a pass")
    assert flat_page.address["shape"] == "rect"


def test_a_scaled_slice_fails_and_a_fault_is_marked_on_the_model(page, slices):
    page.open(TRAY)
    page.drop(slices / "scaled.bgcode")
    told = verdict_on(page, "scaled.bgcode")
    assert "Do not print" in told and verdict_of(slices, "scaled.bgcode")["line"] in told
    wait_for(lambda: [pin.text for pin in page.all(".pin") if pin.is_displayed()] == ["Fault"], "the mark")
    page.click("Close")
    wait_for(lambda: not page.all(".pin.fault"), "the mark to go")


def test_a_check_shows_its_progress_and_can_be_cancelled(flat_page, slices):
    flat_page.open(TRAY)
    # The engine never gets the question, so it is still at work when Cancel is pressed.
    flat_page.script("""const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (told) {
          if (told.question.ask !== "check") send.call(this, told);
        }""")
    flat_page.drop(slices / "maze.bgcode")
    assert "Checking" in flat_page.text(".work")
    flat_page.click("Cancel")
    wait_for(lambda: not flat_page.all(".work"), "the work to end")
    assert not flat_page.all(".verdict, .notice")
