//! Bad input gets exit 2, and a message with the file, the place and the cause.

use std::fs;

use kverdict_tests::path;
use tempfile::TempDir;

use crate::kverdict;

#[test]
fn a_bad_field_is_traced_to_its_file_and_object() {
    let folder = TempDir::new().unwrap();
    for (args, fixture, [good, bad], parts) in [
        (
            "established",
            "cluster/crd-established.json",
            [r#""status": "True""#, r#""status": true"#],
            [":1: CustomResourceDefinition `", "`status.conditions[0].status` must be a string"],
        ),
        ("fleet", "cluster/fleet.yaml", ["name: shop-2", "name: shop-1"], [":126: Work `shop-1`", "duplicate Work"]),
        (
            "summarize --types Applied",
            "cluster/fleet.yaml",
            [r#"status: "False""#, "status: Nope"],
            [":50: Work `shop-1`", "`status.conditions[1].status` must be `True`, `False` or `Unknown`"],
        ),
        (
            "pull --provider fixtures/pull/provider.yaml",
            "pull/consumer.yaml",
            ["  apis:", "  conflictPolicy: Steal\n  apis:"],
            [":9: ClusterBinding `main`", "`spec.conflictPolicy` must be one of Fail, Adopt, but is `Steal`"],
        ),
        (
            "pull fixtures/pull/consumer.yaml --provider",
            "pull/provider.yaml",
            ["scope: Cluster", "scope: [Cluster]"],
            [":70: CustomResourceDefinition `backups.db.example.com`", "`spec.scope` must be a string, but is a list"],
        ),
    ] {
        let file = folder.path().join("broken").display().to_string();
        fs::write(&file, fs::read_to_string(path("fixtures").join(fixture)).unwrap().replace(good, bad)).unwrap();
        kverdict(&format!("{args} {file}"), "").refuses(&[&format!("{file}{}", parts[0]), parts[1]]);
    }
}

#[test]
fn what_people_pipe_in_by_mistake_is_never_an_answer() {
    for args in ["established", "fleet", "summarize --types Available", "pull --provider fixtures/pull/provider.yaml"] {
        kverdict(&format!("{args} fixtures/cluster/table.txt"), "").refuses(&["table.txt", "-o json"]);
        kverdict(&format!("{args} fixtures/cluster/status-not-found.json"), "").refuses(&["not found"]);
        kverdict(&format!("{args} fixtures/cluster/empty-list.json"), "").refuses(&["the input"]);
    }
    for args in ["established", "fleet", "summarize --types Available"] {
        kverdict(args, r#"{"metadata": {"name": "a"}}"#).refuses(&["no `kind`"]);
    }
}

#[test]
fn a_bad_flag_is_named() {
    for (args, flag) in [
        ("established --interval-ms 0", "--interval-ms"),
        ("established --timeout-ms -1", "--timeout-ms"),
        ("established --read-error gone", "--reread"),
        ("summarize --types A --reasons One,Two", "--reasons"),
        ("summarize --types A --priority A:True=info", "--priority"),
        ("summarize --types A --priority A:True:*=fine", "--priority"),
        ("summarize --types A --op mirror --fallback True:Reason", "--fallback"),
        ("summarize --types A --fallback True:Reason:message", "--fallback"),
    ] {
        kverdict(&format!("{args} fixtures/cluster/crd-established.json"), "").refuses(&[flag]);
    }
}
