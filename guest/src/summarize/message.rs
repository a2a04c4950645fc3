//! The layout and the grammar of a resulting message.

/// Puts `message` after `heading`: on the same line if it is one plain line, else as a nested list.
pub fn attach(mut heading: String, message: &str) -> String {
    if !message.contains('\n') && !has_bullet(message) {
        return heading + " " + message;
    }
    let is_list = message.split('\n').all(has_bullet);
    for line in message.split('\n') {
        heading += match (is_list, has_bullet(line)) {
            (true, _) => "\n  ",
            (false, true) => "\n    ",
            (false, false) => "\n  * ",
        };
        heading += line;
    }
    heading
}

/// Anywhere in the line, since Cluster API's pattern is not anchored.
fn has_bullet(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| matches!(pair, [b'*', b' ' | b'\t' | b'\x0c' | b'\r']))
}

/// The word for `count` objects of a kind.
pub fn noun(kind: &str, count: usize) -> String {
    let takes_ies =
        |stem: &&str| stem.ends_with(|letter: char| letter.is_ascii_alphabetic() && !"aeou".contains(letter));
    if count == 1 {
        kind.into()
    } else if ["ss", "us", "x", "ch", "sh"].iter().any(|ending| kind.ends_with(ending)) {
        format!("{kind}es")
    } else if kind.ends_with('s') {
        kind.into()
    } else if let Some(stem) = kind.strip_suffix('y').filter(takes_ies) {
        format!("{stem}ies")
    } else {
        format!("{kind}s")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_ending() {
        let kinds =
            ["Ingress", "Prometheus", "Sandbox", "Elasticsearch", "Mesh", "Endpoints", "Policy", "Gateway", "Key"];
        let plurals = "Ingresses Prometheuses Sandboxes Elasticsearches Meshes Endpoints Policies Gateways Keys";
        assert_eq!(kinds.map(|kind| noun(kind, 2)).join(" "), plurals);
        assert_eq!(["Deploy", "Buy", "A11y", "y"].map(|kind| noun(kind, 2)), ["Deploys", "Buys", "A11ys", "ys"]);
        assert_eq!(noun("Policy", 1), "Policy");
    }

    #[test]
    fn a_star_is_a_bullet_before_any_space_but_a_newline() {
        for space in [' ', '\t', '\x0c', '\r'] {
            assert_eq!(attach("h:".into(), &format!("a *{space}b")), format!("h:\n  a *{space}b"));
        }
        assert_eq!(attach("h:".into(), "a *\x0bb"), "h: a *\x0bb");
        assert_eq!(attach("h:".into(), "a *\n\n* b"), "h:\n  * a *\n  * \n    * b");
    }
}
