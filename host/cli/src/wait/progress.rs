//! Tells, on standard error, how the wait is going.

use std::io::{self, BufWriter, IsTerminal, Write};

use kverdict_host::Named;
use kverdict_host::status::Item;
use kverdict_host::types::ObjectRef;

use super::Until;
use super::board::Board;
use super::live::Live;
use crate::text;

pub const NO_MATCH: &str = "no object matches";

pub enum Change {
    Judged(Item),
    Gone(ObjectRef),
    Note(String),
}

pub enum Progress {
    /// Nothing has had to be waited for, and the report may be all that there is to say.
    Quiet(Until),
    Lines,
    Live(Live),
}

impl Progress {
    pub fn new(until: Until) -> Self {
        Self::Quiet(until)
    }

    pub fn show(&mut self, board: &mut Board) {
        if let Self::Quiet(until) = *self {
            let has_trouble = board.sets.iter().any(|set| set.link.trouble().is_some());
            if !has_trouble && (board.is_starting() || board.is_clear()) {
                return;
            }
            let is_live = io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
            *self = if is_live { Self::Live(Live::new(until)) } else { Self::Lines };
            if !is_live && !has_trouble && board.entries().next().is_none() {
                print(vec![Change::Note(format!("{NO_MATCH} yet"))]);
            }
        }
        match (self, board.take_changes()) {
            (Self::Live(live), _) => live.draw(board),
            (_, changes) => print(changes),
        }
    }

    pub fn finish(self, board: &mut Board) {
        if matches!(self, Self::Lines) {
            print(board.take_changes());
        }
    }
}

fn print(changes: Vec<Change>) {
    let mut out = BufWriter::new(io::stderr().lock());
    for change in changes {
        let line = match change {
            Change::Judged(item) => describe(&item),
            Change::Gone(object) => format!("{}: gone", name(&object)),
            Change::Note(note) => note,
        };
        _ = writeln!(out, "{}", text::clean(&line));
    }
}

/// Such as `Deployment/web in shop`.
pub fn name(object: &ObjectRef) -> String {
    let name = if object.name.is_empty() { String::new() } else { format!("/{}", object.name) };
    let namespace = object.namespace.as_ref().map(|namespace| format!(" in {namespace}")).unwrap_or_default();
    format!("{}{name}{namespace}", object.kind)
}

/// Such as `Deployment/web in shop: Progressing: LessReady: Ready: 1/2`. It is not yet cleaned.
pub fn describe(Item { object, verdict }: &Item) -> String {
    joined(&[&name(object), verdict.status.name(), &verdict.reason, &verdict.message])
}

pub fn joined(parts: &[&str]) -> String {
    parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
}
