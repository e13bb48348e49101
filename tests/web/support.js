// A browser, a host for the built site, and a player who finds things by their spoken names and
// then works the canvas with a real mouse, finger or key.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

// The benchmark lies outside this folder, and so cannot find the package.
export { chromium };

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
export const TOOLS = join(TARGET, "debug", "tools");
export const SERVER = join(TARGET, "debug", "server");
export const SITE = resolve("target", "web");

export const DESKTOP = { viewport: { width: 960, height: 680 } };
export const phone = (width = 360, height = 640, deviceScaleFactor = 1) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** For tests of logic: few pixels and no motion are quick to draw in software. */
export const QUICK = { viewport: { width: 360, height: 560 }, reducedMotion: "reduce" };

/** A hard round, with the keys that win and lose it. */
export const ROUND = { link: "?seed=482913&difficulty=hard", win: "zedddxxx", loss: "ddx" };

/** A map with the keys that win it, and one with no sure escape. */
export const MAP = { code: "m1sxb5323q88yj396qbihaqjt8cgyz", win: "eddzezxeed", hopeless: "m1zzzzh2zzzz92zzzz922ws34pewhj" };

/** The names of the two games' files, and of that for a teacher's jobs. */
export const WASM = { chase: /^hex-chase\..*\.wasm$/, planes: /^planes\..*\.wasm$/, class: /^class\..*\.wasm$/ };

export const FONTS = /\.otf$/;

/** The address of the site's file whose name matches. */
export const named = (pattern) => `./${readdirSync(SITE).find((name) => pattern.test(name))}`;

export function tools(...args) {
  return execFileSync(TOOLS, args, { encoding: "utf8", stdio: "pipe" });
}

/** A cell as a screen reader names it. */
function placeOf(cells, cell) {
  const [q, r] = cells[cell];
  const top = Math.min(...cells.map(([, row]) => row));
  return `row ${r - top + 1}, cell ${cells.filter((other) => other[1] === r && other[0] <= q).length}`;
}

/** The key that leads from one of a round's cells to another. */
export function keyBetween(cells, from, to) {
  const KEYS = { "0,-1": "w", "1,-1": "e", "-1,0": "a", "1,0": "d", "-1,1": "z", "0,1": "x" };
  return KEYS[[0, 1].map((axis) => cells[to][axis] - cells[from][axis])];
}

/** Waits until a condition in Node holds. */
export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 1500, `never came true: ${condition}`);
    await sleep(20);
  }
}

/** A folder that goes when the test ends. */
export async function scratch(test) {
  const folder = await mkdtemp(join(tmpdir(), "hex-chase-"));
  test.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Finds a program by the first of its names that is there. */
export function onPath(...names) {
  const places = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return places.find(existsSync) ?? assert.fail(`none of these is on the PATH: ${names.join(", ")}`);
}

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

/** For the whole browser, as players have it. */
export function launchOptions() {
  return { executablePath: process.env.CHROMIUM ?? onPath(...CHROMIUMS) };
}

/** It prefers the build with no toolbars, which opens a page with far less work. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell", ...CHROMIUMS);
  // An X screen offers Mesa, which draws with less work than Chromium's own software renderer.
  const args = process.env.DISPLAY ? ["--enable-gpu", "--use-angle=gl", "--ignore-gpu-blocklist"] : [];
  return chromium.launch({ executablePath, args });
}

/**
 * A bare static host: under a sub-path, and with no type for wasm. `folder` may be changed, and
 * `intercept` may answer a request by returning true.
 */
export async function host(folder = SITE) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(async (request, response) => {
    const path = /^\/games\/chase\/([^/?]*)(\?|$)/.exec(request.url);
    const name = path && (path[1] || "index.html");
    if (await site.intercept?.(name, response)) return;
    const body = name && (await readFile(join(site.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}/games/chase/`;
  const close = () => (server.close(), server.closeAllConnections());
  const site = { folder, url, close, intercept: null };
  return site;
}

export class Player {
  /** Whatever the page should not have done: errors, warnings, dialogs, other hosts. */
  faults = [];

  constructor(page, site, { hasTouch = false } = {}) {
    Object.assign(this, { page, site, hasTouch });
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("dialog", (dialog) => (this.faults.push(dialog.message()), dialog.dismiss()));
    page.on("console", (message) => {
      // The software renderer has remarks on its own speed.
      const isOurs = !/GL Driver Message|software WebGL/.test(message.text());
      if (isOurs && ["error", "warning"].includes(message.type())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site.url)) this.faults.push(`asked for ${request.url()}`);
    });
  }

  async visit(query = "") {
    await this.page.goto(this.site.url + query);
    await this.ready();
  }

  /** Opens the page with no game, for a test that calls the scripts itself. */
  async visitWithoutMain() {
    this.site.intercept = (name, response) =>
      name?.startsWith("main.") && response.writeHead(200, { "Content-Type": "text/javascript" }).end();
    await this.page.goto(this.site.url);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  status() {
    return this.page.locator("#status").textContent();
  }

  /** Waits until the status holds all these words. */
  async hears(...words) {
    const holds = (words) =>
      words.every((word) => document.querySelector("#status").textContent.includes(word));
    await this.page.waitForFunction(holds, words).catch(async () => {
      assert.fail(`${JSON.stringify(words)} is not in: ${await this.status()}`);
    });
  }

  query() {
    return this.page.evaluate(() => location.search);
  }

  /** Waits until the tab's history entry is that of so many screens. */
  async isAtDepth(depth) {
    await this.page.waitForFunction((depth) => history.state?.depth === depth, depth);
  }

  /** The middle of the button, or the legal move, whose name starts so. */
  async find(name) {
    const box = await this.page.getByRole("button", { name: new RegExp(`^${name}`) }).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  findMove(key) {
    return this.find(`${key.toUpperCase()} `);
  }

  /** The middle of a cell in Planes. */
  findCell(name) {
    return this.find(`${name}$`);
  }

  pointAt({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Presses a button, and waits out the half second in which its place ignores a second press. */
  async choose(name) {
    await this.pointAt(await this.find(name));
    await this.page.waitForTimeout(550);
  }

  async walk(keys) {
    for (const key of keys) await this.pointAt(await this.findMove(key));
  }

  /** Wins the round from its start, by the solution that the native `tools` gives. */
  async solve() {
    const link = new URLSearchParams(await this.query());
    const [seed, difficulty] = [link.get("seed"), link.get("difficulty")];
    const named = link.has("map") ? ["--map", link.get("map")] : [seed, "--difficulty", difficulty];
    const round = JSON.parse(tools("show", ...named, "--format", "json"));
    if (round.answers) {
      const [from, to] = round.answers[0].map((cell) => placeOf(round.cells, cell));
      await this.choose(`(Build|Cut) between ${from} and ${to}$`);
    }
    const isCatch = round.ask === "catch";
    const way = [[round.thief, round.guard], ...round.solution].map(([thief, guard]) => (isCatch ? guard : thief));
    await this.page.keyboard.type(way.slice(1).map((to, turn) => keyBetween(round.cells, way[turn], to)).join(""));
    await this.hears(isCatch ? " him!" : "You escaped!");
  }

  /** Fonts that come late wait for another screen, so this opens and closes a round's rules until the game has them. */
  async takeFonts() {
    await until(async () => {
      await this.page.keyboard.press("k");
      await this.isAtDepth(3);
      await this.page.keyboard.press("Escape");
      await this.isAtDepth(2);
      return this.page.evaluate(() => document.fonts.size > 0);
    });
    await this.drawn();
  }

  /** For long runs: the game does all its work, but the browser paints nothing and keeps its address. */
  spareTheBrowser() {
    return this.page.evaluate(() => {
      const gl = document.querySelector("canvas").getContext("webgl");
      for (const name in gl) if (typeof gl[name] === "function" && !/^(get|create)/.test(name)) gl[name] = () => {};
      history.replaceState = history.pushState = history.go = () => {};
    });
  }

  /**
   * From the next visit on, notes each input that the game gets in `window.inputs`. A request in
   * `window.fileRequest` is put into the answer to the next key or click.
   */
  overhear() {
    return this.page.addInitScript(() => {
      const { stringify, parse } = JSON;
      window.inputs = [];
      JSON.stringify = (value, ...rest) => (value?.input && window.inputs.push(value.input), stringify(value, ...rest));
      JSON.parse = (...text) => {
        const value = parse(...text);
        if (value?.narration && window.fileRequest && window.inputs.at(-1).events.some((it) => it.Placed || it.PointerUp)) {
          [value.file, window.fileRequest] = [window.fileRequest, null];
        }
        return value;
      };
    });
  }

  /** The contents of the overheard events of one kind. */
  sent(kind) {
    const pick = (kind) => window.inputs.flatMap(({ events }) => events.flatMap((it) => (it === kind ? it : (it[kind] ?? []))));
    return this.page.evaluate(pick, kind);
  }

  /** Waits for the frame that shows all input so far. */
  drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
  }
}

/** Gives a file of tests one browser, and each test a fresh host and player that end with it. */
export function players({ before, after }) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return async (test, { faulty = false, ...device } = DESKTOP) => {
    const site = await host();
    const context = await browser.newContext({ locale: "en-GB", ...device });
    const player = new Player(await context.newPage(), site, device);
    test.after(async () => {
      await context.close();
      site.close();
      if (!faulty) assert.deepEqual(player.faults, []);
    });
    return player;
  };
}
