// What the page does for the game's stores and files, and when it is out of sight.

import assert from "node:assert/strict";
import { readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";

import { QUICK, ROUND, named, players, scratch, until } from "./support.js";

const newPlayer = players(hooks);

test("the two stores are apart, and a refusal has its cause", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.visitWithoutMain();
  const outcomes = await player.page.evaluate(async (script) => {
    const { loadItem, storeItem } = await import(script);
    const become = (get) => Object.defineProperty(window, "localStorage", { get, configurable: true });
    const refuse = (name) => () => {
      throw new DOMException("", name);
    };
    return {
      tab: [storeItem(true, "a", "text"), sessionStorage["hex-chase/a"], loadItem(true, "a").text],
      absent: loadItem(false, "a").outcome,
      full: storeItem(false, "a", "x".repeat(6e6)),
      refused: [refuse("SecurityError"), () => null, refuse("UnknownError")].map(
        (get) => (become(get), [loadItem(false, "a").outcome, storeItem(false, "a", "")]),
      ),
    };
  }, named(/^storage\./));
  // src/platform/page.rs names these numbers.
  assert.deepEqual(outcomes, { tab: [0, "text", "text"], absent: 1, full: 2, refused: [[3, 3], [3, 3], [4, 4]] });
});

test("the game hears of a cleared storage, and looks again on its return from the cache", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.overhear();
  await player.visit();
  await player.page.evaluate(() => {
    const { localStorage } = document.body.appendChild(document.createElement("iframe")).contentWindow;
    localStorage.setItem("a stranger's", "");
    localStorage.clear();
  });
  await until(async () => (await player.sent("Stored")).length === 1);

  const isHiddenAfter = (type) =>
    player.page.evaluate((type) => {
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
      return window.inputs.at(-1).host.hidden;
    }, type);
  assert.deepEqual([await isHiddenAfter("pagehide"), await isHiddenAfter("pageshow")], [true, false]);
  assert.equal((await player.sent("Stored")).length, 2);
});

test("the browser is asked once to keep the storage, after the player has saved something", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persisted = async () => "granted" in sessionStorage;
    navigator.storage.persist = () => (window.asked++, new Promise((answer) => (window.answer = answer)));
  });
  const state = () => page.evaluate(() => `${window.asked} ${window.inputs.at(-1).host.keeping}`);
  await player.overhear();
  await player.visit(ROUND.link);
  await page.keyboard.press("Tab");
  assert.equal(await state(), "0 Unpromised");
  await page.keyboard.type("ml");
  assert.equal(await state(), "1 Unpromised");
  await page.evaluate(() => window.answer((sessionStorage.granted = true)));
  await until(async () => (await state()) === "1 Promised");

  await player.reload();
  await page.keyboard.press("m");
  assert.equal(await state(), "0 Promised");
});

test("a time limit does not run while the page is hidden", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await page.clock.install();
  await player.visit("?game=planes");
  for (const name of ["Options", "Time per move", "Time per move", "Time per move", "Back"]) {
    await page.getByRole("button", { name }).dispatchEvent("click");
    await page.clock.fastForward(600);
  }
  for (const key of ["Enter", "n", "Enter"]) await page.keyboard.press(key);
  await player.hears("Your turn", "Shots 0");
  // Playwright keeps every page visible.
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await page.clock.fastForward(600_000);
  await hide(false);
  assert.match(await player.status(), /Your turn.*Shots 0/);
  await page.clock.fastForward(61_000);
  await player.hears("Shots 1");
});

test("a file is saved, chosen or dropped", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  const folder = await scratch(t);
  // Playwright catches choosers only from a moment after it gets a listener.
  page.on("filechooser", () => {});
  await player.overhear();
  await player.visit("?game=planes");
  const ask = async (request, event) => {
    await page.evaluate((request) => (window.fileRequest = request), request);
    return (await Promise.all([page.waitForEvent(event), page.keyboard.press("b")]))[0];
  };
  const newsOf = async (deed) => {
    await page.evaluate(() => (window.inputs.length = 0));
    await deed();
    await until(async () => (await player.sent("File")).length > 0);
    return player.sent("File");
  };
  const choose = (name) => newsOf(async () => (await ask("Open", "filechooser")).setFiles(join(folder, name)));

  // Any file but an export would raise the cover, which takes the keys, while a teacher's program comes.
  const [name, text] = ["all.json", `{"version":"${"张伟👍".repeat(5000)}`];
  const download = await ask({ Save: { name, text } }, "download");
  assert.deepEqual([download.suggestedFilename(), await readFile(await download.path(), "utf8")], [name, text]);
  assert.deepEqual(await player.sent("File"), [{ Offered: name }]);

  await writeFile(join(folder, name), `\ufeff${text}\ud800!`, "utf16le");
  const opened = [{ Opened: { name, text: `${text}\ufffd!` } }];
  assert.deepEqual([await choose(name), await choose(name)], [opened, opened]);

  await writeFile(join(folder, "huge"), "");
  await truncate(join(folder, "huge"), (64 << 20) + 1);
  assert.deepEqual(await choose("huge"), [{ TooLarge: "huge" }]);

  const devtools = await page.context().newCDPSession(page);
  const drop = (path) =>
    newsOf(async () => {
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
      }
    });
  assert.deepEqual(await drop(join(folder, name)), opened);
  assert.deepEqual(Object.keys((await drop(folder))[0]), ["Unreadable"]);
});
