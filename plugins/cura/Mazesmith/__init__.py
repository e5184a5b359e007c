"""The Mazesmith plugin for Cura 4.13 and 5.x: a thin shim around the mazesmith program."""
from __future__ import annotations

from typing import Any


def getMetaData() -> dict[str, Any]:
    return {}


def register(app: Any) -> dict[str, Any]:
    # Imported here, so that the modules which need no Cura can be imported without it.
    from .extension import MazesmithExtension

    return {"extension": MazesmithExtension(app)}
