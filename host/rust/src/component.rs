//! Turns bytes into compiled code.

use wasmtime::component::Component;

use crate::Error;
use crate::digest::digest;
use crate::engine::engine;

/// The built-in component.
pub static BUILTIN: &[u8] = include_bytes!("../kverdict.wasm");

/// The digest of [`BUILTIN`].
pub const BUILTIN_DIGEST: &str = env!("KVERDICT_DIGEST");

static PRECOMPILED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/kverdict.cwasm"));

/// Compiled code, which threads share.
pub struct Compiled {
    pub component: Component,
    pub digest: String,
}

impl Compiled {
    pub fn builtin() -> Result<Self, Error> {
        #[expect(unsafe_code, reason = "the bytes are this crate's own build output")]
        let loaded = unsafe { Component::deserialize(engine()?, PRECOMPILED) };
        let component = loaded.or_else(|_| compile(BUILTIN))?;
        Ok(Self { component, digest: BUILTIN_DIGEST.into() })
    }

    pub fn new(bytes: &[u8]) -> Result<Self, Error> {
        match digest(bytes) {
            digest if digest == BUILTIN_DIGEST => Self::builtin(),
            digest => Ok(Self { component: compile(bytes)?, digest }),
        }
    }
}

fn compile(bytes: &[u8]) -> Result<Component, Error> {
    Component::from_binary(engine()?, bytes).map_err(|error| Error::NotComponent(error.root_cause().to_string()))
}
