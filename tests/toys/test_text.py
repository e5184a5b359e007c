import os
import pty
import re
import subprocess
import unicodedata

import numpy as np
import pytest
from scipy import ndimage


def floor_of(text, tiles="░"):
    return np.array([[tile in tiles for tile in row] for row in text.splitlines()])


def columns(row):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else not unicodedata.combining(c) for c in row)


@pytest.mark.parametrize(
    "size", [None, (3, 3), (4, 4), (3, 8), (10, 3), (28, 12), (27, 12), (80, 23), (6, 6)]
)
def test_any_size_is_a_perfect_maze_with_one_way_in_and_one_way_out(mazesmith, size):
    for seed in range(1, 6):
        text = mazesmith(f"text --seed {seed}" + (" --size %dx%d" % size if size else ""))
        floor = floor_of(text)
        assert set(text) == set("▓░\n") and floor.shape[::-1] == (size or (27, 11))
        assert (floor[0].sum(), floor[-1].sum(), floor[:, 0].sum(), floor[:, -1].sum()) == (1, 1, 0, 0)
        assert ndimage.label(floor)[1] == 1
        assert (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum() == floor.sum() - 1


@pytest.mark.parametrize("size", ["27x11", "20x8"])
def test_the_solution_runs_from_the_top_row_to_the_bottom_row(mazesmith, size):
    report = mazesmith.report(f"text --seed 4 --size {size} --solution")
    path = floor_of(report["text"], "•")
    assert report["text"].replace("•", "░") == mazesmith(f"text --seed 4 --size {size}")
    assert ndimage.label(path)[1] == 1 and path[0].any() and path[-1].any()
    assert [cell for cell, (x, y, _) in enumerate(report["cells"]) if path[y, x]] == sorted(
        report["solution"]
    )


@pytest.mark.parametrize(
    "wall, floor, width", [("#", " ", 1), ("🧱", ".", 2), ("漢", "字", 2), ("[#]", "🌱", 3), ("e\u0301", "%s", 2)]
)
def test_columns_line_up_whatever_the_tiles(mazesmith, wall, floor, width):
    rows = mazesmith(
        "text --solution --wall-tile", wall, "--floor-tile", floor, env={"LC_ALL": "C"}
    ).splitlines()
    assert {columns(row) for row in rows} == {27 * width}


@pytest.mark.parametrize("emoji", ["❤️", "🇫🇷", "👩‍🔬", "👍🏽"])
def test_an_emoji_of_several_characters_is_two_columns(mazesmith, emoji):
    assert mazesmith("text --size 3x3 --floor-tile . --wall-tile", emoji) == f"{emoji}..{emoji}\n" * 3


@pytest.mark.parametrize("size", [(27, 11), (29, 12), (30, 4), (4, 5)])
def test_lines_have_a_mouse_and_a_cheese_in_a_true_rectangle(mazesmith, size):
    text = mazesmith("text --style lines --solution --size %dx%d" % size)
    assert [columns(row) for row in text.splitlines()] == [size[0]] * size[1]
    assert text.count("🐭") == text.count("🧀") == 1 and "│" in text


def test_10print_is_a_field_of_diagonals(mazesmith):
    text = mazesmith("text --style 10print --size 40x25 --seed 1")
    assert set(text) == set("╱╲\n") and floor_of(text, "╱").shape == (25, 40)
    assert 0.45 < floor_of(text, "╱").mean() < 0.55


def on_terminal(mazesmith, command, stream, **env):
    ours, theirs = pty.openpty()
    plain = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, stream: theirs}
    with subprocess.Popen(
        [mazesmith.path, *command.split()], cwd=mazesmith.folder, env={**plain, **env}, **streams
    ):
        os.close(theirs)
        seen = b""
        try:
            while data := os.read(ours, 4096):
                seen += data
        except OSError:  # the program has closed its end
            os.close(ours)
    return seen.decode()


def test_colour_only_on_a_terminal_and_never_with_no_color(mazesmith):
    assert "\033[" in on_terminal(mazesmith, "text --solution", "stdout")
    assert "\033[" not in on_terminal(mazesmith, "text --solution", "stdout", NO_COLOR="1")
    assert "\033[" not in mazesmith("text --solution")


def test_long_work_shows_progress_on_a_terminal_only(mazesmith):
    command = "cube --cells 15 --style solid"
    assert "meshing" in on_terminal(mazesmith, command, "stderr")
    assert mazesmith.run(command).stderr == ""


def test_wilson_shows_how_far_it_is_on_a_long_maze_and_refuses_one_past_its_limit(mazesmith):
    shown = on_terminal(mazesmith, "text --algorithm wilson --size 12001x3 --seed 1", "stderr")
    assert len(set(re.findall(r"carving \d+%", shown))) > 1
    for size in ("500001x3", "3x50005"):
        assert "25000 cells" in mazesmith.error(2, f"text --algorithm wilson --size {size}")
    mazesmith("text --algorithm kruskal --size 50005x3")
