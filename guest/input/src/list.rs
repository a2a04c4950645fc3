//! Tells a list from an object, and gives a list's items the type that they leave out.

use kverdict_json::{Json, quote};

use crate::error::Cause;

/// The `apiVersion` and `kind` of a list's items. Both are empty for an array or a plain `List`.
#[derive(Default)]
pub struct ItemType {
    api_version: String,
    kind: String,
}

impl ItemType {
    fn of(list: Json<'_>) -> Self {
        let [api_version, kind] = list.pick(["apiVersion", "kind"]).map(Json::text);
        match kind.strip_suffix("List") {
            None | Some("") => Self::default(),
            Some(kind) => Self { api_version: api_version.into(), kind: kind.into() },
        }
    }

    /// The type, if the start of a list already gives all of it.
    pub fn if_known(start: Json<'_>) -> Option<Self> {
        (has_type(start) || start.get("kind").is("List")).then(|| Self::of(start))
    }

    /// `item` with this type, if it needs it.
    pub fn complete(&self, item: Json<'_>) -> Option<String> {
        if self.kind.is_empty() || !item.is_object() || has_type(item) {
            return None;
        }
        let [api_version, kind] = item.pick(["apiVersion", "kind"]).map(Json::text);
        if !kind.is_empty() && kind != self.kind {
            return None;
        }
        let mut json = String::with_capacity(item.raw().len() + 64);
        json.push_str("{\"apiVersion\":");
        quote(if api_version.is_empty() { &self.api_version } else { &api_version }, &mut json);
        json.push_str(",\"kind\":");
        quote(&self.kind, &mut json);
        for (key, value) in item.members().filter(|(key, _)| key != "apiVersion" && key != "kind") {
            json.push(',');
            quote(&key, &mut json);
            json.extend([":", value.raw()]);
        }
        Some(json + "}")
    }
}

pub fn has_type(value: Json<'_>) -> bool {
    value.pick(["apiVersion", "kind"]).iter().all(|field| !field.text().is_empty())
}

/// Whether the members before `items` show a list. kubectl's has only `apiVersion: v1` there, and no kind of that
/// group has `items` but a list.
pub fn is_announced(start: Json<'_>) -> bool {
    let [api_version, kind] = start.pick(["apiVersion", "kind"]);
    if kind.is_missing() { api_version.is("v1") } else { kind.is("List") || (is_list_kind(kind) && !is_named(start)) }
}

/// The type of the items, if `value` is a list.
pub fn item_type(value: Json<'_>) -> Result<Option<ItemType>, Cause> {
    let [kind, items] = value.pick(["kind", "items"]);
    if kind.text().is_empty() && items.is_array() {
        // kubectl prints `kind` after `items`, and YAML that is cut off is still YAML.
        return Err(Cause::ListWithoutKind);
    }
    if !is_list(value, kind, items) {
        return Ok(None);
    }
    if value.members().filter(|(key, _)| key == "items").count() > 1 {
        return Err(Cause::Repeated("`items`"));
    }
    if items.is_array() || items.is_unset() { Ok(Some(ItemType::of(value))) } else { Err(Cause::Items) }
}

/// A list that is taken for an object would get a verdict of its own, which may be Ready, and its items none.
fn is_list(value: Json<'_>, kind: Json<'_>, items: Json<'_>) -> bool {
    if items.is_missing() && !is_list_kind(kind) {
        return false;
    }
    let holds_objects = || items.items().next().is_some_and(|item| item.get("metadata").is_object());
    match (is_list_kind(kind), is_named(value)) {
        _ if kind.is("List") => true,
        // `APIResourceList` keeps its content under another name.
        (true, false) => {
            !items.is_missing() || value.members().all(|(key, _)| matches!(&*key, "apiVersion" | "kind" | "metadata"))
        }
        // A custom kind may be called `AllowList`.
        (true, true) => holds_objects(),
        // kubectl opens `kind: list` too.
        (false, false) => holds_objects() || value.get("apiVersion").is("v1"),
        (false, true) => false,
    }
}

fn is_list_kind(kind: Json<'_>) -> bool {
    kind.text().ends_with("List")
}

fn is_named(value: Json<'_>) -> bool {
    !value.at(&["metadata", "name"]).text().is_empty()
}
