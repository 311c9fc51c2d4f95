/** Pages are built from these few calls, and so all text stays text. */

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
 * Sets text only if it changed, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Rebuilds an element only if its data changed, so that focus survives polling.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T) => Node} draw
 */
export function list(id, items, draw) {
  const key = JSON.stringify(items);
  if (drawn.get(id) !== key) byId(id).replaceChildren(...items.map(draw));
  drawn.set(id, key);
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * @param {string} id
 * @param {import("./types.js").Line[]} lines
 */
export function standings(id, lines) {
  list(id, lines, (line) =>
    make(
      "li",
      line.rank === 1 && line.correct > 0 ? "first" : "",
      make("span", "rank", line.rank),
      make("bdi", "name", line.name),
      make("b", "", line.correct),
    ),
  );
}

/** @param {string[]} winners */
export function winnersLine(winners) {
  if (winners.length === 0) return "Nobody scored.";
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length === 2 ? `${winners.join(" and ")} win!` : "A tie!";
}

/**
 * Runs a task every second, one at a time.
 * @param {() => Promise<void>} task
 */
export async function poll(task) {
  try {
    await task();
    say("link", "");
  } catch (fault) {
    say(
      "link",
      fault instanceof TypeError
        ? "The server does not answer. Trying again…"
        : /** @type {Error} */ (fault).message,
    );
  }
  setTimeout(() => poll(task), 1000);
}
