// The cover over the canvas: it shows that a game is loading, or why it cannot run.
// `tools web` puts this script inside the page. The game's own strings are in the wasm, which
// may never arrive, so these stand here, in both languages at once.
"use strict";

/* exported cover */
var cover = (() => {
  /** @type {Record<Notice, [string, string]>} */
  const NOTICES = {
    loading: ["正在加载…", "Loading…"],
    download: [
      "游戏下载失败，请检查网络后重新加载。",
      "The game could not be downloaded. Check the connection, then reload.",
    ],
    second: [
      "这个游戏下载失败，请检查网络后重试。",
      "This game could not be downloaded. Check the connection, then try again.",
    ],
    file: [
      "游戏不能直接从文件打开，请通过网页服务器访问（tools web --serve）。",
      "The game cannot run from a file. Open it through a web server (tools web --serve).",
    ],
    wasm: [
      "此浏览器不支持或已关闭 WebAssembly，游戏无法运行。",
      "The game needs WebAssembly, which this browser lacks or has turned off.",
    ],
    webgl: [
      "此浏览器不支持或已关闭 WebGL，游戏无法运行。",
      "The game needs WebGL, which this browser lacks or has turned off.",
    ],
    damaged: [
      "下载的游戏已损坏，或浏览器版本过旧。",
      "The download is damaged, or this browser is too old for the game.",
    ],
    context: [
      "画面中断了（WebGL 上下文丢失）。重新加载即可回到当前局面。",
      "The graphics were interrupted (WebGL context lost). Reload to come back to this position.",
    ],
    crash: ["游戏意外停止，请重新加载。", "The game stopped unexpectedly. Please reload."],
  };

  /**
   * @param {string} selector
   * @returns {HTMLElement}
   */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const folder = new URL(".", location.href).href;
  let [started, failed] = [false, false];

  /** @param {Notice} notice */
  function show(notice) {
    const [chinese, english] = NOTICES[notice];
    part("#message [lang=zh]").textContent = chinese;
    part("#message [lang=en]").textContent = english;
    part("#status").textContent = `${chinese} ${english}`;
  }

  /** @param {string[]} wanted Which of the spinner and the buttons show. */
  function offer(...wanted) {
    for (const selector of ["#spinner", "#reload", "#retry", "#back"]) {
      part(selector).toggleAttribute("hidden", !wanted.includes(selector));
    }
    part("#cover").hidden = false;
  }

  /**
   * Stops the game for good. The first fault stays, as later ones follow from it.
   * @param {Notice} notice
   */
  function fail(notice) {
    if (failed) return;
    failed = true;
    show(notice === "download" && location.protocol === "file:" ? "file" : notice);
    for (const gone of ["#glcanvas", "#fields", "#targets", "#map"]) {
      part(gone).setAttribute("hidden", "");
    }
    offer("#reload");
    part("#reload").focus();
  }

  /**
   * Covers one game while the other is on its way.
   * @param {(() => void) | null} back Returns to the first game, if that has had a screen.
   */
  function wait(back) {
    if (failed) return;
    show("loading");
    part("#cover").classList.toggle("between", started);
    part("#back").onclick = back;
    offer("#spinner", back ? "#back" : "#reload");
  }

  /**
   * Says that the other game did not come. The first can still be played.
   * @param {() => void} retry
   */
  function giveUp(retry) {
    if (failed) return;
    show("second");
    part("#retry").onclick = retry;
    offer("#retry", part("#back").onclick ? "#back" : "#reload");
    part("#retry").focus();
  }

  /** Uncovers the canvas. */
  function lift() {
    started = true;
    if (!failed && part("#cover").contains(document.activeElement)) part("#glcanvas").focus();
    part("#cover").hidden = !failed;
  }

  /**
   * After a bad download, a plain reload could meet the same bad answer in the browser's cache, or
   * the same new build that will not come while an older one is kept whole.
   * @returns {Promise<void>}
   */
  async function reload() {
    if (!started) {
      navigator.serviceWorker?.controller?.postMessage("open the kept build");
      const asked = performance.getEntriesByType("resource").map(({ name }) => name);
      const again = asked.filter((url) => url.startsWith(folder)).map((url) => fetch(url, { cache: "reload" }));
      await Promise.race([Promise.allSettled(again), new Promise((late) => setTimeout(late, 2000))]);
    }
    location.reload();
  }

  /** @param {Event} event */
  function blameScript(event) {
    if (event.target instanceof HTMLScriptElement && event.target.src.startsWith(folder)) {
      fail("download");
    } else if (event instanceof ErrorEvent && event.filename.startsWith(folder)) {
      fail(event.error instanceof SyntaxError ? "damaged" : "crash");
    }
  }

  // A failed download does not bubble. Scripts from elsewhere are the browser's extensions.
  addEventListener("error", blameScript, true);
  part("#reload").addEventListener("click", reload);
  // A download that has stalled never fails.
  setTimeout(() => started || (part("#reload").hidden = false), 10_000);
  show("loading");
  return { fail, wait, giveUp, lift, hasFailed: () => failed };
})();
