import { byId, field, list, make, onPress, say, showIf } from "./dom.js";
import { drawGrid, sizeGrid } from "./grid.js";
import { sendChanges, showValues } from "./host-fields.js";
import { onDevice } from "./storage.js";
import { LABELS, WORDS } from "./words.js";

/** @param {import("./host-types.js").Change} change */
export function wirePuzzle(change) {
  sendChanges(
    ["pick", "address", "language", "accents", "encoding", "columns", "draw", "apart"],
    change,
  );
  for (const id of ["swap", "shuffle", "without"]) onPress(byId(id), () => change(id));
  byId("upload").onchange = async () => {
    for (const file of field("upload").files ?? []) await change("upload", file.name, file);
    field("upload").value = "";
  };
  onPress(byId("use"), () => change("upload", "Pasted list", field("paste").value));
  byId("paste").oninput = () => onDevice.set("paste", field("paste").value);
  field("paste").value = onDevice.get("paste") ?? "";
}

/** @param {import("./host-types.js").State} state */
export function showPuzzle({ report, puzzles, address, addresses, unplaced, ...state }) {
  const { language, accents, encoding, columns, draw, apart } = state;
  list("pick", ["", ...puzzles], (name) => new Option(name || WORDS.choose, name));
  list("address", [...new Set([address, ...addresses])].sort(), (each) => new Option(each));
  const pick = report && puzzles.includes(report.file) ? report.file : "";
  showValues({ pick, address, language, accents, encoding, columns, draw: draw || "", apart });
  if (report?.errors?.some(({ message }) => message.includes(LABELS.moreChoices)))
    byId("choices").toggleAttribute("open", true);
  say("kept", WORDS.keptIn(state.data));
  say(
    "verdict",
    !report ? "" : report.ok ? WORDS.playable(report) : WORDS.notPlayable(report.file),
  );
  list("remarks", report?.errors ?? report?.warnings ?? [], (remark) =>
    make("li", "", WORDS.remark(remark)),
  );
  byId("remarks").className = report?.ok ? "quiet" : "faults";
  say("without", WORDS.playWithout(unplaced));
  showIf({ without: unplaced.length > 0, swap: report, preview: report?.ok });
  if (!report?.ok) return;
  drawGrid(byId("grid"), report);
  sizeGrid(byId("grid"), report, { width: byId("board").clientWidth, height: Infinity, most: 30 });
}
