//! Reads objects from files, folders and standard input, and remembers where each came from.

mod folders;

use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::RangedU64ValueParser;
use kverdict_host::Error;
use kverdict_input::{DEEPEST, Limit, Options, Reading};

use crate::flags;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Input")]
pub struct SourceFlags {
    /// JSON or YAML files, folders of them, or - for standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The same as FILE, as in kubectl
    #[arg(short, long, value_name = "FILE", value_delimiter = ',')]
    filename: Vec<PathBuf>,
    /// Read the folders inside a folder too
    #[arg(short = 'R', long)]
    recursive: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

impl SourceFlags {
    pub fn reader(&self, reading: Reading) -> Reader {
        Reader { recursive: self.recursive, ..self.limits.reader(reading) }
    }

    /// The paths to read. Fails with [`NoInput`] if that would mean waiting for someone to type.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        match [self.filename.as_slice(), &self.files].concat() {
            paths if !paths.is_empty() => Ok(paths),
            _ if io::stdin().is_terminal() => Err(NoInput.into()),
            _ => Ok(vec!["-".into()]),
        }
    }

    pub fn read(&self, reading: Reading) -> Result<Vec<Located>> {
        self.reader(reading).paths(&self.paths()?)
    }
}

/// No file was named, and standard input is a terminal.
#[derive(Debug)]
pub struct NoInput;

impl fmt::Display for NoInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no input; name a file, or pipe objects in")
    }
}

impl std::error::Error for NoInput {}

#[derive(Args, Clone, Debug)]
pub struct LimitFlags {
    /// How large one object may be, as JSON [default: 16MiB]
    #[arg(long, value_name = "SIZE", value_parser = flags::bytes)]
    max_object_size: Option<usize>,
    /// How many levels deep one object may be [default: 256]
    #[arg(long, value_name = "LEVELS", value_parser = RangedU64ValueParser::<usize>::new().range(1..=DEEPEST as u64))]
    max_depth: Option<usize>,
}

impl LimitFlags {
    pub fn reader(&self, reading: Reading) -> Reader {
        let defaults = Options::default();
        let max_object_bytes = self.max_object_size.unwrap_or(defaults.max_object_bytes);
        let max_depth = self.max_depth.unwrap_or(defaults.max_depth);
        Reader { options: Options { reading, max_object_bytes, max_depth }, recursive: false }
    }
}

/// Reads within the limits that the flags set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub options: Options,
    /// Whether a folder's folders are read too.
    pub recursive: bool,
}

impl Reader {
    /// The objects of files and folders, in order; `-` is standard input.
    pub fn paths(&self, paths: &[PathBuf]) -> Result<Vec<Located>> {
        self.for_one_call(paths, usize::MAX)
    }

    /// The same, for a call that takes them all. Reading stops once they cannot fit in the component's `memory`.
    pub fn for_one_call(&self, paths: &[PathBuf], memory: usize) -> Result<Vec<Located>> {
        let (mut objects, mut bytes) = (Vec::new(), 0);
        self.each(paths, |object| {
            bytes += object.json.len() + size_of::<Located>();
            objects.push(object);
            if bytes > memory { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        match objects.last() {
            Some(last) if bytes > memory => {
                let cause = format!("{}: too many objects for one call", place(&last.source, Some(last.line)));
                Err(anyhow!(Error::Memory(memory)).context(cause))
            }
            _ => Ok(objects),
        }
    }

    /// Gives `each` what [`paths`](Self::paths) would, one object at a time, until it breaks.
    pub fn each(&self, paths: &[PathBuf], mut each: impl FnMut(Located) -> ControlFlow<()>) -> Result<()> {
        let files = folders::files(paths, self.recursive)?;
        let (mut flow, mut blank_files) = (ControlFlow::Continue(()), 0);
        for path in &files {
            let source: Arc<str> =
                if folders::is_stdin(path) { "standard input".into() } else { path.to_string_lossy().into() };
            let read = kverdict_input::read_each(open(path)?, &self.options, |json, line| {
                flow = each(Located { json: json.into(), source: source.clone(), line });
                flow
            });
            match read {
                // A template that is switched off is no fault, as long as some file is not.
                Err(error) if error.is_only_comments() && blank_files + 1 < files.len() => blank_files += 1,
                Err(error) => return Err(refused(&source, error)),
                Ok(()) if flow.is_break() => break,
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// The objects of something that is already in memory, and is called `name` in messages.
    pub fn bytes(&self, name: &str, bytes: &[u8]) -> Result<Vec<Located>> {
        let found = kverdict_input::read_all(bytes, &self.options).map_err(|error| refused(name, error))?;
        let source: Arc<str> = name.into();
        Ok(found
            .into_iter()
            .map(|found| Located { json: found.json, source: source.clone(), line: found.line })
            .collect())
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if folders::is_stdin(path) {
        if io::stdin().is_terminal() {
            _ = writeln!(io::stderr(), "Reading standard input. End it with Ctrl-D.");
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        // The address may hold a password or a token.
        Err(_) if name.contains("://") => Err(anyhow!("a URL cannot be read; download the file, or pipe it in")),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(anyhow!("{name}: no such file or folder; check the path, or pipe in `kubectl get -o json`"))
        }
        Err(error) => Err(anyhow!("{name}: cannot open it: {error}")),
    }
}

/// Puts the place in front of the reader's error, which stays in the chain.
fn refused(name: &str, error: kverdict_input::Error) -> anyhow::Error {
    let place = place(name, error.line());
    anyhow!(error).context(place)
}

/// The flag that raises the limit that `error` is about, if it is about one.
pub fn limit_flag(error: &anyhow::Error) -> Option<&'static str> {
    match (error.downcast_ref().and_then(kverdict_input::Error::limit), error.downcast_ref()) {
        (Some(Limit::ObjectBytes), _) => Some("--max-object-size"),
        (Some(Limit::Depth), _) => Some("--max-depth"),
        (_, Some(Error::Deadline(_))) => Some("--deadline"),
        (_, Some(Error::Memory(_))) => Some("--max-memory"),
        (_, Some(Error::ResultSize(_))) => Some("--max-result"),
        _ => None,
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
        Some(object) => anyhow!(error).context(place(&object.source, Some(object.line))),
        None => error.into(),
    }
}

/// Puts a file's name, and the line that a fault blames, in front of an error.
pub fn in_file(name: &str, error: Error) -> anyhow::Error {
    let line = if let Error::Fault(fault) = &error { fault.line } else { None };
    anyhow!(error).context(place(name, line))
}

fn place(name: &str, line: Option<u32>) -> String {
    line.map_or_else(|| name.to_owned(), |line| format!("{name}:{line}"))
}
