import zipfile

import numpy as np
import pytest
from PIL import Image


def thumbnail(mazesmith, command):
    mazesmith(command + " -o m.3mf")
    with zipfile.ZipFile(mazesmith.folder / "m.3mf") as package:
        return np.asarray(Image.open(package.open("Metadata/thumbnail.png")), int)


def runs_of(flags):
    return np.count_nonzero(np.diff(flags.astype(int), prepend=0) == 1)


@pytest.mark.parametrize("command", ["round --screws 0", "rect --screws 0 --cells 70x70"])
def test_no_crack_shows_between_triangles(mazesmith, command):
    opaque = thumbnail(mazesmith, command + " --seed 1 --part maze")[..., 3] == 255
    assert opaque.mean() > 0.5
    assert max(runs_of(row) for row in opaque) == 1


def test_each_toy_of_a_plate_is_drawn_in_its_own_place(mazesmith):
    opaque = thumbnail(mazesmith, "round --seed 1 --diameter 60 --screws 0 --count 2 --part maze")[..., 3] > 0
    assert max(runs_of(line) for line in [*opaque, *opaque.T]) == 2
