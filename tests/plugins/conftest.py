import pytest

from hosts.cura import ONE_EXTRUDER, Cura
from hosts.cura_plugin import install, record_program
from support.program import PATH


@pytest.fixture(scope="session")
def cura_window(tmp_path_factory):
    """Starting Cura is dear, so the tests share one."""
    with install(Cura(tmp_path_factory.mktemp("cura")), PATH) as running:
        yield running


@pytest.fixture
def cura(cura_window):
    """With the plugin, a new printer of one extruder, and an empty plate."""
    record_program(cura_window, PATH)
    cura_window.use_printer(ONE_EXTRUDER)
    yield cura_window
    if cura_window.widget("close"):
        cura_window.click_widget("close")
    cura_window.clear()
