import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = new URL("../../../crossword-puzzle/src/", import.meta.url);
const { Marking } = await import(new URL("main/resources/crossword/pages/marking.js", SOURCE));
const { Practice } = await import(new URL("main/resources/crossword/pages/practice.js", SOURCE));

test("the homework marks as the server does", () => {
  const [, ...cases] = readFileSync(
    new URL("test/resources/crossword/puzzle/marking.tsv", SOURCE),
    "utf8",
  )
    .trim()
    .split("\n");
  const marked = cases.map((line) => {
    const cells = line.split("\t").slice(0, 4);
    const [language, accents, written, guess] = cells.map((cell) => cell.replace(/^-$/, ""));
    const marking = new Marking(language, accents);
    const answer = { squares: [marking.upper(written)], alsoRight: [] };
    return [
      ...cells,
      marking.accepts(guess, answer) ? "right" : (marking.nearMiss(guess, answer) ?? "wrong"),
    ].join("\t");
  });
  assert.deepEqual(marked, cases);
});

const across = { number: 1, direction: "across", row: 0, column: 0, length: 4 };
const down = { number: 1, direction: "down", row: 0, column: 0, length: 2 };
const puzzle = {
  language: "",
  accents: "",
  board: {
    width: 4,
    height: 2,
    cells: [
      ["", "", "", ""],
      ["", null, null, null],
    ],
    entries: [across, down],
  },
  answers: [
    { squares: [..."OWLS"], alsoRight: ["hooters"] },
    { squares: [..."OX"], alsoRight: [] },
  ],
};

test("hints cost points, and the last letter closes the entry", () => {
  const practice = new Practice(puzzle);
  assert.deepEqual(practice.hint(across), { letters: ["O", "", "", ""], closed: false });
  assert.equal(practice.guess(across, "Hooters").points, 2);
  assert.deepEqual(practice.hint(down), { letters: ["O", "X"], closed: true });
  assert.deepEqual([practice.over, practice.points, practice.percent], [true, 2, 33]);
});

test("progress is saved whole, or without the guesses where room is short", () => {
  const practice = new Practice(puzzle);
  practice.guess(down, "ö|,%");
  practice.guess(down, "ox");
  practice.hint(across);
  assert.deepEqual(new Practice(puzzle, practice.save()).work, practice.work);
  const short = new Practice(puzzle, practice.save(8));
  assert.deepEqual([short.board, short.points, short.wordsToLearn.length], [practice.board, 3, 2]);
  assert.equal(new Practice(puzzle, "of another board").points, 0);
});
