//! Whether an arrow suits its bow.

use crate::bow::Bow;
use crate::loose::Loosing;
use crate::matching::Matching;
use crate::{Arrow, Error, Face, Range, Release, ReleaseKind, Rig, Setup, WindField};
use glam::{DVec2, DVec3};

/// A spine within this factor of the matched one is matched. Makers' sizes are about as far apart.
const NEAR_ENOUGH: f64 = 1.1;
/// A bare shaft that lands within this angle of the fletched ones is in their group, rad. It is
/// then matched even if it is a size stiffer, since an archer could not tell the two apart.
const IN_THE_GROUP: f64 = 0.002;
/// A release aid hardly moves the nock, so with one any shaft in the group is matched, unless it is
/// weaker than the matched one by this factor. The thrust still bends it.
const WEAKEST_WITH_AN_AID: f64 = 1.3;

/// How an arrow's spine suits its bow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Verdict {
    /// It bends too little and too quickly. A right-hander's bare shaft lands left, unless its
    /// [reading has reversed](Tune::is_reversed).
    Stiff,
    /// It leaves with little or no yaw rate.
    Matched,
    /// It bends too far and too slowly. A right-hander's bare shaft lands right, unless its
    /// reading has reversed.
    Weak,
}

/// What [`Rig::tune`] finds. All of it is modelled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tune {
    /// How far right of the fletched arrow a bare shaft lands, m. It is `None` if the bare shaft
    /// does not get there.
    pub bare_right: Option<f64>,
    /// How fast the tip is turning to the right as the arrow leaves, rad/s.
    pub yaw_rate: f64,
    /// The nock's greatest distance from the string's line, until it has passed the riser, m.
    pub nock_swing: f64,
    /// From the loose until the nock leaves the string, s.
    pub time_on_string: f64,
    /// The least gap between the arrow's tail and the riser, m. It is negative if any of the shaft
    /// meets it, which deflects the arrow. On a shelf, which a tail may brush, it is how much
    /// further the tail could press before that is a blow.
    pub clearance: f64,
    /// How the spine suits the bow.
    pub verdict: Verdict,
    /// The spine with which this arrow, at the same mass, would leave with no yaw rate, or nearly
    /// none. It is `None` if there is no such spine, or only one that is far too stiff or too weak.
    pub matched_spine: Option<f64>,
    /// Whether the bare shaft lands on the other side from the one that the verdict usually gives,
    /// so that an archer who went by it would change the arrow the wrong way.
    pub is_reversed: bool,
    /// What it was loosed with: the bow's own release, or else the usual one for its kind.
    pub release: Release,
}

impl Tune {
    /// Whether the tail meets the riser.
    pub fn strikes_the_riser(&self) -> bool {
        self.clearance < 0.0
    }

    /// Whether the arrow is matched, and clears the riser.
    pub fn is_tuned(&self) -> bool {
        self.verdict == Verdict::Matched && !self.strikes_the_riser()
    }
}

impl Rig {
    /// Looses this arrow, and shoots a bare shaft beside it at `distance` (m) in calm air. The bare
    /// one has its vanes' mass as tape, so that the two bend alike.
    ///
    /// A bow with a clean loose is given the usual one for its kind. Fails if the distance is out
    /// of reach.
    pub fn tune(&self, distance: f64) -> Result<Tune, Error> {
        let mut setup = self.setup();
        let release = setup.bow.release().by_hand(setup.bow.kind);
        setup.bow.release = Some(release);
        let fletched = Self::new(&setup, self.conditions())?;
        let bare = fletched.bare()?;

        let range = Range::new(distance, 0.0, Face::FiveRing)?;
        let aim = fletched.aim(&range, &WindField::CALM, DVec2::ZERO)?;
        let lands = |rig: &Self| -> Result<Option<f64>, Error> {
            let mut flight = rig.launch(Range::START, aim.direction(), 1.0, 0.0)?;
            let arrival = flight.fly_to(range.place(DVec2::ZERO), DVec3::Z, &WindField::CALM)?;
            Ok(arrival.map(|pose| pose.tip.x))
        };
        let bare_right = lands(&bare)?
            .zip(lands(&fletched)?)
            .map(|(bare, fletched)| bare - fletched);

        let exit = Loosing::new(self.arrow(), &self.bow, release, 1.0, 0.0).exit();
        let spines = Matching::new(self.arrow(), &self.bow);
        let matched_spine = spines.matched().map(|matched| matched.spine);
        let is_in_the_group = bare_right.is_some_and(|right| right.abs() < IN_THE_GROUP * distance);
        let spine = self.arrow().spec().spine;
        let is_forgiven = release.kind == ReleaseKind::Aid && is_in_the_group;
        let stiff_margin = if is_in_the_group {
            NEAR_ENOUGH * NEAR_ENOUGH
        } else {
            NEAR_ENOUGH
        };
        let verdict = match matched_spine {
            Some(matched) if spine > matched * WEAKEST_WITH_AN_AID => Verdict::Weak,
            None if spine > spines.weakest => Verdict::Weak,
            _ if is_forgiven => Verdict::Matched,
            Some(matched) if spine * stiff_margin < matched => Verdict::Stiff,
            Some(matched) if spine > matched * NEAR_ENOUGH => Verdict::Weak,
            Some(_) => Verdict::Matched,
            None if spine < spines.stiffest || spines.own.yaw_rate < 0.0 => Verdict::Stiff,
            None => Verdict::Weak,
        };
        let weak_side = bare_right.map_or(0.0, |right| right * release.hand.sign());
        let is_reversed = match verdict {
            Verdict::Stiff => weak_side > 0.0,
            Verdict::Matched => false,
            Verdict::Weak => weak_side < 0.0,
        };
        Ok(Tune {
            bare_right,
            yaw_rate: exit.yaw_rate * release.hand.sign(),
            nock_swing: exit.nock_swing,
            time_on_string: exit.time_on_string,
            clearance: exit.clearance,
            verdict,
            matched_spine,
            is_reversed,
            release,
        })
    }

    /// The same bow and arrow with the vanes stripped off, and their mass put back as tape.
    pub fn bare(&self) -> Result<Self, Error> {
        let mut setup = self.setup();
        setup.arrow.wrap += f64::from(setup.arrow.vanes.count) * setup.arrow.vanes.mass;
        setup.arrow.vanes.count = 0;
        Self::new(&setup, self.conditions())
    }
}

impl Setup {
    /// What [`Tune::matched_spine`] is for this bow and an arrow of these masses. The arrow's own
    /// spine need not be one that the bow can shoot.
    pub fn matched_spine(&self) -> Result<Option<f64>, Error> {
        let arrow = Arrow::new(&self.arrow)?;
        let bow = Bow::new(self, arrow.mass(), 0.0)?;
        let matched = Matching::new(&arrow, &bow).matched();
        Ok(matched.map(|matched| matched.spine))
    }
}
