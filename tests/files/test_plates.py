"""--part all, --count and --colour-change."""
import itertools
import re
import subprocess
import zipfile

import numpy as np
import pytest
from PIL import Image
from shapely.geometry import box

from support import ball, lettering, mesh, scad
from support.bed import footprint, placed

SMALL = "round --diameter 40 --seed 11"
SKIRT_ROOM = 7


def assert_arranged(parts, width, depth):
    hulls = list(map(footprint, parts.values()))
    assert all(box(0, 0, width, depth).buffer(0.01 - SKIRT_ROOM).contains(hull) for hull in hulls)
    assert all(a.distance(b) > 2.99 for a, b in itertools.combinations(hulls, 2))
    assert all(part[:, :, 2].min() == 0 for part in parts.values())


def test_a_whole_toy_is_its_tray_and_ring_as_named_objects_with_their_own_settings(mazesmith, tmp_path):
    mazesmith(SMALL, "--lid", "snap", "--part", "all", "-o", "all.3mf")
    parts = placed(tmp_path / "all.3mf")
    assert list(parts) == ["maze-round-11", "maze-round-11-lid"]
    assert_arranged(parts, 200, 200)
    for part, name in zip(("maze", "lid"), parts):
        mazesmith(SMALL, "--lid", "snap", "--part", part, "-o", "one.3mf")
        assert np.array_equal(mesh.read_3mf(tmp_path / "one.3mf")[name],
                              mesh.read_3mf(tmp_path / "all.3mf")[name])
    with zipfile.ZipFile(tmp_path / "all.3mf") as package:
        assert package.read("Metadata/Slic3r_PE_model.config").count(b'key="fill_density"') == 2
        assert package.read("3D/3dmodel.model").count(b"cura:infill_sparse_density") == 2


def test_whole_cubes_come_with_their_caps(mazesmith, tmp_path):
    mazesmith("cube --cells 3 --seed 1 --count 2 --every-seed --part all --label Jo -o all.3mf")
    parts = placed(tmp_path / "all.3mf")
    assert_arranged(parts, 200, 200)
    for seed in (1, 2):
        mazesmith("cube --cells 3 --part cap -o caps.3mf --seed", seed)
        caps = mesh.read_3mf(tmp_path / "caps.3mf")
        assert caps and {f"maze-cube-{seed}", *caps} <= set(parts)
    assert mazesmith("check all.3mf").count("gets through") == 2


def test_each_of_many_mazes_is_that_of_its_seed_and_carries_it_under_the_label(mazesmith, tmp_path):
    report = mazesmith.report(SMALL, "--count", 3, "--every-seed", "--label", "4B", "-o", "class.3mf")
    meshes = mesh.read_3mf(tmp_path / "class.3mf")
    assert [maze["recipe"]["seed"] for maze in report["mazes"]] == [11, 12, 13]
    assert len({str(maze["links"]) for maze in report["mazes"]}) == 3
    for maze in report["mazes"]:
        seed = maze["recipe"]["seed"]
        triangles = meshes[f"maze-round-{seed}"]
        assert maze["links"] == mazesmith.report("round --diameter 40 -o one.stl --seed", seed)["links"]
        mesh.assert_sound(triangles)
        ball.assert_plays(triangles, maze)
        lettering.assert_reads(lettering.cut_from_below(triangles), "4B", str(seed))
    assert report["to_buy"].split("; ") == [
        "3 balls, 3 mm", "12 self-tapping screws, M2 x 6", "3 clear acrylic discs, 40 x 2 mm"]


@pytest.mark.parametrize("command, bed, count, on_plates", [
    ("rect --size 40x40", (200, 200), 24, [16, 8]),
    ("rect --size 40x40", (250, 210), 20, [20]),
    ("round --diameter 50", (250, 210), 16, [16]),  # a grid holds 12
    ("hex --diameter 50 --tab --label Jo", (140, 150), 5, [5]),
    ("cube --cells 3 --part maze", (100, 100), 5, [4, 1]),
    ("rect --size 40x40 --lid snap --part all", (120, 120), 3, [4, 2])])
def test_mazes_fill_few_plates_and_remake_repeats_each(mazesmith, tmp_path, command, bed, count, on_plates):
    report = mazesmith.report(command, "--seed", 1, "--count", count, "--bed", "%dx%d" % bed, "-o", "m.3mf")
    files = [f"m-{i + 1}.3mf" for i in range(len(on_plates))] if len(on_plates) > 1 else ["m.3mf"]
    assert report["files"] == files
    for number, (name, expected) in enumerate(zip(files, on_plates), 1):
        parts = placed(tmp_path / name)
        assert len(parts) == expected
        assert_arranged(parts, *bed)
        reported = {part["name"]: part["at"] for part in report["parts"] if part["plate"] == number}
        for part, triangles in parts.items():
            assert np.mean(mesh.bounds(triangles), axis=0)[:2] == pytest.approx(reported[part], abs=0.01)
        mazesmith("remake", name, "-o", "again.3mf")
        again = placed(tmp_path / "again.3mf")
        assert list(again) == list(parts) and all(np.array_equal(again[part], parts[part]) for part in parts)


def test_trays_and_rings_that_cannot_share_a_bed_take_plates_of_their_own(mazesmith, tmp_path):
    report = mazesmith.report(SMALL, *"--lid snap --count 2 --every-seed --bed 70x70 -o m.3mf".split())
    assert [list(placed(tmp_path / name)) for name in report["files"]] == [
        ["maze-round-11"], ["maze-round-12"], ["maze-round-11-lid"], ["maze-round-12-lid"]]


def test_files_of_an_earlier_run_are_named_and_kept(mazesmith, tmp_path):
    def leftovers(count, output="c.3mf"):
        command = f"round --diameter 50 --seed 1 --count {count} --every-seed -o {output}"
        warnings = mazesmith.report(command)["warnings"]
        return re.findall(r"c(?:-\d+)?\.\w+",
                          " ".join(each for each in warnings if "not of this run" in each))

    for stranger in ("c-old.3mf", "cc-3.3mf", "c-3.3mf.bak"):
        (tmp_path / stranger).touch()
    assert leftovers(24) == [] and leftovers(24) == []
    assert leftovers(12) == ["c-3.3mf"]
    assert leftovers(4) == ["c-1.3mf", "c-2.3mf", "c-3.3mf"]
    (tmp_path / "c-2.3mf").unlink()
    assert leftovers(12) == ["c-3.3mf", "c.3mf"]
    assert leftovers(3, "c.svg") == [] and leftovers(2, "c.svg") == ["c-3.svg"]
    assert len(list(tmp_path.iterdir())) == 3 + 4 + 3


def test_check_judges_every_maze_of_a_plate(mazesmith, tmp_path):
    mazesmith(SMALL, "--count", 3, "--every-seed", "-o", "m.3mf")
    assert re.findall(r"gets through round-(\d+)", mazesmith("check m.3mf")) == ["11", "12", "13"]

    def shrink_the_last(text):
        before, _, after = text.rpartition('transform="1 0 0 0 1 0 0 0 1 ')
        return before + 'transform="0.6 0 0 0 0.6 0 0 0 0.6 ' + after

    mesh.rewrite_3mf(tmp_path / "m.3mf", tmp_path / "spoilt.3mf", shrink_the_last)
    message = mazesmith.run("check spoilt.3mf")
    assert message.returncode == 1 and "round-13" in message.stderr and "round-12" not in message.stderr


@pytest.mark.parametrize("command", ["cube --cells 2 --style tunnel --slicer prusa",
                                     "rect --size 30x30 --colour-change --slicer orca"])
def test_a_plate_of_two_filaments_leaves_room_for_a_wipe_tower(mazesmith, tmp_path, command):
    mazesmith(command, *"--seed 1 --count 10 --bed 120x120 -o m.3mf".split())
    assert_arranged(placed(tmp_path / "m-1.3mf"), 120, 120 - 56)


def test_one_pdf_has_the_puzzles_several_to_a_page_and_then_the_answers(mazesmith, tmp_path):
    mazesmith("round --diameter 50 --seed 101 --count 24 --every-seed -o class.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "class.pdf", "-"], text=True)
    pages = text.split("\f")[:-1]
    titles = [re.findall(r"Maze (\d+)(: solution)?", page) for page in pages]
    assert [len(page) for page in titles] == [12] * 4
    assert sum(titles, []) == [(str(seed), end) for end in ("", ": solution") for seed in range(101, 125)]
    subprocess.run(["pdftoppm", "-r", "60", "-png", "class.pdf", "page"], cwd=tmp_path, check=True)
    pixels = [np.asarray(Image.open(path).convert("RGB"), int)
              for path in sorted(tmp_path.glob("page-*.png"))]
    assert [bool((page[..., 2] - page[..., 0] > 100).any()) for page in pixels] == [False, False, True, True]


def test_mazes_that_are_alike_or_lack_their_seed_are_warned_of(mazesmith):
    warnings = " ".join(mazesmith.report("rect --size 20x20 --seed 100001 --count 9 -o m.3mf")["warnings"])
    assert "are the same" in warnings and "not every maze carries its seed" in warnings


@pytest.mark.parametrize("options, cause", [("--count 1001", "1 to 1000"),
                                            ("--count 1000 --diameter 200", "in all"),
                                            ("--count 3 --seed 2147483646", "too few seeds")])
def test_too_many_mazes_are_refused(mazesmith, options, cause):
    assert cause in mazesmith.error(2, "round " + options)


@pytest.mark.parametrize("options, height, layer", [
    ("", 2, 14), ("--base 1.2 --layer-height 0.2", 1.2, 7), ("--layer-height 0.28", 2, 8)])
def test_the_summary_gives_the_height_and_layer_of_a_colour_change(mazesmith, options, height, layer):
    for output in ("m.3mf", "m.stl"):
        summary = mazesmith(f"{SMALL} --color-change {options} -o", output)
        assert f"at {height} mm, before layer {layer} " in summary


@pytest.mark.host
def test_openscads_preview_of_a_colour_change_has_a_blue_floor_and_yellow_walls(mazesmith, tmp_path):
    source = scad.design(mazesmith, SMALL + " --colour-change --screws 0")
    subprocess.run(["xvfb-run", "-a", "openscad", "-o", "view.png", "--camera=0,0,0,0,0,0,120", source],
                   cwd=tmp_path, check=True, capture_output=True)
    red, _, blue = np.asarray(Image.open(tmp_path / "view.png").convert("RGB"), int).reshape(-1, 3).T
    floor, walls = np.count_nonzero(blue > red + 30), np.count_nonzero(red > blue + 100)
    assert floor > walls / 2 > 1000
