//! Today's component still offers every function of every released WIT package, with the same types.
#![cfg(test)]

use std::fs;
use std::path::Path;

use wit_parser::Resolve;

#[test]
fn the_component_fits_each_released_world() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let component = fs::read(root.join("host/rust/kverdict.wasm")).unwrap();
    let releases: Vec<_> =
        fs::read_dir(root.join("fixtures/compat")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let mut resolve = Resolve::new();
        let (package, _) = resolve.push_dir(release.join("wit")).unwrap();
        let world = resolve.select_world(&[package], Some("policies")).unwrap();
        wit_component::targets(&resolve, world, &component).unwrap_or_else(|error| panic!("{release:?}: {error:?}"));
    }
}
