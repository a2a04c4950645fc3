//! Loads the policy that the flags name.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use kverdict_host::{Limits, Policy};

use crate::{flags, sources};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Sandbox")]
pub struct ComponentFlags {
    /// Use this component in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub component: Option<PathBuf>,
    /// How long one call into the component may run [default: 10s]
    #[arg(long, value_name = "DURATION", value_parser = flags::duration)]
    deadline: Option<Duration>,
    /// How much memory the component may use [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = flags::bytes)]
    max_memory: Option<usize>,
}

impl ComponentFlags {
    pub fn load(&self, rules: Option<&Path>) -> Result<Policy> {
        let mut limits = Limits::default();
        limits.deadline = self.deadline.unwrap_or(limits.deadline);
        limits.memory = self.max_memory.unwrap_or(limits.memory);
        let builder = Policy::builder().limits(limits);
        let policy = match &self.component {
            Some(path) => builder.file(path).with_context(|| path.display().to_string())?,
            None => builder.builtin()?,
        };
        let Some(path) = rules else { return Ok(policy) };
        let name = path.display().to_string();
        let text = fs::read(path).with_context(|| format!("{name}: cannot read the rules"))?;
        policy.with_rules(text).map_err(|error| sources::in_file(&name, error))
    }
}
