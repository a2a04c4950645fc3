//! Swaps a watched file, with bad ones mixed in, while threads call and check every answer against its digest.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use kverdict_host::status::Options;
use kverdict_host::{Cache, ComponentBytes, LivePolicy, Policy, Reload};
use kverdict_tests::{component, numbered_component, numbered_message};
use tempfile::TempDir;

pub const OBJECT: &str = r#"{"apiVersion":"v1","kind":"PersistentVolumeClaim","status":{"phase":"Pending"}}"#;
const CALLERS: usize = 4;

/// A good component, and the message that it gives for [`OBJECT`].
pub struct Version {
    pub bytes: Vec<u8>,
    pub message: String,
}

pub fn small_versions(count: usize) -> Result<Vec<Version>> {
    (0..count)
        .map(|number| Ok(Version { bytes: numbered_component(number)?, message: numbered_message(number) }))
        .collect()
}

#[derive(Debug, Default)]
pub struct Counts {
    pub refusals: usize,
    pub calls: usize,
    /// How many different digests gave answers.
    pub digests: usize,
}

fn bad_files() -> Result<Vec<Vec<u8>>> {
    let mut cut_off = numbered_component(0)?;
    cut_off.truncate(cut_off.len() / 2);
    let fixtures = ["imports", "other-types", "only-about", "start-trap"].map(|name| Ok(fs::read(component(name))?));
    fixtures.into_iter().chain([Ok(cut_off), Ok(Vec::new()), Ok(b"<html>".to_vec())]).collect()
}

/// Makes `swaps` swaps, with a bad file before every third, and calls `after_swap` after each.
pub fn run(versions: &[Version], swaps: usize, mut after_swap: impl FnMut() -> Result<()>) -> Result<Counts> {
    let digest = |version: &Version| Ok(ComponentBytes::new(&version.bytes)?.digest().to_owned());
    let digests: Vec<String> = versions.iter().map(digest).collect::<Result<_>>()?;
    let messages = digests.iter().zip(versions).map(|(digest, version)| (&**digest, &*version.message)).collect();

    let folder = TempDir::new()?;
    let (path, draft) = (folder.path().join("policy.wasm"), folder.path().join("draft"));
    fs::write(&path, &versions.last().context("no versions")?.bytes)?;
    let live = LivePolicy::new(Policy::builder().cache(Cache::new(folder.path().join("cache"))).file(&path)?);
    let (sender, reloads) = mpsc::channel();
    let watch = live.watch().component(&path).interval(Duration::from_millis(1));
    let _watcher = watch.start(move |reload| _ = sender.send(reload))?;
    let publish = |bytes: &[u8]| -> Result<Reload> {
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path))?;
        reloads.recv_timeout(Duration::from_secs(300)).context("the change was not seen")
    };

    let bad = bad_files()?;
    let mut swap_all = || -> Result<usize> {
        let mut refusals = 0;
        for (index, (version, digest)) in versions.iter().zip(&digests).cycle().take(swaps).enumerate() {
            if let Some(bad) = bad.get(refusals % bad.len()).filter(|_| index % 3 == 0) {
                ensure!(matches!(publish(bad)?, Reload::Refused { .. }), "a bad file was swapped in");
                refusals += 1;
            }
            match publish(&version.bytes)? {
                Reload::Swapped(policy) if policy.digest() == digest => after_swap()?,
                other => bail!("expected a swap to {digest}, but: {other}"),
            }
        }
        Ok(refusals)
    };
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        let callers: Vec<_> = (0..CALLERS).map(|_| scope.spawn(|| call_until(&done, &live, &messages))).collect();
        let refusals = swap_all();
        done.store(true, Ordering::Relaxed);
        let (mut calls, mut seen) = (0, HashSet::new());
        for caller in callers {
            let (count, digests) = caller.join().map_err(|_| anyhow!("a caller panicked"))??;
            calls += count;
            seen.extend(digests);
        }
        Ok(Counts { refusals: refusals?, calls, digests: seen.len() })
    })
}

fn call_until<'a>(
    done: &AtomicBool,
    live: &LivePolicy,
    messages: &HashMap<&'a str, &str>,
) -> Result<(usize, HashSet<&'a str>)> {
    let (mut calls, mut seen) = (0, HashSet::new());
    while !done.load(Ordering::Relaxed) {
        let policy = live.current();
        let verdict = policy.status(OBJECT, &Options::default())?;
        let (digest, message) = messages.get_key_value(policy.digest()).context("an unknown digest answered")?;
        ensure!(verdict.message == *message, "{digest} said `{}`, not `{message}`", verdict.message);
        seen.insert(*digest);
        calls += 1;
    }
    Ok((calls, seen))
}

#[test]
fn no_call_fails_and_every_answer_matches_its_digest() {
    let counts = run(&small_versions(50).unwrap(), 100, || Ok(())).unwrap();
    assert_eq!(counts.refusals, 34);
    assert!(counts.digests > 1 && counts.calls > 100, "{counts:?}");
}
