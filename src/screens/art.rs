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

pub const PLANE: Sprite = Sprite::named("plane");
pub const OUTLINE: Sprite = Sprite::named("outline");
pub const BURST: Sprite = Sprite::named("burst");
pub const SIGHT: Sprite = Sprite::named("sight");
