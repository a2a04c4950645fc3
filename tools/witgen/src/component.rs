//! Wraps a core module as a component that exports just the interfaces that the module implements.

use anyhow::{Result, ensure};
use wasmparser::{Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};

use crate::package::Package;

pub fn wrap(mut package: Package, mut core: Vec<u8>) -> Result<Vec<u8>> {
    let implemented = implemented(&core)?;
    ensure!(!implemented.is_empty(), "it exports no interface; see `kverdict_guest::export!`");
    // An interface of types alone is exported too, or it would become an import.
    let exports: String = package
        .interfaces()
        .filter_map(|(_, id, interface)| Some((package.resolve.id_of(id)?, interface)))
        .filter(|(name, interface)| interface.functions.is_empty() || implemented.contains(name))
        .map(|(name, _)| format!("export {name};"))
        .collect();
    let wrapper =
        package.resolve.push_str("world.wit", &format!("package kverdict:component; world wrapped {{ {exports} }}"))?;
    let world = package.resolve.select_world(&[wrapper], None)?;
    embed_component_metadata(&mut core, &package.resolve, world, StringEncoding::UTF8)?;
    ComponentEncoder::default().module(&core)?.validate(true).encode()
}

/// The interfaces that the module's exports belong to. They are named `<interface>#<function>`.
fn implemented(core: &[u8]) -> Result<Vec<String>> {
    let mut interfaces = Vec::new();
    for payload in Parser::new(0).parse_all(core) {
        if let Payload::ExportSection(exports) = payload? {
            for export in exports {
                interfaces.extend(export?.name.split_once('#').map(|(interface, _)| interface.to_owned()));
            }
        }
    }
    Ok(interfaces)
}
