import { onDevice } from "./storage.js";
import { WORDS } from "./host-words.js";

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

/** @type {(name: string, query?: Query, body?: BodyInit) => Promise<any>} */
export const json = async (name, query, body) => (await call(name, query, body)).json();

/** @type {(name: string, query: Query, fileName: string) => Promise<void>} */
export async function save(name, query, fileName) {
  const bytes = await (await call(name, query)).arrayBuffer();
  // With the reply's own type, a browser might add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
}

/**
 * Returns the server's words for a fault of `call`, or nothing if it did not answer at all.
 * @param {unknown} fault
 */
export const refusalIn = (fault) =>
  fault instanceof TypeError ? undefined : /** @type {Error} */ (fault).message;
