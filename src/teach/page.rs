//! A trace as one web page that needs nothing else.

use super::bundle::bundle;
use super::error::Error;
use super::recording::Recording;
use super::subject::Subject;
use super::trace::Trace;

/// A page is smaller than this, so that it can be mailed.
const MAX_BYTES: usize = 5_000_000;

/// A page that is too large is cut to aim at this size.
const AIM_BYTES: usize = 4_950_000;

const TEMPLATE: &str = include_str!("assets/page.html");
const STYLES: [&str; 3] = [
    include_str!("assets/theme.css"),
    include_str!("assets/player.css"),
    include_str!("assets/views.css"),
];

const MODULES: &[(&str, &str)] = &[
    ("dom.js", include_str!("assets/dom.js")),
    ("names.js", include_str!("assets/names.js")),
    ("replay.js", include_str!("assets/replay.js")),
    ("steps.js", include_str!("assets/steps.js")),
    ("marks.js", include_str!("assets/marks.js")),
    ("grid.js", include_str!("assets/grid.js")),
    ("chosen.js", include_str!("assets/chosen.js")),
    ("matrix.js", include_str!("assets/matrix.js")),
    ("links.js", include_str!("assets/links.js")),
    ("tree.js", include_str!("assets/tree.js")),
    ("cursor.js", include_str!("assets/cursor.js")),
    ("views.js", include_str!("assets/views.js")),
    ("player.js", include_str!("assets/player.js")),
    ("page.js", include_str!("assets/page.js")),
];

/// The page. Cuts the trace if that is what it takes to fit.
pub(super) fn page(subject: &Subject<'_>, trace: &mut Trace) -> Result<String, Error> {
    let script = bundle("page.js", &|name| {
        let module = MODULES.iter().find(|module| module.0 == name);
        module.expect("every module is listed").1.into()
    });
    let shell = TEMPLATE.replacen("/* styles */", &STYLES.concat(), 1);
    let shell = shell.replacen("/* script */", &script, 1);
    Ok(shell.replacen("\"the trace\"", &json_beside(shell.len(), subject, trace)?, 1))
}

/// The recording as JSON, cut to fit in a page beside `taken` bytes of other things.
pub(super) fn json_beside(
    taken: usize,
    subject: &Subject<'_>,
    trace: &mut Trace,
) -> Result<String, Error> {
    let too_large = Error::LargePage { items: trace.start.item_count(), options: trace.rows.len() };
    // Every node and event takes two bytes at the least, so much is known unwritten.
    if trace.start.option_nodes().end as usize > MAX_BYTES / 2 {
        return Err(too_large);
    }
    trace.cut(MAX_BYTES / 2);
    loop {
        let recording = Recording::new(subject, trace);
        // With no `<` in it, no name can end the element that holds the data.
        let json = to_json(&recording).replace('<', "\\u003c");
        if taken + json.len() < MAX_BYTES {
            return Ok(json);
        }
        let fixed = taken + to_json(&recording.matrix).replace('<', "\\u003c").len();
        let share = AIM_BYTES.saturating_sub(fixed) as f64 / (taken + json.len() - fixed) as f64;
        trace.cut((trace.events.len() as f64 * share) as usize);
        if trace.events.is_empty() {
            return Err(too_large);
        }
    }
}

fn to_json(record: &impl serde::Serialize) -> String {
    serde_json::to_string(record).expect("a recording has no maps")
}
