pub mod database;
pub mod device;
pub mod layouts;
#[cfg(target_os = "linux")]
pub mod nginx;
pub mod port;
#[cfg(target_os = "linux")]
pub mod postgres;
pub mod proxy;
pub mod raw;
pub mod server;
#[cfg(target_os = "linux")]
pub mod tls;

pub use self::database::Database;
pub use self::device::Device;
pub use self::layouts::{LAYOUTS, WINNING, misses};
pub use self::proxy::Proxy;
pub use self::raw::{Player, battle, battle_with};
pub use self::server::{Server, eventually};

/// Seeded numbers, by SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
