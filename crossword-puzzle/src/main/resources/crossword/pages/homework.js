// The page that plays with no server. Homework.java joins it and its imports into one file.
import { byId, fillWords, onPress, say, showIf } from "./dom.js";
import { Practice } from "./practice.js";
import { drawReview } from "./review.js";
import { findCourse } from "./scorm.js";
import { Solver } from "./solver.js";
import { onDevice } from "./storage.js";
import { LABELS, WORDS } from "./words.js";

/** @type {import("./practice.js").Puzzle & {id: string}} */
const puzzle = JSON.parse(byId("puzzle").textContent ?? "");
const storageKey = `homework.${puzzle.id}`;

// In a course the progress is the pupil's, not the device's, which others may share.
const course = findCourse();
let practice = new Practice(puzzle, course ? course.saved : onDevice.get(storageKey));
const solver = new Solver(byId("solver"), { move: play, colourOf: () => "green", save: () => {} });

/**
 * @param {import("./grid.js").Entry} entry
 * @param {string} [answer] none for a hint
 */
function play(entry, answer) {
  if (answer) {
    solver.judged(practice.guess(entry, answer));
  } else {
    const { letters, closed } = practice.hint(entry);
    solver.hinted(entry, letters, closed);
  }
  keepAndShow();
}

function keepAndShow() {
  if (!course) onDevice.set(storageKey, practice.save());
  const kept = course ? course.report(practice) : !onDevice.unsaved.has(storageKey);
  say("unsaved", kept ? "" : WORDS.notKept);
  showPractice();
}

function showPractice() {
  const { over, board } = practice;
  showIf({ result: over, review: over, finish: !over, again: over && !course });
  say("so-far", over ? "" : WORDS.points(practice.points));
  solver.show(board);
  if (!over) return;
  solver.finish();
  say("mark", WORDS.mark(practice.percent));
  say("points", WORDS.pointsOf(practice.points, practice.mostPoints));
  drawReview(practice.wordsToLearn, board);
}

onPress(byId("finish"), () => {
  if (!confirm(WORDS.reallyFinish)) return;
  practice.finish();
  keepAndShow();
});
onPress(byId("again"), () => {
  practice = new Practice(puzzle);
  solver.reset();
  keepAndShow();
});

fillWords();
document.title = puzzle.board.title ?? LABELS.crossword;
say("title", document.title);
showPractice();
