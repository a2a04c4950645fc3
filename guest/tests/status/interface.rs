//! The functions of the interface, and explanations.

use kverdict_guest::status::{self, Evidence, Options, Profile, Rule, Status};
use serde_json::json;

use crate::{DEFAULT, EXPLAINED, judge};

const RULES: &[u8] = br#"[{"apiVersion": "example.com/v1", "kind": "Cache", "current": "true"}]"#;
const CACHE: &[u8] = br#"{"apiVersion": "example.com/v1", "kind": "Cache"}"#;
const ROLE: &[u8] = br#"{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role"}"#;

#[test]
fn an_object_with_no_type_is_a_fault_that_gives_its_place() {
    for (object, field) in [(r#"{"kind": "Pod"}"#, Some("apiVersion")), (r#"{"kind": 7}"#, Some("kind")), ("[]", None)]
    {
        let fault = status::judge_all(&[ROLE, object.as_bytes()], None, DEFAULT, 0).unwrap_err();
        assert_eq!((fault.object, fault.field.as_deref()), (Some(1), field), "{object}");
    }
}

#[test]
fn a_list_or_an_api_error_is_never_ready() {
    for kind in ["List", "PodList", "Status"] {
        assert_eq!(judge(&json!({"apiVersion": "v1", "kind": kind}), DEFAULT).status, Status::Unknown, "{kind}");
    }
}

#[test]
fn an_autoscaler_of_version_1_is_read_from_its_annotation() {
    let conditions = json!([{"type": "AbleToScale", "status": "False", "reason": "FailedGetScale"}]).to_string();
    let metadata = json!({"annotations": {"autoscaling.alpha.kubernetes.io/conditions": conditions}});
    let object = json!({"apiVersion": "autoscaling/v1", "kind": "HorizontalPodAutoscaler", "metadata": metadata});
    assert_eq!(judge(&object, DEFAULT).status, Status::Failed);
}

#[test]
fn a_rule_replaces_the_profile_only_for_the_objects_that_it_names() {
    let report = status::judge_all(&[CACHE, ROLE], Some(RULES), DEFAULT, 0).unwrap();
    assert_eq!(report.items.iter().map(|item| item.verdict.rule).collect::<Vec<_>>(), [Rule::User, Rule::Builtin]);
    assert_eq!(status::check_rules(RULES), Ok(1));
    assert_eq!(status::judge_stopped(CACHE, RULES, "too slow").unwrap().unwrap().verdict.reason, "RuleError");
    assert_eq!(status::judge_stopped(ROLE, RULES, "too slow"), Ok(None));
}

#[test]
fn an_amended_verdict_is_the_one_counted_and_explained() {
    let report = status::judge_all_with(&[CACHE, ROLE], None, EXPLAINED, 0, |object, verdict| match &*object.kind {
        "Role" => verdict.amend(Status::Failed, "Forbidden", "No roles here"),
        _ => verdict,
    });
    let report = report.unwrap();
    assert_eq!((report.summary.failed, report.summary.progressing), (1, 1));
    let steps = report.items[1].verdict.explanation.as_ref().unwrap();
    assert_eq!(steps.iter().position(|step| step.decided), Some(steps.len() - 1));
}

#[test]
fn an_explanation_points_at_what_decided_and_drops_its_layout() {
    let object = br#"{"apiVersion": "example.com/v1", "kind": "Cache", "status": {"conditions": [
        {"type": "Ready", "status": "True"},
        {"type": "Degraded", "status": "True"}]}}"#;
    let steps = status::judge(object, None, EXPLAINED, 0).unwrap().explanation.unwrap();
    assert_eq!(steps[0].fields, [Evidence { pointer: "/metadata/deletionTimestamp".into(), value: None }]);
    let value = Some(r#"{"type":"Degraded","status":"True"}"#.into());
    assert_eq!(steps.last().unwrap().fields, [Evidence { pointer: "/status/conditions/1".into(), value }]);
}

#[test]
fn an_explanation_holds_nothing_of_a_secret() {
    let annotations = json!({"kubectl.kubernetes.io/last-applied-configuration": "hunter2"});
    for metadata in [json!({"annotations": annotations}), json!([annotations])] {
        let data = json!({"password": "hunter2"});
        let secret =
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data, "stringData": data});
        for profile in [Profile::Default, Profile::Kstatus] {
            let verdict = judge(&secret, Options { profile, explain: true });
            assert!(verdict.explanation.is_some() && !format!("{verdict:?}").contains("hunter2"), "{verdict:?}");
        }
    }
}
