//! Where a rival's body, head, hands and bow are.

use crate::view::demeanour::Demeanour;
use crate::view::ease::ease;
use crate::view::scene::bow::brace_height;
use glam::{Affine3A, Quat, Vec3};
use std::f32::consts::FRAC_PI_2;
use windage_archery::{BowSpec, Range};

/// Between the feet, m.
pub const FEET: Vec3 = Vec3::new(-0.2, 0.0, 0.31);
/// The head's radius, m.
pub const HEAD: f32 = 0.15;
/// From the feet to a shoulder and to the neck, m.
const SHOULDER: Vec3 = Vec3::new(0.03, 1.18, 0.19);
const NECK: Vec3 = Vec3::new(0.05, 1.29, 0.0);
/// The length of an upper arm and of a forearm, m.
const BONE: f32 = 0.28;
/// With the bow up, the arrow crosses it this far ahead of the origin, and is drawn so far back from there, m.
const AHEAD: f32 = 0.37;
const DRAW_LENGTH: f32 = 0.64;
/// From the arrow down to the bow hand, m.
pub const GRIP: f32 = 0.055;

pub struct Stance {
    /// From the feet; and from the middle of the head, which looks along its own +x.
    pub body: Affine3A,
    pub head: Affine3A,
    /// The shoulder, elbow and hand of the bow arm, and of the drawing arm.
    pub arms: [[Vec3; 3]; 2],
    /// From where the arrow crosses the bow, which shoots along its own −z.
    pub bow: Affine3A,
    /// How far behind that the string's middle is, and is at rest, m.
    pub string: f32,
    pub brace: f32,
    pub is_nocked: bool,
}

impl Stance {
    pub fn of(demeanour: Demeanour, spec: &BowSpec, clock: f32) -> Self {
        let Demeanour {
            raised,
            pull,
            loosed,
            mood,
            waving,
            ..
        } = demeanour;
        let [glad, sad] = [mood.max(0.0), (-mood).max(0.0)];
        let since = loosed.unwrap_or(0.0).min(10.0);
        let breath = 0.006 * (2.0 * clock).sin() * (1.0 - raised);
        let lift = Vec3::Y * (breath + 0.09 * glad * (6.0 * clock).sin().abs());
        let body =
            Affine3A::from_rotation_translation(Quat::from_rotation_z(-0.1 * sad), FEET + lift);

        let shake = 0.3 * sad * (5.0 * clock).sin();
        let look = Quat::from_rotation_y(0.15 + (FRAC_PI_2 - 0.3) * raised + shake)
            * Quat::from_rotation_z(0.25 * glad - 0.4 * sad);
        let neck = body.transform_point3(NECK + Vec3::X * 0.04 * raised);
        let head = Affine3A::from_rotation_translation(look, neck + look * Vec3::Y * 0.9 * HEAD);

        // Once it is loosed the bow tips forward in the open hand.
        let down = Vec3::new(0.12, 0.92, -0.14).lerp(Vec3::new(0.0, 1.5, -0.22), glad)
            - Vec3::Y * 0.1 * sad;
        let place = (down + lift).lerp(Range::START.as_vec3() - Vec3::Z * AHEAD, raised);
        let tipped = 0.45 * (1.0 - raised) * (1.0 - glad) + 0.4 * ease(since / 0.6) * raised;
        let bow = Affine3A::from_rotation_translation(Quat::from_rotation_x(-tipped), place);
        let brace = brace_height(spec.kind);
        let hum = 0.03 * (-since / 0.12).exp() * (90.0 * since).sin();
        let string = brace + (DRAW_LENGTH - brace) * pull + hum;

        // The drawing hand goes on back along the neck, and then drops.
        let anchor = Range::START.as_vec3() + Vec3::Z * (DRAW_LENGTH - AHEAD);
        let followed = anchor + Vec3::new(0.02, -0.01, 0.22) * ease(since / 0.14);
        let fingers = match loosed {
            Some(_) => body
                .transform_point3(Vec3::new(0.16, 0.72, 0.36))
                .lerp(followed, raised),
            None => bow.transform_point3(Vec3::Z * string),
        };
        let aloft = body.transform_point3(Vec3::new(0.1, 1.6, 0.42 + 0.09 * (9.0 * clock).sin()));
        let brow = head.transform_point3(Vec3::new(1.15, 0.35, 0.4) * HEAD);
        let fingers = fingers.lerp(aloft, glad.max(waving)).lerp(brow, sad);

        let shoulder = |side: f32| body.transform_point3(SHOULDER * Vec3::new(1.0, 1.0, side));
        let elbows_way = Vec3::new(0.1, -0.6, 1.0).lerp(Vec3::new(0.4, 0.55, 1.0), raised);
        Self {
            arms: [
                arm(
                    shoulder(-1.0),
                    bow.transform_point3(Vec3::NEG_Y * GRIP),
                    Vec3::new(-0.5, -1.0, -0.3),
                ),
                arm(shoulder(1.0), fingers, elbows_way),
            ],
            is_nocked: loosed.is_none(),
            body,
            head,
            bow,
            string,
            brace,
        }
    }
}

/// Its elbow bends as near to one `way` as the hand allows.
fn arm(shoulder: Vec3, hand: Vec3, way: Vec3) -> [Vec3; 3] {
    let half = (hand - shoulder) / 2.0;
    let out = (BONE * BONE - half.length_squared()).max(0.0).sqrt();
    let elbow = shoulder + half + way.reject_from(half).normalize_or_zero() * out;
    [shoulder, elbow, hand]
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::Rival;

    #[test]
    fn at_full_draw_the_arrow_lies_on_the_line_that_it_is_flown_from_and_no_arm_is_stretched() {
        let drawn = Demeanour {
            raised: 1.0,
            pull: 1.0,
            ..Demeanour::default()
        };
        for rival in Rival::LADDER {
            let stance = Stance::of(drawn, &rival.bow().setup().bow, 0.0);
            for back in [0.0, stance.string] {
                let place = stance.bow.transform_point3(Vec3::Z * back);
                assert!(place.truncate().distance(Range::START.as_vec3().truncate()) < 1e-6);
            }
            for [shoulder, elbow, hand] in stance.arms {
                assert!(
                    (shoulder.distance(elbow) - BONE).abs() < 0.01
                        && (elbow.distance(hand) - BONE).abs() < 0.01
                );
            }
            let anchor = stance.arms[1][2];
            assert!(anchor.distance(stance.head.translation.into()) < HEAD + 0.05);
        }
    }
}
