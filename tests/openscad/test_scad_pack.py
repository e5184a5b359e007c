"""`pack` has OpenSCAD render a .scad."""
import os
import re
import zipfile

import numpy as np
import pytest

from support import ball, mesh
from support.scad import append, assign, design, save_presets, show, without_openscad

TRAY = "rect --seed 7 --cells 4x3 --screws 0"


def files(mazesmith):
    return sorted(path.name for path in mazesmith.folder.iterdir())


def write(mazesmith, text, name="own.scad"):
    (mazesmith.folder / name).write_text(text)
    return mazesmith.folder / name


@pytest.mark.host
def test_a_maze_with_an_addition_and_a_preset_becomes_a_ready_3mf(mazesmith):
    pin = "translate([0, maze_size(puzzle).y / 2 - 0.5, 0]) cube([4, 10.5, 2]);"
    source = design(mazesmith, TRAY + " --infill 40 --bed 100x100", append(pin), name="-Zoë & Al.scad")
    save_presets(source, **{"-Big one": {"ball": "4"}, "other": {}})
    report = mazesmith.report("pack --preset=-big\\ one ./" + "'" + source.name + "'")
    assert files(mazesmith) == ["-Zoë & Al.3mf", "-Zoë & Al.json", "-Zoë & Al.scad"]
    assert (report["recipe"]["infill"], report["recipe"]["bed"], report["warnings"]) == (40, "100x100", [])

    (packed,) = mesh.read_3mf(mazesmith.folder / "-Zoë & Al.3mf").values()
    plain, _ = ball.make(mazesmith, TRAY + " --ball 4")
    assert mesh.assert_closed(packed)[0] == 1
    assert mesh.volume(packed) == pytest.approx(mesh.volume(plain) + 4 * 10 * 2, abs=2)
    assert np.allclose(np.ptp(packed, axis=(0, 1)) - np.ptp(plain, axis=(0, 1)), [0, 10, 0], atol=0.01)


@pytest.mark.host
def test_a_tunnel_cube_keeps_its_pva(mazesmith):
    design(
        mazesmith, "cube --seed 7 --cells 2x1x1 --style tunnel", show("mirror([1, 0, 0]) maze_part(puzzle);")
    )
    assert "--slicer" in mazesmith.error(2, "pack maze.scad", env={"MAZESMITH_OPENSCAD": "/bin/false"})
    assert mazesmith.report("pack maze.scad --slicer prusa")["recipe"]["supports"] == "pva"
    assert mazesmith.report("pack maze.scad --supports none")["recipe"]["supports"] == "none"


@pytest.mark.host
def test_any_scad_is_packed_and_unused_presets_and_openscads_warnings_are_told(mazesmith):
    save_presets(write(mazesmith, 'side = 5;\ncube(side);\nimport("gone.stl");\n'), large={"side": "9"})
    report = mazesmith.report("pack own.scad -o out.3mf")
    assert report["size_mm"] == [5, 5, 5]
    assert "'large'" in report["warnings"][0] and "gone.stl" in report["warnings"][1]
    assert mazesmith.report("pack own.scad --preset large")["size_mm"] == [9, 9, 9]
    assert "'large'" in mazesmith.error(2, "pack own.scad --preset small")


@pytest.mark.host
@pytest.mark.parametrize(
    "edit, preset",
    [
        (assign(label='"A🎂"'), {}),
        (assign(label="chr(20581)"), {}),
        (assign(), {"label": "健"}),
        (append('translate([50, 0, 0]) maze_part(maze("rect", cells = 6, label = "健"));'), {}),
    ],
)
def test_a_letter_that_the_font_lacks_is_refused_by_name(mazesmith, edit, preset):
    save_presets(design(mazesmith, TRAY, edit, append("cube(5);")), gift=preset)
    assert re.search("U\\+(1F382|5065)", mazesmith.error(2, "pack maze.scad --preset gift"))
    assert files(mazesmith) == ["maze.json", "maze.scad"]


@pytest.mark.host
def test_a_preset_whose_label_is_null_is_packed_without_letters(mazesmith):
    save_presets(design(mazesmith, "rect --seed 7 --cells 6x4 --screws 0 --label Jo"), plain={"label": None})
    mazesmith("pack maze.scad --preset plain")
    plain, _ = ball.make(mazesmith, "rect --seed 7 --cells 6x4 --screws 0")
    (packed,) = mesh.read_3mf(mazesmith.folder / "maze.3mf").values()
    mesh.assert_same_surface(packed, plain, 0.02)


@pytest.mark.host
@pytest.mark.parametrize("command", ["remake", "pack"])
def test_a_snap_tray_keeps_its_ring(mazesmith, command):
    whole = "round --seed 7 --diameter 44 --lid snap --part all"
    design(mazesmith, whole)
    mazesmith(command, "maze.scad", "-o", "again.3mf")
    again = mesh.shells(np.concatenate(list(mesh.read_3mf(mazesmith.folder / "again.3mf").values())))
    made = mesh.shells(ball.make(mazesmith, whole)[0])
    assert len(made) == 2
    assert list(map(mesh.volume, again)) == pytest.approx(list(map(mesh.volume, made)), rel=0.01)


def changes_of_filament(path):
    with zipfile.ZipFile(path) as package:
        names = [name for name in package.namelist() if "custom_gcode_per_print_z" in name]
        return re.findall(r'print_z="([\d.]+)"', "".join(package.read(name).decode() for name in names))


@pytest.mark.host
@pytest.mark.parametrize(
    "edits, preset, base",
    [
        ([], {}, 2),
        ([append("translate([0, 0, 1]) cube([20, 2, 1]);")], {"base": "3"}, 3),
        ([assign(base="8 / 2")], {}, 4),
    ],
)
def test_every_print_setting_is_kept_and_the_colour_changes_at_the_floor(mazesmith, edits, preset, base):
    command = TRAY + " --colour-change --layer-height 0.1 --infill 40 --skirt 3 --bed 180x180 --slicer prusa"
    save_presets(design(mazesmith, command, *edits), only=preset)
    made = mazesmith.report(f"{command} --base {base} -o made.3mf")["recipe"]
    packed = mazesmith.report("pack maze.scad --preset only")["recipe"]
    keys = ["colour_change", "layer_height", "infill", "skirt", "bed", "slicer"]
    assert [packed[key] for key in keys] == [made[key] for key in keys]
    (height,) = changes_of_filament(mazesmith.folder / "maze.3mf")
    assert [height] == changes_of_filament(mazesmith.folder / "made.3mf")
    assert base < float(height) <= base + 0.1


OPEN_MESH = "polyhedron([[0, 0, 0], [9, 0, 0], [0, 9, 0], [0, 0, 9]], [[0, 1, 2], [0, 3, 1], [0, 2, 3]]);"


@pytest.mark.host
@pytest.mark.parametrize(
    "text, cause",
    [
        ("cube(5", "syntax error"),
        ('assert(false, "too small"); cube(5);', "too small"),
        ("cueb(5);", "cueb"),
        ("square(5);", "not a 3D object"),
        ("cube(5);" + OPEN_MESH, "not closed"),
        ("\ufeffcube(5);", "byte-order mark"),
    ],
)
def test_a_failed_render_gives_openscads_reason_and_leaves_no_file(mazesmith, text, cause):
    write(mazesmith, text)
    message = mazesmith.error(1, "pack own.scad")
    assert "own.scad: OpenSCAD could not render it" in message and cause in message
    assert files(mazesmith) == ["own.scad"]


def test_without_openscad_it_says_so(mazesmith):
    write(mazesmith, "cube(5);")
    message = mazesmith.error(1, "pack own.scad", env=without_openscad(mazesmith))
    assert "cannot find OpenSCAD" in message and "MAZESMITH_OPENSCAD" in message


@pytest.mark.parametrize(
    "place",
    [
        "Applications/OpenSCAD.app/Contents/MacOS/OpenSCAD",
        "Applications/OpenSCAD-2021.01.app/Contents/MacOS/OpenSCAD",
        ".local/share/flatpak/exports/bin/org.openscad.OpenSCAD",
        "openscad-nightly",
    ],
)
def test_openscad_is_found_where_it_gets_installed(mazesmith, place):
    write(mazesmith, "cube(5);")
    program = mazesmith.folder / place
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text("#!/bin/sh\necho 'ERROR: the stand-in ran'\n")
    os.chmod(program, 0o755)
    assert "the stand-in ran" in mazesmith.error(1, "pack own.scad", env=without_openscad(mazesmith))


def test_a_mesh_takes_no_preset(mazesmith):
    mazesmith(TRAY + " -o m.stl")
    assert ".scad" in mazesmith.error(2, "pack m.stl --preset a -o m.3mf")
