// The host's page. Every change goes to the server, and the page shows the state that comes back.
import {
  answered,
  delivered,
  queryOf,
  roundKey,
  shownRound,
  silent,
  undelivered,
  unsent,
  withServer,
} from "./desk.js";
import { json, refusalIn } from "./host-api.js";
import { Prepare } from "./host-library.js";
import { Play } from "./host-play.js";
import { Results } from "./host-results.js";
import { LABELS, WORDS } from "./host-words.js";
import { inTab, onDevice } from "./storage.js";
import { arriveAt, button, byId, html, mount, When } from "./view.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {object} Props what each part of the page is given
 * @property {Desk} desk
 * @property {import("./host-types.js").State} server
 * @property {typeof update} update
 * @property {typeof sendEdits} sendEdits
 * @property {typeof attempt} attempt
 * @property {typeof command} command
 * @property {typeof goTo} goTo
 */

const SCREENS = { prepare: Prepare, play: Play, results: Results };

/** @type {Desk} */
const first = {
  screen: inTab.get("screen"),
  edits: inTab.get("edits") ?? {},
  paste: onDevice.get("paste") ?? "",
  ticks: {},
  busy: 0,
  rounds: [],
};
const page = mount(first, draw);

/** @type {import("./view.js").Update<Desk>} */
function update(change) {
  const before = page.state;
  page.update(change);
  const { screen, edits, paste } = page.state;
  if (screen !== before.screen) inTab.set("screen", screen);
  if (edits !== before.edits) inTab.set("edits", edits);
  if (paste !== before.paste) onDevice.set("paste", paste);
}

/** @param {string} screen */
function goTo(screen) {
  update((desk) => ({ ...desk, screen, problem: undefined }));
}

/** Counts the changes that have been answered, so that an older poll does not undo one. */
let changes = 0;

/** @type {(name: string, query?: import("./host-api.js").Query, body?: BodyInit) => Promise<void>} */
async function post(name, query = "", body = "") {
  const server = await json(name, query, body);
  changes++;
  update((desk) => withServer(desk, server));
}

let sending = Promise.resolve(true);

/** Sends what has been typed, one edit at a time, and tells whether the server has it all. */
function sendEdits() {
  return (sending = sending.then(async () => {
    for (let edit; (edit = unsent(page.state)[0]);) {
      const sent = edit;
      try {
        await post(sent.route, sent.value, sent.row?.join("\n"));
        update((desk) => delivered(desk, sent));
      } catch (fault) {
        const refusal = refusalIn(fault);
        update((desk) => ({
          ...undelivered(desk, sent, refusal !== undefined),
          problem: refusal ?? WORDS.notDone,
        }));
        return false;
      }
    }
    return true;
  }));
}

/**
 * Does something that the host asked for, once all that they typed is saved, and says why if it fails.
 * @param {() => Promise<unknown>} action
 * @param {boolean} [urgent] whether it must not wait for that
 * @returns {Promise<boolean>} whether it was done
 */
async function attempt(action, urgent) {
  update((desk) => ({ ...desk, problem: undefined, busy: desk.busy + 1 }));
  try {
    if (!urgent && !(await sendEdits())) return false;
    await action();
    return true;
  } catch (fault) {
    update((desk) => ({ ...desk, problem: refusalIn(fault) ?? WORDS.notDone }));
    return false;
  } finally {
    update((desk) => ({ ...desk, busy: desk.busy - 1 }));
  }
}

/** @type {(...request: Parameters<typeof post>) => Promise<boolean>} */
function command(name, query, body) {
  // A round must be controlled at once, even while an edit waits for its layout.
  return attempt(
    () => post(name, query, body),
    ["pause", "resume", "skip", "end", "remove"].includes(name),
  );
}

/** Asks for the whole state only when it has changed, as it does when another tab edits it. */
async function refresh() {
  const before = changes;
  const room = await json("room");
  const known = page.state.server;
  const server =
    known && known.room.revision === room.revision ? { ...known, room } : await json("state");
  if (changes === before) update((desk) => withServer(desk, server));
  update((desk) => answered(desk, WORDS.notDone));
  if (unsent(page.state).some(({ failed }) => failed)) sendEdits();
  const round = shownRound(page.state);
  if (page.state.screen === "results" && round && roundKey(round) === roundKey(room))
    await fetchReport();
}

async function fetchReport() {
  const round = shownRound(page.state);
  if (!round) return;
  // The latest round comes from the server's memory.
  const isLatest = page.state.server && roundKey(round) === roundKey(page.state.server.room);
  const report = await json("round", isLatest ? "" : queryOf(round));
  if (round === shownRound(page.state))
    update((desk) => ({ ...desk, report: { ...report, of: roundKey(round) } }));
}

async function fetchRounds() {
  const rounds = await json("rounds");
  update((desk) => ({ ...desk, rounds }));
  await fetchReport();
}

/** @param {() => Promise<void>} task */
const reading = (task) =>
  task().catch((fault) => update((desk) => silent(desk, refusalIn(fault) ?? WORDS.noAnswer)));

/** A button that has done its work may be gone, and the focus with it. */
function rescueFocus() {
  if (document.activeElement === document.body) byId("desk").focus({ preventScroll: true });
}

/** @param {Desk} desk */
function draw(desk) {
  const { server, screen = "", stop, busy } = desk;
  const room = server?.room;
  const tabs = Object.keys(SCREENS).map((name) =>
    button(LABELS[name], () => goTo(name), { id: `go-${name}`, "aria-current": name === screen }),
  );
  const Screen = SCREENS[/** @type {keyof SCREENS} */ (screen)];
  const props = { desk, server, update, sendEdits, attempt, command, goTo };
  const listed = JSON.stringify([
    room && roundKey(room),
    room?.className,
    room?.phase,
    room?.people.length,
    room?.removed,
    changes,
    desk.silence,
  ]);
  const layingOut = html`<label id="layout">${LABELS.layingOut}<progress value=${room?.layoutProgress}></progress></label>`;
  return html`<header>
      <h1>${LABELS.crossword}</h1>
      <nav>${server && tabs}</nav>
      <span id="code">${room && WORDS.room(room.code)}</span>
      <a href="/projector" target="_blank">${LABELS.openProjector}</a>
    </header>
    <p id="link" class="alert" role="status">${stop ? WORDS.stopped : desk.silence}</p>
    <p id="problem" class="alert" role="status">${desk.problem}</p>
    ${typeof room?.layoutProgress === "number" && layingOut}
    <main id="desk" aria-busy=${busy > 0} aria-label=${LABELS[screen]} tabindex="-1">
      ${server && html`<${Screen} ...${props} />`}
    </main>
    <${When} changes=${screen} run=${() => arriveAt("desk")} />
    <${When} changes=${busy} run=${rescueFocus} />
    ${server && screen === "results" && html`<${When} changes=${listed + desk.chosenRound} run=${() => reading(fetchRounds)} />`}`;
}

async function poll() {
  await reading(refresh);
  setTimeout(poll, 1000);
}

addEventListener("resize", () => update((desk) => ({ ...desk })));
addEventListener(
  "beforeunload",
  (event) => unsent(page.state).some(({ failed }) => failed) && event.preventDefault(),
);
update((desk) => desk);
poll().then(sendEdits);
