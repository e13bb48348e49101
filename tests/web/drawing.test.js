// Users' text in the system's fonts, and two games on one canvas. The tests call the wasm themselves.

import assert from "node:assert/strict";
import * as hooks from "node:test";
import { test } from "node:test";

import { QUICK, ROUND, WASM, named, players } from "./support.js";

const newPlayer = players(hooks);

/** A page without main.js, which has `start`, `show` and `picture` in its place. */
async function barePage(t) {
  const player = await newPlayer(t, QUICK);
  await player.visitWithoutMain();
  await player.page.evaluate(
    async ([gameScript, screenScript, chase, planes]) => {
      const [{ startGame }, { canvas, surroundings }] = [await import(gameScript), await import(screenScript)];
      window.start = async (query) => {
        const wasm = await fetch(query.includes("planes") ? planes : chase);
        const game = await startGame(await WebAssembly.compile(await wasm.arrayBuffer()));
        game.visit({ query, bookmark: null, handover: null });
        return game;
      };
      // With no editor of the page's own, the game draws the field's text.
      window.show = (game, ...events) => {
        const { host, ...size } = surroundings();
        game.turn({ now: 0, utc: 2e9, events, ...size, host: { ...host, own_editor: false } });
      };
      window.picture = (game) => (window.show(game), canvas.toDataURL());
    },
    [/^game\./, /^screen\./, WASM.chase, WASM.planes].map(named),
  );
  return player.page;
}

test("each script is drawn in its own glyphs, and hostile text does no harm", async (t) => {
  const page = await barePage(t);
  // No font has the first.
  const texts = ["\ufdd0", "", "张", "伟", "龘", "ő", "И", "م", "ह", "한", "글", "👍", "👍🏽"];
  const hostile = ["伟".repeat(4000), "\ufdfd".repeat(4000), `e${"\u0301".repeat(4000)}`, "\0\n\u202e\u2029", "\u200d"];
  const pictures = await page.evaluate(
    async (texts) => {
      const game = await window.start("");
      window.show(game);
      return texts.map((text) => (window.show(game, { FieldFocus: 0 }, { FieldContent: [0, text] }), window.picture(game)));
    },
    [...texts, ...hostile],
  );
  texts.forEach((text, at) => assert.equal(pictures.indexOf(pictures[at]), at, text));
});

test("emoji are joined, and in colour", async (t) => {
  const page = await barePage(t);
  const emoji = await page.evaluate(async (script) => {
    const { drawText, textWidth } = await import(script);
    const line = { bold: false, size: 24, rgb: 0xffffff, x: 0, y: 24, width: 32, height: 32 };
    const isYellow = (value, at, rgba) => at % 4 === 0 && value > rgba[at + 2] + 60;
    return {
      widths: ["😀", "👍🏽", "👨‍👩‍👧", "🇨🇳"].map((text) => textWidth(text, false)),
      colored: ["😀", "👍", "伟"].map((text) => drawText(text, line).some(isYellow)),
    };
  }, named(/^text\./));
  assert.equal(new Set(emoji.widths).size, 1);
  assert.deepEqual(emoji.colored, [true, true, false]);
});

test("two games take turns on the canvas", async (t) => {
  const page = await barePage(t);
  const { alone, turns, memories } = await page.evaluate(async (link) => {
    const { start, show, picture } = window;
    const chase = await start(link);
    show(chase);
    const alone = picture(chase);
    const planes = await start("?game=planes");
    const turns = [picture(chase)];
    show(planes);
    turns.push(picture(planes));
    const first = window.wasm_memory;
    show(planes);
    turns.push(picture(chase));
    show(chase);
    const second = window.wasm_memory;
    turns.push(picture(planes), picture(chase));
    return { alone, turns, memories: [...new Set([first, second])].map(({ buffer }) => buffer.byteLength) };
  }, ROUND.link);
  assert.deepEqual(turns.map((it) => [alone, turns[1]].indexOf(it)), [0, 1, 0, 1, 0]);
  t.diagnostic(`${memories.join(" and ")} bytes`);
  assert.equal(memories.length, 2);
  assert.ok(memories[0] + memories[1] <= 20e6);
});
