import pytest

from support.program import Program


@pytest.fixture
def mazesmith(tmp_path):
    """The built program, run in the test's own folder."""
    return Program(tmp_path)
