//! A verdict costs the notes on the object and its own two strings, and nothing for the rest of the object.
#![expect(unsafe_code, reason = "an allocator is the only way to see allocations")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use kverdict_guest::status;
use serde_json::{Value, json};

use crate::DEFAULT;

thread_local! {
    /// How many allocations this thread has made, and of how many bytes.
    static MADE: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        MADE.set((MADE.get().0 + 1, MADE.get().1 + layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn cost(object: &Value, rules: Option<&[u8]>) -> (usize, usize) {
    let text = object.to_string();
    // The first call compiles the rules.
    status::judge(text.as_bytes(), rules, DEFAULT, 0).unwrap();
    MADE.set((0, 0));
    status::judge(text.as_bytes(), rules, DEFAULT, 0).unwrap();
    MADE.get()
}

fn cache(bulk: usize) -> Value {
    let bulk = vec![json!({"name": "main", "ports": [80, 443]}); bulk];
    let ready = json!({"type": "Ready", "status": "True", "reason": "Serving", "message": "Three nodes are up"});
    json!({
        "apiVersion": "example.com/v1",
        "kind": "Cache",
        "metadata": {"managedFields": bulk},
        "spec": {"containers": bulk},
        "data": bulk,
        "status": {"phase": "Running", "conditions": [{"type": "DiskReady", "status": "True"}, ready]},
    })
}

#[test]
fn only_the_status_becomes_a_tree_with_rules_or_without() {
    let rules = br#"[{"apiVersion": "example.com/v1", "kind": "Queue", "current": "size(spec.containers) > 0"}]"#;
    for rules in [None, Some(&rules[..])] {
        assert_eq!(cost(&cache(5000), rules), cost(&cache(1), None));
    }
}

#[test]
fn the_general_rules_allocate_only_the_reason_and_the_message() {
    assert_eq!(cost(&cache(1), None).0, 3);
}
