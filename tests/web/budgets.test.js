// The budgets that can be counted. benches/page.mjs times the rest.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, FONTS, QUICK, ROUND, SITE, WASM, players } from "./support.js";

const newPlayer = players(hooks);

const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);

test("the whole site is under 1,800 KB gzipped", (t) => {
  const total = gzipped(readdirSync(SITE));
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 1_800_000, `${total} bytes`);
});

for (const { game, budget, link, keys, other } of [
  { game: "the chase", budget: 650, link: ROUND.link, keys: ["z"], other: WASM.planes },
  { game: "Planes", budget: 680, link: "?game=planes", keys: ["Enter", "n", "Enter"], other: WASM.chase },
]) {
  test(`${game} can be played after at most ${budget} KB gzipped`, async (t) => {
    const player = await newPlayer(t, QUICK);
    const served = [];
    // The other game and the fonts never come.
    player.site.intercept = (name) => other.test(name) || FONTS.test(name) || (served.push(name), false);
    await player.visit(link);
    for (const key of keys) await player.page.keyboard.press(key);
    await player.hears("Your turn");
    const total = gzipped(served);
    t.diagnostic(`${total} bytes in ${served.length} files`);
    assert.ok(served.some((name) => name.endsWith(".wasm")) && total <= budget * 1000, `${total} bytes: ${served}`);
  });
}

test("while the player thinks, nothing asks for a frame", async (t) => {
  const player = await newPlayer(t, DESKTOP);
  const { page } = player;
  await page.addInitScript(() => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (then) => (window.asked++, ask(then));
  });
  const framesAsked = async (during) => {
    await page.waitForTimeout(500);
    await player.drawn();
    const before = await page.evaluate(() => window.asked);
    await during();
    await page.waitForTimeout(1200);
    return (await page.evaluate(() => window.asked)) - before;
  };
  await player.visit(ROUND.link);
  assert.ok((await framesAsked(() => page.keyboard.press("z"))) > 0);
  await player.hears("Your turn", "Moves 1");
  await page.mouse.move(20, 400, { steps: 10 });
  assert.equal(await framesAsked(() => {}), 0);
  await page.keyboard.press("Escape");
  await page.keyboard.type("1");
  assert.equal(await framesAsked(() => {}), 0);

  await player.visit("?game=planes");
  for (const key of ["Enter", "n", "Enter"]) await page.keyboard.press(key);
  await player.hears("Your turn");
  assert.equal(await framesAsked(() => {}), 0);
});

test("wasm memory is at most 20 MB, and flat over 1,000 rounds", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 320, height: 440 }, reducedMotion: "reduce" });
  await player.visit(ROUND.link);
  await player.spareTheBrowser();
  // Each round is dealt, played to its end by the first legal move, and drawn.
  const memoryAfter = (rounds) =>
    player.page.evaluate(async (rounds) => {
      const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
      const status = () => document.querySelector("#status").textContent;
      const move = () => /You can go: (.)/.exec(status())?.[1];
      const seeds = new Set();
      for (let round = 0; round < rounds; round++) {
        press("n");
        for (let turn = 0; turn < 30 && move(); turn++) press(move());
        seeds.add(/Seed: (\d+)/.exec(status())[1]);
        await new Promise(requestAnimationFrame);
      }
      return [seeds.size, window.wasm_memory.buffer.byteLength];
    }, rounds);
  const [[, early], [dealt, late]] = [await memoryAfter(50), await memoryAfter(950)];
  t.diagnostic(`${early} bytes after 50 rounds, ${late} after 1,000`);
  // The bucket has 1,000 rounds, of which three are dailies that are due.
  assert.ok(dealt >= 947, `${dealt} rounds`);
  assert.ok(late <= 20e6);
  assert.equal(late, early);
});

test("and so it is in Planes, once the list of replays is full", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 320, height: 440 }, reducedMotion: "reduce" });
  await player.visit("?game=planes");
  await player.spareTheBrowser();
  // Each match is begun, given one shot, resigned, reviewed and drawn.
  const memoryAfter = (matches) =>
    player.page.evaluate(async (matches) => {
      const keys = ["Enter", "n", "Enter", "ArrowUp", "Enter", "q", "Enter", "v", "Escape", "Tab", "Escape"];
      for (let match = 0; match < matches; match++) {
        for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(requestAnimationFrame);
      }
      const finished = (name) => JSON.parse(localStorage[`hex-chase/${name}.json`] ?? "{}").matches?.length ?? 0;
      return [finished("planes") + finished("planes-old-1"), window.wasm_memory.buffer.byteLength];
    }, matches);
  const [[, early], [played, late]] = [await memoryAfter(110), await memoryAfter(90)];
  t.diagnostic(`${early} bytes after 110 matches, ${late} after 200`);
  assert.equal(played, 200);
  assert.ok(late <= 20e6);
  assert.equal(late, early);
});
