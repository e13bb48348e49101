// When the player did something, and which key it was.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { QUICK, ROUND, phone, players } from "./support.js";

const newPlayer = players(hooks);

const press = ({ page }, code, key, more = {}) => page.dispatchEvent("#glcanvas", "keydown", { code, key, ...more });
const moves = async (player) => new URLSearchParams(await player.query()).get("moves");
const moveKeys = ({ page }) => page.evaluate(() => [..."weadzx"].map((it) => window.inputs.at(-1).host.key_caps[it.charCodeAt() - 97]).join(""));

test("a tap is a tap, though the page stalls between its halves", async (t) => {
  const player = await newPlayer(t, { ...phone(), ...QUICK });
  await player.visit(ROUND.link);
  await player.page.evaluate(() =>
    addEventListener("pointerdown", () => {
      for (const end = performance.now() + 800; performance.now() < end; );
    }),
  );
  const devtools = await player.page.context().newCDPSession(player.page);
  // The times are given, so that a busy computer cannot lengthen the tap itself.
  const [touchPoints, timestamp] = [[await player.findMove("z")], Date.now() / 1000];
  const down = devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
  await sleep(50);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
  await down;
  await player.hears("Moves 1");
});

test("moves go by place and shortcuts by letter, and the keys' names are learned", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.page.addInitScript(() => delete Navigator.prototype.keyboard);
  await player.overhear();
  await player.visit(ROUND.link);
  // AZERTY.
  await press(player, "KeyZ", "w");
  assert.equal(await moveKeys(player), "zeadwx");
  // Dvorak, where the second is the key in the place of F.
  await press(player, "KeyE", ".");
  assert.equal(await moves(player), "ze");
  await press(player, "KeyF", "u");
  assert.equal(await moves(player), "z");
  // None of these names a key.
  await press(player, "KeyE", ">", { shiftKey: true });
  await press(player, "KeyD", "в");
  await press(player, "KeyI", "İ");
  await press(player, "", "d");
  assert.equal(await moves(player), "zedd");
  assert.equal(await moveKeys(player), "z.adwx");
  // A letter outside the places of letters is no move.
  await press(player, "Comma", "d");
  assert.equal(await moves(player), "zedd");
});

test("the browser's layout names the keys before any is pressed", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.page.addInitScript(() => {
    const azerty = { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w", KeyM: ",", Semicolon: "m" };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(azerty));
  });
  await player.visit(ROUND.link);
  await player.find("W down-left");
});

test("the number pad moves with NumLock on or off, and elsewhere keeps its meaning", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit(ROUND.link);
  for (const [digit, key] of [[1, "1"], [9, "PageUp"], [6, "6"], [6, "ArrowRight"], [6, "6"], [3, "PageDown"]]) {
    await press(player, `Numpad${digit}`, key);
  }
  assert.equal(await moves(player), "zedddx");
  await player.visit();
  await press(player, "Numpad4", "4");
  await player.page.keyboard.type("2");
  assert.equal(await player.page.locator("#seed").inputValue(), "42");
});
