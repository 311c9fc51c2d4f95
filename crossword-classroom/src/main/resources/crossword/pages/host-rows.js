// The open puzzle as a table to edit, and the choice of its columns and header.
import { byId, field, list, make, say, showIf } from "./dom.js";
import { showValue, showValues } from "./host-fields.js";
import { PASTED } from "./host-library.js";
import { WORDS } from "./words.js";

/** @type {Map<number, HTMLElement>} Rows are kept and refilled, so that typing goes on while a board is laid out. */
const rowsByLine = new Map();
let puzzleShown = 0;

/**
 * @param {import("./host-types.js").State} state
 * @param {import("./host-types.js").Change} change
 */
export function showRows({ open, table, report }, change) {
  const blank = { line: table.nextLine, answer: "", question: "", faults: [], warnings: [] };
  const rows = table.kind === "list" ? [...table.rows, blank] : table.rows;
  const lines = new Set(open === puzzleShown ? rows.map(({ line }) => line) : []);
  puzzleShown = open;
  for (const [line, element] of rowsByLine) {
    if (lines.has(line)) continue;
    element.remove();
    rowsByLine.delete(line);
  }
  // Whoever pasted a list has seen its answers.
  const hidesAnswers = !field("solution").checked && report?.file !== PASTED;
  const body = byId("rows");
  rows.forEach((row, i) => {
    const element =
      rowsByLine.get(row.line) ?? newRow(row.line, (text) => change("row", String(open), text));
    rowsByLine.set(row.line, element);
    if (body.children[i] !== element) body.insertBefore(element, body.children[i] ?? null);
    const [answer, question] = fieldsOf(element);
    showValue(answer, row.answer);
    showValue(question, row.question);
    fitToText(question);
    answer.readOnly = table.kind === "grid";
    answer.placeholder = row === blank ? WORDS.addWord : "";
    answer.className = hidesAnswers && row.answer && !row.faults.length ? "covered" : "";
    answer.setAttribute("aria-invalid", String(row.faults.length > 0));
    element.className = row.faults.length ? "faulty" : "";
    element.getElementsByTagName("small")[0].textContent = [...row.faults, ...row.warnings].join(
      " ",
    );
  });
  say(
    "more-rows",
    table.more ? WORDS.moreRows(table.more) : table.kind === "grid" ? "" : WORDS.emptyToRemove,
  );
}

/** @param {HTMLElement} row */
const fieldsOf = (row) =>
  /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("input, textarea")]);

/**
 * The style sheet makes a question's box as high as an unseen copy of its text.
 * @param {HTMLInputElement} question
 */
const fitToText = (question) => question.parentElement?.setAttribute("data-text", question.value);

/**
 * @param {number} line
 * @param {(text: string) => unknown} send
 */
function newRow(line, send) {
  const row = make(
    "tr",
    "",
    make("th", "quiet", line),
    make("td", "", make("input", "")),
    make("td", "", make("div", "grows", make("textarea", "")), make("small", "")),
  );
  const inputs = fieldsOf(row);
  [WORDS.answerOn(line), WORDS.questionOn(line)].forEach((label, i) => {
    Object.assign(inputs[i], { dir: "auto", autocomplete: "off" }).setAttribute(
      "aria-label",
      label,
    );
  });
  const question = inputs[1];
  question.oninput = () => fitToText(question);
  question.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    // A textarea reports its change only when it loses the focus.
    question.blur();
    question.focus();
  };
  row.onchange = () => send([line, ...inputs.map(({ value }) => value)].join("\n"));
  return row;
}

/**
 * @param {import("./host-types.js").State} state
 * @param {import("./host-types.js").Change} change
 */
export function showColumns({ table: { kind, top }, columns, header }, change) {
  const isList = kind === "list";
  showIf({ "answers-field": isList, "questions-field": isList, "header-field": isList });
  const count = Math.max(0, ...top.map(({ cells }) => cells.length));
  const automatic = ["", WORDS.automatic];
  const columnChoices = Array.from({ length: count }, (_, i) => [
    String(i + 1),
    WORDS.sample(
      i + 1,
      top.slice(0, 3).map(({ cells }) => cells[i]),
    ),
  ]);
  const headerChoices = top.map(({ line, cells }) => [String(line), WORDS.sample(line, cells)]);
  const [answers, questions = ""] = columns.split(",");
  offer("answers-from", [automatic, ...columnChoices], answers);
  offer("questions-from", [automatic, ...columnChoices], questions);
  offer("header", [automatic, ["0", WORDS.noHeader], ...headerChoices], header);
  const pair = [field("answers-from"), field("questions-from")];
  pair.forEach((chosen, i) => {
    const other = pair[1 - i];
    chosen.onchange = () => {
      if (!other.value || other.value === chosen.value)
        other.value = chosen.value === "1" ? "2" : "1";
      if (!chosen.value) other.value = "";
      change("columns", chosen.value && pair.map(({ value }) => value).join(","));
    };
  });
}

/**
 * @param {string} id
 * @param {string[][]} choices each a value and its text
 * @param {string} chosen
 */
function offer(id, choices, chosen) {
  if (list(id, choices, ([value, text]) => new Option(text, value))) field(id).value = chosen;
  showValues({ [id]: chosen });
}
