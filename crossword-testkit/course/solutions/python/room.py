"""The lobby and the game. Stages 10 to 12.

Only the room's own thread changes anything here. A client's thread calls later() or offer().
"""

import queue
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from connection import Connection, Frame
from puzzle import Label, Puzzle

MAX_PLAYERS = 3


@dataclass
class Seat:
    client: Connection
    name: str | None
    connected: bool = True
    correct: int = 0


@dataclass(frozen=True)
class Turn:
    """All that a move is checked against. Its one permit is the right to end it."""

    number: int
    player: int
    clients: tuple[Connection, ...]
    solved: frozenset[Label]
    permit: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(1))


class Room:
    def __init__(self, board: Frame) -> None:
        self.puzzle = Puzzle(board)
        self.tasks: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.reset()
        threading.Thread(target=self.run, daemon=True).start()

    def reset(self) -> None:
        # Before the number of players is known, the first here is being asked and the others wait.
        self.waiting: list[tuple[Connection, Frame]] = []
        self.needed = 0
        self.seats: list[Seat] = []
        self.solved_by: dict[Label, int] = {}
        self.turn: Turn | None = None

    def later(self, task: Callable[..., None], *arguments: object) -> None:
        self.tasks.put(partial(task, *arguments))

    def run(self) -> None:
        while True:
            try:
                self.tasks.get()()
            except Exception:
                traceback.print_exc()

    def join(self, client: Connection, frame: Frame) -> None:
        line = [each for each, _ in self.waiting]
        if client in line[1:] or any(seat.client is client for seat in self.seats):
            client.refuse("unexpected_frame", "You have joined already.")
        elif self.needed:
            self.seat(client, frame)
        elif client in line:
            self.waiting[0] = (client, {**self.waiting[0][1], "players": frame.get("players")})
            self.hear_opener()
        else:
            self.waiting.append((client, frame))
            if not line:
                self.hear_opener()

    def hear_opener(self) -> None:
        opener, frame = self.waiting[0]
        players = frame.get("players")
        if players is None:
            opener.send({"type": "PROMPT", "ask": "players", "min": 1, "max": MAX_PLAYERS})
        elif not 1 <= players <= MAX_PLAYERS:
            opener.refuse("bad_players", f"Choose from 1 to {MAX_PLAYERS} players.")
        else:
            self.needed = players
            line, self.waiting = self.waiting, []
            for client, join in line:
                self.seat(client, join)

    def seat(self, client: Connection, frame: Frame) -> None:
        if len(self.seats) == self.needed:
            client.refuse_and_close("game_full", "The game is full.")
            return
        self.seats.append(Seat(client, frame.get("name")))
        self.send_lobby()
        if len(self.seats) == self.needed:
            self.broadcast(self.puzzle.frame(self.solved_by))
            self.open_turn(1, 1)

    def roster(self) -> list[Frame]:
        return [
            {"player": player, "name": seat.name or f"Player {player}", "correct": seat.correct}
            for player, seat in enumerate(self.seats, 1)
        ]

    def send_lobby(self) -> None:
        players = self.roster()
        for line, seat in zip(players, self.seats):
            line["connected"] = seat.connected
        lobby = {"type": "LOBBY", "room": "MAIN", "needed": self.needed, "players": players}
        for you, seat in enumerate(self.seats, 1):
            seat.client.send({**lobby, "you": you})

    def broadcast(self, frame: Frame) -> None:
        for seat in self.seats:
            seat.client.send(frame)

    def open_turn(self, number: int, player: int) -> None:
        while not self.seats[player - 1].connected:
            player = self.after(player)
        clients = tuple(seat.client for seat in self.seats)
        # The turn is there before its PROMPT goes out, because the answer may come at once.
        self.turn = Turn(number, player, clients, frozenset(self.solved_by))
        self.broadcast({"type": "PROMPT", "ask": "guess", "player": player, "turn": number})

    def after(self, player: int) -> int:
        return player % len(self.seats) + 1

    def offer(self, client: Connection, guess: Frame) -> None:
        """Runs on the client's thread. It checks first, and only then tries for the permit."""
        turn = self.turn
        label = (guess["number"], guess["direction"])
        if turn is None or client not in turn.clients:
            self.later(client.refuse, "unexpected_frame", "You are not in a running game.")
        elif guess.get("turn", turn.number) != turn.number:
            self.later(client.refuse, "stale_turn", "That is not the open turn.")
        elif turn.clients[turn.player - 1] is not client:
            self.later(client.refuse, "not_your_turn", "It is not your turn.")
        elif label not in self.puzzle.entries:
            self.later(client.refuse, "no_such_clue", "There is no such clue.")
        elif label in turn.solved:
            self.later(client.refuse, "already_solved", "That one is solved.")
        elif not turn.permit.acquire(blocking=False):
            code = "stale_turn" if "turn" in guess else "not_your_turn"
            self.later(client.refuse, code, "That turn has just ended.")
        else:
            self.later(self.play, turn, label, guess["answer"])

    def play(self, turn: Turn, label: Label, answer: str) -> None:
        correct = self.puzzle.is_right(label, answer)
        result: Frame = {"type": "RESULT", "player": turn.player, "turn": turn.number}
        result.update(number=label[0], direction=label[1], answer=answer, correct=correct)
        if correct:
            result["letters"] = self.puzzle.letters(label)
            self.solved_by[label] = turn.player
            self.seats[turn.player - 1].correct += 1
        self.broadcast(result)
        self.broadcast(self.puzzle.frame(self.solved_by))
        if len(self.solved_by) == len(self.puzzle.entries):
            self.finish()
        else:
            self.open_turn(turn.number + 1, turn.player if correct else self.after(turn.player))

    def finish(self) -> None:
        scores = self.roster()
        best = max(line["correct"] for line in scores)
        winners = [line["player"] for line in scores if line["correct"] == best]
        self.broadcast({"type": "SCORE", "scores": scores, "winners": winners})
        for seat in self.seats:
            seat.client.close()
        self.reset()

    def leave(self, client: Connection) -> None:
        client.close()
        was_opener = bool(self.waiting) and self.waiting[0][0] is client
        self.waiting = [each for each in self.waiting if each[0] is not client]
        if was_opener and self.waiting:
            self.hear_opener()
        for seat in self.seats:
            if seat.client is client:
                self.vacate(seat)
                return

    def vacate(self, seat: Seat) -> None:
        seat.connected = False
        turn = self.turn
        if turn is None:
            self.seats.remove(seat)
        if not any(each.connected for each in self.seats):
            self.reset()
            return
        self.send_lobby()
        if turn and self.seats[turn.player - 1] is seat and turn.permit.acquire(blocking=False):
            passed = {"player": turn.player, "turn": turn.number, "reason": "left"}
            self.broadcast({"type": "PASS", **passed})
            self.open_turn(turn.number + 1, self.after(turn.player))
