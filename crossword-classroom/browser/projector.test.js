import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  bot,
  countInSight,
  host,
  inspect,
  LIMIT,
  open,
  player,
  PHONE,
  ROOT,
  shows,
  WIDE,
  workplace,
} from "./product.js";

const NAMES = `Amara Benjamin Chloé Dmitri Eleanor Farid Grace Hiroshi Isabella Jamal Katarzyna Liam
  Mohammed Nia Oliver Priya Quentin Rosa Sebastian Tamar Umar Valentina William Ximena Yusuf Zoë
  Alexandra Bao Christopher Daisy Emeka Fatima Gabriel Hannah Ivan`.split(/\s+/);

test("the projector shows a class of 36, from joining to the answers", LIMIT, async (t) => {
  const { url, link, command } = await host(t, workplace(), join(ROOT, "gamedata/networking.csv"));
  const projector = await open(t, `${url}/projector`, WIDE);
  const desk = await open(t, link, WIDE);
  const bots = [];
  for (const name of NAMES) bots.push(await bot(t, url, name));
  const jo = await player(t, url, "Jo", PHONE);
  await shows(projector, "#headline", "36 here");
  assert.equal(await countInSight(projector, "#names li", "#stage"), 36);
  await inspect(projector, "projector-join");
  await inspect(jo, "waiting");

  await desk.selectOption("#mode", "together");
  await desk.getByLabel("Jo’s group").selectOption("Blue team");
  await desk.fill("#minutes", "10");
  await desk.keyboard.press("Enter");
  await inspect(desk, "host-groups");
  await desk.click("#start");
  await shows(jo, "#team", "Blue team");
  await shows(jo, "#scores", "Benjamin");
  const { report } = await command("hints", "on");
  const answerOf = ({ row, column, length, direction }) =>
    Array.from({ length }, (_, i) =>
      direction === "across" ? report.cells[row][column + i] : report.cells[row + i][column],
    ).join("");
  const play = async () => {
    for (const [i, each] of bots.entries()) {
      const entry = report.entries[(i * i) % 7];
      await each.guess(entry, answerOf(entry));
    }
  };
  await play();
  await shows(projector, "#done", /[1-9]\d% done/);
  await shows(projector, "#clock", /^9:\d\d$/);
  assert.equal(await countInSight(projector, "#standings li", "#stage"), 9);
  for (const name of NAMES) await shows(projector, ".members", name);
  const colours = await projector.$$eval("#standings li", (all) =>
    all.map((each) => getComputedStyle(each).backgroundColor),
  );
  assert.equal(new Set(colours).size, 9);
  assert.equal(new Set(await projector.locator("#standings .mark").allTextContents()).size, 9);
  await inspect(projector, "projector");
  await inspect(jo, "player-together");

  await jo.click("#leave");
  await command("end");
  await shows(projector, "#podium", "team");
  await shows(projector, "#stage", "Jo");
  assert.equal(await countInSight(projector, "#qr, #join"), 2);
  await shows(projector, "#podium .place-1", "team");
  await inspect(projector, "projector-podium");
  await projector.keyboard.press("ArrowRight");
  await shows(projector, "#questions", answerOf(report.entries[0]));
  await inspect(projector, "projector-answers");

  await command("mode", "race");
  await command("start");
  await play();
  await shows(projector, "#headline", "Round 2");
  assert.equal(await countInSight(projector, "#standings li", "#stage"), 35);
  await inspect(projector, "projector-race");
});
