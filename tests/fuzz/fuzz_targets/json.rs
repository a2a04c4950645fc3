//! The scanner accepts what serde_json accepts, and reads the same values.
#![no_main]

use kverdict_guest::json::{Document, Json, Problem, Shape};
use serde_json::Value;
use serde_json::value::RawValue;

fn same(ours: Json<'_>, theirs: &Value) -> bool {
    match theirs {
        Value::Null => ours.is_unset() && !ours.is_missing(),
        Value::Bool(truth) => ours.as_bool() == Some(*truth),
        Value::Number(number) => ours.as_f64() == number.as_f64(),
        Value::String(text) => ours.is(text),
        Value::Array(items) => ours.items().count() == items.len() && ours.items().zip(items).all(|(a, b)| same(a, b)),
        Value::Object(members) => {
            ours.members().all(|(key, _)| members.contains_key(key.as_ref()))
                && members.iter().all(|(key, value)| same(ours.get(key), value))
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let valid = str::from_utf8(data).is_ok() && serde_json::from_slice::<&RawValue>(data).is_ok();
    let tree = serde_json::from_slice::<Value>(data);
    for shape in [Shape::Lazy, Shape::Tree, kverdict_guest::status::SHAPE] {
        match Document::parse(data, &shape) {
            Ok(document) => assert!(valid && tree.iter().all(|tree| same(document.root(), tree))),
            Err(error) => assert!(!valid || error.problem == Problem::TooDeep),
        }
    }
});
