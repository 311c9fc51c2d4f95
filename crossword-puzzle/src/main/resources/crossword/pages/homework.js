// The page that plays with no server. Homework.java joins it and its imports into one file.
import { givenUp, played, resultOf, resume, saved } from "./practice.js";
import { Review } from "./review.js";
import { findCourse } from "./scorm.js";
import { followScreen, isCramped, isTouched, measured } from "./screen.js";
import { Solver } from "./solver.js";
import { typingOf } from "./solving.js";
import { onDevice } from "./storage.js";
import { arriveAt, button, byId, html, mount, When } from "./view.js";
import { LABELS, WORDS } from "./words.js";

/** @typedef {import("./practice.js").Practice} Practice */

/** @type {Omit<import("./practice.js").Puzzle, "answers"> & {id: string, sealed: string}} */
const { id, sealed, ...rest } = JSON.parse(byId("puzzle").textContent ?? "");
const bytes = Uint8Array.from(
  atob(sealed),
  (each, i) => each.charCodeAt(0) ^ id.charCodeAt(i % id.length),
);
const puzzle = { ...rest, answers: JSON.parse(new TextDecoder().decode(bytes)) };

// In a course the progress is the pupil's, not the device's, which others may share.
const course = findCourse(id);
const workKey = `homework.${id}`;
const typingKey = `${workKey}.typing.${course?.pupil ?? ""}`;

const first = resume(
  puzzle,
  course ? course.saved : onDevice.get(workKey),
  onDevice.get(typingKey),
);
const page = mount({ practice: first, kept: true, screen: measured() }, draw);

/**
 * Another tab may have got further, so each change starts from what is stored.
 * @param {(practice: Practice) => Practice} change
 */
function update(change) {
  let { practice, kept } = page.state;
  const typing = onDevice.get(typingKey);
  const { chosen } = practice.solving;
  const { drafts } = typing ?? practice.solving;
  const stored = course ? undefined : onDevice.get(workKey);
  if (stored !== undefined && stored !== saved(practice)) {
    const caughtUp = resume(puzzle, stored, { chosen, drafts });
    // What they did was meant for an entry that has been finished there.
    practice = caughtUp.solving.chosen === chosen ? change(caughtUp) : caughtUp;
  } else practice = change({ ...practice, solving: { ...practice.solving, drafts } });
  if (practice.work !== page.state.practice.work) {
    if (!course) onDevice.set(workKey, saved(practice));
    kept = course ? course.report(practice) : !onDevice.unsaved.has(workKey);
  }
  onDevice.set(typingKey, typingOf(practice.solving));
  page.update((state) => ({ ...state, practice, kept }));
}

/** @param {{practice: Practice, kept: boolean, screen: import("./screen.js").Screen}} state */
function draw({ practice, kept, screen }) {
  const { over, points, most, percent, toLearn } = resultOf(practice);
  /** @type {import("./solver.js").SolverProps} */
  const solver = {
    solving: practice.solving,
    update: (change) => update((now) => ({ ...now, solving: change(now.solving) })),
    move: (_, answer) => update((now) => played(now, answer)),
    colourOf: () => "green",
    screen,
    finished: over,
  };
  const finish = () => confirm(WORDS.reallyFinish) && update(givenUp);
  const again = () => confirm(WORDS.reallyStartAgain) && update(() => resume(puzzle));
  const result = html`<div id="result" class="result">
      <h2 id="mark" tabindex="-1">${WORDS.mark(percent)}</h2>
      <p id="points">${WORDS.pointsOf(points, most)}</p>
    </div>
    <${Review} words=${toLearn} board=${practice.solving.board} />`;
  return html`<div class=${isCramped(screen) && !over ? "cramped" : ""}>
    <header>
      <h1 id="title" dir="auto" tabindex="-1">${document.title}</h1>
      <b id="so-far">${!over && WORDS.points(points)}</b>
      ${!over && button(LABELS.finish, finish, { id: "finish" })}
      ${over && !course && button(LABELS.startAgain, again, { id: "again" })}
    </header>
    <p id="unsaved" class="alert" role="status">${kept ? course?.isPreview && WORDS.preview : WORDS.notKept}</p>
    <main>
      ${over && result}
      <${Solver} ...${solver} />
      <p class="quiet">${LABELS.answersInside}</p>
    </main>
    <${When} changes=${over} run=${() => arriveAt(over ? "mark" : isTouched() ? "title" : "answer")} />
  </div>`;
}

document.title = puzzle.board.title ?? LABELS.crossword;
followScreen(page.update);
addEventListener("storage", ({ key }) => key?.endsWith(workKey) && update((now) => now));
// A mark that the course did not take is offered again.
setInterval(() => page.state.kept || update((now) => ({ ...now, work: [...now.work] })), 10000);
page.update((state) => state);
