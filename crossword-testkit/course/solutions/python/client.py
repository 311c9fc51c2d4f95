"""A console client. Stage 13. Usage: python3 client.py PORT"""

import json
import socket
import sys
from collections.abc import Collection
from typing import Any

Frame = dict[str, Any]
DIRECTIONS = {"a": "across", "d": "down"}


def show(text: str) -> None:
    """Other people wrote this text, so it must not be able to command the terminal."""
    print("".join(letter if letter.isprintable() else "?" for letter in text))


def ask(question: str, allowed: Collection[str]) -> str:
    while (reply := input(question).strip().lower()) not in allowed:
        print("Type one of:", ", ".join(allowed))
    return reply


class Client:
    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self.you = 0
        self.open_entries: list[Frame] = []

    def send(self, frame: Frame) -> None:
        self.sock.sendall(json.dumps(frame).encode("utf-8") + b"\n")

    def play(self) -> None:
        self.send({"type": "JOIN"})
        for line in self.sock.makefile("rb"):
            frame = json.loads(line)
            self.handle(frame)
            if frame["type"] == "SCORE":
                return

    def handle(self, frame: Frame) -> None:
        """Does nothing with a type or a question that it does not know."""
        kind = frame["type"]
        if kind == "LOBBY":
            self.you = frame["you"]
        elif kind == "BOARD":
            self.show_board(frame)
        elif kind == "RESULT":
            verdict = "right" if frame["correct"] else "wrong"
            show(f"Player {frame['player']} guessed {frame['answer']}, which is {verdict}.")
        elif kind == "SCORE":
            for line in frame["scores"]:
                show(f"{line['name']}: {line['correct']}")
        elif kind == "ERROR":
            show(frame["message"])
        elif kind == "PROMPT" and frame["ask"] == "players":
            numbers = [str(number) for number in range(frame["min"], frame["max"] + 1)]
            self.send({"type": "JOIN", "players": int(ask("How many players? ", numbers))})
        elif kind == "PROMPT" and frame["ask"] == "guess" and frame["player"] == self.you:
            self.guess(frame["turn"])

    def show_board(self, board: Frame) -> None:
        for row in board["cells"]:
            show(" ".join(" " if cell is None else cell or "_" for cell in row))
        self.open_entries = [entry for entry in board["entries"] if "solvedBy" not in entry]
        for entry in self.open_entries:
            show(f"{entry['number']} {entry['direction']}: {entry['question']}")

    def guess(self, turn: int) -> None:
        letters = sorted({entry["direction"][0] for entry in self.open_entries})
        direction = DIRECTIONS[ask("Across (a) or down (d)? ", letters)]
        numbers = [str(e["number"]) for e in self.open_entries if e["direction"] == direction]
        number = int(ask("Which number? ", numbers))
        move = {"direction": direction, "number": number, "answer": input("Your guess? ")}
        self.send({"type": "GUESS", **move, "turn": turn})


def main() -> None:
    try:
        with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as sock:
            Client(sock).play()
    except (EOFError, KeyboardInterrupt):
        print()
    except OSError as fault:
        sys.exit(f"The connection failed: {fault}")


if __name__ == "__main__":
    main()
