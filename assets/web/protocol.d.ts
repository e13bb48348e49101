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
  | ("Tab" | "BackTab" | "Enter" | "Space" | "Escape" | "Backspace" | "Delete" | "Undo" | "Redo")
  | ("Left" | "Right" | "Up" | "Down" | "Home" | "End" | "PageUp" | "PageDown");

/** What `tools web` was told to build in. Only the game looks into the pack. */
interface Edition {
  site: string | null;
  server: string | null;
  pack: object | null;
}

type FileRequest =
  | { Save: { name: string; text: string } }
  | { SaveBytes: { name: string; bytes: number[] } }
  | ("Open" | "Choose");

type FileNews =
  | { Offered: string }
  | { Opened: { name: string; text: string } }
  | { Unreadable: string }
  | { TooLarge: string };

// src/socket.rs explains these two.
type SocketOrder = { Open: string } | { Send: string } | "Close";

type SocketNews = "Opened" | { Text: string } | "Closed" | { Refused: [number, string] } | "NetworkBack";

type Keeping = "Promised" | "Unpromised";

type GameEvent =
  | { At: number }
  | { PointerMoved: Point }
  | { PointerDown: Point }
  | { FingerDown: Point }
  | { PointerUp: Point }
  | "PointerLost"
  | { Wheel: number }
  | { Activate: number }
  | { Key: Key }
  | { KeyRepeat: Key }
  | { Placed: { place: string | null; key: Key | null; repeat: boolean } }
  | { Text: string }
  | { FieldContent: [number, string] }
  | { FieldFocus: number | null }
  | { Copied: boolean }
  | { File: FileNews }
  | "Stored"
  | { Went: string }
  | { Socket: SocketNews };

/** Gives the game events, and returns its answer, unless it has stopped or is in mid-answer. */
type Send = (...events: GameEvent[]) => Frame | undefined;

/** The same for events that come in floods. They wait for the screen's next frame. */
type SendSoon = (...events: GameEvent[]) => void;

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
    larger_text: number;
    utc_offset: number;
    hidden: boolean;
    key_caps: string[] | null;
    keeping: Keeping;
  };
}

interface Input extends Surroundings {
  now: number;
  utc: number;
  events: GameEvent[];
}

interface Field {
  area: Rect;
  shown: Rect;
  label: string;
  font_size: number;
  content: string;
  focused: boolean;
  numeric: boolean;
  takes_a_file: boolean;
}

interface Narration {
  language: string;
  status: string[];
  map: string[];
  targets: [string, Rect][];
}

type GameName = "chase" | "planes" | "class";

interface Handover {
  game: GameName;
  saves: [string, string, string, string];
  language: string;
  since: number;
}

interface Frame {
  cursor: "Arrow" | "Hand" | "Text";
  has_focus: boolean;
  fields: Field[];
  query: string | null;
  bookmark: string;
  handover: Handover | null;
  narration: Narration;
  alert: string | null;
  wake: number | null;
  copy: string | null;
  file: FileRequest | null;
  socket: SocketOrder[];
  socket_wake: number | null;
}

// src/platform/page.rs explains this.
interface Visit {
  query: string;
  bookmark: string | null;
  handover: Handover | null;
}

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  // These two are miniquad's.
  frame(): void;
  resize(width: number, height: number): void;
}

interface JobExports {
  memory: WebAssembly.Memory;
  serve_job(): void;
}

/** What the cover can say. */
type Notice =
  | ("loading" | "stalled" | "download" | "second")
  | ("file" | "wasm" | "webgl" | "damaged" | "context" | "crash");

// Only Chromium has this, so TypeScript does not know it.
interface Navigator {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

// The globals of miniquad's gl.js.
declare var importObject: { env: WebAssembly.ModuleImports & { glBindVertexArray(id: number): void } };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
