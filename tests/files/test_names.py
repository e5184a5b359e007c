"""--labels and --names: a toy for each name in a list, and labels that were stored in format 1."""
import json
import shutil
import re
import subprocess

import pytest

from support import lettering, mesh, scad
from support.program import PATH, ROOT

TRAY = "rect --size 50x40 --seed 1"
NAMES = ["Mia", "Zoë", "O’Neil Jr."]
TYPED = "\n".join(NAMES)


def labels(report):
    return [maze["recipe"]["label"] for maze in report["mazes"]]


def from_file(mazesmith, content, *more):
    (mazesmith.folder / "names.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return mazesmith.run(TRAY, "--labels", "names.csv", "--json", *(more or ["-o", "set.stl"]))


@pytest.mark.parametrize("content, warning", [
    (TYPED, ""),
    (TYPED.replace("\n", "\r\n").encode("utf-8-sig"), ""),
    (TYPED.replace("\n", "\r"), ""),
    (TYPED.replace("\n", "\t\r\n").encode("utf-16"), ""),
    ("\n\n Mia \n\n\xa0Zoë\xa0\n \nO’Neil Jr.\n\n", ""),
    ("".join(f'"{name}",""\n' for name in NAMES), ""),
    ("sep=;\n;;\n" + "".join(f";{name};;\n" for name in NAMES) + ";;\n", ""),
    ("First Name,\n" + TYPED, "heading")])
def test_a_list_as_people_save_it_gives_the_same_names(mazesmith, content, warning):
    report = json.loads(from_file(mazesmith, content).stdout)
    assert labels(report) == NAMES
    assert [warning in text for text in report["warnings"]] == [True] * bool(warning)


def test_commas_quotes_and_line_breaks_within_a_name_survive_the_file_and_the_again_line(mazesmith):
    content = 'Name\nLi, Jo\n"A,B"\n"Bud" Li\n"Al ""X"""\n"Jo\nAl"\nA\\nB\nMia\nMia\nGuest\n'
    wanted = ["Li, Jo", "A,B", '"Bud" Li', 'Al "X"', "Jo\\nAl", "A\\nB", "Mia", "Mia", "Guest"]
    for extra in ([], ["A|B"]):
        report = json.loads(from_file(mazesmith, content + "".join(extra), "-o", "set.3mf").stdout)
        again = subprocess.check_output(["/bin/sh", "-c", report["command"] + " -o again.stl --json"],
                                        cwd=mazesmith.folder, env={"PATH": str(PATH.parent)})
        assert labels(report) == labels(json.loads(again)) == wanted + extra
        assert labels(mazesmith.report("remake set.3mf -o again.stl")) == wanted + extra


@pytest.mark.parametrize("content, status, cause", [
    ("Mia,7\nTom,8\n", 2, "'Mia,7' seems to be in a row of several columns"),
    ("Mia\t7\n", 2, "several columns"),
    ('"Mia";"7"\n', 2, "several columns"),
    ("Mia, Tom, Al\n", 2, "one name or several"),
    ("\n ,\n", 2, "no names"),
    ("Name\n", 2, "no names"),
    ("Class 4B\n\nName\nMia\n", 2, "with a title or another list above it"),
    pytest.param("美\n" + "Al\n" * 999, 2, "for '美'", id="1000 names are within the limit"),
    ("Al\n" * 1001, 2, "limit of 1000 names"),
    ("Al\nЮлия\n".encode("cp1251"), 1, "line 2 is not UTF-8"),
    ("Al\nBo\nMichał\nMałgosia\n".encode("cp1250"), 1, "line 3 is not UTF-8"),
    ("Al\nAğa\n".encode("cp1254"), 1, "in Excel as the type CSV UTF-8, in Notepad"),
    ("Al\nZoë\n".encode("cp1252"), 1, "line 2 is not UTF-8"),
    (b"PK\3\4\0", 1, "spreadsheet"),
    ("Al\nMei 美\n", 2, "for 'Mei 美', the text has '美'"),
    ("Al\nDonaudampfschifffahrtskapitän\n", 2, "for 'Donaudampfschifffahrtskapitän', the text is too long")])
def test_an_ambiguous_or_unprintable_list_is_refused_with_the_cause(mazesmith, content, status, cause):
    result = from_file(mazesmith, content)
    assert result.returncode == status and cause in result.stderr and "names.csv" in result.stderr
    assert not (mazesmith.folder / "set.stl").exists()


def test_a_list_excludes_another_count_and_a_label(mazesmith):
    assert "says how many" in mazesmith.error(2, TRAY, "--names", "Al|Jo", "--count", 3)
    assert "leave out --label" in mazesmith.error(2, TRAY, "--names", "Al|Jo", "--label", "Mia")
    assert labels(mazesmith.report(TRAY, "--names", "Al|Jo", "--count", 2, "-o", "set.stl")) == ["Al", "Jo"]


def test_a_list_of_one_is_a_label(mazesmith):
    report = json.loads(from_file(mazesmith, "Mia\n", "-o", "one.scad").stdout)
    assert labels(report) == ["Mia"] == [mazesmith.report("remake one.scad")["recipe"]["label"]]


def test_each_plate_remakes_checks_and_packs_with_its_own_names(mazesmith):
    names = ["Al", "Bo", "Cy", "Di", "Ed"]
    made = mazesmith.report(TRAY, "--names", "\r\n".join(names), "--bed", "125x60", "-o", "set.3mf")
    assert made["files"] == ["set-1.3mf", "set-2.3mf", "set-3.3mf"]
    plain = mazesmith.report(TRAY, "--count", 5, "-o", "plain.stl")
    assert [maze["links"] for maze in made["mazes"]] == [maze["links"] for maze in plain["mazes"]]
    again = mazesmith.report("remake set-2.3mf -o again.3mf")
    assert [maze["recipe"] for maze in again["mazes"]] == [maze["recipe"] for maze in made["mazes"][2:4]]
    assert mazesmith.report("remake set-3.3mf -o again.stl")["recipe"]["label"] == "Ed"
    assert labels(mazesmith.report("check set-2.3mf")) == ["Cy", "Di"]
    mazesmith("pack set-2.3mf -o packed.3mf")
    assert re.search(r"\(Cy\), .*\(Di\)", mazesmith.error(2, "remake set-2.3mf --maze Al"))
    mazesmith("remake set-2.3mf --maze di -o spare.stl")
    letters = lettering.cut_from_below(mesh.read_stl(mazesmith.folder / "spare.stl"))
    assert lettering.likeness(lettering.lines_of(letters)[0], "Di") > 0.8


def test_the_summary_and_the_paper_put_each_name_by_its_seed_and_only_answers_have_the_command(mazesmith):
    summary = mazesmith(TRAY, "--names", "Mia|Zoë|Jo\\nAl", "--every-seed", "-o", "set.pdf")
    assert "Mia (seed 1), Zoë (seed 2), Jo Al (seed 3)" in summary
    mazesmith(TRAY, "--label", "Mia", "--solution", "-o", "one.pdf")
    titles = ["Mia - Maze 1", "Zoë - Maze 2", "Jo Al - Maze 3"]
    for name, wanted in [("set.pdf", titles), ("one.pdf", titles[:1])]:
        text = subprocess.check_output(["pdftotext", name, "-"], cwd=mazesmith.folder, text=True)
        puzzles, answers, _ = text.split("\f")
        assert all(title in puzzles and title + ": solution" in answers for title in wanted)
        assert "mazesmith" not in puzzles and "mazesmith rect --seed 1" in answers


def test_a_box_of_release_0_2_keeps_its_label_under_the_tube_and_its_backslash(mazesmith):
    shutil.copy(ROOT / "tests/data/release-0.2/box.3mf", mazesmith.folder)
    assert mazesmith.run("check box.3mf").returncode == 0
    mazesmith("remake box.3mf -o new.3mf")
    for name in ("box.3mf", "new.3mf"):
        mazesmith(f"remake {name} --part maze -o tube.stl")
        tube = mesh.read_stl(mazesmith.folder / "tube.stl")
        lettering.assert_reads(lettering.cut_from_below(tube), "a\\nb", least=0.7)
    assert mazesmith.report("remake box.3mf --label Jo -o new.stl")["recipe"]["label_on"] == "lid"


@pytest.mark.parametrize("seed", ["", "--seed 7"])
def test_a_profiles_label_breaks_lines_only_in_format_2(mazesmith, seed):
    (mazesmith.folder / "old.ini").write_text("label = a\\nb\n")
    (mazesmith.folder / "new.ini").write_text("label = a\\nb\nformat = 2\n")
    old, new = (mazesmith.report(f"round {seed} --profile {name}.ini -o m.stl") for name in ("old", "new"))
    assert (old["recipe"]["label"], new["recipe"]["label"]) == ("a\\\\nb", "a\\nb")
    assert "no line breaks" in old["warnings"][0] and not new["warnings"]


def test_a_label_of_format_1_keeps_its_backslash_in_a_scad_a_preset_and_a_form(mazesmith):
    text = (ROOT / "tests/data/release-0.2/tray.scad").read_text()
    (mazesmith.folder / "old.scad").write_text(scad.assign(label='"a\\\\nb"')(text))
    scad.save_presets(mazesmith.folder / "alone", mine={"seed": "7", "label": "a\\nb"})
    for name in ("old.scad", "alone.json"):
        assert mazesmith.report("remake", name, "-o", "m.stl")["recipe"]["label"] == "a\\\\nb"
    form = mazesmith.report("options box --seed 7 --format 1", "--label", "a\\nb")["values"]
    assert (form["label"], form["label-on"]) == ("a\\\\nb", "tube")
