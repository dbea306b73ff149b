//! Where the eye is in each phase of a shot, and how it moves between them.

use super::play::{Last, Phase, Play};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use windage_archery::{Range, Shot};

/// The view across the window's shorter side, as twice the tangent of its half angle.
pub const WIDE: f32 = 0.78;
/// At full draw the face fills this share of the shorter side.
const FACE_SHARE: f32 = 0.27;
const NEAR: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    /// What it looks at. A move eases this too, so the subject stays in view on the way.
    pub at: Vec3,
    /// In the same measure as [`WIDE`].
    pub field: f32,
}

/// A camera in a window of a known size: all that is needed to know where things land on screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Vec3,
    /// Right, up and backwards.
    pub axes: Mat3,
    /// The width of a pixel at a depth of one metre.
    pub pixel: f32,
    pub size: Vec2,
}

/// From 0 to 1 with a gentle start and end.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn between_fields(from: f32, to: f32, share: f32) -> f32 {
    from * (to / from).powf(share)
}

/// The field of view on the shooting line, which closes in with the draw.
pub fn aiming_field(play: &Play) -> f32 {
    let rules = play.round().rules();
    // A small face fills less, so that the flag on the boss stays in view.
    let across = (2.0 * rules.face.radius() as f32 / FACE_SHARE).max(2.3);
    let closest = across / (rules.distance as f32 + 0.7);
    between_fields(WIDE, closest.min(WIDE), ease(play.zoom as f32))
}

impl Camera {
    fn looking(eye: Vec3, at: Vec3, field: f32) -> Self {
        Self { eye, at, field }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, share),
            at: self.at.lerp(other.at, share),
            field: between_fields(self.field, other.field, share),
        }
    }

    /// The least share of the window's height that the field spans. It grows as the view closes in.
    fn tallness(&self) -> f32 {
        0.74 - 0.24 * ease((self.field - 0.45) / 0.3)
    }

    pub fn lens(&self, size: Vec2) -> Lens {
        let forward = (self.at - self.eye).normalize_or(Vec3::NEG_Z);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
        let axes = Mat3::from_cols(right, right.cross(forward), -forward);
        // A tall window is taken as less so, or the face would be too small a share of its height.
        Lens {
            eye: self.eye,
            axes,
            pixel: self.field / size.min_element().max(size.y * self.tallness()),
            size,
        }
    }

    /// Behind the arrow, with the pin's resting place in the middle of the view.
    fn on_the_line(play: &Play) -> Self {
        let eye = Range::START.as_vec3() + Vec3::new(0.0, 0.14, 0.7);
        Self::looking(
            eye,
            play.round().range().place(play.hold).as_vec3(),
            aiming_field(play),
        )
    }

    /// Just behind the arrow and to its left, slowing to a halt before it strikes.
    fn chasing(play: &Play, shot: &Shot) -> Self {
        let (time, impact) = (play.shot_time(), shot.impact().pose);
        let stop = (impact.time - 0.6 / impact.velocity.length().max(1.0)).max(0.0);
        // A parabola rounds off the corner of min(time, stop).
        let braking = (0.06f64.min(stop) - (time - stop).abs()).max(0.0);
        let followed = shot.pose(time.min(stop) - braking * braking / 0.24);
        let (tip, along) = (
            followed.tip.as_vec3(),
            followed.velocity.as_vec3().normalize_or(Vec3::NEG_Z),
        );
        let eye = tip - along * 1.45 + Vec3::new(-0.3, 0.2, 0.0);
        let ahead = (tip + along * 4.0).lerp(
            impact.tip.as_vec3(),
            ease((time / impact.time) as f32 * 3.0 - 2.0),
        );
        let chase = Self::looking(eye.with_y(eye.y.max(0.45)), ahead, WIDE);
        let line = Self::on_the_line(play);
        let carried = line.eye + tip - Range::START.as_vec3();
        Self {
            eye: carried,
            at: carried + (line.at - line.eye).normalize() * 6.0,
            ..line
        }
        .towards(chase, 1.0 - (1.0 - (time as f32 / 0.25).min(1.0)).powi(3))
    }

    /// From the sunny side and a little above, where both the shaft and its sway show.
    fn close_up(play: &Play, last: &Last) -> Self {
        let (shot, length) = (&last.played.shot, last.arrow.spec().length);
        let pose = shot.pose(play.shot_time());
        let focus = (pose.tip - pose.axis * (0.42 * length + shot.impact().depth / 2.0)).as_vec3();
        let drift = if play.session.settings.reduced_motion {
            0.0
        } else {
            0.03 * play.phase_time as f32
        };
        let away = if shot.impact().stuck { 1.6 } else { 3.0 };
        // One in the grass is seen from low down, with the horizon and whatever lies ahead of it.
        let low = 1.0 - ease((focus.y - 0.1) / 0.3);
        let eye = focus + Vec3::new(-0.62 + 0.38 * low - drift, 0.26, 0.75).normalize() * away;
        Self::looking(
            eye,
            focus + Vec3::Y * (0.25 * low - 0.05),
            WIDE * (0.85 + 0.15 * low),
        )
    }

    fn replaying(play: &Play, last: &Last, above: bool) -> Self {
        let shot = &last.played.shot;
        let time = play.shot_time().min(shot.impact().pose.time);
        let middle = |shot: &Shot| {
            (shot.pose(time).tip - shot.pose(time).axis * last.arrow.spec().length / 2.0).as_vec3()
        };
        let (arrow, ghost) = (middle(shot), middle(last.ghost.as_ref().unwrap_or(shot)));
        let apart = (ghost - arrow).clamp_length_max(0.8);
        let focus = arrow + apart / 2.0;
        let from = if above {
            Vec3::new(0.0, 1.7, 0.55)
        } else {
            Vec3::new(1.55, 0.22, 0.2)
        };
        Self::looking(
            focus + from * (1.0 + 0.6 * apart.length()),
            focus - Vec3::Y * 0.05,
            WIDE * 0.85,
        )
    }

    fn wanted(play: &Play) -> Self {
        match (play.phase, &play.last) {
            (Phase::Flying, Some(last)) if !play.session.settings.reduced_motion => {
                Self::chasing(play, &last.played.shot)
            }
            (Phase::CloseUp, Some(last)) => Self::close_up(play, last),
            (Phase::Replay { above }, Some(last)) => Self::replaying(play, last, above),
            _ => Self::on_the_line(play),
        }
    }
}

/// Eases the camera from each phase into the next. With reduced motion it cuts.
#[derive(Default)]
pub struct Operator {
    shown: Option<(Phase, Camera)>,
    leaving: Option<Camera>,
}

impl Operator {
    pub fn frame(&mut self, play: &Play) -> Camera {
        if let Some((_, camera)) = self.shown.filter(|(phase, _)| *phase != play.phase) {
            // The chase begins from the line by itself.
            self.leaving = (play.phase != Phase::Flying && !play.session.settings.reduced_motion)
                .then_some(camera);
        }
        let share = ease(play.phase_time as f32 / 0.55);
        self.leaving = self.leaving.filter(|_| share < 1.0);
        let wanted = Camera::wanted(play);
        let camera = self
            .leaving
            .map_or(wanted, |from| from.towards(wanted, share));
        self.shown = Some((play.phase, camera));
        camera
    }
}

impl Lens {
    /// How far in front of the eye a place is, m.
    pub fn depth(&self, place: Vec3) -> f32 {
        (self.eye - place).dot(self.axes.z_axis)
    }

    /// The width of a pixel at a place, m.
    pub fn pixel_at(&self, place: Vec3) -> f32 {
        self.pixel * self.depth(place).max(NEAR)
    }

    /// Where a place is on screen, in pixels from the top left, if it is in front.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let local = self.axes.transpose() * (place - self.eye);
        (local.z < -NEAR)
            .then(|| self.size / 2.0 + Vec2::new(local.x, -local.y) / (-local.z * self.pixel))
    }

    /// Whether any of a ball might be in view.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let (local, half) = (
            self.axes.transpose() * (centre - self.eye),
            self.size * self.pixel / 2.0,
        );
        local.z < radius
            && local
                .truncate()
                .abs()
                .cmplt(half * -local.z + radius * (1.0 + half))
                .all()
    }

    /// From places relative to the eye into clip space. Depth runs from 1 at the near plane to 0 at
    /// infinity, which keeps a float's precision even at full zoom.
    pub fn matrix(&self) -> Mat4 {
        let scale = 2.0 / (self.size * self.pixel);
        Mat4::from_cols(
            Vec4::X * scale.x,
            Vec4::Y * scale.y,
            Vec4::NEG_W,
            Vec4::Z * NEAR,
        ) * Mat4::from_mat3(self.axes.transpose())
    }
}
