import { onDevice } from "./storage.js";

// The token that takes this player's seat back. The tab's history has it too, because that survives
// a reload even where storage is blocked.

/** @returns {string | undefined} */
export function heldToken() {
  return history.state?.token ?? onDevice.get("token");
}

/** @param {string} [token] none to forget it */
export function holdToken(token) {
  // Safari allows only so many changes of the history in a minute.
  if (token !== history.state?.token) history.replaceState({ token }, "");
  onDevice.set("token", token);
}
