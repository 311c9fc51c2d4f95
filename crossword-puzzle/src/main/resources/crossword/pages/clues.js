import { button, byId, list, make } from "./dom.js";
import { isOpen, keyOf, lettersOf } from "./grid.js";
import { WORDS } from "./words.js";

/**
 * Draws the lists of questions. Their buttons are kept across updates, and so is focus.
 * @param {import("./grid.js").Board} board
 * @param {import("./grid.js").Entry | undefined} chosen
 * @param {(index: number) => void} choose
 */
export function drawClues(board, chosen, choose) {
  for (const direction of ["across", "down"]) {
    const indexes = board.entries.flatMap((entry, i) => (entry.direction === direction ? [i] : []));
    list(direction, indexes, (index) =>
      make(
        "li",
        "",
        button("", () => choose(index)),
      ),
    );
    byId(direction)
      .querySelectorAll("button")
      .forEach((clue, i) => {
        const entry = board.entries[indexes[i]];
        const parts = [
          make("b", "", entry.number),
          make("span", "spoken", WORDS.spokenBeforeQuestion(entry)),
          make("bdi", "", WORDS.question(entry)),
          make("span", "spoken", ` ${WORDS.knownLetters(lettersOf(entry, board))}`),
        ];
        if (clue.textContent !== parts.map((part) => part.textContent).join(""))
          clue.replaceChildren(...parts);
        clue.className = "clue";
        clue.setAttribute(
          "aria-current",
          String(chosen !== undefined && keyOf(entry) === keyOf(chosen)),
        );
        clue.setAttribute("aria-disabled", String(!isOpen(entry)));
      });
  }
}
