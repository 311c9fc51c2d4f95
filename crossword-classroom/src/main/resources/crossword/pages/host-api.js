import { onDevice } from "./storage.js";
import { WORDS } from "./words.js";

// The key leaves the address bar at once, in case this screen is on the projector.
if (location.hash.length > 1) {
  onDevice.set("key", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

/**
 * Calls one of the host's functions. A refusal is thrown, with the server's words.
 * @param {string} name
 * @param {string} [value]
 * @param {BodyInit} [body] present for a change
 */
export async function call(name, value = "", body = undefined) {
  const response = await fetch(`/api/host/${name}?${new URLSearchParams({ value })}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { authorization: `Bearer ${onDevice.get("key")}` },
    body,
  });
  if (!response.ok) throw new Error((await response.text()) || WORDS.tooBig);
  return response;
}
