"""Removes a race by which Cura, with or without our plugin, crashes on a busy machine.

When its engine ends, Cura makes two sockets in a row, and closes the first. libArcus cannot close a socket
whose thread has yet to start, so that thread goes on to use a socket that has been freed.
"""
import time

import Arcus
from UM.Backend.SignalSocket import SignalSocket


def listen_and_wait(socket, address, port):
    Arcus.Socket.listen(socket, address, port)
    while socket.getState() == Arcus.SocketState.Initial:
        time.sleep(0.001)


def remove_the_race():
    SignalSocket.listen = listen_and_wait
