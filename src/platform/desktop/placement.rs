//! The window's title, and its first size and place. X11 and Windows take the size that it opens
//! with as pixels, which makes a small window on a dense screen.

#[cfg(not(target_os = "macos"))]
use crate::ui::Rect;

pub const TITLE: &str = "六边形追击 Hex Chase";
/// The window's size when it opens, in points.
pub const WINDOW: (f32, f32) = (960.0, 680.0);

/// Where the window's content should be, if it is now at `window`. `room` is the screen without
/// its task bars. All three are in pixels.
#[cfg(not(target_os = "macos"))]
pub fn fitted(window: Rect, room: Rect, scale: f32) -> Rect {
    /// Enough points for a title bar.
    const TITLE_BAR: f32 = 40.0;
    /// A system that tells of less room than this, in pixels, is mistaken.
    const SMALLEST: f32 = 200.0;

    // Nine tenths of the full size leave some of a dense laptop's screen free.
    let growth = (scale * 0.9).max(1.0);
    let w = (WINDOW.0 * growth).min(room.w).max(SMALLEST).round();
    let h = (WINDOW.1 * growth).min(room.h - TITLE_BAR * scale).max(SMALLEST).round();
    Rect::new(window.x.min(room.right() - w), window.y.min(room.bottom() - h), w, h)
}

#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use super::*;

    #[test]
    fn the_window_grows_with_the_scale_and_stays_above_the_task_bar() {
        let window = Rect::new(200.0, 200.0, WINDOW.0, WINDOW.1);
        let fit = |w, h, scale| fitted(window, Rect::new(0.0, 0.0, w, h), scale);
        assert_eq!(fit(1920.0, 1032.0, 1.0), window);
        assert_eq!(fit(1920.0, 1008.0, 1.5), Rect::new(200.0, 90.0, 1296.0, 918.0));
        assert_eq!(fit(1366.0, 708.0, 1.25), Rect::new(200.0, 50.0, 1080.0, 658.0));
    }
}
