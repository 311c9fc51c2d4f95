// The player's page: joining and leaving. Everything in between is in game.js.
import { button, byId, field, fillWords, list, say, showIf } from "./dom.js";
import { Game } from "./game.js";
import { linkToServer } from "./link.js";
import { heldToken, holdToken } from "./seat.js";
import { onDevice } from "./storage.js";
import { WORDS } from "./words.js";

/** After these the server closes, but the seat is still there to come back to. */
const PASSING_FAULTS = ["timeout", "server_full", "rate_limited", "server_error"];

const game = new Game((frame) => link.send(frame));
const link = linkToServer({ join: joinFrame, received, lost });

function joinFrame() {
  const token = heldToken();
  return token
    ? { type: "JOIN", token }
    : { type: "JOIN", name: field("name").value, room: field("room").value.trim() || undefined };
}

function lost() {
  game.moves.connectionLost();
  say("link", WORDS.reconnecting);
}

/** @param {string} screen */
function showOnly(screen) {
  for (const id of ["join", "count", "waiting", "game"]) byId(id).hidden = id !== screen;
  showIf({ leave: screen !== "join" });
}

/** @param {import("./types.js").Frame} frame */
function received(frame) {
  say("link", "");
  if (frame.type === "PROMPT" && frame.ask === "players") return askHowMany(frame.max);
  if (frame.type === "ERROR" && (frame.fatal || frame.code === "bad_name")) return sentAway(frame);
  if (frame.type === "BOARD") showOnly("game");
  game.receive(frame);
  if (frame.type === "LOBBY") seated(frame);
  if (frame.type === "SCORE" && !frame.more) giveUpSeat();
}

/** @param {number} most */
function askHowMany(most) {
  showOnly("count");
  const counts = Array.from({ length: most }, (_, i) => i + 1);
  list("counts", counts, (players) =>
    button(String(players), () => link.send({ type: "JOIN", players })),
  );
}

/** @param {import("./types.js").Lobby} lobby */
function seated({ token, room, needed, players, mode }) {
  holdToken(token);
  // In a class, the next pupil on this device is someone else.
  if (mode) field("name").value = "";
  if (mode || field("name").value) onDevice.set("name", field("name").value);
  if (!game.scoreboard.board) showOnly("waiting");
  say("code", WORDS.room(room));
  say("problem", "");
  say("awaited", needed ? WORDS.awaiting(players.length + 1, needed) : WORDS.hostWillStart);
}

/** @param {import("./types.js").Problem} problem */
function sentAway({ code, message, saved }) {
  const { lobby, board } = game.scoreboard;
  if (saved || (lobby && PASSING_FAULTS.includes(code))) return;
  if (code === "bad_token" && lobby?.needed && !board) {
    // A seat is freed at once if its game has not begun, so ask for a new one.
    holdToken(undefined);
    return link.open();
  }
  if (code === "replaced") link.close();
  else giveUpSeat();
  startAgain(code === "bad_token" ? "" : message);
}

function giveUpSeat() {
  link.close();
  holdToken(undefined);
}

/** @param {string} reason */
function startAgain(reason) {
  game.reset();
  showOnly("join");
  say("code", "");
  say("link", "");
  say("problem", reason);
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  link.open();
  say("problem", WORDS.joining);
};
byId("leave").onclick = () => {
  if (game.isRunning && !confirm(WORDS.reallyLeave)) return;
  link.send({ type: "LEAVE" });
  giveUpSeat();
  startAgain("");
};

fillWords();
field("name").value = onDevice.get("name") ?? "";
field("room").value = new URLSearchParams(location.search).get("room") ?? "";
if (heldToken()) link.open();
