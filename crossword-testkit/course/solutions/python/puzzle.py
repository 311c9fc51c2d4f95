"""What players may see of the puzzle. Stages 10 and 11."""

from connection import Frame

Label = tuple[int, str]
PUBLIC = ("number", "direction", "row", "column", "length", "question")


class Puzzle:
    def __init__(self, board: Frame) -> None:
        self.board = board
        self.entries = {(entry["number"], entry["direction"]): entry for entry in board["entries"]}

    def squares(self, label: Label) -> list[tuple[int, int]]:
        entry = self.entries[label]
        row, column = entry["row"], entry["column"]
        if entry["direction"] == "across":
            return [(row, column + i) for i in range(entry["length"])]
        return [(row + i, column) for i in range(entry["length"])]

    def letters(self, label: Label) -> list[str]:
        return [self.board["cells"][row][column] for row, column in self.squares(label)]

    def is_right(self, label: Label, guess: str) -> bool:
        return bool(guess.strip().upper() == self.entries[label]["answer"])

    def frame(self, solved_by: dict[Label, int]) -> Frame:
        """Builds BOARD from the fields that may be seen, and not by deleting the others."""
        cells = [[None if cell is None else "" for cell in row] for row in self.board["cells"]]
        entries = []
        for label, entry in self.entries.items():
            entries.append({field: entry[field] for field in PUBLIC})
            if label in solved_by:
                entries[-1]["solvedBy"] = solved_by[label]
                for row, column in self.squares(label):
                    cells[row][column] = self.board["cells"][row][column]
        size = {"width": self.board["width"], "height": self.board["height"]}
        return {"type": "BOARD", **size, "cells": cells, "entries": entries}
