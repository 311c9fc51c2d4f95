// Each page is one state, pure functions that change it, and components that draw it.
import htm from "./htm.js";
import { Component, h, render } from "./preact.js";

export const html = htm.bind(h);

/**
 * @template S
 * @typedef {(change: (state: S) => S) => void} Update
 */

/**
 * Draws a page, and draws it again after each change of its state.
 * @template S
 * @param {S} first
 * @param {(state: S) => unknown} draw
 * @returns {{state: S, update: Update<S>}}
 */
export function mount(first, draw) {
  let drawing = false;
  const page = {
    state: first,
    /** @type {Update<S>} */
    update(change) {
      page.state = change(page.state);
      // Drawing can move the focus, and so bring another change.
      if (drawing) return;
      drawing = true;
      try {
        for (let drawn; drawn !== page.state;) render(draw((drawn = page.state)), byId("page"));
      } finally {
        drawing = false;
      }
    },
  };
  return page;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * For the focus and scrolling, which cannot be drawn. It calls `run` when it appears, and whenever
 * `changes` does.
 * @extends {Component<{changes?: unknown, run: () => void}>}
 */
export class When extends Component {
  componentDidMount() {
    this.props.run();
  }

  /** @param {{changes?: unknown}} before */
  componentDidUpdate(before) {
    if (before.changes !== this.props.changes) this.props.run();
  }

  render() {
    return null;
  }
}

/**
 * Takes the reader to a new view, whose heading a screen reader then says.
 * @param {string} id
 */
export function arriveAt(id) {
  byId(id)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * A button that acts once for a press, even if it is a double click or the key is held down.
 * @param {unknown} text
 * @param {() => unknown} action
 * @param {Record<string, unknown>} [attributes]
 */
export function button(text, action, attributes) {
  /** @param {MouseEvent} event */
  const onClick = (event) => event.detail < 2 && action();
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
  return h("button", { type: "button", onClick, onKeyDown, ...attributes }, text);
}
