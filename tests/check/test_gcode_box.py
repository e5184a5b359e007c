"""A gift box's lid is run on its tube, as their toolpaths have them."""
import numpy as np
import pytest

from support.program import Program
from support.slices import archive, as_prusaslicer, plain
from support.toolpaths import LAYER, by_layer, placed, slice_walls

BOX = "box --inside 20x24"


def with_floor(lines):
    """One line across it joins the walls into one object."""
    return by_layer(lines, [(lines[:, 0].min() + 1, 0, lines[:, 0].max() - 1, 0, 3 * LAYER)])


class Box:
    def __init__(self, folder, options="--seed 7"):
        mazesmith = Program(folder)
        self.path = folder / "box.3mf"
        mazesmith(f"{BOX} {options} -o box.3mf")
        for part in ("maze", "lid"):
            mazesmith(f"{BOX} {options} --part {part} -o {part}.stl")
        self.tube, self.lid = (with_floor(slice_walls(folder / name)) for name in ("maze.stl", "lid.stl"))


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return Box(tmp_path_factory.mktemp("box"))


def sliced(*parts):
    return as_prusaslicer(plain(*parts))


@pytest.mark.parametrize("tube_turn, lid_turn, mirror", [(0, 0, 1), (137, 291, 1), (20, 50, -1)])
def test_a_lid_runs_its_tube_however_the_two_are_turned(check, box, tube_turn, lid_turn, mirror):
    text = sliced(placed(box.tube, 60, 70, tube_turn, (mirror, 1)), placed(box.lid, 120, 90, lid_turn))
    report = check(text, model=box.path)
    assert report["line"] == "The lid clicks shut, and comes off only by the maze."
    assert report["opens_only_by_maze"] and report["mazes"][0]["at"] == pytest.approx([60, 70], abs=0.1)


@pytest.mark.parametrize("scale, words", [(0.95, "does not fit"), (1.1, "lid is scaled to 110%")])
def test_a_lid_that_is_scaled_alone_fails(check, box, scale, words):
    lid = placed(box.lid * (1, 1, 1, 1, scale), 120, 90, scale=(scale, scale))
    report = check(sliced(placed(box.tube, 60, 70), lid), model=box.path)
    assert not report["passed"] and not report["opens_only_by_maze"] and words in report["line"]
    assert "the lid is scaled" in report["line"]


def test_a_box_that_is_scaled_whole_and_still_works_is_a_doubt(check, box):
    tube, lid = (placed(part * (1, 1, 1, 1, 1.05), x, 90, scale=(1.05, 1.05))
                 for part, x in ((box.tube, 60), (box.lid, 120)))
    report = check(sliced(tube, lid), model=box.path)
    assert report["verdict"] == "doubt" and "printed at 105%" in report["line"]


def test_a_lid_with_no_nubs_passes_the_walls(check, box):
    radii = np.minimum(np.hypot(box.lid[:, 0], box.lid[:, 1]), np.hypot(box.lid[:, 2], box.lid[:, 3]))
    plain_wall = radii[box.lid[:, 4] == 8].min()
    lid = box.lid[(radii > plain_wall - 0.05) | (box.lid[:, 4] < 8)]
    report = check(sliced(placed(box.tube, 60, 70), placed(lid, 120, 90)), model=box.path)
    assert len(lid) < len(box.lid) and report["mazes"][0]["outcome"] == "skips_a_wall"


def test_a_filled_groove_jams_the_lid_at_that_height(check, box):
    middle = box.tube[:, 4].max() * 0.7
    radius = np.hypot(box.tube[:, 0], box.tube[:, 1])[box.tube[:, 4] > middle].max()
    corners = radius * np.exp(1j * np.linspace(0, 2 * np.pi, 90))
    ring = np.array([(a.real, a.imag, b.real, b.imag, z) for a, b in zip(corners, corners[1:])
                     for z in np.unique(box.tube[:, 4]) if abs(z - middle) < 0.3])
    report = check(sliced(placed(box.tube, 60, 70), placed(ring, 60, 70), placed(box.lid, 120, 90)),
                   model=box.path)
    x, y, z = report["fault"]["on_part"]
    assert "jams" in report["line"] and z == pytest.approx(middle, abs=0.6)
    assert np.hypot(x, y) == pytest.approx(radius, abs=1.5)


def test_the_tube_of_another_seed_is_another_model_and_does_not_hide_ours(check, box, tmp_path):
    other = placed(Box(tmp_path, "--seed 8").tube, 60, 140)
    report = check(sliced(other, placed(box.lid, 120, 90)), model=box.path)
    assert not report["passed"] and "another model" in report["line"]
    report = check(sliced(other, placed(box.tube, 60, 70), placed(box.lid, 120, 90)), model=box.path)
    assert report["verdict"] == "passes" and len(report["mazes"]) == 1


@pytest.mark.parametrize("there, missing", [("tube", "lid"), ("lid", "tube")])
def test_a_part_alone_is_tried_on_the_designed_other_and_leaves_a_doubt(check, box, there, missing):
    part = getattr(box, there)
    report = check(sliced(placed(part)), model=box.path)
    assert report["verdict"] == "doubt" and f"the {missing} of box-7 was not found" in report["line"]
    assert not check(sliced(placed(part * (1, 1, 1, 1, 1.1), scale=(1.1, 1.1))), model=box.path)["passed"]


def test_a_tube_that_is_spoilt_beyond_recognition_is_not_taken_for_absent(check, box):
    lifted = box.tube + np.outer(box.tube[:, 4] > 15, (0, 0, 0, 0, 9))
    report = check(sliced(placed(lifted, 60, 70), placed(box.lid, 120, 90)), model=box.path)
    assert not report["passed"] and "printed on air" in report["line"]


def test_the_parts_may_lie_on_different_plates(check, box):
    def plates(lid):
        return archive({"Metadata/plate_1.gcode": sliced(lid),
                        "Metadata/plate_2.gcode": sliced(placed(box.tube))})

    assert check(plates(placed(box.lid)), model=box.path)["verdict"] == "passes"
    assert not check(plates(placed(box.lid, scale=(0.95, 0.95))), model=box.path)["passed"]
