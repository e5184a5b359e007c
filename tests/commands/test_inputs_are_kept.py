"""An output never takes an input's place without a backup, and an input is read only once."""
import pytest

from pinned.inputs import prusa_config

TRAY = "round --diameter 40 --screws 0 --seed 7"


@pytest.fixture
def inputs(mazesmith):
    (mazesmith.folder / "printer.ini").write_text(prusa_config())
    mazesmith(f"{TRAY} -o maze-round-7.3mf -o m.scad -o m.stl")
    mazesmith(f"{TRAY} --project printer.ini -o p.3mf")
    (mazesmith.folder / "folder").mkdir()
    (mazesmith.folder / "link.3mf").symlink_to("p.3mf")
    return {path.name: path.read_bytes() for path in mazesmith.folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "command, name",
    [
        ("remake maze-round-7.3mf --ball 4", "maze-round-7.3mf"),
        ("remake m.scad --ball 4 -o m.scad", "m.scad"),
        ("remake ./m.scad --ball 4 -o other.stl -o folder/../m.scad", "m.scad"),
        ("hex --project p.3mf -o p.3mf", "p.3mf"),
        ("hex --project link.3mf -o p.3mf", "p.3mf"),
        ("pack p.3mf -o p.3mf", "p.3mf"),
    ],
)
def test_an_input_that_is_replaced_is_kept_as_a_backup(mazesmith, inputs, command, name):
    result = mazesmith.run(command)
    assert result.returncode == 0 and f"{name}.bak" in result.stderr
    assert (mazesmith.folder / f"{name}.bak").read_bytes() == inputs[name]
    assert (mazesmith.folder / name).read_bytes() != inputs[name]


def test_no_backup_replaces_an_earlier_one(mazesmith, inputs):
    for ball in (4, 5, 6):
        mazesmith(f"remake m.scad --ball {ball} --diameter 80 -o m.scad")
    balls = [
        mazesmith.report(f"remake m.scad{ending} -o x.svg")["recipe"]["ball"]
        for ending in (".bak", ".bak2", ".bak3", "")
    ]
    assert balls == [3, 4, 5, 6]


def test_only_an_input_is_backed_up_and_only_by_a_run_that_writes(mazesmith, inputs):
    mazesmith("remake m.scad -o p.3mf")
    mazesmith.error(2, "remake m.scad --ball 40 -o m.scad")
    assert not list(mazesmith.folder.glob("*.bak*"))
    assert (mazesmith.folder / "m.scad").read_bytes() == inputs["m.scad"]


@pytest.mark.parametrize(
    "command, name",
    [
        (TRAY + " --project {}", "printer.ini"),
        (TRAY + " --project {}", "p.3mf"),
        ("remake {}", "p.3mf"),
        ("remake {}", "m.scad"),
        ("pack {}", "m.stl"),
    ],
)
def test_an_input_from_a_pipe_gives_the_same_file(mazesmith, inputs, command, name):
    (mazesmith.folder / "stdin").write_bytes(inputs[name])
    mazesmith(command.format("stdin") + " -o out.3mf")
    from_file = (mazesmith.folder / "out.3mf").read_bytes()
    mazesmith(command.format("/dev/stdin") + " -o out.3mf", input=inputs[name], encoding=None, errors=None)
    assert (mazesmith.folder / "out.3mf").read_bytes() == from_file
