// The big screen. It has a view for each part of a lesson: joining, the standings or a shared board,
// and then the podium and the answers.
import { byId, fillWords, list, make, say, showIf } from "./dom.js";
import { drawGrid, isOpen, lettersOf, sizeGrid, solversMarks, withBreaks } from "./grid.js";
import { poll } from "./poll.js";
import { drawPodium, drawRanking } from "./projector-ranking.js";
import { colourOfSeat, colourOfTeam, teamAt } from "./teams.js";
import { WORDS } from "./words.js";

/** @typedef {import("./host-types.js").Room} Room */

const QUESTIONS_A_PAGE = 4;
const ANSWERS_A_PAGE = 6;
const PAGE_MS = 10000;

/** @type {Room | undefined} */
let room;
/** Pages turn by themselves from this time, until someone turns one by hand. */
let since = 0;
/** @type {number | undefined} */
let chosenPage;

const page = () => chosenPage ?? Math.floor((Date.now() - since) / PAGE_MS);

/** @param {Room} next */
function receive(next) {
  if (next.phase !== room?.phase || next.round !== room.round)
    [since, chosenPage] = [Date.now(), undefined];
  room = next;
  draw();
}

function draw() {
  if (!room) return;
  const { phase, played, people } = room;
  const solution = played?.solution;
  const answerPages = Math.ceil((solution?.entries.length ?? 0) / ANSWERS_A_PAGE);
  const answerPage = page() % (answerPages + 1);
  const view =
    phase === "waiting"
      ? "join"
      : phase === "playing"
        ? room.board
          ? "board"
          : "standings"
        : answerPage
          ? "answers"
          : "podium";
  const address = room.join.replace(/^http:\/\/|\/$/g, "");
  if (byId("join").textContent !== address) byId("qr").setAttribute("src", `/qr.svg?${address}`);
  document.body.dataset.view = view;
  say("join", address);
  say("code", WORDS.room(room.code));
  say("headline", view === "answers" ? WORDS.answers(answerPage, answerPages) : headline(room));
  say("clock", typeof played?.secondsLeft === "number" ? WORDS.clock(played.secondsLeft) : "");
  say("done", WORDS.done(played?.done ?? 0));
  byId("bar").setAttribute("value", String(played?.done ?? 0));
  showIf({
    progress: phase === "playing",
    board: view === "board" || view === "answers",
    podium: view === "podium",
    names: view === "join",
    standings: view !== "join" && view !== "answers",
    questions: view === "board" || view === "answers",
  });
  list(
    "names",
    people.map(({ name }) => name),
    (name, i) => make("li", colourOfSeat(i + 1), make("bdi", "", name)),
  );
  drawRanking(room, view === "podium" ? drawPodium(room) : 0);
  if (view === "board" && room.board)
    drawQuestions(
      room.board,
      played?.mode === "teams" ? (seat) => colourOfTeam(teamAt(seat - 1)) : colourOfSeat,
    );
  if (view === "answers" && solution) drawAnswers(solution, (answerPage - 1) * ANSWERS_A_PAGE);
  fitText(byId("stage"));
}

/** @param {Room} room */
function headline({ phase, paused, turn, round, people, winners }) {
  if (phase === "waiting")
    return people.length
      ? WORDS.here(people.filter(({ connected }) => connected).length)
      : WORDS.scanToJoin;
  if (phase === "playing")
    return paused ? WORDS.paused : turn ? WORDS.turnOf(turn) : WORDS.round(round);
  return WORDS.winners(winners);
}

/**
 * @param {import("./grid.js").Board} board
 * @param {(seat: number) => string} colourOf
 */
function drawQuestions(board, colourOf) {
  const open = board.entries.filter(isOpen);
  const first = (page() % Math.ceil(open.length / QUESTIONS_A_PAGE)) * QUESTIONS_A_PAGE;
  const rows = open
    .slice(first, first + QUESTIONS_A_PAGE)
    .map((entry) => [WORDS.label(entry), WORDS.question(entry)]);
  drawBoard(board, solversMarks(board, colourOf), rows);
}

/**
 * @param {import("./grid.js").Board} solution
 * @param {number} first
 */
function drawAnswers(solution, first) {
  const rows = solution.entries
    .slice(first, first + ANSWERS_A_PAGE)
    .map((entry) => [withBreaks(entry, lettersOf(entry, solution)), entry.question]);
  drawBoard(solution, new Map(), rows);
}

/**
 * @param {import("./grid.js").Board} board
 * @param {Map<number, import("./grid.js").Mark>} marks
 * @param {string[][]} rows what stands beside it: a heading and a question in each
 */
function drawBoard(board, marks, rows) {
  const { clientWidth: width, clientHeight: height } = byId("board");
  drawGrid(byId("grid"), board, marks);
  sizeGrid(byId("grid"), board, { width, height, most: height / 6 });
  list("questions", rows, ([heading, question]) =>
    make("li", "", make("b", "", heading), " ", make("bdi", "", question)),
  );
}

/**
 * Makes an element's text as large as it can be with all of it in sight.
 * @param {HTMLElement} element
 */
function fitText(element) {
  for (let percent = 140; percent >= 20; percent -= 4) {
    element.style.fontSize = `${percent}%`;
    if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth)
      return;
  }
}

/** @param {number} step */
function turnPage(step) {
  chosenPage = Math.max(0, page() + step);
  draw();
}

fillWords();
addEventListener("resize", draw);
addEventListener("click", () => turnPage(1));
addEventListener("keydown", ({ key }) => {
  if (["ArrowRight", "PageDown", " "].includes(key)) turnPage(1);
  if (["ArrowLeft", "PageUp"].includes(key)) turnPage(-1);
});
poll(async () => receive(await (await fetch("/api/projector")).json()));
