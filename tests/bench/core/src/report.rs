//! Takes measurements in turns, and prints them as rows of a table.

use std::fmt;

use anyhow::Result;

use crate::Bench;

pub const HEADER: &str = "| Work | kverdict | Beside | Result: median (range) | Target |\n|---|---|---|---|---|";

/// The values that one quantity took, in ascending order.
pub struct Spread(Vec<f64>);

impl Spread {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        Self(values)
    }

    pub fn median(&self) -> f64 {
        self.0.get(self.0.len() / 2).copied().unwrap_or(f64::NAN)
    }

    pub fn show(&self, unit: &str) -> String {
        match (self.0.first(), self.0.last()) {
            (Some(low), Some(high)) if low < high => format!("{:.1}{unit} ({low:.1}–{high:.1})", self.median()),
            _ => format!("{:.1}{unit}", self.median()),
        }
    }
}

/// Seconds for the same work on two sides, one pair for each round.
pub struct Pairs(Vec<(f64, f64)>);

impl Bench {
    /// Measures both sides in every round, so that a slow spell of the machine falls on both.
    pub fn turns(
        &self,
        mut ours: impl FnMut() -> Result<f64>,
        mut theirs: impl FnMut() -> Result<f64>,
    ) -> Result<Pairs> {
        (0..self.setup.rounds).map(|_| Ok((ours()?, theirs()?))).collect::<Result<_>>().map(Pairs)
    }
}

impl Pairs {
    /// The row for work that kverdict should do at least `times` as fast as `peer`.
    pub fn faster(&self, work: &str, peer: &str, times: f64) -> Row {
        let ratio = Spread::of(self.0.iter().map(|(ours, theirs)| theirs / ours));
        let (result, met) = (ratio.show("× as fast"), ratio.median() >= times);
        Row { speedup: Some(ratio.median()), result, met, target: format!("{times}×"), ..self.row(work, peer) }
    }

    /// The row for work that should take at most `times` as long as `base`.
    pub fn within(&self, work: &str, base: &str, times: f64) -> Row {
        let ratio = Spread::of(self.0.iter().map(|(ours, theirs)| ours / theirs));
        let (result, met) = (ratio.show("× the time"), ratio.median() <= times);
        Row { result, met, target: format!("at most {times}×"), ..self.row(work, base) }
    }

    fn row(&self, work: &str, other: &str) -> Row {
        let ours = time(Spread::of(self.0.iter().map(|pair| pair.0)).median());
        let theirs = time(Spread::of(self.0.iter().map(|pair| pair.1)).median());
        Row { work: work.into(), ours, beside: format!("{other}: {theirs}"), ..Row::default() }
    }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

#[derive(Default)]
pub struct Row {
    pub work: String,
    ours: String,
    pub beside: String,
    result: String,
    target: String,
    met: bool,
    /// How many times as fast as the other side, for the chart.
    pub speedup: Option<f64>,
}

impl Row {
    /// The row for a quantity that should stay under `limit`.
    pub fn under(work: &str, values: &Spread, limit: f64, unit: &str) -> Self {
        let (result, target) = (values.show(unit), format!("under {limit}{unit}"));
        Self { work: work.into(), result, target, met: values.median() < limit, ..Self::default() }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { work, ours, beside, result, target, met, .. } = self;
        write!(f, "| {work} | {ours} | {beside} | {result} | {target}: {} |", if *met { "met" } else { "**missed**" })
    }
}
