"""A whole Crossword player. Usage: python3 player.py HOST PORT"""
import json
import socket
import sys
from typing import Any

server = socket.create_connection((sys.argv[1], int(sys.argv[2])))


def send(**frame: object) -> None:
    server.sendall(json.dumps(frame).encode() + b"\n")


def show(text: str) -> None:
    print("".join(c if c.isprintable() else "?" for c in text))


send(type="JOIN")
me = 0
asked: dict[str, Any] = {}
for line in server.makefile(encoding="utf-8"):  # The file object does the framing.
    frame = json.loads(line)
    kind = frame["type"]
    if kind == "LOBBY":
        me = frame["you"]
    elif kind == "BOARD":
        for row in frame["cells"]:
            show(" ".join(" " if cell is None else cell or "_" for cell in row))
        for entry in frame["entries"]:
            show("{direction} {number} ({length}): {question}".format(**entry))
    elif kind == "SCORE":
        for score in frame["scores"]:
            show("{name}: {correct}".format(**score))
    elif kind == "ERROR":
        show(frame["message"])
    asked = frame if kind == "PROMPT" else asked
    if kind == "PROMPT" or (kind == "ERROR" and not frame.get("fatal")):
        if asked.get("ask") == "players":
            send(type="JOIN", players=int(input("Players? ")))
        elif asked.get("player") == me:
            direction, number, answer = input("Such as: across 1 cat? ").split(None, 2)
            send(type="GUESS", direction=direction, number=int(number), answer=answer)
