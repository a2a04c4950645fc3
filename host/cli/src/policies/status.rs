//! `kverdict status`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use anyhow::Result;
use clap::Args;
use kverdict_host::status::{self, Profile, Status};
use kverdict_host::types::Outcome;
use kverdict_host::{Named, Policy};

use super::{Call, stream};
use crate::flags;
use crate::output::{self, Format, Report};
use crate::sources::{self, Located, Reader, SourceFlags};
use crate::text::{self, Cell};

#[derive(Args, Clone, Debug)]
#[group(id = "status")]
pub struct Flags {
    /// The rules for objects that no rule of yours names
    #[arg(long, default_value = "default", value_parser = flags::named::<Profile>())]
    pub profile: Profile,
    /// Your own rules: Flux's healthCheckExprs, in YAML or JSON
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Show the rules that were tried, in order, and the fields that decided
    #[arg(long)]
    pub explain: bool,
}

impl Flags {
    pub fn options(&self) -> status::Options {
        status::Options { profile: self.profile, explain: self.explain }
    }
}

impl Call for Flags {
    type Report = status::Report;

    fn rules(&self) -> Option<&Path> {
        self.rules.as_deref()
    }

    fn call(&self, policy: &Policy, objects: &[Located], _: &Reader) -> Result<Self::Report> {
        policy.status_all(objects, &self.options()).map_err(|error| sources::locate(objects, error))
    }

    fn run(&self, policy: &Policy, sources: &SourceFlags, format: Format) -> Result<Outcome> {
        stream::run(policy, &self.options(), sources, format)
    }
}

pub fn style(status: Status) -> Style {
    match status {
        Status::Ready => text::GOOD,
        Status::Failed => text::BAD,
        _ => text::WAITING,
    }
}

impl Report for status::Report {
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        output::json(self, out)
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        write_text(self.items.iter().cloned(), &self.summary, out)
    }
}

/// `items` may be walked several times but never collected: a long list is kept packed.
pub fn write_text(
    items: impl Iterator<Item = status::Item> + Clone,
    summary: &status::Summary,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rows = items.map(|status::Item { object, verdict }| {
        [
            Cell::styled(verdict.status.name(), style(verdict.status)),
            Cell::new(object.namespace.unwrap_or_default()),
            Cell::new(format!("{}/{}", object.kind, object.name)),
            Cell::new(verdict.reason),
            Cell::new(verdict.message),
        ]
    });
    text::table(out, ["STATUS", "NAMESPACE", "OBJECT", "REASON", "MESSAGE"], rows)?;
    writeln!(out, "\n{} of {} ready", summary.ready, summary.total)
}
