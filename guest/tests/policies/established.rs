use kverdict_guest::established::{self, Fault, Mode, Options, Report, Reread, Verdict};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::{blamed, seeded, texts, with};

pub const FIRST_LOOK: Options = Options { mode: Mode::Updating, reread: None, interval_ms: None, timeout_ms: None };

fn crd(conditions: Value) -> Value {
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "w.example.com"}, "status": {"conditions": conditions},
    })
}

fn step(objects: &[Value], options: &Options) -> Result<Report, Fault> {
    established::step(&texts(objects), options)
}

#[test]
fn malformed_conditions_are_refused_even_when_the_gate_is_skipped() {
    let initializing = Options { mode: Mode::Initializing, ..FIRST_LOOK };
    for (conditions, field) in [
        (json!({}), ""),
        (json!([null]), "[0]"),
        (json!([{}, "Established"]), "[1]"),
        (json!([{"type": "Established", "status": true}]), "[0].status"),
        (json!([{"observedGeneration": 1.5}]), "[0].observedGeneration"),
        (json!([{"lastTransitionTime": ""}]), "[0].lastTransitionTime"),
    ] {
        let objects = [json!({"kind": "ConfigMap"}), crd(conditions)];
        assert_eq!(blamed(step(&objects, &initializing)), (Some(1), format!("status.conditions{field}")));
    }
}

#[test]
fn a_value_that_does_not_say_what_it_is_is_refused() {
    for (stray, field) in [(json!({}), "kind"), (json!({"kind": 1}), "kind"), (json!([]), "")] {
        assert_eq!(blamed(step(&[crd(json!([])), stray], &FIRST_LOOK)), (Some(1), field.into()));
    }
}

#[test]
fn a_crd_of_another_group_is_ignored() {
    let other = with(crd(json!([{"type": "Established", "status": "True"}])), json!({"apiVersion": "example.com/v1"}));
    assert_eq!(step(&[other, crd(json!([]))], &FIRST_LOOK).unwrap().verdict, Verdict::Retry);
}

#[test]
fn the_interval_is_at_least_one() {
    let options = Options { interval_ms: Some(0), ..FIRST_LOOK };
    assert_eq!(blamed(step(&[crd(json!([]))], &options)), (None, "interval-ms".into()));
}

#[test]
fn a_fraction_of_a_second_has_at_most_nine_digits_and_no_trailing_zero() {
    for (fraction, printed) in [(".000", ""), (".1234567891", ".123456789"), (".010", ".01")] {
        let conditions = json!([{"type": "T", "lastTransitionTime": format!("2026-02-03T10:00:00{fraction}Z")}]);
        let message = step(&[crd(conditions)], &FIRST_LOOK).unwrap().message;
        assert!(message.ends_with(&format!("[{{T  2026-02-03 10:00:00{printed} +0000 UTC   0}}]")), "{message}");
    }
}

fn objects() -> impl Strategy<Value = Vec<Value>> {
    let condition = (select(&["Established", "NamesAccepted"]), select(&["True", "False"]))
        .prop_map(|(type_, status)| json!({"type": type_, "status": status}));
    prop::collection::vec(condition, 0..3).prop_map(|conditions| {
        let decoy = json!({"kind": "Widget", "status": {"conditions": [{"type": "Established", "status": "True"}]}});
        vec![crd(conditions.into()), decoy, json!({"kind": "ConfigMap"})]
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn order_changes_nothing((given, shuffled) in objects().prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle()))) {
        prop_assert_eq!(step(&given, &FIRST_LOOK).unwrap(), step(&shuffled, &FIRST_LOOK).unwrap());
    }

    #[test]
    fn obeying_every_retry_ends_exactly_at_the_timeout(interval in 1..400_u64, timeout in 0..1000_u64) {
        let mut options = Options { interval_ms: Some(interval), timeout_ms: Some(timeout), ..FIRST_LOOK };
        let mut elapsed_ms = 0;
        while let Some(pause) = step(&[crd(json!([]))], &options).unwrap().retry_after_ms {
            prop_assert!((1..=interval).contains(&pause));
            elapsed_ms += pause;
            options.reread = Some(Reread { elapsed_ms, read_error: None });
        }
        prop_assert_eq!((elapsed_ms, step(&[crd(json!([]))], &options).unwrap().reason), (timeout, "TimedOut".into()));
    }
}
