//! Finds a kind's schema in a provider's OpenAPI documents.

use kverdict_json::Json;

use super::clean;
use super::discovery::Resource;
use crate::common::batch::Entry;
use crate::common::order::Table;
use crate::pull::spec::{self, Record, fields};

pub struct Schemas<'a> {
    /// For each document, whether each of its components has `type: object`.
    documents: Vec<Table<'a, bool>>,
    /// By [`key`]: the position of a document, and the schema in it.
    by_kind: Table<'a, (usize, Json<'a>)>,
}

fn key(group: &str, version: &str, kind: &str) -> String {
    [group, version, kind].join("/")
}

impl<'a> Schemas<'a> {
    pub fn index(provider: &[Entry<'a>]) -> Self {
        let kindless = provider.iter().filter(|entry| entry.object.kind.is_empty()).map(|entry| entry.object.root);
        let (mut documents, mut by_kind) = (Vec::new(), Vec::new());
        for document in kindless.filter(|root| !root.get("openapi").is_missing()) {
            let components = Table::new(document.at(&["components", "schemas"]).members().collect()).0;
            for &(_, schema) in &components {
                by_kind.extend(schema.get("x-kubernetes-group-version-kind").items().map(|described| {
                    let [group, version, kind] = described.pick(["group", "version", "kind"]).map(Json::text);
                    (key(&group, &version, &kind).into(), (documents.len(), schema))
                }));
            }
            documents
                .push(Table(components.into_iter().map(|(name, own)| (name, own.get("type").is("object"))).collect()));
        }
        // The first document counts, and in it the smallest name.
        by_kind.reverse();
        Self { documents, by_kind: Table::new(by_kind) }
    }

    /// The resource's schema, fit for a CRD; `None` if it has none, or one with a value of the wrong type.
    pub fn cleaned(&self, resource: &Resource<'_>) -> Option<Record<'a>> {
        let &(document, schema) = self.by_kind.get(&key(&resource.group, &resource.version, &resource.kind))?;
        let mut schema = spec::decode(schema, fields::NODE).ok()?;
        clean::root(&mut schema, self.documents.get(document)?);
        Some(schema)
    }
}
