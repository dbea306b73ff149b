//! Finds what a file means by each of its things: its kind, its name, and which is the task's.

use super::built_in::KINDS;
use super::layout::{Layout, Thing};
use super::limits::Fault;
use super::task::Task;
use toml::Spanned;
use windage_notation::choices;
use windage_notation::text::shown;

/// How far downrange a task's thing may stand, m.
const LANE: [f64; 2] = [5.0, 250.0];

/// What gives a thing all but its name and its place: its kind, or else itself.
pub(super) fn kind_of(placed: &Thing) -> Result<&Thing, String> {
    let Some(name) = &placed.kind else {
        return match placed.each_body().find_map(|body| body.fault()) {
            Some(fault) => Err(fault.into()),
            None if placed.body.is_some() && !placed.bodies.is_empty() => {
                Err("a thing has a body or bodies, and not both".into())
            }
            None if placed.pieces.is_empty() && placed.each_body().next().is_none() => {
                Err("a thing needs a kind, pieces or a body".into())
            }
            _ => Ok(placed),
        };
    };
    let has_a_body = placed.each_body().next().is_some();
    if !placed.pieces.is_empty() || has_a_body || placed.length + placed.shelter > 0.0 {
        return Err("a thing with a kind has that kind's pieces, body, length and shelter".into());
    }
    KINDS.get(name.as_str()).ok_or_else(|| {
        let names: Vec<&str> = KINDS.keys().copied().collect();
        format!(
            "kind is \"{}\"; it must be {}",
            shown(name),
            choices(name, &names)
        )
    })
}

/// Its own name, or else its kind's.
pub(super) fn name_of(placed: &Thing) -> &str {
    match kind_of(placed) {
        _ if !placed.name.is_empty() => &placed.name,
        Ok(kind) if !kind.name.is_empty() => &kind.name,
        _ => "thing",
    }
}

/// The thing that a `task` measures, and its kind. A trick has none.
pub(super) fn target<'a>(
    task: &Spanned<Task>,
    layout: &'a Layout,
) -> Result<Option<(&'a Thing, &'a Thing)>, Fault> {
    let wanted = task.as_ref();
    if let Some(fault) = wanted.fault() {
        return Err(Fault::new(task.span(), fault));
    }
    let [nearest, furthest] = LANE;
    if wanted.measure.is_a_count() {
        if !(nearest..=furthest).contains(&-wanted.mark.z) {
            let rule = format!("a trick's mark must have a z of -{nearest} or less");
            return Err(Fault::new(task.span(), rule));
        }
        return Ok(None);
    }
    let mut named = layout
        .things
        .iter()
        .filter(|thing| name_of(thing.as_ref()) == wanted.thing);
    let (Some(found), None) = (named.next(), named.next()) else {
        let rule = format!(
            "task.thing is \"{}\", which must be the name of just one of layout.things",
            wanted.thing
        );
        return Err(Fault::new(task.span(), rule));
    };
    let refuse = |why: String| Fault::new(found.span(), why);
    let thing = found.as_ref();
    let kind = kind_of(thing).map_err(refuse)?;
    let length = -thing.at.y;
    if thing.from_mark || thing.to.is_some() || !(nearest..=furthest).contains(&length) {
        Err(refuse(format!(
            "the task's thing must stand alone, at a z of -{nearest} to -{furthest} from the archer"
        )))
    } else if thing.at.x.abs() > length / 10.0 {
        Err(refuse(
            "the task's thing must be within a tenth of its distance of the lane's middle".into(),
        ))
    } else if wanted.measure.is_of_motion() && kind.each_body().next().is_none() {
        Err(refuse(
            "the task measures this thing's motion, so it needs a body".into(),
        ))
    } else if !kind.bodies.iter().all(|body| body.is_exact()) {
        Err(refuse(
            "each of a thing's bodies needs a joint, and no rope".into(),
        ))
    } else {
        Ok(Some((thing, kind)))
    }
}
