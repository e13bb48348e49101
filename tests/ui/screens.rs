//! What holds on every screen: the layout, the contrast and the focus.

use hex_chase::chase::{Difficulty, Outcome};
use hex_chase::screens::art;
use hex_chase::ui::{Event, Key, Language, Margins, Rect, Shape};

use crate::support::{Game, launch};
use crate::tidy::{assert_tidy, least_contrast, legal_moves, lists};
use crate::tour::{LANGUAGES, every_screen};

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_to_one_also_under_the_pointer() {
    for mut game in every_screen(Language::English) {
        for size in [(320.0, 440.0), (540.0, 240.0), (390.0, 844.0), (960.0, 680.0)] {
            game.size = size;
            game.send([]);
            for (_, area) in game.large_targets() {
                let at = area.centre();
                for event in [Event::PointerMoved(at), Event::PointerDown(at), Event::PointerLost] {
                    game.send([event]);
                    let (contrast, text) = least_contrast(&game);
                    assert!(contrast >= 4.5, "{text:?} has {contrast} at {size:?}");
                }
            }
        }
    }
}

#[test]
fn tab_reaches_every_button_and_draws_a_ring_round_it() {
    for mut game in every_screen(Language::English) {
        game.send([Event::FieldFocus(None)]);
        let mut unreached = game.large_targets().split_off(legal_moves(&game));
        for _ in 0..=unreached.len() {
            game.send([Event::Key(Key::Tab)]);
            unreached.retain(|(name, _)| {
                // A list may have scrolled to it.
                let area = game.large_targets().into_iter().find(|it| it.0 == *name).unwrap().1;
                let is_ring = |shape: &Shape| {
                    matches!(*shape, Shape::Box { area: ring, border: (2.0, color), .. }
                        if color.rgb[0] > 0xe0 && ring.centre().distance(area.centre()) < 0.01)
                };
                !(game.status().contains(&format!("Focus: {name}"))
                    && game.frame.scene.shapes.iter().any(is_ring))
            });
        }
        assert_eq!(unreached, []);
    }
}

/// At the usual size of text, only sheets and the record may scroll.
fn assert_fits(game: &Game) {
    assert_tidy(game);
    let screen = game.screens().pop().unwrap();
    let is_whole = ["chase", "planes"].contains(&screen)
        || screen.ends_with("table")
        || screen.ends_with("room") && game.shows("J")
        || screen.ends_with("review")
        || screen.ends_with("editor") && game.size.1 >= 440.0;
    assert!(
        !is_whole || lists(game).is_empty(),
        "{screen} scrolls at {:?}: {}",
        game.size,
        game.status()
    );
}

#[test]
fn with_larger_text_everything_is_tidy_and_every_control_can_be_scrolled_into_sight() {
    let sizes = [
        (320.0, 440.0),
        (360.0, 640.0),
        (390.0, 844.0),
        (480.0, 320.0),
        (540.0, 240.0),
        (844.0, 390.0),
        (700.0, 500.0),
        (960.0, 680.0),
    ];
    for mut game in LANGUAGES.into_iter().flat_map(every_screen) {
        for (size, larger_text) in sizes.into_iter().flat_map(|size| [(size, 25), (size, 50)]) {
            (game.size, game.host.larger_text) = (size, larger_text);
            game.send([]);
            assert_tidy(&game);
            let mut unseen = game.large_targets().split_off(legal_moves(&game));
            unseen.retain(|(_, area)| area.h < 43.9);
            for _ in 0..2 * game.large_targets().len() {
                if !unseen.is_empty() {
                    game.send([Event::Key(Key::Tab)]);
                    assert_tidy(&game);
                    unseen.retain(|(name, _)| game.target(name).h < 43.9);
                }
            }
            assert_eq!(unseen, [], "at {size:?}");
        }
    }
}

#[test]
fn nothing_is_cut_off_or_hidden_at_any_size() {
    let sides =
        [320.0, 390.0, 479.0, 480.0, 568.0, 640.0, 737.0, 844.0, 1080.0, 1440.0, 2160.0, 3840.0];
    let sizes = sides.into_iter().flat_map(|w| sides.map(|h| (w, h)));
    for mut game in LANGUAGES.into_iter().flat_map(every_screen) {
        for size in sizes.clone().filter(|&(w, h): &(f32, f32)| w.max(h) >= 480.0) {
            game.size = size;
            game.send([]);
            assert_fits(&game);
        }
    }
}

#[test]
fn a_phone_has_everything_inside_its_safe_area_and_under_its_browsers_bars() {
    let upright = Margins { top: 47.0, bottom: 34.0, ..Margins::default() };
    let on_its_side = Margins { left: 47.0, right: 47.0, bottom: 21.0, top: 0.0 };
    let bare = [(320, 440), (320, 454), (360, 560), (540, 240), (568, 260), (640, 280), (667, 319)];
    let notched = [((390, 844), upright), ((844, 390), on_its_side), ((844, 290), on_its_side)];
    let phones = bare.map(|size| (size, Margins::default())).into_iter().chain(notched);
    for mut game in LANGUAGES.into_iter().flat_map(every_screen) {
        for ((width, height), margins) in phones.clone() {
            (game.size, game.host.margins) = ((width as f32, height as f32), margins);
            game.send([]);
            assert_fits(&game);
            let sky = Rect::new(0.0, 0.0, game.size.0, game.size.1);
            assert!(
                matches!(game.frame.scene.shapes[0], Shape::Gradient { area, .. } if area == sky)
            );
        }
    }
}

#[test]
fn the_widest_and_highest_maps_have_cells_of_44_points_on_a_small_phone() {
    for seed in 0..100 {
        let mut game = Game::in_round(seed, Difficulty::Hard);
        for size in [(360.0, 480.0), (360.0, 640.0), (640.0, 360.0), (640.0, 280.0), (640.0, 340.0)]
        {
            game.size = size;
            game.send([]);
            assert!(game.sprites(art::TILE)[0].w >= 44.0, "seed {seed} at {size:?}");
        }
    }
}

#[test]
fn clicks_land_where_things_are_drawn_at_any_size() {
    for size in [(200.0, 200.0), (320.0, 480.0), (844.0, 390.0), (3840.0, 2160.0)] {
        let mut game = Game::new(launch());
        game.size = size;
        game.settle();
        game.click("开始游戏");
        game.finish(Outcome::Escaped);
        game.choose("菜单");
        game.assert_shows(&["成功次数：1", "开始游戏"]);
    }
}
