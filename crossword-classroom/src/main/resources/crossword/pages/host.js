// The host's page. Every change goes to the server, and the page shows the state that comes back.
import { byId, fillWords, say, showIf } from "./dom.js";
import { attempt, call } from "./host-api.js";
import { showLibrary, wireLibrary } from "./host-library.js";
import { showPlay, wirePlay } from "./host-play.js";
import { showPuzzle, wirePuzzle } from "./host-puzzle.js";
import { refreshResults, wireResults } from "./host-results.js";
import { currentScreen, goTo, wireScreens } from "./host-screens.js";
import { poll } from "./poll.js";
import { WORDS } from "./words.js";

/** @type {import("./host-types.js").State | undefined} */
let state;
let stopped = false;

/** @type {import("./host-types.js").Change} */
async function change(name, value = "", body = "") {
  byId("desk").setAttribute("aria-busy", "true");
  const done = await attempt(async () => show(await (await call(name, value, body)).json()));
  byId("desk").setAttribute("aria-busy", "false");
  if (done && name === "quit") {
    stopped = true;
    say("link", WORDS.stopped);
  }
  return done;
}

/** @param {import("./host-types.js").State} next */
function show(next) {
  const first = !state;
  state = next;
  showIf({ desk: true, screens: true });
  if (first) goTo(currentScreen() ?? (next.room.puzzle ? "play" : "prepare"));
  showPlay(next, change);
  showLibrary(next, change);
  showPuzzle(next, change);
}

/** Asks for the whole state only when it has changed, as it does when another tab edits it. */
async function refresh() {
  /** @type {import("./host-types.js").Room} */
  const room = await (await call("room")).json();
  if (state?.room.revision === room.revision) showPlay((state = { ...state, room }), change);
  else show(await (await call("state")).json());
  if (currentScreen() === "results") await refreshResults(room, change);
}

fillWords();
wireScreens(() => {
  if (!state) return;
  showPuzzle(state, change);
  const { room } = state;
  if (currentScreen() === "results") attempt(() => refreshResults(room, change));
});
wireLibrary(change);
wirePuzzle(change);
wirePlay(change);
wireResults(change);
poll(refresh, () => (stopped ? WORDS.stopped : WORDS.noAnswer));
