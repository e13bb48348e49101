// WebKit and Firefox as Debian has them, behind the same few calls. Both need a display.
// Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";

import puppeteer from "puppeteer-core";

import { onPath, until } from "./support.js";

export async function openFirefox(test) {
  const executablePath = onPath("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, defaultViewport: null });
  test.after(() => browser.close());
  const page = await browser.newPage();
  const alerts = [];
  page.on("dialog", (dialog) => (alerts.push(dialog.message()), dialog.dismiss()));
  return {
    alerts,
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
  };
}

/** It speaks plain WebDriver, in which an alert fails the next call. */
export async function openWebKit(test) {
  const port = await keepPort(test);
  const driver = spawn(onPath("WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
  let session = null;
  test.after(async () => {
    if (session) await call("DELETE", session).catch(() => {});
    driver.kill();
  });
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await until(() => call("GET", "status").catch(() => false));
  const { sessionId } = await call("POST", "session", { capabilities: {} });
  session = `session/${sessionId}`;
  const order = (name, body = {}) => call("POST", `${session}/${name}`, body);
  const act = (type, ...actions) => order("actions", { actions: [{ type, id: type, actions }] });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    alerts: [],
    visit: (url) => order("url", { url }),
    reload: () => order("refresh"),
    evaluate: (script, argument) => order("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] }),
    click: ({ x, y }) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }, down, up),
    press: (value) => act("key", { type: "keyDown", value }, { type: "keyUp", value }),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
  };
}

/** A port on which nothing listens. Until the test ends, a connection keeps Linux from giving it to another test. */
async function keepPort(test) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const client = connect(port, "127.0.0.1");
  await once(server, "connection");
  server.close();
  test.after(() => client.end());
  return port;
}
