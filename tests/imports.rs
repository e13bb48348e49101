//! The modules of the library and of each program import each other one way only.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The path of a module that imports, and a path that it names. Both begin below `crate`.
type Import = (Vec<String>, Vec<String>);

/// The paths that a text begins with: one, or several where it goes on with `{`.
fn paths(text: &str) -> Vec<Vec<String>> {
    let word = |text: &str| {
        String::from_iter(text.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_'))
    };
    if let Some(group) = text.strip_prefix('{') {
        return group.split(';').next().unwrap().split(',').map(|item| vec![word(item)]).collect();
    }
    let first = word(text);
    let rests = text.strip_prefix(&format!("{first}::")).map_or(vec![vec![]], paths);
    rests.into_iter().map(|rest| [vec![first.clone()], rest].concat()).collect()
}

fn imports(path: &Path, module: &[String]) -> Vec<Import> {
    if let Ok(entries) = fs::read_dir(path) {
        let of_entry = |entry: std::io::Result<fs::DirEntry>| {
            let path = entry.unwrap().path();
            match path.file_stem().unwrap().to_str().unwrap() {
                "bin" | "main" | "lib" => Vec::new(),
                "mod" => imports(&path, module),
                name => imports(&path, &[module, &[name.to_owned()]].concat()),
            }
        };
        return entries.flat_map(of_entry).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut found = Vec::new();
    for (prefix, base) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        let named = code.split(prefix).skip(1).flat_map(paths);
        found.extend(named.map(|path| (module.to_vec(), [base, &path].concat())));
    }
    found
}

/// Each import as an arrow between two entries of the deepest folder that holds both its ends.
fn arrows(root: &Path) -> BTreeSet<(String, String)> {
    let arrow = |(from, to): Import| {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        Some((from.get(..=shared)?.join("::"), to.get(..=shared)?.join("::")))
    };
    imports(root, &[]).into_iter().filter_map(arrow).collect()
}

/// What is left once every arrow to something that imports nothing has been dropped, over and over.
fn in_circles(mut arrows: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let before = arrows.clone();
        arrows.retain(|(_, to)| before.iter().any(|(from, _)| from == to));
        if arrows == before {
            return arrows;
        }
    }
}

#[test]
fn no_files_and_no_folders_import_each_other_in_a_circle() {
    let programs = fs::read_dir("src/bin").unwrap().map(|entry| entry.unwrap().path());
    for root in programs.chain(["src".into()]) {
        assert_eq!(in_circles(arrows(&root)), BTreeSet::new(), "{root:?}");
    }
    for (root, from, to) in
        [("src", "chase::rules", "chase::solve"), ("src/bin/server", "room", "jobs")]
    {
        let mut arrows = arrows(Path::new(root));
        arrows.insert((from.into(), to.into()));
        assert!(!in_circles(arrows).is_empty(), "{root}");
    }
}

#[test]
fn the_servers_rooms_know_no_database_and_its_store_knows_no_client() {
    let arrows = arrows(Path::new("src/bin/server"));
    let imports = |from: &str, to: &str| arrows.contains(&(from.to_owned(), to.to_owned()));
    assert!(imports("jobs", "store") && imports("store", "room"));
    for (from, others) in [
        ("room", &["store", "news", "clock", "limits"][..]),
        ("store", &["news", "limits", "refused"]),
    ] {
        others.iter().for_each(|to| assert!(!imports(from, to), "{from} imports {to}"));
    }
}

#[test]
fn the_kit_knows_no_game_the_games_know_no_screen_and_neither_knows_the_other() {
    let arrows = arrows(Path::new("src"));
    let imports = |from: &str, to: &str| arrows.contains(&(from.to_owned(), to.to_owned()));
    assert!(imports("screens", "ui") && imports("store", "planes"));
    for (from, others) in [
        ("ui", &["chase", "planes", "store", "link"][..]),
        ("chase", &["planes", "ui"]),
        ("planes", &["chase", "ui"]),
        ("store", &["ui"]),
        ("print", &["platform", "screens", "store"]),
        ("screens::chase", &["screens::planes"]),
        ("screens::planes", &["screens::chase"]),
    ] {
        others.iter().for_each(|to| assert!(!imports(from, to), "{from} imports {to}"));
    }
}

#[test]
fn no_file_but_a_modes_own_names_that_mode() {
    fn sources(path: &Path) -> Vec<String> {
        match fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => vec![path.to_str().unwrap().replace('\\', "/")],
        }
    }
    // One file lists the modes, and another reads their names in the files of earlier releases.
    let lists = ["src/screens/chase/modes/mod.rs", "src/store/earlier.rs"];
    let mut named = BTreeSet::new();
    for file in
        ["src/chase", "src/screens", "src/store"].map(Path::new).into_iter().flat_map(sources)
    {
        let source = fs::read_to_string(&file).unwrap();
        let name = file.replace('_', "").replace("dailies", "daily");
        for rest in source.split("Mode::").skip(1).filter(|_| !lists.contains(&&*file)) {
            let mode = paths(rest)[0][0].to_lowercase();
            assert!(name.ends_with(&format!("/{mode}.rs")), "{file} names {mode}");
            named.insert(mode);
        }
    }
    assert!(named.contains("streak"));
}
