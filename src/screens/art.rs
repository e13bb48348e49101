//! The pictures that the screens draw.

use crate::ui::Sprite;

pub const GEAR: Sprite = Sprite::named("gear");
pub const MENU: Sprite = Sprite::named("menu");
pub const GLOW: Sprite = Sprite::named("glow");
pub const MOON: Sprite = Sprite::named("moon");
pub const STAR: Sprite = Sprite::named("star");
pub const CROSS: Sprite = Sprite::named("cross");

pub const TILE: Sprite = Sprite::named("tile");
pub const RING: Sprite = Sprite::named("ring");
pub const BRIDGE: Sprite = Sprite::named("bridge");
pub const GATE: Sprite = Sprite::named("gate");
pub const THIEF: Sprite = Sprite::named("thief");
pub const SLEEPY_GUARD: Sprite = Sprite::named("sleepy-guard");
pub const GUARD: Sprite = Sprite::named("guard");
pub const STERN_GUARD: Sprite = Sprite::named("stern-guard");
pub const WAVE: Sprite = Sprite::named("wave");
pub const ARROW: Sprite = Sprite::named("arrow");
pub const PUZZLED: Sprite = Sprite::named("puzzled");
pub const PEARL: Sprite = Sprite::named("pearl");
pub const SKY_LANTERN: Sprite = Sprite::named("sky-lantern");

// Each of these faces is laid over its figure. Those of the guard fit all three.
pub const THIEF_ALARM: Sprite = Sprite::named("thief-alarm");
pub const THIEF_TRIUMPH: Sprite = Sprite::named("thief-triumph");
pub const THIEF_DISMAY: Sprite = Sprite::named("thief-dismay");
pub const THIEF_FOOLED: Sprite = Sprite::named("thief-fooled");
pub const GUARD_ALARM: Sprite = Sprite::named("guard-alarm");
pub const GUARD_TRIUMPH: Sprite = Sprite::named("guard-triumph");
pub const GUARD_DISMAY: Sprite = Sprite::named("guard-dismay");
pub const GUARD_FOOLED: Sprite = Sprite::named("guard-fooled");

pub const PLANE: Sprite = Sprite::named("plane");
pub const OUTLINE: Sprite = Sprite::named("outline");
pub const BURST: Sprite = Sprite::named("burst");
pub const SIGHT: Sprite = Sprite::named("sight");
