//! The chain of migrations, with a document that has had two, and the end of each real chain.

use hex_chase::store::{
    Cause, Damage, Document, Flaw, Format, Maps, Migration, Profile, Progress, Record, Saved,
    Tokens, Version, decode,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::Disk;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Timer {
    version: Version<Self>,
    seconds: u64,
    told_of: Vec<u32>,
}

fn edited(file: &[u8], edit: impl Fn(&mut Value)) -> Result<Vec<u8>, Flaw> {
    let mut json = serde_json::from_slice(file).unwrap();
    edit(&mut json);
    Ok(serde_json::to_vec(&json).unwrap())
}

impl Format for Timer {
    // Version 1 has hours, and version 2 minutes.
    const MIGRATIONS: &[Migration] = &[
        |file| edited(&file, |it| *it = json!({ "minutes": it["hours"].as_u64().unwrap() * 60 })),
        |file| edited(&file, |it| *it = json!({ "seconds": it["minutes"].as_u64().unwrap() * 60 })),
    ];
}

impl Document for Timer {
    const NAMES: [&str; 3] = ["timer.json", "timer-2.json", "timer-3.json"];

    fn absorb(&mut self, _: &Self) {}

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}

#[test]
fn each_older_version_goes_through_the_steps_after_it_and_a_newer_one_is_refused() {
    let no_version = Damage { line: 1, field: "version".to_owned(), cause: Cause::BadValue };
    for (file, expected) in [
        (r#"{"version":1,"hours":2}"#, Ok(7200)),
        (r#"{"version":2,"minutes":2}"#, Ok(120)),
        (r#"{"version":3,"seconds":2}"#, Ok(2)),
        (r#"{"version":4,"seconds":2}"#, Err(Flaw::Newer)),
        (r#"{"version":0,"seconds":2}"#, Err(Flaw::Damaged(no_version))),
    ] {
        assert_eq!(decode::<Timer>(file.as_bytes()).map(|it| it.seconds), expected, "{file}");
    }
}

#[test]
fn an_old_file_stays_as_it_is_until_a_change_saves_it_in_the_latest_version() {
    let (disk, old) = (Disk::default(), r#"{"version":1,"hours":1}"#);
    disk.put("timer.json", old);
    let saved = Saved::<Timer>::new(disk.launch().store);
    assert_eq!(
        (saved.get().seconds, &disk.files.borrow()["timer.json"][..]),
        (3600, old.as_bytes())
    );
    saved.change(|timer| timer.seconds = 3601);
    assert_eq!(disk.files.borrow()["timer.json"], br#"{"version":3,"seconds":3601,"told_of":[]}"#);
}

#[test]
fn a_file_of_each_latest_version_is_saved_as_it_was_read() {
    fn check<F: Format>(file: &str) {
        let saved = serde_json::to_value(decode::<F>(file.as_bytes()).unwrap()).unwrap();
        assert_eq!(saved, serde_json::from_str::<Value>(file).unwrap());
    }
    check::<Profile>(include_str!("../data/profile-7.json"));
    check::<Progress>(include_str!("../data/chase-5.json"));
    check::<Maps>(include_str!("../data/maps-2.json"));
    check::<Record>(include_str!("../data/planes-4.json"));
    check::<Tokens>(include_str!("../data/planes-online-3.json"));
}

#[test]
fn earlier_records_and_rounds_become_those_of_today() {
    fn migrated<F: Format>(file: &str) -> Value {
        serde_json::to_value(decode::<F>(file.as_bytes()).unwrap()).unwrap()
    }
    let rounds = migrated::<Progress>(include_str!("../data/chase-5.json"));
    assert_eq!(migrated::<Progress>(include_str!("../data/chase-4.json")), rounds);
    let hinted = &migrated::<Progress>(include_str!("../data/chase-2.json"))["rounds"][3];
    assert_eq!((&hinted["moves"], &hinted["standing"]["is_hinted"]), (&json!("edd"), &json!(true)));

    let in_pack = &migrated::<Progress>(include_str!("../data/chase-3.json"))["rounds"][0];
    assert_eq!((&in_pack["mode"], &in_pack["moves"]), (&json!({ "Pack": 1 }), &json!("e")));

    let profile = migrated::<Profile>(include_str!("../data/profile-6.json"));
    let earlier = migrated::<Profile>(include_str!("../data/profile-3.json"));
    assert_eq!(earlier["dailies"]["2026-12-23 deep"], profile["dailies"]["2026-12-23 deep"]);
    assert_eq!(earlier["trail"], profile["trail"]);
    assert_eq!(migrated::<Profile>(include_str!("../data/profile-5.json"))["best_streak"], 7);
}

#[test]
fn damage_in_a_file_of_an_earlier_form_is_named_by_its_own_line_and_field() {
    let file = include_str!("../data/chase-2.json").replace(r#""nudged": true"#, r#""nudged": 1"#);
    let field = "rounds[3].effort.nudged".to_owned();
    let damage = Damage { line: 11, field, cause: Cause::WrongType };
    assert_eq!(decode::<Progress>(file.as_bytes()).err(), Some(Flaw::Damaged(damage)));
}
