//! Proto-JSON's rules for messages, maps, enums and bytes. No error quotes a value, which may be secret.

use std::collections::BTreeMap;

use kverdict_json::Json;

use crate::composite::SecretBytes;
use crate::types::Fault;

fn fault(field: Json<'_>, problem: &str) -> Fault {
    let path = field.path();
    let message = format!("`{path}` {problem}");
    Fault { field: Some(path), ..Fault::input(message) }
}

/// Whether `key` is the lowerCamelCase `name`, or that name in snake_case.
fn spells(key: &str, name: &str) -> bool {
    let snake = |letter: u8| letter.is_ascii_uppercase().then_some(b'_').into_iter().chain([letter | 0x20]);
    key == name || key.bytes().eq(name.bytes().flat_map(snake))
}

/// The fields of a message that may be unset.
pub fn fields<'a, const N: usize>(message: Json<'a>, names: [&str; N]) -> Result<[Json<'a>; N], Fault> {
    let mut found = [message.missing(); N];
    fill(message, &names, &mut found)?;
    Ok(found)
}

fn fill<'a>(message: Json<'a>, names: &[&str], found: &mut [Json<'a>]) -> Result<(), Fault> {
    for (key, value) in message.object()?.members() {
        match names.iter().zip(&mut *found).find(|(name, _)| spells(&key, name)) {
            Some((_, slot)) if slot.is_missing() => *slot = value,
            Some(_) => return Err(fault(value, "is given twice")),
            None => {
                let known = names.join(", ");
                return Err(fault(value, &format!("is not a field of a RunFunctionRequest; expected one of: {known}")));
            }
        }
    }
    Ok(())
}

/// A message where null cannot stand for one: at the top, in a map or in a list.
pub fn present(message: Json<'_>) -> Result<Json<'_>, Fault> {
    if message.is_object() { Ok(message) } else { Err(message.mismatch("an object").into()) }
}

/// A `google.protobuf.Struct`, if it is set.
pub fn structure(field: Json<'_>) -> Result<Option<Json<'_>>, Fault> {
    Ok(field.object()?.is_object().then_some(field))
}

pub fn map<'a, T>(field: Json<'a>, read: fn(Json<'a>) -> Result<T, Fault>) -> Result<BTreeMap<String, T>, Fault> {
    let mut entries = BTreeMap::new();
    for (key, value) in field.object()?.members() {
        if entries.insert(key.into_owned(), read(value)?).is_some() {
            return Err(fault(value, "is given twice"));
        }
    }
    Ok(entries)
}

/// The number of an enum's value. Enums are open: a newer Crossplane may send a number that has no name here.
pub fn enumeration(field: Json<'_>, names: &[&str]) -> Result<i32, Fault> {
    let by_name = || (0..).zip(names).find(|(_, name)| field.is(name)).map(|(number, _)| number);
    let number = field.as_i64().and_then(|number| number.try_into().ok()).or_else(by_name);
    number.ok_or_else(|| fault(field, &format!("must be one of: {}", names.join(", "))))
}

pub fn bytes(field: Json<'_>) -> Result<SecretBytes, Fault> {
    field.as_str().and_then(|text| SecretBytes::from_base64(&text)).ok_or_else(|| fault(field, "must be base64 text"))
}
