// The host's page. Every change goes to the server, and the page shows the state that comes back.
import { byId, fillWords, say, showIf } from "./dom.js";
import { call } from "./host-api.js";
import { showPlay, wirePlay } from "./host-play.js";
import { showPuzzle, wirePuzzle } from "./host-puzzle.js";
import { poll } from "./poll.js";

let loaded = false;

/** @type {import("./host-types.js").Change} */
async function change(name, value = "", body = "") {
  say("problem", "");
  byId("desk").setAttribute("aria-busy", "true");
  try {
    show(await (await call(name, value, body)).json());
  } catch (fault) {
    say("problem", /** @type {Error} */ (fault).message);
  }
  byId("desk").setAttribute("aria-busy", "false");
}

/** @param {import("./host-types.js").State} state */
function show(state) {
  loaded = true;
  showIf({ desk: true });
  showPlay(state.room, change);
  showPuzzle(state);
}

fillWords();
wirePuzzle(change);
wirePlay(change);
poll(async () =>
  loaded
    ? showPlay(await (await call("room")).json(), change)
    : show(await (await call("state")).json()),
);
