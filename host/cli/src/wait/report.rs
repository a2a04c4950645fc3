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
        let blockers = board.blockers();
        // Causes are a help, and must not cost the outcome.
        let causes = causes::explain(api, &judge.for_causes(), &blockers).await;
        let mut notes = causes.unwrap_or_else(|error| vec![format!("cannot look for causes: {error:#}")]);
        let gave_up =
            if until.looks_once() { "not yet".into() } else { format!("timed out after {:?}", until.timeout) };
        let trouble = board.sets.iter().find_map(|set| set.link.trouble());
        notes.extend(match (outcome, until.goal, trouble) {
            (Outcome::Ready, Goal::Delete, _) => Some("all gone".into()),
            (Outcome::Ready | Outcome::Failed, ..) => None,
            (Outcome::Pending, _, Some(failure)) => Some(format!("{gave_up}: {failure}")),
            (Outcome::Pending, Goal::Delete, _) => Some(format!("{gave_up}: {} still there", blockers.len())),
            (Outcome::Pending, ..) if board.entries().next().is_none() => Some(format!("{gave_up}: {NO_MATCH}")),
            (Outcome::Pending, ..) => (!until.looks_once()).then_some(gave_up),
        });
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
