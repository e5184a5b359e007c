"""What --open prusa hands over and what it says, with a stand-in for the slicer."""
import json
import zipfile

from hosts.prusa import CONFIG_PART


def hand_over(home, number, words):
    """The path that the slicer got, and the warnings."""
    warnings = json.loads(home(f"{words} --open prusa -o m{number}.3mf --json"))["warnings"]
    return home.call(number)[-1], " ".join(warnings)


def test_each_maze_goes_as_its_own_3mf_with_a_warning_to_arrange_the_plate(home, tmp_path):
    home.stand_in("prusa-slicer")
    home.data.mkdir(parents=True)
    for number in 1, 2, 3:
        path, warnings = hand_over(home, number, "rect --ball 8")
        assert path == str(tmp_path / f"m{number}.3mf")
        assert "press A" in warnings and "filament" not in warnings
    assert not home.files()


def test_a_colour_change_comes_with_a_warning_and_with_a_config_that_sets_nothing(home):
    home.stand_in("prusa-slicer")
    path, warnings = hand_over(home, 1, "round --base 3 --colour-change")
    assert all(words in warnings for words in ("at 3 mm", "Open as project", "File > Open Project"))
    with zipfile.ZipFile(path) as package:
        assert package.read(CONFIG_PART) == b""
    assert "holds no settings" in home.error(1, "round --project", path)
