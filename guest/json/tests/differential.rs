//! The scanner accepts what serde_json accepts, and reads the same values, whatever the shape.
#![cfg(test)]

use kverdict_json::{Document, Json, MAX_DEPTH, Problem, Shape, Type, quote, skip_value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

const SHAPES: [Shape; 4] =
    [Shape::Lazy, Shape::Tree, Shape::FLAT, Shape::Fields(&[("a", Shape::Tree), ("b", Shape::FLAT)])];

fn rebuild(json: Json<'_>, root: &Value) -> Value {
    let value = match json.json_type() {
        Type::Missing => panic!("a listed value is missing"),
        Type::Null => Value::Null,
        Type::Bool => json.is_true().into(),
        Type::Number => serde_json::from_str(json.raw()).unwrap(),
        Type::String => json.text().into(),
        Type::Array => json.items().map(|item| rebuild(item, root)).collect(),
        Type::Object => json.members().map(|(key, _)| (key.to_string(), rebuild(json.get(&key), root))).collect(),
    };
    assert_eq!(root.pointer(&json.pointer()), Some(&value));
    value
}

fn agree(bytes: &[u8]) {
    let expected = serde_json::from_slice::<Value>(bytes);
    // serde_json's tree has no room for huge numbers and half surrogates, which the grammar allows.
    let grammatical =
        str::from_utf8(bytes).is_ok() && serde_json::from_slice::<&serde_json::value::RawValue>(bytes).is_ok();
    for shape in SHAPES {
        let parsed = Document::parse(bytes, &shape);
        assert_eq!(parsed.is_ok(), grammatical, "{}", String::from_utf8_lossy(bytes));
        if let (Ok(document), Ok(expected)) = (parsed, &expected) {
            assert_eq!(&rebuild(document.root(), expected), expected);
        }
    }
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "[a-c \"\\\\\n\u{1}é😀/]{0,40}".prop_map(Value::from),
    ];
    leaf.prop_recursive(5, 60, 5, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::btree_map("[ab]|a{3,18}[ab]|[ab\"~/]{0,3}", inner, 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn valid_text_reads_the_same(value in value()) {
        agree(value.to_string().as_bytes());
        agree(format!(" {value:#}\r\n").as_bytes());
    }

    #[test]
    fn damaged_text_is_judged_the_same(value in value(), at: prop::sample::Index, byte in prop::sample::select(b"{}[]\",:\\u0e-.+ \n\0\xff1tn".to_vec())) {
        let mut bytes = value.to_string().into_bytes();
        let at = at.index(bytes.len());
        agree(&[&bytes[..at], &bytes[at + 1..]].concat());
        agree(&[&bytes[..at], &[byte], &bytes[at..]].concat());
        bytes[at] = byte;
        agree(&bytes);
    }

    #[test]
    fn every_prefix_of_a_container_is_cut_off(value in value()) {
        let text = format!("[{value:#}]");
        for end in 0..text.len() {
            assert_eq!(skip_value(&text.as_bytes()[..end], 0, MAX_DEPTH).unwrap_err().problem, Problem::CutOff);
        }
    }

    #[test]
    fn quoted_text_reads_back(text in "[\u{0}-\u{7f}é😀]{0,40}") {
        let mut quoted = String::new();
        quote(&text, &mut quoted);
        assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), text);
    }
}

#[test]
fn escapes_and_repeated_keys_read_as_in_go() {
    let document = Document::parse(br#"{"a":1,"\u0061":"\ud83d\ude00 \ud83d\u0041\/"}"#, &Shape::Tree).unwrap();
    assert_eq!(document.root().get("a").text(), "😀 \u{fffd}A/");
}

#[test]
fn nesting_works_up_to_the_limit() {
    let nested = |pairs: usize| "[{\"a\":".repeat(pairs) + "1" + &"}]".repeat(pairs);
    for shape in SHAPES {
        assert!(Document::parse(nested(MAX_DEPTH / 2).as_bytes(), &shape).is_ok());
        let deeper = format!("[{}]", nested(MAX_DEPTH / 2));
        assert_eq!(Document::parse(deeper.as_bytes(), &shape).unwrap_err().problem, Problem::TooDeep);
    }
}

#[test]
fn a_wrong_type_is_named_by_its_path() {
    let document = Document::parse(br#"{"status":{"conditions":[{},{"type":7}]}}"#, &Shape::Lazy).unwrap();
    let second = document.root().at(&["status", "conditions"]).items().nth(1).unwrap();
    let error = second.get("type").string().unwrap_err();
    assert_eq!(error.to_string(), "`status.conditions[1].type` must be a string, but is a number");
}
