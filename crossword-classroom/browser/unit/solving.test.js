import assert from "node:assert/strict";
import { test } from "node:test";
import { ACROSS, board, load } from "./pages.js";

const { arrow, begin, chooseNext, chosenOf, draftOf, guessed, hinted, judged, typed, withBoard } =
  await load("solving.js");
const { isCramped, resized } = await load("screen.js");

const typing = (text, solving = begin(board())) => typed(solving, { text, caret: text.length });
const catSolved = (solving) => withBoard(solving, board({ catSolvedBy: 2 }), () => "Bob");

test("an arrow turns into the crossing entry, then moves along it; each entry keeps its text", () => {
  const moved = arrow(arrow(typed(begin(board()), { text: "ca", caret: 0 }), 1, 0), 1, 0);
  assert.deepEqual([chosenOf(moved).direction, draftOf(moved).caret], ["down", 1]);
  assert.equal(draftOf(chooseNext(moved, 1)).text, "ca");
});

test("an entry that another solves stays chosen, even with an empty box, and Guess moves on", () => {
  for (const text of ["", "ca"]) {
    const taken = catSolved(typing(text));
    assert.deepEqual(
      [chosenOf(taken).direction, taken.said.text],
      ["across", "Bob has just solved 1 across."],
    );
    assert.deepEqual(
      [chosenOf(guessed(taken)).direction, guessed(taken).said],
      ["down", undefined],
    );
  }
});

test("one's own right answer moves on, and its verdict stays until the next letter", () => {
  const next = catSolved(judged(typing("cat"), { ...ACROSS, answer: "cat", correct: true }, true));
  assert.deepEqual([chosenOf(next).direction, next.said.kind], ["down", "right"]);
  assert.equal(typing("o", next).said, undefined);
});

test("a wrong guess is cleared only if it is known to be far off", () => {
  const after = (near, graded) =>
    draftOf(judged(typing("cot"), { ...ACROSS, answer: "cot", near }, graded));
  assert.deepEqual([after("one_letter", true).text, after(undefined, true).text], ["cot", ""]);
  assert.deepEqual(after(undefined, false), { text: "cot", caret: 0, end: 3 });
});

test("text that could be two guesses is asked about", () => {
  const solving = chooseNext(catSolved(begin(board())), 1);
  solving.board.entries[1].otherLengths = [2];
  assert.deepEqual(guessed(typing("ox", solving)).said.choices, ["cox", "ox"]);
});

test("a phone's address bar changes nothing, its keyboard cramps the page, and a small frame does not", () => {
  const phone = resized(undefined, 360, 680, true);
  assert.equal(resized(phone, 360, 740, true), phone);
  assert.deepEqual(resized(phone, 360, 400, true), { width: 360, height: 400, full: 680 });
  const screens = [
    resized(phone, 360, 400, true),
    resized(undefined, 360, 400, true),
    resized(phone, 360, 400, false),
  ];
  assert.deepEqual(screens.map(isCramped), [true, false, false]);
});

test("a hint's letter is on the board as soon as it is told of", () => {
  const next = hinted(begin(board()), { ...ACROSS, letters: ["C", "", ""] });
  assert.deepEqual([next.said.text, next.board.cells[0]], ["Letter 1 is C.", ["C", "", ""]]);
});
