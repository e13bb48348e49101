// The address bar, and that a seed means the same here as on the desktop.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { DESKTOP, MAP, QUICK, ROUND, keyBetween, players, tools } from "./support.js";

const newPlayer = players(hooks);

test("a link resumes, the address follows the moves with no history, and a reload comes back", async (t) => {
  const player = await newPlayer(t);
  await player.visit(`${ROUND.link}&lang=zh&moves=zed`);
  await player.hears("你的回合", "已走 3 步");
  const entries = () => player.page.evaluate(() => history.length);
  const before = await entries();
  await player.walk("dd");
  await player.hears("你的回合", "已走 5 步");
  assert.equal(await player.query(), `${ROUND.link}&lang=zh&moves=zeddd`);
  assert.equal(await entries(), before);

  const status = await player.status();
  await player.reload();
  assert.equal(await player.status(), status);
  await player.walk("xxx");
  await player.hears("成功逃脱！", "成功次数：1");
  await player.reload();
  await player.hears("成功逃脱！", "星级：2/3", "成功次数：1");
});

test("a map's link resumes in its language, and is won and shared", async (t) => {
  const player = await newPlayer(t, { ...QUICK, permissions: ["clipboard-read", "clipboard-write"] });
  const link = `?map=${MAP.code}`;
  await player.visit(`${link}&moves=${MAP.win.slice(0, 3)}&lang=zh`);
  await player.hears("你的回合", "已走 3 步");
  await player.walk(MAP.win.slice(3));
  await player.hears("成功逃脱！");
  assert.equal(await player.query(), `${link}&lang=zh&moves=${MAP.win}`);
  await player.choose("分享");
  await player.hears("已复制");
  const shared = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(shared.split("\n").at(-1), player.site.url + link);
});

test("the address catches up after the browser has refused to change it", async (t) => {
  const player = await newPlayer(t, { ...DESKTOP, reducedMotion: "reduce" });
  await player.visit(ROUND.link);
  await player.page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await player.walk("z");
  await player.drawn();
  assert.equal(await player.query(), ROUND.link);
  await player.page.evaluate(() => delete history.replaceState);
  await player.page.waitForURL(/moves=z$/);
});

test("a bad link opens the panel, names the cause, and is never markup", async (t) => {
  const player = await newPlayer(t);
  const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const [query, cause] of [
    [`?seed=${markup}`, "only digits"],
    [`?seed=1&difficulty=${markup}`, "The difficulty is"],
    [`${ROUND.link}&moves=z${markup}`, "Move 2 is not one of"],
    [`?map=${MAP.hopeless}`, "no sure escape"],
    [`?seed=%ED%A0%80&lang=zh`, "链接有误"],
    [`?seed=1&moves=${"d".repeat(12000)}`, "Too long"],
  ]) {
    await player.visit(query);
    await player.hears(cause);
    assert.equal(await player.query(), query);
    assert.equal(await player.page.locator("img").count(), 0);
    assert.ok(await player.page.locator("#seed").isVisible());
  }
  await player.page.locator("#seed").fill(`${"1".repeat(9999)}😀${"2".repeat(500_000)}`);
  await player.page.keyboard.press("Enter");
  await player.hears("Too long: a seed has at most 100 characters");
});

/** What the page must say of a round that the native `tools` printed, from its start to its win. */
function expected({ cells, links, thief, guard, exit, par, solution }) {
  const top = Math.min(...cells.map(([, r]) => r));
  const names = cells.map(
    ([q, r]) => `row ${r - top + 1}, cell ${cells.filter((other) => other[1] === r && other[0] <= q).length}`,
  );
  const key = (from, to) => keyBetween(cells, from, to);
  const positions = [[thief, guard], ...solution];
  const bridges = links.flatMap(([a, b]) => [[a, b], [b, a]]);
  return {
    keys: solution.map(([to], turn) => key(positions[turn][0], to)),
    round: {
      par,
      bridges: bridges.map(([a, b]) => `${names[a]} ${key(a, b)} ${names[b]}`).sort(),
      positions: positions.map((position) => [...position, exit].map((cell) => names[cell])),
    },
  };
}

/** Runs in the page: pastes a link into the field, plays the keys, and reads the round back. */
function playThrough({ link, keys }) {
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const status = () => document.querySelector("#status").textContent;
  const places = (text) => text.match(/row \d+, cell \d+/g);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", link);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  press("Enter");
  const bridges = [...document.querySelectorAll("#map li")].flatMap(({ textContent: line }) =>
    [...line.matchAll(/([WEADZX]) \S+ to (row \d+, cell \d+)/g)].map(
      ([, key, to]) => `${places(line)[0]} ${key.toLowerCase()} ${to}`,
    ),
  );
  const par = Number(/Par (\d+)/.exec(status())[1]);
  const positions = [places(status()).slice(0, 3)];
  for (const key of keys) {
    press(key);
    positions.push(places(status()).slice(0, 3));
  }
  press("Escape");
  return { par, bridges: bridges.sort(), positions };
}

test("300 live seeds give the native map, par and guard replies", async (t) => {
  const player = await newPlayer(t, { viewport: { width: 320, height: 440 }, reducedMotion: "reduce" });
  await player.visit();
  await player.spareTheBrowser();
  for (const difficulty of ["easy", "normal", "hard"]) {
    for (const seeds of ["0..50", "4294967246..4294967296"]) {
      const lines = tools("export", "--seeds", seeds, "--difficulty", difficulty).trim().split("\n");
      for (const native of lines.map((line) => JSON.parse(line))) {
        const { keys, round } = expected(native);
        const link = `?seed=${native.seed}&difficulty=${difficulty}`;
        assert.deepEqual(await player.page.evaluate(playThrough, { link, keys }), round, link);
      }
    }
  }
  await player.hears("Wins: 300");
});
