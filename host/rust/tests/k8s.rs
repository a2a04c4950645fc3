//! Typed objects in, and conditions out.
#![cfg(test)]
#![cfg(feature = "k8s-openapi")]

use k8s_openapi::api::core::v1::{Pod, PodStatus};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, ObjectMeta};
use kverdict_host::status::{self, Profile, Status};
use kverdict_host::{Policy, k8s, summarize};
use serde_json::json;

fn pod(name: &str, phase: &str) -> Pod {
    Pod {
        metadata: ObjectMeta { name: Some(name.into()), ..Default::default() },
        status: Some(PodStatus { phase: Some(phase.into()), ..Default::default() }),
        spec: None,
    }
}

fn conditions(children: &[Pod]) -> [Condition; 2] {
    let objects = k8s::to_json(children).unwrap();
    k8s::conditions(&Policy::builtin().unwrap().status_all(&objects, &status::Options::default()).unwrap())
}

#[test]
fn a_parent_with_the_conditions_is_judged_as_its_children_were() {
    for (phases, want) in [
        (&[][..], Status::Progressing),
        (&["Succeeded"], Status::Ready),
        (&["Succeeded", "Pending"], Status::Progressing),
        (&["Pending", "Failed"], Status::Failed),
    ] {
        let children: Vec<Pod> = phases.iter().map(|phase| pod("a", phase)).collect();
        let parent =
            json!({"apiVersion": "example.com/v1", "kind": "Stack", "status": {"conditions": conditions(&children)}});
        for profile in [Profile::Default, Profile::Kstatus] {
            let verdict =
                Policy::builtin().unwrap().status(parent.to_string(), &status::Options { profile, explain: false });
            assert_eq!(verdict.unwrap().status, want, "{phases:?} {profile:?}");
        }
    }
}

#[test]
fn the_message_names_failures_first_whatever_the_order() {
    let mut children = ["a", "b", "c", "d", "e"].map(|name| pod(name, if name == "e" { "Failed" } else { "Pending" }));
    let [ready, _] = conditions(&children);
    assert!(
        ready.message.starts_with("0 of 5 ready; Pod/e is Failed") && ready.message.ends_with("; and 2 more"),
        "{ready:?}"
    );
    children.reverse();
    assert_eq!(conditions(&children)[0].message, ready.message);
}

#[test]
fn the_transition_time_moves_only_with_the_status() {
    let condition = |name: &str, status: &str, message: &str, year: u32| -> Condition {
        let time = format!("{year}-01-01T00:00:00Z");
        let fields =
            json!({"type": name, "status": status, "reason": "R", "message": message, "lastTransitionTime": time});
        serde_json::from_value(fields).unwrap()
    };
    for (name, new, generation, changed, year) in [
        ("the same", condition("Ready", "True", "a", 2026), None, false, 2020),
        ("a new message", condition("Ready", "True", "b", 2026), None, true, 2020),
        ("a new generation", condition("Ready", "True", "a", 2026), Some(2), true, 2020),
        ("a new status", condition("Ready", "False", "a", 2026), None, true, 2026),
    ] {
        let other = condition("Other", "True", "", 2019);
        let mut stored = vec![other.clone(), condition("Ready", "True", "a", 2020)];
        assert_eq!(k8s::set_conditions(&mut stored, [new.clone()], generation), changed, "{name}");
        let want = Condition { observed_generation: generation, ..condition("Ready", &new.status, &new.message, year) };
        assert_eq!(stored, [other, want], "{name}");
    }
}

#[test]
fn a_condition_from_another_policy_can_be_stored() {
    let time = "2026-03-01T12:00:00Z";
    let source =
        json!({"type": "Ready", "status": "False", "reason": "Slow", "message": "soon", "lastTransitionTime": time});
    let child: Pod =
        serde_json::from_value(json!({"metadata": {"name": "a"}, "status": {"conditions": [source]}})).unwrap();
    let options = summarize::Options {
        operation: summarize::Operation::Mirror,
        types: vec!["Ready".into()],
        ..Default::default()
    };
    let report = Policy::builtin().unwrap().summarize(&k8s::to_json([&child]).unwrap(), &options).unwrap();
    let mut stored = Vec::new();
    assert!(k8s::set_conditions(&mut stored, report.items.into_iter().map(|item| item.condition), None));
    assert_eq!(json!(stored), json!([source]));
}
