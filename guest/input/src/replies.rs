//! What an API server sends in place of objects.

use kverdict_json::Json;

use crate::error::Cause;

const LONGEST_MESSAGE: usize = 1000;

/// Refuses a `Status` and a `Table`. Custom kinds have these names too, so the group counts.
pub fn check(value: Json<'_>) -> Result<(), Cause> {
    let [api_version, kind] = value.pick(["apiVersion", "kind"]);
    let is_meta = || api_version.is_unset() || api_version.is("v1") || api_version.text().starts_with("meta.k8s.io/");
    match &*kind.text() {
        "Status" if is_meta() => Err(Cause::Status(message(value))),
        "Table" if is_meta() => Err(Cause::Table),
        _ => Ok(()),
    }
}

/// What a `Status` says, on one line.
pub fn message(status: Json<'_>) -> String {
    let [message, reason, outcome] = status.pick(["message", "reason", "status"]).map(Json::text);
    // When the server rejects what it was sent, it quotes that after a colon.
    let may_quote = !matches!(&*reason, "NotFound" | "Forbidden" | "Unauthorized" | "AlreadyExists" | "Conflict");
    let about = [&*message, &status.at(&["details", "kind"]).text()].concat().to_ascii_lowercase();
    let is_secret = ["secret", "token", "\"data\"", "stringdata"].iter().any(|word| about.contains(word));
    let shown = if may_quote && is_secret { message.split(':').next().unwrap_or_default() } else { &message };
    let text = match (shown, &*reason) {
        ("", "") if outcome.is_empty() => "it gives no reason".into(),
        ("", "") => outcome.into_owned(),
        (text, "") | ("", text) => text.into(),
        (message, reason) => format!("{message} ({reason})"),
    };
    text.chars().take(LONGEST_MESSAGE).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
