//! The fields of a CRD's spec, in the order in which Go writes them. A key that is not here is dropped.

use Type::{Bool, Double, Free, Integer, List, Map, Node, NodeOrBool, Record, Text};

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Text,
    Bool,
    Integer,
    Double,
    /// Any JSON.
    Free,
    List(&'static Type),
    Map(&'static Type),
    Record(&'static [Field]),
    /// A record of [`NODE`], which cannot name itself.
    Node,
    NodeOrBool,
}

/// When a field is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Always,
    /// Even as 0, false or empty: in Go it is a pointer.
    IfPresent,
    UnlessEmpty,
    Never,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub key: &'static str,
    pub holds: Type,
    pub written: Written,
}

const fn always(key: &'static str, holds: Type) -> Field {
    Field { key, holds, written: Written::Always }
}

const fn if_present(key: &'static str, holds: Type) -> Field {
    Field { key, holds, written: Written::IfPresent }
}

const fn unless_empty(key: &'static str, holds: Type) -> Field {
    Field { key, holds, written: Written::UnlessEmpty }
}

pub const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";
pub const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
pub const LIST_MAP_KEYS: &str = "x-kubernetes-list-map-keys";
pub const LIST_TYPE: &str = "x-kubernetes-list-type";

pub const SPEC: &[Field] = &[
    always("group", Text),
    always("names", Record(NAMES)),
    always("scope", Text),
    always("versions", List(&Record(VERSION))),
    if_present("conversion", Record(CONVERSION)),
    unless_empty("preserveUnknownFields", Bool),
];

pub const NAMES: &[Field] = &[
    always("plural", Text),
    unless_empty("singular", Text),
    unless_empty("shortNames", List(&Text)),
    always("kind", Text),
    unless_empty("listKind", Text),
    unless_empty("categories", List(&Text)),
];

pub const VERSION: &[Field] = &[
    always("name", Text),
    always("served", Bool),
    always("storage", Bool),
    unless_empty("deprecated", Bool),
    if_present("deprecationWarning", Text),
    if_present("schema", Record(SCHEMA)),
    if_present("subresources", Record(SUBRESOURCES)),
    unless_empty("additionalPrinterColumns", List(&Record(PRINTER_COLUMN))),
    unless_empty("selectableFields", List(&Record(&[always("jsonPath", Text)]))),
];

pub const CONVERSION: &[Field] = &[always("strategy", Text)];

pub const SCHEMA: &[Field] = &[if_present("openAPIV3Schema", Node)];

pub const SUBRESOURCES: &[Field] = &[if_present("status", Record(&[])), if_present("scale", Record(SCALE))];

const SCALE: &[Field] =
    &[always("specReplicasPath", Text), always("statusReplicasPath", Text), if_present("labelSelectorPath", Text)];

const PRINTER_COLUMN: &[Field] = &[
    always("name", Text),
    always("type", Text),
    unless_empty("format", Text),
    unless_empty("description", Text),
    unless_empty("priority", Integer),
    always("jsonPath", Text),
];

/// One node of a schema.
pub const NODE: &[Field] = &[
    unless_empty("description", Text),
    unless_empty("type", Text),
    unless_empty("format", Text),
    unless_empty("title", Text),
    if_present("default", Free),
    if_present("maximum", Double),
    unless_empty("exclusiveMaximum", Bool),
    if_present("minimum", Double),
    unless_empty("exclusiveMinimum", Bool),
    if_present("maxLength", Integer),
    if_present("minLength", Integer),
    unless_empty("pattern", Text),
    if_present("maxItems", Integer),
    if_present("minItems", Integer),
    unless_empty("uniqueItems", Bool),
    if_present("multipleOf", Double),
    unless_empty("enum", List(&Free)),
    if_present("maxProperties", Integer),
    if_present("minProperties", Integer),
    unless_empty("required", List(&Text)),
    if_present("items", Node),
    unless_empty("allOf", List(&Node)),
    unless_empty("oneOf", List(&Node)),
    unless_empty("anyOf", List(&Node)),
    if_present("not", Node),
    unless_empty("properties", Map(&Node)),
    if_present("additionalProperties", NodeOrBool),
    if_present("externalDocs", Record(&[unless_empty("description", Text), unless_empty("url", Text)])),
    if_present("example", Free),
    unless_empty("nullable", Bool),
    if_present(PRESERVE, Bool),
    unless_empty("x-kubernetes-embedded-resource", Bool),
    unless_empty(INT_OR_STRING, Bool),
    unless_empty(LIST_MAP_KEYS, List(&Text)),
    if_present(LIST_TYPE, Text),
    if_present("x-kubernetes-map-type", Text),
    unless_empty("x-kubernetes-validations", List(&Record(VALIDATION))),
    // A CRD may not have one, but an OpenAPI schema is cleaned by it.
    Field { key: "$ref", holds: Text, written: Written::Never },
];

const VALIDATION: &[Field] = &[
    always("rule", Text),
    unless_empty("message", Text),
    unless_empty("messageExpression", Text),
    if_present("reason", Text),
    unless_empty("fieldPath", Text),
    if_present("optionalOldSelf", Bool),
];
