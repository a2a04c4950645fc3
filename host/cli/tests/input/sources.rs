//! Where objects come from.

use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::run::{COMMANDS, Ran, kverdict, on_terminal, pipe, run, widget};

/// A folder in which each file holds an object that has the file's name.
fn folder(files: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, widget(file, "").to_string()).unwrap();
    }
    folder
}

fn status(folder: &TempDir, args: &str) -> Ran {
    let piped = widget("piped", "").to_string();
    pipe(kverdict(&format!("status -o json {args}")).current_dir(folder), piped.as_bytes())
}

#[test]
fn files_and_standard_input_are_read_in_the_order_given() {
    let folder = folder(&["a.json", "b.txt"]);
    for args in ["b.txt - a.json", "-f b.txt -f - --filename a.json", "-f b.txt,- a.json", "b.txt /dev/stdin a.json"] {
        assert_eq!(status(&folder, args).names(), ["b.txt", "piped", "a.json"], "{args}");
    }
    status(&folder, "- -").assert_refused(&["only once"]);
}

#[test]
fn a_folder_gives_its_files_in_name_order() {
    let folder = folder(&["d.yml", "b/z.json", "a.yaml", "c.JSON", "notes.txt", "._a.yaml", "..data/a.yaml"]);
    symlink(folder.path(), folder.path().join("b/loop.json")).unwrap();
    symlink("a.yaml", folder.path().join("e.yaml")).unwrap();
    assert_eq!(status(&folder, ".").names(), ["a.yaml", "c.JSON", "d.yml", "a.yaml"]);
    assert_eq!(status(&folder, "-R -f .").names(), ["a.yaml", "b/z.json", "c.JSON", "d.yml", "a.yaml"]);
}

#[test]
fn a_folder_may_have_a_file_of_comments_but_no_empty_or_missing_one() {
    let folder = folder(&["b/a.yaml"]);
    status(&folder, ".").assert_refused(&["no .json, .yaml or .yml file", "-R"]);
    fs::write(folder.path().join("off.yaml"), "---\n# switched off\n").unwrap();
    assert_eq!(status(&folder, "-R .").names(), ["b/a.yaml"]);
    status(&folder, ".").assert_refused(&["off.yaml", "empty"]);
    fs::write(folder.path().join("failed.json"), "").unwrap();
    status(&folder, "-R .").assert_refused(&["failed.json", "empty"]);
    symlink("gone", folder.path().join("a.json")).unwrap();
    status(&folder, "-R .").assert_refused(&["a.json", "no such file"]);
}

#[test]
fn a_fault_in_a_later_file_leaves_no_output() {
    run("status cluster/app.json -", "\n{\"kind\":").assert_refused(&["standard input:2: ", "cut off"]);
}

#[test]
fn a_url_is_refused_and_not_repeated() {
    let ran = run("status -f file://me:hunter2@/app.yaml", "");
    ran.assert_refused(&["URL"]);
    assert!(!ran.err.contains("hunter2"));
}

#[test]
fn a_terminal_and_no_file_give_the_usage() {
    for (command, _) in COMMANDS {
        let ran = pipe(on_terminal(command).env("NO_COLOR", "1"), std::io::empty());
        let usage = format!("Usage: kverdict {}", command.split(' ').next().unwrap());
        assert!(ran.code == Some(2) && ran.out.contains(&usage), "{ran:?}");
    }
}
