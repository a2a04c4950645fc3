//! Ten times the input, for every policy, in JSON and in YAML.

use std::fs;

use anyhow::{Context, Result};
use kverdict_tests::path;
use serde_json::{Value, json};

use crate::process::timed;
use crate::report::Row;
use crate::{Bench, inputs};

/// The smaller size: large enough that starting the process does not hide how the work grows.
const SMALL: usize = 2_000;

type Input = fn(usize) -> Result<Value>;

fn list(items: impl IntoIterator<Item = Value>) -> Value {
    json!({"apiVersion": "v1", "kind": "List", "items": Value::from_iter(items)})
}

fn namespace(count: usize) -> Result<Value> {
    Ok(list(inputs::renamed(&inputs::fixture("cluster/app.json")?, count)))
}

fn one_crd(count: usize) -> Result<Value> {
    let others = inputs::fixture("cluster/app.json")?;
    Ok(list(inputs::renamed(&others, count).chain(inputs::fixture("cluster/crd-established.json")?)))
}

fn works(count: usize) -> Result<Value> {
    const FILE: &str = "bench/fleet-100-works.json";
    let works = inputs::of_kind(FILE, "Work")?;
    Ok(list(inputs::renamed(&works, count).chain(inputs::of_kind(FILE, "ClusterResourceBinding")?)))
}

/// Serves as the consumer and as the provider, so that every CRD is exported, bound and already there.
fn both_clusters(count: usize) -> Result<Value> {
    let crds = (0..count).map(|number| {
        let plural = format!("things{number}");
        let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": {"type": "object"}}}});
        json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": format!("{plural}.example.com"), "labels": {"core.kbind.io/exported": "true"},
                "annotations": {"core.kbind.io/connection": "acme"}},
            "spec": {"group": "example.com", "scope": "Namespaced", "names": {"plural": plural, "kind": format!("Thing{number}")},
                "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}]}})
    });
    let connection = json!({"apiVersion": "core.kbind.io/v1alpha1", "kind": "Connection",
        "metadata": {"name": "acme"}, "spec": {"autoBind": true}});
    Ok(list(crds.chain([connection])))
}

fn request(count: usize) -> Result<Value> {
    let mut request: Value = serde_json::from_slice(&fs::read(path("fixtures/bench/composite-50-resources.json"))?)?;
    for pointer in ["/observed/resources", "/desired/resources"] {
        let resources = request.pointer_mut(pointer).context("the request has no resources")?;
        let own = resources.as_object().context("its resources are not a map")?;
        let copies =
            (0..count / 50).flat_map(|copy| own.iter().map(move |(name, one)| (format!("{name}-{copy}"), one.clone())));
        *resources = copies.collect();
    }
    Ok(request)
}

pub fn all(bench: &Bench) -> Result<Vec<Row>> {
    let policies: [(&str, &[&str], Input); 6] = [
        ("status", &[], namespace),
        ("established", &[], one_crd),
        ("fleet", &[], works),
        ("summarize", &["--op", "aggregate", "--types", "Available"], namespace),
        ("pull", &["--provider"], both_clusters),
        ("composite", &[], request),
    ];
    let out = bench.scratch.path().join("out");
    let mut rows = Vec::new();
    for (policy, flags, input) in policies {
        let (small, large) = (input(SMALL)?, input(10 * SMALL)?);
        for format in ["JSON", "YAML"] {
            let command = |name: &str, value: &Value| -> Result<_> {
                let text = if format == "JSON" { value.to_string() } else { serde_saphyr::to_string(value)? };
                let file = bench.write(name, &text)?;
                let mut command = bench.kverdict(&[policy, "--max-object-size", "1GiB"]);
                command.arg(&file).args(flags).args((policy == "pull").then_some(&file));
                Ok(command)
            };
            let (mut small, mut large) = (command("small", &small)?, command("large", &large)?);
            let pairs = bench.turns(|| timed(&mut large, &out), || timed(&mut small, &out))?;
            rows.push(pairs.within(&format!("`{policy}`, 20,000 objects in {format}"), "2,000", 12.0));
        }
    }
    Ok(rows)
}
