"""A Cura plugin that serves the tests: one JSON line in names a method of Remote, and one line answers."""
import json
import os
import socket
import subprocess
import threading
import traceback

from cura.Utils.Threading import call_on_qt_thread
from UM.Extension import Extension

from .engine_socket import remove_the_race
from .remote import Remote


class Driver(Extension):
    def __init__(self, app):
        super().__init__()
        self.remote = Remote(app)
        app.engineCreatedSignal.connect(self.remote.ensure_printer)
        app.initializationFinished.connect(self.start)

    def start(self):
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self):
        line = socket.socket(fileno=int(os.environ["CURA_DRIVER_SOCKET"]))
        line.set_inheritable(False)
        for request in line.makefile():
            name, arguments = json.loads(request)
            # Tools run from here, to share Cura's display, but not on its thread, which must answer them.
            perform = self.perform if name == "run_tool" else call_on_qt_thread(self.perform)
            line.sendall(perform(name, arguments).encode() + b"\n")
        os._exit(0)

    def perform(self, name, arguments):
        try:
            if name == "run_tool":
                return json.dumps({"result": subprocess.run(arguments, check=True, timeout=60).returncode})
            return json.dumps({"result": getattr(self.remote, name)(*arguments)})
        except Exception:
            return json.dumps({"error": traceback.format_exc()})


def getMetaData():
    return {}


def register(app):
    remove_the_race()
    return {"extension": Driver(app)}
