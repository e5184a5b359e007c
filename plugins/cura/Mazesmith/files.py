"""The files beside the print that the dialog can save, and the picture that it can read."""
from __future__ import annotations

import os
from typing import Any, Callable, NamedTuple

from .maker import Maker
from .options import NAME_LIST, Kind
from .qt import QtWidgets


class Paper(NamedTuple):
    name: str  # of its button, and the end of its file's name
    title: str
    formats: dict[str, str]  # descriptions by extension; the first is offered
    part: str  # or "" for the usual one
    flags: list[str]
    ignored: tuple[str, ...] = ()  # options

    def suits(self, applying: list[str]) -> bool:
        """Whether a maze has it, given the names of the fields that apply."""
        return self.part != "lid" or "sheet" in applying

    def write(self, maker: Maker, kind: Kind, path: str) -> str:
        """This blocks. Returns the names of the files, of which several mazes may take one each."""
        wanted = kind.without(*self.ignored).with_values(part=self.part)
        return ", ".join(maker.write(wanted, self.flags, path)["files"])


DRAWINGS = {"pdf": "PDF document", "svg": "SVG drawing"}
PAPERS = [
    Paper("solution", "Solution…", {**DRAWINGS, "png": "PNG picture"}, "", ["--solution"]),
    Paper("template", "Lid template…", {**DRAWINGS, "dxf": "DXF for a laser"}, "lid", [],
          ("count", NAME_LIST)),
    Paper("openscad", "OpenSCAD…", {"scad": "OpenSCAD file"}, "", []),
]


def ask_where(parent: Any, paper: Paper, stem: str, chosen: Callable[[str], None]) -> None:
    extensions = {f"{words} (*.{extension})": extension for extension, words in paper.formats.items()}
    first = next(iter(paper.formats))
    chooser = QtWidgets.QFileDialog(parent, "Save", os.path.expanduser("~"))
    chooser.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilters(list(extensions))
    chooser.setDefaultSuffix(first)
    chooser.selectFile(f"{stem}-{paper.name}.{first}")
    chooser.filterSelected.connect(lambda words: chooser.setDefaultSuffix(extensions[words]))
    chooser.fileSelected.connect(chosen)
    chooser.open()


def ask_for_picture(parent: Any, chosen: Callable[[str], None]) -> None:
    chooser = QtWidgets.QFileDialog(parent, "Choose a picture for the outline", os.path.expanduser("~"))
    chooser.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    chooser.setNameFilters(["Pictures (*.svg *.SVG *.png *.PNG)", "All files (*)"])
    chooser.fileSelected.connect(chosen)
    chooser.open()
