const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const PREFIX_BYTES = 4;

export class FrameTooLong extends Error {
  constructor() {
    super("A frame is too long.");
  }
}

/** Frames that end at a line end. */
export class LineFramer {
  #buffer = Buffer.alloc(0);
  #limit;

  /** @param {number} limit The most bytes that one message may have. */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * Yields one message at a time, so that those before a FrameTooLong are still handled.
   * @param {Buffer} read
   * @returns {Generator<Buffer, void>}
   */
  *cut(read) {
    this.#buffer = Buffer.concat([this.#buffer, read]);
    let end;
    while ((end = this.#buffer.indexOf(LINE_FEED)) >= 0) {
      const line = withoutReturn(this.#buffer.subarray(0, end));
      this.#buffer = this.#buffer.subarray(end + 1);
      if (line.length > this.#limit) throw new FrameTooLong();
      if (line.length > 0) yield line;
    }
    // A last "\r" does not count, because it may be the first half of the line end.
    if (withoutReturn(this.#buffer).length > this.#limit) throw new FrameTooLong();
  }

  /**
   * @param {string} message
   * @returns {Buffer}
   */
  wrap(message) {
    return Buffer.from(message + "\n");
  }
}

/** Frames that begin with their length, in four big-endian bytes. */
export class LengthFramer {
  #buffer = Buffer.alloc(0);
  #limit;

  /** @param {number} limit The most bytes that one message may have. */
  constructor(limit) {
    this.#limit = limit;
  }

  /**
   * @param {Buffer} read
   * @returns {Generator<Buffer, void>}
   */
  *cut(read) {
    this.#buffer = Buffer.concat([this.#buffer, read]);
    while (this.#buffer.length >= PREFIX_BYTES) {
      const length = this.#buffer.readUInt32BE(0);
      if (length > this.#limit) throw new FrameTooLong();
      const end = PREFIX_BYTES + length;
      if (this.#buffer.length < end) return;
      const message = this.#buffer.subarray(PREFIX_BYTES, end);
      this.#buffer = this.#buffer.subarray(end);
      if (message.length > 0) yield message;
    }
  }

  /**
   * @param {string} message
   * @returns {Buffer}
   */
  wrap(message) {
    const bytes = Buffer.from(message);
    const prefix = Buffer.alloc(PREFIX_BYTES);
    prefix.writeUInt32BE(bytes.length);
    return Buffer.concat([prefix, bytes]);
  }
}

/**
 * @param {Buffer} line
 * @returns {Buffer}
 */
function withoutReturn(line) {
  return line.at(-1) === CARRIAGE_RETURN ? line.subarray(0, -1) : line;
}
