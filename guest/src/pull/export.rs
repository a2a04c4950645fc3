//! The APIs that a provider offers, whatever their source.

use std::borrow::Cow;

use kverdict_json::Json;

use super::spec::{self, Record};
use super::{ExportedApi, Fault, SchemaSource, labelled, openapi};
use crate::common::batch::Entry;
use crate::common::order::Table;

/// kcp serves these in every workspace, so discovery lists them though nobody chose to offer them.
const KCP_GROUPS: [&str; 5] = ["apis.kcp.io", "cache.kcp.io", "core.kcp.io", "tenancy.kcp.io", "topology.kcp.io"];

/// An exported API, and the CRD that the consumer should have for it.
pub struct Export<'a> {
    pub api: ExportedApi,
    /// The desired spec, as it is hashed.
    pub spec: String,
    pub hash: String,
    pub kind: String,
    pub desired_versions: Vec<String>,
    /// The `metadata` of the provider's CRD, if that is the source.
    pub provider_metadata: Option<Json<'a>>,
}

impl Export<'_> {
    /// `served` names the versions that the provider serves, which may be more than `desired` has.
    pub fn new(name: String, served: Vec<String>, desired: &Record<'_>) -> Self {
        let name_of = |key: &str| desired.record("names").map(|names| names.text(key)).unwrap_or_default().to_owned();
        let (group, scope) = (desired.text("group").into(), desired.text("scope").into());
        let spec = spec::encode(desired);
        Self {
            api: ExportedApi { name, group, resource: name_of("plural"), scope, versions: served },
            hash: spec::hash(&spec),
            spec,
            kind: name_of("kind"),
            desired_versions: desired.records("versions").map(|version| version.text("name").into()).collect(),
            provider_metadata: None,
        }
    }
}

/// The exported APIs by name, and the one source that they come from. With no `source`, labelled CRDs are preferred.
pub fn all<'a>(
    provider: &'a [Entry<'a>],
    source: Option<SchemaSource>,
) -> Result<(SchemaSource, Table<'a, Export<'a>>), Fault> {
    let labelled = if source == Some(SchemaSource::OpenApi) { Vec::new() } else { labelled::exports(provider)? };
    let (source, exports) = if source == Some(SchemaSource::Crd) || !labelled.is_empty() {
        (SchemaSource::Crd, labelled)
    } else {
        (SchemaSource::OpenApi, openapi::exports(provider)?)
    };
    Ok((source, Table::new(exports.into_iter().map(|export| (Cow::Owned(export.api.name.clone()), export)).collect())))
}

/// The names of the APIs that `autoBind` binds.
pub fn for_auto_bind(exports: &Table<'_, Export<'_>>, source: SchemaSource) -> Vec<String> {
    let is_offered = |api: &&ExportedApi| source == SchemaSource::Crd || !KCP_GROUPS.contains(&api.group.as_str());
    exports.0.iter().map(|(_, export)| &export.api).filter(is_offered).map(|api| api.name.clone()).collect()
}
