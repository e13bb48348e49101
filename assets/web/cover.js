// The cover over the canvas: it shows how much of a game has come, or why it cannot run.
// `tools web` puts this script inside the page. The game's own strings are in the wasm, which
// may never arrive, so these stand here, in both languages at once.
"use strict";

/* exported cover */
var cover = (() => {
  /** @type {Record<Notice, [string, string]>} */
  const NOTICES = {
    loading: ["正在加载…", "Loading…"],
    stalled: ["下载停住了，可以继续等待或重新加载。", "The download has stalled. Wait, or reload."],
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
      "此浏览器不支持或已关闭 WebGL，或其版本过旧，游戏无法运行。",
      "The game needs WebGL, which this browser lacks, has turned off, or has only in part.",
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
  /** After so many milliseconds without a byte, a download has stalled. Such a one never fails. */
  const PATIENCE = 15_000;

  /**
   * @param {string} selector
   * @returns {HTMLElement}
   */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const folder = new URL(".", location.href).href;
  let [started, failed, isLoading, stallTimer] = [false, false, false, 0];

  /** @param {Notice} notice */
  function show(notice) {
    const [chinese, english] = NOTICES[notice];
    part("#message [lang=zh]").textContent = chinese;
    part("#message [lang=en]").textContent = english;
    part("#status").textContent = `${chinese} ${english}`;
  }

  /** @param {string[]} wanted Which of the bar and the buttons show. */
  function offer(...wanted) {
    for (const selector of ["#progress", "#reload", "#retry", "#back"]) {
      part(selector).toggleAttribute("hidden", !wanted.includes(selector));
    }
    part("#cover").hidden = false;
  }

  /**
   * Says that the download is going on. Reload would start it afresh, so that waits for a stall.
   * @param {boolean} isStalled
   */
  function showLoading(isStalled) {
    show(isStalled ? "stalled" : "loading");
    offer("#progress", part("#back").onclick ? "#back" : "", isStalled ? "#reload" : "");
  }

  /** Starts the wait for a stall again, as something has just come. */
  function noteArrival() {
    if (!isLoading) return;
    // Saying the same again would have a screen reader repeat it.
    if (!part("#reload").hidden) showLoading(false);
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => isLoading && showLoading(true), PATIENCE);
  }

  /** @param {number} share How much of the awaited game has come, from 0 to 1. */
  function advance(share) {
    const percent = Math.min(Math.floor(100 * share), 100);
    part("#progress").setAttribute("aria-valuenow", `${percent}`);
    part("#bar div").style.width = part("#percent").textContent = `${percent}%`;
    noteArrival();
  }

  /**
   * In a frame, the keys stay with the page around it until the player comes in.
   * @param {string} selector
   */
  function focus(selector) {
    if (window === window.top || document.hasFocus()) part(selector).focus({ preventScroll: true });
  }

  /**
   * Stops the game for good. The first fault stays, as later ones follow from it.
   * @param {Notice} notice
   */
  function fail(notice) {
    if (failed) return;
    [failed, isLoading] = [true, false];
    show(notice === "download" && location.protocol === "file:" ? "file" : notice);
    for (const gone of ["#glcanvas", "#fields", "#targets", "#map"]) {
      part(gone).setAttribute("hidden", "");
    }
    offer("#reload");
    focus("#reload");
  }

  /**
   * Covers the canvas while a game is on its way.
   * @param {(() => void) | null} back Returns to the other game, if that has had a screen.
   */
  function wait(back) {
    if (failed) return;
    isLoading = true;
    part("#cover").classList.toggle("between", started);
    part("#back").onclick = back;
    showLoading(false);
    noteArrival();
  }

  /**
   * Says that the other game did not come. The first can still be played.
   * @param {() => void} retry
   */
  function giveUp(retry) {
    if (failed) return;
    isLoading = false;
    show("second");
    part("#retry").onclick = retry;
    offer("#retry", part("#back").onclick ? "#back" : "#reload");
    focus("#retry");
  }

  /** Uncovers the canvas. */
  function lift() {
    [started, isLoading] = [true, false];
    if (!failed && part("#cover").contains(document.activeElement)) focus("#glcanvas");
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
  // Of the scripts, a page learns only that each has come whole.
  new PerformanceObserver(() => started || noteArrival()).observe({ entryTypes: ["resource"] });
  wait(null);
  return { fail, wait, advance, giveUp, lift, hasFailed: () => failed };
})();
