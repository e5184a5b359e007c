"""The Windows program under wine: names and paths, writing, its console, and quoting for cmd."""
import contextlib
import json
import os
import pty
import select
import signal
import subprocess
import termios
import time
import zipfile

import pytest

from hosts.prusa_window import wait_for
from release.wine import FOREIGN, windows_path


class Console:
    """A program in a console of its own, as after a double click."""

    def __init__(self, program, *words):
        self.screen, far_end = pty.openpty()
        self.unread = b""
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *program.runner, program.path, *words], cwd=program.folder,
            env=os.environ | program.env, stdin=far_end, stdout=far_end, stderr=far_end)
        os.close(far_end)

    def expect(self, text):
        """Wine moves the cursor over spaces and breaks long lines, so wait for one short word."""
        deadline = time.monotonic() + 120
        while text.encode() not in self.unread:
            assert time.monotonic() < deadline, self.unread
            if select.select([self.screen], [], [], 0.2)[0]:
                self.unread += os.read(self.screen, 4096)
        self.unread = self.unread.partition(text.encode())[2]

    def type(self, keys):
        """Until wine takes the terminal over, at the first read, it would turn Enter into another key."""
        wait_for("a read", lambda: not termios.tcgetattr(self.screen)[0] & termios.ICRNL)
        os.write(self.screen, keys.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)


def test_names_in_any_script_are_written_read_and_reported(mazesmith, tmp_path):
    (tmp_path / FOREIGN).mkdir()
    name = f"{FOREIGN}\\{FOREIGN}.3mf"
    assert mazesmith.report("hex --seed 7 -o", name)["files"] == [name]
    assert zipfile.is_zipfile(tmp_path / FOREIGN / f"{FOREIGN}.3mf")
    assert "gets through" in mazesmith("check", name.replace("\\", "/"))
    assert mazesmith.report("remake", windows_path(tmp_path / name), "-o", "b.stl")["recipe"]["seed"] == 7
    assert f"no {FOREIGN}.3mf" in mazesmith.error(1, "check", f"no {FOREIGN}.3mf")


def test_a_packed_model_is_named_after_its_file_and_not_its_folder(mazesmith, tmp_path):
    (tmp_path / "my.folder").mkdir()
    mazesmith("fit-test -o", "my.folder\\coupon.STL")
    mazesmith("pack", "my.folder\\coupon.STL", "-o", ".\\packed.3mf")
    model = zipfile.ZipFile(tmp_path / "packed.3mf").read("3D/3dmodel.model").decode()
    assert 'name="coupon"' in model and "my.folder" not in model


def test_an_input_is_kept_when_the_output_is_another_spelling_of_it(mazesmith, tmp_path):
    mazesmith("rect --seed 1 -o m.scad")
    before = (tmp_path / "m.scad").read_bytes()
    mazesmith("remake m.scad --ball 4 -o", ".\\M.SCAD")
    assert [path.read_bytes() for path in tmp_path.glob("*.bak")] == [before]


def test_a_path_may_be_longer_than_260_characters(mazesmith, tmp_path):
    folder = tmp_path.joinpath(*["a long name " * 5 + "end"] * 5)
    folder.mkdir(parents=True)
    mazesmith("rect -o", windows_path(folder / "m.3mf"))
    assert "gets through" in mazesmith("check", windows_path(folder / "m.3mf"))


@pytest.mark.parametrize("name, words", [("what?.3mf", "cannot hold"), ("old.3mf:stream.3mf", "cannot hold"),
                                         ("no\\m.3mf", "no\\m.3mf"), ("folder.3mf", "is a folder")])
def test_a_file_that_cannot_be_written_is_named_and_nothing_is_left(mazesmith, tmp_path, name, words):
    (tmp_path / "folder.3mf").mkdir()
    assert words in mazesmith.error(1, "rect -o", name)
    assert os.listdir(tmp_path) == ["folder.3mf"]


def test_ctrl_c_while_writing_leaves_the_older_file_and_no_other(mazesmith, tmp_path):
    older = tmp_path / "m.stl"
    for _ in range(20):  # the write may end before the signal comes
        older.write_text("older work")
        with contextlib.closing(Console(mazesmith, "cube", "--cells", "16", "-o", "m.stl")) as console:
            while len(os.listdir(tmp_path)) == 1 and older.stat().st_size < 100:
                assert console.process.poll() is None
            console.process.send_signal(signal.SIGINT)  # which wine hands on as Ctrl-C
            console.process.wait(120)
        assert os.listdir(tmp_path) == ["m.stl"]
        if older.stat().st_size < 100:
            break
    assert older.read_text() == "older work"


def test_a_closed_pipe_ends_the_run_in_silence(mazesmith):
    reader, writer = os.pipe()
    os.close(reader)
    result = mazesmith.run("text --size 501x501", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, "")


def test_a_double_click_gives_a_window_that_stays_open_and_makes_a_maze(mazesmith, tmp_path):
    with contextlib.closing(Console(mazesmith)) as console:
        console.expect("window:")
        console.type("1\r")
        console.expect("Wrote")
        console.expect("window:")
        assert len(list(tmp_path.glob("maze-round-*.3mf"))) == 1 and console.process.poll() is None
        console.type("\r")
        assert console.process.wait(120) == 0


def test_a_failure_keeps_its_window_open_and_shows_any_script(mazesmith):
    with contextlib.closing(Console(mazesmith, "check", "лабиринт.3mf")) as console:
        console.expect("лабиринт")
        console.expect("window.")
        console.type("\r")
        assert console.process.wait(120) == 1


@pytest.mark.parametrize("tile", ["&", "a b", '"', '\\"', " \\", "%", "^|<>", "$`'"])
def test_the_command_that_is_printed_makes_the_same_maze_in_cmd(mazesmith, wine, tmp_path, tile):
    first = mazesmith.report("text --size 7x5 --seed 1 --wall-tile", tile)
    assert first["recipe"]["wall_tile"] == tile
    typed = f"{first['command']} --json >again.json\r\nexit\r\n"
    wine.tool(tmp_path, "cmd")("", input=typed, env={"WINEPATH": windows_path(mazesmith.path.parent)})
    assert json.loads((tmp_path / "again.json").read_text()) == first
