//! The notices of the libraries that are compiled into a program. `tools notices` prints those of the
//! desktop's programs, and `tools web` puts those of the page into the site.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo::{Metadata, PACKAGE, Package, stdout};

const PREFACE: &str = "\
Hex Chase holds the libraries below. Each notice follows the names of those that it covers.
The fonts are under the SIL Open Font License, in the file licence-fonts beside this one.
Rust's standard library is under MIT OR Apache-2.0. Its notices are in the file licence-rust.
";
/// For a library that offers this licence and ships no file of it.
const MIT: &str = include_str!("../../../assets/web/mit.txt");
/// The names of a library's files of notices begin with one of these, in any letter case.
const NOTICES: [&str; 5] = ["licen", "unlicense", "copying", "copyright", "notice"];

#[derive(clap::Args)]
pub struct Args {
    /// The system that the programs are built for [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let ask = |question: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(question).args(["--locked", "--features", "sound"]);
        stdout(cargo).context("`notices` needs the sources: run it inside a copy of the repository")
    };
    // Unlike the metadata, the tree leaves out what only the tests and the build use.
    let mut question = vec!["tree", "--package", PACKAGE, "--prefix", "none"];
    question.extend(["--edges", "normal,no-proc-macro"]);
    question.extend(args.target.iter().flat_map(|target| ["--target", target]));
    let tree = String::from_utf8(ask(&question)?)?;
    let is_linked = |Package { name, version, .. }: &Package| {
        let is_named = |line: &str| line.split(' ').take(2).eq([name, &format!("v{version}")]);
        name != PACKAGE && tree.lines().any(is_named)
    };
    let metadata: Metadata = serde_json::from_slice(&ask(&["metadata", "--format-version", "1"])?)?;
    let libraries = Vec::from_iter(metadata.packages.into_iter().filter(is_linked));
    Ok(out.write_all(of(&libraries)?.as_bytes())?)
}

/// Libraries that have the same notice share one copy of it.
pub fn of(libraries: &[Package]) -> Result<String> {
    let (mut list, mut notices) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for library in libraries {
        let name = format!("{} {}", library.name, library.version);
        let licence = library.license.as_deref().unwrap_or("see its notice");
        // Some licences ask that the way to the library's source is told.
        let source = library.repository.as_ref().map(|address| format!(", from {address}"));
        list += &format!("{name}: {licence}{}\n", source.unwrap_or_default());

        let folder = library.manifest_path.with_file_name("");
        let mut texts = notices_in(&folder, false)
            .with_context(|| format!("cannot read {}", folder.display()))?;
        if texts.is_empty() {
            texts.push(stand_in(library)?);
        }
        for text in texts {
            notices.entry(text.replace('\r', "").trim().to_owned()).or_default().push(name.clone());
        }
    }
    let notice = |(text, names): (String, Vec<String>)| {
        format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), names.join(", "))
    };
    Ok(format!("{PREFACE}\n{list}{}", String::from_iter(notices.into_iter().map(notice))))
}

/// The notice of a library that ships none.
fn stand_in(Package { name, authors, license, .. }: &Package) -> Result<String> {
    let offers = |wanted| license.iter().flat_map(|it| it.split(" OR ")).any(|it| it == wanted);
    if offers("BSL-1.0") {
        return Ok("The Boost Software License asks for no notice in a compiled program.".into());
    }
    ensure!(offers("MIT"), "the library {name} has no licence file to pass on");
    let holders = match authors.join(", ") {
        named if named.is_empty() => format!("the authors of {name}"),
        named => named,
    };
    Ok(format!("MIT License\n\nCopyright (c) {holders}\n\n{MIT}"))
}

/// In a folder such as `LICENSES`, every file is a notice.
fn notices_in(folder: &Path, is_all_notices: bool) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().to_lowercase(), entry.path());
        match is_all_notices || NOTICES.iter().any(|start| name.starts_with(start)) {
            true if path.is_dir() => texts.extend(notices_in(&path, true)?),
            true => texts.push(String::from_utf8_lossy(&fs::read(path)?).into_owned()),
            false => {}
        }
    }
    Ok(texts)
}
