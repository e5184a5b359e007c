import pytest

from support.slices import Tray, judge


@pytest.fixture(scope="session")
def tray(tmp_path_factory):
    return Tray(tmp_path_factory.mktemp("tray"))


@pytest.fixture
def check(mazesmith, tray):
    """The report on some G-code, as the slice of the tray unless another `model` is named."""

    def run(contents, *options, model=tray.path, **name):
        return judge(mazesmith, model, contents, *options, **name)

    return run
