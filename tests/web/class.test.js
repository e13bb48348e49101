// A teacher and a pupil, each in a browser of their own, with no server but the static host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";

import { MAP, QUICK, ROUND, WASM, phone, players, scratch, tools, until } from "./support.js";

const newPlayer = players(hooks);

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" };
const PROJECTOR = { viewport: { width: 1024, height: 768 }, ...CLIPBOARD };
/** The game's own fonts lack the first two of these characters. */
const CELLS = `名称\t地图码\r\n龘靐河\t${MAP.code}\r\n绕远路\t${ROUND.link}\r\n`;

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
const copied = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

async function paste(player, text) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.page.keyboard.press("ControlOrMeta+v");
}

async function download(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.choose(button)]);
  return file.path();
}

async function chooseFile(player, path) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("Choose a file")]);
  await chooser.setFiles(path);
}

/** A file of this text, as a path. */
async function saved(t, name, content) {
  const path = join(await scratch(t), name);
  await writeFile(path, content);
  return path;
}

test("a pack goes from pasted cells by its QR code to a phone, and the result comes back into a table", async (t) => {
  const teacher = await newPlayer(t, PROJECTOR);
  await teacher.visit();
  for (const name of ["More", "Packs", "Open a pack"]) await teacher.choose(name);
  await teacher.hears("drop a file here");
  await paste(teacher, CELLS);
  await teacher.hears("Solved 0/2");
  for (const name of ["Send", "Copy the link"]) await teacher.choose(name);
  const link = await copied(teacher);
  assert.equal(tools("link", await saved(t, "cells.txt", CELLS), "--url", teacher.site.url).trim(), link);
  const scanned = run("zbarimg", "--quiet", "--raw", await saved(t, "screen.png", await teacher.page.screenshot()));
  assert.equal(scanned.trim().toLowerCase(), link);

  const pupil = await newPlayer(t, { ...phone(), ...CLIPBOARD });
  const served = [];
  // A pupil needs no other program.
  pupil.site.intercept = (name) => (served.push(name), WASM.planes.test(name));
  await pupil.visit(new URL(scanned).search);
  await pupil.choose("Play round 1");
  await pupil.solve();
  await pupil.choose("Next round");
  await pupil.page.keyboard.type(ROUND.loss);
  await pupil.hears("You were caught");
  await pupil.page.goBack();
  await pupil.choose("Hand in");
  await pupil.page.getByRole("textbox").fill("=1+1");
  await pupil.choose("Copy my result");
  assert.ok(!served.some((name) => WASM.class.test(name)));

  for (const name of ["Back", "Results"]) await teacher.choose(name);
  await paste(teacher, `小明 10:02\n${await copied(pupil)}\n老师好`);
  await teacher.hears("New pupils: 1", "Stumped most: 2. 绕远路");
  await teacher.reload();
  const table = await readFile(await download(teacher, "Export as CSV"), "utf8");
  assert.match(table, /^\ufeff"Name".*"Round 1 龘靐河".*\r\n"'=1\+1","1","3","3","0",/);
  for (const name of ["=1\\+1", "2. 绕远路"]) await teacher.choose(name);
  await teacher.hears("Review: move 3 of 3", "=1+1");
  await teacher.page.goBack();
  await teacher.hears("Handed in");
});

test("the page prints names that its fonts lack, and does so again with no network", async (t) => {
  const teacher = await newPlayer(t, { ...PROJECTOR, faulty: true });
  const { page } = teacher;
  const isKept = (name) =>
    page.evaluate(async (name) => {
      const [cache] = await caches.keys();
      const files = cache ? await (await caches.open(cache)).keys() : [];
      return navigator.serviceWorker.controller !== null && files.some(({ url }) => url.includes(name));
    }, name);
  await teacher.visit(new URL(tools("link", await saved(t, "cells.txt", CELLS), "--url", teacher.site.url)).search);
  await until(() => isKept("/index.html"));
  assert.equal(await isKept("/class."), false);
  await teacher.choose("Print");
  await until(() => isKept("/class."));

  teacher.site.close();
  await teacher.visit("?offline");
  for (const name of ["More", "Packs", "Pack: Solved 0/2", "Print"]) await teacher.choose(name);
  const rounds = await download(teacher, "Rounds as PDF");
  run("qpdf", "--check", rounds);
  assert.match(run("pdftotext", rounds, "-"), /1\. 龘靐河/);
  const picture = join(await scratch(t), "page");
  run("pdftoppm", "-r", "150", "-png", "-singlefile", rounds, picture);
  assert.ok(run("zbarimg", "--quiet", "--raw", `${picture}.png`).includes(`${teacher.site.url}?map=${MAP.code}`));
  assert.match(run("pdftotext", await download(teacher, "Answers as PDF"), "-"), /2\. 绕远路/);
});

test("a chosen or dropped file is opened or named, also when its program first fails to come", async (t) => {
  const player = await newPlayer(t, { ...QUICK, faulty: true });
  const { page } = player;
  await player.visit(ROUND.link);
  player.site.intercept = (name, response) => WASM.class.test(name) && response.writeHead(503).end();
  const dataTransfer = await page.evaluateHandle((text) => {
    const files = new DataTransfer();
    files.items.add(new File([text], "week3.txt"));
    return files;
  }, `# Week 3\n${MAP.code}\n`);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  const again = page.getByRole("button", { name: "Try again" });
  await again.waitFor();
  player.site.intercept = null;
  await again.click();
  await player.hears("Week 3", "Solved 0/1");

  await player.visit();
  for (const name of ["More", "Packs", "Open a pack"]) await player.choose(name);
  await chooseFile(player, await saved(t, "gbk.csv", Buffer.from(`\xbb\xa4\xb3\xc7,${MAP.code}`, "latin1")));
  await player.hears("gbk.csv was not opened", "CSV UTF-8");
  await chooseFile(player, await saved(t, "utf16.txt", Buffer.from(`\ufeff${CELLS}`, "utf16le")));
  await player.hears("Solved 0/2");
});
