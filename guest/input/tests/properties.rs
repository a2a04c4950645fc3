//! Seeded properties of the reader.
#![cfg(test)]

mod common;

use common::{Pieces, documents, fixture, index, outcome, parse, read};
use kverdict_input::{Options, Reading};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn small_fixtures() -> Vec<Vec<u8>> {
    index().iter().map(|entry| fixture(&entry["file"])).filter(|bytes| bytes.len() < 8000).collect()
}

/// A fixture with some of its bytes replaced by what matters to JSON and YAML.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let marks = "{|}|[|]|,|:|\"|'|\n|\r| |\t|- |---\n|&a |*a|<<: |? |!|#|\\|\0|é|\u{feff}|items|kind|List|null|>\n|";
    let mark = prop::sample::select(marks.split('|').collect::<Vec<_>>());
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, mark), 0..4);
    (prop::sample::select(small_fixtures()), edits).prop_map(|(mut bytes, edits)| {
        for (place, length, mark) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), mark.bytes());
        }
        bytes
    })
}

/// Small limits make short lists stream.
fn options() -> impl Strategy<Value = Options> {
    let reading = prop::sample::select(&[Reading::Objects, Reading::Objects, Reading::Documents]);
    (reading, prop_oneof![0..900_usize, Just(16 << 20)], prop_oneof![0..7_usize, Just(256), Just(usize::MAX)])
        .prop_map(|(reading, max_object_bytes, max_depth)| Options { reading, max_object_bytes, max_depth })
}

fn value() -> impl Strategy<Value = Value> {
    let text = prop_oneof![any::<String>(), "[ -~\n\t]{0,12}", "true|no|~|1_0|0x1F|<<|2026-01-01|status|items"];
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>()
            .prop_filter("a whole number becomes an integer", |float| float.fract() != 0.0)
            .prop_map(Value::from),
        text.clone().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 32, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((text.clone(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

/// Block YAML with JSON's scalars.
fn block(value: &Value, indent: usize) -> String {
    let line = |head: String, inner| format!("\n{:indent$}{head} {}", "", block(inner, indent + 2));
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().map(|item| line("-".into(), item)).collect(),
        Value::Object(members) if !members.is_empty() => {
            members.iter().map(|(key, member)| line(format!("{}:", json!(key)), member)).collect()
        }
        scalar => scalar.to_string(),
    }
}

fn pod(name: u8, spec: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name.to_string()}, "spec": spec})
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_input_gives_json_or_an_error_however_it_arrives(
        sources in prop::collection::vec(prop_oneof![9 => damaged(), 1 => any::<Vec<u8>>()], 8),
        options in options(),
        sizes in prop::collection::vec(1..40_usize, 1..5),
    ) {
        for source in sources {
            let whole = outcome(source.as_slice(), &options);
            prop_assert_eq!(&outcome(Pieces(&source, sizes.iter().cycle()), &options), &whole);
            for found in whole.unwrap_or_default() {
                prop_assert!(found.json.len() <= options.max_object_bytes + 64);
                prop_assert!(parse(&found.json).is_object() || options.reading == Reading::Documents);
            }
        }
    }

    #[test]
    fn yaml_and_json_of_one_value_agree(value in value()) {
        let value = json!({"value": value});
        for text in [value.to_string(), format!("{value:#}"), block(&value, 0), format!("%YAML 1.1\n---\n{value:#}")] {
            prop_assert_eq!(read(text.as_bytes(), &documents()), [value.clone()], "{}", text);
        }
    }

    #[test]
    fn a_list_gives_its_items_whether_or_not_it_streams(
        specs in prop::collection::vec((value(), any::<bool>()), 0..8),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
    ) {
        let pods: Vec<_> = (0..).zip(&specs).map(|(name, (spec, _))| pod(name, spec.clone())).collect();
        let bare = |pod: &Value| json!({"metadata": pod["metadata"], "spec": pod["spec"]});
        let items = pods.iter().zip(&specs).map(|(pod, (_, is_bare))| if *is_bare { bare(pod) } else { pod.clone() });
        let members = [json!({"apiVersion": "v1"}), json!({"kind": "PodList"}), json!({"metadata": {}}), json!({"items": Value::from_iter(items)})];
        let members = order.map(|index: usize| &members[index]);
        let inside = |member: &Value| member.to_string()[1..].strip_suffix('}').unwrap().to_owned();
        let tight = pods.iter().map(|pod| pod.to_string().len() * 2).max().unwrap_or(200);
        for text in [format!("{{{}}}", members.map(inside).join(",\n")), members.map(|member| block(member, 0)).concat()] {
            let whole = outcome(text.as_bytes(), &Options::default());
            prop_assert_eq!(&read(text.as_bytes(), &Options::default()), &pods);
            prop_assert_eq!(outcome(text.as_bytes(), &Options { max_object_bytes: tight, ..Options::default() }), whole);
        }
    }

    #[test]
    fn a_watch_gives_the_last_state_of_what_is_left(events in prop::collection::vec((0..5_u8, 0..3_usize), 1..30)) {
        let (mut text, mut left) = (String::new(), std::collections::BTreeMap::new());
        for (version, (name, event)) in events.into_iter().enumerate() {
            let (event, object) = (["ADDED", "MODIFIED", "DELETED"][event], pod(name, version.into()));
            text += &format!("{}\n", json!({"type": event, "object": object}));
            if event == "DELETED" { left.remove(&name) } else { left.insert(name, object) };
        }
        let mut found = read(text.as_bytes(), &Options::default());
        found.sort_by_key(|object| object["metadata"].to_string());
        prop_assert_eq!(found, left.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn no_start_of_a_json_list_is_accepted() {
    let source = fixture(&"clean.json".into());
    for max_object_bytes in [700, 1 << 20] {
        for end in 1..source.trim_ascii_end().len() {
            let (message, _) =
                outcome(&source[..end], &Options { max_object_bytes, ..Options::default() }).unwrap_err();
            assert!(message.contains("cut off"), "at {end}: {message}");
        }
    }
}
