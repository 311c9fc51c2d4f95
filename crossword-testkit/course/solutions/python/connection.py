"""The sending side of one client's connection. Stages 7 and 8."""

import json
import queue
import socket
import threading
from contextlib import suppress
from typing import Any

from framing import Framer

Frame = dict[str, Any]
MOST_WAITING = 1000


class Connection:
    """Any thread may send. Only the connection's own writer ever waits for the client to read."""

    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self.framer = Framer()
        self.closed = False
        self.input_ended = threading.Event()
        self.outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self.write, daemon=True).start()

    def send(self, frame: Frame) -> None:
        if self.outbox.qsize() > MOST_WAITING:
            self.drop()
        elif not self.closed:
            self.outbox.put(self.framer.frame(json.dumps(frame, ensure_ascii=False)))

    def refuse(self, code: str, message: str) -> None:
        self.send({"type": "ERROR", "code": code, "message": message})

    def refuse_and_close(self, code: str, message: str) -> None:
        self.send({"type": "ERROR", "code": code, "message": message, "fatal": True})
        self.close()

    def close(self) -> None:
        """Closes once everything that waits has been sent."""
        self.closed = True
        self.outbox.put(None)

    def drop(self) -> None:
        """Wakes the reader and the writer, wherever they wait."""
        with suppress(OSError):
            self.sock.shutdown(socket.SHUT_RDWR)

    def write(self) -> None:
        with suppress(OSError):
            while (data := self.outbox.get()) is not None:
                self.sock.sendall(data)
            # To close with input unread would send a reset, which can destroy the last frame.
            self.sock.shutdown(socket.SHUT_WR)
            self.input_ended.wait(2)
        self.drop()
        self.input_ended.wait()
        self.sock.close()
