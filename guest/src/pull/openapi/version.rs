//! Kubernetes' order of API versions.

use std::cmp::{Ordering, Reverse};

/// Stable versions, then betas, then alphas, each with the newest first; then any other names, by their bytes.
pub fn compare(a: &str, b: &str) -> Ordering {
    (Reverse(maturity(a)), a).cmp(&(Reverse(maturity(b)), b))
}

/// A number of any size, in a form that compares as the number does.
type Number<'a> = (usize, &'a str);

/// Greater for a version that comes earlier; `None` for a name that is not `vN`, `vNbetaM` or `vNalphaM`.
fn maturity(name: &str) -> Option<(u8, Number<'_>, Number<'_>)> {
    let name = name.strip_prefix('v')?;
    let (stage, (major, minor)) = match (name.split_once("beta"), name.split_once("alpha")) {
        (Some(numbers), _) => (1, numbers),
        (_, Some(numbers)) => (0, numbers),
        _ => (2, (name, "0")),
    };
    Some((stage, number(major)?, number(minor)?))
}

fn number(digits: &str) -> Option<Number<'_>> {
    let significant = digits.trim_start_matches('0');
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some((significant.len(), significant))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_go_by_stage_then_by_number_and_other_names_last() {
        let want = "v99999999999999999999 v10 v002 v1 v2beta1 v1beta10 v1beta9 v3alpha1 1 foo v v1beta v1gamma1 vbeta1";
        let mut names: Vec<&str> = want.rsplit(' ').collect();
        names.sort_by(|a, b| compare(a, b));
        assert_eq!(names.join(" "), want);
    }
}
