// The editor and the player's maps, by a real finger, mouse and keys.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import * as hooks from "node:test";
import { test } from "node:test";

import { DESKTOP, MAP, QUICK, phone, players, tools } from "./support.js";

const newPlayer = players(hooks);

const NAME = "护城河 <img src=x onerror=alert(1)>";

test("a map is drawn by finger, outlives a reload, and is kept, tried and exported", async (t) => {
  const player = await newPlayer(t, { ...phone(), reducedMotion: "reduce" });
  const { page } = player;
  await player.visit();
  for (const name of ["More", "Editor", "New map"]) await player.choose(name);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  const space = ([row, turn]) => player.find(`Row ${row}, space ${turn}:`);
  for (const stroke of [["32", "35", "45", "54", "52", "42", "32"], ["53", "63", "64"]]) {
    for (const [index, at] of stroke.entries()) await touch(index ? "Move" : "Start", await space(at));
    await touch("End");
  }
  await player.hears("Missing: the thief, the guard, the gate.");
  await player.reload();
  for (const [piece, at] of [["Thief", "33"], ["Guard", "54"], ["Gate", "64"]]) {
    await player.choose(piece);
    await player.pointAt(await space(at));
  }
  await player.hears("Sure escape · Par 8", "Ideas: Lure");

  await player.choose("Keep");
  await page.getByRole("textbox").fill(NAME);
  for (const name of ["Save", "Try it"]) await player.choose(name);
  const code = new URLSearchParams(await player.query()).get("map");
  await player.solve();
  for (const screen of ["Editor", "My maps"]) {
    await page.goBack();
    await player.hears(screen);
  }
  await page.getByRole("button", { name: NAME }).waitFor();
  for (const name of ["Make a pack of them", "Send"]) await player.choose(name);
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Save as a file")]);
  await player.hears(`asked to download ${download.suggestedFilename()}`);
  const { map, name } = JSON.parse(tools("show", await download.path(), "--format", "json"));
  assert.deepEqual([map, name], [code, NAME]);
});

test("keys answer while it is made deeper, and Ctrl+Z and Ctrl+Shift+Z undo and redo", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { keyboard } = player.page;
  await player.visit(`?map=${MAP.code}`);
  for (const name of ["Menu", "More", "Editor", "From the last round"]) await player.choose(name);
  await keyboard.press("p");
  await player.hears("Making it deeper");
  await keyboard.press("b");
  await player.hears("Making it deeper", "Tap between two cells");
  await keyboard.press("u");
  await keyboard.press("Delete");
  for (const [keys, isWhole] of [["ControlOrMeta+z", true], ["ControlOrMeta+Shift+z", false]]) {
    await keyboard.press(keys);
    await player.hears(isWhole ? "Row 4, space 4: a cell" : "Row 4, space 4: empty");
  }
});

test("maps go into an export that the other game's program writes, even with no storage", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, reducedMotion: "reduce" });
  await player.page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await player.visit();
  for (const name of ["More", "Editor", "New map", "Row 1, space 1", "Keep", "Save", "Settings", "Export and"]) {
    await player.choose(name);
  }
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose("Export$")]);
  const { files } = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual(files["maps.json"].maps.map(({ name }) => name), ["Map 1"]);
});
