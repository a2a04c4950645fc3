//! Why a component could not be loaded, or gave no answer.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::types::Fault;

/// Why there is no answer. An object that is not ready is an answer, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The policy refused its objects, its options or the user's rules.
    #[error("{}", .0.message)]
    Fault(Fault),
    /// A file could not be read.
    #[error("cannot read `{}`: {cause}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// The bytes are not a whole WebAssembly component.
    #[error("not a WebAssembly component: {0}")]
    NotComponent(String),
    /// The component asks for something outside the sandbox.
    #[error("the component imports `{0}`, and a policy may import nothing")]
    Imports(String),
    /// One of the component's functions does not match the WIT package.
    #[error("the component's `{function}` has other types than this host knows: {cause}")]
    OtherTypes {
        /// The interface and the function.
        function: String,
        /// How they differ.
        cause: String,
    },
    /// The component lacks a function that is needed.
    #[error("the component does not export `{0}`")]
    NotExported(String),
    /// The call ran past its deadline.
    #[error("the policy ran past its time limit of {0:?}")]
    Deadline(Duration),
    /// The component asked for more than this many bytes of memory.
    #[error("the policy went past its memory limit of {} MiB", .0 >> 20)]
    Memory(usize),
    /// The component overflowed its stack.
    #[error("the policy overflowed its stack")]
    StackOverflow,
    /// The component crashed.
    #[error("the policy crashed: {0}")]
    Trap(String),
    /// This machine cannot run WebAssembly.
    #[error("cannot start the WebAssembly engine: {0}")]
    Engine(String),
}

impl Error {
    /// Whether the sandbox had to stop the component.
    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::Deadline(_) | Self::Memory(_) | Self::StackOverflow | Self::Trap(_))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
