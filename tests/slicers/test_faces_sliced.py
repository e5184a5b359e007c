"""The six-face cube in the real slicers."""
import re

import pytest

from hosts.cura import ONE_EXTRUDER, Cura
from hosts.prusa import MK3, MK4S, V2_9, PrusaSlicer

pytestmark = pytest.mark.host

SMALL = "faces --cells 3 --ball 4.5 --seed 7 -o a.3mf"


def assert_passes_without_supports(mazesmith, path):
    assert not re.search(r"(?im)^;TYPE:support", path.read_text())
    assert "stays in with no lid" in mazesmith("check a.3mf --gcode", path)


def test_the_default_takes_at_most_75_grams_and_eleven_and_a_half_hours(mazesmith, tmp_path):
    mazesmith("faces --seed 7 -o a.3mf")
    slicer = PrusaSlicer(tmp_path)
    sliced = slicer.slice("a.3mf", slicer.config(MK3))
    grams = float(re.search(r"; filament used \[g\] = (.*)", sliced.text)[1])
    assert grams <= 75 and sliced.minutes <= 11.5 * 60
    assert_passes_without_supports(mazesmith, sliced.path)


def test_prusaslicer_2_9_slices_it(mazesmith, tmp_path):
    mazesmith(SMALL)
    slicer = PrusaSlicer(tmp_path, V2_9)
    sliced = slicer.slice("a.3mf", slicer.config(MK4S, binary_gcode=0))
    assert_passes_without_supports(mazesmith, sliced.path)


def test_cura_slices_it(mazesmith, tmp_path):
    mazesmith(SMALL)
    with Cura(tmp_path / "cura", ONE_EXTRUDER) as cura:
        cura.open(tmp_path / "a.3mf")
        sliced = cura.slice(tmp_path / "a.gcode")
    assert_passes_without_supports(mazesmith, sliced)
