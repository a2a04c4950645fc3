//! What `kverdict composite` reads and prints.

use kverdict_tests::path;

use crate::harness::{exits, holding, kverdict, offline};

#[test]
fn a_yaml_request_gets_the_same_json_with_or_without_the_flag() {
    let run =
        |flags: &[&str]| exits(kverdict(&["composite"]).arg(path("deploy/crossplane/request.yaml")).args(flags), 1);
    assert!(run(&[]).stdout.contains(r#""message": "1 of 1 not ready: web (Failed)""#));
    assert_eq!(run(&[]).stdout, run(&["-o", "json"]).stdout);
}

#[test]
fn a_malformed_request_is_refused_by_place_and_not_by_value() {
    for (request, cause) in [
        (r#"{"credentials":{"db":{"credentialData":{"data":{"key":"sesame!"}}}}}"#, "credentialData.data.key"),
        (r#"{"desired":{"resources":{"db":{"ready":"sesame"}}}}"#, "desired.resources.db.ready"),
        (r#"{"observed":{"composite":{"resource":"sesame"}}}"#, "observed.composite.resource"),
        (r#"{"extraResources":{},"extra_resources":{}}"#, "twice"),
        ("{} {}", "found 2"),
    ] {
        let printed = exits(kverdict(&["composite"]).stdin(holding(request)), 2);
        assert!(printed.stdout.is_empty() && printed.stderr.contains(cause), "{printed:?}");
        assert!(!printed.stderr.contains("sesame"), "{printed:?}");
    }
}

#[test]
fn deep_values_and_control_characters_pass_through_safely() {
    let deep = format!(r#"{{"context":{}1{}}}"#, r#"{"a":"#.repeat(250), "}".repeat(250));
    assert_eq!(exits(kverdict(&["composite"]).stdin(holding(&deep)), 0).stdout.matches(r#""a""#).count(), 250);

    let request = "{\"context\":{\"\u{9b}\":\"\u{7f}\\u001b[2J\"}}";
    assert!(exits(kverdict(&["composite"]).stdin(holding(request)), 0).stdout.is_ascii());
    assert_eq!(offline(&[], request)["context"]["\u{9b}"], "\u{7f}\u{1b}[2J");
}
