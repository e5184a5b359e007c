import json
import os
import pty
import random
import re
import zipfile

import numpy as np
import pytest

from hosts.prusa import PrusaSlicer
from support import ball, lips, mesh, samples

CUBE = mesh.box((0, 0, 0), (10, 10, 10))


def verdict(mazesmith, command):
    result = mazesmith.run(f"check {command} --json")
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["passed"] else 1)
    return {**report, "stderr": result.stderr}


def edit(mazesmith, change):
    mesh.rewrite_3mf(mazesmith.folder / "m.3mf", mazesmith.folder / "edited.3mf", change)
    return verdict(mazesmith, "edited.3mf")


def restate(mazesmith, pattern, replacement):
    """Writes edited.3mf: m.3mf with each copy of its stored recipe changed, and its mesh as it was."""
    changes = 0
    with zipfile.ZipFile(mazesmith.folder / "m.3mf") as old:
        with zipfile.ZipFile(mazesmith.folder / "edited.3mf", "w") as new:
            for name in old.namelist():
                text, count = re.subn(pattern, replacement, old.read(name))
                new.writestr(name, text)
                changes += count
    assert changes


def verdict_with_loops_denied(mazesmith):
    """Each loop of the mesh is then a missing wall."""
    restate(mazesmith, rb"(loops&quot;: )\d+", rb"\g<1>0")
    return verdict(mazesmith, "edited.3mf")


PLAYABLE = [
    "round --diameter 60",
    "rect --size 50x40 --lid snap",
    "hex --loops 50",
    "round --diameter 60 --clearance 0.1",
    "cube --cells 3",
    "cube --cells 3 --style solid",
    "cube --cells 3 --style tunnel --slicer cura",
    "cube --cells 2 --ball 16 --style tunnel --slicer prusa",
]


def largest_ball(recipe):
    """A lattice's doorways are wider than other channels, so there a ball is stopped by the gable.

    That rises 21 in 20, so its apex is 29/20 of a radius above the centre of a ball that touches it.
    """
    if recipe.get("style") == "lattice":
        apex = recipe["pitch"] - recipe["wall"]
        return 2 * apex / (1 + 29 / 20)
    return recipe["ball"] + recipe["clearance"]


@pytest.mark.parametrize("command", PLAYABLE)
def test_our_mazes_pass_with_their_own_ball_and_fail_with_a_larger_one(mazesmith, command):
    made = mazesmith.report(command + " --seed 3 -o m.3mf")
    found = verdict(mazesmith, "m.3mf")
    assert (
        found["gets_through"]
        and found["warnings"] == []
        and found["settings"]["cura"]["infill_sparse_density"] == "100"
    )
    assert [found[key] for key in ("recipe", "size_mm", "mass_g", "triangles")] == [
        made[key] for key in ("recipe", "size_mm", "mass_g", "triangles")
    ]
    largest = largest_ball(made["recipe"])
    assert verdict(mazesmith, f"m.3mf --ball {largest * 0.97}")["passed"]
    assert "cannot get through" in verdict(mazesmith, f"m.3mf --ball {largest * 1.01}")["stderr"]


def drawn_toy(number):
    """A small toy whose ball, clearance and walls may be far from the usual."""
    draw = random.Random(number)
    size, wall = draw.choice([1.5, 4.5, 9, 16, 25]), draw.choice([0.8, 1.2, 4])
    clearance = min(draw.choice([size / 15, size / 8, size / 2, size, 2 * size]), 20)
    pitch = size + clearance + 2 * wall
    lid = draw.choice(["lips", "lips", "snap"])
    shape = [
        f"round --diameter {7 * pitch + 12:.0f} --lid {lid} --part maze",
        f"hex --diameter {8 * pitch + 12:.0f} --lid {lid} --part maze",
        f"rect --cells 4x3 --lid {lid} --part maze",
        *(
            f"cube --cells 2 --part maze --style {style} --pitch {pitch * draw.uniform(1.3, 2):.1f}"
            for style in ("lattice", "solid", "tunnel --slicer prusa")
        ),
    ][number % 6]
    return f"{shape} --seed {number} --ball {size} --clearance {clearance:.2f} --wall {wall} --bed 999x999"


ONCE_FAILED_THOUGH_SOUND = [
    "round --seed 7 --lid lips --ball 16 --diameter 150",
    "rect --seed 1 --cells 3x3 --lid lips --ball 16 --clearance 0.5",
    "cube --seed 3 --cells 1x2x2 --clearance 12 --style solid --pitch 28 --part maze",
]


@pytest.mark.parametrize("command", ONCE_FAILED_THOUGH_SOUND + [drawn_toy(number) for number in range(1, 25)])
def test_check_passes_every_toy_that_the_tests_own_roller_passes(mazesmith, command):
    made = mazesmith.report(command + " -o m.3mf -o m.stl")
    roller = lips if made["recipe"].get("lid") == "lips" else ball
    roller.assert_plays(mesh.read_stl(mazesmith.folder / "m.stl"), made)
    found = verdict(mazesmith, "m.3mf")
    assert found["gets_through"] and "cannot reach" not in found["stderr"], found["stderr"]


@pytest.mark.parametrize(
    "command",
    [
        "round --seed 7 --diameter 40 --lid snap --loops 8",
        "round --seed 7 --diameter 130 --lid lips --ball 16 --clearance 0.2 --loops 30",
        "rect --seed 7 --cells 4x3 --loops 50 --lid snap",
        "hex --seed 7 --diameter 60 --lid lips --ball 4.5 --loops 10",
        "cube --seed 7 --cells 2 --loops 20",
        "cube --seed 7 --cells 2 --loops 20 --style solid",
        "cube --seed 368 --cells 2x1x4 --loops 30 --style tunnel --slicer prusa --ball 1 --clearance 0.2",
    ],
)
def test_a_missing_wall_fails_and_its_place_is_told(mazesmith, command):
    plain = mazesmith.report(re.sub(r"--loops \d+", "-o m.3mf", command))
    looped = mazesmith.report(command + " -o m.3mf")
    assert len(looped["links"]) > len(plain["links"])
    found = verdict_with_loops_denied(mazesmith)
    assert not found["passed"] and not found["gets_through"]
    told = re.search(r"can skip a missing wall at X (\S+), Y (\S+), Z (\S+)", found["stderr"]).groups()
    gone = np.array(looped["cells"])[[link for link in looped["links"] if link not in plain["links"]]]
    misses = np.linalg.norm(gone.mean(axis=1) - np.array(told, float), axis=1)
    assert (misses < np.linalg.norm(gone[:, 0] - gone[:, 1], axis=1) / 2).any()


def test_a_box_with_a_missing_wall_fails(mazesmith):
    mazesmith("box --seed 7 --loops 3 -o m.3mf")
    found = verdict_with_loops_denied(mazesmith)
    assert not found["opens_only_by_maze"] and "can pass a wall" in found["stderr"]


@pytest.mark.parametrize("command", ["box", "round --diameter 50", "cube --cells 2"])
def test_a_stored_recipe_with_no_seed_is_incomplete(mazesmith, command):
    mazesmith(command + " --seed 7 -o m.3mf")
    restate(mazesmith, rb"&quot;seed&quot;: 7, ", b"")
    assert "the recipe is incomplete" in mazesmith.error(1, "check edited.3mf")


@pytest.mark.parametrize(
    "command, stage",
    [
        ("round --diameter 220 --lid lips --ball 4.5", "Rolling the ball"),
        ("box --inside 100x110", "Sliding the lid"),
    ],
)
def test_a_terminal_sees_how_far_the_check_of_a_large_toy_has_come(mazesmith, command, stage):
    mazesmith(command + " --seed 7 --bed 400x400 -o m.3mf")
    screen, terminal = pty.openpty()
    result = mazesmith.run("check m.3mf", stderr=terminal)
    os.close(terminal)
    shown = os.read(screen, 100000).decode()
    os.close(screen)
    percents = [int(percent) for percent in re.findall(stage + r" (\d+)%", shown)]
    assert result.returncode == 0 and percents == sorted(set(percents)) and len(percents) > 10


def test_a_small_ball_falls_out_of_a_lattice(mazesmith):
    mazesmith("cube --cells 2 --seed 1 -o m.3mf")
    assert "falls out" in verdict(mazesmith, "m.3mf --ball 2.2")["stderr"]
    assert verdict(mazesmith, "m.3mf --ball 3")["passed"]


def test_a_hole_off_the_solution_is_found_though_the_ball_gets_through(mazesmith):
    """The lowest floor's crosses are pulled wide open under one corner."""
    report = mazesmith.report("cube --cells 3 --seed 4 -o m.3mf")
    corner = next(cell for cell in (0, 2, 6, 8) if cell not in report["solution"])
    middle = np.array(report["cells"][corner][:2])

    def widen(row):
        x, y, z = map(float, row.groups())
        offset = np.array([x, y]) - middle
        if z <= 2 and np.abs(offset).max() < 4:
            x, y = middle + 3.6 * offset / np.linalg.norm(offset)
        return f'<vertex x="{x:.3f}" y="{y:.3f}" z="{z}"/>'

    found = edit(mazesmith, lambda text: re.sub(r'<vertex x="(.*?)" y="(.*?)" z="(.*?)"/>', widen, text))
    assert "falls out" in found["stderr"]


@pytest.mark.parametrize("command", ["round --diameter 60", "cube --cells 3 --style solid"])
@pytest.mark.parametrize(
    "transform, passes",
    [
        ("0.7 0 0 0 0.7 0 0 0 0.7", False),
        ("1.3 0 0 0 1.3 0 0 0 1.3", True),
        ("1 0 0 0 1 0 0 0 0.45", False),
        ("0.6 0.8 0 -0.8 0.6 0 0 0 1", True),
        ("0 0 1 0 1 0 1 0 0", True),
    ],
)
def test_a_scaled_or_turned_maze_is_judged_as_it_now_is(mazesmith, command, transform, passes):
    mazesmith(command + " --seed 3 -o m.3mf")
    assert (
        edit(mazesmith, lambda text: text.replace("1 0 0 0 1 0 0 0 1", transform))["gets_through"] == passes
    )


def test_a_maze_whose_vertices_were_shrunk_fails(mazesmith):
    mazesmith("round --diameter 60 --seed 3 -o m.3mf")
    found = edit(
        mazesmith, lambda text: re.sub(r'(?<= [xyz]=")[^"]+', lambda number: str(float(number[0]) / 2), text)
    )
    assert found["size_mm"] == [30, 30, 3] and not found["passed"]


def test_a_block_stops_the_ball_only_on_the_solution(mazesmith):
    made = mazesmith.report("rect --cells 7x7 --algorithm prim --seed 3 -o m.3mf")
    aside = next(cell for cell in range(len(made["cells"])) if cell not in made["solution"])
    for cell, passes in ((made["solution"][5], False), (aside, True)):
        at = np.array(made["cells"][cell]) + [100, 100, 0]
        block = samples.mesh_object(9, mesh.box(at - 1.6, at + 1.6))
        found = edit(
            mazesmith,
            lambda text: text.replace("</resources>", block + "</resources>").replace(
                "</build>", '<item objectid="9"/></build>'
            ),
        )
        assert found["gets_through"] == passes
        assert ("cannot reach" if passes else "is stopped at") in found["stderr"]


def merged(mazesmith, change):
    """The verdict on m.3mf, once the triangles of its first object have been changed."""
    triangles = change(next(iter(mesh.read_3mf(mazesmith.folder / "m.3mf").values())))
    rows = re.search("<mesh>.*</mesh>", samples.mesh_object(1, triangles))[0]
    return edit(mazesmith, lambda text: re.sub("<mesh>.*?</mesh>", rows, text, count=1, flags=re.S))


PLINTH = mesh.box((-40, -60, -25), (110, 45, 0.3))


@pytest.mark.parametrize("command, scale", [
    ("round --diameter 60", 1), ("rect --cells 9x7", 1), ("rect --cells 9x7", 1.2), ("outline --size 60", 1),
    ("faces --cells 3", 1), ("cube --cells 3 --part maze", 1.1), ("box --inside 20x24", 1)])
def test_a_maze_that_was_merged_with_a_larger_mesh_is_found_in_it(mazesmith, command, scale):
    mazesmith(command + " --seed 3 -o m.3mf")
    neighbour = mesh.box((55, -20, 0), (90, 30, 70))
    found = merged(mazesmith, lambda maze: np.r_[maze, PLINTH, neighbour] * scale)
    assert found["passed"] and "cannot reach" not in found["stderr"], found["stderr"]


def test_a_fault_of_a_merged_maze_is_placed_as_its_cells_are(mazesmith):
    made = mazesmith.report("rect --cells 7x7 --seed 3 -o m.3mf")
    cell = np.array(made["cells"][made["solution"][5]])
    found = merged(mazesmith, lambda maze: np.r_[maze, PLINTH, mesh.box(cell - 1.6, cell + 1.6)])
    told = re.search(r"is stopped at X (\S+), Y (\S+), Z (\S+),", found["stderr"]).groups()
    assert np.linalg.norm(np.array(told, float) - cell) < 3.5


def test_each_copy_of_a_lid_is_tried(mazesmith):
    mazesmith("box --inside 20x24 --seed 3 -o m.3mf")
    for scale, passes in ((1, True), (0.9, False)):
        copy = f'<item objectid="3" transform="{scale} 0 0 0 {scale} 0 0 0 {scale} 30 30 0"/>'
        assert edit(mazesmith, lambda text: text.replace("</build>", copy + "</build>"))["passed"] == passes


def test_a_solid_slab_with_our_recipe_is_no_maze(mazesmith):
    mazesmith("rect --seed 3 -o m.3mf")
    slab = samples.mesh_object(2, mesh.box((-45, -45, 0), (45, 45, 6)))
    found = edit(mazesmith, lambda text: re.sub("<object .*</object>", slab, text, flags=re.S))
    assert not found["gets_through"]


@pytest.mark.parametrize(
    "triangles, cause",
    [
        (CUBE[1:], "open"),
        (CUBE[:, ::-1], "inside out"),
        (np.r_[CUBE[:1, ::-1], CUBE[1:]], "open"),
        (np.r_[CUBE[:1], CUBE[:1, ::-1]], "no volume"),
        (np.r_[CUBE * 2, CUBE[:, ::-1] + 50], "inside out"),
    ],
)
def test_an_unsound_mesh_fails(mazesmith, triangles, cause):
    mesh.write_stl(mazesmith.folder / "m.stl", triangles)
    samples.write_3mf(mazesmith.folder / "m.3mf", samples.model_text(samples.mesh_object(1, triangles)))
    for name in ("m.stl", "m.3mf"):
        assert cause in verdict(mazesmith, name)["stderr"]
        assert cause in mazesmith.error(1, f"pack {name} -o out.3mf")


def test_several_shells_flat_triangles_and_overhangs_are_warnings(mazesmith):
    mesh.write_stl(mazesmith.folder / "m.stl", np.r_[CUBE, CUBE + 20, np.zeros((1, 3, 3))])
    found = verdict(mazesmith, "m.stl")
    assert found["passed"] and len(found["warnings"]) == 3
    assert (found["shells"], found["zero_area_triangles"]) == (2, 1)
    assert (found["size_mm"], found["mass_g"]) == ([30, 30, 30], 2.48)
    assert found["steep_percent"] == pytest.approx(100 / 12, abs=0.01)
    assert "--ball" in mazesmith.error(2, "check m.stl --ball 3")


def as_cura_saves(mazesmith, title):
    """Cura 4.13 shares no vertices, and puts the metadata last, without their namespaces."""
    name, triangles = mesh.read_3mf(mazesmith.folder / "m.3mf").popitem()
    text = zipfile.ZipFile(mazesmith.folder / "m.3mf").read("3D/3dmodel.model").decode()
    rows = (
        "".join('<vertex x="%f" y="%f" z="%f"/>' % tuple(point) for point in triangles.reshape(-1, 3))
        + "</vertices><triangles>"
    )
    rows += "".join(
        f'<triangle v1="{i}" v2="{i + 1}" v3="{i + 2}"/>' for i in range(0, 3 * len(triangles), 3)
    )
    model = samples.model_text(
        f'<object id="1" name="{name}" type="model"><mesh><vertices>{rows}</triangles></mesh></object>'
    )
    metadata = (
        f'<metadata name="Title">{title}</metadata>'
        + re.search('<metadata name="mazesmith:recipe".*', text)[0]
    )
    samples.write_3mf(mazesmith.folder / "saved.3mf", model.replace("</model>", metadata + "</model>"))
    return verdict(mazesmith, "saved.3mf")


def test_an_older_file_as_cura_saves_it_passes_and_keeps_only_its_own_recipe(mazesmith):
    made = mazesmith.report("round --seed 3 -o m.3mf")
    assert as_cura_saves(mazesmith, "maze-round-3")["gets_through"]
    assert mazesmith.report("remake saved.3mf -o m.3mf") == made
    found = as_cura_saves(mazesmith, "maze-round-4")
    assert found["passed"] and "recipe" not in found


@pytest.mark.host
def test_our_3mf_passes_after_prusaslicer_has_saved_it_again(mazesmith):
    made = mazesmith.report("round --seed 3 -o m.3mf")
    PrusaSlicer(mazesmith.folder).save_again("m.3mf", "saved.3mf")
    found = verdict(mazesmith, "saved.3mf")
    assert (
        found["passed"]
        and found["mass_g"] == made["mass_g"]
        and found["settings"]["prusa"]["layer_height"] == "0.15"
    )
    assert found["gets_through"] and mazesmith.report("remake saved.3mf -o m.3mf") == made


@pytest.mark.parametrize(
    "old, new",
    [("<vertices>", "<vertices >"), ("<triangles>", "<triangles><!-- a comment -->"), ('"/>', '" />'),
     ("\n", "\r\n"), ('<vertex x="1', "<vertex\tx=\"1"), ('" v2="7"', "\" v2='7'"),
     ("<vertices>", '<vertices ><!-- <vertices><vertex x="900" y="0" z="0"/> -->'),
     ("<triangles>", '<triangles ><![CDATA[<triangles><triangle v1="0" v2="9" v3="99"/>]]>')],
)
def test_the_spelling_of_a_mesh_makes_no_difference(mazesmith, old, new):
    mazesmith("cube --cells 2 --style tunnel --slicer prusa --seed 3 -o m.3mf")
    plain, respelt = verdict(mazesmith, "m.3mf"), edit(mazesmith, lambda text: text.replace(old, new))
    facts = ("size_mm", "mass_g", "triangles", "gets_through", "warnings")
    assert [respelt[key] for key in facts] == [plain[key] for key in facts]


def test_a_fault_late_in_a_mesh_is_named_with_its_line(mazesmith):
    mazesmith("cube --cells 2 --seed 3 -o m.3mf")
    lines = zipfile.ZipFile(mazesmith.folder / "m.3mf").read("3D/3dmodel.model").decode().split("\n")
    last = max(number for number, line in enumerate(lines) if "<triangle " in line)
    lines[last] = '<triangle v1="0" v2="1" v3="999999"/>'
    mesh.rewrite_3mf(mazesmith.folder / "m.3mf", mazesmith.folder / "bad.3mf", lambda _: "\n".join(lines))
    message = mazesmith.error(1, "check bad.3mf")
    assert f"line {last + 1}:" in message and "vertex 999999" in message
