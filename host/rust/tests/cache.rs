//! The compile cache is private, capped, and never more than a miss.
#![cfg(test)]

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use kverdict_host::{Cache, Policy};
use kverdict_tests::{numbered_component, numbered_message};
use tempfile::TempDir;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn load(folder: &Path, number: usize) {
    let policy = Policy::builder().cache(Cache::new(folder)).bytes(&numbered_component(number).unwrap()).unwrap();
    assert_eq!(policy.status("{}", &Default::default()).unwrap().message, numbered_message(number));
}

/// Compiling replaces the entry, and a hit leaves it.
fn compiles(folder: &Path, entry: &Path) -> bool {
    let before = File::open(entry).unwrap();
    load(folder, 1);
    before.metadata().unwrap().ino() != fs::metadata(entry).unwrap().ino()
}

#[test]
fn a_second_load_compiles_only_if_the_entry_cannot_be_trusted() {
    let root = TempDir::new().unwrap();
    let (folder, elsewhere) = (root.path().join("a/b"), root.path().join("c"));
    load(&folder, 1);
    load(&elsewhere, 2);
    let entry = entries(&folder).remove(0);
    assert_eq!([&folder, &entry].map(|path| fs::metadata(path).unwrap().mode() & 0o777), [0o700, 0o600]);
    assert!(!compiles(&folder, &entry));

    let whole = fs::read(&entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let another = fs::read(&entries(&elsewhere)[0]).unwrap();
    for (name, damaged) in [("empty", &[][..]), ("cut off", &whole[..99]), ("flipped", &flipped), ("another", &another)]
    {
        fs::write(&entry, damaged).unwrap();
        assert!(compiles(&folder, &entry) && !compiles(&folder, &entry), "{name}");
    }
    fs::set_permissions(&entry, Permissions::from_mode(0o666)).unwrap();
    assert!(compiles(&folder, &entry));
}

#[test]
fn a_folder_that_is_shared_or_cannot_be_made_is_not_used() {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("cache");
    let cache = Cache::new(&folder);
    cache.put("a", b"1");
    assert_eq!(cache.get("a").unwrap(), b"1");
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    load(&folder, 1);
    assert_eq!((cache.get("a"), entries(&folder).len()), (None, 1));
    load(&entries(&folder)[0].join("below-a-file"), 1);
}

#[test]
fn what_was_used_longest_ago_makes_room() {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("cache");
    let cache = Cache::new(&folder).capacity(2500);
    ["a", "b"].into_iter().for_each(|key| cache.put(key, &[0; 1000]));
    fs::write(folder.join("notes.txt"), [0; 5000]).unwrap();
    for entry in entries(&folder) {
        File::open(entry).unwrap().set_modified(UNIX_EPOCH + Duration::from_secs(1)).unwrap();
    }
    cache.get("a").unwrap();
    cache.put("c", &[0; 1000]);
    cache.put("too large", &[0; 2500]);
    assert_eq!(["a", "b", "c", "too large"].map(|key| cache.get(key).is_some()), [true, false, true, false]);
    assert!(folder.join("notes.txt").exists());
}
