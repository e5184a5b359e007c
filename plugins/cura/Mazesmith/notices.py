"""Messages in Cura's window, with plain text and at most one button."""
from __future__ import annotations

import html
from typing import Any, Callable, NamedTuple

from UM.Message import Message

TITLE = "Mazesmith"


class Button(NamedTuple):
    label: str
    press: Callable[[], None]


class Notice(Message):
    """One with a button stays until it is answered or closed."""

    def __init__(self, text: str, button: Button | None = None, is_warning: bool = False) -> None:
        kind = Message.MessageType.WARNING if is_warning else Message.MessageType.NEUTRAL
        super().__init__(f"<span>{html.escape(text, quote=False)}</span>", title=TITLE,
                         lifetime=0 if button or is_warning else 20, message_type=kind)
        self._button = button
        if button:
            self.addAction("press", button.label, "", "")
            self.actionTriggered.connect(self._on_action)

    def _on_action(self, message: Any, action: str) -> None:
        self.hide()
        if self._button:
            self._button.press()


def progress_notice(text: str) -> Any:
    return Message(text, title=TITLE, lifetime=0, dismissable=False, progress=-1, use_inactivity_timer=False)
