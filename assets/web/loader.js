// What macroquad's loader, gl.js, needs of the browser. The site has that script unchanged.

import { canvas } from "./screen.js";

/** macroquad cannot draw without these. It also asks for depth textures, which the game never uses. */
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

/** @returns {boolean} Whether the canvas has all of WebGL that the game needs. */
export function isWebGlFit() {
  // The loader later gets this same context. Edges are smoothed already, and nothing has depth.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return gl !== null && EXTENSIONS.every((name) => gl.getExtension(name));
}

/** The loader complains by `alert`, which nothing else calls. The cover tells a player what matters. */
export function silenceLoader() {
  window.alert = (complaint) => console.info("gl.js:", complaint);
}
