// The game in a frame of another site.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as hooks from "node:test";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { DESKTOP, ROUND, host, launchOptions, phone, players, scratch } from "./support.js";

const newPlayer = players(hooks);

/** Opens a long page of another site that has the keyboard in a field of its own, and returns the game's frame. */
async function embed(t, { page, site }) {
  const blog = await host();
  t.after(blog.close);
  const html = `<meta name="viewport" content="width=device-width"><input><script>document.querySelector("input").focus()</script><br>
    <iframe src="${site.url}${ROUND.link}" width="340" height="560"></iframe><div style="height: 3000px"></div>`;
  blog.intercept = (_, response) => response.setHeader("Content-Type", "text/html").end(html);
  // Chromium scrolls to no fixed element, so the calls that would scroll another browser are noted.
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    window.mayScroll = [];
    HTMLElement.prototype.focus = function (options) {
      // gl.js asks for the canvas before that can take the focus, which does nothing.
      if (this.tabIndex >= 0) window.mayScroll.push(!options?.preventScroll);
      focus.call(this, options);
    };
  });
  await page.goto(blog.url.replace("127.0.0.1", "localhost"));
  return page.frames()[1];
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.tagName);

test("the page around it keeps its keys and its place, and Share gives a link to the round", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, reducedMotion: "reduce", faulty: true });
  const { page, site } = player;
  const frame = await embed(t, player);
  await frame.locator("#cover").waitFor({ state: "hidden" });
  assert.equal(await focused(player), "INPUT");
  await page.mouse.click(14, 100);
  await page.keyboard.type(`${ROUND.win}c`);
  await frame.locator("#status").getByText("Copied").waitFor();
  assert.deepEqual(await frame.evaluate(() => [...new Set(window.mayScroll)]), [false]);

  await page.locator("input").focus();
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal((await page.locator("input").inputValue()).split(" ").at(-1), site.url + ROUND.link);
});

test("a failure does not take the keys from that page", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, faulty: true });
  // Playwright tells every frame that it has the focus.
  await player.page.addInitScript(() => {
    if (window !== window.top) document.hasFocus = () => false;
  });
  player.site.intercept = (name, response) => name?.endsWith(".wasm") && response.writeHead(404).end();
  const frame = await embed(t, player);
  await frame.getByRole("button", { name: "Reload" }).waitFor();
  assert.equal(await focused(player), "INPUT");
});

/** The same in a browser with a lasting profile. A private window lets no frame store anything. */
async function embedInProfile(t, { blocksCookies }) {
  const opened = [];
  t.after(() => Promise.all(opened.map((it) => it.close())));
  const [profile, site] = [await scratch(t), await host()];
  await mkdir(join(profile, "Default"));
  const preferences = { profile: { cookie_controls_mode: Number(blocksCookies) } };
  await writeFile(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const device = { ...phone(), reducedMotion: "reduce", locale: "en" };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...device });
  opened.push(context, site);
  const page = await context.newPage();
  await embed(t, { page, site });
  return page;
}

/** Waits for the game in the frame, and gives it the keyboard. */
async function enter(page) {
  const frame = page.frameLocator("iframe");
  await frame.locator("#cover").waitFor({ state: "hidden" });
  await page.mouse.click(14, 100);
  return (words) => frame.locator("#status").getByText(words).waitFor();
}

test("no key, wheel or finger in the game scrolls that page, and what is played is saved", async (t) => {
  const page = await embedInProfile(t, { blocksCookies: false });
  const hears = await enter(page);
  const devtools = await page.context().newCDPSession(page);
  const swipe = (y) => devtools.send("Input.synthesizeScrollGesture", { x: 14, y, yDistance: -80, gestureSourceType: "touch" });
  for (const key of ["z", "Space", "ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await hears("Moves 1");
  await page.mouse.wheel(0, 300);
  await swipe(300);
  await page.waitForTimeout(300);
  assert.equal(await page.evaluate(() => scrollY), 0);

  // The frame opens at the round's start, and the game leads back to the player's place.
  await page.goto(`${page.url()}?again`);
  await (await enter(page))("Moves 1");
  await page.mouse.move(100, 630);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY > 0);
});

test("where the browser blocks a frame's storage, the game plays and says that it cannot save", async (t) => {
  const page = await embedInProfile(t, { blocksCookies: true });
  const hears = await enter(page);
  await page.keyboard.type(ROUND.win);
  await hears("You escaped!");
  await hears("Not saved: the storage is read-only or blocked");
});
