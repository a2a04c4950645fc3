//! What the end-to-end tests and the benchmarks share.

mod components;
mod conformance;
mod control_plane;
mod crossplane;
mod running;

use std::path::{Path, PathBuf};

pub use components::{component, numbered_component, numbered_message};
pub use conformance::conformance;
pub use control_plane::ControlPlane;
pub use crossplane::grpcurl;
pub use running::{Printed, Running, eventually};

/// A path from the root of the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

/// Other people's data, which is not in the repository: the path in `variable`, if that is set.
pub fn outside_data(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// `PATH`, with the programs that `make tools` installs in front.
pub fn tools_path() -> std::ffi::OsString {
    let mut paths = path(".tools/kube/bin:").into_os_string();
    paths.push(std::env::var_os("PATH").unwrap_or_default());
    paths
}
