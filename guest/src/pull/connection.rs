//! Picks the Connection, and reads its policies.

use std::borrow::Cow;

use kverdict_json::{Json, TypeError};

use super::{Fault, GROUP, SchemaSource};
use crate::common::batch::Entry;
use crate::object::Object;
use crate::time::Time;

/// Which exported APIs are installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PullPolicy {
    /// Those that a binding lists.
    Bound,
    All,
    /// None: the user installs them.
    None,
}

pub struct Connection<'a> {
    pub name: Cow<'a, str>,
    pub is_deleting: bool,
    /// `None` is Auto.
    pub source: Option<SchemaSource>,
    pub pull_policy: PullPolicy,
    /// Whether `updatePolicy` is Always.
    pub updates: bool,
    pub auto_bind: bool,
}

impl<'a> Connection<'a> {
    /// The Connection called `name`, or else the only one.
    pub fn find(entries: &[Entry<'a>], name: Option<&str>) -> Result<Self, Fault> {
        let connections = entries.iter().filter(|entry| entry.object.is(GROUP, "Connection"));
        let candidates: Vec<_> = connections.filter(|entry| name.is_none_or(|name| entry.name() == name)).collect();
        match (candidates.as_slice(), name) {
            ([entry], None) | ([.., entry], Some(_)) => Self::read(&entry.object).map_err(|fault| entry.blame(fault)),
            ([], Some(name)) => Err(Fault::input(format!("the input holds no Connection called `{name}`"))),
            ([], None) => {
                Err(Fault::input("the input holds no Connection; pass the consumer's, with its bindings and CRDs"))
            }
            (several, None) => {
                let message = format!("the input holds {} Connections; pick one with `--connection`", several.len());
                Err(Fault::option("connection", message))
            }
        }
    }

    fn read(object: &Object<'a>) -> Result<Self, Fault> {
        let [schema, auto_bind] = object.spec.object()?.pick(["schema", "autoBind"]);
        let [source, pull, update] = schema.object()?.pick(["source", "pullPolicy", "updatePolicy"]);
        let sources = [("Auto", None), ("CRD", Some(SchemaSource::Crd)), ("OpenAPI", Some(SchemaSource::OpenApi))];
        let pull_policies = [("Bound", PullPolicy::Bound), ("All", PullPolicy::All), ("None", PullPolicy::None)];
        Ok(Self {
            name: object.metadata.field("name")?.string()?,
            is_deleting: is_deleting(object)?,
            source: choice(source, &sources)?,
            pull_policy: choice(pull, &pull_policies)?,
            updates: choice(update, &[("Always", true), ("Once", false)])?,
            auto_bind: !auto_bind.is("") && auto_bind.boolean()?.unwrap_or_default(),
        })
    }
}

pub fn is_deleting(object: &Object<'_>) -> Result<bool, TypeError> {
    Ok(Time::read(object.metadata.field("deletionTimestamp")?)?.is_some())
}

/// What a policy field stands for. An empty one stands for the first of `choices`.
pub fn choice<T: Copy>(field: Json<'_>, choices: &[(&str, T)]) -> Result<T, Fault> {
    let text = field.string()?;
    let found = choices.iter().find(|(name, _)| text.is_empty() || text == *name);
    found.map(|&(_, value)| value).ok_or_else(|| {
        let (path, names) = (field.path(), choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", "));
        let message = format!("`{path}` must be one of {names}, but is `{text}`");
        Fault { field: Some(path), ..Fault::input(message) }
    })
}
