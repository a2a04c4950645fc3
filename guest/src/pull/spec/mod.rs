//! A CRD's spec as Go's `apiextensions.k8s.io/v1` types hold and write it.
//!
//! kbind's own controller hashes the same bytes. If they differed, each would rewrite the other's CRDs.

mod decode;
mod encode;
pub mod fields;
mod value;

use sha2::{Digest, Sha256};

pub use self::decode::decode;
pub use self::encode::encode;
pub use self::value::{Record, Value};

/// The schema hash of an encoded spec.
pub fn hash(encoded: &str) -> String {
    let digest = Sha256::digest(encoded);
    format!("sha256:{:016x}", digest.first_chunk().copied().map_or(0, u64::from_be_bytes))
}

/// Fills in the names that an API server derives from the kind.
pub fn fill_names(names: &mut Record<'_>) {
    let kind = names.text("kind");
    for (key, derived) in [("singular", kind.to_lowercase()), ("listKind", format!("{kind}List"))] {
        if names.text(key).is_empty() {
            names.set(key, Value::Text(derived.into()));
        }
    }
}
