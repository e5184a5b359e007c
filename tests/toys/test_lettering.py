"""--label, --tab and --show-seed."""
import json
import subprocess
import unicodedata
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFont
from scipy import ndimage

from hosts import openscad
from support import ball, lettering, mesh, scad
from support.lettering import PER_MM
from support.program import PATH

TRAY = "rect --seed 7 --size 60x44"
AWKWARD = ["\"Jo\" <3 & O'Neil", "a\\n\\\"; #1 \\", "$(id) `id` %s", "--help", "]]> */ //",
           " é = ю ", "007", "true"]


def labelled(mazesmith, command, label):
    part = [] if "--part" in command else ["--part=maze"]
    report = mazesmith.report(command, *part, "-o", "maze.stl", f"--label={label}")
    return mesh.read_stl(mazesmith.folder / "maze.stl"), report


@pytest.mark.parametrize("command, label", [
    ("round --diameter 60", "Zoë"), ("hex --diameter 60 --lid snap", "Ελένη"), ("rect --size 60x40", "Юля"),
    ("round --diameter 50 --lid lips", "Åsa"), ("cube --cells 3", "Ørn"),
    ("cube --cells 3 --style solid", "Ça"),
    ("cube --cells 3 --style tunnel --slicer prusa", "Bo"), ("cube --cells 3 --style skeleton", "Bo")])
def test_a_label_reads_rightly_from_below_and_leaves_the_maze_as_it_was(mazesmith, command, label):
    plain = mazesmith.report(command, "--seed", 7, "--part=maze", "-o", "plain.stl")
    triangles, report = labelled(mazesmith, command + " --seed 7", label)
    mesh.assert_sound(triangles)
    letters = lettering.cut_from_below(triangles)
    lettering.assert_reads(letters, label)
    assert lettering.likeness(letters[:, ::-1], label) < 0.7, "a mirror image would pass too"
    assert (report["links"], report["solution"]) == (plain["links"], plain["solution"])
    assert report["size_mm"][:2] == pytest.approx(plain["size_mm"][:2], abs=1.01 * ("--style" in command))
    if report["recipe"].get("lid") != "lips" and "skeleton" not in command:
        ball.assert_plays(triangles, report)


@pytest.mark.parametrize("command", ["round --diameter 50", "cube --cells 3", "box --inside 25x15"])
def test_cut_letters_are_not_said_to_need_supports(mazesmith, command):
    mazesmith(command, "--seed", 7, "--label", "Class 4B", "-o", "maze.3mf")
    checked = mazesmith.report("check maze.3mf")
    assert (checked["steep_percent"], checked["warnings"]) == (0, [])


def seed_with_exit_below(mazesmith, command):
    for seed in range(1, 200):
        report = mazesmith.report(command, "--seed", seed, "-o", "plain.stl")
        cells = np.array(report["cells"])
        goal, low, high = cells[report["solution"][-1]], cells.min(axis=0), cells.max(axis=0)
        if goal[2] == low[2] and np.all((low < goal)[:2] & (goal < high)[:2]):
            return seed
    raise AssertionError("no exit is in the underside")


@pytest.mark.parametrize("style", ["lattice", "solid", "tunnel --slicer cura"])
def test_a_cubes_label_keeps_clear_of_an_exit_in_the_underside(mazesmith, style):
    command = f"cube --cells 4x4x2 --style {style}"
    command += f" --seed {seed_with_exit_below(mazesmith, command)}"
    triangles, report = labelled(mazesmith, command, "Ida")
    mesh.assert_sound(triangles)
    ball.assert_plays(triangles, report)
    assert "leaves less room" in mazesmith.error(2, command, "--label", "Annabella " * 4)


def test_a_long_label_is_broken_into_lines_above_the_seed(mazesmith):
    triangles, _ = labelled(mazesmith, "round --seed 1234 --show-seed", "Happy birthday Anna")
    lettering.assert_reads(lettering.cut_from_below(triangles), "Happy", "birthday", "Anna", "1234")


def test_a_seed_that_could_be_read_upside_down_has_a_point(mazesmith):
    triangles, _ = ball.make(mazesmith, "rect --size 40x40 --seed 68 --show-seed")
    lettering.assert_reads(lettering.cut_from_below(triangles), "68.")


def test_an_accent_typed_apart_gives_the_same_toy(mazesmith):
    texts = [unicodedata.normalize(form, "Nguyễn й") for form in ("NFC", "NFD")]
    joined, apart = (labelled(mazesmith, TRAY, text)[0] for text in texts)
    assert np.array_equal(joined, apart)


ALPHABETS = [(0x21, 0x7E), (0xA1, 0xAC), (0xAE, 0x17F), (0x1EA0, 0x1EF9), (0x38E, 0x3A1), (0x3A3, 0x3CE),
             (0x400, 0x45F)]
LETTERS = "".join(chr(code) for first, last in ALPHABETS for code in range(first, last + 1))
PILED_UP = "q\u0301\u0308 x\u0327\u0323 O\u0338 B\u0336\u0336 i\u0303\u0304\u0306 \u0301 __ ff"


@pytest.mark.parametrize("start", [*range(0, len(LETTERS), 120), None])
def test_every_letter_and_any_pile_of_accents_leaves_one_closed_shell(mazesmith, start):
    words = PILED_UP if start is None else " ".join(LETTERS[i:i + 15] for i in range(start, start + 120, 15))
    triangles, _ = labelled(mazesmith, "rect --seed 1 --ball 20 --size 150x150", words)
    mesh.assert_sound(triangles)
    assert np.count_nonzero(np.isclose(triangles[:, :, 2], 0.4).all(axis=1)) > 5 * len(words)


@pytest.mark.parametrize("options", ["", "--base 1.5", "--screws 12 --screw M3", "--ball 10 --diameter 120"])
def test_letters_leave_the_floor_thick_and_keep_from_the_screws_and_the_rim(mazesmith, options):
    triangles, report = labelled(mazesmith, f"round --seed 7 {options}", "WWWW MMMMM WWWWW MMMMM WWWW")
    level = triangles[np.ptp(triangles[:, :, 2], axis=1) == 0]
    heights, faces_up = level[:, 0, 2], mesh.normals(level)[:, 2] > 0
    roofs = level[~faces_up & (heights > 0)]
    depth, = np.unique(roofs[:, :, 2])
    corners = roofs.reshape(-1, 3)[:, :2]
    bores = np.array(report["screws"])[:, :2]
    in_a_bore = np.linalg.norm(level[:, 0, None, :2] - bores, axis=2).min(axis=1) < 2
    assert 0.399 < depth < 0.601 and heights[faces_up & ~in_a_bore].min() - depth > 0.599
    assert np.linalg.norm(corners[:, None] - bores, axis=2).min() > report["recipe"]["bore"] / 2 + 1
    assert np.linalg.norm(corners, axis=1).max() < report["recipe"]["diameter"] / 2 - 1.9


@pytest.mark.parametrize("command", ["round --diameter 44", "rect --size 44x30", "hex --diameter 50",
                                     "round --diameter 44 --lid lips"])
def test_a_tab_has_the_label_raised_and_a_hole_for_a_ring(mazesmith, command):
    plain = mazesmith.report(command, "--seed", 7, "-o", "plain.stl")
    triangles, report = labelled(mazesmith, command + " --seed 7 --tab -o maze.3mf", "Zoë")
    mesh.assert_sound(triangles)
    assert report["links"] == plain["links"] and not lettering.cut_from_below(triangles).any()
    tab = slice(0, int((report["size_mm"][1] - plain["size_mm"][1] - 0.5) * PER_MM))
    lettering.assert_reads(lettering.raised_on_tab(triangles)[tab], "Zoë")
    sole = lettering.solid_at(triangles, 0.1)
    hole = ndimage.binary_fill_holes(sole) & ~sole
    assert hole.sum() == hole[tab].sum() == pytest.approx(np.pi * (2.5 * PER_MM) ** 2, rel=0.03)
    ring = (ndimage.distance_transform_edt(~hole) < 2.7 * PER_MM) & ~hole
    assert sole[ring].all()
    shift = np.array(report["cells"]) - plain["cells"]
    assert np.ptp(shift, axis=0).max() < 0.002
    if "lips" not in command:
        ball.assert_plays(triangles - shift[0], plain)
    assert "gets through" in mazesmith("check maze.3mf")


def test_a_lid_is_the_same_with_a_tab_and_a_label(mazesmith, tmp_path):
    mazesmith(TRAY, "--part", "lid", "-o", "plain.stl", "-o", "plain.dxf")
    triangles, _ = labelled(mazesmith, TRAY + " --part lid --tab -o maze.dxf", "Zoë")
    assert np.array_equal(triangles, mesh.read_stl(tmp_path / "plain.stl"))
    assert (tmp_path / "maze.dxf").read_bytes() == (tmp_path / "plain.dxf").read_bytes()


@pytest.mark.parametrize("command, label, cause", [
    (TRAY, "Mei 美", "'美' (U+7F8E), a character that the font lacks"),
    (TRAY, "🎂", "U+1F382"),
    (TRAY, "דן", "right to left"),
    (TRAY, "a\x07b", "U+0007"),
    (TRAY, "\\n", "only spaces"),
    ("box --inside 15x15", "Wolfeschlegelstein", "too long to print legibly on this lid"),
    (TRAY, "Zo\udceb", "UTF-8"),
    (TRAY, "   ", "only spaces"),
    (TRAY, "i " * 101, "200 characters"),
    (TRAY, "Donaudampfschifffahrtskapitän", "too long to print legibly"),
    (TRAY + " --tab", "Donaudampfschifffahrtskapitän", "too long to print legibly on the tab"),
    ("faces", "Jo\\nAl", 'only one line of text; use --label "Jo Al"'),
    ("cube --cells 2", "Alexandra", "too long to print legibly"),
    (TRAY + " --base 0.8", "Jo", "--base 0.8: this is too thin"),
    (TRAY + " --tab --lid snap", "Jo", "leave out --tab")])
def test_a_label_that_cannot_be_printed_is_refused_with_the_cause(mazesmith, tmp_path, command, label, cause):
    assert cause in mazesmith.error(2, command, "-o", "maze.3mf", "--label", label)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("label", AWKWARD)
def test_any_text_survives_the_files_a_profile_and_the_again_line(mazesmith, tmp_path, label):
    summary = mazesmith(TRAY, f"--label={label}", *"-o maze.3mf -o maze.scad -o maze.svg -o maze.pdf".split())
    made = (tmp_path / "maze.3mf").read_bytes()
    with zipfile.ZipFile(tmp_path / "maze.3mf") as package:
        for name in package.namelist():
            if name.endswith((".model", ".config", ".xml")):
                ElementTree.fromstring(package.read(name))
    ElementTree.parse(tmp_path / "maze.svg")
    (tmp_path / "gift.ini").write_text(f'format = 2\nlabel = "{label}"\n')
    for command in ("remake maze.3mf", "remake maze.scad", TRAY + " --profile gift.ini"):
        assert mazesmith.report(command, "-o", "again.3mf")["recipe"]["label"] == label
        assert (tmp_path / "again.3mf").read_bytes() == made
    again = summary.split("Again")[1].strip()
    shown = subprocess.check_output(["/bin/sh", "-c", again + " -o again.3mf --json"], cwd=tmp_path,
                                    env={"PATH": str(PATH.parent)})
    assert json.loads(shown)["recipe"]["label"] == label


def test_remake_changes_or_removes_a_label(mazesmith):
    mazesmith(TRAY, "--label", "Ann", "-o", "maze.3mf")
    plain, _ = ball.make(mazesmith, TRAY)
    assert np.array_equal(labelled(mazesmith, "remake maze.3mf", "")[0], plain)
    lettering.assert_reads(lettering.cut_from_below(labelled(mazesmith, "remake maze.3mf", "Ben")[0]), "Ben")


@pytest.mark.host
def test_any_text_reaches_openscads_text_as_it_is(mazesmith):
    for label in AWKWARD:
        source = scad.design(mazesmith, f"{TRAY} --label={json.dumps(label, ensure_ascii=False)}",
                             scad.show("echo([for (letter = label) ord(letter)]);"))
        assert openscad.echoes(source) == [[ord(letter) for letter in label]]


@pytest.mark.host
@pytest.mark.parametrize("command", ["rect --size 40x24 --ball 6 --screws 0",
                                     "rect --size 40x24 --ball 6 --screws 0 --tab",
                                     "cube --cells 3x2x2 --style solid --part maze"])
def test_openscad_draws_the_label_of_its_customizer_field(mazesmith, command):
    source = scad.design(mazesmith, command + " --seed 7 --label Jo", scad.assign(label='"Юля"'))
    triangles = mesh.read_stl(openscad.export(source, ".stl"))
    assert mesh.assert_closed(triangles)[0] == 1
    if "--tab" in command:
        letters = lettering.raised_on_tab(triangles)[:-int(24.5 * PER_MM)]
    else:
        letters = lettering.cut_from_below(triangles)
    lettering.assert_reads(letters, "Юля", least=0.75)


@pytest.mark.host
def test_openscads_table_of_widths_is_that_of_the_font(mazesmith):
    letters = [letter for letter in LETTERS if ord(letter) < 0x500]
    shown = f"echo([for (code = {[ord(letter) for letter in letters]}) ms_letter_width(chr(code))]);"
    widths, = openscad.echoes(scad.design(mazesmith, TRAY, scad.show(shown)))
    font = ImageFont.truetype(str(lettering.FONT), 1000)
    assert widths == pytest.approx([font.getlength(letter) / 1000 for letter in letters], abs=0.026)


def test_a_label_is_cut_where_screws_leave_little_of_the_rim(mazesmith):
    mazesmith("hex --seed 1 --screws 19 --label Al -o m.stl")
    mesh.assert_sound(mesh.read_stl(mazesmith.folder / "m.stl"))


@pytest.mark.parametrize("label, lines", [
    ("Jo\\nAl", ["Jo", "Al"]), ("Jo\r\nAl\n", ["Jo", "Al"]), ("Jo \\n\\n Al", ["Jo", "Al"]),
    ("Jo\\\\nAl", ["Jo\\nAl"]), ("Jo\\\nAl", ["Jo\\", "Al"]), ("A\\B", ["A\\B"]),
    ("Happy birthday\\nAnna", ["Happy birthday", "Anna"])])
def test_lines_break_just_where_the_label_says(mazesmith, label, lines):
    triangles, report = labelled(mazesmith, "round --seed 7", label)
    lettering.assert_reads(lettering.cut_from_below(triangles), *lines, least=0.7)
    assert "\n" not in report["command"]


def test_a_tab_takes_two_lines(mazesmith):
    triangles, _ = labelled(mazesmith, TRAY + " --tab", "Jo\\nAl")
    lettering.assert_reads(lettering.raised_on_tab(triangles)[:-int(44.5 * PER_MM)], "Jo", "Al")


def test_every_heart_is_set_as_the_fonts_own(mazesmith):
    suit, _ = labelled(mazesmith, TRAY, "A♥B")
    lettering.assert_reads(lettering.cut_from_below(suit), "A♥B")
    for heart in ["❤", "❤\ufe0f", "♥\ufe0f", "♡", "💙", "🧡", "💕"]:
        assert np.array_equal(labelled(mazesmith, TRAY, f"A{heart}B")[0], suit), heart


@pytest.mark.parametrize("place, lettered, plain", [("", "lid", "maze"), ("--label-on tube", "maze", "lid")])
def test_a_boxs_label_is_on_top_of_its_lid_unless_told(mazesmith, place, lettered, plain):
    command = f"box --seed 7 --inside 30x15 {place} --part "
    triangles, _ = labelled(mazesmith, command + lettered, "Zoë")
    mesh.assert_sound(triangles)
    lettering.assert_reads(lettering.cut_from_below(triangles), "Zoë")
    assert not lettering.cut_from_below(labelled(mazesmith, command + plain, "Zoë")[0]).any()


def test_a_boxs_seed_stays_under_its_tube(mazesmith):
    command = "box --seed 1234 --inside 30x15 --show-seed --part "
    lettering.assert_reads(lettering.cut_from_below(labelled(mazesmith, command + "maze", "Jo")[0]), "1234")
    lettering.assert_reads(lettering.cut_from_below(labelled(mazesmith, command + "lid", "Jo")[0]), "Jo")


@pytest.mark.parametrize("command", ["box --inside 30x15", "rect --size 30x60"])
def test_a_3mf_has_a_picture_in_which_the_label_reads_rightly(mazesmith, command):
    mazesmith(command, "--seed", 7, "--label", "Ben", "-o", "maze.3mf")
    with zipfile.ZipFile(mazesmith.folder / "maze.3mf") as package:
        pixels = np.asarray(Image.open(package.open("Metadata/lettering.png")))
    assert lettering.likeness(pixels[..., 2] < 120, "Ben") > 0.8 and pixels[0, 0, 3] == 0


@pytest.mark.host
def test_openscad_cuts_lines_and_hearts_into_a_boxs_lid(mazesmith):
    command = "box --seed 7 --inside 25x10 --pitch 8 --part lid --label 'J❤\ufe0f\\nAl'"
    source = scad.design(mazesmith, command)
    triangles = mesh.read_stl(openscad.export(source, ".stl"))
    lettering.assert_reads(lettering.cut_from_below(triangles), "J♥", "Al", least=0.7)


@pytest.mark.host
def test_openscad_reads_backslashes_as_the_program_does(mazesmith):
    label = json.dumps("a\\nb\\\\nc\\d\\\\\\n")
    shown = scad.show(f"echo([for (letter = ms_label_lines({label})) ord(letter)]);")
    codes, = openscad.echoes(scad.design(mazesmith, TRAY, shown))
    assert "".join(chr(int(code)) for code in codes) == "a\nb\\nc\\d\\\\n"
