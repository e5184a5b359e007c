"""Messages in Cura's window, with plain text and at most one button."""
from __future__ import annotations

import html
from typing import Any, Callable, NamedTuple

from UM.Message import Message

TITLE = "Mazesmith"
LIFETIME_SECONDS = 20

Tone = Message.MessageType


class Button(NamedTuple):
    label: str
    press: Callable[[], None]


class Notice(Message):
    """A warning, an error and one with a button stay until they are answered or closed."""

    def __init__(self, text: str, button: Button | None = None, tone: Any = Tone.NEUTRAL) -> None:
        stays = button or tone in (Tone.WARNING, Tone.ERROR)
        super().__init__(f"<span>{html.escape(text, quote=False)}</span>", title=TITLE,
                         lifetime=0 if stays else LIFETIME_SECONDS, message_type=tone)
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
