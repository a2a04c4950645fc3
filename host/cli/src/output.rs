//! Prints reports and errors.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::ValueEnum;
use kverdict_host::types::Outcome;

use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
    /// The same as json, in YAML
    Yaml,
}

/// A policy's answer.
pub trait Report {
    fn outcome(&self) -> Outcome;
    fn json(&self, out: &mut dyn Write) -> io::Result<()>;
    /// Anything that came from an object must pass through [`text::clean`].
    fn text(&self, out: &mut dyn Write) -> io::Result<()>;
}

pub fn json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    Ok(serde_json::to_writer_pretty(out, value)?)
}

/// Prints to standard output. A closed pipe is no error.
pub fn print(report: &impl Report, format: Format) -> Result<()> {
    let written = match format {
        Format::Text => buffered(anstream::stdout().lock(), |out| report.text(out)),
        Format::Json => buffered(io::stdout().lock(), |out| report.json(out).and_then(|()| writeln!(out))),
        Format::Yaml => {
            let mut json = Vec::new();
            report.json(&mut json)?;
            let yaml = serde_saphyr::to_string(&serde_json::from_slice::<serde_json::Value>(&json)?)?;
            io::stdout().write_all(yaml.as_bytes())
        }
    };
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn buffered(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    out.flush()
}

pub fn error(error: &anyhow::Error) {
    let style = text::BAD;
    _ = writeln!(anstream::stderr(), "{style}error:{style:#} {}", text::clean(&format!("{error:#}")));
}
