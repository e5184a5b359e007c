import zipfile

import numpy as np
import pytest

from hosts import openscad
from hosts.prusa import MK3, MMU, PrusaSlicer
from support import ball, mesh, samples
from support.gcode import layer_heights, points

SLAB = mesh.box((1.23456, 2, 3), (11.5, 22, 7.0625))
MUSHROOM = np.r_[mesh.box((-2, -2, 0), (2, 2, 4)), mesh.box((-8, -8, 4.001), (8, 8, 5))]


def packed(mazesmith, name, *options):
    mazesmith("pack", name, "-o", "out.3mf", *options)
    return mesh.read_3mf(mazesmith.folder / "out.3mf")


def standing(triangles):
    low, high = mesh.bounds(triangles)
    return triangles - [*(low + high)[:2] / 2, low[2]]


@pytest.mark.parametrize(
    "kind", ["binary", "binary that says solid", "text", "text from Windows", "text with commas"]
)
def test_an_stl_keeps_its_geometry_and_gets_the_settings(mazesmith, kind):
    path, text = mazesmith.folder / "Zoë & <Al>.stl", samples.stl_text(SLAB)
    mesh.write_stl(path, SLAB)
    path.write_bytes(
        {
            "binary": path.read_bytes(),
            "binary that says solid": b"solid " + path.read_bytes()[6:],
            "text": text.encode(),
            "text from Windows": text.upper().replace("\n", "\r\n").encode("utf-16"),
            "text with commas": text.replace(".", ",").encode(),
        }[kind]
    )
    assert np.allclose(
        packed(mazesmith, path.name, "--profile", "draft")["Zoë & <Al>"], standing(SLAB), atol=2e-5
    )
    assert mazesmith.report("check out.3mf")["settings"]["prusa"]["layer_height"] == "0.25"
    assert "Metadata/thumbnail.png" in zipfile.ZipFile(mazesmith.folder / "out.3mf").namelist()
    assert "packed from a mesh" in mazesmith.error(1, "remake out.3mf")


def test_units_components_and_transforms_are_honoured(mazesmith):
    unit = mesh.box((0, 0, 0), (1, 0.5, 0.25))
    group = samples.group_object(2, (1, "1 0 0 0 1 0 0 0 1 0 0 0"), (1, "-2 0 0 0 1 0 0 0 1 -1 0 1"))
    item = '<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 5 6 7"/>'
    samples.write_3mf(
        mazesmith.folder / "in.3mf", samples.model_text(samples.mesh_object(1, unit) + group, item, "inch")
    )
    parts = np.r_[unit, (unit * [-2, 1, 1] + [-1, 0, 1])[:, [0, 2, 1]]]
    expected = standing(25.4 * parts[:, :, [1, 0, 2]] * [-1, 1, 1])
    assert np.allclose(packed(mazesmith, "in.3mf")["in"], expected, atol=1e-4)


def test_pva_for_cura_fills_the_space_around_the_model(mazesmith):
    mesh.write_stl(mazesmith.folder / "m.stl", MUSHROOM)
    assert "--slicer" in mazesmith.error(2, "pack m.stl --supports pva -o out.3mf")
    pva = packed(mazesmith, "m.stl", "--supports", "pva", "--slicer", "cura")["m PVA"]
    mesh.assert_closed(pva)
    assert (
        mesh.is_inside(pva, (6, 6, 3.9))
        and not mesh.is_inside(pva, (6, 6, 4.5))
        and not mesh.is_inside(pva, (0, 0, 2))
    )
    assert mesh.bounds(pva)[0][2] == 0


@pytest.mark.host
def test_prusaslicer_puts_pva_under_a_packed_overhang(mazesmith):
    mesh.write_stl(mazesmith.folder / "m.stl", MUSHROOM)
    packed(mazesmith, "m.stl", "--supports", "pva", "--slicer", "prusa")
    slicer = PrusaSlicer(mazesmith.folder)
    moves = slicer.slice("out.3mf", slicer.config(MMU)).moves
    under_cap = [move for move in moves if 3.5 < move.z < 4 and abs(move.x0 - 100) > 4]
    assert under_cap and {move.tool for move in under_cap} == {1}


@pytest.mark.host
@pytest.mark.parametrize("extension", [".stl", ".3mf"])
def test_the_openscad_loop_ends_in_a_sliced_maze(mazesmith, extension):
    mazesmith("round --seed 7 -o maze.scad")
    exported = openscad.export(mazesmith.folder / "maze.scad", extension, ball=4, diameter=55)
    triangles = packed(mazesmith, exported.name)["openscad"]
    ball.assert_plays(triangles, mazesmith.report("round --seed 7 --ball 4 --diameter 55 -o m.stl"))
    slicer = PrusaSlicer(mazesmith.folder)
    moves = slicer.slice("out.3mf", slicer.config(MK3)).moves
    assert set(layer_heights(moves)) == {0.15}
    assert np.linalg.norm(points(moves)[:, :2] - 100, axis=1).max() < 27.5
