//! What holds for every mix of policies, bindings and CRDs already on the consumer.

use kverdict_guest::pull::{self, Action, Options, Report};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use super::{binding, connection, crd, plan, published};
use crate::{NOW, seeded, stored, texts, with};

const PLURALS: [&str; 3] = ["a", "b", "c"];

fn provider() -> Vec<Value> {
    let schema = json!({"type": "object", "properties": {"spec": {"type": "string"}}});
    PLURALS.map(|plural| crd(plural, schema.clone())).into_iter().chain(published(&PLURALS, schema.clone())).collect()
}

fn existing(plural: &'static str) -> impl Strategy<Value = Option<Value>> {
    let state = (select(&["", "acme", "acme", "other"]), select(&["true", "no"]), select(&["v1", "v1", "v0"]));
    prop::option::of(state.prop_map(move |(owner, managed, stored)| {
        let metadata =
            json!({"labels": {"core.kbind.io/managed": managed}, "annotations": {"core.kbind.io/connection": owner}});
        with(crd(plural, json!({})), json!({"metadata": metadata, "status": {"storedVersions": [stored]}}))
    }))
}

fn request(name: &'static str) -> impl Strategy<Value = Option<Value>> {
    let apis = subsequence(&["c.example.com", "a.example.com", "b.example.com", "gone.example.com"], 0..4);
    prop::option::of(
        (apis, select(&["Fail", "Adopt"]))
            .prop_map(move |(apis, policy)| with(binding(name, &apis), json!({"spec": {"conflictPolicy": policy}}))),
    )
}

fn consumer() -> impl Strategy<Value = Vec<Value>> {
    let policies =
        (select(&["Auto", "CRD", "OpenAPI"]), select(&["Bound", "All", "None"]), select(&["Always", "Once"]));
    let connection = (policies, any::<bool>()).prop_map(|((source, pull, update), auto_bind)| {
        connection(
            json!({"autoBind": auto_bind, "schema": {"source": source, "pullPolicy": pull, "updatePolicy": update}}),
        )
    });
    (connection, ["acme", "team"].map(request), PLURALS.map(existing)).prop_map(|(connection, bindings, crds)| {
        bindings.into_iter().chain(crds).flatten().chain([connection]).collect()
    })
}

/// The consumer after the plan's writes. Of two CRDs with one name, the later counts.
fn carried_out(mut consumer: Vec<Value>, report: &Report) -> Vec<Value> {
    for planned in &report.bindings {
        let is_it = |object: &Value| object["kind"] == "ClusterBinding" && object["metadata"]["name"] == *planned.name;
        if !consumer.iter().any(is_it) {
            consumer.push(binding(&planned.name, &[]));
        }
        let conditions: Value = planned.conditions.iter().map(stored).collect();
        consumer.iter_mut().find(|object| is_it(object)).unwrap()["status"] = json!({"conditions": conditions});
    }
    let manifests = report.apis.iter().filter_map(|api| api.manifest.as_deref());
    consumer.extend(manifests.map(|manifest| serde_json::from_str::<Value>(manifest).unwrap()));
    consumer
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn order_changes_nothing(
        (given, shuffled) in consumer().prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle())),
        shuffled_provider in Just(provider()).prop_shuffle(),
    ) {
        prop_assert_eq!(plan(&given, &provider()).unwrap(), plan(&shuffled, &shuffled_provider).unwrap());
    }

    #[test]
    fn a_plan_that_was_carried_out_asks_for_no_more(consumer in consumer()) {
        let first = plan(&consumer, &provider()).unwrap();
        let consumer = texts(&carried_out(consumer, &first));
        let later = pull::plan(&consumer, &texts(&provider()), &Options { connection: None }, NOW + 60).unwrap();
        for (before, after) in first.apis.iter().zip(&later.apis) {
            let want = if before.action == Action::Skip { Action::Skip } else { Action::Keep };
            prop_assert_eq!((after.action, &after.manifest), (want, &None));
        }
        prop_assert_eq!((later.bindings, later.outcome), (first.bindings, first.outcome));
    }
}
