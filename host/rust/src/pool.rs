//! Keeps instances between calls, without making threads wait for each other.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard};

/// Calls beyond this many at once get an instance that is not kept.
const SLOTS: usize = 64;

/// Has a cache line to itself.
#[repr(align(128))]
struct Slot<T>(Mutex<Option<Box<T>>>);

thread_local! {
    /// The slot that this thread had last. Busy threads settle on one each, and then share no memory.
    static HOME: Cell<usize> = const { Cell::new(0) };
}

pub struct Pool<T>(Box<[Slot<T>]>);

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| Slot(Mutex::new(None))).collect())
    }

    /// Lends a slot, which may be empty. Low slots come first, so no more are filled than were needed at once.
    pub fn with_slot<R>(&self, work: impl FnOnce(&mut Option<Box<T>>) -> R) -> R {
        match self.claim(HOME.get()).or_else(|| (0..SLOTS).find_map(|index| self.claim(index))) {
            Some(mut slot) => work(&mut slot),
            None => work(&mut None),
        }
    }

    fn claim(&self, index: usize) -> Option<MutexGuard<'_, Option<Box<T>>>> {
        let slot = self.0.get(index)?.0.try_lock().ok()?;
        HOME.set(index);
        Some(slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds `depth` slots at once, and counts those that had to be filled.
    fn fill(pool: &Pool<()>, depth: usize) -> usize {
        match depth {
            0 => 0,
            _ => pool.with_slot(|slot| usize::from(slot.replace(Box::new(())).is_none()) + fill(pool, depth - 1)),
        }
    }

    #[test]
    fn it_keeps_as_many_as_were_needed_at_once_up_to_its_size() {
        let pool = Pool::new();
        assert_eq!([1, 1, 3, 2, 3].map(|depth| fill(&pool, depth)), [1, 0, 2, 0, 0]);
        assert_eq!([SLOTS + 5; 2].map(|depth| fill(&pool, depth)), [SLOTS + 2, 5]);
    }
}
