"""Numbers as people type them are read, and those with two meanings are refused."""
import re

import pytest


def recipe_of(mazesmith, shape, name, typed):
    return mazesmith.report(shape, f"--{name}", typed, "--seed", 1, "-o", "m.svg")["recipe"]


@pytest.mark.parametrize("typed", [
    "3 1/2 in", "3-1/2in", "3½in", "3 ½ inches", "3½”", "3.5″", "3,5“", "3 1⁄2\"", "3.5''", "7/2 in.",
    "3\u00a01/2\u202fIN", "8,89 cm", "88.9"])
def test_three_and_a_half_inches_are_read_however_they_are_typed(mazesmith, typed):
    assert recipe_of(mazesmith, "round", "diameter", typed)["diameter"] == 88.9


@pytest.mark.parametrize("shape, name, typed, meant", [
    ("round", "ball", "⅛”", 3.175), ("round", "ball", "3,175", 3.175), ("round", "ball", "11/64in", 4.366),
    ("round", "bed", "220x220x250", "220x220x250"),
    ("round", "bed", "25 × 21 × 21 cm", "250x210x210"),
    ("rect", "size", "4x3in", "101.6x76.2"), ("rect", "size", "4” x 2½”", "101.6x63.5"),
    ("rect", "size", "60,5x40,5", "60.5x40.5"), ("rect", "size", "60mm by 40", "60x40"),
    ("rect", "size", "4in x 60mm", "101.6x60"), ("rect", "size", "60.4", "60.4x60.4"),
    ("round", "infill", "20 %", 20)])
def test_what_has_one_meaning_is_read(mazesmith, shape, name, typed, meant):
    assert recipe_of(mazesmith, shape, name, typed)[name] == meant


@pytest.mark.parametrize("shape, name, typed, remedies", [
    ("rect", "size", "60,40", ["60x40", "60.4x60.4"]),
    ("round", "bed", "250,210", ["250x210", "250.21x250.21"]),
    ("box", "inside", "3,5cm", ["30x50", "35x35"]), ("rect", "size", "60, 40", ["60x40"]),
    ("round", "bed", "220,220,250", ["220x220x250"]),
    ("round", "bed", "220,220x250", ["220x220x250", "220.22x250"]), ("cube", "cells", "4,3,2", ["4x3x2"])])
def test_commas_between_sides_are_refused_with_each_meaning(mazesmith, shape, name, typed, remedies):
    message = mazesmith.error(2, shape, f"--{name}", typed)
    assert "ambiguous" in message and re.findall(rf"--{name} ([\d.x]+)", message.split(";")[-1]) == remedies
    (mazesmith.folder / "mine.ini").write_text(f"{name} = {typed}\n")
    assert "ambiguous" in mazesmith.error(2, shape, "--profile", "mine.ini")


@pytest.mark.parametrize("shape, name, typed", [
    ("round", "diameter", "10,000"), ("round", "diameter", "31/2in"), ("round", "diameter", "3 3/2in"),
    ("round", "diameter", "3.5 1/2in"), ("round", "diameter", "9²"), ("round", "diameter", "4'"),
    ("rect", "size", "4inx3"), ("rect", "size", "500/40"), ("rect", "size", "60 40"),
    ("rect", "size", "60-40"),
    ("rect", "size", "60x40x10"), ("round", "bed", "1,200x600"), ("round", "count", "1,000"),
    ("round", "seed", "1.000"), ("round", "screws", "4mm"), ("cube", "cells", "4x3")])
def test_what_is_in_doubt_is_refused_and_quoted(mazesmith, shape, name, typed):
    message = mazesmith.error(2, shape, f"--{name}", typed)
    assert f"--{name}" in message and typed in message
    assert not list(mazesmith.folder.iterdir())
