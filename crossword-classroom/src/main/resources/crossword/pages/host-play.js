import { byId, list, onPress, say, showIf } from "./dom.js";
import { areAccepted, sendChanges, showValues } from "./host-fields.js";
import { showPeople } from "./host-people.js";
import { drawStandings } from "./standings.js";
import { WORDS } from "./words.js";

/** If nobody has joined after this long, the page offers its advice. */
const LONELY_MS = 30000;
const opened = Date.now();
let helped = false;

const SETTINGS = ["class", "mode", "group", "teams", "timer", "minutes", "rotate", "hints"];

/** @param {import("./host-types.js").Change} change */
export function wirePlay(change) {
  sendChanges([...SETTINGS, "lock", "address"], change);
  onPress(byId("start"), async () => (await areAccepted(SETTINGS)) && change("start"));
  for (const id of ["pause", "resume", "skip", "regroup"]) onPress(byId(id), () => change(id));
  for (const id of ["end", "clear", "quit"])
    onPress(byId(id), () => confirm(`${byId(id).textContent}?`) && change(id));
}

/**
 * @param {import("./host-types.js").State} state
 * @param {import("./host-types.js").Change} change
 */
export function showPlay({ room, report, name, address, addresses, data }, change) {
  const { phase, mode, group, teams, minutes, rotate, hints, played } = room;
  const playing = phase === "playing";
  const takesTurns = mode === "tables" || mode === "teams";
  if (byId("join").textContent !== room.join)
    byId("qr").setAttribute("src", `/qr.svg?${encodeURIComponent(room.join)}`);
  byId("layout-progress").setAttribute("value", String(room.layoutProgress ?? 0));
  say("join", room.join);
  say("code", WORDS.room(room.code));
  say("start", phase === "finished" ? WORDS.playAgain : WORDS.start);
  say(
    "phase",
    phase === "waiting" ? WORDS.play : WORDS.roundIs(room.round, room.paused ? "paused" : phase),
  );
  const clock =
    typeof played?.secondsLeft === "number" ? ` · ${WORDS.clock(played.secondsLeft)}` : "";
  say("progress", playing && played ? WORDS.done(played.done) + clock : "");
  say("kept", WORDS.keptIn(data));
  say("chosen", WORDS.nextPuzzle(room.puzzle, report?.ok === false ? name : undefined));
  list("address", [...new Set([address, ...addresses])].sort(), (each) => new Option(each));
  showValues({
    address,
    class: room.className,
    mode,
    group,
    teams,
    timer: room.turnSeconds,
    minutes,
    rotate,
    hints,
    lock: room.locked,
  });
  showIf({
    layout: room.layoutProgress !== null,
    chosen: !playing,
    "mode-field": !playing,
    "group-field": !playing && mode === "together",
    "teams-field": !playing && mode === "teams",
    "timer-field": !playing && mode !== "together",
    "rotate-field": !playing && takesTurns,
    start: !playing,
    pause: playing && !room.paused,
    resume: playing && room.paused,
    skip: playing && played?.mode === "teams",
    end: playing,
    "to-results": room.round > 0,
  });
  if (!helped && room.people.length === 0 && Date.now() - opened > LONELY_MS)
    helped = byId("help").toggleAttribute("open", true);
  showPeople(room, change);
  drawStandings("standings", room.standings);
}
