//! The sheet that asks before a resignation.

use super::update::Act;
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;

pub struct ResignSheet;

impl ResignSheet {
    /// Behind a cover, nobody knows who would be resigning.
    pub fn open(planes: &Planes) -> Option<Self> {
        let can_resign = |driver: &dyn Driver| !driver.is_over() && driver.stage() != Stage::Cover;
        let (room, current) = (planes.online.client.room.as_ref(), planes.current.as_ref());
        (room.is_some_and(|it| can_resign(it)) || current.is_some_and(|it| can_resign(&it.driver)))
            .then_some(Self)
    }
}

impl Screen for ResignSheet {
    type State = Planes;
    type Message = Next;

    fn view(&self, _: &Planes, page: &mut Page) {
        let resign = button(Phrase::Resign, Act::Resign).main();
        sheet(Phrase::Resign).body([text(Phrase::ResignIs).left()]).buttons([resign]).show(page);
    }
}
