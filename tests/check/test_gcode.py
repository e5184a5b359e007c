"""`check --gcode` on toolpaths whose every line is known, unlike those of test_gcode_slicers.py."""
import gzip
import json
import math
import os
import pty
import re

import numpy as np
import pytest

from support import toolpaths
from support.program import Program
from support.toolpaths import LAYER, WIDTH, by_layer, fed, moves, placed, without

TRAY = "rect --seed 7 --cells 6x5 --lid snap --part maze"
WALL_LAYERS = np.arange(9, 25) * LAYER


class Tray:
    def __init__(self, folder, command=TRAY):
        self.report = Program(folder).report(command + " -o maze.3mf -o maze.stl")
        self.path, self.lines = folder / "maze.3mf", toolpaths.slice_rect(folder / "maze.stl")
        self.cells = np.array(self.report["cells"])[:, :2]
        solution = self.report["solution"]
        halfway = len(solution) // 2
        self.door = self.cells[[solution[halfway - 1], solution[halfway]]]

    def closed_pair(self):
        links = {frozenset(link) for link in self.report["links"]}
        return next(
            self.cells[[a, b]]
            for a in self.report["solution"][2:]
            for b in range(len(self.cells))
            if 4.9 < math.dist(self.cells[a], self.cells[b]) < 5.1 and frozenset((a, b)) not in links
        )

    def jambs(self, door=None, gap=0):
        """Lines that narrow a door, on the solution unless told, to that gap."""
        a, b = self.door if door is None else door
        middle, across = (a + b) / 2, np.array([a[1] - b[1], b[0] - a[0]]) / math.dist(a, b)
        return np.array(
            [
                (*(middle + across * side * (gap + WIDTH) / 2), *(middle + across * side * 2.2), z)
                for z in WALL_LAYERS
                for side in (-1, 1)
            ]
        )


@pytest.fixture(scope="module")
def tray(tmp_path_factory):
    return Tray(tmp_path_factory.mktemp("tray"))


@pytest.fixture
def check(mazesmith, tray):
    """The report on some G-code, with the exit `status` and the error's `message`."""

    def run(text, *options, model=tray.path):
        (mazesmith.folder / "maze.gcode").write_bytes(text.encode())
        result = mazesmith.run("check --gcode maze.gcode --json", model, *options)
        report = json.loads(result.stdout)
        assert result.returncode == (0 if report["passed"] else 1), result.stderr
        return {**report, **report["gcode"], "message": result.stderr}

    return run


def plain(*lines):
    return "M83\n" + moves(by_layer(*lines))


def assert_fails_at(report, outcome, place, within):
    (maze,) = report["mazes"]
    assert not report["passed"] and not report["gets_through"] and maze["outcome"] == outcome, report[
        "message"
    ]
    assert math.dist(maze["place"][:2], place) < within
    told = re.search(r"at X (\S+), Y (\S+), Z ([\d.]+\d|\d)", report["message"]).groups()
    assert [float(number) for number in told] == pytest.approx(maze["place"], abs=0.051)


# ---- Reading ----

WAYS_TO_WRITE = {
    "relative E": plain,
    "absolute E": toolpaths.absolute_moves,
    "relative moves": toolpaths.relative_moves,
    "inches": lambda lines: "G20\n" + toolpaths.relative_moves(lines, 25.4),
    "a moved origin": lambda lines: "G0 X30 Y40\nG92 X0 Y0\n" + plain(placed(lines, -30, -40)),
    "thick filament": lambda lines: "M83\n" + moves(lines, 2.85),
    "volumes": lambda lines: "M200 D1.75\nM83\n" + moves(lines, 2 / math.sqrt(math.pi)),
    "a flow rate": lambda lines: "M221 S50\nM83\n" + moves(lines, 1.75 / math.sqrt(2)),
    "a diameter at the end": lambda lines: "M83\n" + moves(lines, 1.2) + "; filament_diameter = 1.2\n",
    "saved on Windows": lambda lines: "\ufeff" + plain(lines).replace("\n", "\r\n").rstrip(),
    "carriage returns": lambda lines: plain(lines).replace("\n", "\r"),
    "small letters, no spaces": lambda lines: plain(lines).lower().replace(" ", "").replace("e0.", "e."),
    "numbered lines": lambda lines: re.sub("(?m)^G([01])(.*)", r"N7 G0\1 (X9)\2*71 ; Y9", plain(lines)),
    "a very long comment": lambda lines: ";" + "G1 X1 E9 " * 9000 + "\n" + plain(lines),
    "commands that are no tools": (
        lambda lines: "; filament_soluble = 0,1\nT1\nT0\nT1000\nTx\nM104 T1\n" + plain(lines)
    ),
    "a priming line and a brim": lambda lines: "M83\nG0 X5 Y5 Z0.3\nG1 Y190 E12\n" + plain(
        lines, placed(placed(lines[lines[:, 4] == LAYER], -100, -100), scale=(1.4, 1.4))
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_every_way_to_write_the_same_lines_gives_the_same_plastic(check, tray, way):
    report = check(WAYS_TO_WRITE[way](placed(tray.lines)))
    (maze,) = report["mazes"]
    assert (
        report["passed"] and maze["at"] == pytest.approx([100, 100], abs=0.02) and maze["scale"] == [1, 1, 1]
    )
    assert report["line_width_mm"] == pytest.approx(WIDTH, abs=0.005)


@pytest.mark.parametrize("form", ["centre", "radius"])
@pytest.mark.parametrize("into_tray", [True, False])
def test_an_arc_is_laid_on_the_side_that_it_turns_to(check, tray, form, into_tray):
    """Its ends lie beside the tray, and its middle is either on the start or far outside."""
    start = tray.cells[tray.report["solution"][0]] + 100
    radius, half_angle = 40, math.radians(80)
    centre = start + (radius, 0)
    first, last = (
        centre + (-radius * math.cos(half_angle), side * radius * math.sin(half_angle)) for side in (1, -1)
    )
    sweep = 2 * half_angle if into_tray else 2 * math.pi - 2 * half_angle
    where = {
        "centre": "I%.3f J%.3f" % tuple(centre - first),
        "radius": f"R{radius if into_tray else -radius}",
    }[form]
    arc = "G0 X%.3f Y%.3f Z3.5\nG%d X%.3f Y%.3f %s E%.4f\n" % (
        *first,
        3 if into_tray else 2,
        *last,
        where,
        fed(radius * sweep),
    )
    report = check(plain(placed(tray.lines)) + ";TYPE:Support material\n" + arc)
    if into_tray:
        assert_fails_at(report, "stopped", start, within=0.1)
    else:
        assert report["passed"]


HEADERS = {
    "Bambu Studio": (
        (
            "; HEADER_BLOCK_START\n; BambuStudio 02.01.00.59\n"
            "; model printing time: 2h 1m 3s; total estimated time: 1d 2h 3m 4s\n"
            "; total filament length [mm] : 900.5,100.00\n; total filament weight [g] : 2.5,0.25\n"
            "; filament_diameter = 1.75,1.75\n; filament_soluble = 0,{soluble}\n; extruder_offset = 0x2\n"
        ),
        "; FEATURE: {role}\n; LINE_WIDTH: 0.45\n; LAYER_HEIGHT: 0.25\n",
        "; EXECUTABLE_BLOCK_END\n",
    ),
    "OrcaSlicer": (
        "; HEADER_BLOCK_START\n; generated by OrcaSlicer 2.3.1 on 2025-11-02 at 10:00:00\n",
        ";TYPE:{role}\n;WIDTH:0.45\n;HEIGHT:0.25\n",
        (
            "; EXECUTABLE_BLOCK_END\n; filament used [mm] = 900.50, 100.00\n; filament used [g] = 2.50,"
            " 0.25\n; estimated printing time (normal mode) = 1d 2h 3m 4s\n; filament_diameter = 1.75,1.75\n;"
            " filament_soluble = 0,{soluble}\n; extruder_offset = 0x2\n"
        ),
    ),
}


@pytest.mark.parametrize("slicer", HEADERS)
def test_orcas_and_bambus_comments_give_the_roles_the_filaments_and_the_estimates(check, tray, slicer):
    head, feature, tail = HEADERS[slicer]
    block = np.array([(x, 60, x, 70, z) for x in np.arange(60, 70, 0.4) for z in WALL_LAYERS])
    features = [
        ("T0\n", "Custom", np.array([(5, 98, 190, 98, 0.3)])),
        ("T1000\n", "Brim", placed(tray.lines[tray.lines[:, 4] <= 3 * LAYER], 100, 98, scale=(1.2, 1.2))),
        ("", "Outer wall", placed(tray.lines, 100, 98)),
        ("G2 Z7 I0.86 J0.86 P1\n", "Prime tower", block),
        ("T1\n", "Support interface", placed(tray.jambs(), 100, 98)),
    ]
    text = (
        head
        + "M83\n"
        + "".join(before + feature.format(role=role) + moves(lines) for before, role, lines in features)
        + tail
    )
    report = check(text.format(soluble=1))
    assert (
        report["passed"]
        and report["warnings"] == []
        and report["mazes"][0]["at"] == pytest.approx([100, 100], abs=0.02)
    )
    assert [
        report[key] for key in ("slicer", "seconds", "filament_g", "filament_mm", "soluble_extruders")
    ] == [slicer, 93784, 2.75, 1000.5, [2]]

    report = check(text.format(soluble=0))
    assert_fails_at(report, "stopped", tray.door.mean(axis=0) + 100, within=2.5)
    assert "--pva-extruder 2" in report["message"]
    assert check(text.format(soluble=0), "--pva-extruder=2")["passed"]
    assert "would wash away" in check(text.format(soluble=0), "--pva-extruder=1")["message"]


def test_a_pipe_is_read_once_and_a_terminal_sees_progress(mazesmith, tray):
    screen, terminal = pty.openpty()
    result = mazesmith.run(
        "check --gcode /dev/stdin", tray.path, input=plain(placed(tray.lines)), stderr=terminal
    )
    shown = os.read(screen, 10000).decode()
    os.close(screen)
    os.close(terminal)
    assert result.returncode == 0 and "gets through the toolpaths" in result.stdout
    assert "Reading G-code" in shown and "Rolling the ball" in shown


@pytest.mark.parametrize(
    "contents, words",
    [
        (b"GCDE\1\0\0\0\1\0", "Supports binary G-code"),
        (b"PK\3\4", "export plain G-code"),
        (gzip.compress(b"G1 X1 E1", mtime=0), "compressed"),
        ("G1 X1 E1".encode("utf-16"), "UTF-16"),
        (b"", "prints nothing"),
        (b"solid maze\n\0\xff", "prints nothing"),
        (b"G28\r\nG1 X99999 E1\r\n", "line 2: a move goes more than"),
    ],
)
def test_a_file_that_is_no_text_gcode_is_named_for_what_it_is(mazesmith, tray, contents, words):
    (mazesmith.folder / "x.gcode").write_bytes(contents)
    message = mazesmith.error(1, "check --gcode x.gcode", tray.path)
    assert "x.gcode" in message and words in message


def test_what_cannot_be_judged_is_refused(mazesmith, tray):
    with open(mazesmith.folder / "huge.gcode", "wb") as huge:
        huge.truncate(2**31 + 1)
    assert "limit of 2 GB" in mazesmith.error(1, "check --gcode huge.gcode", tray.path)
    assert "cannot read none.gcode" in mazesmith.error(1, "check --gcode none.gcode", tray.path)
    assert "no Mazesmith recipe" in mazesmith.error(
        2, "check --gcode none.gcode", tray.path.with_suffix(".stl")
    )
    assert "only with --gcode" in mazesmith.error(2, "check --pva-extruder 2", tray.path)


def test_a_move_that_cannot_be_read_and_an_ending_that_is_missing_are_warned_of(check, tray):
    text = ";Generated with Cura_SteamEngine 5.9.0\nG1 Y{machine_depth}\n;LAYER:0\n"
    report = check(text + plain(placed(tray.lines)))
    assert report["passed"] and "cut short" in report["warnings"][0] and "1 move " in report["warnings"][1]
    assert "cut short" in check(text + plain(placed(tray.lines[tray.lines[:, 4] < 1.5])))["message"]


# ---- Finding the maze ----


@pytest.mark.parametrize(
    "x, y, degrees, mirror", [(-40, 7, 0, 1), (300, 20, 90, 1), (50, 60, 217.3, 1), (80, 80, 45, -1)]
)
def test_the_maze_is_found_wherever_and_however_it_lies(check, tray, x, y, degrees, mirror):
    report = check(plain(placed(tray.lines, x, y, degrees, (mirror, 1))))
    (maze,) = report["mazes"]
    assert (
        report["passed"] and maze["at"] == pytest.approx([x, y], abs=0.1) and maze["mirrored"] == (mirror < 0)
    )
    assert mirror < 0 or maze["degrees"] == pytest.approx(degrees, abs=1)


@pytest.mark.parametrize(
    "other", [TRAY.replace("7", str(seed)) for seed in (1, 2, 3)] + [TRAY.replace("6x5", "7x5")]
)
def test_gcode_of_another_maze_is_called_that_and_does_not_hide_ours(check, tray, tmp_path, other):
    lines = Tray(tmp_path, other).lines
    report = check(plain(placed(lines)))
    assert not report["passed"] and "of another model" in report["message"]
    report = check(plain(placed(lines), placed(tray.lines, 140, 100)))
    assert report["passed"] and [maze["at"] for maze in report["mazes"]] == [
        pytest.approx([140, 100], abs=0.02)
    ]


def test_every_copy_is_judged(check, tray):
    report = check(plain(placed(tray.lines), placed(by_layer(tray.lines, tray.jambs()), 160, 120, 30)))
    assert not report["passed"] and [maze["outcome"] for maze in report["mazes"]] == ["through", "stopped"]


def test_each_maze_of_a_file_must_be_on_the_plate_unless_one_is_named(mazesmith, check, tray):
    mazesmith(TRAY + " --count 2 --every-seed -o two.3mf")
    text = plain(placed(tray.lines))
    assert "rect-8 is not on this plate" in check(text, model="two.3mf")["message"]
    assert check(text, "--maze=rect-7", model="two.3mf")["passed"]


def test_a_maze_that_touches_another_object_cannot_be_judged(check, tray):
    width = tray.report["size_mm"][0]
    report = check(plain(placed(tray.lines), placed(tray.lines, 100 + width, 107)))
    assert (
        not report["passed"]
        and "cannot be judged" in report["message"]
        and "not found" in report["not_rolled"]
    )


# ---- The ball ----


@pytest.mark.parametrize("degrees", [0, 38])
def test_a_gap_a_hair_wider_than_the_ball_passes_it_and_one_a_hair_narrower_stops_it(check, tray, degrees):
    assert check(plain(placed(by_layer(tray.lines, tray.jambs(gap=3.05)), degrees=degrees)))["passed"]
    report = check(plain(placed(by_layer(tray.lines, tray.jambs(gap=2.9)), degrees=degrees)))
    door = placed(np.array([[*tray.door.mean(axis=0), 0, 0, 0]]), degrees=degrees)[0, :2]
    assert_fails_at(report, "stopped", door, within=2)
    assert 35 < int(re.search(r"(\d+)% of the way", report["message"])[1]) < 65


def test_lines_are_as_wide_as_the_filament_that_is_fed_makes_them(check, tray):
    text = "; filament_diameter = 1.75\n" + plain(placed(tray.lines))
    assert check("M221 S300\n" + text)["passed"]
    report = check("M221 S400\n" + text)
    assert report["line_width_mm"] - WIDTH > 1 and not report["passed"] and "thicker" in report["message"]


def test_a_blocked_dead_end_is_a_warning(check, tray):
    links, solution = np.array(tray.report["links"]), tray.report["solution"]
    leaf = next(
        cell for cell in range(len(tray.cells)) if (links == cell).sum() == 1 and cell not in solution
    )
    report = check(
        plain(placed(by_layer(tray.lines, tray.jambs(tray.cells[links[(links == leaf).any(axis=1)][0]]))))
    )
    assert report["passed"] and any("cannot reach 1 cell " in warning for warning in report["warnings"])


@pytest.mark.parametrize("gap, passed", [(2.6, True), (4.4, False)])
def test_a_gap_in_a_wall_counts_once_the_ball_fits_through(check, tray, gap, passed):
    middle = tray.closed_pair().mean(axis=0)
    lines = without(
        tray.lines, lambda x, y, z: z > 2 and max(abs(x - middle[0]), abs(y - middle[1])) < gap / 2
    )
    report = check(plain(placed(lines)))
    assert report["passed"] == passed
    if not passed:
        assert_fails_at(report, "skips_a_wall", middle + 100, within=1.5)


def test_the_ball_escapes_by_a_gap_in_the_rim_or_the_floor(check, tray):
    cell = tray.cells[np.argmin(np.abs(tray.cells - (0, -100)).sum(axis=1))]
    report = check(
        plain(placed(without(tray.lines, lambda x, y, z: z > 2 and abs(x - cell[0]) < 2.2 and y < cell[1])))
    )
    assert_fails_at(report, "escapes", cell + (100, 98), within=1.5)

    for lowest, outcome in ((0, "escapes"), (0.3, "sinks")):
        hole = without(tray.lines, lambda x, y, z: lowest < z <= 2 and math.dist((x, y), tray.door[0]) < 2.2)
        report = check(plain(placed(hole)))
        assert_fails_at(report, outcome, tray.door[0] + 100, within=1.5)
        assert "the floor is open" in report["message"]


def test_another_ball_can_be_tried(check, tray):
    text = plain(placed(tray.lines))
    assert check(text, "--ball=3.9")["passed"]
    assert "made for a ball of 3 mm" in check(text, "--ball=4.1")["message"]


def test_a_large_ball_with_little_clearance_gets_round_every_corner_at_any_angle(check, tmp_path):
    large = Tray(tmp_path, "rect --seed 7 --cells 5x4 --lid snap --part maze --ball 12 --clearance 0.25")
    for degrees in range(0, 90, 7):
        report = check(plain(placed(large.lines, 100 + degrees / 3, 100, degrees)), model=large.path)
        assert report["passed"] and len(report["warnings"]) == 1, (degrees, report["message"])
