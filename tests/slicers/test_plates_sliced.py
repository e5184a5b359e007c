"""A plate of lettered mazes in two colours, in the real slicers."""
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from hosts.cura import ONE_EXTRUDER, TWO_EXTRUDERS, Cura
from hosts.prusa import PrusaSlicer
from support import gcode, lettering
from support.lettering import PER_MM

pytestmark = pytest.mark.host

PLATE = ("rect --size 34x34 --screws 0 --seed 23 --count 2 --every-seed --label Zoë --colour-change "
         "-o plate.3mf")
LINE_WIDTH = 0.45


def layer_from_below(moves, z):
    """The plastic of one layer, as pixels."""
    ends = np.array([move[:4] for move in moves if move.z == z]).reshape(-1, 2)
    ends = (ends.max(axis=0) + 1 - ends) * PER_MM
    image = Image.new("1", tuple(ends.max(axis=0).astype(int) + PER_MM))
    for line in ends.reshape(-1, 4):
        ImageDraw.Draw(image).line(tuple(line), 1, round(LINE_WIDTH * PER_MM))
    return np.asarray(image)


def assert_lettered(moves, folder):
    """The first layer is open where the letters are, and the floor closes over them."""
    heights = sorted({move.z for move in moves})
    first, roof = (layer_from_below(moves, z) for z in (heights[0], next(z for z in heights if z > 0.9)))
    Image.fromarray(first).save(folder / "first-layer.png")
    trays = ndimage.find_objects(ndimage.label(ndimage.binary_fill_holes(first))[0])
    assert len(trays) == 2
    for tray, seed in zip(sorted(trays, key=lambda tray: -tray[1].start), ("23", "24")):
        gaps = [~layer[tray][PER_MM:-PER_MM, PER_MM:-PER_MM] for layer in (first, roof)]
        letters, left_open = (ndimage.binary_opening(gap, np.ones((8, 8))) for gap in gaps)
        lettering.assert_reads(letters, "Zoë", seed, least=0.7)
        assert not (left_open & letters).any()
    assert not [move for move in moves if "support" in move.kind]


def first_layer_of_walls(moves):
    """Counted from 1: where the plastic in a layer falls to half or less."""
    heights = sorted({move.z for move in moves})
    used = [sum(move.filament for move in moves if move.z == z) for z in heights]
    return next(i + 1 for i in range(6, len(used)) if used[i] < 0.6 * used[i - 1]), heights


@pytest.mark.parametrize("first_layer", [0.2, 0.3])
def test_prusaslicer_prints_letters_and_changes_filament_before_the_walls(mazesmith, tmp_path, first_layer):
    slicer = PrusaSlicer(tmp_path)
    summary = mazesmith(PLATE, "--project", slicer.config(first_layer_height=first_layer))
    sliced = slicer.slice("plate.3mf")
    assert_lettered(sliced.moves, tmp_path)
    layer, heights = first_layer_of_walls(sliced.moves)
    assert f"before layer {layer} " in summary
    before, _ = re.split(r"(?m)^M600", sliced.text)
    (tmp_path / "before.gcode").write_text(before)
    assert max(move.z for move in gcode.read_moves(tmp_path / "before.gcode")) == heights[layer - 2]


def test_prusaslicer_prints_every_dot_of_the_smallest_raised_letters(mazesmith, tmp_path):
    mazesmith("rect --size 27x20 --screws 0 --seed 1 --tab --label Zoëniü -o tab.3mf")
    slicer = PrusaSlicer(tmp_path)
    moves = slicer.slice("tab.3mf", slicer.config()).moves
    walls_end = max(move.y0 for move in moves if move.z > 4.2)  # above the tab
    letters = layer_from_below([move for move in moves if move.y0 > walls_end + 1], 2.3)
    dots = [box for box in ndimage.find_objects(ndimage.label(letters)[0])
            if box[0].stop - box[0].start < 1.2 * PER_MM]
    assert len(dots) == 5


@pytest.fixture(scope="module")
def cura(tmp_path_factory):
    with Cura(tmp_path_factory.mktemp("cura"), ONE_EXTRUDER) as running:
        yield running


def test_cura_prints_the_letters_and_begins_the_walls_at_the_layer_of_the_summary(cura, mazesmith, tmp_path):
    summary = mazesmith(PLATE)
    cura.use_printer(ONE_EXTRUDER)
    cura.set_setting("layer_height", 0.15)
    cura.open(tmp_path / "plate.3mf")
    moves = [move for move in gcode.read_moves(cura.slice(tmp_path / "plate.gcode"))
             if move.kind not in ("custom", "skirt")]
    assert_lettered(moves, tmp_path)
    assert f"before layer {first_layer_of_walls(moves)[0]} " in summary


@pytest.mark.parametrize("printer", [ONE_EXTRUDER, TWO_EXTRUDERS])
def test_a_full_plate_for_a_cura_project_lies_where_cura_can_print(cura, mazesmith, tmp_path, printer):
    cura.use_printer(printer)
    assert cura.save_project(tmp_path / "mine.3mf")
    report = mazesmith.report("rect --size 70x70 --ball 16 --screws 0 --seed 1 --count 13",
                              "--project", "mine.3mf", "-o", "m.3mf")
    cura.open_project(tmp_path / "m-1.3mf")
    models = cura.models()
    assert len(models) == sum(part["plate"] == 1 for part in report["parts"]) >= 4
    assert not any(model["outside"] for model in models)
