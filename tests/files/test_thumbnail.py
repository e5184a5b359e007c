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


def test_the_thumbnail_shows_this_maze(mazesmith):
    first, second = (thumbnail(mazesmith, f"round --seed {seed}") for seed in (1, 2))
    assert 0.5 < np.mean(first[..., 3] == 255) < 0.8
    assert np.mean(np.any(first != second, axis=2)) > 0.1


def test_the_thumbnail_of_a_colour_change_has_only_the_two_colours(mazesmith):
    pixels = thumbnail(mazesmith, "round --diameter 40 --seed 11 --colour-change")
    red, green, blue, _ = pixels[pixels[..., 3] == 255].T
    assert np.mean(blue > red) > 0.15 and np.mean(red > blue + 50) > 0.15
    assert not (red > 1.5 * green).any(), "the start and the goal print in the floor's colour"
