//! Reads a data file strictly. An error names the file and the field.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use kverdict_input::{Options, Reading};
use kverdict_json::{Document, Json, Shape};

pub fn read<T>(file: &Path, then: impl FnOnce(Json<'_>) -> Result<T, String>) -> Result<T, String> {
    let source = fs::read(file).map_err(|error| error.to_string());
    source.and_then(|source| parse(&source, then)).map_err(|error| format!("guest/{}: {error}", file.display()))
}

pub fn parse<T>(source: &[u8], then: impl FnOnce(Json<'_>) -> Result<T, String>) -> Result<T, String> {
    let options = Options { reading: Reading::Documents, ..Options::default() };
    let documents = kverdict_input::read_all(source, &options)
        .map_err(|error| format!("line {}: {error}", error.line().unwrap_or(1)))?;
    let [document] = documents.as_slice() else { return Err("expected one YAML document".into()) };
    then(Document::parse(document.as_ref(), &Shape::Tree).map_err(|error| error.to_string())?.root())
}

pub fn blame(field: Json<'_>, cause: impl Display) -> String {
    match field.path() {
        path if path.is_empty() => cause.to_string(),
        path => format!("{path}: {cause}"),
    }
}

/// The members of a mapping that may have no others.
pub fn fields<'a, const N: usize>(mapping: Json<'a>, keys: [&str; N]) -> Result<[Json<'a>; N], String> {
    if !mapping.is_object() {
        return Err(blame(mapping, "expected a mapping"));
    }
    match mapping.members().find(|(key, _)| !keys.contains(&key.as_ref())) {
        Some((_, unknown)) => Err(blame(unknown, format_args!("unknown key; expected one of {}", keys.join(", ")))),
        None => Ok(mapping.pick(keys)),
    }
}

/// The items of a list. Any other value is a list of one.
pub fn list(field: Json<'_>) -> Vec<Json<'_>> {
    if field.is_array() || field.is_unset() { field.items().collect() } else { vec![field] }
}

pub fn string(field: Json<'_>) -> Result<String, String> {
    field.as_str().filter(|text| !text.is_empty()).map(Into::into).ok_or_else(|| blame(field, "expected some text"))
}

pub fn strings(field: Json<'_>) -> Result<Vec<String>, String> {
    list(field).into_iter().map(string).collect()
}
