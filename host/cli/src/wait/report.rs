//! What is printed when the wait is over.

use std::io::{self, Write};

use anyhow::Result;
use kverdict_host::status;
use kverdict_host::types::Outcome;

use super::api::Api;
use super::board::Board;
use super::judge::Judge;
use super::progress::NO_MATCH;
use super::{Goal, Until, causes};
use crate::output::{self, Format, Report};
use crate::text;

pub struct Ending {
    report: status::Report,
    outcome: Outcome,
    /// What lies behind the blockers, and why the wait ended.
    notes: Vec<String>,
}

impl Ending {
    pub async fn new(api: &Api, judge: &Judge, board: &Board, until: Until, outcome: Outcome) -> Result<Self> {
        // Causes are a help, and must not cost the outcome.
        let causes = causes::explain(api, &judge.for_causes(), &board.blockers()).await;
        let mut notes = causes.unwrap_or_else(|error| vec![format!("cannot look for causes: {error:#}")]);
        notes.extend(last_word(board, until, outcome));
        Ok(Self { report: judge.report(board.items())?, outcome, notes })
    }

    /// The notes have no place in the shape of `status`, so beside JSON or YAML they go to standard error.
    pub fn print(&self, format: Format) -> Result<()> {
        output::print(self, format)?;
        if format != Format::Text {
            _ = self.write_notes(&mut io::stderr().lock());
        }
        Ok(())
    }

    fn write_notes(&self, out: &mut dyn Write) -> io::Result<()> {
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", text::clean(note)))
    }
}

/// Why the wait ended, where the table does not show that.
fn last_word(board: &Board, until: Until, outcome: Outcome) -> Option<String> {
    let gave_up = if until.looks_once() { "not yet".into() } else { format!("timed out after {:?}", until.timeout) };
    let trouble = board.sets.iter().find_map(|set| set.link.trouble());
    let count = board.entries().count();
    match (outcome, until.goal, trouble) {
        (Outcome::Ready, Goal::Delete, _) if board.sets.iter().any(|set| set.has_held_any) => Some("all gone".into()),
        (Outcome::Ready, Goal::Delete, _) => Some("all gone: none was there at the start".into()),
        (Outcome::Ready, Goal::Ready, _) => {
            let idle = board.entries().filter(|entry| entry.item.verdict.status == status::Status::Suspended).count();
            (idle > 0).then(|| format!("{idle} accepted as suspended"))
        }
        (Outcome::Failed, ..) => None,
        (Outcome::Pending, _, Some(failure)) => Some(format!("{gave_up}: {failure}")),
        (Outcome::Pending, Goal::Delete, _) => Some(format!("{gave_up}: {count} still there")),
        (Outcome::Pending, ..) if count == 0 => Some(format!("{gave_up}: {NO_MATCH}")),
        (Outcome::Pending, ..) => (!until.looks_once()).then_some(gave_up),
    }
}

impl Report for Ending {
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.report.json(out)
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.report.items.is_empty() {
            self.report.text(out)?;
            if !self.notes.is_empty() {
                writeln!(out)?;
            }
        }
        self.write_notes(out)
    }
}
