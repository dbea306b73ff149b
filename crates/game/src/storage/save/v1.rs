//! Format 1's step up to format 2. It held only practice rounds, and named each arrow's wind by the
//! seed and its parts by its kind. Those are worked out here, once; nothing is flown.

use crate::arrows::ArrowChoice;
use crate::modes::Contest;
use serde::Deserialize;
use serde_json::{Map, Value, json};

pub fn upgrade_header(header: &mut Map<String, Value>) {
    header.insert("entrants".into(), json!(["you"]));
    header.insert("contest".into(), json!("practice"));
    header.insert("sway".into(), json!("normal"));
}

/// As the next arrow of `contest`.
pub fn upgrade_arrow(arrow: &mut Map<String, Value>, contest: &Contest) {
    let kind = arrow
        .get("arrow")
        .and_then(|kind| ArrowChoice::deserialize(kind).ok());
    if let Some(kind) = kind.filter(ArrowChoice::is_a_variation) {
        arrow.insert("spec".into(), json!(kind.spec(contest.rules().setup)));
    }
    arrow.insert("wind".into(), json!(contest.mean_wind()));
}
