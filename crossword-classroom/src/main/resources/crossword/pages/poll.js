import { say } from "./dom.js";
import { WORDS } from "./words.js";

/**
 * Runs a task every second, and says on the page why it fails while it does.
 * @param {() => Promise<unknown>} task
 * @param {() => string} [whenDown] what to say if the server does not answer at all
 */
export async function poll(task, whenDown = () => WORDS.noAnswer) {
  try {
    await task();
    say("link", "");
  } catch (fault) {
    say("link", fault instanceof TypeError ? whenDown() : /** @type {Error} */ (fault).message);
  }
  setTimeout(() => poll(task, whenDown), 1000);
}
