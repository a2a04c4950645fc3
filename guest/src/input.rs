//! The file reader, for hosts that cannot link it.

pub use crate::exports::kverdict::policy::input::*;

/// Reads every value of a file, in order.
///
/// # Errors
///
/// If the file is not JSON or YAML that holds objects, or is past a limit.
pub fn read(source: &[u8], options: Options) -> Result<Vec<Found>, Fault> {
    let defaults = kverdict_input::Options::default();
    let options = kverdict_input::Options {
        reading: match options.reading {
            Reading::Objects => kverdict_input::Reading::Objects,
            Reading::Documents => kverdict_input::Reading::Documents,
        },
        max_object_bytes: options.max_object_bytes.map_or(defaults.max_object_bytes, |bytes| bytes as usize),
        max_depth: options.max_depth.map_or(defaults.max_depth, |depth| depth as usize),
    };
    match kverdict_input::read_all(source, &options) {
        Ok(found) => Ok(found.into_iter().map(|found| Found { json: found.json, line: found.line }).collect()),
        Err(error) => Err(Fault { line: error.line(), ..Fault::input(error.to_string()) }),
    }
}
