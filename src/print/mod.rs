//! Rounds on paper, as PDF: a worksheet to write on, a booklet to play with coins, and the answers.
//!
//! Text that the game's fonts lack comes from the installed [`Typesetter`](crate::ui::font::Typesetter).

pub mod words;

mod answers;
mod board;
mod booklet;
mod caption;
mod centres;
mod chart;
mod glyph;
mod lettering;
mod main_line;
mod pages;
mod panel;
mod printout;
mod solutions;
mod stamp;
mod stream;
mod worksheet;

pub use self::centres::{Centres, visits};
use self::pages::Pages;
pub use self::printout::{Layout, Paper, Part, Printed, Printout};
use crate::ui::Context;

impl Printout<'_> {
    pub fn print(&self) -> Printed {
        let cx = &Context::plain(self.language);
        let mut pages = Pages::new(self.paper);
        if self.part != Part::Answers {
            match self.layout {
                Layout::Booklet => booklet::draw(&mut pages, cx, self),
                Layout::FourAPage | Layout::SixAPage => worksheet::draw(&mut pages, cx, self),
            }
        }
        if self.part == Part::Both {
            pages.turn();
        }
        if self.part != Part::Rounds {
            match self.layout {
                Layout::Booklet => solutions::draw(&mut pages, cx, self),
                Layout::FourAPage | Layout::SixAPage => answers::draw(&mut pages, cx, self),
            }
        }
        pages.finish(&caption::title(cx, self.title), self.language)
    }
}
