//! What each release printed is still printed, and what its users stored still opens.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kverdict_host::Policy;
use kverdict_host::status::{Options, Status};
use kverdict_tests::{conformance, path};
use serde_json::{Value, json};
use tempfile::TempDir;

const KVERDICT: &str = env!("CARGO_BIN_EXE_kverdict");

fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = fs::read_dir(path("fixtures/compat")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

fn broker(policy: &Policy, release: &Path) -> (Status, String) {
    let policy = policy.with_rules(fs::read(release.join("rules.yaml")).unwrap()).unwrap();
    let object = json!({"apiVersion": "queue.example.com/v1", "kind": "Broker",
        "spec": {"nodes": 3}, "status": {"mode": "SplitBrain", "nodesUp": 2}});
    let verdict = policy.status(object.to_string(), &Options::default()).unwrap();
    (verdict.status, verdict.message)
}

#[test]
fn released_flags_exit_codes_and_output_hold() {
    conformance(releases().iter().map(|release| release.join("cases.jsonl")), Command::new(KVERDICT)).unwrap();
}

#[test]
fn released_rules_files_mean_the_same() {
    for release in releases() {
        let verdict = broker(&Policy::builtin().unwrap(), &release);
        assert_eq!(verdict, (Status::Failed, "SplitBrain, 2 of 3 nodes up".into()), "{release:?}");
    }
}

#[test]
fn released_components_answer_every_policy() {
    for release in releases() {
        let (scratch, component) = (TempDir::new().unwrap(), release.join("component.wasm.gz"));
        let kverdict = || {
            let mut command = Command::new(KVERDICT);
            command.env("XDG_CACHE_HOME", scratch.path());
            command
        };

        let idle = scratch.path().join("idle.json");
        let deployment = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"generation": 1},
            "spec": {"replicas": 0}, "status": {"observedGeneration": 1, "conditions": [{"type": "Available", "status": "True"}]}});
        fs::write(&idle, deployment.to_string()).unwrap();
        let output = kverdict().args(["status", "--component"]).arg(&component).arg(idle).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("ScaledToZero"), "{output:?}");

        let cases = fs::read_to_string(release.join("cases.jsonl")).unwrap();
        let through_component = cases.lines().map(|line| {
            let mut case: Value = serde_json::from_str(line).unwrap();
            case["args"].as_array_mut().unwrap().extend([json!("--component"), json!(component)]);
            format!("{case}\n")
        });
        let file = scratch.path().join("cases.jsonl");
        fs::write(&file, through_component.collect::<String>()).unwrap();
        conformance([file], kverdict()).unwrap();
    }
}
