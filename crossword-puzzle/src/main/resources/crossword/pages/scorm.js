/**
 * @typedef {object} Api what a SCORM 1.2 system gives its content. Success is the string "true".
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

const SUSPEND_DATA_CHARACTERS = 4096;

/** One visit to the homework inside a system such as Moodle. */
class Course {
  /** @param {Api} api */
  constructor(api) {
    /** @type {Api} */
    this.api = api;
    api.LMSInitialize("");
    this.saved = api.LMSGetValue("cmi.suspend_data");
    const fresh = !api.LMSGetValue("cmi.core.lesson_status").match(/completed|passed|failed/);
    this.store({
      "cmi.core.exit": "suspend",
      ...(fresh && { "cmi.core.lesson_status": "incomplete" }),
    });
    addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  }

  /**
   * @param {import("./practice.js").Practice} practice
   * @returns {boolean} whether the system took it
   */
  report(practice) {
    return this.store({
      "cmi.suspend_data": practice.save(SUSPEND_DATA_CHARACTERS),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(practice.percent),
      "cmi.core.lesson_status": practice.over ? "completed" : "incomplete",
    });
  }

  /**
   * @param {Record<string, string>} values
   * @returns {boolean}
   */
  store(values) {
    const replies = Object.entries(values).map(([name, value]) =>
      this.api.LMSSetValue(name, value),
    );
    return [...replies, this.api.LMSCommit("")].every((reply) => String(reply) === "true");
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

/** Returns nothing if the page was opened by itself. */
export function findCourse() {
  const api = apiAround(window) ?? apiAround(window.top?.opener);
  return api && new Course(api);
}
