// The open puzzle as a table to edit, and the choice of its columns and header.
import { edited, fieldKey } from "./desk.js";
import { fieldsOf, select } from "./host-fields.js";
import { LABELS, WORDS } from "./host-words.js";
import { button, classes, fieldOf, html } from "./view.js";

/** @typedef {import("./host-puzzle.js").Props} Props */

/** The server reads an upload of this name as UTF-8. */
export const PASTED = "Pasted list";

/** @type {(readings: import("./host-types.js").Reading[] | undefined, command: Props["command"]) => unknown} */
export function readingButtons(readings = [], command) {
  const buttons = readings.map(({ setting, value, shown }) =>
    button(shown[0].toUpperCase() + shown.slice(1), () => command("settle", `${setting} ${value}`)),
  );
  return buttons.length > 0 && html`<p class="buttons small readings">${buttons}</p>`;
}

/** @param {Props} props */
export function Rows(props) {
  const { desk, server, command } = props;
  const { table, open } = server;
  // Rows that were added and are not saved yet come before the empty one.
  const added = Object.values(desk.edits).flatMap(({ puzzle, row }) =>
    puzzle === open && row ? [Number(row[0])] : [],
  );
  const count =
    table.kind === "list" ? Math.max(table.nextLine - 1, ...added) + 2 - table.nextLine : 0;
  const empty = { answer: "", question: "", faults: [], warnings: [], readings: [] };
  const rows = [
    ...table.rows,
    ...Array.from({ length: count }, (_, i) => ({ ...empty, line: table.nextLine + i })),
  ];
  const hint = table.more
    ? WORDS.moreRows(table.more)
    : table.kind !== "grid" && WORDS.emptyToRemove;
  return html`<div id="words">
    <div class="scrolls">
      <table class="words">
        <thead><tr>${[LABELS.line, LABELS.answer, LABELS.question].map((each) => html`<th>${each}</th>`)}</tr></thead>
        <tbody id="rows">${rows.map((row) => drawRow(props, row))}</tbody>
      </table>
    </div>
    <p class="quiet">${hint}</p>
    <p class="buttons">${table.kind === "list" && button(LABELS.swap, () => command("swap"), { id: "swap" })}</p>
  </div>`;
}

/** @type {(props: Props, row: import("./host-types.js").Row) => unknown} */
function drawRow({ desk, server, report, update, sendEdits, command }, saved) {
  const { line, faults, warnings } = saved;
  const base = { route: "row", value: String(server.open), puzzle: server.open };
  const own = [String(line), saved.answer, saved.question];
  const { row = own, failed } = desk.edits[fieldKey({ ...base, row: own })] ?? {};
  /** @type {(column: number, label: string) => object} */
  const cell = (column, label) => ({
    value: row[column],
    dir: "auto",
    autoComplete: "off",
    "aria-label": label,
    onInput: (/** @type {Event} */ event) =>
      update((now) =>
        edited(now, {
          ...base,
          row: row.map((text, i) => (i === column ? fieldOf(event).value : text)),
        }),
      ),
    onBlur(/** @type {FocusEvent} */ event) {
      const next = /** @type {Node | null} */ (event.relatedTarget);
      // On the way from a new answer to its question, the row is not ready to be judged.
      if (row[2] || !fieldOf(event).closest("tr")?.contains(next)) sendEdits();
    },
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      sendEdits();
    },
  });
  // Whoever pasted a list has seen its answers.
  const covered =
    !desk.ticks.solution && report.file !== PASTED && saved.answer && faults.length === 0;
  const answer = {
    ...cell(1, WORDS.answerOn(line)),
    class: covered ? "covered" : "",
    readOnly: server.table.kind === "grid",
    placeholder: line >= server.table.nextLine ? WORDS.addWord : "",
    "aria-invalid": faults.length > 0,
  };
  const listedAbove = report.errors?.some((remark) => remark.line === line);
  // The style sheet makes a question's box as high as an unseen copy of its text.
  return html`<tr key=${line} class=${classes(faults.length > 0 && "faulty", failed && "unsaved")}>
    <th class="quiet">${line}</th>
    <td><input ...${answer} /></td>
    <td>
      <div class="grows" data-text=${row[2]}><textarea ...${cell(2, WORDS.questionOn(line))}></textarea></div>
      <small>${failed ? WORDS.notSaved : [...faults, ...warnings].join(" ")}</small>
      ${!listedAbove && readingButtons(saved.readings, command)}
    </td>
  </tr>`;
}

/** @param {Props} props */
export function Columns(props) {
  const { server, report } = props;
  const { kind, top } = server.table;
  const fields = fieldsOf(props, server.open);
  const automatic = ["", WORDS.automatic];
  const columns = Array.from(
    { length: Math.max(0, ...top.map(({ cells }) => cells.length)) },
    (_, i) => [
      String(i + 1),
      WORDS.sample(
        i + 1,
        top.slice(0, 3).map(({ cells }) => cells[i]),
      ),
    ],
  );
  const pair = fields.shown("columns", server.columns).split(",");
  /** @type {(id: string, label: string, i: number) => unknown} */
  const column = (id, label, i) =>
    select(id, label, pair[i] ?? "", [automatic, ...columns], (chosen) => {
      const other =
        pair[1 - i] && pair[1 - i] !== chosen ? pair[1 - i] : chosen === "1" ? "2" : "1";
      fields.choose("columns", chosen && (i ? `${other},${chosen}` : `${chosen},${other}`));
    });
  const headers = top.map(({ line, cells }) => [String(line), WORDS.sample(line, cells)]);
  const ofList = [
    column("answers-from", LABELS.answersFrom, 0),
    column("questions-from", LABELS.questionsFrom, 1),
    fields.select("header", LABELS.headerRow, server.header, [
      automatic,
      ["0", WORDS.noHeader],
      ...headers,
    ]),
  ];
  const needed =
    server.columns !== "" ||
    report.errors?.some(({ message }) => message.includes(LABELS.columnsAndHeader));
  return html`<details id="choices" open=${needed}>
    <summary>${LABELS.columnsAndHeader}</summary>
    <div class="fields">
      ${kind === "list" && ofList}
      ${fields.input("encoding", LABELS.encoding, server.encoding, { placeholder: LABELS.detected })}
    </div>
  </details>`;
}
