//! What to do about one exported API.

use std::borrow::Cow;

use kverdict_json::{Json, TypeError};

use super::Action;
use super::connection::{self, Connection, PullPolicy};
use super::export::Export;
use crate::common::order::Table;
use crate::common::unless_empty;
use crate::object::Object;

pub const MANAGED_LABEL: &str = "core.kbind.io/managed";
pub const OWNER_ANNOTATION: &str = "core.kbind.io/connection";
pub const HASH_ANNOTATION: &str = "core.kbind.io/schema-hash";

/// Why an action was chosen. The names are part of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ConnectionDeleting,
    NotBound,
    NotInstalled,
    Missing,
    Terminating,
    OwnedByAnother,
    MarkersMissing,
    UserManaged,
    ForeignObjectExists,
    IncompatibleUpdate,
    Adopted,
    SchemaChanged,
    UpToDate,
    Pinned,
}

impl Reason {
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

/// What the bindings ask of an API.
#[derive(Clone, Copy)]
pub struct Demand {
    pub is_listed: bool,
    pub may_adopt: bool,
}

/// The consumer's CRD for an API. Its spec is never hashed: the hash that it records is trusted.
pub struct Existing<'a> {
    pub metadata: Json<'a>,
    pub spec: Json<'a>,
    is_deleting: bool,
    is_labelled: bool,
    owner: Cow<'a, str>,
    recorded_hash: Cow<'a, str>,
    scope: Cow<'a, str>,
    kind: Cow<'a, str>,
    stored_versions: Vec<Cow<'a, str>>,
}

impl<'a> Existing<'a> {
    pub fn read(object: &Object<'a>) -> Result<Self, TypeError> {
        let [labels, annotations] = object.metadata.pick(["labels", "annotations"]);
        let [owner, recorded_hash] = annotations.object()?.pick([OWNER_ANNOTATION, HASH_ANNOTATION]);
        let [scope, names] = object.spec.object()?.pick(["scope", "names"]);
        Ok(Self {
            metadata: object.metadata,
            spec: object.spec,
            is_deleting: connection::is_deleting(object)?,
            is_labelled: labels.field(MANAGED_LABEL)?.is("true"),
            owner: owner.string()?,
            recorded_hash: recorded_hash.string()?,
            scope: scope.string()?,
            kind: names.field("kind")?.string()?,
            stored_versions: object
                .status
                .field("storedVersions")?
                .list()?
                .map(Json::string)
                .collect::<Result<_, _>>()?,
        })
    }

    /// Whether an API server would accept the update.
    fn can_become(&self, export: &Export<'_>) -> bool {
        let desired = Table::positions(export.desired_versions.iter().map(String::as_str));
        self.scope == export.api.scope
            && self.kind == export.kind
            && self.stored_versions.iter().all(|own| desired.has(own))
    }

    /// The first arm that matches wins.
    fn decide(&self, export: &Export<'_>, demand: Demand, connection: &Connection<'_>) -> (Action, Reason) {
        let has_owner = !self.owner.is_empty();
        let is_marked = self.owner == connection.name && self.is_labelled;
        let is_current = self.recorded_hash == export.hash;
        let is_due = connection.updates && !(has_owner && is_current);
        let unless_adopted = |reason: Reason| if has_owner { reason } else { Reason::Adopted };
        match connection.pull_policy {
            _ if self.is_deleting => (Action::Skip, Reason::Terminating),
            _ if has_owner && self.owner != connection.name => (Action::Skip, Reason::OwnedByAnother),
            PullPolicy::None if !is_marked => (Action::Stamp, Reason::MarkersMissing),
            PullPolicy::None => (Action::Keep, Reason::UserManaged),
            _ if !has_owner && !demand.may_adopt => (Action::Skip, Reason::ForeignObjectExists),
            _ if is_due && !self.can_become(export) => (Action::Skip, Reason::IncompatibleUpdate),
            _ if is_due => (Action::Update, unless_adopted(Reason::SchemaChanged)),
            _ if !is_marked => (Action::Stamp, unless_adopted(Reason::MarkersMissing)),
            _ if is_current => (Action::Keep, Reason::UpToDate),
            _ => (Action::Keep, Reason::Pinned),
        }
    }
}

/// The plan for one exported API.
pub struct Step<'a> {
    pub export: &'a Export<'a>,
    pub existing: Option<Existing<'a>>,
    pub action: Action,
    pub reason: Reason,
}

impl<'a> Step<'a> {
    pub fn decide(
        export: &'a Export<'a>,
        existing: Option<Existing<'a>>,
        demand: Demand,
        connection: &Connection<'_>,
    ) -> Self {
        let (action, reason) = match (&existing, connection.pull_policy) {
            _ if connection.is_deleting => (Action::Skip, Reason::ConnectionDeleting),
            (_, PullPolicy::Bound | PullPolicy::None) if !demand.is_listed => (Action::Skip, Reason::NotBound),
            (None, PullPolicy::None) => (Action::Skip, Reason::NotInstalled),
            (None, _) => (Action::Install, Reason::Missing),
            (Some(existing), _) => existing.decide(export, demand, connection),
        };
        Self { export, existing, action, reason }
    }

    /// Whether the desired spec and its hash are written.
    pub fn writes_spec(&self) -> bool {
        matches!(self.action, Action::Install | Action::Update)
    }

    /// The hash that the consumer's CRD records after this step.
    pub fn hash_afterwards(&self) -> Option<String> {
        if self.writes_spec() {
            return Some(self.export.hash.clone());
        }
        unless_empty(self.existing.as_ref()?.recorded_hash.clone())
    }
}
