//! Lets the command pass as a kubectl plugin.

use std::env;
use std::path::PathBuf;

/// What the user typed to run this program, for usage and examples.
pub fn invoked_as() -> &'static str {
    let program = PathBuf::from(env::args_os().next().unwrap_or_default());
    if program.file_stem().is_some_and(|name| name == "kubectl-verdict") { "kubectl verdict" } else { "kverdict" }
}
