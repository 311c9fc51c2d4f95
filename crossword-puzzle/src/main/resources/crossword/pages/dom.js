// Pages are built from these few calls, and so all text stays text.
import { LABELS } from "./words.js";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | number)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} [spoken] what a screen reader says in place of the text
 */
export function button(text, action, spoken) {
  const element = make("button", "", text);
  element.setAttribute("type", "button");
  if (spoken) element.setAttribute("aria-label", spoken);
  onPress(element, action);
  return element;
}

/**
 * Acts once for a press, even if it is a double click or the key is held down.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export function onPress(element, action) {
  element.onclick = (event) => void (event.detail < 2 && action());
  element.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
}

/**
 * Sets text only if it changed, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Record<string, unknown>} wanted for each id, whether to show that element */
export function showIf(wanted) {
  for (const [id, shown] of Object.entries(wanted)) byId(id).hidden = !shown;
}

/** @type {Map<string, string>} */
const drawnLists = new Map();

/**
 * Rebuilds an element only if its data changed, so that focus survives polling.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T, index: number) => Node} draw
 * @returns {boolean} whether it changed
 */
export function list(id, items, draw) {
  const key = JSON.stringify(items);
  if (drawnLists.get(id) === key) return false;
  byId(id).replaceChildren(...items.map(draw));
  drawnLists.set(id, key);
  return true;
}

/** Gives the markup its words: `data-word` names an element's text, and so on. */
export function fillWords() {
  for (const element of document.querySelectorAll("[data-word], [data-label], [data-example]")) {
    const { word, label, example } = /** @type {HTMLElement} */ (element).dataset;
    if (word) element.prepend(LABELS[word]);
    if (label) element.setAttribute("aria-label", LABELS[label]);
    if (example) element.setAttribute("placeholder", LABELS[example]);
  }
}
