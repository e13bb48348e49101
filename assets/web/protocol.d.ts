// What the page's scripts and the game say to each other. src/ui/host.rs explains each field.

interface Point {
  x: number;
  y: number;
}

interface Rect extends Point {
  w: number;
  h: number;
}

type Key =
  | { Letter: string }
  | ("Tab" | "BackTab" | "Enter" | "Space" | "Escape" | "Backspace" | "Delete" | "Undo")
  | ("Left" | "Right" | "Up" | "Down" | "Home" | "End");

type GameEvent =
  | { PointerMoved: Point }
  | { PointerDown: Point }
  | { FingerDown: Point }
  | { PointerUp: Point }
  | "PointerLost"
  | { Key: Key }
  | { KeyRepeat: Key }
  | { Text: string }
  | { FieldContent: string }
  | { FieldFocus: boolean }
  | { Copied: boolean }
  | "Stored";

/** Gives the game events, and returns its answer, unless it has stopped or is in mid-answer. */
type Send = (...events: GameEvent[]) => Reply["frame"] | undefined;

interface Surroundings {
  width: number;
  height: number;
  host: {
    margins: { top: number; right: number; bottom: number; left: number };
    reduced_motion: boolean;
    touch_screen: boolean;
    own_editor: boolean;
    tab_leaves: boolean;
    silent: boolean;
  };
}

interface Input extends Surroundings {
  now: number;
  utc: number;
  events: GameEvent[];
}

interface Field {
  area: Rect;
  label: string;
  content: string;
  focused: boolean;
  numeric: boolean;
}

interface Narration {
  language: string;
  status: string[];
  map: string[];
  targets: [string, Rect][];
}

interface Reply {
  changed: boolean;
  frame: {
    cursor: "Arrow" | "Hand" | "Text";
    has_focus: boolean;
    field: Field | null;
    query: string | null;
    bookmark: string | null;
    narration: Narration;
    wake: number | null;
    copy: string | null;
  };
}

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  update(): void;
  // These two are miniquad's.
  frame(): void;
  resize(width: number, height: number): void;
}

/** What the cover can say. */
type Notice = "loading" | "download" | "file" | "wasm" | "webgl" | "damaged" | "context" | "crash";

// The globals of miniquad's gl.js.
declare var importObject: { env: WebAssembly.ModuleImports & { glBindVertexArray(id: number): void } };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
