// The fields of the host's page. Each shows what is being typed, or else the server's value.
import { edited, fieldKey } from "./desk.js";
import { fieldOf, html } from "./view.js";

/**
 * Returns the makers of fields that are sent under their ids, as routes.
 * @param {import("./host.js").Props} props
 * @param {number} [puzzle] the one that they belong to, if any
 */
export function fieldsOf({ desk, update, sendEdits }, puzzle) {
  /** @type {(route: string, value: string, invalid?: boolean) => void} */
  const edit = (route, value, invalid) =>
    update((now) => edited({ ...now, problem: undefined }, { route, value, puzzle, invalid }));
  /** @type {(route: string, value: string) => unknown} */
  const choose = (route, value) => (edit(route, value), sendEdits());
  /** @type {(route: string, saved: string) => string} */
  const shown = (route, saved) => desk.edits[fieldKey({ route, puzzle })]?.value ?? saved;
  return {
    choose,
    shown,
    /** @type {(id: string, label: string, saved: string | number, attributes?: object) => unknown} */
    input(id, label, saved, attributes) {
      const onInput = (/** @type {Event} */ event) =>
        edit(id, fieldOf(event).value, !fieldOf(event).checkValidity());
      const onChange = (/** @type {Event} */ event) =>
        fieldOf(event).reportValidity() && sendEdits();
      const value = shown(id, String(saved));
      return html`<label key=${id}>${label}<input ...${{ id, value, onInput, onChange, ...attributes }} /></label>`;
    },
    /** @type {(id: string, label: string, saved: string, choices: string[][]) => unknown} */
    select: (id, label, saved, choices) =>
      select(id, label, shown(id, saved), choices, (value) => choose(id, value)),
    /** @type {(id: string, label: string, saved: boolean) => unknown} */
    tick: (id, label, saved) =>
      tick(id, label, shown(id, saved ? "on" : "off") === "on", (on) =>
        choose(id, on ? "on" : "off"),
      ),
    /**
     * One that only this page knows of.
     * @type {(id: string, label: unknown, suggested?: boolean) => unknown}
     */
    ownTick: (id, label, suggested = false) =>
      tick(id, label, desk.ticks[id] ?? suggested, (on) =>
        update((now) => ({ ...now, ticks: { ...now.ticks, [id]: on } })),
      ),
  };
}

/**
 * Each choice is a value and its text.
 * @type {(id: string, label: string, value: string, choices: string[][], chosen: (value: string) => unknown) => unknown}
 */
export function select(id, label, value, choices, chosen) {
  const options = choices.map(([each, text]) => html`<option value=${each}>${text}</option>`);
  const onChange = (/** @type {Event} */ event) => chosen(fieldOf(event).value);
  return html`<label key=${id}>${label}<select ...${{ id, value, onChange }}>${options}</select></label>`;
}

/** @type {(id: string, label: unknown, checked: boolean, changed: (on: boolean) => unknown) => unknown} */
function tick(id, label, checked, changed) {
  const onChange = () => changed(!checked);
  return html`<label key=${id} class="tick">${label}<input type="checkbox" ...${{ id, checked, onChange }} /></label>`;
}
