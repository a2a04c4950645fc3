//! What the fuzz targets share.

use fastrand::Rng;
use kverdict_guest::json::{Document, Shape};
use serde_json::{Value, json};

/// The time at which policies judge.
pub const NOW: i64 = 1_772_366_400;

/// The items of a JSON array; any other input is one object, however broken.
pub fn objects(data: &[u8]) -> Vec<Vec<u8>> {
    match Document::parse(data, &Shape::FLAT) {
        Ok(list) if list.root().is_array() => list.root().items().map(|item| item.raw().into()).collect(),
        _ => vec![data.to_vec()],
    }
}

/// Changes one value of a JSON input, since changing bytes seldom gets past the scanner. Now and then it changes bytes.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    if rng.u8(..3) > 0
        && let Ok(mut root) = serde_json::from_slice::<Value>(&data[..size])
    {
        let other = pick(&mut root, &mut rng).clone();
        let target = pick(&mut root, &mut rng);
        match (rng.u8(..4), target) {
            (0, Value::Array(items)) => items.push(rng.choice(items.clone()).unwrap_or(other)),
            (0, Value::Object(members)) => members.retain(|_, _| rng.u8(..4) > 0),
            (1, target) => *target = other,
            (_, target) => *target = odd(&mut rng),
        }
        let text = root.to_string();
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}

fn pick<'a>(value: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|members| members.len())).unwrap_or(0);
    if children == 0 || rng.u8(..8) == 0 {
        return value;
    }
    let index = rng.usize(..children);
    match value {
        Value::Array(items) => pick(&mut items[index], rng),
        Value::Object(members) => pick(members.values_mut().nth(index).expect("counted above"), rng),
        leaf => leaf,
    }
}

fn odd(rng: &mut Rng) -> Value {
    let values = json!([
        null,
        true,
        false,
        0,
        1,
        -1,
        i64::MAX,
        i64::MIN,
        u64::MAX,
        0.5,
        1e308,
        1e-7,
        [],
        {},
        [null],
        [[]],
        [{}],
        "",
        "True",
        "False",
        "Unknown",
        "Ready",
        "é😀",
        "\n* a\n",
        "/",
        "~",
        "*",
        "9999999999999999999h",
        "0000-01-01T00:00:00+24:00",
        "9999-12-31T23:59:59.9999999999-24:00"
    ]);
    rng.choice(values.as_array().into_iter().flatten().collect::<Vec<_>>()).cloned().unwrap_or_default()
}

/// Declares a target whose input is JSON.
#[macro_export]
macro_rules! json_target {
    ($check:expr) => {
        libfuzzer_sys::fuzz_target!(|data: &[u8]| $check(data));
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::mutate(data, size, max_size, seed)
        });
    };
}
