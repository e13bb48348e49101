//! Times the search for each question, and the grades of what it finds.

use std::io::Write;

use anyhow::Result;
use hex_chase::chase::{AskedGrade, Order, Question, Tactic, Theme, pose};

use super::latency;

pub fn run(only: Option<Question>, count: u16, out: &mut impl Write) -> Result<()> {
    writeln!(out, "searches on one thread, in ms, rounds of each kind: {count}")?;
    for question in
        Question::BEYOND_ESCAPE.into_iter().filter(|&it| only.is_none_or(|only| only == it))
    {
        let any = Order::any(question, Order::USUAL_CELLS);
        let find = |order: &Order, index: u16| pose(order, &[0, index.into()], u32::MAX);
        writeln!(
            out,
            "  a sound {question}: {}",
            latency::of(0..count, |index| find(&any, index))
        )?;
        if question == Question::Catch {
            let herd = Order { theme: Theme::Tactics(vec![Tactic::Herd]), ..any.clone() };
            writeln!(
                out,
                "  one with only a herd: {}",
                latency::of(0..count, |index| find(&herd, index))
            )?;
        }
        let found = (0..count).filter_map(|index| find(&any, index)).map(|code| code.puzzle());
        writeln!(
            out,
            "  the grade of a {question}: {}",
            latency::of(found, |it| AskedGrade::of(&it))
        )?;
        out.flush()?;
    }
    Ok(())
}
