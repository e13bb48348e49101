//! `--export` and `--import`. Each tells on standard error what it has done.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail, ensure};

use super::files::{read_text, write_new};
use crate::class::Worker;
use crate::pack::FileKind;
use crate::screens::class::report::{Filing, join};
use crate::screens::transfer::report;
use crate::screens::transfer::words::Phrase;
use crate::screens::{explain, save_fault};
use crate::store::Everything;
use crate::ui::{Context, Language};

pub fn export(everything: &Everything, path: &Path) -> Result<()> {
    let cx = Context::plain(Language::English);
    let exported = everything.export();
    let written = write_new(path, &exported.text)
        .with_context(|| format!("cannot write {}", path.display()))?;
    warn(report::export_warnings(&cx, exported.matches_left_out, &everything.troubles()));
    eprintln!("wrote {}", written.display());
    if everything.has_account() {
        eprintln!("{}", cx.say(Phrase::AccountStays));
    }
    Ok(())
}

/// `utc` is the time, in seconds since 1970.
pub fn import(everything: &Everything, path: &Path, utc: f64) -> Result<()> {
    let mut cx = Context::plain(Language::English);
    cx.utc = utc;
    let name = path.display().to_string();
    let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
    if FileKind::of(&text) != FileKind::Export {
        return import_for_class(everything, &name, text, &cx);
    }
    let gains =
        everything.import(&name, text.as_bytes()).map_err(|it| anyhow!(explain(&cx, &it)))?;
    warn(report::import_warnings(&cx, &gains, &everything.troubles()));
    check_saved(everything, &name, &cx)?;
    eprintln!("{}", report::gains(&cx, &name, &gains).join("\n"));
    Ok(())
}

/// Takes in a pack, or pupils' results.
fn import_for_class(everything: &Everything, name: &str, text: String, cx: &Context) -> Result<()> {
    let packs = &everything.saves.packs;
    if FileKind::of(&text) != FileKind::Results {
        join(text, packs, Worker::BUILT_IN, cx)
            .map_err(|cause| anyhow!("cannot import {name}: {cause}"))?;
        check_saved(everything, name, cx)?;
        eprintln!("{name} is now among the packs");
        return Ok(());
    }
    let filing = Filing::of(text, None, (packs, &everything.results), Worker::BUILT_IN, cx);
    check_saved(everything, name, cx)?;
    filing.news(&packs.get(), None, cx).iter().for_each(|line| eprintln!("{line}"));
    warn(filing.warnings(cx));
    ensure!(filing.faults.is_empty(), "not all of {name} was taken. {}", filing.faults.join(" "));
    Ok(())
}

fn check_saved(everything: &Everything, name: &str, cx: &Context) -> Result<()> {
    match everything.fault() {
        Some(fault) => bail!("not all of {name} could be saved: {}", save_fault(cx, fault)),
        None => Ok(()),
    }
}

fn warn(warnings: Vec<String>) {
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
}
