import { say } from "./dom.js";
import { WORDS } from "./words.js";

/**
 * Runs a task every second, and says on the page why it fails while it does.
 * @param {() => Promise<unknown>} task
 */
export async function poll(task) {
  try {
    await task();
    say("link", "");
  } catch (fault) {
    say("link", fault instanceof TypeError ? WORDS.noAnswer : /** @type {Error} */ (fault).message);
  }
  setTimeout(() => poll(task), 1000);
}
