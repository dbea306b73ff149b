//! Bodies whose holes take away only the matter that is there.
//!
//! [`region`] answers what can be told from a shape's sizes, which is enough for most holes that
//! lie wholly inside. For the rest, [`facets`] makes polyhedra and [`cutter`] intersects them. That
//! is done again with finer facets until the body's figures stop changing. Rods and hoops need no
//! facets: [`wire`] follows them.

mod cutter;
mod facets;
mod outline;
mod region;
mod wire;

use crate::{Error, MassProperties, Part, Principal, Shape, hole};
use cutter::{Cutter, Piece};
use glam::{DMat3, DVec3};
use region::Region;

/// Halving the facets must change the body by less than this share. The error that is left is then
/// about a third of it, since it goes as the square of a facet's size.
const SETTLED: f64 = 4e-4;
/// How many times the facets may be halved.
const MOST_HALVINGS: u32 = 6;
/// Pieces that add up to a whole hole within this share are that hole, but for their facets.
const WHOLE: f64 = 1e-5;
/// Densities within this share of each other are one, typed to four figures.
const SAME_DENSITY: f64 = 5e-4;
/// A hole may be denser than its matter by this share, as when one of them is given by its mass.
const ROUNDED_DENSITY: f64 = 0.02;
/// A share of a mass or a moment that is only what rounding left.
const ROUNDING: f64 = 1e-12;

/// What a part does in a [`Composite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It counts in full, wherever it lies: as matter, or if it is a [hole](Part::hole) as a
    /// negative mass. So parts that overlap add up.
    InFull,
    /// It empties its shape of the parts before it, each at its own density, and its own mass is
    /// ignored. It takes no points. A thin hole takes only thin matter that lies along it.
    Cut,
    /// A [hole](Part::hole) with a density of its own, for matter of its own kind: solid, sheet or
    /// wire. Wholly within matter, it takes that density away. Otherwise it must have the matter's
    /// density, and is cut. If it meets no part before it, it is tried on those after it.
    CutAtOwnDensity,
}

/// A body made by adding parts and cutting holes, in order.
///
/// A hole that lies wholly in one part has its closed-form figures. With others the body's mass,
/// centre and moments are right to 0.1 %.
///
/// ```
/// use windage_mechanics::{Amount, Composite, DVec3, Part, Role, Shape};
///
/// let plate = Part::new(Shape::Box { size: DVec3::new(4.0, 1.0, 4.0) }, Amount::Density(1.0))?;
/// let drill = Part::new(Shape::Cylinder { radius: 1.0, length: 9.0 }, Amount::Mass(1.0))?;
/// let body = Composite::new(&[(plate, Role::InFull), (drill, Role::Cut)])?;
/// assert!((body.whole.mass - (16.0 - std::f64::consts::PI)).abs() < 1e-9);
/// # Ok::<(), windage_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Composite {
    /// What each part adds, in the body's axes. A hole's mass and moments are negative, or zero if
    /// it takes nothing.
    pub parts: Vec<MassProperties>,
    /// Their sum.
    pub whole: MassProperties,
}

impl Composite {
    /// Cuts the holes, and sums what is left.
    ///
    /// It fails with [`Error::ImpossibleHole`], [`Error::HoleOffThePart`],
    /// [`Error::HoleDensityDiffers`] or [`Error::TooComplexToCut`], which name the hole.
    pub fn new(parts: &[(Part, Role)]) -> Result<Self, Error> {
        let in_full = Vec::from_iter(parts.iter().map(|(part, _)| part.mass_properties()));
        if parts.iter().all(|(_, role)| *role == Role::InFull) {
            return Self::of(in_full);
        }
        if parts
            .iter()
            .all(|(part, role)| part.is_hole() || *role == Role::Cut)
        {
            return Err(Error::ImpossibleHole(0));
        }
        let regions = Vec::from_iter(parts.iter().map(|(part, _)| Region::new(part)));
        let mut cutter = Cutter::new(&regions);
        let mut coarser: Option<Result<Self, Error>> = None;
        let mut halvings = 0;
        let mut was_settling = false;
        loop {
            cutter.start(halvings);
            let mut rows = in_full.clone();
            cut_all(parts, &mut cutter, &mut rows)?;
            let finer = Self::of(rows);
            let Some(faceted_hole) = cutter.faceted_hole else {
                return finer;
            };
            match (&coarser, &finer) {
                (Some(Ok(a)), Ok(b)) => {
                    let may_be_chance = cutter.has_faceted_edge && !was_settling;
                    if agree(&a.whole, &b.whole, SETTLED) && !may_be_chance {
                        return finer;
                    }
                    was_settling = agree(&a.whole, &b.whole, 4.0 * SETTLED);
                }
                (Some(Err(_)), Err(_)) => return finer,
                _ => was_settling = false,
            }
            if halvings == MOST_HALVINGS {
                return Err(Error::TooComplexToCut(faceted_hole));
            }
            coarser = Some(finer);
            halvings += 1;
        }
    }

    /// The index of a hole that takes away an end, a corner or a side of the body, so that its
    /// parts' own shapes no longer show where it would touch a floor. A bore does not.
    pub fn hole_in_outline(parts: &[(Part, Role)]) -> Option<usize> {
        outline::cutting_hole(parts)
    }

    fn of(parts: Vec<MassProperties>) -> Result<Self, Error> {
        let whole = hole::sum(&parts)?;
        Ok(Self { parts, whole })
    }
}

/// Replaces the row of each hole that is cut with what it takes.
fn cut_all(
    parts: &[(Part, Role)],
    cutter: &mut Cutter,
    rows: &mut [MassProperties],
) -> Result<(), Error> {
    // Negative masses are among these, so that a hole which runs into one leaves it empty too.
    let mut matter = Vec::new();
    let mut before_their_matter = Vec::new();
    for (index, (part, role)) in parts.iter().enumerate() {
        match role {
            Role::InFull if matches!(part.shape(), Shape::Point { .. }) => {}
            Role::InFull => matter.push(index),
            Role::Cut => {
                let pieces = cutter.pieces(index, &matter)?;
                rows[index] = cut(cutter, index, &matter, &pieces)?;
            }
            Role::CutAtOwnDensity => match cut_at_own_density(cutter, index, &mut matter)? {
                Some(row) => rows[index] = row,
                None => before_their_matter.push(index),
            },
        }
    }
    for index in before_their_matter {
        match cut_at_own_density(cutter, index, &mut matter)? {
            Some(row) => rows[index] = row,
            None if has_no_matter_to_miss(cutter, index) => {}
            None => rows[index] = cut(cutter, index, &matter, &[])?,
        }
    }
    Ok(())
}

/// Takes a hole's pieces away, and gives its row.
fn cut(
    cutter: &mut Cutter,
    index: usize,
    matter: &[usize],
    pieces: &[Piece],
) -> Result<MassProperties, Error> {
    let regions = cutter.regions;
    let hole = &regions[index];
    let lies_along = |&part: &usize| hole.can_cut(&regions[part]);
    if hole.is_thin() && pieces.is_empty() && !matter.iter().any(lies_along) {
        return Err(Error::HoleOffThePart(index));
    }
    cutter.take(index, pieces);
    let size: f64 = pieces.iter().map(|piece| piece.matter.mass.abs()).sum();
    let mass: f64 = pieces.iter().map(|piece| piece.matter.mass).sum();
    if mass < -ROUNDED_DENSITY * size {
        return Err(Error::ImpossibleHole(index));
    }
    if mass <= WHOLE * size {
        return Ok(MassProperties {
            mass: 0.0,
            centre: hole.centre,
            inertia: DMat3::ZERO,
        });
    }
    let mut taken = pieces[0].matter;
    if pieces.len() > 1 {
        taken = MassProperties::combine(pieces.iter().map(|piece| piece.matter))?;
        let filled = hole.filled(regions[pieces[0].part].density());
        if agree(&filled, &taken, WHOLE) {
            taken = filled;
        }
    }
    Ok(taken.scaled(-1.0))
}

/// The hole's row, unless it meets none of the `matter`. A negative mass joins that list.
fn cut_at_own_density(
    cutter: &mut Cutter,
    index: usize,
    matter: &mut Vec<usize>,
) -> Result<Option<MassProperties>, Error> {
    let regions = cutter.regions;
    let hole = &regions[index];
    let mut own_kind = matter.clone();
    own_kind.retain(|&part| regions[part].dimensions() == hole.dimensions());
    let pieces = cutter.pieces(index, &own_kind)?;
    if pieces.is_empty() {
        return Ok(None);
    }
    let density = hole.density().abs();
    let density_of = |piece: &Piece| regions[piece.part].density();
    let is_dense_enough = |piece: &Piece| density_of(piece) * (1.0 + ROUNDED_DENSITY) >= density;
    let at_own_density = |piece: &Piece| piece.matter.scaled(density / density_of(piece));

    let filled = hole.filled(density);
    let dense = || pieces.iter().filter(|piece| is_dense_enough(piece));
    let is_in_one = dense().any(|piece| piece.is_whole_hole);
    let is_in_several = MassProperties::combine(dense().map(at_own_density))
        .is_ok_and(|together| agree(&filled, &together, WHOLE));
    let meets_negative_mass = pieces.iter().any(|piece| density_of(piece) < 0.0);
    if (is_in_one || is_in_several) && !meets_negative_mass {
        matter.push(index);
        return Ok(Some(filled.scaled(-1.0)));
    }
    let differs = |piece: &Piece| (density_of(piece).abs() / density - 1.0).abs() > SAME_DENSITY;
    if pieces.iter().any(differs) {
        return Err(Error::HoleDensityDiffers(index));
    }
    cut(cutter, index, &own_kind, &pieces).map(Some)
}

/// Whether a hole can only be meant as a negative mass: the body has no matter of its kind, or has
/// a point with moments, which stands for something whose outline was not given.
fn has_no_matter_to_miss(cutter: &Cutter, hole: usize) -> bool {
    let mut matter = cutter.regions.iter().filter(|part| part.is_matter());
    let dimensions = cutter.regions[hole].dimensions();
    matter.clone().all(|part| part.dimensions() != dimensions)
        || matter.any(|part| part.has_unknown_size())
}

/// Whether two bodies' masses, centres and principal moments agree to a `share`.
fn agree(one: &MassProperties, other: &MassProperties, share: f64) -> bool {
    let sum = other.moment_sum();
    let gyration = (sum / other.mass).sqrt();
    let about = |axis: DVec3| {
        let [a, b] = [one, other].map(|body| axis.dot(body.inertia * axis));
        (a - b).abs() <= share * b + ROUNDING * sum
    };
    (one.mass - other.mass).abs() <= share * other.mass
        && one.centre.distance(other.centre) <= share * gyration
        && one.inertia.abs_diff_eq(other.inertia, share * sum)
        && Principal::of(other.inertia).axes.into_iter().all(about)
}
