//! Loads the policy that the flags name.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt, fs};

use anyhow::{Context, Result};
use clap::Args;
use kverdict_host::{Builder, Cache, ComponentBytes, Error, Limits, Policy};

use crate::oci::{Artifact, RegistryFlags};
use crate::{flags, sources};

/// Where a component comes from.
#[derive(Clone, Debug, Default)]
pub enum Source {
    #[default]
    Builtin,
    File(PathBuf),
    Registry(Artifact),
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "builtin" => Self::Builtin,
            _ if text.starts_with(Artifact::SCHEME) => Self::Registry(Artifact::parse(text)?),
            _ => Self::File(text.into()),
        })
    }

    /// Gets the component's bytes, and hands them to `accept`. A pulled copy that it accepts is kept for an outage.
    pub fn open<T>(&self, registry: &RegistryFlags, accept: impl FnOnce(&ComponentBytes) -> Result<T>) -> Result<T> {
        let opened = match self {
            Self::Builtin => accept(&ComponentBytes::builtin()),
            Self::File(path) => match ComponentBytes::read(path) {
                Err(Error::Read { cause, .. }) => Err(cause).context("cannot read the component"),
                component => component.map_err(Into::into).and_then(|component| accept(&component)),
            },
            Self::Registry(artifact) => artifact.open(registry, accept),
        };
        opened.with_context(|| self.to_string())
    }

    /// The component's bytes as they are now: no kept copy is used, and none is made.
    pub fn fetch(&self, registry: &RegistryFlags) -> Result<ComponentBytes> {
        match self {
            Self::Registry(artifact) => artifact.pull(registry).with_context(|| self.to_string()),
            _ => self.open(registry, |component| Ok(component.clone())),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builtin => f.write_str("builtin"),
            Self::File(path) => path.display().fmt(f),
            Self::Registry(artifact) => artifact.fmt(f),
        }
    }
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Sandbox")]
pub struct ComponentFlags {
    /// Use this component in place of the built-in one: a file, which may be gzipped, or oci://REGISTRY/NAME:TAG
    #[arg(long, value_name = "SOURCE", value_parser = Source::parse, value_hint = clap::ValueHint::FilePath)]
    pub component: Option<Source>,
    #[command(flatten)]
    pub sandbox: SandboxFlags,
}

impl ComponentFlags {
    pub fn load(&self, rules: Option<&Path>) -> Result<Policy> {
        self.sandbox.load(&self.component.clone().unwrap_or_default(), rules)
    }
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Sandbox")]
pub struct SandboxFlags {
    /// How long one call into the component may run [default: 10s]
    #[arg(long, value_name = "DURATION", value_parser = flags::duration)]
    deadline: Option<Duration>,
    /// How much memory the component may use [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = flags::bytes)]
    max_memory: Option<usize>,
    /// How large the component's answer to one call may be [default: 128MiB]
    #[arg(long, value_name = "SIZE", value_parser = flags::bytes)]
    max_result: Option<usize>,
    #[command(flatten)]
    pub registry: RegistryFlags,
}

impl SandboxFlags {
    pub fn builder(&self) -> Builder {
        let mut limits = Limits::default();
        limits.deadline = self.deadline.unwrap_or(limits.deadline);
        limits.memory = self.max_memory.unwrap_or(limits.memory);
        limits.result = self.max_result.unwrap_or(limits.result);
        cache("compiled").into_iter().fold(Policy::builder().limits(limits), Builder::cache)
    }

    pub fn load(&self, source: &Source, rules: Option<&Path>) -> Result<Policy> {
        let policy = source.open(&self.registry, |component| Ok(self.builder().load(component)?))?;
        with_rules(policy, rules)
    }
}

pub fn with_rules(policy: Policy, rules: Option<&Path>) -> Result<Policy> {
    let Some(path) = rules else { return Ok(policy) };
    let name = path.display().to_string();
    let text = fs::read(path).with_context(|| format!("{name}: cannot read the rules"))?;
    policy.with_rules(text).map_err(|error| sources::in_file(&name, error))
}

/// One part of the user's cache, unless `KVERDICT_CACHE_DIR` is empty.
pub fn cache(part: &str) -> Option<Cache> {
    let folder = match env::var_os("KVERDICT_CACHE_DIR") {
        Some(folder) => Some(folder).filter(|folder| !folder.is_empty())?.into(),
        None => {
            let xdg = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
            xdg.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("kverdict")
        }
    };
    Some(Cache::new(folder.join(part)))
}
