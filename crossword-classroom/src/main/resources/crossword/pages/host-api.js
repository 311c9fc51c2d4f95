import { say } from "./dom.js";
import { onDevice } from "./storage.js";
import { WORDS } from "./words.js";

/** The key leaves the address bar at once, in case this screen is on the projector. */
function takeKey() {
  if (location.hash.length <= 1) return;
  onDevice.set("key", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}
takeKey();
addEventListener("hashchange", takeKey);

/** @typedef {string | Record<string, string>} Query a value, or several parameters */

/**
 * Calls one of the host's routes. A refusal is thrown, with the server's words.
 * @param {string} name
 * @param {Query} [query]
 * @param {BodyInit} [body] present for a change
 */
export async function call(name, query = "", body = undefined) {
  const parameters = new URLSearchParams(typeof query === "string" ? { value: query } : query);
  const response = await fetch(`/api/host/${name}?${parameters}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { authorization: `Bearer ${onDevice.get("key")}` },
    body,
  });
  if (!response.ok) throw new Error((await response.text()) || WORDS.tooBig);
  return response;
}

/**
 * Does something that the host asked for, and says why if it fails.
 * @param {() => Promise<unknown>} action
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(action) {
  say("problem", "");
  try {
    await action();
    return true;
  } catch (fault) {
    say(
      "problem",
      fault instanceof TypeError ? WORDS.notDone : /** @type {Error} */ (fault).message,
    );
    return false;
  }
}

/**
 * @param {string} name a route
 * @param {Query} query
 * @param {string} fileName
 */
export function download(name, query, fileName) {
  return attempt(async () => {
    const bytes = await (await call(name, query)).arrayBuffer();
    // With the reply's own type, a browser might add ".txt" to the name.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
  });
}
