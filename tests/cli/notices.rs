//! The libraries' notices that go into the desktop archives.

use crate::{refuses, stdout, tools};

#[test]
#[ignore = "downloads the libraries of other systems: run .ci/install-test"]
fn each_system_gets_a_notice_of_each_library_that_it_links() {
    for (target, own, foreign) in [
        ("x86_64-unknown-linux-gnu", "alsa", "objc2"),
        ("x86_64-pc-windows-msvc", "clipboard-win", "alsa"),
        ("aarch64-apple-darwin", "objc2", "clipboard-win"),
    ] {
        let text = stdout(&mut tools(&["notices", "--target", target]));
        let rule = format!("\n{}\n", "=".repeat(80));
        let notices = text.split(&rule).skip(1);
        let covered = notices.flat_map(|notice| notice.lines().next().unwrap().split(", "));
        let covered = Vec::from_iter(covered.filter_map(|it| it.split(' ').next()));
        for name in [own, "macroquad", "rand_xorshift", "serde", "bincode", "rayon", "rodio"] {
            assert!(covered.contains(&name), "{target} lacks {name}");
        }
        // These serve another system, the server, the build and the tests.
        for name in [foreign, "axum", "resvg", "proptest"] {
            assert!(!covered.contains(&name), "{target} has {name}");
        }
        assert!(text.contains("Permission is hereby granted, free of charge"));
    }
}

#[test]
fn away_from_the_sources_it_says_so() {
    let away = tempfile::tempdir().unwrap();
    refuses(tools(&["notices"]).current_dir(away.path()), "needs the sources");
}
