//! Knows the lines that come along with data from a terminal, a log or a page.

use crate::error::{Cause, Error};
use crate::window::{self, Window};

/// How much of a line is looked at.
const ENOUGH: usize = 200;
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Starts of lines that say nothing about the objects. Helm prints the last two when it pulls a chart.
const ASIDES: [&str; 7] = ["Warning: ", "WARNING: ", "warning: ", "Flag --", "```", "Pulled: ", "Digest: sha256:"];

/// Starts of lines that say that a command failed, and that quote no value from an object.
const COMPLAINTS: [&str; 4] = [
    "Error from server (NotFound)",
    "Error from server (Forbidden)",
    "The connection to the server",
    "No resources found",
];
/// The same, for lines whose rest may be secret.
const PRIVATE_COMPLAINTS: [&str; 4] = ["Error from server", "error: ", "Error: ", "Unable to connect to the server"];

const HEADINGS: [&str; 6] = ["NAME ", "NAME\t", "NAMESPACE ", "NAMESPACE\t", "LAST SEEN ", "EVENT "];
const PROGRAMS: [&str; 7] = ["kubectl", "k", "oc", "helm", "kustomize", "curl", "cat"];

/// At the start of a line: drops a byte-order mark, and the line's text if it is no data. Says whether it dropped that.
///
/// # Errors
///
/// If the line shows that the data is missing, or may be incomplete.
pub fn skip_aside(window: &mut Window<'_>) -> Result<bool, Error> {
    // Files that are joined with `cat` each bring their own.
    while window.peek_line(BYTE_ORDER_MARK.len()) == BYTE_ORDER_MARK {
        window.consume(BYTE_ORDER_MARK.len());
    }
    if matches!(window.bytes(), [b' ' | b'-' | b'#' | b'{' | b'"' | b'\'', ..]) {
        return Ok(false);
    }
    let line = window.peek_line(ENOUGH).utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if let Some(cause) = refusal(line) {
        return Err(cause.at(window.line()));
    }
    let aside = ASIDES.iter().any(|start| line.starts_with(start)) || is_log(line, "IW") || is_prompt(line);
    if aside {
        window.skip_to(window::is_break);
    }
    Ok(aside)
}

fn refusal(line: &str) -> Option<Cause> {
    let starts = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    if starts(&COMPLAINTS) {
        Some(Cause::Complaint(format!("`{}`", line.replace(char::is_control, " "))))
    } else if starts(&PRIVATE_COMPLAINTS) {
        let start = line.split(|c: char| c == ':' || c.is_control()).next().unwrap_or_default();
        Some(Cause::Complaint(format!("`{start}: …`")))
    } else if is_log(line, "EF") {
        Some(Cause::Complaint("an error in a log".into()))
    } else if starts(&["Name:  "]) {
        Some(Cause::DescribeText)
    } else {
        (starts(&HEADINGS) && !line.contains(':')).then_some(Cause::TableText)
    }
}

/// klog's `W0102 15:04:05.000000 …`, at one of these levels.
fn is_log(line: &str, levels: &str) -> bool {
    matches!(line.as_bytes(), [level, b'0' | b'1', b'0'..=b'9', b'0'..=b'3', b'0'..=b'9', b' ', _, _, b':', ..]
        if levels.as_bytes().contains(level))
}

/// `$ …`, `me@host:~$`, `PS C:\> kubectl …`, `+ kubectl …` or a bare command. No such line is JSON or a YAML key.
fn is_prompt(line: &str) -> bool {
    let mut words = line.split(' ').take_while(|word| !word.ends_with(':') && !word.contains(['"', '\'', '{']));
    let Some(mut last) = words.next() else { return false };
    if matches!(last, "$" | "%")
        || (last.contains('@') && last.ends_with(['$', '#']))
        || line.starts_with("kubectl get ")
    {
        return true;
    }
    words.any(|word| {
        let before = std::mem::replace(&mut last, word);
        before.ends_with(['$', '%', '#', '>', '+', '❯']) && PROGRAMS.contains(&word)
    })
}
