import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../../crossword-server/src/main/resources/crossword/pages/link.js";

/** A link that has just connected, in a world whose clock and timers the test moves. */
function connected() {
  const world = { now: 0, sockets: [], timers: [], received: [], losses: 0 };
  const connect = () => {
    const socket = { OPEN: 1, readyState: 0, sent: [], close: () => (socket.readyState = 3) };
    socket.send = (text) => socket.sent.push(JSON.parse(text).type);
    world.sockets.push(socket);
    return socket;
  };
  world.link = new Link(
    {
      connect,
      now: () => world.now,
      later: (task, millis) => world.timers.push({ task, millis }),
      random: () => 1,
    },
    {
      join: () => ({ type: "JOIN" }),
      received: (frame) => world.received.push(frame),
      lost: () => world.losses++,
    },
  );
  world.link.open();
  const [socket] = world.sockets;
  socket.readyState = socket.OPEN;
  socket.onopen();
  socket.onmessage({ data: '{"type":"PONG"}' });
  return world;
}

test("it joins, pings, and passes frames on", () => {
  const { sockets, received } = connected();
  assert.deepEqual(sockets[0].sent, ["JOIN", "PING"]);
  assert.deepEqual(received, [{ type: "PONG" }]);
});

test("a minute asleep is no reason to drop the link, but an unanswered PING is", () => {
  const world = connected();
  world.now = 60000;
  world.link.check();
  assert.equal(world.sockets.length, 1);
  world.now += 8000;
  world.link.check();
  assert.deepEqual([world.sockets.length, world.losses], [2, 1]);
  assert.equal(world.link.send({ type: "HINT" }), false);
});

test("it waits longer after each failure, up to three seconds", () => {
  const { sockets, timers } = connected();
  for (let i = 0; i < 5; i++) {
    sockets[i].onclose();
    timers[i].task();
  }
  assert.deepEqual(
    timers.map(({ millis }) => millis),
    [500, 1000, 2000, 3000, 3000],
  );
});

test("once closed it stays closed", () => {
  const { link, sockets, timers } = connected();
  sockets[0].onclose();
  link.close();
  timers[0].task();
  link.check();
  assert.equal(sockets.length, 1);
});
