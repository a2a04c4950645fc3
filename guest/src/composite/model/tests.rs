//! The model as a policy uses it. Most of these are mistakes that an early function-pythonic made.

use std::cell::Cell;
use std::time::Duration;

use serde_json::{Value as Json, json};

use crate::composite::*;

struct Step<F>(F);

impl<F: Fn(&mut Composite<'_>) -> Result<(), Error>> Policy for Step<F> {
    fn compose(&self, xr: &mut Composite<'_>) -> Result<(), Error> {
        self.0(xr)
    }
}

fn answer(request: &Json, step: impl Fn(&mut Composite<'_>) -> Result<(), Error>) -> Json {
    let ran = Cell::new(false);
    let policy = Step(|xr: &mut Composite<'_>| {
        ran.set(true);
        step(xr)
    });
    let report = run_with(&policy, request.to_string().as_bytes(), &Options { ttl: None }, 0).unwrap();
    assert!(ran.get());
    serde_json::from_str(&report.response).unwrap()
}

fn observing(xr: &Json) -> Json {
    json!({"observed": {"composite": {"resource": xr}}})
}

fn with_conditions() -> Json {
    observing(&json!({"status": {"conditions": [
        {"type": "Seeded", "status": "True", "reason": "Done", "message": "old", "lastTransitionTime": "2026-01-01T00:00:00Z"},
        {"type": "Seeded", "status": "False"},
        {"type": "Timeless", "status": "False"},
    ]}}))
}

#[test]
fn credentials_can_be_listed_and_looked_up_but_not_printed() {
    let request = json!({"credentials": {"db": {"credential_data": {"data": {"key": "c2VzYW1l"}}}, "none": {}}});
    answer(&request, |xr| {
        assert_eq!(xr.credentials().collect::<Vec<_>>(), ["db", "none"]);
        assert_eq!(xr.credential("db", "key").unwrap().expose(), b"sesame");
        assert_eq!((xr.credential("none", "key"), xr.credential("absent", "key")), (None, None));
        let debug = format!("{xr:?}");
        assert!(!["sesame", "c2VzYW1l", "115, 101"].iter().any(|secret| debug.contains(secret)), "{debug}");
        Ok(())
    });
    answer(&json!({}), |xr| {
        assert_eq!(xr.credentials().len(), 0);
        Ok(())
    });
}

#[test]
fn results_can_be_added_counted_and_indexed() {
    let response = answer(&json!({}), |xr| {
        xr.normal("First", "one");
        xr.warning("Second", "");
        assert_eq!((xr.results().len(), xr.results()[1].reason.as_str()), (2, "Second"));
        Ok(())
    });
    let want = json!([
        {"severity": "SEVERITY_NORMAL", "reason": "First", "message": "one", "target": "TARGET_COMPOSITE"},
        {"severity": "SEVERITY_WARNING", "reason": "Second", "target": "TARGET_COMPOSITE"},
    ]);
    assert_eq!(response["results"], want);
}

#[test]
fn severity_and_target_are_separate_fields_of_one_result() {
    answer(&json!({}), |xr| {
        xr.fatal("Broken", "").target(Target::CompositeAndClaim);
        xr.warning("Odd", "").severity = Severity::Normal;
        let seen: Vec<_> = xr.results().iter().map(|it| (it.severity, it.target, it.reason.as_str())).collect();
        let want =
            [(Severity::Fatal, Target::CompositeAndClaim, "Broken"), (Severity::Normal, Target::Composite, "Odd")];
        assert_eq!(seen, want);
        Ok(())
    });
}

#[test]
fn an_observed_condition_can_be_set_and_a_new_one_has_a_status_and_a_reason() {
    let response = answer(&with_conditions(), |xr| {
        xr.set_condition("Seeded", Some(true), "Early", "replaced", Target::Composite)?;
        xr.set_condition("New", None, "", "", Target::Composite)?;
        xr.set_condition("Seeded", Some(false), "Again", "", Target::CompositeAndClaim)?;
        let seeded = xr.condition("Seeded").unwrap();
        assert_eq!((seeded.status, seeded.message.as_str()), (Some(false), ""));
        assert_eq!(seeded.last_transition_time.as_deref(), Some("2026-01-01T00:00:00Z"));
        assert!(xr.set_condition("Synced", Some(true), "", "", Target::Composite).is_err());
        Ok(())
    });
    let want = json!([
        {"type": "Seeded", "status": "STATUS_CONDITION_FALSE", "reason": "Again", "target": "TARGET_COMPOSITE_AND_CLAIM"},
        {"type": "New", "status": "STATUS_CONDITION_UNKNOWN", "reason": "Unspecified", "target": "TARGET_COMPOSITE"},
    ]);
    assert_eq!(response["conditions"], want);
}

#[test]
fn an_observed_condition_needs_no_target_and_no_time() {
    answer(&with_conditions(), |xr| {
        let timeless = xr.condition("Timeless").unwrap();
        assert_eq!((timeless.status, timeless.last_transition_time), (Some(false), None));
        assert_eq!((xr.condition("Seeded").unwrap().status, xr.condition("Absent")), (Some(true), None));
        Ok(())
    });
}

#[test]
fn status_and_external_name_fall_back_to_what_is_observed_and_reads_write_nothing() {
    let named = |name| json!({"resource": {"metadata": {"annotations": {"crossplane.io/external-name": name}}}});
    let mut request = observing(&json!({"status": {"url": "seen", "zone": "b"}}));
    request["observed"]["resources"] = json!({"bare": named("seen"), "empty": named("seen")});
    request["desired"] =
        json!({"composite": {"resource": {"status": {"zone": null}}}, "resources": {"bare": {}, "empty": named("")}});
    let response = answer(&request, |xr| {
        assert_eq!([xr.status("url"), xr.status("zone")].map(|it| it.unwrap().to_json()), [r#""seen""#, r#""b""#]);
        assert_eq!(xr.resources().filter_map(|(_, it)| it.external_name()).collect::<Vec<_>>(), ["seen", "seen"]);
        assert!(xr.environment().is_none() && xr.context().is_none() && xr.spec().is_none());
        Ok(())
    });
    assert_eq!(response, json!({"meta": {"ttl": "60s"}, "desired": request["desired"]}));
}

#[test]
fn a_new_resource_reads_back_its_kind_and_can_be_assigned_whole() {
    let response = answer(&json!({"desired": {"resources": {"old": {}}}}), |xr| {
        let new = xr.add("new", "v1", "ConfigMap");
        assert_eq!((new.api_version().unwrap(), new.kind().unwrap()), ("v1".into(), "ConfigMap".into()));
        *new.desired_mut() = Value::object([("kind", "Namespace".into())]);
        assert!(xr.remove("old").is_some());
        Ok(())
    });
    assert_eq!(response["desired"], json!({"resources": {"new": {"resource": {"kind": "Namespace"}}}}));
}

#[test]
fn the_ttl_keeps_its_nanoseconds() {
    let response = answer(&json!({}), |xr| {
        xr.set_ttl(Duration::new(1, 5));
        Ok(())
    });
    assert_eq!(response["meta"]["ttl"], "1.000000005s");
}

#[test]
fn requirements_use_the_current_field_and_tell_unfetched_from_none_found() {
    let step = |xr: &mut Composite<'_>| {
        let by = By::Labels([].into());
        xr.require("all", Selector { api_version: "v1".into(), kind: "Node".into(), namespace: None, by });
        assert!(matches!(xr.required("all"), Required::NotFetched));
        assert!(matches!(xr.required("both"), Required::Items([])));
        assert!(matches!(xr.required("old"), Required::Items([_])));
        Ok(())
    };
    let one = json!({"items": [{"resource": {}}]});
    let mut request = json!({"requiredResources": {"both": {}}, "extraResources": {"both": one, "old": one}});
    let asked = json!({"all": {"apiVersion": "v1", "kind": "Node", "matchLabels": {}}});
    assert_eq!(answer(&request, step)["requirements"], json!({"resources": asked, "extraResources": asked}));
    request["meta"] = json!({"capabilities": ["CAPABILITY_REQUIRED_RESOURCES", 99]});
    assert_eq!(answer(&request, step)["requirements"], json!({"resources": asked}));
}

#[test]
fn an_error_undoes_every_change() {
    let request = json!({"meta": {"tag": "t"}, "context": {"kept": 1}});
    let response = answer(&request, |xr| {
        xr.set_ttl(Duration::ZERO);
        xr.set_connection("key", "value");
        xr.environment_mut()?.set(&["zone"], "b")?;
        xr.warning("Lost", "");
        Err(Error::new("no way"))
    });
    let fatal = json!({"severity": "SEVERITY_FATAL", "reason": "PolicyError", "message": "no way", "target": "TARGET_COMPOSITE"});
    let want = json!({"meta": {"tag": "t", "ttl": "60s"}, "desired": {}, "context": {"kept": 1}, "results": [fatal]});
    assert_eq!(response, want);
}

#[test]
fn a_resource_that_is_not_an_object_is_an_error() {
    let response = answer(&json!({}), |xr| {
        *xr.add("odd", "v1", "ConfigMap").desired_mut() = 3.into();
        Ok(())
    });
    assert_eq!(response["results"][0]["message"], "the desired resource `odd` must be an object");
}

#[test]
fn each_resource_is_judged_by_its_own_engine_after_the_policy() {
    let deleted = json!({"resource": {
        "apiVersion": "v1", "kind": "ConfigMap", "metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"},
    }});
    let names = ["default", "status", "none", "set"];
    let response =
        answer(&json!({"observed": {"resources": Json::from_iter(names.map(|it| (it, deleted.clone())))}}), |xr| {
            xr.add("default", "v1", "ConfigMap");
            xr.add("status", "v1", "ConfigMap").set_engine(Engine::Status);
            xr.add("none", "v1", "ConfigMap").set_engine(Engine::None);
            xr.add("set", "v1", "ConfigMap").set_ready(Some(false));
            Ok(())
        });
    let ready = names.map(|name| response["desired"]["resources"][name]["ready"].as_str());
    assert_eq!(ready, [Some("READY_TRUE"), Some("READY_FALSE"), None, Some("READY_FALSE")]);
}
