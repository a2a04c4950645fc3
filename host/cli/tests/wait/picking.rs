//! Objects are picked as kubectl picks them.

use std::fs::File;

use serde_json::json;

use crate::space::*;

#[test]
fn by_type_name_and_selector() {
    let space = Space::new("by-arguments");
    let mut other = config_map("other");
    other["metadata"]["labels"] = json!({});
    space.create(&[config_map("a"), config_map("b"), other, deployment("shop", 0)]);
    let (a, b, shop) = ("ConfigMap/a Ready", "ConfigMap/b Ready", "Deployment/shop Ready");
    for (args, want) in [
        ("cm/a", vec![a]),
        ("configmap/a ConfigMaps/b cm/a", vec![a, b]),
        ("cm a b", vec![a, b]),
        ("deployments.v1.apps/shop cm/b", vec![b, shop]),
        ("deploy.apps --all", vec![shop]),
        ("cm,deploy,sts -l app=shop", vec![a, b, shop]),
        ("cm --all=true -l app=shop --for=Ready -n by-arguments", vec![a, b]),
        ("cm --field-selector metadata.name=b", vec![b]),
        ("ns/by-arguments", vec!["Namespace/by-arguments Ready"]),
    ] {
        assert_eq!(space.verdicts(args, 0), want, "{args}");
    }
    let category = space.verdicts("all -l app=shop", 0);
    assert!(category.len() == 2 && category[0] == shop && category[1].starts_with("ReplicaSet/"), "{category:?}");
}

#[test]
fn from_files_folders_and_standard_input() {
    let space = Space::new("by-files");
    space.create(&[config_map("a"), config_map("b"), config_map("c")]);
    let yaml = space.file("app/a.yaml", "# settings\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\n");
    space.file("app/b.json", &list(&[config_map("b")]));
    space.file("app/deeper/c.json", &config_map("c").to_string());
    let all = ["ConfigMap/a Ready", "ConfigMap/b Ready", "ConfigMap/c Ready"];
    assert_eq!(space.verdicts("-f app/a.yaml -f app/b.json", 0), all[..2]);
    assert_eq!(space.verdicts("-f app", 0), all[..2]);
    space.file("lower.yaml", "{apiVersion: v1, kind: configmap, metadata: {name: a}}");
    assert_eq!(space.verdicts("-f lower.yaml --for delete --timeout 0", 3), all[..1]);
    assert_eq!(space.verdicts("-R -f app", 0), all);
    assert_eq!(verdicts(&exits(space.command("-f - -o json").stdin(File::open(yaml).unwrap()), 0)), all[..1]);
}

#[test]
fn the_cluster_is_judged_and_never_the_file() {
    let space = Space::new("not-the-file");
    space.create(&[pod("a")]);
    let mut claims_ready = pod("a");
    claims_ready["status"] = ready();
    space.file("a.json", &claims_ready.to_string());
    assert_eq!(space.verdicts("-f a.json --timeout 0", 3), ["Pod/a Progressing"]);
}

#[test]
fn across_namespaces() {
    let (east, west) = (Space::new("east"), Space::new("west"));
    let mut manifests = Vec::new();
    for space in [&east, &west] {
        let mut object = config_map(space.name);
        object["metadata"] = json!({"name": space.name, "namespace": space.name, "labels": {"test": "across"}});
        space.create(&[object.clone()]);
        manifests.push(object);
    }
    let both = ["ConfigMap/east Ready", "ConfigMap/west Ready"];
    assert_eq!(east.verdicts("cm -l test=across", 0), both[..1]);
    assert_eq!(east.verdicts("cm -l test=across -A", 0), both);
    east.file("both.json", &list(&manifests));
    let mut without_n = east.isolated(KVERDICT, "wait -f both.json -o json");
    assert_eq!(verdicts(&exits(without_n.env("KUBECONFIG", east.cluster.kubeconfig()), 0)), both);
    assert_has(&east.wait("-f both.json").exits(2).unwrap().stderr, &["`west`", "-n says `east`"]);
}

#[test]
fn what_picks_nothing_sensible_is_refused() {
    let space = Space::new("bad-picks");
    space.file("old.json", r#"{"apiVersion":"extensions/v1beta1","kind":"Deployment","metadata":{"name":"a"}}"#);
    space.file("empty.json", &list(&[]));
    space.file("nameless.json", r#"{"apiVersion":"v1","kind":"Pod","metadata":{"generateName":"a-"}}"#);
    for (args, cause) in [
        ("", "OBJECT"),
        ("pods", "give a name, -l or --all"),
        ("pods --selector=", "give a name, -l or --all"),
        ("pod/a -l app=shop", "not both"),
        ("pod/a b", "`b` is not TYPE/NAME"),
        ("pod/", "empty"),
        ("pod/a -A", "-n in place of -A"),
        ("pods -l a=b=c", "400 Bad Request"),
        ("-f empty.json", "no objects"),
        ("-f nameless.json", "nameless.json:1: the object has no `metadata.name`"),
        ("-f missing.json", "missing.json"),
        ("deploymnet/web --for delete", "no kind `deploymnet`"),
        ("-f old.json --for delete", "no kind `Deployment` in `extensions/v1beta1`"),
        ("deploy/web --for=condition=Available", "leave out --for"),
    ] {
        let printed = space.wait(args).exits(2).unwrap();
        assert_has(&printed.stderr, &[cause]);
        assert_eq!(printed.stdout, "", "{args}");
    }
}
