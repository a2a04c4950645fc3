//! The built-in component.
#![cfg(target_family = "wasm")]

use kverdict_guest::Builtin;

kverdict_guest::export!(Builtin);
