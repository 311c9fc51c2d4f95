/**
 * @typedef {object} Screen in pixels
 * @property {number} width
 * @property {number} height of what a phone's keyboard leaves in sight
 * @property {number} full the height with no keyboard
 */

/** A phone's address bar comes and goes as the page scrolls, and takes less than this. A keyboard takes more. */
const ADDRESS_BAR = 120;

/** Under this height, only the grid and the answer box stay above a keyboard. */
const CRAMPED = 520;

/** @type {(before: Screen | undefined, width: number, height: number, touch: boolean) => Screen} */
export function resized(before, width, height, touch) {
  if (!before || !touch || width !== before.width) return { width, height, full: height };
  if (Math.abs(height - before.height) < ADDRESS_BAR) return before;
  return { width, height, full: Math.max(height, before.full) };
}

/** @param {Screen} screen */
export const isCramped = ({ height, full }) => height < CRAMPED && full - height >= ADDRESS_BAR;

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/** @param {Screen} [before] */
export function measured(before) {
  const view = window.visualViewport;
  const [width, height] = view
    ? [view.width * view.scale, view.height * view.scale].map(Math.round)
    : [innerWidth, innerHeight];
  return resized(before, width, height, isTouched());
}

/**
 * @template {{screen: Screen}} S
 * @param {import("./view.js").Update<S>} update
 */
export function followScreen(update) {
  (window.visualViewport ?? window).addEventListener("resize", () =>
    update((state) => ({ ...state, screen: measured(state.screen) })),
  );
}
