// The open puzzle on Prepare: its board, its choices, and the ways to hand it out.
import { Grid } from "./grid-view.js";
import { save } from "./host-api.js";
import { fieldsOf } from "./host-fields.js";
import { Columns, readingButtons, Rows } from "./host-rows.js";
import { LABELS, WORDS } from "./host-words.js";
import { button, html } from "./view.js";

/** @typedef {import("./host.js").Props & {report: import("./host-types.js").Report}} Props */

const MOST_EFFORT = 100;

/** @param {Props} props */
export function Puzzle(props) {
  const { server, report, command, attempt, goTo } = props;
  const { open, table, unplaced } = server;
  /** @type {(id: string, text: string, value?: string | number) => unknown} */
  const order = (id, text, value = "") => button(text, () => command(id, String(value)), { id });
  const play = () => attempt(async () => goTo("play"));
  // A remark that its row shows in full is not repeated above the table.
  const atRows = new Set(table.rows.flatMap(({ warnings }) => warnings));
  const remarks = (
    report.errors ??
    report.warnings?.filter(({ message }) => !atRows.has(message)) ??
    []
  ).map(
    (remark) => html`<li>${WORDS.remark(remark)}${readingButtons(remark.readings, command)}</li>`,
  );
  const strays = html`<p class="buttons">
    ${button(LABELS.setApart, () => command("apart", "on"), { id: "set-apart", class: "primary" })}
    ${order("without", WORDS.playWithout(unplaced))}
  </p>`;
  const name = { maxLength: 60, dir: "auto", autoComplete: "off" };
  return html`<section id="puzzle" class="card" key=${open}>
    <div class="title-row">
      ${fieldsOf(props, open).input("rename", LABELS.puzzleName, server.name, name)}
      <p class="buttons">
        ${report.ok && button(LABELS.playThis, play, { id: "to-play", class: "primary" })}
        ${order("duplicate", LABELS.duplicate, open)}${order("delete", LABELS.delete, open)}
      </p>
    </div>
    <p id="verdict" role="status">${report.ok ? WORDS.playable(report) : WORDS.notPlayable(report.file)}</p>
    <ul id="remarks" class=${report.ok ? "quiet" : "faults"}>${remarks}</ul>
    ${unplaced.length > 0 && strays}
    ${server.readingChosen && html`<p class="buttons small">${order("ask-again", LABELS.askAgain)}</p>`}
    ${table.kind !== "grid" && html`<${Columns} ...${props} />`}
    <div class="beside">
      ${table.rows.length > 0 && html`<${Rows} ...${props} />`}
      <${Board} ...${props} />
    </div>
    ${report.ok && html`<${HandOut} ...${props} />`}
  </section>`;
}

/** @param {Props} props */
function Board(props) {
  const { desk, server, report, command } = props;
  const { kind } = server.table;
  const fields = fieldsOf(props, server.open);
  const cells = desk.ticks.solution
    ? report.cells
    : report.cells?.map((row) => row.map((cell) => cell && ""));
  const board = html`<div id="board" role="img" aria-label=${LABELS.theGrid}>
    <${Grid} board=${{ ...report, cells }} height=${innerHeight * 0.7} most=${34} />
  </div>`;
  const harder = () => command("effort", String(Math.min(MOST_EFFORT, 3 * server.effort)));
  const layout = html`<p class="buttons">
      ${button(LABELS.shuffle, () => command("shuffle"), { id: "shuffle" })}
      ${server.effort < MOST_EFFORT && button(LABELS.tryHarder, harder, { id: "harder" })}
    </p>
    ${fields.tick("apart", LABELS.apart, server.apart)}`;
  const drawn = { type: "number", min: 1, max: 1000, placeholder: LABELS.all };
  const accents = [
    ["", LABELS.byLanguage],
    ...["required", "forgiven"].map((each) => [each, LABELS[each]]),
  ];
  return html`<div>
    ${fields.ownTick("solution", LABELS.showAnswers)}
    ${report.ok && board}
    ${(kind === "list" || kind === "numbered") && layout}
    ${kind !== "list" && fields.tick("renumber", LABELS.renumber, server.renumber)}
    <div class="fields">
      ${kind === "list" && fields.input("draw", LABELS.draw, server.draw || "", drawn)}
      ${fields.input("language", LABELS.language, server.language, { placeholder: LABELS.languageExample })}
      ${fields.select("accents", LABELS.accents, server.accents, accents)}
    </div>
  </div>`;
}

/** @param {Props} props */
function HandOut(props) {
  const { desk, server, attempt } = props;
  const { ownTick } = fieldsOf(props);
  /** @type {(kind: string, text: string) => unknown} */
  const download = (kind, text) =>
    button(text, () => attempt(() => save("export", kind, `${server.name}.${kind}`)), {
      id: `export-${kind}`,
    });
  async function print() {
    const options = new URLSearchParams({ versions: desk.ticks.versions ? "2" : "1" });
    for (const id of ["word-bank", "first-letters"]) if (desk.ticks[id]) options.set(id, "on");
    // A window may be opened only at the click, and the edits are not saved by then.
    const paper = window.open();
    if (
      !(await attempt(async () =>
        paper?.location.assign(`${location.origin}/worksheet?${options}`),
      ))
    )
      paper?.close();
  }
  return html`<div class="hand-out">
    <div>
      <h3>${LABELS.onPaper}</h3>
      ${ownTick("word-bank", LABELS.wordBank)}${ownTick("first-letters", LABELS.firstLetters)}
      ${ownTick("versions", LABELS.twoVersions)}
      <p class="buttons">${button(LABELS.print, print, { id: "print" })}</p>
    </div>
    <div>
      <h3>${LABELS.homework}</h3>
      <p class="quiet">${LABELS.aboutHomework}</p>
      <p class="buttons">${download("html", LABELS.homeworkPage)}${download("zip", LABELS.homeworkScorm)}</p>
    </div>
    <div>
      <h3>${LABELS.download}</h3>
      <p class="buttons">${download("csv", LABELS.asList)}${download("ipuz", LABELS.asGrid)}</p>
    </div>
  </div>`;
}
