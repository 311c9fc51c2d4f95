// The open puzzle on Prepare: its board, its choices, and the ways to hand it out.
import { button, byId, field, list, make, onPress, say, showIf } from "./dom.js";
import { drawGrid, sizeGrid } from "./grid.js";
import { download } from "./host-api.js";
import { sendChanges, showValues } from "./host-fields.js";
import { showColumns, showRows } from "./host-rows.js";
import { LABELS, WORDS } from "./words.js";

const MOST_EFFORT = 100;

/** @type {import("./host-types.js").State | undefined} */
let shown;

/** @param {import("./host-types.js").Change} change */
export function wirePuzzle(change) {
  sendChanges(
    ["rename", "language", "accents", "encoding", "header", "draw", "apart", "renumber"],
    change,
  );
  for (const id of ["swap", "shuffle", "without", "ask-again"]) onPress(byId(id), () => change(id));
  for (const id of ["duplicate", "delete"])
    onPress(byId(id), () => change(id, String(shown?.open)));
  onPress(byId("set-apart"), () => change("apart", "on"));
  onPress(byId("harder"), () =>
    change("effort", String(Math.min(MOST_EFFORT, 3 * (shown?.effort ?? 1)))),
  );
  for (const kind of ["html", "zip", "csv", "ipuz"])
    onPress(byId(`export-${kind}`), () => download("export", kind, `${shown?.name}.${kind}`));
  onPress(byId("print"), () => {
    const options = new URLSearchParams({ versions: field("versions").checked ? "2" : "1" });
    for (const id of ["word-bank", "first-letters"]) if (field(id).checked) options.set(id, "on");
    window.open(`/worksheet?${options}`);
  });
  byId("solution").onchange = window.onresize = () => shown && showPuzzle(shown, change);
}

/**
 * @param {import("./host-types.js").State} state
 * @param {import("./host-types.js").Change} change
 */
export function showPuzzle(state, change) {
  const { report, table, unplaced, name, language, accents, encoding, draw, apart, renumber } =
    state;
  if (state.open !== shown?.open) field("solution").checked = false;
  shown = state;
  const isList = table.kind === "list";
  const isLaidOut = isList || table.kind === "numbered";
  showIf({
    puzzle: report,
    "to-play": report?.ok,
    board: report?.ok,
    "hand-out": report?.ok,
    words: table.rows.length > 0,
    strays: unplaced.length > 0,
    swap: isList,
    "ask-again": state.readingChosen,
    choices: table.kind !== "grid",
    "draw-field": isList,
    "layout-buttons": isLaidOut,
    "apart-field": isLaidOut,
    "renumber-field": !isList,
    harder: state.effort < MOST_EFFORT,
  });
  if (!report) return;
  showValues({ rename: name, language, accents, encoding, draw: draw || "", apart, renumber });
  showColumns(state, change);
  showRows(state, change);
  if (report.errors?.some(({ message }) => message.includes(LABELS.columnsAndHeader)))
    byId("choices").toggleAttribute("open", true);
  say("verdict", report.ok ? WORDS.playable(report) : WORDS.notPlayable(report.file));
  const atRows = new Set(table.rows.flatMap(({ warnings }) => warnings));
  list(
    "remarks",
    report.errors ?? report.warnings?.filter(({ message }) => !atRows.has(message)) ?? [],
    (remark) =>
      make(
        "li",
        "",
        WORDS.remark(remark),
        make(
          "p",
          "buttons",
          ...(remark.readings ?? []).map(({ setting, value, shown }) =>
            button(shown[0].toUpperCase() + shown.slice(1), () =>
              change("settle", `${setting} ${value}`),
            ),
          ),
        ),
      ),
  );
  byId("remarks").className = report.ok ? "quiet" : "faults";
  say("without", WORDS.playWithout(unplaced));
  if (report.ok) drawBoard(report);
}

/** @param {import("./grid.js").Board} board */
function drawBoard(board) {
  const cells = field("solution").checked
    ? board.cells
    : board.cells.map((row) => row.map((cell) => cell && ""));
  drawGrid(byId("grid"), { ...board, cells });
  sizeGrid(byId("grid"), board, {
    width: byId("board").clientWidth,
    height: innerHeight * 0.7,
    most: 34,
  });
}
