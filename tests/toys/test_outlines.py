"""Trays in the shape of a heart, a star, letters or a picture."""
import re
import shlex

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from shapely.geometry import Point, Polygon, box
from shapely.ops import unary_union

from support import ball, figures, lips, mesh, physics, recipes

PICTURES = {"ring": figures.RING, "blocks": figures.BLOCKS, "spoon": figures.SPOON,
            "horseshoe": figures.HORSESHOE}
FIGURES = ["--from heart", "--from star", "--letters MIA", "--letters Zoë", "--letters 8", "--from ring.svg",
           "--from blocks.svg"]


@pytest.fixture(autouse=True)
def pictures(tmp_path):
    for name, region in PICTURES.items():
        figures.write_svg(tmp_path / f"{name}.svg", region)


def test_the_default_is_a_100_mm_heart_with_lips_that_cells_mostly_cover(mazesmith):
    triangles, report = ball.make(mazesmith, "outline --seed 7 --difficulty medium")
    assert (report["recipe"]["lid"], report["recipe"]["ball"], report["warnings"]) == ("lips", 4.5, [])
    lips.assert_sound_toy(triangles, report)
    side = 100 / (1 + 0.5**0.5)
    half = side * 0.5**0.5
    lobes = [Point(x, 1.5 * half).buffer(side / 2, 64) for x in (-half / 2, half / 2)]
    heart = unary_union([Polygon([(0, 0), (half, half), (0, 2 * half), (-half, half)]), *lobes])
    assert figures.footprint(triangles).symmetric_difference(figures.centred(heart)).area < 10
    assert len(report["cells"]) * figures.pitch_of(report) ** 2 >= 0.8 * heart.area


@pytest.mark.parametrize("lid", ["--lid lips", "--lid screw --ball 3 --loops 30"])
@pytest.mark.parametrize("figure", FIGURES)
def test_any_figure_is_one_toy_whose_ball_runs_just_the_maze_inside_a_whole_rim(mazesmith, figure, lid):
    triangles, report = ball.make(mazesmith, f"outline --seed 4 {figure} {lid}")
    figures.assert_one_solid(triangles)
    (lips.assert_sound_toy if "lips" in lid else ball.assert_plays)(triangles, report)
    assert figures.thinnest_rim(triangles, report) > 0.97
    assert max(report["size_mm"]) == pytest.approx(report["recipe"]["size"], abs=0.01)
    start, goal = figures.ends_of(report)
    assert np.linalg.norm(goal - start) > 0.7 * pdist(report["cells"]).max()


@pytest.mark.parametrize("name", ["ring", "spoon", "horseshoe"])
def test_the_rim_follows_the_picture_with_its_holes_and_its_thin_parts(mazesmith, name):
    triangles, _ = ball.make(mazesmith, f"outline --seed 1 --from {name}.svg")
    edge = figures.footprint(triangles).boundary
    assert edge.hausdorff_distance(figures.centred(PICTURES[name]).boundary) < 0.15


@pytest.mark.parametrize("options", ["", "--ball 3 --size 70", "--ball 8 --size 160", "--wall 2 --size 133"])
def test_the_ball_passes_between_pieces_whatever_its_size_and_a_dot_is_tied_on(mazesmith, options):
    mazesmith("outline --seed 1 --from blocks.svg -o first.3mf")
    triangles, report = ball.make(mazesmith, f"remake first.3mf {options}")
    figures.assert_one_solid(triangles)
    lips.assert_plays(triangles, report)
    start, goal = figures.ends_of(report)
    assert start[0] < 0 < goal[0]
    scale = report["recipe"]["size"] / 100
    assert figures.footprint(triangles).contains(Point(-30 * scale, 27.5 * scale))
    assert figures.footprint(triangles).area < 1.03 * figures.BLOCKS.area * scale**2


def test_a_part_that_hangs_by_a_thread_gets_a_tie(mazesmith):
    figures.write_svg(mazesmith.folder / "thread.svg",
                      unary_union([box(0, 0, 80, 60), box(0, 30, 99, 30.8), box(94, 15, 100, 45)]))
    triangles, _ = ball.make(mazesmith, "outline --seed 1 --from thread.svg")
    stout = figures.footprint(triangles).buffer(-1.2)
    assert isinstance(stout, Polygon) and stout.bounds[2] > 48


def test_a_name_is_played_from_its_first_letter_to_its_last(mazesmith):
    for seed in range(1, 6):
        report = mazesmith.report(f"outline --letters HIH --seed {seed} --difficulty medium -o m.svg")
        start, goal = figures.ends_of(report)
        assert start[0] < -report["recipe"]["size"] / 6 and goal[0] > report["recipe"]["size"] / 6


def test_a_simulated_ball_is_steered_through_rounded_rooms_and_over_a_bridge(mazesmith):
    command = "outline --seed 2 --from blocks.svg --size 60 --lid screw --ball 3"
    triangles, report = ball.make(mazesmith, command)
    assert physics.solve(triangles, report, lid=True).arrived


# ---- Refusals ----

@pytest.mark.parametrize("name, stacked", [("Charlotte", "Char\\nlotte"), ("CHARLOTTE", "CHA\\nRLO\\nTTE"),
                                           ("Anna Lena", "Anna\\nLena"), ("Eva-Lena", "Eva-\\nLena"),
                                           ("Anastas\u0306ia", "Anas\\ntas\u0306ia")])
def test_a_long_name_is_first_advised_lines_that_fit_the_usual_bed(mazesmith, name, stacked):
    assert f'; use --letters "{stacked}"' in mazesmith.error(2, "outline --letters", name)
    assert max(mazesmith.report("outline --seed 1 --bed 200x200 --letters", stacked)["size_mm"]) < 200


def test_a_line_drawing_is_advised_a_fill_before_a_size_that_no_bed_takes(mazesmith):
    figures.write_svg(mazesmith.folder / "line.svg", Point(50, 50).buffer(49).boundary.buffer(1))
    assert "made bolder or filled in; use --size" in mazesmith.error(2, "outline --from line.svg")


def test_a_real_line_break_in_letters_is_spelt_out_in_the_command(mazesmith):
    assert "--letters 'A\\nB'" in mazesmith.report("outline --seed 1 --letters", "A\nB")["command"]


@pytest.mark.parametrize("recipe", [{"letters": "Charlotte"}, {"size": "25"}, {"ball": "25"},
                                    {"from": "star", "size": "50", "lid": "screw", "screws": "24"},
                                    {"lid": "snap"}, {"from": "star", "letters": "A"}], ids=str)
def test_every_way_out_of_a_refusal_works(mazesmith, recipe):
    ways = recipes.ways_out(recipe, mazesmith.error(2, "outline", *recipes.as_flags(recipe))[11:].strip())
    assert ways
    for way in ways:
        mazesmith("outline -o m.stl", *recipes.as_flags(way))


def test_a_word_that_names_no_file_points_to_letters(mazesmith):
    assert "--letters" in mazesmith.error(2, "outline --from MIA")


# ---- The options of a tray ----

@pytest.mark.parametrize("figure", ["--from star --screws 5", "--letters MIA --screw M3", "--from ring.svg"])
def test_screws_sit_in_solid_plastic_far_apart_and_the_sheet_matches(mazesmith, figure):
    command = f"outline --seed 1 --lid screw --ball 3 {figure}"
    triangles, report = ball.make(mazesmith, command)
    plastic = ball.plastic_at(triangles, 5.5)
    bore = report["recipe"]["bore"] / 2
    assert len(report["screws"]) == report["recipe"]["screws"]
    for at in report["screws"]:
        assert plastic.contains(Point(at).buffer(bore + 1).difference(Point(at).buffer(bore + 0.05)))
    assert pdist(report["screws"]).min() > 0.3 * report["recipe"]["size"]
    sheet = figures.footprint(ball.make(mazesmith, command + " --part lid")[0])
    holes = figures.footprint(triangles).symmetric_difference(sheet).buffer(-0.1)
    assert len(holes.geoms) == len(report["screws"])
    assert all(holes.contains(Point(at).buffer(bore)) for at in report["screws"])
    mazesmith(command + " --part lid -o lid.dxf")
    cuts = (mazesmith.folder / "lid.dxf").read_text()
    assert cuts.count("CIRCLE") + cuts.count("POLYLINE") == 1 + len(sheet.interiors)


@pytest.mark.parametrize("figure", ["--from ring.svg", "--from horseshoe.svg", "--letters MIA"])
def test_a_label_finds_room_where_the_middle_is_no_plastic(mazesmith, figure):
    triangles, _ = ball.make(mazesmith, f"outline --seed 1 {figure} --label Ada")
    mesh.assert_sound(triangles)
    ground = figures.footprint(triangles)
    letters = ground.difference(ball.plastic_at(triangles, 0.42)).buffer(-0.01)
    assert len(letters.geoms) == 3 and ground.buffer(-1.9).contains(letters)


@pytest.mark.parametrize("figure", ["--from heart", "--from star", "--from horseshoe.svg", "--letters Lo"])
@pytest.mark.parametrize("label", ["", "--label Grandma"])
def test_a_tab_is_held_by_a_wide_root(mazesmith, figure, label):
    triangles, report = ball.make(mazesmith, f"outline --seed 1 {figure} --tab {label}")
    figures.assert_one_solid(triangles)
    ground = figures.footprint(triangles)
    eye = max((Polygon(hole) for hole in ground.interiors), key=lambda hole: hole.centroid.y)
    assert eye.area == pytest.approx(np.pi * 2.5**2, rel=0.02)
    stout = next(part for part in figures.parts(ground.union(eye).buffer(-3.5)) if part.intersects(eye))
    assert sum(stout.contains(Point(cell[:2])) for cell in report["cells"]) >= 10


# ---- The stored outline ----

@pytest.mark.parametrize("stored", ["m.3mf", "m.scad"])
def test_a_file_is_remade_without_its_picture_and_keeps_no_folder(mazesmith, stored):
    picture = mazesmith.folder / "private" / "Zoë's ring.svg"
    picture.parent.mkdir()
    (mazesmith.folder / "ring.svg").rename(picture)
    made = mazesmith.report("outline --seed 3 -o m.stl -o", stored, "--from", picture)
    assert shlex.split(made["command"])[-2:] == ["--from", str(picture)]
    assert made["recipe"]["from"] == picture.name and re.fullmatch(r"[\w.-]+", made["recipe"]["traced"], re.A)
    picture.unlink()
    again = mazesmith.report("remake", stored, "-o", "again.stl")
    assert np.array_equal(*(mesh.read_stl(mazesmith.folder / name) for name in ("m.stl", "again.stl")))
    assert again["command"] == f"mazesmith outline --seed 3 --from {stored}"
    assert mazesmith.report(again["command"].removeprefix("mazesmith"))["recipe"] == made["recipe"]


@pytest.mark.parametrize("first", ["--from ring.svg", "--letters 8"])
@pytest.mark.parametrize("change", ["--from star", "--from spoon.svg", "--letters 7"])
def test_a_new_figure_takes_the_place_of_a_stored_one(mazesmith, first, change):
    mazesmith(f"outline --seed 1 {first} -o m.3mf")
    remade, fresh = (mazesmith.report(f"{command} {change} -o n.svg")
                     for command in ("remake m.3mf", "outline --seed 1"))
    assert (remade["recipe"], remade["command"]) == (fresh["recipe"], fresh["command"])


def test_stored_letters_keep_their_outline_though_the_font_would_give_another(mazesmith):
    """A picture with the name of the letters stands in for another font."""
    (mazesmith.folder / "ring.svg").rename(mazesmith.folder / "O")
    old = mazesmith.report("outline --seed 1 --size 100 --from ./O")
    mazesmith("outline --seed 1 --size 100 --letters O -o m.3mf --traced", old["recipe"]["traced"])
    remade = mazesmith.report("remake m.3mf")
    assert remade["cells"] == old["cells"] != mazesmith.report("outline --size 100 --letters O")["cells"]
    assert mazesmith.report(remade["command"].removeprefix("mazesmith"))["cells"] == old["cells"]


def test_a_profile_holds_a_picture_by_its_path_or_by_its_outline(mazesmith):
    made = mazesmith.report("outline --seed 1 --from ring.svg")
    profile = mazesmith.folder / "mine.ini"
    profile.write_text("format = 2\nfrom = ring.svg\n")
    assert mazesmith.report("outline --seed 1 --profile mine.ini")["links"] == made["links"]
    (mazesmith.folder / "ring.svg").unlink()
    profile.write_text(f"format = 2\nfrom = ring.svg\ntraced = {made['recipe']['traced']}\n")
    assert mazesmith.report("outline --seed 1 --profile mine.ini")["links"] == made["links"]


def test_check_names_the_picture_in_its_summary_and_has_the_outline_in_its_report(mazesmith):
    mazesmith("outline --seed 1 --from ring.svg -o m.3mf")
    assert "outline --seed 1 --from ring.svg\n" in mazesmith("check m.3mf")
    assert "--traced v1." in mazesmith.report("check m.3mf")["command"]


def test_an_outline_that_is_cut_short_or_changed_is_refused(mazesmith):
    traced = mazesmith.report("outline --from ring.svg")["recipe"]["traced"]
    for damaged in traced[:-1], traced[:-8], traced[:7], traced[:40] + traced[40:].swapcase():
        assert "damaged" in mazesmith.error(2, "outline --from ring.svg --traced", damaged)


def test_a_picture_is_not_lost_to_a_drawing_of_the_same_name(mazesmith):
    before = (mazesmith.folder / "ring.svg").read_bytes()
    mazesmith("outline --from ring.svg -o ring.svg")
    assert (mazesmith.folder / "ring.svg.bak").read_bytes() == before
