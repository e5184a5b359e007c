import subprocess

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from support import ball

PER_MM = 10


def pages(path):
    """Each page as pixels, ten to a millimetre, drawn by another program where there is one."""
    if path.suffix == ".pdf":
        subprocess.run(["pdftoppm", "-r", "254", path, path.with_name("page")], check=True)
        files = sorted(path.parent.glob("page-*.ppm"))
    elif path.suffix == ".svg":
        files = [path.with_name("page.png")]
        subprocess.run(
            ["rsvg-convert", "-d", "254", "-p", "254", "-b", "white", "-o", files[0], path], check=True
        )
    else:
        files = [path]
        assert Image.open(path).info["dpi"] == pytest.approx((254, 254))
    return [np.asarray(Image.open(file).convert("RGB"), np.int16) for file in files]


def near(pixels, colour):
    red, green, blue = (np.abs(pixels[..., channel] - colour[channel]) < 12 for channel in range(3))
    return red & green & blue


def largest_mark(pixels):
    """The slices of the widest connected dark mark."""
    is_dark = (pixels[..., 0] < 170) & (pixels[..., 1] < 170) & (pixels[..., 2] < 170)
    boxes = ndimage.find_objects(ndimage.label(is_dark, np.ones((3, 3)))[0])
    return max(boxes, key=lambda box: box[1].stop - box[1].start)


PATH, ORANGE, RED = (30, 110, 230), (255, 140, 0), (225, 20, 20)


@pytest.mark.parametrize("extension", ["svg", "pdf", "png"])
@pytest.mark.parametrize("shape", ["round", "rect --size 120x70", "hex"])
def test_a_tray_is_drawn_true_to_scale_with_its_solution(mazesmith, shape, extension):
    report = mazesmith.report(f"{shape} --seed 5 --solution -o m.{extension}")
    *before, page = pages(mazesmith.folder / f"m.{extension}")
    assert [near(each, PATH).any() for each in before] == ([False] if extension == "pdf" else [])
    drawing = page[largest_mark(page)]
    assert np.divide(drawing.shape[1::-1], PER_MM) == pytest.approx(report["size_mm"][:2], abs=0.3)

    def pixel(x, y):
        return int(drawing.shape[0] / 2 - y * PER_MM), int(drawing.shape[1] / 2 + x * PER_MM)

    ink, path = near(drawing, (20, 20, 20)), near(drawing, PATH)
    for link in report["links"]:
        route = ball.route(report, *link)
        assert not any(
            ink[pixel(*route.interpolate(share, normalized=True).coords[0])]
            for share in np.linspace(0, 1, 30)
        )
    on_path = {cell for cell, at in enumerate(report["cells"]) if path[pixel(*at[:2])]}
    assert on_path <= set(report["solution"]) and len(on_path) > 0.7 * len(report["solution"])
    assert (
        near(drawing, ORANGE)[pixel(*report["cells"][report["solution"][0]][:2])] and near(drawing, RED).any()
    )


@pytest.mark.parametrize("extension", ["svg", "pdf", "png"])
def test_a_cube_is_a_picture_and_a_map_of_each_floor(mazesmith, extension):
    mazesmith(f"cube --cells 4x3x5 --seed 5 -o m.{extension}")
    (page,) = pages(mazesmith.folder / f"m.{extension}")
    boxes = ndimage.find_objects(ndimage.label(near(page, (20, 20, 20)))[0])
    sizes = [(round((x.stop - x.start) / PER_MM), round((y.stop - y.start) / PER_MM)) for y, x in boxes]
    assert sizes.count((41, 31)) == 5
    assert np.sum(page[..., 2] > page[..., 0] + 40) > 1000 * PER_MM**2 and not near(page, PATH).any()


def test_a_maze_too_large_for_the_page_is_shrunk_and_says_so(mazesmith):
    mazesmith("round --diameter 380 --ball 8 --seed 1 -o m.pdf")
    (page,) = pages(mazesmith.folder / "m.pdf")
    assert page.shape[:2] == pytest.approx((2970, 2100), abs=1)
    assert page[largest_mark(page)].shape[1] == pytest.approx(1900, abs=3)
    assert "Not to scale: 50%" in subprocess.check_output(
        ["pdftotext", mazesmith.folder / "m.pdf", "-"], text=True
    )


@pytest.mark.parametrize("extension", ["svg", "pdf", "png"])
@pytest.mark.parametrize("diameter", [90, 250])
def test_a_lid_template_is_true_to_scale_with_holes_at_the_screws(mazesmith, extension, diameter):
    report = mazesmith.report(f"round --diameter {diameter} --screws 5 --part lid -o m.{extension}")
    (page,) = pages(mazesmith.folder / f"m.{extension}")
    drawing = page[largest_mark(page)]
    assert drawing.shape[:2] == pytest.approx((diameter * PER_MM,) * 2, abs=3)
    crosses, count = ndimage.label(ndimage.binary_dilation(drawing[..., 2] > drawing[..., 0] + 50))
    middles = [(np.argwhere(crosses[box] == label) + [side.start for side in box]).mean(axis=0)
               for label, box in enumerate(ndimage.find_objects(crosses), 1)]
    down, right = (np.array(middles) + 0.5 - len(drawing) / 2).T / PER_MM
    found = np.column_stack([right, -down])
    assert count == 5 and all(np.linalg.norm(found - at, axis=1).min() < 0.2 for at in report["screws"])
