// The big screen. It has a view for each part of a lesson: joining, the standings or a shared board,
// and then the podium and the answers.
import { isOpen, lettersOf, solversMarks, withBreaks } from "./grid.js";
import { Grid } from "./grid-view.js";
import { LABELS, WORDS } from "./host-words.js";
import { nameTag, tieNote } from "./standings.js";
import { colourOfSeat, colourOfTeam, teamAt } from "./teams.js";
import { html, mount } from "./view.js";

/**
 * @typedef {import("./host-types.js").Room} Room
 * @typedef {object} Projector
 * @property {Room} [room]
 * @property {boolean} [down]
 * @property {number} seconds since this part of the lesson began. Pages turn by these until someone turns one by hand.
 * @property {number} [chosenPage]
 */

const QUESTIONS_A_PAGE = 4;
const ANSWERS_A_PAGE = 6;
const SECONDS_A_PAGE = 10;

const page = mount(/** @type {Projector} */ ({ seconds: 0 }), draw);

/** @param {Projector} state */
const pageOf = ({ chosenPage, seconds }) => chosenPage ?? Math.floor(seconds / SECONDS_A_PAGE);

/** @type {(state: Projector, room?: Room) => Projector} */
function polled(state, room) {
  if (!room) return { ...state, down: true };
  const same = room.phase === state.room?.phase && room.round === state.room.round;
  return same ? { ...state, room, down: false, seconds: state.seconds + 1 } : { room, seconds: 0 };
}

/** @type {(heading: string, question: string) => unknown} */
const line = (heading, question) => html`<li><b>${heading + " "}</b><bdi>${question}</bdi></li>`;

/**
 * A pupil may be called "constructor", so the names are looked up in an object that has no others.
 * @type {(room: Room) => Record<string, string[] | undefined>}
 */
const membersOf = ({ members }) => Object.assign(Object.create(null), members);

/** @type {(room: Room, from: number) => unknown} */
function ranking(room, from) {
  const { standings } = room;
  const members = membersOf(room);
  const rows = standings.map(
    ({ rank, name, points }, i) =>
      html`<li class=${members[name] ? `team ${colourOfTeam(name)}` : ""}>
        <span class="rank">${points > 0 && rank}</span><span>${nameTag(name)}${from > 0 && tieNote(standings, i)}</span>
        <b>${points}</b><bdi class="members">${members[name]?.join(", ")}</bdi>
      </li>`,
  );
  return html`<ol id="standings">${rows.slice(from)}</ol>`;
}

/**
 * @param {Room} room
 * @param {number} number of the page
 * @returns {{view: string, headline: string, stage: unknown, board?: import("./grid.js").Board | null, marks?: unknown}}
 */
function sceneOf(room, number) {
  const { phase, people, board, played, standings } = room;
  const members = membersOf(room);
  if (phase === "waiting") {
    const here = people.filter(({ connected }) => connected).length;
    const names = people.map(
      ({ name }, i) => html`<li class=${colourOfSeat(i + 1)}><bdi>${name}</bdi></li>`,
    );
    const headline = people.length ? WORDS.here(here) : WORDS.scanToJoin;
    return { view: "join", headline, stage: html`<ul id="names" class="chips">${names}</ul>` };
  }
  if (phase === "playing") {
    const headline = room.paused
      ? WORDS.paused
      : room.turn
        ? WORDS.turnOf(room.turn)
        : WORDS.round(room.round);
    if (!board) return { view: "standings", headline, stage: ranking(room, 0) };
    const open = board.entries.filter(isOpen);
    const first = (number % Math.ceil(open.length / QUESTIONS_A_PAGE)) * QUESTIONS_A_PAGE;
    const rows = open
      .slice(first, first + QUESTIONS_A_PAGE)
      .map((entry) => line(WORDS.label(entry), WORDS.question(entry)));
    const marks = solversMarks(
      board,
      played?.mode === "teams" ? (seat) => colourOfTeam(teamAt(seat - 1)) : colourOfSeat,
    );
    return {
      view: "board",
      headline,
      board,
      marks,
      stage: [ranking(room, 0), html`<ul id="questions">${rows}</ul>`],
    };
  }
  const solution = played?.solution;
  const pages = Math.ceil((solution?.entries.length ?? 0) / ANSWERS_A_PAGE);
  const shown = number % (pages + 1);
  if (solution && shown > 0) {
    const rows = solution.entries
      .slice((shown - 1) * ANSWERS_A_PAGE, shown * ANSWERS_A_PAGE)
      .map((entry) => line(withBreaks(entry, lettersOf(entry, solution)), entry.question));
    return {
      view: "answers",
      headline: WORDS.answers(shown, pages),
      board: solution,
      stage: html`<ul id="questions">${rows}</ul>`,
    };
  }
  const best = standings
    .filter(({ points }, i) => points > 0 && i < 3)
    .map(
      ({ rank, name, points }, i) =>
        html`<li class="place-${rank}">
          ${nameTag(name)}${tieNote(standings, i)}<bdi class="members">${members[name]?.join(", ")}</bdi>
          <div class="step"><b>${rank}</b>${WORDS.points(points)}</div>
        </li>`,
    );
  const stage = [html`<ol id="podium">${best}</ol>`, ranking(room, best.length)];
  return { view: "podium", headline: WORDS.winners(room.winners), stage };
}

/** @param {Projector} state */
function draw(state) {
  const { room, down } = state;
  const alert = html`<p id="link" class="alert" role="status">${down && WORDS.noAnswer}</p>`;
  if (!room) return alert;
  const { view, headline, stage, board, marks } = sceneOf(room, pageOf(state));
  const { secondsLeft, done = 0 } = room.played ?? {};
  const address = room.join.replace(/^http:\/\/|\/$/g, "");
  const grid = html`<div id="board" role="img" aria-label=${LABELS.theGrid}>
    <${Grid} board=${board} marks=${marks} most=${innerHeight / 7} />
  </div>`;
  const progress = html`<div id="progress">
    <progress aria-label=${LABELS.progress} value=${done}></progress><b id="done">${WORDS.done(done)}</b>
  </div>`;
  return html`<div data-view=${view}>
    ${alert}
    <main>
      <div class="top">
        <h1 id="headline">${headline}</h1>
        <b id="clock" role="timer">${typeof secondsLeft === "number" && WORDS.clock(secondsLeft)}</b>
      </div>
      <div id="invite" class="invite">
        <img id="qr" alt=${LABELS.qrCode} src="/qr.svg?${address}" />
        <p><b id="join">${address}</b><span id="code">${WORDS.room(room.code)}</span></p>
      </div>
      ${board && grid}
      <div id="stage" ref=${(/** @type {HTMLElement | null} */ element) => element && fitText(element)}>${stage}</div>
      ${room.phase === "playing" && progress}
    </main>
  </div>`;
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
const turnPage = (step) =>
  page.update((state) => ({ ...state, chosenPage: Math.max(0, pageOf(state) + step) }));

async function poll() {
  const room = await fetch("/api/projector")
    .then((reply) => reply.json())
    .catch(() => undefined);
  setTimeout(poll, 1000);
  page.update((state) => polled(state, room));
}

addEventListener("resize", () => page.update((state) => ({ ...state })));
addEventListener("click", () => turnPage(1));
addEventListener("keydown", ({ key }) => {
  if (["ArrowRight", "PageDown", " "].includes(key)) turnPage(1);
  if (["ArrowLeft", "PageUp"].includes(key)) turnPage(-1);
});
poll();
