//! The units in which a setup's fields are read and written.

use crate::units::{
    ANGLE, FORCE, Kind, LENGTH, MASS, NUMBER, RATIO, SPEED, STIFFNESS, TORSION, Unit,
};
use windage_archery::Field;

/// The kind of quantity that a field takes.
pub fn kind(field: &Field) -> Kind {
    if field.key().ends_with("damping") {
        return RATIO;
    }
    let is_in = |kind: &Kind| kind.unit(field.unit).is_some_and(|unit| unit.size == 1.0);
    let kinds = [LENGTH, MASS, FORCE, SPEED, ANGLE, TORSION, STIFFNESS];
    kinds.into_iter().find(is_in).unwrap_or(NUMBER)
}

/// The unit in which an archer would give it, if it has any.
pub fn customary(field: &Field) -> Option<&'static Unit> {
    let name = match (field.path, field.unit) {
        ("arrow.length" | "arrow.vanes.length" | "arrow.vanes.height" | "bow.draw_length", _) => {
            "in"
        }
        (
            "arrow.diameter"
            | "arrow.vanes.position"
            | "bow.frame.limb_depth"
            | "bow.release.centre_shot"
            | "sight.unit",
            _,
        ) => "mm",
        ("bow.frame.mass", _) => "kg",
        ("bow.release.button_preload", _) => "N",
        ("bow.speed_with", _) => "gr",
        (_, "m") => "cm",
        (_, "kg") => "g",
        (_, "N") => "lb",
        (_, "m/s") => "fps",
        (_, "rad") => "deg",
        (_, si) => si,
    };
    kind(field).unit(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_archery::Section;

    #[test]
    fn every_field_with_a_unit_can_be_given_one() {
        for field in Section::ALL.iter().flat_map(|section| section.fields) {
            assert_eq!(
                customary(field).is_none(),
                field.unit.is_empty(),
                "{}",
                field.path
            );
        }
    }
}
