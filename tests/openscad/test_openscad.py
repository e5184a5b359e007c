import random
import re
import shutil
import subprocess

import numpy as np
import pytest

from hosts import openscad
from support import ball, mesh
from support.golden import GOLDEN, upgraded
from support.program import PATH, ROOT
from support.scad import design, show

pytestmark = pytest.mark.host


def flags(variables):
    return " ".join(
        [variables["shape"]]
        + [
            f"--{key.replace('_', '-')}={'x'.join(map(str, value)) if isinstance(value, list) else value}"
            for key, value in variables.items()
            if key != "shape"
        ]
    )


def graph_of(source, **variables):
    """The links and the solution that a design carves, without the cost of its geometry."""
    probe = source.with_name("probe.scad")
    probe.write_text(show("echo([maze_links(puzzle), maze_solution(puzzle)]);")(source.read_text()))
    return openscad.echoes(probe, **variables)[0]


def leaves(tree):
    """The nodes of an exported tree that have no children, less the empty groups."""
    found = re.findall(r"(?m)^\s*(?!group)(\w+\(.*\));$", tree)
    assert found
    return found


def test_the_file_is_one_ascii_program_without_other_files_or_rands(mazesmith):
    code = re.sub("//.*", "", design(mazesmith).read_bytes().decode("ascii"))
    assert not re.search(r"\b(use|include)\s*<|\b(rands|import)\s*\(", code)


@pytest.mark.parametrize("command", [upgraded(each) for each in GOLDEN if not each.startswith("text")])
def test_every_carving_gives_the_links_of_the_program(mazesmith, command):
    report = mazesmith.report(command + " -o maze.scad")
    assert graph_of(mazesmith.folder / "maze.scad") == [report["links"], report["solution"]]


@pytest.mark.parametrize("shape", ["round", "rect", "hex", "cube"])
def test_changed_values_give_the_maze_of_the_program(mazesmith, shape):
    source, draw = design(mazesmith, f"{shape} --seed 1"), random.Random(shape)
    for seed in [1, 2, 373710, 1234567891, 2147483646] + [draw.randint(1, 2147483646) for _ in range(15)]:
        size = draw.choice([2.5, 3.175, 4.5, 6.35, 9.525, round(draw.uniform(2, 10), 3)])
        across = round(draw.uniform(11, 20) * (size + 2), 1)
        variables = {
            "shape": shape,
            "seed": seed,
            "ball": size,
            "wall": draw.choice([0.85, 1, 1.3]),
            **{
                "rect": {"size": [across, round(across * 0.61, 2)], "screws": draw.randint(2, 9)},
                "cube": {"cells": [draw.randint(2, 6) for _ in range(3)]},
            }.get(shape, {"diameter": across, "screws": draw.randint(2, 7)}),
        }
        report = mazesmith.report(flags(variables) + " -o other.scad")
        assert graph_of(source, **variables) == [report["links"], report["solution"]], variables


@pytest.mark.parametrize(
    "variables",
    [
        {"shape": "round", "seed": 7},
        {"shape": "round", "seed": 1999999999, "ball": 6.35, "diameter": 111.1, "lid": "snap"},
        {"shape": "round", "seed": 3, "ball": 16, "diameter": 190, "loops": 50},
        {"shape": "round", "seed": 4, "diameter": 60, "clearance": 0.3, "algorithm": "classic"},
        {"shape": "rect", "seed": 5, "cells": [9, 6], "ball": 3.175},
        {"shape": "rect", "seed": 6, "labyrinth": True},
        {"shape": "hex", "seed": 7, "screws": 6},
        {"shape": "hex", "seed": 8, "ball": 4.5, "wall": 1.25, "lid": "snap", "loops": 100},
        *(
            {"shape": "cube", "seed": seed, "cells": cells, "style": style, "ball": size}
            for style in ("lattice", "solid", "tunnel", "skeleton")
            for seed, cells, size in ((1, 3, 6), (5, [4, 2, 3], 9.525))
        ),
        {"shape": "cube", "seed": 1, "cells": 3, "style": "tunnel", "ball": 6, "loops": 100, "drain": 3},
    ],
    ids=flags,
)
def test_the_render_is_the_mesh_of_the_program_and_the_ball_runs_it(mazesmith, variables):
    source = design(mazesmith, variables["shape"] + " --seed 1 --part maze")
    rendered = mesh.read_stl(openscad.export(source, ".stl", **variables))
    triangles, report = ball.make(mazesmith, flags(variables) + " --part maze")
    assert mesh.assert_closed(rendered)[0] == 1
    assert mesh.volume(rendered) == pytest.approx(mesh.volume(triangles), rel=0.01)
    mesh.assert_same_surface(rendered, triangles, mesh.CHORD_TOLERANCE)
    assert np.allclose(mesh.bounds(rendered), mesh.bounds(triangles), atol=0.01)
    if variables.get("style") != "skeleton":
        ball.assert_plays(rendered, report)


@pytest.mark.parametrize(
    "variables, advice",
    [
        ({"ball": 16}, "use 108.1 or more"),
        ({"wall": 0.3}, "use 0.4 to 20"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": 0}, "from 1 to"),
        ({"shape": "oval"}, '"round", "rect"'),
        ({"shape": "cube", "ball": 6, "pitch": 8}, "use 9.75 to"),
        ({"ball": "big"}, "use 1 to 50"),
        ({"shape": "rect", "algorithm": "classic"}, "is not one of"),
        ({"labyrinth": True, "loops": 5}, "loops = 0"),
        ({"shape": "cube", "part": "lid"}, '"cap"'),
        ({"shape": "box", "inside": [30, 5]}, "use 10 to 500 mm"),
        ({"lid": "%1"}, "is not one of"),
        ({"diameter": 30, "screws": 12}, "use fewer"),
    ],
)
def test_impossible_values_stop_and_say_what_would_work(mazesmith, variables, advice):
    toy = variables["shape"] if variables.get("shape") in ("cube", "box") else "round"
    source = design(mazesmith, toy + " --seed 1")
    result = openscad.run(source, "out.stl", **variables)
    assert result.returncode == 1 and "Assertion" in result.stderr and advice in result.stderr
    (previewed,) = openscad.console(source, **variables)
    assert previewed.startswith("This cannot be made: ") and advice in previewed


def test_the_customizer_cannot_round_a_long_seed_or_an_odd_size(mazesmith):
    report = mazesmith.report("round --seed 2147483645 --diameter 423.456 --ball 16 -o maze.scad")
    source = mazesmith.folder / "maze.scad"
    assert '\nseed = "2147483645";\n' in source.read_text()
    assert "\ndiameter = 423.456; // [10:0.001:423.456]\n" in source.read_text()
    assert graph_of(source) == [report["links"], report["solution"]]
    assert "\nseed = 1; // [1:1:999999]\n" in design(mazesmith, "round --seed 1").read_text()


def test_the_console_gives_the_size_and_the_parts_to_buy(mazesmith):
    size, shopping, automatic, _ = openscad.console(design(mazesmith), ball=4.5, diameter=120)
    assert "120 x 120 x 7.5 mm" in size
    assert automatic == "Automatic: algorithm = backtracker; clearance = 1 mm; bore = 1.6 mm"
    assert shopping == "To buy: " + mazesmith.report("round --ball 4.5 --diameter 120")["to_buy"]


@pytest.mark.parametrize("shape", ["round --diameter 50", "cube --cells 3"])
def test_marks_show_in_the_preview_and_stay_out_of_the_render(mazesmith, shape):
    source = design(mazesmith, shape + " --seed 3 --solution")
    red, green, blue = openscad.preview(source, "--viewall", "--autocenter")
    assert np.sum((red > 120) & (green < 0.3 * red) & (blue < 0.3 * red)) > 20
    assert np.sum((red > 120) & (abs(green - 0.65 * red) < 8) & (blue < 0.3 * red)) > 20
    assert np.sum((red > 120) & (abs(green - 0.85 * red) < 14) & (blue < 0.5 * red)) > 20
    shown = openscad.export(source, ".csg", "-D", "$preview=false").read_text()
    bare = design(mazesmith, shape + " --seed 3", show("maze_part(puzzle);"))
    assert leaves(shown) == leaves(openscad.export(bare, ".csg", "-D", "$preview=false").read_text())


def test_the_librarys_options_are_those_of_the_table():
    written = subprocess.check_output([PATH.parent / "reference/reference", "scad"], text=True)
    assert (ROOT / "scad/options.scad").read_text() == written


@pytest.mark.parametrize(
    "shape, own",
    [("round", "ms_snap_ring"), ("outline", "ms_snap_ring"), ("cube", "ms_tunnel"), ("box", "ms_box_tube")],
    ids=str,
)
def test_a_file_holds_the_library_for_its_own_toy_and_all_that_this_calls(mazesmith, shape, own):
    code = re.sub("//.*", "", design(mazesmith, shape + " --seed 1").read_text())
    defined = re.findall(r"(?:function|module) (ms_\w+)", code)
    assert {"ms_snap_ring", "ms_tunnel", "ms_box_tube"} & set(defined) == {own}
    called = set(re.findall(r"\b(ms_\w+)\(", code))
    assert called == set(defined) and len(defined) == len(set(defined))


def test_the_library_keeps_its_defaults_and_the_order_of_its_parameters(mazesmith):
    source = mazesmith.folder / "own.scad"
    calls = {
        "maze()": "round --seed 1 --part maze",
        'maze("cube", cells = 2, diameter = 5)': "cube --seed 1 --cells 2 --style lattice --part maze",
        'maze("box", 3)': "box --seed 3",
        'maze("rect", 2, "prim", "any", 10, false, 4, 0, 1.2, "lid", 90, [50, 40], 0, 3, "snap")':
            "rect --seed 2 --algorithm prim --loops 10 --ball 4 --wall 1.2 --part lid --size 50x40 --base 3"
            " --lid snap",
    }
    source.write_text(
        f"use <{ROOT}/scad/mazesmith.scad>\n" + "".join(f"echo(maze_command({call}));\n" for call in calls)
    )
    for command, expected in zip(openscad.console(source), calls.values(), strict=True):
        made = mazesmith.report(command.removeprefix("mazesmith "))
        assert made["recipe"] == mazesmith.report(expected)["recipe"]


def test_the_library_cuts_a_maze_into_a_design_of_ones_own(mazesmith):
    shutil.copytree(ROOT / "scad", mazesmith.folder / "mazesmith")
    source = mazesmith.folder / "box.scad"
    source.write_text(re.search("```openscad\n(.*?)```", (ROOT / "docs/openscad.md").read_text(), re.S)[1])
    lid = mesh.read_stl(openscad.export(source, ".stl"))
    tray, report = ball.make(mazesmith, "rect --cells 12x8 --seed 7")
    assert mesh.assert_closed(lid)[0] == 1
    assert np.prod(np.ptp(lid, axis=(0, 1))) - mesh.volume(lid) == pytest.approx(
        np.prod(report["size_mm"]) - mesh.volume(tray), rel=0.01
    )
