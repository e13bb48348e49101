//! The screen that sends a pack: as a QR code for a projector, as a link, or as a file.

use std::cell::RefCell;

use super::prelude::*;
use super::state::file_name;
use crate::class::MakeQr;
use crate::pack::MAX_LINK;
use crate::qr::QrCode;
use crate::screens::download::Download;
use crate::screens::settings::ADDRESS;
use crate::ui::Shape;

/// The card beside a code is so wide.
const CARD_WIDTH: f32 = 280.0;

#[derive(Default)]
pub struct SendScreen {
    /// This is the last link that was shown, with its code.
    code: RefCell<(String, Option<QrCode>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Link,
    File,
    CopyFile,
}

impl Message for Way {}

impl SendScreen {
    fn picture<'a>(&'a self, link: String, class: &Class) -> Node<'a> {
        if self.code.borrow().0 != link {
            self.code.replace((link.clone(), class.worker.run(&MakeQr(link))));
        }
        canvas(|page, area| {
            if let Some(code) = &self.code.borrow().1 {
                draw(code, &mut page.scene, area);
            }
        })
    }
}

impl PackScreen for SendScreen {
    type State = Class;
    type Message = Way;

    fn view(&self, Kept { pack, .. }: Kept, class: &Class, page: &mut Page) {
        let site = class.site(page);
        let link = pack.link(&site);
        let copy = button(Phrase::CopyLink, Way::Link).main();
        let file = button(Phrase::SaveFile, Way::File);
        let (about, main, others) = match link {
            Err(length) => {
                (page.fill(Phrase::TooLongForALink, &[&length, &MAX_LINK]), file.main(), Vec::new())
            }
            Ok(_) if site.is_empty() => {
                let address = button(General::Address, Next::open(ADDRESS));
                (page.say(Phrase::NoAddress), copy, vec![address, file])
            }
            Ok(_) => (page.say(Phrase::SendIs), copy, vec![file]),
        };
        let about = page.notice().unwrap_or((about, TEXT_DIM));
        let download = class.download.as_ref().and_then(|it| it.view(page, Way::CopyFile));
        let name = text(title_of(pack, page)).size(Size::Large).left();
        let about = Text::of(Some(about)).left();
        let about = if link.is_ok() && !site.is_empty() { about.about(2.0) } else { about };
        let ways = col![about, ..others, ..download].gap(GAP);

        let picture = link.ok().filter(|_| !site.is_empty()).map(|link| self.picture(link, class));
        let beside = (page.canvas.w - 2.0 * page.gutter() - CARD_WIDTH - APART)
            .min(page.canvas.h - 2.0 * GAP);
        let within = (page.canvas.w - 2.0 * (page.gutter() + page.padding() + TIGHT)).min(380.0);
        match picture {
            // A code is as large as the window allows, to be read from the back of a room.
            Some(picture) if beside > within || page.is_low() => {
                let back = button(Common::Back, Next::Back).in_header();
                let header = row![title(General::SendPack).left().told(), back];
                let inside = col![header, scroll("ways", col![name, ways].gap(GAP)), main].gap(GAP);
                let card = card(inside.pad(APART, APART)).wide(CARD_WIDTH);
                page.show(row![picture.wide(beside).high(beside), card].gap(APART).pad(0.0, GAP));
            }
            picture => {
                let picture = picture.map(|it| it.high(within));
                sheet(General::SendPack)
                    .body([name])
                    .body(picture)
                    .body([ways])
                    .buttons([main])
                    .show(page);
            }
        }
    }

    fn update(
        &mut self,
        Kept { pack, .. }: Kept,
        class: &mut Class,
        way: Way,
        fx: &mut Effects,
    ) -> Next {
        match way {
            Way::Link => pack
                .link(&class.site(fx))
                .into_iter()
                .for_each(|link| fx.copy_and_say(link, Phrase::LinkCopied)),
            Way::File => {
                let name = file_name(pack, ".txt", fx);
                class.download = Some(Download::begin(name, pack.to_text(), fx));
            }
            Way::CopyFile => class.download.iter().for_each(|download| download.copy(fx)),
        }
        Next::Stay
    }

    fn close(&mut self, class: &mut Class) {
        class.download = None;
    }
}

/// Its modules are plain quads, as a box's smoothed edge would leave seams between them.
fn draw(code: &QrCode, scene: &mut Scene, area: Rect) {
    let whole = Rect::square(area.centre(), area.w.min(area.h));
    let module = whole.w / f32::from(code.side);
    scene.fill(whole, NEAR, Color::WHITE);
    for run in &code.runs {
        let [x, y, length] = run.map(|it| f32::from(it) * module);
        let area = Rect::new(whole.x + x, whole.y + y, length, module);
        scene.shapes.push(Shape::Gradient { area, top: Color::hex(0), bottom: Color::hex(0) });
    }
}
