"""Each case runs under a cap on memory and time, and must leave the folder as it was."""
import os
import signal
import struct
import subprocess
import zipfile

import pytest

from support import mesh, samples
from support.program import Program

CUBE = mesh.box((0, 0, 0), (10, 10, 10))
IDENTITY = "1 0 0 0 1 0 0 0 1 0 0 0"
# The sanitizers reserve terabytes, and have a cap of their own.
CAPS = ["--cpu=20"] if os.environ.get("SANITIZED") else ["--cpu=20", f"--as={1 << 30}"]


def listing(folder):
    return {path.name: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.iterdir()}


def rejection(mazesmith, status, *parts, caps=CAPS):
    (mazesmith.folder / "old.3mf").write_text("older work")
    before = listing(mazesmith.folder)
    message = Program(mazesmith.folder, runner=["prlimit", *caps]).error(status, *parts)
    assert listing(mazesmith.folder) == before and len(message.splitlines()) == 1
    return message


@pytest.mark.parametrize(
    "value",
    ["nan", "inf", "3x", "", " ", "-1", "0x10", "1e99", "99999999999999999999", "4294967299", "1/0", "٣"],
)
def test_no_number_option_takes_what_is_no_number_in_range(mazesmith, value):
    for option in mazesmith.report("options")["options"]:
        if "min" in option:
            command = {"check": "check old.3mf", "pack": "pack old.3mf -o old.3mf", "text": "text"}.get(
                option["shapes"][0], option["shapes"][0] + " -o old.3mf"
            )
            assert f"--{option['name']} " in rejection(mazesmith, 2, command, f"--{option['name']}", value)


@pytest.mark.parametrize(
    "command, advice",
    [
        ("round --ball 0", "1 to 50"),
        ("round --seed 0", "1 to 2147483646"),
        ("round --seed 2147483647", "too large"),
        ("round --seed 1.5", "whole"),
        ("round --diameter 9000", "250000 cells"),
        ("hex --diameter 9000", "250000 cells"),
        ("rect --cells 501x500", "250000"),
        ("rect --cells 65536x65536", "250000"),
        ("rect --size 9000x9000", "250000"),
        ("rect --cells 2x9000", "1999 cells each way"),
        ("cube --cells 41", "64000"),
        ("cube --cells 2048x2048x1024", "64000"),
        ("cube --cells 1", "use --cells 2"),
        ("cube --cells 3x3", "7x5x4"),
        ("text --size 2000x2000", "250000"),
        ("text --size 2x2", "3x3"),
        ("text --style 10print --size 700000x700000", "250000"),
        ("round --cells 5", "it is for rect, faces, cube"),
        ("cube --diameter 50", "does not apply"),
        ("text --ball 3", "does not apply"),
        ("rect --algorithm classic", "not one of"),
        ("cube --part lid", "not one of maze|solution|cap|all"),
        ("rect --size 50x50 --cells 5x5", "leave out --"),
        ("round --labyrinth --loops 5", "leave out --"),
        ("cube --labyrinth --difficulty hard", "leave out --"),
        ("cube --style solid --supports pva", "leave out --"),
        ("round --lid snap --screws 4", "needs no screws"),
        ("cube --drain 2", "tunnel"),
        ("round --open prusa --slicer cura", "leave out --"),
        ("text --style lines --wall-tile x", "blocks"),
        ("text --wall-tile '\x1b[2J'", "visible"),
        ("text --wall-tile x --floor-tile x", "both"),
        ("text -o maze.txt", "standard output"),
        ("round --bore 2.5", "use --bore 2"),
        ("round --preset a", "remake"),
        ("round --daimeter 50", "did you mean --diameter?"),
        ("round -seed 5", "did you mean --seed?"),
        ("cube --style tunel", "use --style tunnel"),
        ("rnd", "did you mean round?"),
        ("round --ball", "needs a value"),
        ("round --ball --json", "needs a value"),
        ("round maze.3mf", "-o"),
        ("round -o old.3mf -o maze.obj", ".3mf, .stl"),
        ("round -o maze.dxf", "--part lid"),
        ("round --profile drafty", "solid, draft"),
        ("remake", "FILE"),
        ("check a b", "unexpected"),
        ("pack old.3mf", "-o FILE.3mf"),
        ("pack old.3mf -o a.stl", ".3mf"),
    ],
)
def test_a_wrong_request_says_what_would_work(mazesmith, command, advice):
    assert advice in rejection(mazesmith, 2, command)


def cut_short(mazesmith, path, extension):
    mazesmith(f"round --seed 1 -o whole.{extension}")
    path.write_bytes((mazesmith.folder / f"whole.{extension}").read_bytes()[:1500])


def sparse(path):
    with open(path, "wb") as file:
        file.truncate(257 << 20)


def understated_bomb(path):
    samples.write_3mf(path, *["<!--" + " " * (1 << 20) + "-->"] * 300)
    data = path.read_bytes()
    size = struct.pack("<I", zipfile.ZipFile(path).getinfo("3D/3dmodel.model").file_size)
    path.write_bytes(data.replace(size, struct.pack("<I", 1000)))


def nested_components(path, depth, copies):
    groups = "".join(
        samples.group_object(level + 1, *[(level, IDENTITY)] * copies) for level in range(1, depth)
    )
    samples.write_3mf(
        path, samples.model_text(samples.mesh_object(1, CUBE) + groups, f'<item objectid="{depth}"/>')
    )


def other_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("readme.txt", "hello")


LAUGHS = (
    "<!DOCTYPE model [<!ENTITY a0 'ha'>"
    + "".join(f"<!ENTITY a{i + 1} '{f'&a{i};' * 10}'>" for i in range(12))
    + "]>"
)

BAD_FILES = {
    "missing": lambda mazesmith, path: None,
    "folder": lambda mazesmith, path: path.mkdir(),
    "empty": lambda mazesmith, path: path.touch(),
    "noise": lambda mazesmith, path: path.write_bytes(bytes(range(256)) * 9),
    "prose": lambda mazesmith, path: path.write_text("Dear maker,\nthis is no model.\n" * 9),
    "other zip": lambda mazesmith, path: other_zip(path),
    "cut 3mf": lambda mazesmith, path: cut_short(mazesmith, path, "3mf"),
    "cut stl": lambda mazesmith, path: cut_short(mazesmith, path, "stl"),
    "cut scad": lambda mazesmith, path: cut_short(mazesmith, path, "scad"),
    "cut text stl": lambda mazesmith, path: path.write_text(samples.stl_text(CUBE)[:-30]),
    "cut model": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text(samples.mesh_object(1, CUBE))[:-30]
    ),
    "nan": lambda mazesmith, path: mesh.write_stl(path, CUBE * float("nan")),
    "vast": lambda mazesmith, path: mesh.write_stl(path, CUBE * 1e30),
    "no build": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text(samples.mesh_object(1, CUBE), "")
    ),
    "wild index": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text(samples.mesh_object(1, CUBE).replace('v1="0"', 'v1="99"'))
    ),
    "deep xml": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text("<a>" * 100000 + "</a>" * 100000)
    ),
    "deep json": lambda mazesmith, path: path.write_text('{"parameterSets":' + "[" * 100000),
    "deep components": lambda mazesmith, path: nested_components(path, 2000, 1),
    "multiplying components": lambda mazesmith, path: nested_components(path, 14, 10),
    "own component": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text(samples.group_object(1, (1, IDENTITY)))
    ),
    "entities": lambda mazesmith, path: samples.write_3mf(
        path, samples.model_text("<a>&a12;</a>", prolog=LAUGHS)
    ),
    "too large": lambda mazesmith, path: sparse(path),
    "bomb": lambda mazesmith, path: samples.write_3mf(path, *[" " * (1 << 20)] * 300),
    "understated bomb": lambda mazesmith, path: understated_bomb(path),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_named_and_nothing_is_written(mazesmith, kind):
    BAD_FILES[kind](mazesmith, mazesmith.folder / "bad file")
    for command in ("check", "pack -o old.3mf", "remake -o old.3mf"):
        assert "bad file" in rejection(mazesmith, 1, command, "bad file")


@pytest.mark.parametrize(
    "text, status, cause",
    [
        ("", 1, "no settings"),
        ("layer_height 0.2", 1, "line 1"),
        ("\n\nlayer_hieght = 0.2", 2, "line 3: unknown option layer_hieght; did you mean"),
        ("infill = 20\ninfill = 30", 2, "set twice"),
        ("infill = lots", 2, "'lots'"),
        ("open = prusa", 2, "command line"),
        ("PK\3\4\0\0\0", 1, "not a text file"),
    ],
)
def test_a_bad_profile_is_named_with_its_line(mazesmith, text, status, cause):
    (mazesmith.folder / "bad.ini").write_text(text)
    message = rejection(mazesmith, status, "round -o old.3mf --profile bad.ini")
    assert "bad.ini" in message and cause in message


def test_an_external_entity_is_never_opened(mazesmith):
    os.mkfifo(mazesmith.folder / "trap")  # opening it would block until the test times out
    prolog = (
        f'<!DOCTYPE model SYSTEM "{mazesmith.folder}/trap" [<!ENTITY x SYSTEM "{mazesmith.folder}/trap">]>'
    )
    samples.write_3mf(mazesmith.folder / "m.3mf", samples.model_text("<a>&x;</a>", prolog=prolog))
    for command in ("check", "remake"):
        assert "DOCTYPE" in mazesmith.error(1, command + " m.3mf", timeout=20)


def in_namespace(mazesmith, script):
    """Runs a shell script that may mount, with the program as $0."""
    return subprocess.run(
        ["unshare", "-m" if os.geteuid() == 0 else "-rm", "sh", "-ec", script, mazesmith.path],
        cwd=mazesmith.folder,
        text=True,
        capture_output=True,
    )


def test_a_full_disk_leaves_the_older_file_and_says_what_was_written(mazesmith):
    mazesmith("round -o fits.scad")
    room = (mazesmith.folder / "fits.scad").stat().st_size + 16384
    result = in_namespace(
        mazesmith,
        f"mkdir d; mount -t tmpfs -o size={room} none d; cd d; echo older > m.stl; "
        '"$0" round -o m.scad -o m.stl -o m.3mf || echo "exit $?"; ls -A; cat m.stl',
    )
    assert result.stdout.split() == ["exit", "1", "m.scad", "m.stl", "older"], result.stderr
    assert "cannot write m.stl: No space left on device; written before that: m.scad" in result.stderr


def test_a_read_only_folder_is_an_error(mazesmith):
    result = in_namespace(mazesmith, 'mkdir d; mount -t tmpfs -o ro none d; "$0" round -o d/m.3mf')
    assert result.returncode == 1 and "cannot write d/m.3mf: Read-only" in result.stderr
    assert "no/such/m.3mf" in rejection(mazesmith, 1, "round -o no/such/m.3mf")


def test_a_file_size_limit_is_an_error(mazesmith):
    assert "old.3mf" in rejection(mazesmith, 1, "round -o old.3mf", caps=["--fsize=9000"])


@pytest.mark.parametrize("command", ["text --size 501x501", "text", "options --json", "--help"])
def test_a_closed_pipe_ends_the_run_in_silence(mazesmith, command):
    reader, writer = os.pipe()
    os.close(reader)
    result = mazesmith.run(command, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_while_writing_leaves_the_older_file_and_no_other(mazesmith, number):
    older = mazesmith.folder / "m.stl"
    for _ in range(20):  # the write may end before the signal comes
        older.write_text("older work")
        with subprocess.Popen(
            [mazesmith.path, "cube", "--cells", "16", "-o", older],
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        ) as process:
            while process.poll() is None and len(os.listdir(mazesmith.folder)) == 1:
                pass
            process.send_signal(number)
        assert os.listdir(mazesmith.folder) == ["m.stl"]
        if older.stat().st_size == len("older work"):
            assert process.returncode == -number
            return
    pytest.fail("no signal came during the write")


def test_a_link_is_written_through_and_a_file_keeps_its_mode(mazesmith):
    real, link = mazesmith.folder / "real.stl", mazesmith.folder / "link.stl"
    real.touch(0o600)
    link.symlink_to(real)
    mazesmith("round -o link.stl")
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600 and len(mesh.read_stl(real))


@pytest.mark.parametrize("locale, point", [("fr_FR", ","), ("tr_TR", ",")])
def test_output_is_the_same_in_any_locale(mazesmith, locale, point):
    subprocess.run(
        ["localedef", "-i", locale, "-f", "UTF-8", mazesmith.folder / f"{locale}.UTF-8"], check=True
    )
    foreign = {"LOCPATH": str(mazesmith.folder), "LC_ALL": f"{locale}.UTF-8"}
    assert (
        subprocess.check_output(["locale", "decimal_point"], env={**os.environ, **foreign}, text=True).strip()
        == point
    )
    names = [f"m.{extension}" for extension in ("3mf", "stl", "scad", "svg", "pdf", "png")]

    def everything(ball, env):
        said = [
            mazesmith(
                f"ROUND --SEED 7 --DIAMETER 50.5 --ALGORITHM PRIM --ball {ball} "
                + " ".join(f"-o {name}" for name in names),
                env=env,
            ),
            mazesmith("check m.3mf", env=env),
            mazesmith("check m.3mf --json", env=env),
            mazesmith("pack m.3mf -o p.3mf", env=env),
        ]
        return said + [(mazesmith.folder / name).read_bytes() for name in names + ["p.3mf"]]

    expected = everything("3.175", {"LC_ALL": "C"})
    for spelling in ("3,175", "3.175MM", "1/8IN"):
        assert everything(spelling, foreign) == expected
