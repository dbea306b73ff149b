//! Format 2's step up to format 3. All of it was flown with the first physics, in which a bow that
//! named no release had a clean loose. A challenge kept the sender's arrows among its terms.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use windage_archery::{Release, Setup};

pub fn upgrade_header(header: &mut Map<String, Value>) -> serde_json::Result<()> {
    let mut setup = Setup::deserialize(header.get("setup").unwrap_or_default())?;
    let bow = &mut setup.bow;
    bow.release.get_or_insert(Release::clean(bow.kind));
    header.insert("setup".into(), json!(setup));
    header.insert("physics".into(), json!(1));

    let Some(Value::Object(contest)) = header.get_mut("contest") else {
        return Ok(());
    };
    let ghosts = contest
        .values_mut()
        .find_map(|terms| terms.get_mut("ghosts"));
    let mut ghosts: Vec<Map<String, Value>> = match ghosts {
        Some(ghosts) => serde_json::from_value(ghosts.take())?,
        None => Vec::new(),
    };
    if contest.contains_key("course") {
        header.insert("contest".into(), json!("course"));
    }
    if !ghosts.is_empty() {
        ghosts.iter_mut().for_each(upgrade_arrow);
        header.insert("sender".into(), json!({ "setup": setup, "arrows": ghosts }));
    }
    Ok(())
}

/// One whose hole gave way had the `tip_m` and `axis` that it was left with in `slanted`.
pub fn upgrade_arrow(arrow: &mut Map<String, Value>) {
    if let Some(Value::Object(slanted)) = arrow.remove("slanted") {
        arrow.extend(slanted);
    }
    arrow.insert("physics".into(), json!(1));
}
