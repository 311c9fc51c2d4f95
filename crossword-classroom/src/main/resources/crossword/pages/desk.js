// The state of the host's page: what the server last said, and what has been typed that it does not have yet.

/**
 * @typedef {import("./host-types.js").State} State
 * @typedef {object} Edit a setting or a row, as it is to be sent
 * @property {string} route
 * @property {string} value
 * @property {string[]} [row] its line, its answer and its question
 * @property {number} [puzzle] the one that it belongs to, if any
 * @property {boolean} [invalid] whether the field's own rules refuse it
 * @property {boolean} [failed] whether it has been sent in vain
 * @typedef {object} Desk
 * @property {State} [server]
 * @property {string} [screen]
 * @property {Record<string, Edit>} edits by field
 * @property {string} paste
 * @property {Record<string, boolean>} ticks those that only this page knows of
 * @property {string} [silence] why the server does not answer
 * @property {"asked" | "done"} [stop] how far "Stop the server" has got
 * @property {string} [problem] why the last request failed
 * @property {number} busy counts the requests under way
 * @property {import("./host-types.js").PastRound[]} rounds
 * @property {string} [chosenRound] until the host chooses, the newest is shown
 * @property {import("./host-types.js").RoundReport & {of: string}} [report]
 */

/** @type {(desk: Desk, server: State) => Desk} */
export function withServer(desk, server) {
  const screen = desk.screen ?? (server.room.puzzle ? "play" : "prepare");
  const ticks = server.open === desk.server?.open ? desk.ticks : { ...desk.ticks, solution: false };
  return { ...desk, server, screen, ticks };
}

/**
 * A server that answers after it was stopped is another, and its silence is no longer the host's doing.
 * @type {(desk: Desk, notDone: string) => Desk}
 */
export function answered(desk, notDone) {
  const problem = desk.problem === notDone ? undefined : desk.problem;
  return {
    ...desk,
    silence: undefined,
    problem,
    stop: desk.stop === "asked" ? "asked" : undefined,
  };
}

/** @type {(desk: Desk, why: string) => Desk} */
export const silent = (desk, silence) => ({ ...desk, silence, stop: desk.stop && "done" });

/** @type {(edit: Pick<Edit, "route" | "puzzle" | "row">) => string} */
export const fieldKey = ({ route, puzzle, row }) => `${route} ${puzzle} ${row?.[0]}`;

/** @type {(desk: Desk, edit: Edit) => Desk} */
export function edited(desk, edit) {
  const failed = desk.edits[fieldKey(edit)]?.failed;
  return { ...desk, edits: { ...desk.edits, [fieldKey(edit)]: { ...edit, failed } } };
}

/**
 * Returns the edits that can be sent now. Those of another puzzle wait until it is open again.
 * @param {Desk} desk
 */
export const unsent = ({ edits, server }) =>
  Object.values(edits).filter(
    ({ puzzle, invalid }) => !invalid && (puzzle ?? server?.open) === server?.open,
  );

/**
 * Forgets an edit that the server has, unless more has been typed there meanwhile.
 * @type {(desk: Desk, edit: Edit) => Desk}
 */
export function delivered(desk, edit) {
  const { [fieldKey(edit)]: latest, ...others } = desk.edits;
  return latest === edit ? { ...desk, edits: others } : desk;
}

/**
 * A setting that the server refuses goes back to the server's value. Anything else is kept.
 * @type {(desk: Desk, edit: Edit, refused: boolean) => Desk}
 */
export function undelivered(desk, edit, refused) {
  if (refused && !edit.row) return delivered(desk, edit);
  // Those after it were not sent either.
  const failed = unsent(desk).map((each) => [fieldKey(each), { ...each, failed: true }]);
  return { ...desk, edits: { ...desk.edits, ...Object.fromEntries(failed) } };
}

/** @type {(round: {classId: number, round: number}) => string} */
export const roundKey = ({ classId, round }) => `${classId} ${round}`;

/** @type {(desk: Desk) => import("./host-types.js").PastRound | undefined} */
export const shownRound = ({ rounds, chosenRound }) =>
  rounds.find((round) => roundKey(round) === chosenRound) ?? rounds[0];

/** @type {(round: import("./host-types.js").PastRound) => Record<string, string>} */
export const queryOf = ({ classId, round }) => ({ class: String(classId), round: String(round) });
