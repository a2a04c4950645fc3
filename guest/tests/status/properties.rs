//! What holds of any object. Random JSON would reach few rules, so these start from the fixtures and damage them.

use std::sync::LazyLock;

use kverdict_guest::status::{self, Options, Profile, Status, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Map, Value, json};

use crate::{DEFAULT, fixtures, judge};

static SEEDS: LazyLock<Vec<Value>> = LazyLock::new(fixtures::all);

/// Every key and every value that is in a fixture.
static PARTS: LazyLock<(Vec<String>, Vec<Value>)> = LazyLock::new(|| {
    let (mut keys, mut values) = (Vec::new(), Vec::new());
    for seed in SEEDS.iter() {
        for pointer in pointers(seed) {
            keys.extend(pointer.rsplit('/').next().map(String::from));
            values.extend(seed.pointer(&pointer).cloned());
        }
    }
    (keys, values)
});

fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => {
            members.iter().map(|(key, member)| (key.replace('~', "~0").replace('/', "~1"), member)).collect()
        }
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.iter().flat_map(|(key, child)| pointers(child).into_iter().map(move |at| format!("/{key}{at}")));
    below.chain([String::new()]).collect()
}

fn part() -> impl Strategy<Value = Value> {
    let awkward = [json!(null), json!(i64::MIN), json!(i64::MAX), json!(u64::MAX), json!(-1), json!(0.5), json!("é/")];
    prop_oneof![3 => any::<Index>().prop_map(|index| index.get(&PARTS.1).clone()), 1 => select(awkward.to_vec())]
}

/// A fixture in which a few values are replaced, or gain a member or an item.
fn object() -> impl Strategy<Value = Value> {
    let edits = prop::collection::vec((any::<Index>(), any::<Index>(), any::<bool>(), part()), 0..6);
    (any::<Index>(), edits).prop_map(|(seed, edits)| {
        let seed = seed.get(&SEEDS);
        let mut object = seed.clone();
        for (place, key, adds, value) in edits {
            let pointer = place.get(&pointers(&object)).clone();
            match object.pointer_mut(&pointer).unwrap() {
                Value::Object(members) if adds => _ = members.insert(key.get(&PARTS.0).clone(), value),
                Value::Array(items) if adds => items.push(value),
                other => *other = value,
            }
        }
        let mut members = object.as_object().cloned().unwrap_or_default();
        members.extend(["apiVersion", "kind"].map(|key| (key.into(), seed[key].clone())));
        Value::Object(members)
    })
}

fn profile() -> impl Strategy<Value = Profile> {
    select(vec![Profile::Default, Profile::Kstatus])
}

/// JSON with the members of each object in an order that `shuffle` chooses.
fn write(value: &Value, shuffle: &mut impl FnMut(usize) -> usize) -> String {
    match value {
        Value::Object(members) => {
            let mut written = Vec::new();
            for (key, member) in members {
                let text = format!("{}: {}", json!(key), write(member, shuffle));
                written.insert(shuffle(written.len() + 1), text);
            }
            format!("{{ {} }}", written.join(", "))
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(|item| write(item, shuffle)).collect::<Vec<_>>().join(","))
        }
        other => other.to_string(),
    }
}

fn set(object: &mut Value, parent: &str, key: &str, value: Value) {
    if !object[parent].is_object() {
        object[parent] = Value::Object(Map::new());
    }
    object[parent][key] = value;
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_object_whose_status_lags_is_never_ready(
        mut object in object(),
        observed in 0..1000_i64,
        lag in 1..5_i64,
        as_text: bool,
    ) {
        set(&mut object, "metadata", "generation", json!(observed + lag));
        set(&mut object, "status", "observedGeneration", if as_text { json!(observed.to_string()) } else { json!(observed) });
        prop_assert_ne!(judge(&object, DEFAULT).status, Status::Ready);
    }

    #[test]
    fn the_order_of_fields_does_not_matter(
        object in object(),
        profile in profile(),
        order in prop::collection::vec(any::<Index>(), 1..40),
    ) {
        let mut order = order.iter().cycle();
        let shuffled = write(&object, &mut |places| order.next().unwrap().index(places));
        let options = Options { profile, explain: false };
        prop_assert_eq!(status::judge(shuffled.as_bytes(), None, options, 0).unwrap(), judge(&object, options));
    }

    #[test]
    fn any_object_gets_a_verdict_that_its_explanation_bears_out(object in object(), profile in profile(), now: i64) {
        let judge = |explain| status::judge(object.to_string().as_bytes(), None, Options { profile, explain }, now);
        let explained = judge(true).unwrap();
        prop_assert_eq!(Verdict { explanation: None, ..explained.clone() }, judge(false).unwrap());

        let steps = explained.explanation.unwrap();
        prop_assert_eq!(steps.iter().position(|step| step.decided), Some(steps.len() - 1));
        for field in steps.iter().flat_map(|step| &step.fields) {
            let shown: Option<Value> = field.value.as_ref().map(|value| serde_json::from_str(value).unwrap());
            prop_assert_eq!(shown.as_ref(), object.pointer(&field.pointer), "{}", field.pointer);
        }
    }

    #[test]
    fn damaged_text_is_a_fault_exactly_when_it_is_no_object(
        object in object(),
        profile in profile(),
        edits in prop::collection::vec((any::<Index>(), any::<u8>()), 1..3),
    ) {
        let mut text = object.to_string().into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut text) = byte;
        }
        let is_judged = status::judge(&text, None, Options { profile, explain: true }, 0).is_ok();
        // serde_json also refuses a number that is too large for it, which is still JSON.
        let read = serde_json::from_slice::<Value>(&text);
        prop_assume!(!read.as_ref().is_err_and(|error| error.to_string().contains("out of range")));
        let is_typed = |read: Value| ["apiVersion", "kind"].iter().all(|key| read[key].as_str().is_some_and(|t| !t.is_empty()));
        prop_assert_eq!(is_judged, read.is_ok_and(is_typed));
    }
}
