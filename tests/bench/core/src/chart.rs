//! Draws the speed-ups as bars.

use std::fmt::Write;

use anyhow::Result;

use crate::report::Row;

const WIDTH: f64 = 720.0;
const ROW: usize = 46;

pub fn svg(rows: &[Row]) -> Result<String> {
    let bars: Vec<_> = rows.iter().filter_map(|row| Some((row, row.speedup?))).collect();
    let unit = (WIDTH - 90.0) / bars.iter().map(|(_, speedup)| *speedup).fold(1.0, f64::max);
    let height = 52 + ROW * bars.len();
    let mut out = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {height}' width='{WIDTH}' role='img' \
         font-family='sans-serif' font-size='13' fill='#1f2328'>\n<rect width='100%' height='100%' fill='#fff'/>\n\
         <text x='16' y='26' font-size='15' font-weight='bold'>Times as fast; the grey part is the other side</text>\n"
    );
    for ((row, speedup), y) in bars.into_iter().zip((54..).step_by(ROW)) {
        let (other, length) = (row.beside.split(':').next().unwrap_or_default(), speedup * unit);
        writeln!(out, "<text x='16' y='{y}'>{}, beside {}</text>", row.work.replace('`', ""), other.replace('`', ""))?;
        writeln!(out, "<rect x='16' y='{}' width='{length:.0}' height='18' fill='#1f6feb'/>", y + 6)?;
        writeln!(out, "<rect x='16' y='{}' width='{:.0}' height='18' fill='#8c959f'/>", y + 6, unit.min(length))?;
        writeln!(out, "<text x='{:.0}' y='{}' font-weight='bold'>{speedup:.1}×</text>", length + 24.0, y + 20)?;
    }
    Ok(out + "</svg>\n")
}
