const PING_MS = 4000;
const SILENT_MS = 10000;

/** A WebSocket that notices a dead link and comes back by itself. */
export class Link {
  /** @type {WebSocket | undefined} */
  socket;
  wanted = false;
  heardAt = 0;
  wait = 250;

  /**
   * @param {() => object} join gives the JOIN for each new connection
   * @param {(frame: import("./types.js").Frame) => void} received
   * @param {() => void} lost
   */
  constructor(join, received, lost) {
    this.join = join;
    this.received = received;
    this.lost = lost;
    setInterval(() => this.check(), PING_MS);
    // A locked phone runs no timers, so look as soon as it wakes.
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    this.wanted = true;
    this.heardAt = Date.now();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.socket = socket;
    socket.onopen = () => [this.join(), { type: "PING" }].forEach((frame) => this.send(frame));
    socket.onmessage = (message) => {
      this.heardAt = Date.now();
      this.wait = 250;
      this.received(JSON.parse(message.data));
    };
    socket.onclose = () => {
      this.lost();
      this.wait = Math.min(3000, 2 * this.wait);
      setTimeout(
        () => this.socket === socket && this.wanted && this.open(),
        this.wait * (0.5 + Math.random() / 2),
      );
    };
  }

  check() {
    if (this.wanted && Date.now() - this.heardAt > SILENT_MS) {
      this.lost();
      this.open();
    } else {
      this.send({ type: "PING" });
    }
  }

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  close() {
    this.wanted = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
