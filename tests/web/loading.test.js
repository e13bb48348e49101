// Loading, failing to load, and playing with no network.

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { DESKTOP, FONTS, Player, QUICK, ROUND, SITE, WASM, host, launchOptions, players, scratch, until } from "./support.js";

const newPlayer = players(hooks);
const FAULTY = { ...DESKTOP, faulty: true };

/** Waits for the cover to say this, in sight and to a screen reader. */
async function isTold(player, words) {
  await player.page.locator("#cover").getByText(words).waitFor();
  await player.hears(words);
}

/** Holds a file back. The result sends it up to a share of its size, with no Content-Length. */
function trickle({ site }, pattern) {
  let [response, bytes, sent] = [null, null, 0];
  site.intercept = async (name, answer) => {
    if (!pattern.test(name)) return false;
    bytes = await readFile(join(SITE, name));
    response = answer.writeHead(200, { "Content-Type": "text/javascript" });
    return true;
  };
  return async (share) => {
    await until(() => response);
    const end = Math.ceil(bytes.length * share);
    response[share < 1 ? "write" : "end"](bytes.subarray(sent, end));
    sent = end;
  };
}

/** Waits for the bar, its figure and what a screen reader gets of it. */
async function hasCome({ page }, percent) {
  await page.locator(`[role=progressbar][aria-valuenow="${percent}"]`).getByText(`${percent}%`).waitFor();
  const [part, whole] = [await page.locator("#bar div").boundingBox(), await page.locator("#bar").boundingBox()];
  assert.equal(Math.round((100 * part.width) / whole.width), percent);
}

const offersReload = ({ page }) => page.getByRole("button", { name: "Reload" }).isVisible();

test("the cover shows how much has come, and offers Reload only while nothing comes", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const sendScript = trickle(player, /^gl\./);
  await page.goto(player.site.url, { waitUntil: "commit" });
  await isTold(player, "Loading");
  assert.equal(await page.title(), "六边形追击 Hex Chase");
  await sendScript(0.5);
  await until(async () => (await page.clock.fastForward(16_000), offersReload(player)));

  const send = trickle(player, WASM.chase);
  await sendScript(1);
  for (const percent of [10, 40, 70]) {
    await send(percent / 100);
    await hasCome(player, percent);
    await page.clock.fastForward(9000);
    assert.ok(!(await offersReload(player)), `at ${percent}%`);
  }
  await page.clock.fastForward(9000);
  await isTold(player, "stalled");
  assert.ok(await offersReload(player));
  await send(0.9);
  await hasCome(player, 90);
  await isTold(player, "Loading");
  assert.ok(!(await offersReload(player)));
  await send(1);
  await player.ready();
  await page.clock.fastForward(60_000);
  assert.match(await player.status(), /^Hex Chase/);
});

test("a failed or damaged download is told, and Reload recovers", async (t) => {
  const refuse = (response) => response.writeHead(404, { "Cache-Control": "max-age=600" }).end();
  const cut = (response) => response.writeHead(200, { "Content-Length": 99 }).write("\0asm", () => response.destroy());
  for (const [file, answer, words] of [
    [/\.wasm$/, refuse, "could not be downloaded"],
    [/\.wasm$/, cut, "could not be downloaded"],
    [/\.wasm$/, (response) => response.end("<html>"), "damaged"],
    [/^gl\./, refuse, "could not be downloaded"],
    [/^input\./, refuse, "could not be downloaded"],
  ]) {
    const player = await newPlayer(t, FAULTY);
    player.site.intercept = (name, response) => file.test(name) && (answer(response), true);
    await player.page.goto(player.site.url + ROUND.link);
    await isTold(player, words);
    player.site.intercept = null;
    await player.page.keyboard.press("Enter");
    await player.hears("Your turn");
  }
});

test("the second game is waited for under the cover, and Back leaves the wait", async (t) => {
  const player = await newPlayer(t, QUICK);
  const send = trickle(player, WASM.planes);
  await player.visit();
  await send(0.3);
  await player.choose("More");
  await player.choose("Planes");
  await isTold(player, "Loading");
  await hasCome(player, 30);
  await player.page.goBack();
  await player.ready();
  assert.match(await player.status(), /^Hex Chase/);

  await player.choose("More");
  await player.choose("Planes");
  await isTold(player, "Loading");
  await send(0.6);
  await hasCome(player, 60);
  assert.ok(!(await offersReload(player)));
  player.site.intercept = null;
  await send(1);
  await player.ready();
  await player.find("New match");
});

test("where the second game will not come, the first goes on, and a retry recovers", async (t) => {
  for (const answer of [
    (response) => response.writeHead(404, { "Cache-Control": "max-age=600" }).end(),
    (response) => response.writeHead(200, { "Cache-Control": "max-age=600" }).end("<html>"),
    (response) => response.destroy(),
  ]) {
    const player = await newPlayer(t, { ...QUICK, faulty: true, serviceWorkers: "block" });
    player.site.intercept = (name, response) => WASM.planes.test(name) && (answer(response), true);
    await player.visit();
    await player.choose("More");
    await player.choose("Planes");
    await isTold(player, "This game could not be downloaded");
    await player.page.locator("#cover").getByRole("button", { name: "Back" }).click();
    await player.ready();
    await player.isAtDepth(2);
    assert.equal(await player.query(), "");

    await player.choose("Planes");
    await isTold(player, "This game could not be downloaded");
    player.site.intercept = null;
    await player.page.keyboard.press("Enter");
    await player.ready();
    await player.find("New match");
  }
});

test("a link to Planes is read leniently, and needs nothing of the chase", async (t) => {
  const player = await newPlayer(t, QUICK);
  player.site.intercept = (name) => WASM.chase.test(name);
  await player.visit("?lang=en&amp;GAME=+Planes");
  await player.find("New match");
});

test("a browser without wasm, WebGL or scripts is told which it lacks", async (t) => {
  for (const [cripple, words] of [
    [() => delete window.WebAssembly, "needs WebAssembly"],
    [() => (HTMLCanvasElement.prototype.getContext = () => null), "needs WebGL"],
    [() => (WebGLRenderingContext.prototype.getExtension = () => null), "needs WebGL"],
  ]) {
    const player = await newPlayer(t);
    await player.page.addInitScript(cripple);
    await player.page.goto(player.site.url);
    await isTold(player, words);
  }
  const player = await newPlayer(t, { ...DESKTOP, javaScriptEnabled: false });
  await player.page.goto(player.site.url);
  assert.ok(await player.page.locator("noscript p").isVisible());
});

test("a browser without depth textures plays, and gets no alert", async (t) => {
  const player = await newPlayer(t, QUICK);
  await player.page.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  });
  await player.visit(ROUND.link);
  await player.walk(ROUND.win);
  await player.hears("You escaped!");
  await player.visit("?game=planes");
  await player.find("New match");
});

test("the game plays before its fonts have come, or with none, and they move nothing on an open screen", async (t) => {
  const slow = await newPlayer(t, { ...QUICK, faulty: true, serviceWorkers: "block" });
  const send = trickle(slow, /^bold\./);
  // Some hosts answer for a missing file with a page.
  const lacking = await newPlayer(t, { ...QUICK, faulty: true });
  lacking.site.intercept = (name, response) => FONTS.test(name) && response.end("<html>");
  const lookAlikeAfter = async (...keys) => {
    const pictures = [];
    for (const player of [slow, lacking]) {
      for (const key of keys) await player.page.keyboard.press(key);
      await player.drawn();
      pictures.push(await player.page.screenshot());
    }
    return pictures[0].equals(pictures[1]);
  };

  for (const player of [slow, lacking]) await player.visit(ROUND.link);
  await send(1);
  await slow.page.waitForTimeout(1000);
  assert.ok(await lookAlikeAfter("r"));
  await until(async () => !(await lookAlikeAfter("k", "Escape")));
  assert.equal(await slow.page.evaluate(() => document.fonts.size), 1);
  await lacking.walk(ROUND.win);
  await lacking.hears("You escaped!");
});

test("a lost GL context is told, and Reload comes back to the position", async (t) => {
  const player = await newPlayer(t, FAULTY);
  await player.visit(ROUND.link);
  await player.walk("ze");
  await player.page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext(),
  );
  await isTold(player, "context lost");
  await player.page.keyboard.press("d");
  await player.page.getByRole("button", { name: "Reload" }).click();
  await player.hears("Your turn", "Moves 2");

  // A context that the browser gives back needs no click.
  await player.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
    window.isOld = true;
    loser.loseContext();
  });
  await player.page.waitForFunction(() => !window.isOld);
  await player.hears("Your turn", "Moves 2");
});

/** Waits until just this build is kept, and its worker is in charge. */
async function isKept(player, build) {
  const kept = () =>
    player.page.evaluate(async () => [navigator.serviceWorker.controller?.state, ...(await caches.keys())].join());
  const wanted = `activated,hex-chase ${player.site.url} ${build}`;
  for (let tries = 0; tries < 300 && (await kept()) !== wanted; tries++) await player.page.waitForTimeout(100);
  assert.equal(await kept(), wanted);
}

async function buildOf(folder) {
  return (await readdir(folder)).find((name) => name.endsWith(".wasm")).split(".")[1];
}

/** Leaves the page only what its worker has kept. */
async function goOffline(player) {
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Network.clearBrowserCache");
  player.site.close();
}

test("after one visit any link plays offline", async (t) => {
  const player = await newPlayer(t);
  await player.visit();
  await isKept(player, await buildOf(SITE));
  await goOffline(player);
  await player.visit(`index.html${ROUND.link}`);
  await player.takeFonts();
  await player.walk(ROUND.win);
  await player.hears("You escaped!");
  await player.visit("?game=planes");
  await player.find("New match");
});

test("a deleted cache is filled again by the next visit", async (t) => {
  const player = await newPlayer(t, QUICK);
  const { page } = player;
  await player.visit();
  await isKept(player, await buildOf(SITE));
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.visit();
  // The page is kept last.
  await until(() => page.evaluate(async () => Boolean(await caches.match("index.html"))));
  await goOffline(player);
  await player.visit("?game=planes");
  await player.find("New match");
});

test("a host that hangs or fails does not keep a kept game from opening", async (t) => {
  const player = await newPlayer(t);
  await player.visit();
  await isKept(player, await buildOf(SITE));
  for (const answer of [() => {}, (response) => response.writeHead(502).end()]) {
    player.site.intercept = (name, response) => (name === "index.html" ? (answer(response), true) : false);
    await player.visit(ROUND.link);
    await player.hears("Your turn");
  }
});

test("a new build shows on the next visit, and replaces the kept one", async (t) => {
  const [old, next] = [await buildOf(SITE), "0123abcd"];
  const folder = await scratch(t);
  for (const name of await readdir(SITE)) {
    const text = (await readFile(join(SITE, name), "latin1")).replaceAll(old, next);
    await writeFile(join(folder, name.replace(old, next)), text, "latin1");
  }
  const player = await newPlayer(t, FAULTY);
  const running = async () => (await player.page.locator("script[type=module]").getAttribute("src")).split(".")[2];
  await player.visit();
  await isKept(player, old);

  // Until all of it arrives, Reload goes back to the kept one.
  player.site.folder = folder;
  player.site.intercept = (name, response) => name?.endsWith(".wasm") && response.destroy();
  await player.page.goto(player.site.url + ROUND.link);
  await isTold(player, "could not be downloaded");
  await player.page.getByRole("button", { name: "Reload" }).click();
  await player.hears("Your turn");
  assert.equal(await running(), old);

  player.site.intercept = null;
  await player.visit(ROUND.link);
  assert.equal(await running(), next);
  await isKept(player, next);
  await goOffline(player);
  await player.visit();
  assert.equal(await running(), next);
});

test("Chromium finds the page fit for the home screen", async (t) => {
  // Nothing can be installed from a private window, which a plain context is.
  const profile = await mkdtemp(join(tmpdir(), "hex-chase-"));
  const [site, context] = [await host(), await chromium.launchPersistentContext(profile, launchOptions())];
  t.after(async () => {
    await context.close();
    site.close();
    await rm(profile, { recursive: true });
  });
  const player = new Player(await context.newPage(), site);
  await player.visit();
  const devtools = await context.newCDPSession(player.page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  assert.deepEqual(player.faults, []);
});
