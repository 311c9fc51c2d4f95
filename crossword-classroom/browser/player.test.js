import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bot,
  choose,
  countInSight,
  guess,
  host,
  inspect,
  LIMIT,
  open,
  PHONE,
  player,
  shows,
  tab,
  workplace,
} from "./product.js";

const SPANISH = "árbol,A tree\nplátano,A banana\nla mesa,The table\nniño,A boy\ncaballo,A horse";

/** Hosts a list, with everyone at one board. `entry` finds an entry by its question. */
async function together(t, list = SPANISH) {
  const hosted = await host(t, workplace(), "--mode together");
  await hosted.command("group", "0");
  const { report } = await hosted.command("upload", "Pasted list", list);
  assert.ok(report.ok, JSON.stringify(report));
  return {
    ...hosted,
    report,
    entry: (question) => report.entries.find((each) => each.question === question),
  };
}

/** A network between a page and the server, which can lose the server's frames or be down. */
function badWifi() {
  const wifi = { losesReplies: false, down: false, sent: [] };
  wifi.before = (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      if (wifi.down) return socket.close();
      const server = socket.connectToServer();
      wifi.drop = () => Promise.all([socket.close(), server.close()]);
      socket.onMessage((message) => {
        wifi.sent.push(JSON.parse(message));
        server.send(message);
      });
      server.onMessage((message) => wifi.losesReplies || socket.send(message));
    });
  return wifi;
}

const typed = (page) => page.inputValue("#answer");

test(
  "a pupil types into the squares, is told of near misses, and ends with the words to learn",
  LIMIT,
  async (t) => {
    const { url, command } = await together(t);
    await command("accents", "required");
    const ada = await player(t, url, "Ada", PHONE);
    await command("start");
    await choose(ada, "A tree");
    await ada.keyboard.type("arbol");
    assert.equal((await ada.locator(".lit").allTextContents()).join(""), "ARBOL");
    await ada.keyboard.press("Enter");
    await shows(ada, "#verdict", "Check the accent");
    assert.equal(await typed(ada), "arbol");
    await inspect(ada, "player-near");
    await ada.locator(".lit").first().tap();
    await ada.locator("#keys button", { hasText: "á" }).tap();
    assert.equal(await typed(ada), "árbol");
    await ada.keyboard.press("Enter");
    await shows(ada, "#verdict", "+3 points");
    await shows(ada, "#spoken", await ada.textContent("#question"));

    await guess(ada, "A horse", "cavallo");
    await shows(ada, "#verdict", "One letter out");
    await guess(ada, "A banana", "pera");
    await shows(ada, "#verdict", "7 letters");
    await guess(ada, "A boy", "zzzz");
    assert.equal(await typed(ada), "");
    assert.equal(await ada.locator(".break-before, .break-top").count(), 1);

    const keyboard = await ada.context().newCDPSession(ada);
    await keyboard.send("Input.imeSetComposition", {
      text: "nin",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await keyboard.send("Input.insertText", { text: "niño" });
    assert.equal(await typed(ada), "niño");
    await ada.keyboard.press("Enter");
    await shows(ada, "#verdict", "is right");

    await command("end");
    await shows(ada, "#review-title", "5 words");
    await shows(ada, "#review li", /A horseCABALLOYou typed “cavallo”/);
    await shows(ada, "#review li", "LA MESA");
    await shows(ada, ":focus", "Final place: 1 of 1");
    assert.equal(await countInSight(ada, "#rank"), 1);
    await inspect(ada, "player-review");

    await command("start");
    await shows(ada, "#status", "Go!");
    assert.doesNotMatch(await ada.textContent("#game"), /cavallo|CABALLO|Final|is right/);
    await command("clear");
    await shows(ada, "#problem", "closed the game");
    assert.equal(await ada.inputValue("#name"), "");
    assert.doesNotMatch(await ada.textContent("body"), /Ada/);
  },
);

test(
  "an answer is cleared when a teammate takes its entry, and Guess spends nothing",
  LIMIT,
  async (t) => {
    const { url, command, entry } = await together(t);
    const wifi = badWifi();
    const ada = await player(t, url, "Ada", { before: wifi.before });
    const bob = await bot(t, url, "Bob");
    await command("start");
    await choose(ada, "A horse");
    await ada.keyboard.type("caba");
    await bob.guess(entry("A horse"), "caballo");
    await shows(ada, "#verdict", "Bob has just solved");
    await ada.keyboard.type("llo\n");
    assert.equal(await typed(ada), "");
    await guess(ada, "A boy", "niño");
    assert.deepEqual(
      wifi.sent.flatMap(({ answer }) => answer ?? []),
      ["niño"],
    );
  },
);

test(
  "a guess survives a bad link: its lost reply, its correction, but not a new round",
  LIMIT,
  async (t) => {
    const { url, command } = await together(t);
    const wifi = badWifi();
    const ada = await player(t, url, "Ada", { before: wifi.before });
    const goDown = async () => {
      wifi.down = true;
      await wifi.drop();
      await shows(ada, "#link", "Reconnecting");
    };
    const send = async (clue, answer) => {
      await choose(ada, clue);
      await ada.fill("#answer", answer);
      await ada.keyboard.press("Enter");
    };
    await command("start");
    await shows(ada, "#status", "Go!");
    wifi.losesReplies = true;
    await send("A horse", "caballo");
    await send("A horse", "caballa");
    await shows(ada, "#verdict", "“caballo” is still waiting");
    await goDown();
    wifi.down = wifi.losesReplies = false;
    await shows(ada, "#verdict", "“caballo” is right");
    assert.equal(await typed(ada), "");

    await goDown();
    await send("A boy", "nino");
    await send("A boy", "niño");
    await shows(ada, "#verdict", "“niño” will be sent");
    wifi.down = false;
    await shows(ada, "#verdict", "“niño” is right");

    await goDown();
    await send("A tree", "árbol");
    await command("end");
    await command("start");
    wifi.down = false;
    await ada.locator("#link").waitFor({ state: "hidden" });
    await guess(ada, "A banana", "plátano");
    assert.deepEqual(
      wifi.sent.flatMap(({ answer }) => answer ?? []),
      ["caballo", "niño", "plátano"],
    );
  },
);

test(
  "with storage blocked one can play and reload; Hint and Leave ask before they cost",
  LIMIT,
  async (t) => {
    const { url, command } = await together(t, "cat,It purrs\ncow,It moos");
    const blockStorage = () => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
    };
    const ada = await player(t, url, "Ada", { before: (page) => page.addInitScript(blockStorage) });
    await command("start");
    await ada.reload();
    await shows(ada, "#status", "Go!");
    await ada.focus("#hint");
    await ada.keyboard.down("Enter");
    await shows(ada, "#verdict", "Letter 1 is C");
    for (let i = 0; i < 28; i++) await ada.keyboard.down("Enter");
    await ada.keyboard.up("Enter");
    assert.equal(await ada.locator("#news li").count(), 1);
    await ada.keyboard.press("Enter");
    await shows(ada, "#verdict", "Letter 2");
    ada.agrees = false;
    await ada.keyboard.press("Enter");
    await command("pause");
    await shows(ada, "#status", "Paused");
    await ada.click("#leave");
    assert.match(
      ada.asked.join("|"),
      /^This hint shows the last letter.*\|Leave the game for good\?$/,
    );
    assert.equal(await ada.locator("#news li").count(), 2);
    await command("hints", "off");
    await ada.locator("#hint").waitFor({ state: "hidden" });
  },
);

test("a page whose own timers have stopped still sends PING", LIMIT, async (t) => {
  const { url } = await together(t);
  const stopTimers = () => (window.setTimeout = window.setInterval = () => 0);
  let pings = 0;
  let thirdPing;
  const pinged = new Promise((resolve) => (thirdPing = resolve));
  const before = (page) => {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => /PING/.test(payload) && ++pings === 3 && thirdPing()),
    );
    return page.addInitScript(stopTimers);
  };
  const ada = await player(t, url, "Ada", { before });
  await pinged;
  assert.ok(await ada.isHidden("#link"));
});

test(
  "on 80 words with the keyboard open, each entry is in sight at a readable size",
  LIMIT,
  async (t) => {
    const syllables = ["ra", "te", "lo", "mi", "su", "na", "de", "ko", "pi"];
    const words = Array.from(
      { length: 80 },
      (_, i) => syllables[i % 9] + syllables[Math.floor(i / 9)] + "ranetsol".slice(0, 1 + (i % 5)),
    );
    const { url, command } = await together(
      t,
      words.map((word, i) => `${word},What is word number ${i}?`).join("\n"),
    );
    const ada = await player(t, url, "Ada", PHONE);
    await command("start");
    await ada.tap("#answer");
    await ada.setViewportSize({ width: 360, height: 400 });
    await ada.locator(".cramped").waitFor();
    for (let i = 0; i < 79; i++) {
      await ada.keyboard.press("Tab");
      assert.equal(await countInSight(ada, ".lit", "#scroller"), await ada.locator(".lit").count());
      assert.equal(await countInSight(ada, "#question, #answer"), 2);
      assert.ok((await ada.locator(".cursor").boundingBox()).width >= 20);
    }
    await inspect(ada, "player-keyboard");
    await ada.setViewportSize(PHONE.viewport);
    await command("end");
    await shows(ada, "#rank", "Final");
    assert.ok((await ada.locator(".square").first().boundingBox()).width >= 20);
  },
);

test("friends start each round themselves, and a leaver holds nobody up", LIMIT, async (t) => {
  const { url } = await host(t, workplace(), "--players 2");
  const ada = await player(t, url, "Ada", PHONE);
  const bob = await player(t, url, "Bob", PHONE);
  const again = (page) => page.getByRole("button", { name: "Play again" });

  await guess(ada, "purrs", "cat");
  await guess(bob, "moos", "cow");
  await again(ada).click();
  await shows(bob, "#rematch-clock", "The next game begins within");
  await again(bob).click();
  await guess(ada, "purrs", "cat");
  await guess(ada, "moos", "cow");
  await again(ada).click();
  await bob.close();

  await guess(ada, "moos", "cow");
  await shows(ada, "#news", "cow");
  assert.equal(await again(ada).isVisible(), false);
});

test(
  "a phone holds still: 15 squares fit, a long question is whole, and a score moves nothing",
  LIMIT,
  async (t) => {
    const long = "This question goes on and on, as some of them do. ".repeat(6);
    const list = `internationally,${long}\nnotwithstanding,Despite\ntea,A drink\nyak,An ox`;
    const { url, command, entry } = await together(t, list);
    const ada = await player(t, url, "Ada", PHONE);
    const bob = await bot(t, url, "Bob");
    await command("start");
    await shows(ada, "#status:focus", "Go!");
    await choose(ada, "goes on");
    const hidden = (id) => ada.$eval(id, (box) => Math.max(box.scrollWidth - box.clientWidth, 0));
    assert.equal(await hidden("#scroller"), 0);
    assert.ok(await ada.$eval("#question", (box) => box.scrollHeight <= box.clientHeight));
    assert.equal(await countInSight(ada, "#question, #answer"), 2);
    await inspect(ada, "player-long-question");

    await ada.evaluate("scroller.scrollTop = 20; scrollTo(0, 150)");
    const place = () =>
      ada.evaluate("[scrollY, scroller.scrollTop, grid.getBoundingClientRect().toJSON()]");
    await shows(ada, "#standing", "place");
    const before = await place();
    await bob.guess(entry("A drink"), "tea");
    await shows(ada, "#standing", "place 2");
    await ada.setViewportSize({ width: 360, height: 690 });
    await ada.evaluate("new Promise(requestAnimationFrame)");
    assert.deepEqual(await place(), before);
  },
);

test("another right word is never mixed with known letters unasked", LIMIT, async (t) => {
  const { url, command } = await together(t, "couch / sofa,A seat\ncat,It purrs");
  const ada = await player(t, url, "Ada", PHONE);
  await command("start");
  await choose(ada, "A seat");
  await ada.click("#hint");
  await shows(ada, "#verdict", "Letter 1");
  await ada.keyboard.type("sofa\n");
  await inspect(ada, "player-which");
  await ada.getByRole("button", { name: "sofa", exact: true }).click();
  await shows(ada, "#verdict", "“sofa” is right");
});

test("a finished group's clock stands during a pause", LIMIT, async (t) => {
  const { url, command } = await together(t, "cat,It purrs");
  await command("group", "1");
  await command("minutes", "5");
  const ada = await player(t, url, "Ada", { before: (page) => page.clock.install() });
  await bot(t, url, "Bob");
  await command("start");
  await guess(ada, "purrs", "cat");
  await command("pause");
  await shows(ada, "#status", "Paused");
  await ada.clock.runFor(3000);
  const { room } = await command("hints", "on");
  assert.equal(
    await ada.textContent("#clock"),
    room.played.secondsLeft === 300 ? "5:00" : `4:${room.played.secondsLeft - 240}`,
  );
});

test(
  "in a race a second tab gets no second seat, and the teacher sees a shared device",
  LIMIT,
  async (t) => {
    const { url, link } = await host(t, workplace(), "gamedata/pets.csv");
    const first = await open(t, url);
    const second = await tab(first, url);
    for (const [page, name, selector, text] of [
      [first, "Ada", "#roster", "Ada"],
      [second, "Trial", "#problem", "already has a seat in the race, as Ada"],
    ]) {
      if (page === second) await shows(page, "#other-seats", "Continue as Ada");
      await page.fill("#name", name);
      await page.keyboard.press("Enter");
      await shows(page, selector, text);
    }
    await player(t, url, "Bob");
    const desk = await open(t, link);
    await shows(desk, "#people", "Same device or router as Ada");
    await inspect(desk, "host-shared");
  },
);
