//! `pull` recurses through schemas, on the stack of the real component.

use kverdict_host::Policy;
use kverdict_host::pull::{Action, Options};
use kverdict_json::MAX_DEPTH;

use crate::kverdict;

/// Each provider has `HERE` under this many levels.
const LEVELS_ABOVE: usize = 6;

const CRD: &str = r#"{"kind": "CustomResourceDefinition",
    "metadata": {"name": "databases.db.example.com", "labels": {"core.kbind.io/exported": "true"}},
    "spec": {"versions": [{"served": true, "schema": {"openAPIV3Schema": {"not": HERE}}}]}}"#;

const RESOURCES: &str =
    r#"{"kind": "APIResourceList", "groupVersion": "g/v1", "resources": [{"name": "k", "kind": "K"}]}"#;

const OPENAPI: &str = r#"{"openapi": "3.0.0", "components": {"schemas": {"K": {"properties": {"spec": {"items": HERE}},
    "x-kubernetes-group-version-kind": [{"group": "g", "version": "v1", "kind": "K"}]}}}}"#;

fn nested(provider: &str, (open, close): (&str, &str), depth: usize) -> String {
    let times = (depth - LEVELS_ABOVE - 1) / close.len();
    provider.replace("HERE", &format!("{}{{}}{}", open.repeat(times), close.repeat(times)))
}

#[test]
fn the_deepest_schema_that_can_be_scanned_fits_the_sandbox() {
    let policy = Policy::builtin().unwrap();
    let connection = r#"{"apiVersion": "core.kbind.io/v1alpha1", "kind": "Connection", "spec": {"autoBind": true}}"#;
    for nest in
        [(r#"{"items":"#, "}"), (r#"{"default":"#, "}"), (r#"{"allOf":["#, "]}"), (r#"{"properties":{"a":"#, "}}")]
    {
        for provider in [CRD, OPENAPI] {
            let provider = [RESOURCES, &nested(provider, nest, MAX_DEPTH)];
            let report = policy.pull(&[connection], &provider, &Options::default()).unwrap();
            assert_eq!(report.apis[0].action, Action::Install, "{nest:?}");
        }
    }
}

#[test]
fn the_deepest_schema_that_is_read_by_default_can_be_printed() {
    for format in ["json", "yaml"] {
        let args = format!("pull -o {format} --provider - fixtures/pull/consumer.yaml");
        kverdict(&args, &nested(CRD, (r#"{"not":"#, "}"), 256)).shows(0, &["install"]);
    }
}
