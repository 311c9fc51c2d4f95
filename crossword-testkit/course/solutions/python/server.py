"""Listens, and reads each client on a thread of its own. Usage: python3 server.py PORT BOARD"""

import json
import socket
import sys
import threading

from connection import Connection, Frame
from framing import TooLong
from room import Room

# For each type of frame, the type of each field and whether it is required.
FIELDS: dict[str, dict[str, tuple[type, bool]]] = {
    "PING": {"echo": (str, False)},
    "JOIN": {"name": (str, False), "players": (int, False)},
    "GUESS": {
        "direction": (str, True),
        "number": (int, True),
        "answer": (str, True),
        "turn": (int, False),
    },
}


def parse(message: bytes) -> Frame | None:
    """Returns None for anything that is not a frame."""
    try:
        frame = json.loads(message.decode("utf-8"))
    except (ValueError, RecursionError):
        return None
    if not isinstance(frame, dict) or str(frame.get("type")) not in FIELDS:
        return None
    for name, (kind, required) in FIELDS[frame["type"]].items():
        if (required or name in frame) and type(frame.get(name)) is not kind:
            return None
    if frame["type"] == "GUESS" and frame["direction"] not in ("across", "down"):
        return None
    return frame


def handle(client: Connection, message: bytes, room: Room) -> None:
    frame = parse(message)
    if frame is None:
        client.refuse("bad_frame", "That is not a frame.")
    elif frame["type"] == "PING":
        pong = {"type": "PONG"}
        if "echo" in frame:
            pong["echo"] = frame["echo"]
        client.send(pong)
    elif frame["type"] == "JOIN":
        room.later(room.join, client, frame)
    else:
        room.offer(client, frame)


def receive(client: Connection, data: bytes, room: Room) -> None:
    try:
        for message in client.framer.feed(data):
            handle(client, message, room)
    except TooLong:
        client.refuse_and_close("frame_too_long", "A frame may have 16384 bytes at most.")


def serve(sock: socket.socket, room: Room) -> None:
    client = Connection(sock)
    try:
        while data := sock.recv(65536):
            if not client.closed:
                receive(client, data, room)
    except OSError as fault:
        print("A connection was lost:", fault)
    finally:
        client.input_ended.set()
        room.later(room.leave, client)


def main() -> None:
    with open(sys.argv[2], encoding="utf-8") as file:
        room = Room(json.load(file))
    with socket.create_server(("127.0.0.1", int(sys.argv[1]))) as listener:
        while True:
            sock, _ = listener.accept()
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=serve, args=(sock, room), daemon=True).start()


if __name__ == "__main__":
    main()
