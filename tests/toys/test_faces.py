"""The six-face cube: its mesh, its mazes, its check, and how it plays in a physics engine."""
import re

import numpy as np
import pytest

from support import ball, faces, mesh, physics

SMALL = "faces --cells 3 --seed 7"
ROUGH = 0.6  # friction


@pytest.mark.parametrize(
    "options",
    ["", "--cells 3 --ball 4.5 --loops 100", "--cells 3 --ball 16 --algorithm kruskal",
     "--cells 5 --difficulty easy --clearance 0.6 --wall 1 --entry 5.1"],
)
def test_it_is_one_shell_that_a_ball_runs_through_and_that_needs_no_supports(mazesmith, options):
    triangles, report = ball.make(mazesmith, f"faces --seed 7 {options}")
    mesh.assert_sound(triangles)
    faces.assert_plays(triangles, report)
    assert faces.starts_in_mid_air(triangles) == []

    normals = mesh.normals(triangles)
    ceilings = triangles[normals[:, 2] < -0.72 * np.linalg.norm(normals, axis=1)]
    above_underside = ceilings[ceilings[:, :, 2].min(axis=1) > 2 * min(at[2] for at in report["cells"])]
    # All that is left is the tip of the wall that each bar carries, which is as narrow as the bar.
    assert len(above_underside) == 4 * faces.count_bars(report)
    assert (np.ptp(above_underside[:, :, :2], axis=1).round(3) == 1.2).any(axis=1).all()


def test_a_cube_that_is_too_small_for_its_level_names_a_size_that_is_not(mazesmith):
    (warning,) = mazesmith.report("faces --cells 3 --difficulty extreme --seed 1 -o m.scad")["warnings"]
    assert warning.endswith("use --cells 4")


def test_the_default_has_the_size_and_the_settings_in_the_manual(mazesmith):
    report = mazesmith.report("faces --seed 7 -o a.3mf")
    recipe = report["recipe"]
    assert len(report["cells"]) == 144
    assert (recipe["ball"], recipe["layer_height"], recipe["infill"]) == (6, 0.15, 15)
    assert report["size_mm"] == pytest.approx([58.5] * 3, abs=0.05)
    assert report["warnings"] == [] and mazesmith.report("check a.3mf")["warnings"] == []


@pytest.mark.parametrize("cells", [3, 4, 7])
def test_every_level_but_easy_leads_over_six_faces_between_dead_ends_on_top(mazesmith, cells):
    choices = []
    for level in ("easy", "medium", "hard", "extreme"):
        command = f"faces --cells {cells} --difficulty {level} -o a.svg --seed"
        reports = [mazesmith.report(command, seed) for seed in range(1, 8)]
        for report in reports:
            assert level == "easy" or faces.faces_passed(report) == 6
            for end in report["solution"][0], report["solution"][-1]:
                assert faces.normals(report)[end][2] == 1 and len(ball.neighbours(report)[end]) == 1
        choices.append(np.median([report["metrics"]["real_choices"] for report in reports]))
    assert 1 <= choices[0] <= 3 and choices == sorted(choices)
    assert cells == 3 or (len(set(choices)) == 4 and choices[-1] >= len(report["cells"]) // 13)


def test_the_carver_needs_fewer_bars_than_chance(mazesmith):
    def bars(options):
        return np.mean([faces.count_bars(mazesmith.report(f"faces {options} -o a.svg --seed", seed))
                        for seed in range(1, 13)])

    assert bars("") < 0.85 * bars("--algorithm kruskal")


def test_the_moves_in_words_lead_from_the_start_to_the_goal(mazesmith):
    axes = {"top": ([1, 0, 0], [0, 1, 0]), "bottom": ([1, 0, 0], [0, -1, 0]),
            "front": ([1, 0, 0], [0, 0, 1]), "back": ([-1, 0, 0], [0, 0, 1]),
            "right side": ([0, 1, 0], [0, 0, 1]), "left side": ([0, -1, 0], [0, 0, 1])}
    report = mazesmith.report(SMALL, "-o", "a.svg")
    summary = mazesmith(SMALL, "--solution", "-o", "a.svg")
    said = [
        np.dot([1 if sideways == "right" else -1, 1 if upward == "up" else -1], axes[face]).tolist()
        for face, moves in re.findall(r"on the ([a-z ]+): ([^;\n]+)", summary)
        for upward, sideways, count in re.findall(r"(\w+)-(\w+) (\d+)", moves)
        for _ in range(int(count))
    ]
    path = report["solution"]
    steps = [np.diff(faces.way(report, a, b)[:2], axis=0)[0] for a, b in zip(path, path[1:])]
    assert said == np.sign(np.round(steps, 2)).tolist()


def test_a_label_and_the_seed_are_cut_beside_the_maze_and_leave_it_as_it_is(mazesmith):
    plain, report = ball.make(mazesmith, "faces --seed 123456 --loops 100")
    lettered, same = ball.make(mazesmith, "faces --seed 123456 --loops 100 --label Anna --show-seed")
    mesh.assert_sound(lettered)
    assert same["links"] == report["links"] and 10 < mesh.volume(plain) - mesh.volume(lettered) < 80


def test_check_fails_a_cube_whose_openings_are_near_the_size_of_the_ball(mazesmith):
    """Where two slots cross, the opening is 4.92 mm."""
    mazesmith(f"{SMALL} --loops 100 -o a.3mf")
    assert "reaches every cell, and no opening but the entry passes 85%" in mazesmith("check a.3mf")
    mazesmith(f"{SMALL} --loops 100 --entry 5.1 -o a.3mf")
    assert "barely held" in mazesmith.run("check a.3mf --ball 5.6").stderr


def test_its_fit_test_has_the_ladder_of_entry_holes(mazesmith):
    test = mazesmith.report(SMALL, "--ball", "8", "-o", "a.svg")["fit_test"]
    assert (test["lid"], float(test["ball"])) == ("lips", 8)


@pytest.mark.parametrize("size, clearance", [(6, 1), (4.5, 1.125), (16, 1.6)])
def test_a_rough_ball_never_wedges_in_the_bend_at_an_edge(mazesmith, size, clearance):
    triangles, report = ball.make(mazesmith, f"{SMALL} --ball {size} --clearance {clearance}")
    draw, throws = np.random.default_rng(1), []
    for a, b in report["links"]:
        start, *bends, end = faces.way(report, a, b)
        for bend in bends * 6:
            into_bend = 2 * bend - start - end
            down = into_bend / np.linalg.norm(into_bend) + draw.normal(0, 0.25, 3)
            throws.append(((start + bend) / 2, down))
    fell, back = physics.Toy(triangles, size, friction=ROUGH).rebounds(throws).T
    assert len(throws) > 40 and np.median(fell) > size / 3
    assert (back / fell).min() > 0.5


def test_a_player_steers_a_rough_ball_over_all_six_faces_and_tumbling_keeps_it_in(mazesmith):
    triangles, report = ball.make(mazesmith, SMALL)
    toy = physics.Toy(triangles, 6, friction=ROUGH)
    assert toy.steer(faces.route(report), reach=2).arrived
    tumble = toy.tumble(report["cells"][report["solution"][10]], seconds=6)
    moved_in_a_second = np.ptp(tumble.track.reshape(6, -1, 3), axis=1).max(axis=1)
    assert tumble.kept and moved_in_a_second.min() > 0.5
