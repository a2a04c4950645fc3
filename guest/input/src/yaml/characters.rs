//! Feeds the YAML parser: checks that the bytes are text, and leaves out a terminal's lines.

use std::cell::Cell;
use std::rc::Rc;

use granit_parser::ErrorKind;

use crate::error::{Cause, Error, Size};
use crate::window::{self, Window};
use crate::{encoding, terminal};

/// The most that is taken from the window at a time.
const PIECE: usize = 4 << 10;

/// What the characters, which the parser owns, share with the parser's caller.
#[derive(Default)]
pub struct Progress {
    read: Cell<u64>,
    read_at_last_event: Cell<u64>,
    failure: Cell<Option<Error>>,
}

impl Progress {
    /// Notes that the parser gave an event, and gives the number of bytes read.
    pub fn note_event(&self) -> u64 {
        self.read_at_last_event.set(self.read.get());
        self.read.get()
    }

    /// Why the characters ended early.
    pub fn take_failure(&self) -> Option<Error> {
        self.failure.take()
    }
}

pub struct Characters<'a> {
    window: Window<'a>,
    max_object_bytes: usize,
    progress: Rc<Progress>,
    /// A line, or a part of a long one, and how much of it was given.
    piece: String,
    given: usize,
    /// The line on which the parser last gave an event.
    event_line: u32,
}

impl<'a> Characters<'a> {
    pub fn new(window: Window<'a>, max_object_bytes: usize, progress: Rc<Progress>) -> Self {
        Self { event_line: window.line(), window, max_object_bytes, progress, piece: String::new(), given: 0 }
    }

    /// Takes the next piece, which is empty at the end.
    #[inline(never)]
    fn advance(&mut self) -> Result<(), Error> {
        self.check_size()?;
        if self.piece.bytes().last().is_none_or(window::is_break) {
            terminal::skip_aside(&mut self.window)?;
        }
        let length = PIECE.min(self.window.peek_line(PIECE).len() + 1);
        let bytes = self.window.bytes();
        let bytes = bytes.get(..length).unwrap_or(bytes);
        let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let text = text.bytes().position(encoding::is_control).and_then(|end| text.get(..end)).unwrap_or(text);
        self.piece.replace_range(.., text);
        self.given = 0;
        if self.piece.is_empty() {
            return self.end();
        }
        self.window.consume(self.piece.len());
        self.progress.read.set(self.progress.read.get() + self.piece.len() as u64);
        Ok(())
    }

    /// The parser holds a scalar until it ends, so one that never does is stopped here.
    fn check_size(&mut self) -> Result<(), Error> {
        let pending = self.progress.read.get() - self.progress.read_at_last_event.get();
        if pending == 0 {
            self.event_line = self.window.line();
        }
        // Indentation makes YAML longer than its JSON, and the parser looks a little way ahead.
        if pending / 2 > self.max_object_bytes.saturating_add(4 * PIECE) as u64 {
            return Err(Cause::TooLarge(Size(self.max_object_bytes)).at(self.event_line));
        }
        Ok(())
    }

    fn end(&mut self) -> Result<(), Error> {
        self.window.fill(encoding::EVIDENCE);
        match self.window.bytes() {
            [] | [0x1a] => self.window.finish(),
            rest => Err(encoding::not_text(rest).at(self.window.line())),
        }
    }
}

impl Iterator for Characters<'_> {
    type Item = Result<char, ErrorKind>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.given == self.piece.len()
            && let Err(error) = self.advance()
        {
            self.progress.failure.set(Some(error));
            return Some(Err(ErrorKind::UnexpectedEof));
        }
        let character = self.piece.get(self.given..)?.chars().next()?;
        self.given += character.len_utf8();
        Some(Ok(character))
    }
}
