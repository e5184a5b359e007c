"""A refused tray is told only of changes that work."""
import re

import pytest

from support.recipes import advised_flags


@pytest.mark.parametrize(
    "command, names",
    [
        ("hex --lid snap --diameter 60 --ball 7", "diameter ball"),
        ("round --lid lips --ball 16 --entry 15.8", "diameter"),
        ("round --ball 1 --diameter 10 --screws 2", "diameter"),
        ("round --ball 16", "diameter ball"),
        ("round --diameter 30 --screws 12", "diameter screws"),
        ("hex --diameter 34", "diameter ball"),
        ("rect --size 60x10", "size ball"),
        ("rect --cells 2x2", "cells lid"),
        ("rect --cells 5x5 --screws 24 --screw M3", "cells screws"),
        ("round --labyrinth --screw M3 --screws 12", "screws"),
    ],
)
def test_each_advised_flag_makes_the_command_work(mazesmith, command, names):
    message = mazesmith.error(2, command + " --seed 1")
    flags = advised_flags(message)
    assert {flag.split()[0][2:] for flag in flags} >= set(names.split()), message
    for flag in flags:
        mazesmith(f"{command} --seed 1 {flag} -o m.stl")
    assert not re.search(r"\b0 (screws|of)|fewer|smaller", message)


def test_a_tray_without_screws_hears_nothing_of_them(mazesmith):
    assert "screw" not in mazesmith.error(2, "hex --lid snap --diameter 60 --ball 7")


def test_a_fault_that_no_size_mends_is_told_first(mazesmith):
    assert "use --base 1.2" in mazesmith.error(2, "round --diameter 20 --lid snap --base 1")
