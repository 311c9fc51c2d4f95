import { field } from "./dom.js";

/** @type {Map<string, unknown>} */
const shown = new Map();

/**
 * Puts the server's values into fields. A field is left alone until its value changes there, so that
 * polling does not undo what is being typed.
 * @param {Record<string, string | number | boolean>} values by id
 */
export function showValues(values) {
  for (const [id, value] of Object.entries(values)) {
    if (shown.get(id) === value) continue;
    shown.set(id, value);
    if (typeof value === "boolean") field(id).checked = value;
    else field(id).value = String(value);
  }
}

/**
 * Has each field send its value, under its own id, when it is changed.
 * @param {string[]} ids
 * @param {import("./host-types.js").Change} change
 */
export function sendChanges(ids, change) {
  for (const id of ids) {
    const input = field(id);
    input.onchange = () =>
      change(id, input.type !== "checkbox" ? input.value : input.checked ? "on" : "off");
  }
}
