//! The part of a stream that has been read and not yet used.

use std::io::{ErrorKind, Read};

use crate::error::{Cause, Error};

/// The least that is asked of a source at a time, at first and at most. A small file needs no large buffer.
const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 256 << 10;

/// A stream of bytes.
pub trait Source {
    /// Appends some bytes at `buffer[end..]`, which has room and may be grown, and counts them. None is the end.
    fn supply(&mut self, buffer: &mut Vec<u8>, end: usize) -> Result<usize, Error>;
}

impl Source for &mut dyn Read {
    fn supply(&mut self, buffer: &mut Vec<u8>, end: usize) -> Result<usize, Error> {
        loop {
            match self.read(buffer.get_mut(end..).unwrap_or_default()) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|error| Cause::Io(error).into()),
            }
        }
    }
}

/// Supplies `bytes`, for a source that makes its own.
pub fn put(bytes: &[u8], buffer: &mut Vec<u8>, end: usize) -> usize {
    match buffer.get_mut(end..end + bytes.len()) {
        Some(room) => room.copy_from_slice(bytes),
        None => {
            buffer.truncate(end);
            buffer.extend_from_slice(bytes);
        }
    }
    bytes.len()
}

pub struct Window<'a> {
    source: Box<dyn Source + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    read_size: usize,
    line: u32,
    ended: bool,
    /// Kept until the bytes before it are used, so that reading ahead never changes which error is the first.
    failure: Option<Error>,
}

impl<'a> Window<'a> {
    /// `line` is that of the first byte.
    pub fn new(source: impl Source + 'a, line: u32) -> Self {
        let source = Box::new(source);
        Self { source, buffer: Vec::new(), start: 0, end: 0, read_size: FIRST_READ, line, ended: false, failure: None }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        self.buffer.get(self.start..self.end).unwrap_or_default()
    }

    /// The line of the first byte.
    pub fn line(&self) -> u32 {
        self.line
    }

    pub fn line_at(&self, offset: usize) -> u32 {
        let bytes = self.bytes();
        line_after(self.line, bytes.get(..offset).unwrap_or(bytes))
    }

    pub fn consume(&mut self, count: usize) {
        self.line = self.line_at(count);
        self.start = self.end.min(self.start + count);
    }

    /// Reads until the window has `count` bytes, and says whether it has.
    #[inline]
    pub fn fill(&mut self, count: usize) -> bool {
        while self.end - self.start < count && !self.ended {
            self.read();
        }
        self.end - self.start >= count
    }

    fn read(&mut self) {
        if self.buffer.len() - self.end < self.read_size / 4 {
            // Moving no more than was used since the last move keeps the cost in proportion to the input.
            if self.start >= self.end - self.start {
                self.buffer.copy_within(self.start..self.end, 0);
                (self.start, self.end) = (0, self.end - self.start);
            }
            self.buffer.resize(self.buffer.len().max(self.end + self.read_size), 0);
            self.read_size = LARGEST_READ.min(self.read_size * 2);
        }
        match self.source.supply(&mut self.buffer, self.end) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
    }

    /// To be called at the end of the bytes: fails if the source did.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The start of the next line: all of it but its line break, or else `most` bytes.
    pub fn peek_line(&mut self, most: usize) -> &[u8] {
        let mut length = 0;
        while length < most && self.fill(length + 1) {
            let fresh = self.bytes().iter().take(most).skip(length);
            let (available, found) = (fresh.len(), { fresh }.position(|byte| is_break(*byte)));
            length += found.unwrap_or(available);
            if found.is_some() {
                break;
            }
        }
        self.bytes().get(..length).unwrap_or_default()
    }

    /// Drops bytes up to the first one that is `wanted`, and gives that one.
    pub fn skip_to(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        while self.fill(1) {
            let bytes = self.bytes();
            let found = bytes.iter().position(|byte| wanted(*byte));
            self.consume(found.unwrap_or(bytes.len()));
            if found.is_some() {
                break;
            }
        }
        self.bytes().first().copied()
    }
}

pub fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

/// The line that follows `bytes`, if they start on `line`.
pub fn line_after(line: u32, bytes: &[u8]) -> u32 {
    // A sum that fits in a byte compiles to vector code.
    let count = |chunk: &[u8]| chunk.iter().fold(0_u8, |sum, byte| sum.wrapping_add(u8::from(*byte == b'\n')));
    bytes.chunks(224).fold(line, |line, chunk| line.saturating_add(count(chunk).into()))
}
