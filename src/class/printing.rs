//! The jobs of printing a pack, and of making its QR code.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::words::Phrase;
use crate::language::Language;
use crate::pack::Pack;
use crate::print::{Layout, Paper, Part, Printed, Printout};
use crate::qr::QrCode;
use crate::ui::Context;

/// The game waits while it prints, so it takes no more rounds than this.
pub const MAX_PRINTED: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Print {
    pub pack: Pack,
    pub layout: Layout,
    pub part: Part,
    pub paper: Paper,
    pub language: Language,
    pub site: String,
}

#[derive(Serialize, Deserialize)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    /// No font has this text, so it is printed as boxes.
    pub lacking: String,
}

impl Job for Print {
    const NAME: &str = "print";
    type Answer = Result<Pdf, String>;

    fn work(self) -> Self::Answer {
        let Self { pack, layout, part, paper, language, site } = self;
        let cx = Context::plain(language);
        if pack.rounds.len() > MAX_PRINTED {
            return Err(cx.fill(Phrase::TooManyToPrint, &[&MAX_PRINTED]));
        }
        let mut solved = Vec::new();
        for (number, packed) in (1_usize..).zip(&pack.rounds) {
            solved.push(packed.round().ok_or_else(|| cx.fill(Phrase::Unsolvable, &[&number]))?);
        }
        let rounds = Vec::from_iter(solved.iter().zip(pack.rounds.iter().map(|it| &*it.name)));
        let printout = Printout {
            title: &pack.title,
            rounds: &rounds,
            layout,
            part,
            paper,
            language,
            site: &site,
        };
        let Printed { pdf, pages, mut lacking } = printout.print();
        lacking.truncate(20);
        Ok(Pdf { bytes: pdf, pages, lacking: lacking.join(" ") })
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeQr(pub String);

impl Job for MakeQr {
    const NAME: &str = "qr";
    type Answer = Option<QrCode>;

    fn work(self) -> Self::Answer {
        QrCode::of(&self.0)
    }
}
