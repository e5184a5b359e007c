"""What the tests can ask of Cura. Every method runs on its window's thread, and returns at once."""
import gc
import math
import os

from cura.CuraActions import CuraActions
from cura.CuraVersion import CuraVersion
from cura.Machines.ContainerTree import ContainerTree
from UM.Backend.Backend import BackendState
from UM.Math.Quaternion import Quaternion
from UM.Math.Vector import Vector
from UM.Scene.Selection import Selection

if CuraVersion.startswith("4."):
    from PyQt5 import QtWidgets
    from PyQt5.QtCore import QPointF, QUrl
    from PyQt5.QtQuick import QQuickWindow
else:
    from PyQt6 import QtWidgets
    from PyQt6.QtCore import QPointF, QUrl
    from PyQt6.QtQuick import QQuickWindow


def describe(node):
    """Places are in the printer's coordinates, from the middle of the bed."""
    box, hull = node.getBoundingBox(), node.callDecoration("getConvexHull")
    return {"name": node.getName(),
            "outside": bool(node.isOutsideBuildArea()),
            "extruder": int(node.callDecoration("getActiveExtruderPosition")),
            "low": [float(box.left), float(-box.front), float(box.bottom)],
            "high": [float(box.right), float(-box.back), float(box.top)],
            "hull": [[float(x), float(-y)] for x, y in hull.getPoints()],
            "parts": [describe(child) for child in node.getChildren() if child.getMeshData()]}


def visible_items(item):
    for child in item.childItems():
        if child.isVisible():
            yield child
            yield from visible_items(child)


class Remote:
    def __init__(self, app):
        self.app = app
        self.opened = []
        self.slicing = {"state": None, "beats": 0}
        self.is_watching = False

    def ensure_printer(self):
        """Without a printer Cura shows its welcome pages."""
        if not self.app.getPreferences().getValue("cura/active_machine"):
            self.add_printer(os.environ["CURA_DRIVER_PRINTER"])

    def is_ready(self):
        if not self.is_watching:
            self.is_watching = True
            self.app.getBackend().backendStateChange.connect(self.on_state)
            self.app.getBackend().processingProgress.connect(self.on_progress)
            self.app.fileCompleted.connect(self.on_opened)
            self.app.workspaceLoaded.connect(self.on_opened)
        return bool(self.app.getGlobalContainerStack() and self.app.getMainWindow().isExposed())

    def on_state(self, state):
        self.slicing["state"] = BackendState(state).name

    def on_progress(self, amount):
        self.slicing["beats"] += 1

    def on_opened(self, name):
        self.opened.append(name)

    def save_preferences(self):
        self.app.saveSettings()

    def preference(self, key):
        return self.app.getPreferences().getValue(key)

    def set_preference(self, key, value):
        self.app.getPreferences().setValue(key, value)

    def quit(self):
        self.app.callLater(self.app.closeApplication)

    # ---- The printer ----

    def stack(self, extruder=None):
        printer = self.app.getGlobalContainerStack()
        return printer if extruder is None else printer.extruderList[extruder]

    def add_printer(self, definition):
        return self.app.getMachineManager().addMachine(definition)

    def printer(self):
        return self.stack().definition.getId()

    def load_material(self, extruder, material, nozzle=None):
        manager = self.app.getMachineManager()
        if nozzle:
            manager.setVariantByName(str(extruder), nozzle)
        manager.setMaterialById(str(extruder), material)

    def enable_extruder(self, extruder, enabled):
        self.app.getMachineManager().setExtruderEnabled(extruder, enabled)

    def setting(self, key, extruder=None):
        return self.stack(extruder).getProperty(key, "value")

    def set_setting(self, key, value, extruder=None):
        self.stack(extruder).setProperty(key, "value", value)

    def set_machine_setting(self, key, value):
        self.stack().definitionChanges.setProperty(key, "value", value)

    def changed_settings(self):
        return sorted(key for stack in [self.stack(), *self.stack().extruderList]
                      for key in stack.userChanges.getAllKeys())

    def changed_values(self):
        """What the user or a plugin has set, by label: its value for the printer and for each extruder."""
        stacks = [self.stack(), *self.stack().extruderList]
        return {self.stack().getProperty(key, "label"): [stack.userChanges.getProperty(key, "value")
                                                         for stack in stacks]
                for key in self.changed_settings()}

    def model_setting(self, index, key):
        """As it holds for one of models()."""
        return self.roots()[index].callDecoration("getStack").getProperty(key, "value")

    def choose_quality(self, quality_type):
        self.app.getMachineManager().setQualityGroupByQualityType(quality_type)

    def import_profile(self, path):
        return self.app.getContainerRegistry().importProfile(path)

    def choose_profile(self, name):
        group, = [each for each in ContainerTree.getInstance().getCurrentQualityChangesGroups()
                  if each.name == name and each.is_available]
        self.app.getMachineManager().setQualityChangesGroup(group, no_dialog=True)

    def install_package(self, path):
        self.app.getPackageManager().installPackage(path)

    # ---- The plate ----

    def roots(self):
        return [node for node in self.app.getController().getScene().getRoot().getChildren()
                if node.callDecoration("isSliceable") or node.callDecoration("isGroup")]

    def models(self):
        self.app.getBuildVolume().updateNodeBoundaryCheck()
        return [describe(node) for node in self.roots()]

    def select(self, index):
        """Selects one of models()."""
        Selection.clear()
        Selection.add(self.roots()[index])

    def move(self, index, x, y):
        self.roots()[index].translate(Vector(x, 0, -y), self.roots()[index].TransformSpace.World)

    def turn(self, index, degrees):
        turn = Quaternion.fromAngleAxis(math.radians(degrees), Vector.Unit_Y)
        self.roots()[index].rotate(turn, self.roots()[index].TransformSpace.World)

    def scale(self, index, factor):
        self.roots()[index].scale(Vector(factor, factor, factor))

    def multiply(self, index, copies):
        self.select(index)
        CuraActions().multiplySelection(copies)

    def delete(self, index):
        self.select(index)
        CuraActions().deleteSelection()

    def clear(self):
        self.app.deleteAll()
        for stack in [self.stack(), *self.stack().extruderList]:
            stack.userChanges.clear()
        self.hide_messages()

    def hide_messages(self):
        for message in list(self.app.getVisibleMessages()):
            message.hide()

    def stop_collecting_garbage(self):
        """Cura 4.13 keeps no reference to a second Cura's connection, so a collection can lose its file."""
        gc.disable()

    def begin_opening(self, path, mode):
        self.opened.clear()
        self.app.readLocalFile(QUrl.fromLocalFile(path), mode, False)

    def has_opened(self):
        return bool(self.opened)

    def save_project(self, path):
        with open(path, "wb") as stream:
            return self.app.getWorkspaceFileHandler().getWriter("3MFWriter").write(stream, self.roots())

    def undo(self):
        self.app.getOperationStack().undo()

    def redo(self):
        self.app.getOperationStack().redo()

    # ---- Slicing ----

    def is_checking_settings(self):
        return bool(self.app.getMachineErrorChecker().needToWaitForResult)

    def begin_slicing(self):
        self.slicing["state"] = None
        self.app.getBackend().forceSlice()

    def slicing_state(self):
        return self.slicing

    def write_packed(self, writer, path):
        """The sliced plate, by "UFPWriter" or "GCodeGzWriter"."""
        plugin = self.app.getPluginRegistry().getPluginObject(writer)
        with open(path, "wb") as stream:
            return plugin.write(stream, None, plugin.OutputMode.BinaryMode)

    def write_gcode(self, path):
        with open(path, "w", encoding="utf-8") as stream:
            return self.app.getPluginRegistry().getPluginObject("GCodeWriter").write(stream, None)

    def add_script(self, name, settings):
        """A post-processing script, as if its dialog had then been closed."""
        plugin = self.app.getPluginRegistry().getPluginObject("PostProcessingPlugin")
        plugin.addScriptToList(name)
        for key, value in settings.items():
            plugin._script_list[-1]._instance.setProperty(key, "value", value)
        plugin.writeScriptsToStack()

    def save_gcode(self, path):
        """As Save to Disk does it, with the post-processing scripts."""
        self.app.getOutputDeviceManager().writeStarted.emit(None)
        return self.write_gcode(path)

    # ---- The window ----

    def messages(self):
        return [message.getText() for message in self.app.getVisibleMessages()]

    def warnings(self):
        return [message.getText() for message in self.app.getVisibleMessages()
                if message.getMessageType() == message.MessageType.WARNING]

    def tone_of(self, words):
        """Such as "POSITIVE" or "ERROR", for the message with those words."""
        return next(message.getMessageType().name for message in self.app.getVisibleMessages()
                    if words in message.getText())

    def choose_menu_item(self, plugin, text):
        extension = self.app.getPluginRegistry().getPluginObject(plugin)
        assert text in extension.getMenuItemList()
        extension.activateMenuItem(text)

    def place_of_text(self, text):
        """The middle, on the screen, of the menu item or button that shows this text."""
        for window in self.app.allWindows():
            if isinstance(window, QQuickWindow) and window.isExposed():
                for item in visible_items(window.contentItem()):
                    shown = item.property("text")
                    if isinstance(shown, str) and shown.replace("&", "") == text and item.width():
                        middle = item.mapToGlobal(QPointF(item.width() / 2, item.height() / 2))
                        return [round(middle.x()), round(middle.y())]
        return None

    def find_widget(self, name):
        for window in self.app.topLevelWidgets():
            for widget in [window, *window.findChildren(QtWidgets.QWidget, name)]:
                if widget.objectName() == name and widget.isVisible():
                    return widget
        return None

    def widget(self, name):
        """The state of a visible part of a dialog, scrolled into view."""
        widget = self.find_widget(name)
        if widget is None:
            return None
        for area in widget.window().findChildren(QtWidgets.QScrollArea):
            if area.widget().isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        corner = widget.mapToGlobal(widget.rect().topLeft())
        state = {"box": [corner.x(), corner.y(), widget.width(), widget.height()],
                 "enabled": widget.isEnabled(), "window": int(widget.window().winId())}
        if isinstance(widget, QtWidgets.QComboBox):
            state.update(text=widget.currentText(), takes_text=widget.isEditable())
        elif isinstance(widget, QtWidgets.QLineEdit):
            state.update(text=widget.text(), takes_text=True, hint=widget.placeholderText())
        elif isinstance(widget, QtWidgets.QPlainTextEdit):
            state.update(text=widget.toPlainText(), takes_text=True)
        elif isinstance(widget, (QtWidgets.QLabel, QtWidgets.QAbstractButton)):
            state.update(text=widget.text())
        return state

    def is_in_view(self, name):
        """Whether all of a part can be seen, with no scrolling."""
        widget = self.find_widget(name)
        return bool(widget) and widget.visibleRegion().boundingRect() == widget.rect()

    def focus(self, name):
        self.find_widget(name).setFocus()

    def paste_into(self, name, text):
        self.app.clipboard().setText(text)
        self.find_widget(name).paste()

    def scrolled(self, name):
        """How far the list that holds this part has been scrolled."""
        widget = self.find_widget(name)
        area, = [each for each in widget.window().findChildren(QtWidgets.QScrollArea)
                 if each.isAncestorOf(widget)]
        return area.verticalScrollBar().value()

    def choose(self, name, value):
        """Picks the item that stands for this value of the option."""
        box = self.find_widget(name)
        assert box.findData(value) >= 0
        box.setCurrentIndex(box.findData(value))
        box.activated.emit(box.currentIndex())

    def save_picture(self, name, path):
        return self.find_widget(name).pixmap().save(path)
