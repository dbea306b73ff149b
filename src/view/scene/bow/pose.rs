//! How the bow is held at one moment: at rest, rising to the eye, at full draw, or just loosed.

use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, Vec3A};
use std::f32::consts::{PI, TAU};
use windage_archery::BowKind;

/// The arrow's height above the grip, and the line of sight's, m.
pub const REST: f32 = 0.048;
pub const SIGHT_LINE: f32 = 0.15;
/// The sight's pin is this far in front of the grip, and at full draw the eye this far behind it.
/// That is a little behind the archer's own, so that the string is in view, m.
pub const SIGHT_AHEAD: f32 = 0.17;
const EYE_BEHIND: f32 = 0.84;
/// From the grip to the string at full draw, m.
const DRAW_LENGTH: f32 = 0.68;
/// There the hand sinks by this, so that no fingertip looms at the foot of a tall window, m.
const UNDER_THE_JAW: f32 = 0.025;
/// The bow's field of view at rest, and at full draw.
const FIELD_AT_REST: f32 = 0.95;
const FIELD_DRAWN: f32 = 0.62;
/// After the loose, the bow is in view for this long before the camera has left it behind, s.
const FOLLOW_THROUGH: f32 = 0.4;
/// In the eye's axes: where the open drawing hand is then seen, how far it goes on back from there,
/// and how far the bow moves, m.
const HAND_OPENS_AT: Vec3 = Vec3::new(0.16, -0.112, -0.4);
const HAND_GOES: Vec3 = Vec3::new(0.03, -0.03, 0.36);
const BOW_GOES: Vec3 = Vec3::new(-0.13, -0.02, -0.12);

/// Places are in the bow's axes, unless they are said to be in the eye's.
pub struct Pose {
    /// From the bow's axes to the eye's.
    pub bow: Affine3A,
    pub field: f32,
    /// From 0 at rest to 1 at the eye.
    pub raised: f32,
    /// The share of the stroke that is drawn.
    pub pull: f32,
    /// The middle of the string.
    pub string: Vec3,
    /// How wide the string's blur is as it hums, m.
    pub hum: f32,
    pub is_nocked: bool,
    /// From 1 as the arrow is brought to the string to 0 once it is on.
    nocking: f32,
    /// The turn of the arrow that points its odd vane away from the bow, rad.
    pub cock_vane: f32,
    /// Where the drawing hand's fingers are.
    pub fingers: Vec3,
    /// In the eye's axes: the shoulder of the bow arm, and the elbow of the drawing arm.
    pub shoulder: Vec3,
    pub elbow: Vec3,
}

/// From the grip to the string at rest, m.
pub fn brace_height(kind: BowKind) -> f32 {
    match kind {
        BowKind::Longbow => 0.165,
        BowKind::Compound => 0.19,
        _ => 0.225,
    }
}

impl Pose {
    /// In a window of `size`, or `None` if the bow is not in view.
    pub fn of(state: &FrameState, size: Vec2) -> Option<Self> {
        let motion = state.motion;
        let time = motion.act_time as f32;
        let stays = state.settings.reduced_motion;
        let loosed = match motion.act {
            Act::Home if size.x > size.y => None,
            _ if state.is_rivals_turn() || motion.regard > 0.5 => return None,
            Act::Aiming => None,
            Act::Flying if stays || time < FOLLOW_THROUGH => Some(time),
            _ => return None,
        };
        let kind = state.rules().setup.bow.kind;
        let raised = ease(motion.zoom as f32 * 1.25 - 0.1);
        // It comes up from below with each new arrow, which is then nocked.
        let is_fresh = motion.act == Act::Aiming && state.game.last.is_some() && !stays;
        let still_to_do = |from: f32, takes: f32| {
            if is_fresh {
                (1.0 - ease((time - from) / takes)) * (1.0 - raised)
            } else {
                0.0
            }
        };

        let mut bow = held(kind, size, raised);
        bow.translation.y -= 1.1 * still_to_do(0.1, 0.25).max(2.0 * motion.regard as f32);
        let brace = brace_height(kind);
        let pull = motion.pull as f32;
        let string = Vec3::new(0.0, REST, brace + (DRAW_LENGTH - brace) * pull);
        let mut pose = Self {
            bow,
            field: FIELD_AT_REST + (FIELD_DRAWN - FIELD_AT_REST) * raised,
            raised,
            pull,
            string,
            hum: 0.0,
            is_nocked: true,
            nocking: still_to_do(0.2, 0.22),
            cock_vane: PI,
            fingers: string,
            shoulder: Vec3::new(0.02, -0.56, -0.1).lerp(Vec3::new(-0.19, -0.29, -0.1), raised),
            elbow: Vec3::new(0.66, -0.46, -0.3).lerp(Vec3::new(0.17, -0.12, 0.25), pull),
        };
        let anchored = ease(4.0 * pull * raised - 3.0);
        pose.fingers = pose.arrow().0 - Vec3::Y * UNDER_THE_JAW * anchored;
        if let Some(time) = loosed {
            pose.follow_through(time, brace, stays);
        }
        if state.settings.left_handed {
            pose.mirror();
        }
        Some(pose)
    }

    /// The string hums, the hand goes on back, and the bow tips forward in the open hand as the arm
    /// swings it aside. The eye draws back a little to see it all.
    fn follow_through(&mut self, time: f32, brace: f32, stays: bool) {
        let ringing = (-time / 0.16).exp();
        self.pull = 0.0;
        self.is_nocked = false;
        self.string.z = brace + 0.02 * ringing * (TAU * 13.0 * time).cos();
        self.hum = 0.009 * ringing;
        self.raised *= 1.0 - ease(time / 0.16);
        self.field += (FIELD_AT_REST - self.field) * ease(time / 0.3);
        let fingers = self
            .bow
            .transform_point3(self.fingers)
            .lerp(HAND_OPENS_AT, ease(time / 0.08))
            + HAND_GOES * ease((time - 0.14) / 0.25);
        let swung = ease(time / 0.28);
        let tipped =
            Quat::from_rotation_y(0.5 * swung) * Quat::from_rotation_x(-0.85 * ease(time / 0.46));
        self.bow *= Affine3A::from_quat(tipped);
        self.bow.translation += Vec3A::from(BOW_GOES * swung);
        self.fingers = self.bow.inverse().transform_point3(fingers);
        let gone = if stays {
            0.12 * ease(time / 0.6)
        } else {
            1.3 * ease((time - 0.14) / (FOLLOW_THROUGH - 0.14)).powi(2)
        };
        self.bow.translation.y -= gone;
        self.shoulder.y -= gone;
    }

    fn mirror(&mut self) {
        let mirror = Vec3::new(-1.0, 1.0, 1.0);
        self.bow = Affine3A::from_scale(mirror) * self.bow;
        self.shoulder *= mirror;
        self.elbow *= mirror;
        self.cock_vane = 0.0;
    }

    /// Swings the raised bow about the eye until its sight is at this slope, right and up.
    pub fn follow_the_pin(&mut self, slope: Vec2) {
        let towards = (slope * self.raised).extend(-1.0).normalize();
        self.bow = Affine3A::from_quat(Quat::from_rotation_arc(Vec3::NEG_Z, towards)) * self.bow;
    }

    /// Its nock, and the way that it points: over the rest.
    pub fn arrow(&self) -> (Vec3, Vec3) {
        let nock = self.string + Vec3::new(0.015, 0.07, 0.05) * self.nocking;
        let rest = Vec3::new(-0.03 * self.nocking, REST + 0.04 * self.nocking, 0.0);
        (nock, (rest - nock).normalize())
    }
}

/// Lowered and canted at rest, and upright on the line of sight when raised.
fn held(kind: BowKind, size: Vec2, raised: f32) -> Affine3A {
    let room = (size.x / size.y / 1.6).clamp(0.4, 1.0);
    let at_rest = Vec3::new(0.06 + 0.17 * room, -0.25 - 0.42 * (1.0 - room), -0.98);
    let turn_at_rest = Quat::from_euler(EulerRot::YXZ, 0.2 + 0.32 * room, 0.02, -0.2 - 0.32 * room);
    // A compound is sighted through its string. With the others the string passes beside the pin,
    // and a longbow is canted, which takes its upper limb out of the way.
    let (yaw, cant) = match kind {
        BowKind::Compound => (0.0, 0.0),
        BowKind::Longbow => (0.0, -0.12),
        _ => (0.008, 0.0),
    };
    let turn = Quat::from_rotation_y(yaw) * Quat::from_rotation_z(cant);
    let sighted = match kind {
        BowKind::Longbow => {
            Vec3::new(0.0, REST - SIGHT_LINE, 0.0) - turn * Vec3::new(0.0, REST, -SIGHT_AHEAD)
        }
        _ => -(turn * Vec3::new(0.0, SIGHT_LINE, -SIGHT_AHEAD)),
    };
    let drawn = sighted - Vec3::Z * (EYE_BEHIND + SIGHT_AHEAD);
    Affine3A::from_rotation_translation(
        turn_at_rest.slerp(turn, raised),
        at_rest.lerp(drawn, raised),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a place on the raised bow is seen, in pixels from the pin in a view 720 high.
    fn seen(kind: BowKind, place: Vec3) -> Vec2 {
        let at = held(kind, Vec2::new(1280.0, 720.0), 1.0).transform_point3(place);
        at.truncate() / -at.z * 720.0 / FIELD_DRAWN
    }

    #[test]
    fn at_full_draw_the_sight_is_on_the_pin_and_the_arrow_runs_up_to_it() {
        for kind in [BowKind::Recurve, BowKind::Compound] {
            let sight = seen(kind, Vec3::new(0.0, SIGHT_LINE, -SIGHT_AHEAD));
            assert!(sight.length() < 1.0, "{sight}");
            let nock = seen(kind, Vec3::new(0.0, REST, DRAW_LENGTH));
            let rest = seen(kind, Vec3::new(0.0, REST, 0.0));
            assert!(nock.y < rest.y && rest.y < 0.0, "{nock} {rest}");
            assert!((0.0..60.0).contains(&nock.x), "the string is at {nock}");
            assert!(rest.x.abs() < 4.0, "{rest}");
        }
    }
}
