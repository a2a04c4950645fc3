//! The three conditions that are folded, and the words for each result.

use super::Finding;
use super::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Applied,
    Available,
    DiffReported,
}

/// KubeFleet's own reasons and messages, which its other controllers read.
struct Words {
    blocked_reason: &'static str,
    pending: &'static str,
    bad: &'static str,
    good_reason: &'static str,
    good: &'static str,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Applied, Self::Available, Self::DiffReported];

    pub fn condition_type(self) -> &'static str {
        match self {
            Self::Applied => "Applied",
            Self::Available => "Available",
            Self::DiffReported => "DiffReported",
        }
    }

    fn words(self) -> Words {
        match self {
            Self::Applied => Words {
                blocked_reason: "NotAllWorkHaveBeenApplied",
                pending: "has not yet completed the apply op",
                bad: "has failed to apply",
                good_reason: "AllWorkHaveBeenApplied",
                good: "are applied",
            },
            Self::Available => Words {
                blocked_reason: "NotAllWorkAreAvailable",
                pending: "has not yet completed availability check",
                bad: "is not yet available",
                good_reason: "AllWorkAreAvailable",
                good: "are available",
            },
            Self::DiffReported => Words {
                blocked_reason: "NotAllWorkHaveDiffReported",
                pending: "has not yet completed diff reporting",
                bad: "has failed to report diff",
                good_reason: "AllWorkHaveDiffReported",
                good: "have reported diff",
            },
        }
    }

    /// What the Works come to, with the reason and the message of the binding's condition.
    pub fn fold(self, works: &[Work<'_>]) -> (Finding, &'static str, String) {
        let words = self.words();
        for (finding, state) in [(Finding::Incomplete, words.pending), (Finding::False, words.bad)] {
            if let Some(work) = works.iter().find(|work| work.finding(self) == finding) {
                return (finding, words.blocked_reason, format!("Work object {} {state}", work.name));
            }
        }
        match works.iter().find(|work| self == Self::Available && work.is_untrackable()) {
            Some(work) => {
                let message = format!("The availability of work object {} is not trackable", work.name);
                (Finding::True, "NotAllWorkAreAvailabilityTrackable", message)
            }
            None => (Finding::True, words.good_reason, format!("All corresponding work objects {}", words.good)),
        }
    }
}
