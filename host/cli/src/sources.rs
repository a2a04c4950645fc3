//! Reads objects from files, folders and standard input, and remembers where each came from.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use kverdict_host::Error;
use kverdict_input::{Options, Reading};

#[derive(Args, Clone, Debug)]
pub struct SourceFlags {
    /// JSON or YAML files, folders of them, or - for standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl SourceFlags {
    pub fn reader(&self, reading: Reading) -> Reader {
        Reader { options: Options { reading, ..Options::default() } }
    }

    pub fn read(&self, reading: Reading) -> Result<Vec<Located>> {
        let stdin = [PathBuf::from("-")];
        self.reader(reading).paths(if self.files.is_empty() { &stdin } else { &self.files })
    }
}

/// Reads within the limits that the flags set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub options: Options,
}

impl Reader {
    /// The objects of files and folders, in order; `-` is standard input.
    pub fn paths(&self, paths: &[PathBuf]) -> Result<Vec<Located>> {
        let mut objects = Vec::new();
        for path in paths {
            let name = path.display().to_string();
            let mut bytes = Vec::new();
            if name == "-" {
                io::stdin().read_to_end(&mut bytes)?;
            } else {
                bytes = fs::read(path).with_context(|| name.clone())?;
            }
            objects.extend(self.bytes(&name, &bytes)?);
        }
        Ok(objects)
    }

    /// The objects of something that is already in memory, and is called `name` in messages.
    pub fn bytes(&self, name: &str, bytes: &[u8]) -> Result<Vec<Located>> {
        let found = kverdict_input::read_all(bytes, &self.options).with_context(|| name.to_owned())?;
        let source: Arc<str> = name.into();
        Ok(found
            .into_iter()
            .map(|found| Located { json: found.json, source: source.clone(), line: found.line })
            .collect())
    }
}

/// An object, and where it came from.
#[derive(Clone)]
pub struct Located {
    pub json: String,
    pub source: Arc<str>,
    pub line: u32,
}

impl AsRef<[u8]> for Located {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

/// Puts the file and line of the object that a fault blames in front of it. The host's error stays in the chain.
pub fn locate<'a>(objects: impl IntoIterator<Item = &'a Located>, error: Error) -> anyhow::Error {
    let index = if let Error::Fault(fault) = &error { fault.object } else { None };
    match index.and_then(|index| objects.into_iter().nth(index as usize)) {
        Some(object) => anyhow!(error).context(format!("{}:{}", object.source, object.line)),
        None => error.into(),
    }
}

/// Puts a file's name, and the line that a fault blames, in front of an error.
pub fn in_file(name: &str, error: Error) -> anyhow::Error {
    let line = if let Error::Fault(fault) = &error { fault.line } else { None };
    anyhow!(error).context(line.map_or_else(|| name.to_owned(), |line| format!("{name}:{line}")))
}
