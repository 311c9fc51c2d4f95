import { onDevice } from "./storage.js";

// A seat belongs to one tab, so two tabs can be two players. The tab keeps it in its history, which
// survives a reload even where storage is blocked. The device also lists the seats of all its tabs,
// for someone who closes the page and opens it again.

/** @typedef {{token: string, room: string, name: string, usedAt: number, mode?: string, finished?: boolean}} ListedSeat */

const MOST_LISTED = 8;

/** A tab that plays notes the time every few seconds. After this long, it is closed or asleep. */
const IDLE_AFTER_MS = 10000;

/** @returns {{token?: string, watching?: string}} `watching` is a room's code, or "" for any */
export function tabsSeat() {
  return history.state ?? {};
}

/** @param {{token?: string, watching?: string}} seat */
export function setTabsSeat(seat) {
  // Safari allows only so many changes of the history in a minute.
  if (JSON.stringify(seat) !== JSON.stringify(tabsSeat())) history.replaceState(seat, "");
}

/** @returns {ListedSeat[]} the latest first */
export function listedSeats() {
  return onDevice.get("seats") ?? [];
}

/** @param {string} [token] */
export function unlist(token) {
  onDevice.set(
    "seats",
    listedSeats().filter((seat) => seat.token !== token),
  );
}

/** @param {Omit<ListedSeat, "usedAt">} seat */
export function holdSeat(seat) {
  unlist(tabsSeat().token);
  setTabsSeat({ token: seat.token });
  onDevice.set("seats", [{ ...seat, usedAt: Date.now() }, ...listedSeats()].slice(0, MOST_LISTED));
}

/** @param {Partial<ListedSeat>} change to the listing of this tab's seat */
function relist(change) {
  const { token } = tabsSeat();
  onDevice.set(
    "seats",
    listedSeats().map((seat) => (seat.token === token ? { ...seat, ...change } : seat)),
  );
}

/** @param {number} usedAt 0 lets the next tab have this tab's seat at once */
export function noteUse(usedAt) {
  relist({ usedAt });
}

/** The seat stays listed, for a rematch. If its room has closed by the next visit, that is no news. */
export function noteFinished() {
  relist({ finished: true });
}

/**
 * Returns a seat that no tab is using.
 * @param {string} room the code in the page's link, or ""
 */
export function idleSeat(room) {
  return listedSeats().find(
    (seat) => Date.now() - seat.usedAt > IDLE_AFTER_MS && (!room || seat.room === room),
  );
}
