//! Reading a setup.

use crate::error::{Error as Failure, Result};
use crate::given::Givens;
use crate::quantity;
use crate::source::Source;
use crate::table::Table;
use crate::units::{
    ANGLE, FORCE, Kind, LENGTH, MASS, MASS_PER_LENGTH, NUMBER, RATIO, SPEED, TORSION,
};
use windage_archery::{ArrowSpec, BowFrame, BowSpec, Conditions, Error, Limit, Rig, Setup, Vanes};

/// Reads the setup in the file called `name`, and checks it against every limit.
pub fn parse(name: &str, text: &str) -> Result<Setup> {
    let source = Source::new(name, text);
    let document = source.parse()?;
    let root = Table::root(&source, &document, &["arrow", "bow"])?;
    let (mut givens, mut setup) = (Givens::default(), Setup::default());
    setup.arrow = arrow(&root, &mut givens)?;
    setup.bow = bow(&root, &mut givens)?;
    match Rig::new(&setup, &Conditions::default()) {
        Ok(_) => Ok(setup),
        Err(Error::OutOfRange(bad)) if givens.knows(&bad) && bad.limit.name == "arrow.shaft" => {
            Err(or_per_length(givens.explain(bad.into())))
        }
        Err(Error::OutOfRange(bad)) if givens.knows(&bad) => Err(givens.explain(bad.into())),
        Err(error) => Err(Failure::Input(format!(
            "{name}: as it follows from the other values, {error}"
        ))),
    }
}

fn or_per_length(failure: Failure) -> Failure {
    Failure::Input(format!(
        "{failure} (a shaft may also be given per length, as in \"7.8 gpi\")"
    ))
}

/// Reads the fields of one table, each of which has a limit named for its path.
struct Fields<'a, 'b>(&'b Table<'a>, &'static str, &'b mut Givens);

impl Fields<'_, '_> {
    fn maybe(&mut self, key: &str, kind: Kind) -> Result<Option<f64>> {
        self.0
            .quantity(key, kind, &format!("{}.{key}", self.1), self.2)
    }

    fn needed(&mut self, key: &str, kind: Kind) -> Result<f64> {
        let value = self.maybe(key, kind)?;
        self.0.required(key, value)
    }

    fn set(&mut self, field: &mut f64, key: &str, kind: Kind) -> Result<()> {
        *field = self.maybe(key, kind)?.unwrap_or(*field);
        Ok(())
    }
}

fn arrow(root: &Table, givens: &mut Givens) -> Result<ArrowSpec> {
    const KEYS: &[&str] = &[
        "length",
        "diameter",
        "spine",
        "shaft",
        "point",
        "nock",
        "drag_coefficient",
        "damping",
        "vanes",
    ];
    let table = root.required("arrow", root.table("arrow", KEYS)?)?;
    let mut arrow = ArrowSpec::default();
    arrow.vanes = vanes(&table, givens)?;
    let mut fields = Fields(&table, "arrow", givens);
    arrow.length = fields.needed("length", LENGTH)?;
    arrow.diameter = fields.needed("diameter", LENGTH)?;
    arrow.spine = fields.needed("spine", NUMBER)?;
    arrow.shaft = match fields.maybe("shaft", MASS_PER_LENGTH) {
        Ok(Some(per_length)) => per_length * arrow.length,
        _ => fields.needed("shaft", MASS).map_err(or_per_length)?,
    };
    arrow.point = fields.needed("point", MASS)?;
    fields.set(&mut arrow.nock, "nock", MASS)?;
    fields.set(&mut arrow.damping, "damping", RATIO)?;
    arrow.drag_coefficient = fields.maybe("drag_coefficient", NUMBER)?;
    Ok(arrow)
}

fn vanes(arrow: &Table, givens: &mut Givens) -> Result<Vanes> {
    let mut vanes = Vanes::default();
    let Some(table) = arrow.table(
        "vanes",
        &[
            "count", "length", "height", "mass", "position", "offset", "feathers",
        ],
    )?
    else {
        vanes.count = 0;
        return Ok(vanes);
    };
    if let Some(count) = table.text("count")? {
        vanes.count = givens.count(
            &table.place("count"),
            &count,
            Limit::new("arrow.vanes.count", 0.0, 8.0, ""),
        )? as u32;
    }
    vanes.feathers = table.name("feathers")?.unwrap_or(false);
    let mut fields = Fields(&table, "arrow.vanes", givens);
    // A bare shaft is often written with every size at zero, and none of them matters.
    let mut sizes = vanes;
    fields.set(&mut sizes.length, "length", LENGTH)?;
    fields.set(&mut sizes.height, "height", LENGTH)?;
    fields.set(&mut sizes.mass, "mass", MASS)?;
    fields.set(&mut sizes.position, "position", LENGTH)?;
    fields.set(&mut sizes.offset, "offset", ANGLE)?;
    Ok(if vanes.count == 0 { vanes } else { sizes })
}

fn bow(root: &Table, givens: &mut Givens) -> Result<BowSpec> {
    const KEYS: &[&str] = &[
        "kind",
        "speed",
        "draw_weight",
        "draw_length",
        "brace_height",
        "virtual_mass",
        "frame",
    ];
    let table = root.required("bow", root.table("bow", KEYS)?)?;
    if !(table.has("speed") || table.has("draw_weight") && table.has("draw_length")) {
        return table.refuse("", "needs a speed, or a draw_weight and a draw_length");
    }
    // These could be SI, but no bow pulls so little or shoots so fast.
    for (key, unlikely, likely, si) in [
        ("draw_weight", 0.0..=80.0, "lb", "N"),
        ("speed", 140.0..=500.0, "fps", "m/s"),
    ] {
        let bare = table
            .amount(key, FORCE)?
            .and_then(|text| quantity::parse(&text, NUMBER).ok());
        if let Some(n) = bare
            .map(|bare| bare.number)
            .filter(|number| *number > 0.0 && unlikely.contains(number))
        {
            return table.refuse(
                key,
                &format!(
                    "is {n} with no unit; did you mean \"{n} {likely}\"? If not, write \"{n} {si}\""
                ),
            );
        }
    }
    let mut bow = BowSpec::default();
    bow.kind = table.name("kind")?.unwrap_or_default();
    bow.frame = frame(&table, givens)?;
    let mut fields = Fields(&table, "bow", givens);
    bow.speed = fields.maybe("speed", SPEED)?;
    bow.virtual_mass = fields.maybe("virtual_mass", MASS)?;
    fields.set(&mut bow.draw_weight, "draw_weight", FORCE)?;
    fields.set(&mut bow.draw_length, "draw_length", LENGTH)?;
    fields.set(&mut bow.brace_height, "brace_height", LENGTH)?;
    Ok(bow)
}

fn frame(bow: &Table, givens: &mut Givens) -> Result<Option<BowFrame>> {
    const KEYS: &[&str] = &[
        "length",
        "limb_depth",
        "mass",
        "stabiliser_length",
        "stabiliser_mass",
        "grip_stiffness",
        "grip_damping",
    ];
    let Some(table) = bow.table("frame", KEYS)? else {
        return Ok(None);
    };
    let (mut frame, mut fields) = (BowFrame::default(), Fields(&table, "bow.frame", givens));
    fields.set(&mut frame.length, "length", LENGTH)?;
    fields.set(&mut frame.limb_depth, "limb_depth", LENGTH)?;
    fields.set(&mut frame.mass, "mass", MASS)?;
    fields.set(&mut frame.stabiliser_length, "stabiliser_length", LENGTH)?;
    fields.set(&mut frame.stabiliser_mass, "stabiliser_mass", MASS)?;
    fields.set(&mut frame.grip_stiffness, "grip_stiffness", TORSION)?;
    fields.set(&mut frame.grip_damping, "grip_damping", RATIO)?;
    Ok(Some(frame))
}
