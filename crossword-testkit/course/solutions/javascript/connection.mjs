import { error } from "./frames.mjs";
import { FrameTooLong, LengthFramer, LineFramer } from "./framing.mjs";

/** @import { Socket } from "node:net" */
/** @import { ServerFrame } from "./frames.mjs" */

/**
 * @typedef {object} Handlers
 * @property {(connection: Connection, message: Buffer) => void} onMessage
 * @property {(connection: Connection) => void} onLeave Called once, after any kind of ending.
 */

const MAX_FRAME_BYTES = 16384;
const MAX_OUTBOX_BYTES = 8 * 1024 * 1024;
const STALL_MILLISECONDS = 30_000;
const LINGER_MILLISECONDS = 2000;

/** One client's socket, seen as messages that come in and frames that go out. */
export class Connection {
  #socket;
  #handlers;
  /** @type {LineFramer | LengthFramer | undefined} */
  #framer;
  #open = true;

  /**
   * @param {Socket} socket
   * @param {Handlers} handlers
   */
  constructor(socket, handlers) {
    this.#socket = socket;
    this.#handlers = handlers;
    socket.on("data", (read) => this.#receive(read));
    socket.on("end", () => this.close());
    // An "error" that nobody listens for would end the whole program.
    socket.on("error", () => this.#leave());
    socket.on("close", () => this.#leave());
  }

  /** @param {ServerFrame} frame */
  send(frame) {
    if (!this.#open || this.#framer === undefined) return;
    // Node queues whatever the system cannot take yet. That is the outbox, but it has no limit.
    this.#socket.write(this.#framer.wrap(JSON.stringify(frame)));
    if (this.#socket.writableLength > MAX_OUTBOX_BYTES) this.#socket.destroy();
  }

  /**
   * @param {string} code
   * @param {string} message
   */
  closeWithError(code, message) {
    this.send({ ...error(code, message), fatal: true });
    this.close();
  }

  /** Lingers, because closing with input unread causes a reset, which can lose the last frame. */
  close() {
    if (!this.#open) return;
    const socket = this.#socket;
    // A client that never reads what it is owed must not keep its socket for ever.
    socket.setTimeout(STALL_MILLISECONDS, () => socket.destroy());
    socket.end(() => setTimeout(() => socket.destroy(), LINGER_MILLISECONDS));
    this.#leave();
  }

  /** @param {Buffer} read */
  #receive(read) {
    if (!this.#open) return;
    this.#framer ??= chooseFramer(read[0]);
    try {
      for (const message of this.#framer.cut(read)) {
        this.#handlers.onMessage(this, message);
        // Frames that were already in the buffer must not act for a client that is being closed.
        if (!this.#open) return;
      }
    } catch (fault) {
      if (!(fault instanceof FrameTooLong)) throw fault;
      this.closeWithError("frame_too_long", `A frame may have ${MAX_FRAME_BYTES} bytes at most.`);
    }
  }

  #leave() {
    if (!this.#open) return;
    this.#open = false;
    this.#handlers.onLeave(this);
  }
}

/**
 * @param {number} firstByte
 * @returns {LineFramer | LengthFramer}
 */
function chooseFramer(firstByte) {
  return firstByte === 0 ? new LengthFramer(MAX_FRAME_BYTES) : new LineFramer(MAX_FRAME_BYTES);
}
