//! `windage tune`: whether an arrow suits its bow, and what to change if it does not.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags;
use crate::cli::input::file::{self, MEGABYTE};
use crate::cli::output::{Json, Plot, facts, fixed, plot};
use crate::words::Words;
use crate::words::commands::{arrow::SETUP, tune as t};
use serde_json::json;
use std::path::Path;
use windage_archery::{BowKind, Conditions, ReleaseKind, Rest, Rig, Setup, Tune as Found, Verdict};
use windage_game::workshop::{Design, Remedies, Reset};
use windage_notation::setup::{SPINE_TIMES_POUNDS, gives_draw};
use windage_notation::{Givens, units};

/// How many moments of the loose the plot shows.
const MOMENTS: usize = 9;
type Fact = (&'static str, String);

#[derive(clap::Args)]
pub struct Tune {
    /// A setup file, or a preset such as olympic [default: recurve]
    #[arg(long, value_name = "FILE|PRESET")]
    setup: Option<String>,
    /// Where the bare shaft is shot
    #[arg(
        long,
        value_name = "D",
        default_value = "18 m",
        allow_hyphen_values = true
    )]
    distance: String,
    #[command(flatten)]
    plot: Plot,
    #[command(flatten)]
    json: Json,
}

impl Tune {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let distance = givens.read("--distance", &self.distance, units::LENGTH, "distance")?;
        let (name, mut setup) = flags::setup_or_default(&self.setup)?;
        self.check(&name, &setup)?;
        let loosed_with = loosed_with(&setup, words);
        setup.bow.release = Some(setup.bow.release().by_hand(setup.bow.kind));
        let rig = Rig::new(&setup, &Conditions::default())?;
        let found = rig.tune(distance)?;
        self.plot.draw(|| {
            let title = words.fill(t::TITLE, &[&name, &fixed(setup.arrow.spine, 0)]);
            let moments = rig.loose_moments(1.0, MOMENTS)?;
            plot::loose::draw(&title, &moments, words)
        })?;
        let json = json!({
            "setup": name,
            "distance_m": distance,
            "bare_right_m": found.bare_right,
            "yaw_rate_radps": found.yaw_rate,
            "nock_swing_m": found.nock_swing,
            "time_on_string_s": found.time_on_string,
            "clearance_m": found.clearance,
            "strikes_riser": found.strikes_the_riser(),
            "verdict": found.verdict,
            "matched_spine": found.matched_spine,
            "reading_reversed": found.is_reversed,
            "rest": found.release.rest,
        });
        self.json.print(&json, || {
            let mut rows = vec![
                words.fact(SETUP, &[&name]),
                loosed_with,
                verdict(&found, &setup, words),
            ];
            rows.extend(advice(&found, &setup, distance, words));
            rows.extend(figures(&found, distance, words));
            format!("{}\n{}\n", facts(rows), words.say(t::CAUTION))
        })
    }

    /// Refuses a setup whose loose could only be guessed at.
    fn check(&self, name: &str, setup: &Setup) -> Result<()> {
        let why = if setup.arrow.vanes.count == 0 {
            "has no vanes, so there is no fletched arrow to shoot a bare one beside; add [arrow.vanes]".into()
        } else if self.lacks_its_draw(name, setup)? {
            "gives a speed, but the spine that a bow needs depends on its draw too; give both draw_weight and amo_draw_length".into()
        } else if Design::of(*setup).is_too_short() {
            format!(
                "has an arrow of {:.2} in and a draw of {:.2} in from grip to string, so the arrow would fall off the rest; \
                 if that is the draw length that shops quote, write it as amo_draw_length",
                setup.arrow.length / units::INCH,
                setup.bow.draw_length / units::INCH
            )
        } else {
            return Ok(());
        };
        Err(Failure::Input(format!("{name} {why}")))
    }

    /// A file with a speed may leave out its draw, which is then the default. Only the file can
    /// say whether a figure that equals the default was given, and a pipe cannot be read again.
    fn lacks_its_draw(&self, name: &str, setup: &Setup) -> Result<bool> {
        let (bow, default) = (setup.bow, Setup::default().bow);
        let has_a_default =
            bow.draw_weight == default.draw_weight || bow.draw_length == default.draw_length;
        if bow.speed.is_none() || !has_a_default {
            return Ok(false);
        }
        match self.setup.as_ref().map(Path::new) {
            Some(path) if path.is_file() => {
                Ok(!gives_draw(name, &file::decoded(path, MEGABYTE)?.text)?)
            }
            _ => Ok(true),
        }
    }
}

fn loosed_with(setup: &Setup, words: Words) -> Fact {
    let release = setup.bow.release().by_hand(setup.bow.kind);
    let is_an_aid = release.kind == ReleaseKind::Aid;
    let kind = if is_an_aid { t::AID } else { t::FINGERS };
    let rest = match release.rest {
        Rest::Shelf => t::SHELF,
        _ if is_an_aid => t::SPRUNG_REST,
        _ => t::BUTTON,
    };
    let is_its_own = setup.bow.release == Some(release);
    let phrase = if is_its_own {
        t::LOOSED_WITH
    } else {
        t::LOOSED_AS_USUAL
    };
    words.fact(phrase, &[&words.say(kind), &words.say(rest)])
}

/// A longbow's shafts are wood, which is sold by the pound.
fn spine_said(spine: f64, setup: &Setup, words: Words) -> String {
    if setup.bow.kind != BowKind::Longbow {
        return fixed(spine, 0);
    }
    words.fill(
        t::SPINE_IN_POUNDS,
        &[&fixed(spine, 0), &fixed(SPINE_TIMES_POUNDS / spine, 0)],
    )
}

fn verdict(found: &Found, setup: &Setup, words: Words) -> Fact {
    let phrase = match (found.verdict, found.matched_spine) {
        (Verdict::Stiff, Some(_)) => t::STIFF,
        (Verdict::Stiff, None) => t::ACTS_STIFF,
        (Verdict::Weak, Some(_)) => t::WEAK,
        (Verdict::Weak, None) => t::ACTS_WEAK,
        _ if found.strikes_the_riser() => t::NOT_TUNED,
        _ => t::MATCHED,
    };
    words.fact(phrase, &[&spine_said(setup.arrow.spine, setup, words)])
}

/// Each change that was tried and found to work.
fn advice(found: &Found, setup: &Setup, distance: f64, words: Words) -> Option<Fact> {
    let remedies = Remedies::find(found, setup, distance);
    let spine = |spine: f64| words.fill(t::A_SPINE, &[&spine_said(spine, setup, words)]);
    if found.is_tuned() {
        return Some(words.fact(t::BETTER_STILL, &[&spine(remedies.spine?)]));
    }
    let change = |phrase, to: Option<f64>, unit: f64, places| {
        Some(words.fill(phrase, &[&fixed(to? / unit, places)]))
    };
    let reset = |Reset {
                     release,
                     spine: with,
                 }| {
        let phrase = if release.rest == Rest::Shelf {
            t::RESET_SHELF
        } else {
            t::RESET_BUTTON
        };
        let [offset, spring] =
            [release.offset() * 1e3, release.button_stiffness].map(|x| fixed(x, 0));
        words.fill(
            phrase,
            &[
                &spine(with),
                &offset,
                &spring,
                &fixed(release.button_preload, 1),
            ],
        )
    };
    let changes = [
        remedies.spine.map(spine),
        change(t::A_POINT, remedies.point, units::GRAIN, 0),
        change(t::A_LENGTH, remedies.length, units::INCH, 1),
        change(t::A_PULL, remedies.draw_weight, units::POUND_FORCE, 0),
        change(t::A_BUTTON, remedies.button_stiffness, 1.0, 0),
        remedies.reset.map(reset),
    ];
    let either = |first: String, second: String| words.fill(t::EITHER, &[&first, &second]);
    let said = changes.into_iter().flatten().reduce(either);
    let phrase = if found.verdict == Verdict::Matched {
        t::TO_CLEAR
    } else {
        t::TO_MATCH
    };
    Some(words.fact(phrase, &[&said.unwrap_or(words.say(t::NO_REMEDY).into())]))
}

fn figures(found: &Found, distance: f64, words: Words) -> Vec<Fact> {
    let side = |right: f64| words.say(if right < 0.0 { t::LEFT } else { t::RIGHT });
    let mut rows = vec![
        found
            .bare_right
            .map_or(words.fact(t::BARE_SHAFT_SHORT, &[]), |right| {
                let length = fixed(right.abs() * 100.0, 1);
                words.fact(t::BARE_SHAFT, &[&length, &side(right), &fixed(distance, 0)])
            }),
    ];
    if let Some(right) = found.bare_right.filter(|_| found.is_reversed) {
        rows.push(words.fact(t::REVERSED, &[&side(-right)]));
    }
    let riser = match found.release.rest {
        _ if found.strikes_the_riser() => t::STRIKES,
        Rest::Shelf => t::BRUSHES,
        _ => t::CLEARS,
    };
    let in_thousandths = |phrase, si: f64| words.fact(phrase, &[&fixed(si * 1e3, 1)]);
    rows.extend([
        words.fact(
            t::TURNING,
            &[&fixed(found.yaw_rate.abs(), 2), &side(found.yaw_rate)],
        ),
        in_thousandths(t::NOCK_SWING, found.nock_swing),
        in_thousandths(t::ON_THE_STRING, found.time_on_string),
        in_thousandths(riser, found.clearance),
    ]);
    rows
}
