//! What a phase, a condition's type or a reason means, going by its words.

use self::lists::*;

mod lists {
    pub const BAD: &str = "fail failed failure failing err error errors errored invalid degraded rejected denied aborted terminal stalled exceeded unhealthy lost red fallback orphan";
    pub const PAUSE: &str = "paused suspended stopped hibernated";
    pub const BUSY: &str = "pending progressing progress reconciling creating provisioning initializing installing deploying starting stopping updating upgrading scaling rolling applying migrating promoting issuing waiting deleting terminating disrupting yellow";
    pub const LACKING: &str = "unavailable unready";
    pub const GOOD: &str = "ready available healthy succeeded successful success complete completed synced synchronized reconciled applied deployed installed established accepted admitted programmed resolved valid compliant bound exists operational green ok";
    pub const ONGOING: &str = "active running";
    pub const NEGATING: &str = "not non no partially";
    pub const FINITE: &str = "job run workflow task build backup restore snapshot migration experiment";
}

/// What a text says of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Bad,
    Pause,
    Busy,
    Good,
    Neutral,
}

/// The lists that a text has words from, one bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words(u8);

const LISTS: [&str; 8] = [BAD, PAUSE, BUSY, LACKING, GOOD, ONGOING, NEGATING, FINITE];

impl Words {
    const BAD: u8 = 1;
    const PAUSE: u8 = 1 << 1;
    const BUSY: u8 = 1 << 2;
    const LACKING: u8 = 1 << 3;
    const GOOD: u8 = 1 << 4;
    const ONGOING: u8 = 1 << 5;
    const NEGATING: u8 = 1 << 6;
    const FINITE: u8 = 1 << 7;

    /// Splits at anything but a letter, and where the case changes: `ACK.ResourceSynced`, `DNSReady`.
    pub fn of(text: &str) -> Self {
        let (mut lists, mut code, mut previous) = (0, 0, 0_u8);
        let mut rest = text.as_bytes();
        while let [byte, tail @ ..] = rest {
            let is_letter = byte.is_ascii_alphabetic();
            let starts_word = || previous.is_ascii_lowercase() || tail.first().is_some_and(u8::is_ascii_lowercase);
            if !is_letter || byte.is_ascii_uppercase() && starts_word() {
                lists |= look_up(std::mem::take(&mut code));
            }
            if is_letter {
                code = extend(code, *byte);
            }
            (previous, rest) = (*byte, tail);
        }
        Self(lists | look_up(code))
    }

    fn has(self, lists: u8) -> bool {
        self.0 & lists != 0
    }

    pub fn class(self) -> Class {
        let negated = self.has(Self::NEGATING);
        let good = self.has(Self::GOOD | Self::ONGOING);
        match () {
            () if !negated && self.has(Self::BAD) => Class::Bad,
            () if !negated && self.has(Self::PAUSE) => Class::Pause,
            () if !negated && self.has(Self::BUSY) => Class::Busy,
            () if self.has(Self::LACKING) || negated && good => Class::Busy,
            () if good => Class::Good,
            () => Class::Neutral,
        }
    }

    /// Whether it says that work goes on, which is good for a server but not yet for a job.
    pub fn is_ongoing(self) -> bool {
        self.has(Self::ONGOING)
    }

    /// Whether it names something that is meant to finish.
    pub fn is_finite(self) -> bool {
        self.has(Self::FINITE)
    }
}

/// The last word of a name, as it is written.
pub fn last_word(name: &str) -> &str {
    let bytes = name.as_bytes();
    let run =
        |end: usize, fits: fn(&u8) -> bool| bytes.iter().take(end).rposition(|byte| !fits(byte)).map_or(0, |at| at + 1);
    let end = run(bytes.len(), |byte| !byte.is_ascii_alphabetic());
    let start = match run(end, u8::is_ascii_lowercase) {
        start if start == end => run(end, u8::is_ascii_uppercase),
        start if start > 0 && bytes.get(start - 1).is_some_and(u8::is_ascii_uppercase) => start - 1,
        start => start,
    };
    name.get(start..end).unwrap_or_default()
}

/// A word's code is its letters as a number in base 27, whatever their case. The empty word is 0.
const fn extend(code: u64, letter: u8) -> u64 {
    code.wrapping_mul(27).wrapping_add((letter & 0x1f) as u64)
}

const SLOTS: usize = 1024;

const fn first_slot(code: u64) -> usize {
    (code.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS.ilog2())) as usize
}

/// A hash table from a word's code to its lists. It is sparse, so that a look-up seldom takes a second step.
static TABLE: [(u64, u8); SLOTS] = table();

#[expect(clippy::indexing_slicing, reason = "the compiler runs this")]
const fn table() -> [(u64, u8); SLOTS] {
    let mut table = [(0, 0); SLOTS];
    let mut list = 0;
    while list < LISTS.len() {
        let (words, mut at, mut code) = (LISTS[list].as_bytes(), 0, 0);
        while at < words.len() {
            code = extend(code, words[at]);
            at += 1;
            if at == words.len() || words[at] == b' ' {
                let mut slot = first_slot(code);
                while table[slot].0 != 0 && table[slot].0 != code {
                    slot = (slot + 1) % SLOTS;
                }
                table[slot] = (code, table[slot].1 | 1 << list);
                (at, code) = (at + 1, 0);
            }
        }
        list += 1;
    }
    table
}

fn look_up(code: u64) -> u8 {
    let mut slot = first_slot(code);
    loop {
        match TABLE.get(slot) {
            Some(&(own, _)) if own != code && own != 0 => slot = (slot + 1) % SLOTS,
            found => return found.map_or(0, |&(_, lists)| lists),
        }
    }
}
