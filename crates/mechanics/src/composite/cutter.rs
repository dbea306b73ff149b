//! Finding the piece that a hole takes from a part.
//!
//! Each piece is found in its part's own axes, as the part and the hole's common volume, less the
//! holes that the part already has. Sheets are given a thickness for that, and flattened after.

use super::region::Region;
use super::{facets, wire};
use crate::mesh::{Budget, Polyhedron, Surface, TooComplex};
use crate::{Error, MassProperties, Shape};
use glam::{DMat3, DQuat, DVec3};
use rustc_hash::FxHashMap;

/// The thickness of a sheet, as a share of its least other size.
const MATTER_THICKNESS: f64 = 1e-6;
/// That of a thin hole, as a share of the matter's size. It takes in the facets of any matter that
/// lies along it.
const HOLE_THICKNESS: f64 = 2e-2;
/// The library rounds to 10⁻¹² of a hole's size, so a hole may be only so many times as large as
/// its matter is thick.
const LARGEST_HOLE: f64 = 1e10;
/// A piece that falls short of its hole by this share, of the hole or of the rest of the part, is
/// all of it. Facets cross by less where a hole touches a round wall from inside.
const WHOLE: f64 = 2e-5;
/// A part that has less than this share left is gone. A thin shell's volume is no more exact.
const GONE: f64 = 1e-6;
/// A share of a volume, or of a size, that is only what rounding left.
const ROUNDING: f64 = 1e-9;
/// The share of a length that a turn by a right angle leaves on the wrong axis.
const QUARTER_TURN_ROUNDING: f64 = 1e-14;
/// So many of a piece's triangles, the largest, show whether it only grazes its hole.
const GRAZE_SAMPLES: usize = 32;

/// What one hole takes from one part.
pub(super) struct Piece {
    /// The part's index.
    pub part: usize,
    /// At the part's density, in the body's axes.
    pub matter: MassProperties,
    /// Whether it fills the hole.
    pub is_whole_hole: bool,
}

/// Cuts the holes of one body.
#[derive(Default)]
pub(super) struct Cutter<'a> {
    pub regions: &'a [Region<'a>],
    budget: Budget,
    /// By their indices.
    meshes: FxHashMap<usize, Polyhedron>,
    /// The last part that was cut, which the next hole is likely to be in too.
    last_part: Option<(usize, Polyhedron)>,
    /// For each part, the holes that have taken from it.
    holes_in: Vec<Vec<usize>>,
    /// For each part, the sum of the pieces that they took, as if its density were 1.
    taken_from: Vec<Option<MassProperties>>,
    halvings: u32,
    /// The first hole since the start whose pieces depend on the facets of a round shape.
    pub faceted_hole: Option<usize>,
    /// Whether a round solid has cut a sheet. The edge may run along one row of facets, whose
    /// errors do not cancel, and may be alike by chance at two sizes of facet.
    pub has_faceted_edge: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(regions: &'a [Region<'a>]) -> Self {
        Self {
            regions,
            ..Self::default()
        }
    }

    /// Starts again from whole parts, with facets that are halved so many times.
    pub fn start(&mut self, halvings: u32) {
        self.halvings = halvings;
        self.holes_in = vec![Vec::new(); self.regions.len()];
        self.taken_from = vec![None; self.regions.len()];
        self.last_part = None;
        self.faceted_hole = None;
        self.has_faceted_edge = false;
    }

    /// What a hole would take from some parts, each by its index.
    pub fn pieces(&mut self, hole: usize, parts: &[usize]) -> Result<Vec<Piece>, Error> {
        let mut pieces = Vec::new();
        for &part in parts {
            if self.regions[hole].bounds.meets(&self.regions[part].bounds) {
                let piece = self.piece(hole, part);
                pieces.extend(piece.map_err(|TooComplex| Error::TooComplexToCut(hole))?);
            }
        }
        Ok(pieces)
    }

    /// Takes a hole's pieces out of their parts.
    pub fn take(&mut self, hole: usize, pieces: &[Piece]) {
        for piece in pieces {
            self.holes_in[piece.part].push(hole);
            let density = self.regions[piece.part].density();
            let so_far = &mut self.taken_from[piece.part];
            let pieces = so_far.iter().copied();
            *so_far =
                MassProperties::combine(pieces.chain([piece.matter.scaled(1.0 / density)])).ok();
        }
    }

    fn piece(&mut self, hole_index: usize, part_index: usize) -> Result<Option<Piece>, TooComplex> {
        let hole = &self.regions[hole_index];
        let part = &self.regions[part_index];
        self.budget.spend(1)?;
        if !hole.can_cut(part) || hole.is_clear_of(part) {
            return Ok(None);
        }
        let earlier = self.holes_near(hole, part_index)?;
        let piece = |matter, is_whole_hole| Piece {
            part: part_index,
            matter,
            is_whole_hole,
        };
        let whole_hole = || Some(piece(filled_in(hole, part), true));
        let is_same_kind = hole.dimensions() == part.dimensions();
        self.budget.spend(part.cost_of_depth())?;
        let is_within = is_same_kind && hole.is_within(part);
        if is_within && earlier.is_empty() {
            return Ok(whole_hole());
        }
        if earlier.is_empty()
            && let Some(bore) = hole.bore_through(part)
        {
            return Ok(Some(piece(bore, false)));
        }

        let found = if part.dimensions() == 1 {
            let earlier = Vec::from_iter(earlier.iter().map(|&other| &self.regions[other]));
            wire::piece(part, hole, &earlier, &mut self.budget)?
        } else {
            self.faceted_piece(hole_index, part_index, &earlier, is_within)?
        };
        let Some(own) = found else {
            return Ok(None);
        };
        let extent = own.mass;
        if is_same_kind {
            let smaller = hole.extent.min(part.extent - hole.extent).max(0.0);
            if hole.extent - extent <= WHOLE * smaller + ROUNDING * hole.extent {
                return Ok(whole_hole());
            }
        }
        let size = if is_same_kind {
            hole.extent.min(part.extent)
        } else {
            part.extent
        };
        if extent <= ROUNDING * size {
            return Ok(None);
        }
        if let Some(rest) = self.rest_of(part_index)
            && rest.mass - extent <= GONE * part.extent
        {
            return Ok(Some(piece(rest.scaled(part.density()), false)));
        }
        let matter = placed(own, part).scaled(part.density());
        Ok(Some(piece(matter, false)))
    }

    /// The piece of a solid or a sheet, in the part's own axes and at a density of 1.
    fn faceted_piece(
        &mut self,
        hole_index: usize,
        part_index: usize,
        earlier: &[usize],
        is_within: bool,
    ) -> Result<Option<MassProperties>, TooComplex> {
        let hole = &self.regions[hole_index];
        let part = &self.regions[part_index];
        let mut common = self.hole_polyhedron(hole_index, part)?;
        if !is_within || hole.is_thin() {
            common = self.within_part(&common, part_index)?;
        }
        for &other in earlier {
            if !common.is_empty() {
                let other = self.hole_polyhedron(other, part)?;
                common = common.difference(&other, &mut self.budget)?;
            }
        }
        let is_round = |&index: &usize| facets::round_radius(self.regions[index].shape()).is_some();
        if [hole_index, part_index].iter().chain(earlier).any(is_round) {
            self.faceted_hole.get_or_insert(hole_index);
        }
        let crosses_sheet =
            part.is_thin() && !hole.is_thin() && circle_on_sheet(hole, part).is_none();

        let Some(solid) = common.mass_properties() else {
            return Ok(None);
        };
        if crosses_sheet && self.only_grazes(&common, hole, part)? {
            return Ok(None);
        }
        self.has_faceted_edge |= crosses_sheet && is_round(&hole_index);
        let depth = if part.is_thin() { thickness(part) } else { 1.0 };
        Ok(Some(solid.scaled(1.0 / depth)))
    }

    /// What is left of a part, at a density of 1. The piece that finishes a part is given this, so
    /// that the errors of its facets do not stay behind as matter.
    fn rest_of(&self, part: usize) -> Option<MassProperties> {
        let filled = self.regions[part].filled(1.0);
        match self.taken_from[part] {
            Some(taken) => MassProperties::combine([filled, taken.scaled(-1.0)]).ok(),
            None => Some(filled),
        }
    }

    /// The holes in a part that may overlap a new one, the latest first.
    fn holes_near(&mut self, hole: &Region, part: usize) -> Result<Vec<usize>, TooComplex> {
        let mut near = self.holes_in[part].clone();
        near.retain(|&other| self.regions[other].bounds.meets(&hole.bounds));
        self.budget.spend(near.len())?;
        near.retain(|&other| !self.regions[other].is_clear_of(hole));
        near.reverse();
        Ok(near)
    }

    /// Whether a sheet only lines a hole's wall, as a plate may lie on a step in it.
    fn only_grazes(
        &mut self,
        common: &Polyhedron,
        hole: &Region,
        part: &Region,
    ) -> Result<bool, TooComplex> {
        self.budget.spend(GRAZE_SAMPLES * hole.cost_of_depth())?;
        let mut margin = thickness(part);
        for shape in [hole.shape(), part.shape()] {
            margin += facets::error(shape, self.sides(shape, part)?);
        }
        let area = |&[a, b, c]: &[DVec3; 3]| (b - a).cross(c - a).length_squared();
        let mut faces = Vec::from_iter(common.surface().faces());
        faces.sort_by(|a, b| area(b).total_cmp(&area(a)));
        let (rotation, offset) = part.seen_from(hole);
        let depth = |&[a, b, c]: &[DVec3; 3]| hole.depth(rotation * (a + b + c) / 3.0 + offset);
        let mut largest = faces.iter().take(GRAZE_SAMPLES);
        Ok(largest.all(|face| depth(face) <= margin))
    }

    /// For a part, or for a hole in it.
    fn sides(&self, shape: &Shape, part: &Region) -> Result<u32, TooComplex> {
        let radius = facets::round_radius(shape).unwrap_or(part.radius);
        let part_radius = facets::round_radius(part.shape()).unwrap_or(part.radius);
        // Between the radius of a long part and its length, a hole has as many sides as the part.
        let scale = radius / radius.clamp(part_radius, part.radius.max(part_radius));
        facets::sides(shape, scale, self.halvings).ok_or(TooComplex)
    }

    /// What a hole has in common with the part of this index.
    fn within_part(&mut self, hole: &Polyhedron, index: usize) -> Result<Polyhedron, TooComplex> {
        let part = &self.regions[index];
        let matter = match self.last_part.take() {
            Some((last, matter)) if last == index => matter,
            _ => self.polyhedron(index, part, thickness(part))?,
        };
        let common = matter.intersection(hole, &mut self.budget);
        self.last_part = Some((index, matter));
        common
    }

    /// In the part's own axes.
    fn hole_polyhedron(&mut self, index: usize, part: &Region) -> Result<Polyhedron, TooComplex> {
        let hole = &self.regions[index];
        if hole.radius > LARGEST_HOLE * thickness(part) {
            return Err(TooComplex);
        }
        let (rotation, offset) = hole.seen_from(part);
        let hole_thickness = HOLE_THICKNESS * part.radius;
        if let Some((circle, turn, centre)) = circle_on_sheet(hole, part) {
            let sides = self.sides(&circle, part)?;
            let facets = Surface::of_shape(&circle, sides, hole_thickness);
            let disc = Polyhedron::new(&facets, DVec3::ZERO, &mut self.budget)?;
            return Ok(disc.placed(turn, centre));
        }
        let polyhedron = self.polyhedron(index, part, hole_thickness)?;
        Ok(polyhedron.placed(rotation, offset))
    }

    /// In its own axes, with facets to suit a `part`, and a `thickness` (m) if it is thin.
    fn polyhedron(
        &mut self,
        index: usize,
        part: &Region,
        thickness: f64,
    ) -> Result<Polyhedron, TooComplex> {
        let region = &self.regions[index];
        let Shape::Mesh(mesh) = region.shape() else {
            let sides = self.sides(region.shape(), part)?;
            let facets = Surface::of_shape(region.shape(), sides, thickness);
            return Polyhedron::new(&facets, DVec3::ZERO, &mut self.budget);
        };
        if !self.meshes.contains_key(&index) {
            let polyhedron = Polyhedron::of_mesh(mesh, &mut self.budget)?;
            self.meshes.insert(index, polyhedron);
        }
        Ok(self.meshes[&index].clone())
    }
}

/// The disc that a ball cuts from a flat sheet, which needs far fewer facets than the ball does. It
/// comes with its turn and its centre (m) in the sheet's own axes.
fn circle_on_sheet(hole: &Region, sheet: &Region) -> Option<(Shape, DQuat, DVec3)> {
    let (&Shape::Sphere { radius }, true) = (hole.shape(), sheet.flat_axes().any()) else {
        return None;
    };
    let normal = DVec3::select(sheet.flat_axes(), DVec3::ONE, DVec3::ZERO);
    let (_, centre) = hole.seen_from(sheet);
    let height = centre.dot(normal);
    let squared = (radius - height) * (radius + height);
    (squared > 0.0).then(|| {
        let radius = squared.sqrt();
        let turn = DQuat::from_rotation_arc(DVec3::Y, normal);
        (Shape::Disc { radius }, turn, centre - normal * height)
    })
}

/// A solid's least size, or the thickness that a sheet is given, m.
fn thickness(part: &Region) -> f64 {
    let sizes = 2.0 * part.own_bounds.half();
    let least = DVec3::select(part.flat_axes(), DVec3::INFINITY, sizes).min_element();
    if part.is_thin() {
        MATTER_THICKNESS * least
    } else {
        least
    }
}

/// All of a hole, at the density of the part that it is in.
fn filled_in(hole: &Region, part: &Region) -> MassProperties {
    let back = part.rotation().conjugate();
    let own = hole.filled(1.0).placed(back, -(back * part.centre));
    // A thin hole may be a little off its part, where taking it away would leave negative matter.
    let is_off = |axis: usize| {
        let way = part.rotation() * DVec3::AXES[axis];
        let off = own.centre[axis].abs() + hole.reach(way);
        part.flat_axes().test(axis) && off > ROUNDING * part.radius
    };
    if (0..3).any(is_off) {
        placed(own, part).scaled(part.density())
    } else {
        hole.filled(part.density())
    }
}

/// Takes a piece of positive mass from its part's own axes to the body's.
fn placed(own: MassProperties, part: &Region) -> MassProperties {
    let mut piece = flattened(own, part).placed(part.rotation(), DVec3::ZERO);
    // A quarter turn leaves rounding where there should be 0.
    let least = QUARTER_TURN_ROUNDING * piece.centre.length();
    let is_rounding = piece.centre.abs().cmplt(DVec3::splat(least));
    piece.centre = part.centre + DVec3::select(is_rounding, DVec3::ZERO, piece.centre);
    piece
}

/// A piece in its part's own axes, with no thickness where the part has none, and with 0 where
/// symmetry has left only rounding.
fn flattened(piece: MassProperties, part: &Region) -> MassProperties {
    let kept = DVec3::select(part.flat_axes(), DVec3::ZERO, DVec3::ONE);
    let is_rounding = piece.centre.abs().cmplt(ROUNDING * part.own_bounds.half());
    let centre = DVec3::select(is_rounding, DVec3::ZERO, piece.centre * kept);

    // This is Σ m r rᵀ, in which each direction has a row and a column of its own.
    let spread = DMat3::IDENTITY * (0.5 * piece.moment_sum()) - piece.inertia;
    let squares = spread.diagonal().max(DVec3::ZERO) * kept;
    let moment = |i: usize| squares[(i + 1) % 3] + squares[(i + 2) % 3];
    let entry = |i: usize, j: usize| {
        let product = piece.inertia.col(i)[j] * kept[i] * kept[j];
        if i == j {
            moment(i)
        } else if product.abs() < ROUNDING * (squares[i] * squares[j]).sqrt() {
            0.0
        } else {
            product
        }
    };
    let columns = [0, 1, 2].map(|i| [0, 1, 2].map(|j| entry(i, j)));
    MassProperties {
        mass: piece.mass,
        centre,
        inertia: DMat3::from_cols_array_2d(&columns),
    }
}
