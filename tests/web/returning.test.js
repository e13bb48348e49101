// What outlasts a closed tab, reaches another tab, and moves to another browser.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { Player, QUICK, ROUND, players, scratch } from "./support.js";

const newPlayer = players({ before, after });

async function newTab({ page, site }, query = "") {
  const tab = new Player(await page.context().newPage(), site);
  await tab.visit(query);
  return tab;
}

test("a round outlasts its tab as the same attempt, and the count of escapes lasts as long as a tab", async (t) => {
  const first = await newPlayer(t, QUICK);
  await first.visit(ROUND.link);
  await first.page.keyboard.type(ROUND.win.slice(0, 3));
  await first.hears("Moves 3");
  await first.page.close();

  const second = await newTab(first);
  await second.choose("Resume");
  await second.page.keyboard.type(ROUND.win.slice(3));
  await second.hears("Stars: 3 of 3", "Wins: 1");
  await second.reload();
  await second.hears("Stars: 3 of 3", "Wins: 1");
  await (await newTab(first)).hears("Wins: 0");
});

test("mute reaches another tab", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  await player.choose("Settings");
  await (await newTab(player, ROUND.link)).page.keyboard.press("m");
  await player.hears("Sound: off");
});

test("a full storage is told at both tables, and both games are saved once there is room", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit();
  await player.page.evaluate(() => {
    let filler = "";
    for (let more = 1 << 23; more > 0; more >>= 1) {
      try {
        localStorage.filler = filler + "x".repeat(more);
        filler = localStorage.filler;
      } catch {
        // Half as much may still fit.
      }
    }
  });
  for (const names of [["More", "Planes", "New match", "Edges"], ["Menu", "Hex Chase", "Start game"]]) {
    for (const name of names) await player.choose(name);
    await player.hears("Not saved: the storage is full");
  }
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.page.waitForFunction(() => localStorage["hex-chase/chase.json"] && localStorage["hex-chase/planes-open.json"]);
});

test("an export from one browser is imported in another, also after an editor has saved it as UTF-16", async (t) => {
  const old = await newPlayer(t, QUICK);
  await old.visit();
  const record = await readFile("tests/data/planes-1.json", "utf8");
  await old.page.evaluate((record) => (localStorage["hex-chase/planes.json"] = record), record.replace("Ace 7", "小明"));
  for (const name of ["Settings", "Export and import"]) await old.choose(name);
  await old.hears("One file holds");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.choose("Export$")]);
  await old.hears(`asked to download ${download.suggestedFilename()}`, "Safari erases");
  const file = join(await scratch(t), "moved.json");
  await writeFile(file, `\ufeff${await readFile(await download.path(), "utf8")}`, "utf16le");

  const fresh = await newPlayer(t, QUICK);
  await fresh.visit();
  for (const name of ["Settings", "Export and import"]) await fresh.choose(name);
  await fresh.hears("One file holds");
  const [chooser] = await Promise.all([fresh.page.waitForEvent("filechooser"), fresh.choose("Import")]);
  await chooser.setFiles(file);
  await fresh.hears("New matches of Planes: 3");
  await fresh.visit("?game=planes");
  await fresh.hears("Expert · Shots 1");
  assert.equal(await fresh.page.evaluate(() => JSON.parse(localStorage["hex-chase/planes.json"]).nickname), "小明");
});

test("where the browser drops the download, a long export moves by copying and pasting", async (t) => {
  const player = await newPlayer(t, { ...QUICK, permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = player;
  await player.visit();
  const rows = Array.from({ length: 1000 }, (_, id) => [id, id, 20810, "master", 65, true, 4, 3, 3, 1]);
  await page.evaluate((matches) => {
    localStorage["hex-chase/planes-old-1.json"] = JSON.stringify({ version: 2, matches });
    HTMLAnchorElement.prototype.click = () => {};
  }, rows);
  for (const name of ["Settings", "Export and import", "Export$", "Copy the text"]) await player.choose(name);
  await player.hears("The whole text is copied");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.hears("One file holds");
  await page.getByLabel("Or paste an export here").focus();
  await page.keyboard.press("Control+V");
  await player.hears("New matches of Planes: 1000");
});

test("an export that is dropped on a round is imported, and the round is still there", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visit("?seed=5");
  await player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "old.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, await readFile("tests/data/export-1.json", "utf8"));
  await player.hears("New dailies done: 1", "New matches of Planes: 4");
  await player.choose("Back");
  await player.hears("Seed: 5");
  await player.choose("Menu");
  await player.choose("More");
  await player.find("Streak 9");
});

test("a link that a chat app has mangled opens its round as the address", async (t) => {
  const player = await newPlayer(t, QUICK);
  for (const query of [`${ROUND.link}快来试试`, `${ROUND.link}?from=singlemessage`, "?seed%3D482913%26difficulty%3Dhard)"]) {
    await player.visit(query);
    await player.hears("Hard · Moves 0", "Seed: 482913");
  }
});
