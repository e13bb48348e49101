//! The files of `src/chase` import each other one way only.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each name, with the names that it imports.
type Imports = BTreeMap<String, Vec<String>>;

/// For each entry of a folder, the words that follow `prefix` anywhere in it.
fn imports(folder: &Path, prefix: &str) -> Imports {
    fn text(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| text(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    let word = |rest: &str| rest.chars().take_while(|&c| c.is_alphabetic() || c == '_').collect();
    let entry = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (name, text(path).split(prefix).skip(1).map(word).collect())
    };
    fs::read_dir(folder).unwrap().map(|found| entry(&found.unwrap().path())).collect()
}

/// What is left once every name that imports no other has been dropped, over and over.
fn in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let left: Vec<_> = imports.keys().cloned().collect();
        imports.retain(|name, used| used.iter().any(|other| other != name && left.contains(other)));
        if imports.len() == left.len() {
            return left;
        }
    }
}

#[test]
fn no_folders_and_no_files_of_a_folder_import_each_other_in_a_circle() {
    let chase = Path::new("src/chase");
    let folders = imports(chase, "use crate::chase::");
    assert!(folders["solve"].contains(&"rules".to_owned()));
    for folder in folders.keys().filter(|&name| name != "mod") {
        assert_eq!(in_circles(imports(&chase.join(folder), "use super::")), [""; 0], "{folder}");
    }
    assert_eq!(in_circles(folders), [""; 0]);
}
