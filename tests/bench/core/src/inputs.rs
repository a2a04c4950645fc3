//! The objects that the benchmarks run on.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use kverdict_host::{Policy, input};
use kverdict_tests::{outside_data, path};
use serde_json::Value;

use crate::Bench;

/// Judged at a fixed time, long after every fixture was made, so that both sides agree on what is overdue.
pub const NOW: &str = "2100-01-01T00:00:00Z";

/// The objects of a fixture.
pub fn fixture(name: &str) -> Result<Vec<Value>> {
    let found = Policy::builtin()?.read(fs::read(path("fixtures").join(name))?, &input::Options::default())?;
    found.iter().map(|found| Ok(serde_json::from_str(&found.json)?)).collect()
}

pub fn of_kind(name: &str, kind: &str) -> Result<Vec<Value>> {
    Ok(fixture(name)?.into_iter().filter(|object| object.get("kind").is_some_and(|own| own == kind)).collect())
}

/// A mix of kinds, and what to call it: Argo CD's test objects if they are there, else a captured namespace.
pub fn mixed() -> Result<(Vec<Value>, &'static str)> {
    // The peer's release has no rule for a suspended Job yet, so its answer could not be checked.
    let is_suspended_job = |object: &Value| {
        object.get("kind").is_some_and(|kind| kind == "Job") && object.pointer("/spec/suspend") == Some(&true.into())
    };
    let (mut objects, name) = all_mixed()?;
    objects.retain(|object| !is_suspended_job(object));
    Ok((objects, name))
}

fn all_mixed() -> Result<(Vec<Value>, &'static str)> {
    let Some(corpus) = outside_data("KVERDICT_CORPUS") else {
        return Ok((fixture("cluster/app.json")?, "built-in kinds"));
    };
    let object = |line| serde_json::from_str::<Value>(line)?.get("object").cloned().context("a line has no object");
    Ok((fs::read_to_string(corpus)?.lines().map(object).collect::<Result<_>>()?, "custom kinds"))
}

pub fn compact(objects: &[Value]) -> Vec<String> {
    objects.iter().map(Value::to_string).collect()
}

/// `count` copies of `objects`, round and round, each with a name of its own.
pub fn renamed(objects: &[Value], count: usize) -> impl Iterator<Item = Value> {
    objects.iter().cycle().take(count).cloned().enumerate().map(|(number, mut object)| {
        if let Some(Value::String(name)) = object.pointer_mut("/metadata/name") {
            *name = format!("n{number}-{name}");
        }
        object
    })
}

impl Bench {
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Writes a `List`, with `kind` after `items` as kubectl has it, without holding it in memory.
    pub fn write_list(&self, name: &str, items: impl Iterator<Item = Value>) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        let mut out = BufWriter::new(File::create(&path)?);
        out.write_all(br#"{"apiVersion":"v1","items":["#)?;
        for (index, item) in items.enumerate() {
            out.write_all(if index == 0 { b"" } else { b"," })?;
            serde_json::to_writer(&mut out, &item)?;
        }
        out.write_all(br#"],"kind":"List"}"#)?;
        out.flush()?;
        Ok(path)
    }
}
