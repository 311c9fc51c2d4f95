import { field } from "./dom.js";

/** @type {WeakMap<HTMLInputElement, unknown>} The server's value that each field was last given. */
const shown = new WeakMap();

/** @type {Set<Promise<boolean>>} */
const unanswered = new Set();

/**
 * Puts the server's value into a field. It is left alone until that value changes, so that polling
 * does not undo what is being typed.
 * @param {HTMLInputElement} input
 * @param {string | number | boolean} value
 */
export function showValue(input, value) {
  if (shown.get(input) === value) return;
  shown.set(input, value);
  if (typeof value === "boolean") input.checked = value;
  else if (input.value !== String(value)) input.value = String(value);
}

/** @param {Record<string, string | number | boolean>} values by id */
export function showValues(values) {
  for (const [id, value] of Object.entries(values)) showValue(field(id), value);
}

/**
 * Has each field send its value, under its own id, when it is changed.
 * @param {string[]} ids
 * @param {import("./host-types.js").Change} change
 */
export function sendChanges(ids, change) {
  for (const id of ids) {
    const input = field(id);
    input.onchange = async () => {
      if (!input.reportValidity()) return;
      const sent = change(
        id,
        input.type !== "checkbox" ? input.value : input.checked ? "on" : "off",
      );
      unanswered.add(sent);
      // After a refusal, the server's value comes back into the field.
      if (!(await sent)) shown.delete(input);
      unanswered.delete(sent);
    };
  }
}

/**
 * Returns whether the server has the values that these fields show. It points out one that is wrong.
 * @param {string[]} ids
 */
export async function areAccepted(ids) {
  const valid = ids.map(field).every((input) => !input.offsetParent || input.reportValidity());
  return valid && (await Promise.all(unanswered)).every(Boolean);
}
