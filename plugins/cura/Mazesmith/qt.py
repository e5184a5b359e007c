"""The Qt binding that this Cura runs on. Merely trying to import the other one can crash it."""
from cura.ApplicationMetadata import CuraSDKVersion

if int(CuraSDKVersion.split(".")[0]) >= 8:
    from PyQt6 import QtCore, QtGui, QtWidgets
else:
    from PyQt5 import QtCore, QtGui, QtWidgets

__all__ = ["QtCore", "QtGui", "QtWidgets"]
