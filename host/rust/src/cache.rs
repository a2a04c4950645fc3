//! A folder of things that are slow to get again. Whatever is wrong with it is only a miss.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

const SUFFIX: &str = ".kverdict-entry";
const CHECKSUM_BYTES: usize = 32;

/// A folder that is private to the user and capped in size. The entries that were used longest ago go first.
///
/// Compiled code is run as it is found, so a folder or an entry that another user could have written is ignored.
/// That can only be told on Unix; elsewhere every look is a miss.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
    capacity: u64,
}

impl Cache {
    /// A cache of 256 MiB in `folder`, which is made when it is first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), capacity: 256 << 20 }
    }

    /// Sets how many bytes it holds.
    #[must_use]
    pub fn capacity(self, capacity: u64) -> Self {
        Self { capacity, ..self }
    }

    /// What was stored under `key`, if it is there and whole.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        fs::metadata(&self.folder).ok().filter(is_private)?;
        let mut file = File::open(self.path(key)).ok()?;
        file.metadata().ok().filter(|entry| is_private(entry) && entry.len() <= self.capacity)?;
        let (mut stored, mut value) = ([0; CHECKSUM_BYTES], Vec::new());
        file.read_exact(&mut stored).and_then(|()| file.read_to_end(&mut value)).ok()?;
        _ = file.set_modified(SystemTime::now());
        (stored == checksum(key, &value)).then_some(value)
    }

    /// Stores `value` under `key`, if it can.
    pub fn put(&self, key: &str, value: &[u8]) {
        _ = self.try_put(key, value);
    }

    fn try_put(&self, key: &str, value: &[u8]) -> io::Result<()> {
        let Some(room) = self.capacity.checked_sub((CHECKSUM_BYTES + value.len()) as u64) else { return Ok(()) };
        make_private(&self.folder)?;
        self.trim(room)?;
        // With the suffix, what a killed process leaves behind is trimmed like any entry.
        let mut file = NamedTempFile::with_suffix_in(SUFFIX, &self.folder)?;
        file.write_all(&checksum(key, value))?;
        file.write_all(value)?;
        Ok(file.persist(self.path(key)).map(drop)?)
    }

    /// Keeps the newest entries that fit in `room`, and touches no file that is not an entry.
    fn trim(&self, room: u64) -> io::Result<()> {
        let files = fs::read_dir(&self.folder)?.flatten();
        let mut entries: Vec<_> = files
            .filter(|file| file.file_name().to_string_lossy().ends_with(SUFFIX))
            .filter_map(|file| Some((file.metadata().ok()?, file.path())))
            .collect();
        entries.sort_by_key(|(metadata, _)| Reverse(metadata.modified().ok()));
        let mut total = 0;
        for (metadata, path) in entries {
            total += metadata.len();
            if total > room {
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{:x}{SUFFIX}", Sha256::digest(key)))
    }
}

/// Covers the key, so that one entry cannot pass for another.
fn checksum(key: &str, value: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Sha256::new_with_prefix(Sha256::digest(key)).chain_update(value).finalize().into()
}

fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    if is_private(&fs::metadata(folder)?) { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
}

#[cfg(unix)]
fn is_private(metadata: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    #[expect(unsafe_code, reason = "geteuid takes nothing and cannot fail")]
    let user = unsafe { libc::geteuid() };
    metadata.uid() == user && metadata.mode() & 0o022 == 0
}

#[cfg(not(unix))]
fn is_private(_: &Metadata) -> bool {
    false
}
