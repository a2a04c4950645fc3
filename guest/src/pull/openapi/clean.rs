//! Turns a published OpenAPI schema into a structural one, which an API server accepts in a CRD.

use crate::common::order::Table;
use crate::pull::spec::fields::{INT_OR_STRING, LIST_MAP_KEYS, LIST_TYPE, NODE, PRESERVE};
use crate::pull::spec::{Record, Value};

/// Whether each component of the schema's document has `type: object`.
type Components<'a> = Table<'a, bool>;

pub fn root(schema: &mut Record<'_>, components: &Components<'_>) {
    schema.set("type", "object");
    match schema.get_mut("properties") {
        // The API server adds these three itself.
        Some(Value::Map(Table(own))) => {
            own.retain(|(name, _)| !["apiVersion", "kind", "metadata"].contains(&name.as_ref()))
        }
        _ => schema.set(PRESERVE, true),
    }
    clean_properties(schema, components);
}

fn clean_properties(node: &mut Record<'_>, components: &Components<'_>) {
    if let Some(Value::Map(Table(properties))) = node.get_mut("properties") {
        for (_, property) in properties {
            clean(Some(property), components);
        }
    }
}

/// Cleans a value if it is a node, and says whether it was a reference, which has become opaque.
fn clean(value: Option<&mut Value<'_>>, components: &Components<'_>) -> bool {
    let Some(Value::Record(node)) = value else { return false };
    if let Some(opaque) = in_place_of_reference(node, components) {
        *node = opaque;
        return true;
    }
    if node.text("type").is_empty() && node.get(PRESERVE).is_none() && !node.is_true(INT_OR_STRING) {
        node.set("type", "object");
        node.set(PRESERVE, true);
    }
    clean_properties(node, components);
    clean(node.get_mut("additionalProperties"), components);
    // Opaque items have no fields to key a map by, and cannot be compared as a set's must.
    if clean(node.get_mut("items"), components) && matches!(node.text(LIST_TYPE), "map" | "set") {
        node.remove(LIST_TYPE);
        node.remove(LIST_MAP_KEYS);
    }
    false
}

/// What stands in for a node that is a `$ref`, or wraps one in `allOf`.
fn in_place_of_reference<'a>(node: &Record<'_>, components: &Components<'_>) -> Option<Record<'a>> {
    let is_reference = |node: &Record<'_>| node.get("$ref").is_some();
    let is_object = is_reference(node) || {
        let target = node.records("allOf").find(|member| is_reference(member))?.text("$ref");
        target.strip_prefix("#/components/schemas/").and_then(|name| components.get(name)) == Some(&true)
    };
    let opaque = Record::new(NODE).with(PRESERVE, true);
    Some(if is_object { opaque.with("type", "object") } else { opaque })
}
