import js from "@eslint/js";
import globals from "globals";

// ESLint runs in the project's root, and the patterns below begin there.
// `cover` comes from cover.js, and `importObject` from miniquad's gl.js.
const page = { ...globals.browser, cover: "readonly", importObject: "readonly" };

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: page } },
  { files: ["assets/web/cover.js"], languageOptions: { sourceType: "script", globals: { cover: "off" } } },
  { files: ["assets/web/sw.js"], languageOptions: { sourceType: "script" } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["benches/*.k6.js"], languageOptions: { globals: { __ENV: "readonly" } } },
];
