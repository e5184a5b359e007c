"""What the plugin remembers between runs: one JSON value in Cura's preferences.

    {"format": 2, "program": PATH, "inserted": KIND, "shape": SHAPE, "drafts": {SHAPE: VALUES},
     "checks_slices": true}
    KIND = {"shape": SHAPE, "values": VALUES}

The format is that of the recipes in it. The program migrates drafts of an earlier one (Maker.migrated).
"""
from __future__ import annotations

import json
from typing import Any

from .options import RECIPE_FORMAT, Kind

PREFERENCE = "mazesmith/settings"
DEFAULT_SHAPE = "round"


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: Any, default: str) -> str:
    return value if isinstance(value, str) and value else default


def _values(value: Any) -> dict[str, str]:
    return {key: text for key, text in _object(value).items() if isinstance(text, str)}


class Store:
    """Change the attributes, then save(). What is damaged in the stored text falls back to its default."""

    def __init__(self, preferences: Any) -> None:
        self._preferences = preferences
        preferences.addPreference(PREFERENCE, "")
        try:
            stored = _object(json.loads(preferences.getValue(PREFERENCE)))
        except (ValueError, TypeError):
            stored = {}
        # A newer release's settings are neither guessed at nor overwritten.
        self._is_newer = isinstance(stored.get("format"), int) and stored["format"] > RECIPE_FORMAT
        if self._is_newer:
            stored = {}
        self.format = 1 if stored.get("format") == 1 else RECIPE_FORMAT
        inserted = _object(stored.get("inserted"))
        self.program = _text(stored.get("program"), "")
        self.inserted = Kind(_text(inserted.get("shape"), DEFAULT_SHAPE), _values(inserted.get("values")))
        self.shape = _text(stored.get("shape"), DEFAULT_SHAPE)
        self.drafts = {shape: _values(values) for shape, values in _object(stored.get("drafts")).items()}
        self.checks_slices = stored.get("checks_slices") is not False

    def save(self) -> None:
        if not self._is_newer:
            self._preferences.setValue(PREFERENCE, json.dumps({
                "format": self.format, "program": self.program, "inserted": self.inserted._asdict(),
                "shape": self.shape, "drafts": self.drafts, "checks_slices": self.checks_slices}))
