import { resultOf, saved } from "./practice.js";

/**
 * @typedef {object} Api what a SCORM 1.2 system gives its content. Success is the string "true".
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 * @property {() => string} LMSGetLastError
 */

const SUSPEND_DATA_CHARACTERS = 4096;

/** One visit to the homework inside a system such as Moodle. */
export class Course {
  /**
   * @param {Api} api
   * @param {string} id of the puzzle. A teacher may replace it, and the system keeps what was saved for the old one.
   */
  constructor(api, id) {
    this.api = api;
    this.prefix = `${id} `;
    api.LMSInitialize("");
    /** @param {string} name */
    const core = (name) => String(api.LMSGetValue(`cmi.core.${name}`));
    const kept = String(api.LMSGetValue("cmi.suspend_data"));
    this.saved = kept.startsWith(this.prefix) ? kept.slice(this.prefix.length) : "";
    this.pupil = core("student_id");
    this.isPreview = /browse|review/.test(core("lesson_mode"));
    this.isMarked = core("credit") !== "no-credit";
    const fresh = !/completed|passed|failed/.test(core("lesson_status"));
    this.store({
      "cmi.core.exit": "suspend",
      ...(fresh && this.isMarked && { "cmi.core.lesson_status": "incomplete" }),
    });
  }

  /**
   * @param {import("./practice.js").Practice} practice
   * @returns {boolean} false if the system failed to take it
   */
  report(practice) {
    const { over, percent } = resultOf(practice);
    return this.store({
      "cmi.suspend_data":
        this.prefix + saved(practice, SUSPEND_DATA_CHARACTERS - this.prefix.length),
      ...(this.isMarked && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(percent),
        "cmi.core.lesson_status": over ? "completed" : "incomplete",
      }),
    });
  }

  /**
   * Moodle answers "true" to a commit that did not reach it, and says so only in its last error.
   * @param {Record<string, string>} values
   */
  store(values) {
    if (this.isPreview) return true;
    const { api } = this;
    /** @param {string} reply */
    const succeeded = (reply) => String(reply) === "true" && Number(api.LMSGetLastError()) === 0;
    const set = Object.entries(values).map(([name, value]) =>
      succeeded(api.LMSSetValue(name, value)),
    );
    return succeeded(api.LMSCommit("")) && set.every(Boolean);
  }
}

/**
 * Looks in a window and the frames around it.
 * @param {Window & {API?: Api} | null} frame
 * @returns {Api | undefined}
 */
function apiAround(frame) {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another site may not be read, but one further out may.
  }
  return frame.parent === frame ? undefined : apiAround(frame.parent);
}

/**
 * Returns nothing if the page was opened by itself.
 * @param {string} id
 */
export function findCourse(id) {
  const api = apiAround(window) ?? apiAround(window.top?.opener);
  if (api) addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  return api && new Course(api, id);
}
