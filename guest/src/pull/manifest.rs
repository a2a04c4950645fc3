//! Writes the CRD that a step asks the caller to apply.

use std::borrow::Cow;

use kverdict_json::{Json, MAX_DEPTH, quote, skip_value, unescape};

use super::Action;
use super::action::{HASH_ANNOTATION, MANAGED_LABEL, OWNER_ANNOTATION, Step};
use crate::common::order::Table;

/// The members of an object, each as JSON text.
type Members<'a> = Vec<(Cow<'a, str>, String)>;

/// The manifest, as compact JSON; `None` if the step writes nothing.
pub fn write(step: &Step<'_>, connection: &str) -> Option<String> {
    if matches!(step.action, Action::Skip | Action::Keep) {
        return None;
    }
    let spec = match &step.existing {
        Some(existing) if !step.writes_spec() => Cow::Owned(compact(existing.spec)),
        _ => Cow::Borrowed(&step.export.spec),
    };
    let head = r#""apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition""#;
    Some(format!(r#"{{{head},"metadata":{},"spec":{spec}}}"#, metadata(step, connection)))
}

fn metadata(step: &Step<'_>, connection: &str) -> String {
    // An existing CRD keeps its `resourceVersion`, so that a write which has lost a race is refused.
    let existing = step.existing.as_ref().map(|existing| existing.metadata);
    let inherited = |key: &str| members(existing.or(step.export.provider_metadata).map(|metadata| metadata.get(key)));
    let (mut labels, mut annotations) = (inherited("labels"), inherited("annotations"));
    labels.push((MANAGED_LABEL.into(), string("true")));
    annotations.push((OWNER_ANNOTATION.into(), string(connection)));
    if step.writes_spec() {
        annotations.push((HASH_ANNOTATION.into(), string(&step.export.hash)));
    }
    let mut metadata = members(existing);
    metadata.retain(|(key, _)| key != "managedFields");
    metadata.push(("name".into(), string(&step.export.api.name)));
    metadata.push(("labels".into(), object(labels)));
    metadata.push(("annotations".into(), object(annotations)));
    object(metadata)
}

fn members(object: Option<Json<'_>>) -> Members<'_> {
    object.into_iter().flat_map(Json::members).map(|(key, value)| (key, compact(value))).collect()
}

/// Of two members with one key, the later is written.
fn object(members: Members<'_>) -> String {
    let members = Table::new(members).0.into_iter().map(|(key, value)| format!("{}:{value}", string(&key)));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}

fn string(text: &str) -> String {
    let mut quoted = String::new();
    quote(text, &mut quoted);
    quoted
}

/// The same value with no white space and no needless escape, so that the input's layout does not show in the plan.
fn compact(value: Json<'_>) -> String {
    let mut rest = if value.is_missing() { "null" } else { value.raw() };
    let mut out = String::with_capacity(rest.len());
    while !rest.is_empty() {
        let (bare, tail) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        out.extend(bare.split_ascii_whitespace());
        let Ok(end) = skip_value(tail.as_bytes(), 0, MAX_DEPTH) else { break };
        quote(&unescape(tail.get(1..end - 1).unwrap_or_default()), &mut out);
        rest = tail.get(end..).unwrap_or_default();
    }
    out
}
