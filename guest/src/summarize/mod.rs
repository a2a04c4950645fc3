//! Summary, aggregate and mirror of any conditions, as Cluster API does them.

mod aggregate;
mod message;
mod settings;
mod source;
mod summary;

use kverdict_json::Shape;

use self::settings::Settings;
use crate::common::batch::{Batch, Entry};
use crate::common::condition::Reported;
pub use crate::exports::kverdict::policy::summarize::*;

const CONDITIONS: (&str, Shape) = ("conditions", Shape::FLAT);
const SHAPE: Shape = Shape::Fields(&[
    ("metadata", Shape::FLAT),
    ("status", Shape::Fields(&[CONDITIONS, ("v1beta2", Shape::Fields(&[CONDITIONS]))])),
]);

/// Makes one condition for each object, or with [`Operation::Aggregate`] one for all of them.
///
/// # Errors
///
/// If an option does not fit the operation, no object is left to work on, or a condition is malformed.
pub fn run(objects: &[impl AsRef<[u8]>], options: &Options) -> Result<Report, Fault> {
    let settings = Settings::check(options)?;
    let batch = Batch::parse(objects, &SHAPE, 0)?;
    let mut entries = batch.entries_with_kinds()?;
    entries.retain(|entry| options.kind.as_ref().is_none_or(|kind| entry.object.kind == *kind));
    if entries.is_empty() {
        return Err(Fault::input(match &options.kind {
            Some(kind) => format!("the input holds no object of kind `{kind}`; check `--kind`"),
            None => "the input holds no object; check the selector or the names that listed them".into(),
        }));
    }
    let for_each = |item: fn(&Entry<'_>, &Settings<'_>) -> Result<Item, Fault>| -> Result<Vec<Item>, Fault> {
        entries.iter().map(|entry| item(entry, &settings)).collect()
    };
    let items = match options.operation {
        Operation::Summary => for_each(summary::item)?,
        Operation::Aggregate => vec![aggregate::item(&entries, &settings)?],
        Operation::Mirror => for_each(mirror)?,
    };
    let all_well = items.iter().all(|item| item.priority == Priority::Info);
    Ok(Report { items, outcome: if all_well { Outcome::Ready } else { Outcome::Pending } })
}

fn mirror(entry: &Entry<'_>, settings: &Settings<'_>) -> Result<Item, Fault> {
    let copy = source::first(entry, settings)?;
    Ok(Item {
        object: Some(entry.object.reference()),
        priority: settings.priority(&copy),
        condition: Reported { type_: settings.target_type.into(), observed_generation: 0, ..copy }.into(),
    })
}
