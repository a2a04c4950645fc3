//! function-auto-ready's checks. Each asks no more than upstream does, even where that gives a wrong answer.

use kverdict_json::{Json, TypeError};

use crate::object::Object;
use crate::time::Time;

/// The Ready condition counts also for a kind whose own check has failed.
pub fn is_ready(object: &Object<'_>) -> bool {
    passes_check(object) || has_ready_condition(object.status).unwrap_or(false)
}

fn passes_check(object: &Object<'_>) -> bool {
    let Object { spec, status, .. } = *object;
    let count = |key| status.get(key).as_i64();
    let all_equal = |keys: &[&'static str], want: i64| keys.iter().all(|key| count(key) == Some(want));
    let replicas = || spec.get("replicas").as_i64().unwrap_or(1);
    let is_true = |type_| first_true(status, &[type_]).is_some();
    let has_address = || status.at(&["loadBalancer", "ingress"]).items().next().is_some();
    match (&*object.api_version, &*object.kind) {
        ("v1", "ConfigMap" | "Secret" | "ServiceAccount" | "Namespace") => true,
        ("v1", "Service") => !spec.get("type").is("LoadBalancer") || has_address(),
        ("networking.k8s.io/v1", "Ingress") => has_address(),
        ("v1", "PersistentVolumeClaim") => status.get("phase").is("Bound"),
        ("v1", "Pod") => match &*status.get("phase").text() {
            "Running" => spec.get("restartPolicy").is("Always") && is_true("Ready"),
            phase => phase == "Succeeded",
        },
        ("apps/v1", "Deployment") => {
            all_equal(&["updatedReplicas", "availableReplicas"], replicas()) && is_true("Available")
        }
        ("apps/v1", "StatefulSet") => {
            let [current, update] = status.pick(["currentRevision", "updateRevision"]).map(Json::as_str);
            all_equal(&["readyReplicas", "currentReplicas"], replicas()) && current.is_some() && current == update
        }
        ("apps/v1", "DaemonSet") => count("desiredNumberScheduled")
            .is_some_and(|want| all_equal(&["numberReady", "updatedNumberScheduled", "numberAvailable"], want)),
        ("apps/v1", "ReplicaSet") => {
            count("observedGeneration").unwrap_or(0) >= object.metadata.get("generation").as_i64().unwrap_or(0)
                && !is_true("ReplicaFailure")
                && count("availableReplicas").unwrap_or(0) >= replicas()
        }
        ("batch/v1", "Job") => first_true(status, &["Complete", "Failed", "Suspended"]) == Some("Complete"),
        ("batch/v1", "CronJob") => spec.get("suspend").is_true() || last_run_is_well(status),
        ("autoscaling/v2", "HorizontalPodAutoscaler") => {
            matches!(first_true(status, &AUTOSCALER_CONDITIONS), Some("ScalingActive" | "ScalingLimited"))
        }
        _ => false,
    }
}

const AUTOSCALER_CONDITIONS: [&str; 6] = [
    "ScalingActive",
    "ScalingLimited",
    "FailedGetScale",
    "FailedUpdateScale",
    "FailedGetResourceMetric",
    "InvalidSelector",
];

/// The type of the first true condition that has one of these types.
fn first_true(status: Json<'_>, types: &[&'static str]) -> Option<&'static str> {
    let mut holding = status.get("conditions").items().filter(|condition| condition.get("status").is("True"));
    holding.find_map(|condition| types.iter().copied().find(|type_| condition.get("type").is(type_)))
}

fn last_run_is_well(status: Json<'_>) -> bool {
    let [scheduled, succeeded] =
        status.pick(["lastScheduleTime", "lastSuccessfulTime"]).map(|at| Time::parse(&at.text()));
    scheduled.is_some() && (status.get("active").items().next().is_some() || succeeded >= scheduled)
}

/// Upstream decodes the whole list, so one malformed condition hides them all.
fn has_ready_condition(status: Json<'_>) -> Result<bool, TypeError> {
    let mut ready = None;
    for condition in status.get("conditions").items() {
        let keys = ["type", "status", "reason", "message", "lastTransitionTime", "observedGeneration"];
        let [type_, status, reason, message, time, generation] = condition.object()?.pick(keys);
        for text in [type_, status, reason, message] {
            text.string()?;
        }
        Time::read(time)?;
        generation.integer()?;
        ready = ready.or_else(|| type_.is("Ready").then(|| status.is("True")));
    }
    Ok(ready == Some(true))
}
