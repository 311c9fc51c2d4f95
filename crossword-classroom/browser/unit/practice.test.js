import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./pages.js";

const SOURCE = new URL("../../../crossword-puzzle/src/", import.meta.url);
const { Marking } = await load("marking.js");
const { played, resultOf, resume, saved } = await load("practice.js");
const { Course } = await load("scorm.js");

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

const across = { number: 1, direction: "across", row: 0, column: 0, length: 4, question: "" };
const down = { number: 1, direction: "down", row: 0, column: 0, length: 2, question: "" };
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
  const hinted = played(resume(puzzle));
  assert.deepEqual(hinted.solving.board.cells[0], ["O", "", "", ""]);
  const { over, points, percent } = resultOf(played(played(hinted, "Hooters")));
  assert.deepEqual([over, points, percent], [true, 2, 33]);
});

test("progress is saved whole, or without the guesses where room is short", () => {
  const practice = played(played(resume(puzzle), "ö|,%"), "owls");
  assert.deepEqual(resume(puzzle, saved(practice)).work, practice.work);
  const short = resume(puzzle, saved(practice, 8));
  assert.deepEqual([short.solving.board, resultOf(short).points], [practice.solving.board, 3]);
  assert.equal(resultOf(resume(puzzle, "of another board")).points, 0);
});

/** A system that keeps its values in `values`, and gives `error` after each commit. */
function system(values, error = "0") {
  let last = "0";
  return {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue: (name, value) => ((values[name] = value), (last = "0"), "true"),
    LMSCommit: () => ((last = error), "true"),
    LMSGetLastError: () => last,
  };
}
const begun = played(resume(puzzle), "owls");

test("a course gives back the progress of this puzzle, and not of one that it replaced", () => {
  const values = {};
  assert.equal(new Course(system(values), "old").report(begun), true);
  assert.deepEqual(
    ["old", "new"].map((id) => new Course(system(values), id).saved),
    [saved(begun), ""],
  );
});

test("a commit that says true and sets an error has not saved", () => {
  assert.equal(new Course(system({}, "101"), "id").report(begun), false);
});

test("a preview, a review and a visit without credit record no mark", () => {
  for (const [name, value] of [
    ["lesson_mode", "browse"],
    ["lesson_mode", "review"],
    ["credit", "no-credit"],
  ]) {
    const values = { [`cmi.core.${name}`]: value };
    new Course(system(values), "id").report(begun);
    assert.doesNotMatch(Object.keys(values).join(), /score|status/);
  }
});
