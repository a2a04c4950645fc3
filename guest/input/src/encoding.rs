//! Tells a file's encoding from its first bytes, and turns UTF-16 into UTF-8.

use crate::error::{Cause, Error};
use crate::window::{self, Source, Window};

/// The same text in UTF-8, with its byte-order mark if it has one.
pub fn decode(mut window: Window<'_>) -> Result<Window<'_>, Error> {
    window.fill(4);
    let unit: fn([u8; 2]) -> u16 = match window.bytes() {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(Cause::Encoding("UTF-8 or UTF-16").into()),
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            return Err(Cause::Compressed.into());
        }
        [0xff, 0xfe, ..] | [9..0x7f, 0, 9..0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 9..0x7f, 0, 9..0x7f, ..] => u16::from_be_bytes,
        _ => return Ok(window),
    };
    Ok(Window::new(Utf16 { window, unit, text: String::new(), line: 1 }, 1))
}

/// Why text cannot hold the byte that `bytes` starts with. What follows tells binary data from another encoding.
pub fn not_text(bytes: &[u8]) -> Cause {
    match bytes {
        [0x1b, b'[' | b']', ..] => Cause::Escapes,
        _ if bytes.iter().take(EVIDENCE).any(|byte| is_control(*byte)) => Cause::Binary,
        _ => Cause::Encoding("UTF-8"),
    }
}

/// How many bytes [`not_text`] looks at.
pub const EVIDENCE: usize = 64;

/// Whether neither JSON nor YAML may hold this byte.
pub fn is_control(byte: u8) -> bool {
    byte < 0x20 && !window::is_space(byte)
}

struct Utf16<'a> {
    window: Window<'a>,
    unit: fn([u8; 2]) -> u16,
    text: String,
    line: u32,
}

impl Source for Utf16<'_> {
    fn supply(&mut self, buffer: &mut Vec<u8>, end: usize) -> Result<usize, Error> {
        self.window.fill(4);
        let units = self.window.bytes().as_chunks().0.iter().map(|pair| (self.unit)(*pair));
        let mut used = 0;
        self.text.clear();
        // Half a surrogate pair ends this part. If its other half is still to come, the next part starts with both.
        for character in char::decode_utf16(units).map_while(Result::ok) {
            self.text.push(character);
            used += 2 * character.len_utf16();
        }
        if used == 0 {
            self.window.finish()?;
            if !self.window.bytes().is_empty() {
                return Err(Cause::Encoding("UTF-16").at(self.line));
            }
        }
        self.window.consume(used);
        self.line = window::line_after(self.line, self.text.as_bytes());
        Ok(window::put(self.text.as_bytes(), buffer, end))
    }
}
