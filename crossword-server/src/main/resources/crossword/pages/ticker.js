// A worker. A background tab's own timers slow to one a minute, and a worker's do not.
setInterval(() => postMessage("tick"), 4000);
