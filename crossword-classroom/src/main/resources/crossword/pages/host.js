import { byId, field, list, make, poll, say, standings } from "./dom.js";
import { drawGrid } from "./grid.js";
import { call } from "./host-api.js";

/**
 * @typedef {{line: number, message: string}} Remark
 * @typedef {import("./types.js").Board & {file: string, ok: boolean, crossings: number, errors?: Remark[], warnings?: Remark[]}} Report
 * @typedef {{language: string, accents: string, encoding: string, columns: string, draw: number, apart: boolean, address: string, data: string, addresses: string[], puzzles: string[], unplaced: string[], report: Report | null, room: import("./host-types.js").Room}} State
 */

const LONELY_MS = 30000;
const opened = Date.now();
let loaded = false;
let helped = false;

/**
 * @param {string} name
 * @param {string} [value]
 * @param {BodyInit} [body]
 */
async function change(name, value = "", body = "") {
  say("problem", "");
  byId("desk").setAttribute("aria-busy", "true");
  try {
    showState(await (await call(name, value, body)).json());
  } catch (fault) {
    say("problem", /** @type {Error} */ (fault).message);
  }
  byId("desk").setAttribute("aria-busy", "false");
}

/** @param {State} state */
function showState({ report, room, ...desk }) {
  loaded = true;
  byId("desk").hidden = false;
  list("pick", ["", ...desk.puzzles], (name) => new Option(name || "Choose…", name));
  list(
    "address",
    [...new Set([desk.address, ...desk.addresses])].sort(),
    (address) => new Option(address),
  );
  const shown = {
    pick: desk.puzzles.includes(report?.file ?? "") ? report?.file : "",
    address: desk.address,
    language: desk.language,
    accents: desk.accents,
    encoding: desk.encoding,
    columns: desk.columns,
    draw: desk.draw || "",
    mode: room.mode,
    teams: room.teams,
    timer: room.turnSeconds,
  };
  for (const [id, value] of Object.entries(shown)) field(id).value = String(value);
  field("apart").checked = desk.apart;
  if (report?.errors?.some(({ message }) => message.includes("More choices")))
    byId("choices").toggleAttribute("open", true);
  say("kept", `Everything is kept in ${desk.data}.`);
  say(
    "verdict",
    !report
      ? ""
      : report.ok
        ? `${report.file}: ${report.entries.length} answers, ${report.width} by ${report.height}, ${report.crossings} crossings.`
        : `${report.file} cannot be played yet.`,
  );
  list("remarks", report?.errors ?? report?.warnings ?? [], ({ line, message }) =>
    make("li", "", (line ? `Line ${line}: ` : "") + message),
  );
  byId("remarks").className = report?.ok ? "quiet" : "faults";
  say("without", `Play without ${desk.unplaced.join(", ")}`);
  byId("without").hidden = desk.unplaced.length === 0;
  byId("swap").hidden = !report;
  byId("preview").hidden = !report?.ok;
  if (report?.ok) drawGrid(byId("grid"), report);
  showRoom(room);
}

/** @param {import("./host-types.js").Room} room */
function showRoom(room) {
  const playing = room.phase === "playing";
  if (byId("join").textContent !== room.join)
    byId("qr").setAttribute("src", `/qr.svg?${encodeURIComponent(room.join)}`);
  byId("layout").hidden = room.layoutProgress === null;
  byId("layout-progress").setAttribute("value", String(room.layoutProgress ?? 0));
  say("join", room.join);
  say("code", `Room ${room.code}`);
  say("count", `${room.people.length} here`);
  say("start", room.phase === "finished" ? "Play another round" : "Start");
  say(
    "phase",
    room.phase === "waiting"
      ? "Play"
      : `Round ${room.round}: ${room.paused ? "paused" : room.phase}`,
  );
  const visible = {
    start: !playing,
    settings: !playing,
    puzzle: !playing,
    pause: playing && !room.paused,
    resume: playing && room.paused,
    skip: playing && room.mode === "teams",
    end: playing,
    results: room.round > 0,
    "team-count": room.mode === "teams",
  };
  for (const [id, shown] of Object.entries(visible)) byId(id).hidden = !shown;
  if (!helped && room.people.length === 0 && Date.now() - opened > LONELY_MS)
    helped = byId("help").toggleAttribute("open", true);
  list(
    "people",
    room.people.map((person) => ({ ...person, moving: person.moving && room.mode === "tables" })),
    ({ name, connected, team, moving }) =>
      make(
        "li",
        connected ? "" : "away",
        make("bdi", "name", name),
        make("span", "quiet", team ?? "", connected ? "" : " away"),
        ...(moving ? [action("Skip", name)] : []),
        action("Remove", name),
      ),
  );
  list("leavers", room.leavers, (name) =>
    make(
      "li",
      "away",
      make("bdi", "name", name),
      make("span", "quiet", "left"),
      action("Remove", name),
    ),
  );
  say("removed", room.removed.length ? `Removed: ${room.removed.join(", ")}` : "");
  standings("standings", room.standings);
  list("hardest", room.hardest.slice(0, 8), (each) =>
    make(
      "li",
      "",
      make("bdi", "", each.question),
      make(
        "div",
        "quiet",
        `${each.entry}: solved at ${each.solved} of ${each.tables} tables, ${each.wrong} wrong, ${each.hints} hints`,
      ),
    ),
  );
}

/**
 * @param {string} verb
 * @param {string} name
 */
function action(verb, name) {
  const button = make("button", "", verb);
  button.setAttribute("aria-label", `${verb} ${name}`);
  button.onclick = () => change(verb.toLowerCase(), name);
  return button;
}

for (const id of [
  "pick",
  "address",
  "language",
  "accents",
  "encoding",
  "columns",
  "draw",
  "mode",
  "teams",
  "timer",
])
  byId(id).onchange = () => change(id, field(id).value);
for (const id of ["swap", "shuffle", "without", "start", "pause", "resume", "skip"])
  byId(id).onclick = () => change(id);
for (const id of ["end", "clear", "quit"])
  byId(id).onclick = () => confirm(`${byId(id).textContent}?`) && change(id);
for (const id of ["players", "guesses"]) {
  byId(id).onclick = async () => {
    const href = URL.createObjectURL(await (await call("results", id)).blob());
    Object.assign(document.createElement("a"), { href, download: `crossword-${id}.csv` }).click();
  };
}
byId("apart").onchange = () => change("apart", field("apart").checked ? "on" : "off");
byId("upload").onchange = async () => {
  for (const file of field("upload").files ?? []) await change("upload", file.name, file);
  field("upload").value = "";
};
byId("use").onclick = () => change("upload", "Pasted list", field("paste").value);
byId("paste").oninput = () => localStorage.setItem("paste", field("paste").value);
field("paste").value = localStorage.getItem("paste") ?? "";

poll(async () =>
  loaded
    ? showRoom(await (await call("room")).json())
    : showState(await (await call("state")).json()),
);
