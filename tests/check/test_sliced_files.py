"""The forms in which slicers export G-code, and the ways to name the files."""
import gzip
import itertools
import json
import re
import struct
import subprocess
import zipfile

import numpy as np
import pytest

from hosts.prusa import V2_9
from support.slices import TRAY, Tray, archive, as_cura, as_prusaslicer, plain
from support.toolpaths import by_layer, placed

BGCODE = V2_9.bin / "bgcode"


@pytest.fixture(scope="module")
def good(tray):
    return as_prusaslicer(plain(placed(tray.lines)))


@pytest.fixture(scope="module")
def blocked(tray):
    return as_prusaslicer(plain(placed(by_layer(tray.lines, tray.jambs()), 80, 120, 90)))


def error_on(mazesmith, tray, contents, *options, status=1):
    (mazesmith.folder / "x.bin").write_bytes(contents)
    message = mazesmith.error(status, "check --gcode x.bin", tray.path, *options)
    assert "x.bin" in message
    return message


PACKERS = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "two gzip members": lambda text: gzip.compress(text[:999].encode()) + gzip.compress(text[999:].encode()),
    "ufp": lambda text: archive({"/Metadata/thumbnail.png": "", "/3D/model.gcode": text}),
    "gcode.3mf": lambda text: archive({"Metadata/plate_1.gcode.md5": "0", "Metadata/plate_1.gcode": text}),
    "stored": lambda text: archive({"Metadata/plate_1.gcode": text}, zipfile.ZIP_STORED),
}


@pytest.mark.parametrize("form", PACKERS)
def test_a_packed_file_gets_the_report_of_its_text_whatever_its_name(check, blocked, form):
    assert check(PACKERS[form](blocked))["gcode"] == check(blocked)["gcode"]


@pytest.mark.parametrize("form", PACKERS)
def test_a_packed_file_that_is_cut_or_damaged_is_named_so(mazesmith, tray, good, form):
    packed = PACKERS[form](good)
    for size in (5, len(packed) // 2, len(packed) - 1):
        assert "cut short" in error_on(mazesmith, tray, packed[:size])
    at = len(packed) // 2
    assert "damaged" in error_on(mazesmith, tray, packed[:at] + bytes([packed[at] ^ 1]) + packed[at + 1:])


# ---- Binary G-code, as Prusa's own converter writes it ----


def binary(folder, text, **choices):
    (folder / "made.gcode").write_text(text)
    subprocess.run([BGCODE, "made.gcode", *(f"--{key}={value}" for key, value in choices.items())],
                   cwd=folder, check=True, capture_output=True)
    return (folder / "made.bgcode").read_bytes()


def block_ends(contents):
    at = 10
    while at < len(contents):
        kind, compression, plain_size, packed_size = struct.unpack_from("<HHII", contents, at)
        at += (12 + packed_size if compression else 8 + plain_size) + (6 if kind == 5 else 2) + 4
        yield at


@pytest.mark.host
@pytest.mark.parametrize("compression, encoding", list(itertools.product(range(4), range(3))))
def test_every_compression_and_encoding_of_bgcode_is_read(check, tmp_path, blocked, compression, encoding):
    blocks = ("file_metadata", "print_metadata", "printer_metadata", "slicer_metadata", "gcode")
    contents = binary(tmp_path, blocked, gcode_encoding=encoding, checksum=(compression + encoding) % 2,
                      **{block + "_compression": compression for block in blocks})
    report, expected = check(contents), check(blocked)
    for key in ("line", "fault", "slicer", "time", "filament", "line_width_mm"):
        assert report[key] == expected[key]


@pytest.mark.host
def test_binary_gcode_that_is_cut_or_damaged_is_named_so(mazesmith, check, tray, tmp_path, good):
    contents = binary(tmp_path, good, gcode_compression=3, gcode_encoding=2)
    assert check(contents)["verdict"] == "passes"
    *ends, last = block_ends(contents)
    assert last == len(contents) and len(ends) > 4
    for size in ends + [end + 5 for end in ends] + [last - 1]:
        (mazesmith.folder / "x.bgcode").write_bytes(contents[:size])
        result = mazesmith.run("check --gcode x.bgcode", tray.path)
        assert result.returncode == 1 and "cut short" in result.stderr, size
    for at in (4, 8, 11, 30, len(contents) // 2, last - 1):
        damaged = contents[:at] + bytes([contents[at] ^ 64]) + contents[at + 1:]
        assert "damaged" in error_on(mazesmith, tray, damaged)


# ---- Plates ----


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    return as_prusaslicer(plain(placed(Tray(tmp_path_factory.mktemp("other"), TRAY.replace("7", "8")).lines)))


def plates(*texts):
    return archive({f"Metadata/plate_{number}.gcode": text for number, text in enumerate(texts, 1) if text})


def test_the_plate_that_holds_the_maze_is_found_or_named(mazesmith, check, tray, good, blocked, other):
    report = check(plates(other, None, good, other))
    assert (report["verdict"], report["plate"], report["time"]) == ("passes", 3, "1 h 5 min")
    assert "one of its 2 plates" in check(plates(other, other))["line"]
    assert not check(plates(good, blocked))["passed"] and check(plates(good, blocked), "--plate=1")["passed"]
    assert "another model" in check(plates(other, good), "--plate=1")["line"]
    message = error_on(mazesmith, tray, plates(good, None, good), "--plate=2", status=2)
    assert "no plate 2, but only 1, 3" in message
    assert "no plate 2" in error_on(mazesmith, tray, good.encode(), "--plate=2", status=2)


def test_the_mazes_of_a_set_may_lie_on_several_plates(mazesmith, check, good, other):
    mazesmith(TRAY + " --count 2 --every-seed -o two.3mf")
    report = check(plates(good, other), model="two.3mf")
    assert report["line"] == "The ball gets through each of the 2 mazes." and report["filament_g"] == 5


# ---- Limits ----


def test_a_small_file_cannot_come_to_toolpaths_without_end(mazesmith, tray):
    circles = "M83\nG0 X5000 Y0 Z0.2\n" + "G2 I-5000 E1\n" * 100000
    assert "too many toolpaths" in error_on(mazesmith, tray, gzip.compress(circles.encode()))


def test_a_small_file_cannot_come_to_text_without_end(mazesmith, tray):
    assert "which no slice does" in error_on(mazesmith, tray, gzip.compress(b";" * 2**20) * 100)


def test_an_archive_that_claims_more_than_the_limit_is_refused_before_it_is_unpacked(mazesmith, tray, good):
    packed = bytearray(archive({"3D/model.gcode": good}))
    struct.pack_into("<I", packed, packed.rindex(b"PK\1\2") + 24, 2**31 + 1)
    assert "limit of 2 GB" in error_on(mazesmith, tray, packed)


# ---- The command line ----


@pytest.mark.parametrize("form", ["gzip", "gcode.3mf"])
def test_the_model_and_its_slice_may_come_in_either_order(mazesmith, tray, good, form):
    (mazesmith.folder / "slice").write_bytes(PACKERS[form](good))
    for words in (["slice", "--gcode", tray.path], ["slice", tray.path], [tray.path, "slice"]):
        assert "gets through the toolpaths" in mazesmith.run("check", *words).stdout
    for words in ("check slice", "check --gcode slice"):
        assert "the 3MF that was sliced" in mazesmith.error(2, words)
    assert "holds no G-code" in mazesmith.error(1, "check", tray.path, "--gcode", tray.path)


def plate_list(mazesmith, tray, copies=1, **more):
    model = zipfile.ZipFile(tray.path).read("3D/3dmodel.model").decode()
    recipe = re.search('name="mazesmith:recipe"[^>]*>([^<]*)', model)[1].replace("&quot;", '"')
    (mazesmith.folder / "plate.json").write_text(json.dumps({"recipes": [recipe] * copies, **more}))
    return "plate.json"


def test_recipes_alone_give_the_same_report_with_the_fault_on_the_part(mazesmith, check, tray, blocked):
    report = check(blocked, model=plate_list(mazesmith, tray))
    assert report["gcode"] == check(blocked)["gcode"] and report["fault"]["part"] == "maze"
    assert np.linalg.norm(report["fault"]["on_part"][:2] - tray.door.mean(axis=0)) < 2


def test_a_listed_copy_that_is_not_found_is_a_doubt(mazesmith, check, tray):
    text = as_prusaslicer(plain(placed(tray.lines), placed(tray.lines, 160)))
    assert check(text, model=plate_list(mazesmith, tray, copies=2))["verdict"] == "passes"
    report = check(text, model=plate_list(mazesmith, tray, copies=3))
    assert report["verdict"] == "doubt" and "only 2 of the 3 copies of rect-7" in report["line"]


def test_what_a_plugin_knows_of_the_extruders_overrules_the_gcode(mazesmith, check, tray):
    supports = plain(placed(tray.jambs(), 80, 100))
    text = as_cura(plain(placed(tray.lines)) + "T1\n;TYPE:SUPPORT\n" + supports)

    def verdict(**second):
        return check(text, model=plate_list(mazesmith, tray, extruders=[{"diameter": 1.75}, second]))

    assert verdict(offset=[20, 0], soluble=True)["verdict"] == "passes"
    assert "extruder 2 prints supports" in verdict(offset=[20, 0], soluble=False)["line"]
    for wrong in ({"diameter": -1}, {"soluble": "yes"}, {"offset": [1]}):
        assert "extruder 1" in mazesmith.error(
            1, "check --gcode maze.gcode", plate_list(mazesmith, tray, extruders=[wrong]))
