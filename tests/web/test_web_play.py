"""Playing on the page. The player here sees only where the ball is, and knows the command line's maze."""
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial.transform import Rotation
from selenium.webdriver import ActionChains, Keys

from hosts.browser import wait_for
from support import ball

pytestmark = pytest.mark.host

ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowUp", (0, -1): "ArrowDown"}
CUBE_DEGREES_PER_HEIGHT = 260
IN_LINE_MM = 0.3  # a ball that near a channel's middle line rolls into it


def begin(page, address):
    page.open(address)
    page.click("Play")
    wait_for(lambda: page.script("return track.length"), "the ball")
    wait_for(lambda: "Drag" in page.text(".hint"), "the hint")


def place_of(page):
    return np.array(page.script("return track.at(-1)"))


def runs_of(report):
    """The heading and the last cell of each straight run of the solution."""
    path, cells = report["solution"], np.array(report["cells"])
    headings = [tuple(np.sign(np.round(cells[b] - cells[a], 1)).astype(int)) for a, b in zip(path, path[1:])]
    return [(heading, path[i + 1]) for i, heading in enumerate(headings)
            if headings[i + 1:i + 2] != [heading]]


def fair_maze(mazesmith, command):
    """One with several turns, each at a wall, so that playing it takes no timing on a busy machine."""
    for seed in range(1, 200):
        triangles, report = ball.make(mazesmith, f"{command} --seed {seed}")
        cells, ways, runs = np.array(report["cells"]), ball.neighbours(report), runs_of(report)
        goes_on = [(cells[other] - cells[end]) @ heading > 1 for heading, end in runs for other in ways[end]]
        start = report["solution"][0]
        falls = [cells[other][2] < cells[start][2] for other in ways[start]]
        if len(runs) >= 3 and not any(goes_on) and not any(falls):
            return seed, triangles, report
    pytest.fail("no seed gives such a maze")


def steer_to_goal(page, report, tilt):
    """Tilts a tray toward the next cell from wherever the ball is: on a busy machine, it may stray."""
    cells, ways = np.array(report["cells"]), ball.neighbours(report)
    steps_to_goal = ball.distances(report, report["solution"][-1])

    def steer():
        place = place_of(page)
        nearest = np.linalg.norm(cells - place, axis=1).argmin()
        next_cell = min([nearest, *ways[nearest]], key=steps_to_goal.get)
        to_go = (cells[next_cell] - place)[:2]
        tilt(np.sign(to_go) * (np.abs(to_go) > IN_LINE_MM))
        return page.all(".result")

    wait_for(steer, "the ball to reach the goal")


def hold_arrows(page, push):
    for way, key in ARROWS.items():
        page.key(key, down=np.dot(way, push) > 0)


def assert_won(page):
    assert "You solved it" in page.text(".result")
    time = page.text(".clock")
    assert time != "0:00.0" and time in page.text(".result")


def test_a_tray_is_won_with_the_arrow_keys_and_restarts(page, mazesmith):
    seed, _, report = fair_maze(mazesmith, "rect --cells 4x3")
    begin(page, f"#shape=rect&cells=4x3&seed={seed}")
    assert page.text(".clock") == "0:00.0"
    steer_to_goal(page, report, lambda push: hold_arrows(page, push))
    assert_won(page)
    assert np.linalg.norm(place_of(page) - report["cells"][report["solution"][-1]]) < 2
    hold_arrows(page, (0, 0))
    page.click("Play again")
    start = report["cells"][report["solution"][0]]
    wait_for(lambda: np.allclose(place_of(page), start, atol=0.5), "the start")
    wait_for(lambda: page.text(".clock") == "0:00.0" and not page.all(".result"), "a new round")


def test_a_tray_with_lips_is_won_by_touch_on_a_phone(page, mazesmith):
    seed, _, report = fair_maze(mazesmith, "rect --cells 3x3 --lid lips --ball 6")
    page.screen(360, 640, phone=True)
    begin(page, f"#shape=rect&cells=3x3&lid=lips&ball=6&seed={seed}")
    page.touch("Start")
    steer_to_goal(page, report, lambda push: page.touch("Move", *(0.25 * push)))
    page.touch("End")
    assert_won(page)


def test_an_outline_is_won_with_the_arrow_keys(page, mazesmith):
    seed, _, report = fair_maze(mazesmith, "outline --size 40")
    begin(page, f"#shape=outline&size=40&seed={seed}")
    steer_to_goal(page, report, lambda push: hold_arrows(page, push))
    hold_arrows(page, (0, 0))
    assert_won(page)


def test_a_cube_is_won_by_turning_it_with_the_mouse(page, mazesmith):
    seed, triangles, report = fair_maze(mazesmith, "cube --cells 2 --style solid")
    begin(page, f"#shape=cube&cells=2&style=solid&seed={seed}")
    attitude = Rotation.identity()

    def turn_down(heading):
        nonlocal attitude
        while (seen := np.rint(attitude.apply(heading)))[2] != -1:
            right, up = seen[:2] if seen[2] == 0 else (1, 0)
            page.drag(right * 90 / CUBE_DEGREES_PER_HEIGHT, up * 90 / CUBE_DEGREES_PER_HEIGHT)
            attitude = Rotation.from_rotvec(np.pi / 2 * np.array([-up, right, 0])) * attitude

    for heading, end in runs_of(report):
        turn_down(heading)
        wait_for(lambda: page.all(".result") or (place_of(page) - report["cells"][end]) @ heading > 0,
                 f"the ball to reach cell {end}")
    turn_down(ball.assert_cube_plays(triangles, report)[report["solution"][-1]])
    assert_won(page)


def test_the_six_face_cube_is_turned_and_its_ball_goes_over_an_edge(page, mazesmith):
    report = mazesmith.report("faces --cells 3 --seed 7 --difficulty medium -o a.svg")
    begin(page, "#shape=faces&cells=3&seed=7&difficulty=medium")
    assert "red ring" in page.text(".hint")
    start = report["cells"][report["solution"][0]]
    assert np.allclose(place_of(page), start, atol=0.5)
    page.drag(45 / CUBE_DEGREES_PER_HEIGHT, -45 / CUBE_DEGREES_PER_HEIGHT)
    wait_for(lambda: place_of(page)[1] < start[1] - 11, "the ball to reach the front edge")
    page.drag(-90 / CUBE_DEGREES_PER_HEIGHT, 0)
    wait_for(lambda: place_of(page)[2] < start[2] - 10, "the ball to run down the front")
    assert not page.all(".result")


def test_a_game_ends_only_when_the_player_ends_it_and_has_the_arrow_keys(page):
    page.open("#shape=rect&seed=7&size=40x30")
    ActionChains(page.driver).double_click(page.find("Play")).perform()
    wait_for(lambda: "Drag" in page.text(".hint"), "the game")
    assert page.find("Solution").get_attribute("aria-pressed") == "false"
    page.click("Other files")
    page.driver.switch_to.active_element.send_keys(Keys.ESCAPE)
    assert page.all(".clock") and not page.all(".menu")

    page.choose("Difficulty", "easy")
    wait_for(lambda: "Drag" in page.text(".hint"), "the new game")
    page.field("Difficulty").send_keys(Keys.DOWN)
    wait_for(lambda: page.text(".clock") != "0:00.0", "the clock to start")
    assert page.value("Difficulty") == "easy"

    page.driver.back()
    wait_for(lambda: not page.all(".clock"), "Back to end the game")
    page.expect_address(shape="rect", seed="7", size="40x30", difficulty="easy", format="2")
    page.click("Play")
    page.tile("Gift box")
    page.tile("Hexagonal tray")
    assert page.find("Play") and not page.all(".clock")


def test_a_large_tray_on_a_phone_is_played_close_up_and_a_second_finger_changes_nothing(page):
    page.screen(390, 720, phone=True)
    begin(page, "#shape=rect&seed=7&size=180x180")

    def ball_pixels():
        left_of_buttons = page.picture()[:, :-60]
        is_grey = np.ptp(left_of_buttons, axis=2) < 25
        is_within = ndimage.binary_fill_holes(~is_grey)
        return np.sum(is_grey & is_within)

    wait_for(lambda: ball_pixels() > 50, "a ball of 10 pixels across")
    close = ball_pixels()
    page.click("Zoom in")
    wait_for(lambda: ball_pixels() > 1.3 * close, "a larger ball")

    page.script("""const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (told) {
          (window.downs ??= []).push(told.down);
          send.call(this, told);
        }""")
    first, second = {"id": 0, "x": 300, "y": 300}, {"id": 1, "x": 60, "y": 450}
    for kind, points in [("Start", [first | {"x": 150}]), ("Move", [first]), ("Start", [first, second]),
                         ("Move", [first, second | {"y": 500}]), ("End", [second])]:
        page.command("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points)
    page.script("downs = []")
    wait_for(lambda: page.script("return downs.length") > 30, "some time to pass")
    assert page.script("return downs.at(-1)")[0] > 0.2
    page.touch("End")


def test_a_closed_cube_shows_its_ball_only_when_seen_inside(page):
    def ball_pixels():
        red, green, blue = page.picture().transpose(2, 0, 1)
        return np.sum((red > 180) & (green > 0.67 * red) & (blue < 70))  # yellower than the entrance

    begin(page, "#shape=cube&cells=2&style=solid&seed=7")
    wait_for(lambda: ball_pixels() > 200, "the ball")
    page.click("See inside")
    wait_for(lambda: ball_pixels() < 50, "the ball to be hidden")


@pytest.mark.parametrize("address", [
    "#shape=rect&seed=3&cells=16x4&ball=1&clearance=0.3&wall=0.4&algorithm=prim&screws=0",
    "#shape=round&seed=3&diameter=45&lid=lips",
    "#shape=faces&seed=3&cells=3&difficulty=medium",
    "#shape=cube&seed=3&cells=3",
    "#shape=cube&seed=3&cells=3&style=tunnel",
])
def test_the_ball_never_enters_a_wall_however_it_is_shaken(page, mazesmith, address):
    shape, *flags = address.removeprefix("#shape=").split("&")
    triangles, report = ball.make(mazesmith, " --".join([shape, *flags]))
    begin(page, address)
    toy = page.script("""const {body, course} = loaded;
        return {vertices: [...new Float32Array(body.vertices)],
                corners: [...new Uint32Array(body.corners)], course}""")
    page.click("Stop")
    shaken = json.loads(subprocess.check_output(["node", Path(__file__).with_name("shake.mjs")], text=True,
                                                input=json.dumps(toy | {"steps": 6000})))
    track, radius = np.array(shaken["track"]), report["recipe"]["ball"] / 2
    assert shaken["outcome"] != "lost" and len(track) > 1000 and np.ptp(track, axis=0).max() > 4 * radius
    # A centre that keeps half a radius from every triangle, in steps shorter than that, has crossed none.
    surface = ball.Surface(triangles)
    assert np.linalg.norm(np.diff(track, axis=0), axis=1).max() < radius / 2
    for i in range(0, len(track), 20):
        assert surface.distances(track[i:i + 20], radius).min() > radius / 2
