//! What is printed, and where.

use std::fs::File;
use std::io;

use serde_json::json;

use crate::run::{COMMANDS, kverdict, on_terminal, pipe, run, widget};

const UNSAFE: &str = "a\u{1b}[2J\u{7}\r\u{8}\u{7f}\u{9b}31m\u{85}\u{2028}\u{202e}z";

fn assert_safe(text: &str) {
    let is_unsafe = |c: char| c != '\n' && (c.is_control() || matches!(c, '\u{2028}' | '\u{202e}'));
    assert!(!text.contains(is_unsafe) && text.contains("31m"), "{text:?}");
}

#[test]
fn the_exit_code_is_the_outcome_in_every_format() {
    for format in ["text", "json", "yaml"] {
        for (file, code) in [("input/clean-one.json", 0), ("cluster/app.json", 1), ("input/clean.json", 3)] {
            let ran = run(&format!("status -o {format} {file}"), "");
            assert_eq!((ran.code, ran.err.as_str(), ran.out.ends_with('\n')), (Some(code), "", true), "{file}");
        }
    }
}

#[test]
fn colour_is_only_for_a_terminal() {
    let args = "status input/clean.json";
    assert!(pipe(&mut on_terminal(args), io::empty()).out.contains("\u{1b}[32mReady"));
    for plain in [pipe(on_terminal(args).env("NO_COLOR", "1"), io::empty()), run(args, "")] {
        assert!(plain.out.contains("Ready") && !plain.out.contains('\u{1b}'), "{plain:?}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for (command, file) in COMMANDS {
        let code = run(&format!("{command} {file}"), "").code;
        for format in ["text", "json", "yaml"] {
            let (_, closed) = io::pipe().unwrap();
            let output = kverdict(&format!("{command} -o {format} {file}")).stdout(closed).output().unwrap();
            assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (code, "".into()), "{command}");
        }
    }
}

#[test]
fn a_full_disk_is_an_error() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = kverdict("status input/clean-one.json").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the result"));
}

#[test]
fn text_from_objects_stays_text() {
    let object = widget(UNSAFE, UNSAFE).to_string();
    for command in ["status", "status --explain", "summarize --types Ready --as Summary"] {
        for format in ["text", "json", "yaml"] {
            // Where there is no colour, escape sequences are stripped in any case.
            let ran = pipe(kverdict(&format!("{command} -o {format}")).env("CLICOLOR_FORCE", "1"), object.as_bytes());
            assert_safe(&without_colour(&ran.out));
        }
    }
    assert_eq!(run("status -o json", &object).json()["items"][0]["message"], UNSAFE);
    let failure = run("status", json!({"kind": "Status", "status": "Failure", "message": UNSAFE}).to_string());
    assert_safe(&failure.err);
}

fn without_colour(text: &str) -> String {
    [0, 1, 2, 31, 32, 33].iter().fold(text.into(), |text, code| text.replace(&format!("\u{1b}[{code}m"), ""))
}

#[test]
fn no_command_shows_a_secret() {
    let secret =
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}, "data": {"key": "aHVudGVyMg"}});
    for command in COMMANDS.map(|(command, _)| command).into_iter().chain(["status --explain"]) {
        for input in [secret.to_string(), secret.to_string().replace("Mg\"", "Mg"), secret["data"].to_string()] {
            let ran = run(command, input);
            assert!(!format!("{}{}", ran.out, ran.err).contains("aHVudGVy"), "{ran:?}");
        }
    }
}

#[test]
fn now_fixes_the_time() {
    assert!(
        run("fleet -o json cluster/fleet.json", "").out.contains(r#""lastTransitionTime": "2026-03-01T12:00:00Z""#)
    );
}
