import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../../crossword-puzzle/src/main/resources/crossword/pages/drafts.js";
import {
  guessOf,
  inSquares,
  overtype,
} from "../../../crossword-puzzle/src/main/resources/crossword/pages/typing.js";

const known = (picture) => [...picture].map((letter) => letter.replace(".", ""));

/** CAT across and COW down, which share their first square. */
function board({ catSolved = false } = {}) {
  const corner = { number: 1, row: 0, column: 0, length: 3 };
  return {
    width: 3,
    height: 3,
    cells: [known(catSolved ? "CAT" : "..."), ["", null, null], ["", null, null]],
    entries: [
      { ...corner, direction: "across", solvedBy: catSolved ? 2 : undefined },
      { ...corner, direction: "down" },
    ],
  };
}

for (const [text, picture, guess] of [
  ["camel", "C...L", "camel"],
  ["ame", "C...L", "camel"],
  ["came", "C...L", "camel"],
  ["horse", "C...L", "horse"],
  ["am", "C...L", "am"],
  ["__m", "C...L", ""],
  ["sea lion", ".......", "sea lion"],
  ["straße", ".......", "straße"],
  ["ama", "LL...", "llama"],
]) {
  test(`"${text}" over ${picture} is the guess "${guess}"`, () =>
    assert.equal(guessOf(text, known(picture)), guess));
}

test("a letter with a combining accent takes one square, and a space none", () => {
  assert.deepEqual(inSquares("e\u0301 a", known("...")), ["e\u0301", "a", ""]);
});

test("typing in the middle replaces a letter, and deleting there leaves its square empty", () => {
  assert.deepEqual(overtype("cot", { text: "caot", caret: 2 }, 3), { text: "cat", caret: 2 });
  assert.deepEqual(overtype("cot", { text: "ct", caret: 1 }, 3), { text: "c_t", caret: 1 });
});

test("an arrow turns into the crossing entry, then moves along it; each entry keeps its text", () => {
  const drafts = new Drafts(board());
  drafts.draft = { text: "ca", caret: 0 };
  drafts.arrow(1, 0);
  drafts.arrow(1, 0);
  assert.deepEqual([drafts.entry.direction, drafts.cursor], ["down", 3]);
  drafts.chooseNext(1);
  assert.equal(drafts.draft.text, "ca");
});

test("an entry that is solved while one types stays chosen, and swallows the rest", () => {
  const drafts = new Drafts(board());
  drafts.draft = { text: "ca", caret: 2 };
  assert.equal(drafts.update(board({ catSolved: true })), true);
  drafts.draft = { text: "t", caret: 1 };
  assert.deepEqual([drafts.entry.direction, drafts.draft.text], ["across", ""]);
});

test("with nothing typed, the next open entry is chosen", () => {
  const drafts = new Drafts(board());
  assert.equal(drafts.update(board({ catSolved: true })), false);
  assert.equal(drafts.entry.direction, "down");
});
