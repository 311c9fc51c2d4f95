import { byId, onPress } from "./dom.js";
import { inTab } from "./storage.js";

const SCREENS = ["prepare", "play", "results"];

let entered = () => {};

/** @returns {string | undefined} */
export const currentScreen = () => inTab.get("screen");

/** @param {string} wanted */
export function goTo(wanted) {
  inTab.set("screen", wanted);
  for (const screen of SCREENS) {
    byId(screen).hidden = screen !== wanted;
    byId(`go-${screen}`).setAttribute("aria-current", String(screen === wanted));
  }
  scrollTo(0, 0);
  entered();
}

/** @param {() => void} onEntering runs once a screen is in sight, and can be measured */
export function wireScreens(onEntering) {
  entered = onEntering;
  for (const screen of SCREENS) onPress(byId(`go-${screen}`), () => goTo(screen));
  for (const screen of ["play", "results"]) onPress(byId(`to-${screen}`), () => goTo(screen));
}
