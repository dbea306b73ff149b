//! Printing a setup.

use super::{doubt, measure};
use crate::names::Named;
use crate::text::figures;
use windage_archery::{BowSpec, Field, Rest, Section, Setup, Slot};

/// The characters before the space that leads to a line's comment.
const ENTRY_WIDTH: usize = 31;

/// A setup as a file, to seven figures. Each key is explained, and one that is estimated is shown
/// in a comment. So is the usual release.
pub fn print(setup: &Setup) -> String {
    let mut setup = *setup;
    // It is printed with a draw, which alone would give it the usual release.
    if setup.bow.release().is_clean() {
        setup.bow.release = Some(setup.bow.release());
    }
    let mut tables = Vec::new();
    for section in Section::ALL {
        if section.is_present(&setup) {
            tables.push(table(section, section.help, setup));
        } else if section.path == "bow.release" {
            tables.push(usual_release(section, setup));
        }
    }
    tables.join("\n")
}

/// The usual release for the bow, with each line made a comment.
fn usual_release(section: &Section, mut setup: Setup) -> String {
    section.set_present(&mut setup, true);
    let help = "the usual one for this bow; uncomment it to change it";
    let table = table(section, help, setup);
    table.lines().map(|line| format!("# {line}\n")).collect()
}

fn table(section: &Section, help: &str, mut setup: Setup) -> String {
    let mut table = line(&format!("[{}]", section.path), help);
    let mut fields = section.fields.to_vec();
    // Those that can be left to an estimate come last.
    fields.sort_by_key(|field| matches!(field.slot(&mut setup), Slot::Estimated(_)));
    for field in &fields {
        if field.path == "bow.draw_length" {
            table += &draw_lengths(field, &setup);
        } else if is_used(field, &setup) {
            table += &line(&entry(field, setup), field.help);
        }
    }
    table
}

/// The draw length in whichever of its two forms is the rounder, and the other in a comment.
fn draw_lengths(field: &Field, setup: &Setup) -> String {
    let plain = amount(field, setup.bow.draw_length);
    let amo = amount(field, setup.bow.draw_length + BowSpec::AMO_ALLOWANCE);
    let is_amo = amo.len() < plain.len() || doubt::looks_like_amo_draw(setup);
    let [first, second] = if is_amo { ["# ", ""] } else { ["", "# "] };
    let help = "in place of draw_length: it is 1.75 in more";
    line(&format!("{first}draw_length = {plain}"), field.help)
        + &line(&format!("{second}amo_draw_length = {amo}"), help)
}

fn is_used(field: &Field, setup: &Setup) -> bool {
    match field.path {
        "bow.release.button_stiffness" | "bow.release.button_preload" => {
            let release = setup.bow.release;
            release.is_some_and(|release| release.rest == Rest::Button)
        }
        _ => true,
    }
}

fn entry(field: &Field, mut setup: Setup) -> String {
    let key = field.key();
    let centre_shot = setup.bow.release.map_or(0.0, |release| release.offset());
    match field.slot(&mut setup) {
        Slot::Number(si) | Slot::Estimated(Some(si)) => format!("{key} = {}", amount(field, *si)),
        Slot::Count(count) => format!("{key} = {count}"),
        Slot::Flag(flag) => format!("{key} = {flag}"),
        Slot::Kind(kind) => format!("{key} = \"{}\"", kind.name()),
        Slot::Release(kind) => format!("{key} = \"{}\"", kind.name()),
        Slot::Hand(hand) => format!("{key} = \"{}\"", hand.name()),
        Slot::Rest(rest) => format!("{key} = \"{}\"", rest.name()),
        _ if key == "centre_shot" => format!("# {key} = {}", amount(field, centre_shot)),
        _ => format!("# {key} = {}", example(field)),
    }
}

/// One that looks like a slip is written so that it is not refused as one.
fn amount(field: &Field, si: f64) -> String {
    if doubt::looks_like_grains(field, si) {
        return format!("\"{} grams\"", figures(si * 1e3));
    }
    if field.path == "arrow.spine" && si <= doubt::MOST_POUNDS_OF_SPINE {
        return format!("\"{} in\"", figures(si / 1e3));
    }
    match measure::customary(field) {
        Some(unit) => format!("\"{} {}\"", figures(unit.number_for(si)), unit.name()),
        None => figures(si),
    }
}

/// A likely value for a field that is left to an estimate.
fn example(field: &Field) -> &'static str {
    match field.path {
        "arrow.drag_coefficient" => "1.9",
        "bow.virtual_mass" => "\"7 g\"",
        "bow.speed" => "\"190 fps\"",
        "bow.speed_with" => "\"350 gr\"",
        "bow.ibo_speed" => "\"335 fps\"",
        _ => "…",
    }
}

fn line(entry: &str, help: &str) -> String {
    if help.is_empty() {
        format!("{entry}\n")
    } else {
        format!("{entry:<ENTRY_WIDTH$} # {help}\n")
    }
}
