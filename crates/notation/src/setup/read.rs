//! Reading a setup, by the archery library's table of its fields.

use super::draw::has_draw;
use super::{doubt, measure, spine};
use crate::choice;
use crate::error::{Error, Result};
use crate::given::Given;
use crate::quantity;
use crate::source::Source;
use crate::table::Table;
use crate::text::shown;
use crate::units::{LENGTH, MASS_PER_LENGTH, Unit};
use windage_archery::{
    self as archery, BowKind, BowSpec, Conditions, Field, Limit, Release, Rig, Section, Setup, Slot,
};

/// The one field that may also be given per length.
const SHAFT: &str = "arrow.shaft";

/// The one that may also be given in pounds.
const SPINE: &str = "arrow.spine";

/// The draw length as shops quote it, which a file may give in place of `bow.draw_length`.
const AMO_DRAW: &str = "amo_draw_length";

/// Reads the setup in the file called `name`, and checks it against every limit.
pub fn parse(name: &str, text: &str) -> Result<Setup> {
    let source = Source::new(name, text);
    let document = source.parse()?;
    let keys: Vec<&str> = sections_in("").map(Section::key).collect();
    let root = Table::root(&source, &document, &keys)?;
    let mut reader = Reader::default();
    for section in sections_in("") {
        reader.section(&root, section)?;
    }
    reader.check_doubts()?;
    match Rig::new(&reader.setup, &Conditions::default()) {
        Ok(_) => Ok(reader.setup),
        Err(error) => Err(reader.trace(&error).unwrap_or_else(|| {
            Error::Input(format!(
                "{name}: as it follows from the other values, {error}"
            ))
        })),
    }
}

/// The sections directly inside the one at `path`, or at the top if that is empty.
fn sections_in(path: &str) -> impl Iterator<Item = &'static Section> {
    Section::ALL.iter().filter(move |section| {
        let (parent, _) = section.path.rsplit_once('.').unwrap_or_default();
        parent == path
    })
}

#[derive(Default)]
struct Reader {
    setup: Setup,
    /// The fields that hold just what the file says.
    written: Vec<(&'static Field, Given)>,
    /// Those that are worked out from what it says, each with its line and its text.
    derived: Vec<(&'static Field, String)>,
    amo_draw: Option<Given>,
}

impl Reader {
    fn section(&mut self, parent: &Table, section: &'static Section) -> Result<()> {
        let mut keys: Vec<&str> = section.fields.iter().map(Field::key).collect();
        keys.extend(sections_in(section.path).map(Section::key));
        if section.path == "bow" {
            keys.push(AMO_DRAW);
        }
        let table = parent.table(section.key(), &keys)?;
        section.set_present(&mut self.setup, table.is_some());
        if table.is_none() && section.is_optional() {
            return Ok(());
        }
        let table = parent.required(section.key(), table)?;
        if section.path == "bow" {
            check_power(&table)?;
            self.amo_draw(&table)?;
        }
        for field in section.fields {
            self.field(&table, section, field)
                .map_err(|error| with_advice(field, error))?;
        }
        if table.has("ibo_speed") && self.setup.bow.kind != BowKind::Compound {
            return table.refuse(
                "ibo_speed",
                "is a compound's rating; add kind = \"compound\"",
            );
        }
        if let ("bow.release", Some(release)) = (section.path, &mut self.setup.bow.release) {
            super::rest::settle(&table, release)?;
        }
        for inner in sections_in(section.path) {
            self.section(&table, inner)?;
        }
        // A bow with a speed has a clean loose, unless it has a draw as well.
        if section.path == "bow" && table.has("speed") && has_draw(&table) {
            let bow = &mut self.setup.bow;
            bow.release.get_or_insert(Release::usual(bow.kind));
        }
        Ok(())
    }

    fn amo_draw(&mut self, bow: &Table) -> Result<()> {
        if let Some(text) = bow.amount(AMO_DRAW, LENGTH)?
            && let Some(draw) =
                Field::at("bow.draw_length").and_then(|draw| draw.limit(&self.setup))
        {
            let [min, max] = [draw.min, draw.max].map(|end| end + BowSpec::AMO_ALLOWANCE);
            let given = Given::read(&bow.place(AMO_DRAW), &text, LENGTH)?;
            let length = given.within(Limit::new(AMO_DRAW, min, max, draw.unit))?;
            self.setup.bow.draw_length = length - BowSpec::AMO_ALLOWANCE;
            self.amo_draw = Some(given);
        }
        Ok(())
    }

    fn field(&mut self, table: &Table, section: &Section, field: &'static Field) -> Result<()> {
        let key = field.key();
        let kind = measure::kind(field);
        let Some(text) = table.amount(key, kind)? else {
            return if field.required {
                table.refuse(key, "is missing")
            } else {
                Ok(())
            };
        };
        let place = table.place(key);
        let derived = match field.path {
            SHAFT if let Ok(per_length) = quantity::parse(&text, MASS_PER_LENGTH) => {
                Some(per_length.si * self.setup.arrow.length)
            }
            SPINE => spine::with_a_unit(&text),
            _ => None,
        };
        if let Some(derived) = derived
            && let Slot::Number(value) = field.slot(&mut self.setup)
        {
            *value = derived;
            let said = format!("{place} is {}", shown(&text));
            self.derived.push((field, said));
            return Ok(());
        }
        let most = field.limit(&self.setup).map_or(0.0, |limit| limit.max);
        let is_present = section.is_present(&self.setup);
        let mut read = || -> Result<Given> {
            let given = Given::read(&place, &text, kind)?;
            self.written.push((field, given.clone()));
            Ok(given)
        };
        match field.slot(&mut self.setup) {
            Slot::Number(value) if is_present => *value = read()?.si,
            // A bare shaft is often written with every size at zero, and none of them matters.
            Slot::Number(_) => drop(Given::read(&place, &text, kind)?),
            Slot::Estimated(value) => *value = Some(read()?.si),
            Slot::Count(count) => {
                *count = read()?.count(Limit::new(field.path, 0.0, most, ""))? as u32
            }
            Slot::Flag(flag) => *flag = choice::name(&place, &text)?,
            Slot::Kind(kind) => *kind = choice::name(&place, &text)?,
            Slot::Release(kind) => *kind = choice::name(&place, &text)?,
            Slot::Rest(rest) => *rest = choice::name(&place, &text)?,
            Slot::Hand(hand) => *hand = choice::name(&place, &text)?,
            _ => return table.refuse(key, "cannot be given in a file"),
        }
        Ok(())
    }

    /// Refuses a value that is within its limits, but is likely a slip.
    fn check_doubts(&self) -> Result<()> {
        let all = self.written.iter().map(|(_, given)| given);
        let mut units = all.chain(&self.amo_draw).filter_map(|given| given.unit);
        let is_imperial = units.any(Unit::is_imperial);
        let doubt =
            |(field, given): &(&Field, Given)| doubt::of(field, given, &self.setup, is_imperial);
        match self.written.iter().find_map(doubt) {
            Some(refusal) => Err(Error::Input(refusal)),
            None => Ok(()),
        }
    }

    /// Points at the line of the field that was refused, if the file gave it.
    fn trace(&self, error: &archery::Error) -> Option<Error> {
        let archery::Error::OutOfRange(bad) = error else {
            return None;
        };
        let is_refused = |field: &Field| field.check(&self.setup) == Err(*bad);
        if let Some((field, said)) = self.derived.iter().find(|(field, _)| is_refused(field)) {
            let refusal = Error::Input(format!("{said}, so {bad}"));
            return Some(with_advice(field, refusal));
        }
        let (field, given) = self.written.iter().find(|(field, _)| is_refused(field))?;
        Some(with_advice(field, given.outside(bad.limit)))
    }
}

fn with_advice(field: &Field, error: Error) -> Error {
    let advice = match field.path {
        SHAFT => "a shaft may also be given per length, as in \"7.8 gpi\"",
        SPINE => {
            "a spine is in thousandths of an inch, as in 340, or is in pounds, as in \"45#\" or \"45-50#\""
        }
        _ => return error,
    };
    Error::Input(format!("{error} ({advice})"))
}

/// Refuses a bow whose power is not given, or is given twice.
fn check_power(bow: &Table) -> Result<()> {
    for (key, other) in [(AMO_DRAW, "draw_length"), ("ibo_speed", "speed")] {
        if bow.has(key) && bow.has(other) {
            return bow.refuse(
                key,
                &format!("stands in place of {other}; give only one of them"),
            );
        }
    }
    if bow.has("speed_with") && !bow.has("speed") {
        return bow.refuse("speed_with", "needs the speed that was measured with it");
    }
    if !has_draw(bow) && !bow.has("speed") {
        return bow.refuse("", "needs a speed, or a draw_weight and a draw_length (or the amo_draw_length that shops quote)");
    }
    Ok(())
}
