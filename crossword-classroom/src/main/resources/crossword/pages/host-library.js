// The side of Prepare: new puzzles, and the list of those that are kept.
import { button, byId, field, list, make, onPress, say, showIf } from "./dom.js";
import { onDevice } from "./storage.js";
import { WORDS } from "./words.js";

/** The server reads an upload of this name as UTF-8. */
export const PASTED = "Pasted list";

/** @param {import("./host-types.js").Change} change */
export function wireLibrary(change) {
  byId("upload").onchange = async () => {
    for (const file of field("upload").files ?? []) await change("upload", file.name, file);
    field("upload").value = "";
  };
  byId("pick").onchange = async () => {
    await change("pick", field("pick").value);
    field("pick").value = "";
  };
  onPress(byId("use"), () =>
    field("paste").value.trim()
      ? change("upload", PASTED, field("paste").value)
      : byId("paste").focus(),
  );
  onPress(byId("undelete"), () => change("undelete"));
  byId("paste").oninput = () => onDevice.set("paste", field("paste").value);
  field("paste").value = onDevice.get("paste") ?? "";
}

/**
 * @param {import("./host-types.js").State} state
 * @param {import("./host-types.js").Change} change
 */
export function showLibrary({ library, open, deleted, puzzles, report }, change) {
  list("pick", ["", ...puzzles], (name) => new Option(name || WORDS.choose, name));
  list(
    "library",
    library.map((puzzle) => ({ ...puzzle, isOpen: puzzle.id === open })),
    ({ id, name, words, isOpen }) => {
      const choice = button("", () => change("open", String(id)));
      choice.append(make("bdi", "", name), make("span", "quiet", WORDS.words(words)));
      choice.setAttribute("aria-current", String(isOpen));
      return make("li", "", choice);
    },
  );
  say("undelete", WORDS.undelete(deleted ?? ""));
  showIf({ shelf: library.length > 0 || deleted, undelete: deleted, welcome: !report });
}
