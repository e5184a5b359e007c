"""A text that OpenSCAD works out reaches the program as the same text would from a plain file."""
import pytest

from support.scad import SMALL_TRAY, assign, design


@pytest.mark.host
@pytest.mark.parametrize("text, label", [(r'"a\tb"', "'a b'"), (r'"a\r\nb"', r"'a\nb'")])
def test_a_tab_or_a_line_end_in_a_label_means_the_same_when_it_is_worked_out(mazesmith, text, label):
    for value in (text, f"str({text})"):
        design(mazesmith, SMALL_TRAY, assign(label=value))
        assert mazesmith.report("remake maze.scad -o m.svg")["command"].endswith(f"--label {label}"), value
