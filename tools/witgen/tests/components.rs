//! The committed test components are what their sources give. With `UPDATE_COMPONENTS` set, they are rewritten.
#![cfg(test)]

use std::path::{Path, PathBuf};
use std::{env, fs};

use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};
use wit_parser::Resolve;

const OTHER_TYPES: &str = "package kverdict:policy@0.1.0; interface status { judge: func(object: string) -> bool; }";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each component's name, and the files of `parts/` that it is made of.
fn recipes() -> Vec<(String, String)> {
    let mut recipes = [
        ("fixed", "base about status behave"),
        ("composite-fixed", "base about status composite behave"),
        ("start-enormous", "base about-hostile status enormous"),
        ("imports", "imports base about status behave"),
        ("other-types", "base other-types"),
        ("only-about", "base about"),
    ]
    .map(|(name, parts)| (name.to_owned(), parts.to_owned()))
    .to_vec();
    for (prefix, parts, vices) in [
        ("", "status", &["loop", "memory", "stack", "trap", "enormous", "overlapping"][..]),
        ("start-", "status start", &["loop", "memory", "stack", "trap"]),
        ("composite-", "status composite", &["loop", "trap"]),
    ] {
        recipes.extend(vices.iter().map(|vice| (format!("{prefix}{vice}"), format!("base about {parts} {vice}"))));
    }
    recipes
}

fn build(parts: &str) -> Vec<u8> {
    let read = |part| fs::read_to_string(root().join(format!("fixtures/components/parts/{part}.wat"))).unwrap();
    let text: String = parts.split(' ').map(read).collect();
    let mut resolve = Resolve::default();
    if parts.contains("other-types") {
        resolve.push_str("other.wit", OTHER_TYPES).unwrap();
    } else {
        resolve.push_dir(root().join("wit")).unwrap();
    }

    let mut items = String::from(if parts.contains("imports") { "import wall-clock: func() -> u64;" } else { "" });
    // `status` uses `types`, which would otherwise be imported.
    let typed = parts.contains("status");
    for interface in ["types", "about", "status", "composite"].map(|name| format!("kverdict:policy/{name}@0.1.0")) {
        if text.contains(&interface) || (typed && interface.contains("types")) {
            items += &format!("export {interface};");
        }
    }
    let package = resolve.push_str("test.wit", &format!("package kverdict:test; world test {{ {items} }}")).unwrap();
    let world = resolve.select_world(&[package], None).unwrap();

    let mut module = wat::parse_str(format!("(module {text})")).unwrap();
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    ComponentEncoder::default().module(&module).unwrap().validate(true).encode().unwrap()
}

#[test]
fn the_committed_components_match_their_sources() {
    for (name, parts) in recipes() {
        let (path, built) = (root().join(format!("fixtures/components/{name}.wasm")), build(&parts));
        if env::var_os("UPDATE_COMPONENTS").is_some() {
            fs::write(&path, &built).unwrap();
        }
        assert!(fs::read(&path).is_ok_and(|file| file == built), "{name}.wasm is stale: run `make test-components`");
    }
}
