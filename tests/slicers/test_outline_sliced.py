"""An outline tray in PrusaSlicer."""
import pytest

from hosts import prusa
from support import figures

pytestmark = pytest.mark.host


def test_a_saved_picture_of_many_points_is_remade_and_checked_from_its_gcode(mazesmith):
    figures.write_svg(mazesmith.folder / "frill.svg", figures.FRILL)
    made = mazesmith.report("outline --seed 1 --from frill.svg --size 45 --layer-height 0.2 -o m.3mf")
    assert len(made["recipe"]["traced"]) > 4000
    (mazesmith.folder / "frill.svg").unlink()
    slicer = prusa.PrusaSlicer(mazesmith.folder)
    slicer.save_again("m.3mf", "saved.3mf")
    assert mazesmith.report("remake saved.3mf -o again.svg")["recipe"] == made["recipe"]
    sliced = slicer.slice("saved.3mf", slicer.config())
    assert "gets through" in mazesmith("check saved.3mf --gcode", sliced.path)
