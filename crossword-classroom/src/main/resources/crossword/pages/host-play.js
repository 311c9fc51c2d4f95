// The Play screen: who is here, and the round.
import { fieldsOf } from "./host-fields.js";
import { People } from "./host-people.js";
import { LABELS, WORDS } from "./host-words.js";
import { Standings } from "./standings.js";
import { button, byId, html } from "./view.js";

/** @param {import("./host.js").Props} props */
export function Play(props) {
  const { room, address, addresses } = props.server;
  const fields = fieldsOf(props);
  const all = [...new Set([address, ...addresses])].sort().map((each) => [each, each]);
  return html`<div id="play" class="screen">
    <section class="card">
      <h2>${LABELS.players}</h2>
      <img id="qr" alt=${LABELS.qrCode} src="/qr.svg?${encodeURIComponent(room.join)}" />
      <p id="join">${room.join}</p>
      <details id="help">
        <summary>${LABELS.nobodyCanJoin}</summary>
        ${[LABELS.sameWifi, LABELS.firewall, LABELS.isolation].map((each) => html`<p>${each}</p>`)}
        ${fields.select("address", LABELS.otherAddress, address, all)}
      </details>
      ${fields.tick("lock", LABELS.lock, room.locked)}
      <${People} ...${props} />
    </section>
    <${Round} ...${props} />
  </div>`;
}

/** @param {import("./host.js").Props} props */
function Round(props) {
  const { server, command, update, goTo } = props;
  const { room, report } = server;
  const { phase, played, paused } = room;
  const playing = phase === "playing";
  const fields = fieldsOf(props);
  const mode = fields.shown("mode", room.mode);
  /** @type {(id: string, label: string, saved: number, min: number, max: number) => unknown} */
  const number = (id, label, saved, min, max) =>
    fields.input(id, label, saved, { type: "number", required: true, min, max });
  /** @type {(id: string, text: string) => unknown} */
  const order = (id, text) =>
    button(text, () => command(id), { id, class: id === "resume" ? "primary" : "" });
  /** @type {(id: string, then?: () => void) => unknown} */
  const grave = (id, then) =>
    button(LABELS[id], async () => confirm(`${LABELS[id]}?`) && (await command(id)) && then?.(), {
      id,
    });
  const start = () => byId("round").reportValidity() && command("start");
  const modes = ["together", "race", "tables", "teams"].map((each) => [each, LABELS[each]]);
  const clock =
    typeof played?.secondsLeft === "number" ? ` · ${WORDS.clock(played.secondsLeft)}` : "";
  const controls = playing
    ? [
        paused ? order("resume", LABELS.resume) : order("pause", LABELS.pause),
        played?.mode === "teams" && order("skip", LABELS.skipTurn),
        grave("end"),
      ]
    : [
        button(phase === "finished" ? WORDS.playAgain : WORDS.start, start, {
          id: "start",
          class: "primary",
        }),
      ];
  return html`<form id="round" class="card" onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <h2 id="phase" aria-live="polite">${phase === "waiting" ? LABELS.play : WORDS.roundIs(room.round, paused ? "paused" : phase)}</h2>
    ${!playing && html`<p id="chosen">${WORDS.nextPuzzle(room.puzzle, report?.ok === false ? server.name : undefined)}</p>`}
    ${fields.input("class", phase === "finished" ? WORDS.nameStartsClass : LABELS.className, room.className, { maxLength: 60, dir: "auto" })}
    ${!playing && fields.select("mode", LABELS.mode, room.mode, modes)}
    <div class="fields">
      ${!playing && mode === "together" && number("group", LABELS.groupSize, room.group, 0, 200)}
      ${!playing && mode === "teams" && number("teams", LABELS.teamCount, room.teams, 2, 6)}
      ${!playing && mode !== "together" && number("timer", LABELS.turnSeconds, room.turnSeconds, 0, 3600)}
      ${number("minutes", LABELS.minutes, room.minutes, 0, 600)}
    </div>
    ${!playing && (mode === "tables" || mode === "teams") && fields.tick("rotate", LABELS.rotate, room.rotate)}
    ${fields.tick("hints", LABELS.hints, room.hints)}
    <p class="buttons">${controls}</p>
    <p id="progress">${playing && played && WORDS.done(played.done) + clock}</p>
    <${Standings} id="standings" lines=${room.standings} />
    <p class="buttons">${room.round > 0 && button(LABELS.seeResults, () => goTo("results"), { id: "to-results" })}</p>
    <details>
      <summary>${LABELS.whenDone}</summary>
      <p class="quiet">${LABELS.resultsStay}</p>
      <p class="quiet">${WORDS.keptIn(server.data)}</p>
      <p class="buttons">${grave("clear")}${grave("quit", () => update((now) => ({ ...now, stop: "asked" })))}</p>
    </details>
  </form>`;
}
