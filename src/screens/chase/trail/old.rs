//! The rounds that have left the trail. A player who has stars on any can still play them all.

use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::modes::trail;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

pub struct OldTrail;

#[derive(Clone, Copy, PartialEq)]
pub struct Pick(Stage);

impl Message for Pick {}

/// Returns the button that leads to them, for a player who knew the old trail.
pub fn way_in<'a>(dealer: &Dealer, cx: &Context) -> Option<Node<'a>> {
    let stars: usize =
        trail::old_rounds(dealer).into_iter().map(|(_, stars)| usize::from(stars)).sum();
    let button = button(Story::OldTrail, Next::open(OLD_TRAIL)).caption(format!("★ {stars}"));
    (stars > 0).then(|| button.wide(0.0..110.0 * cx.text_scale()))
}

impl Screen for OldTrail {
    type State = Chase;
    type Message = Pick;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let trail = trail::progress(dealer);
        let open =
            trail::old_rounds(dealer).into_iter().filter(|(old, _)| trail.is_open(old.chapter()));
        let buttons = open.map(|(old, stars)| {
            let number = describe::stage(page, old);
            let spoken = page.fill(Told::StageWithStars, &[&number, &stars]);
            button(number, Pick(old)).caption(describe::stars(stars)).spoken(spoken)
        });
        let buttons = grid(4, buttons);
        sheet(Story::OldTrail)
            .body([text(Story::OldTrailIs).left().node(), buttons.node()])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, Pick(old): Pick, fx: &mut Effects) -> Next {
        chase.rounds.open(trail::attempt(old), fx)
    }
}
