//! What is gone from a figure's flesh, as rows for `wounds/carving.glsl`: the cavities of its wounds, and its facets.
//! Metres in constants are for a body of the usual height.

use glam::{Vec3, Vec4};

use super::layout::{TISSUE_BONES, TISSUE_FAT, TISSUE_MUSCLE, TISSUE_ORGANS};
use super::shown_marks::ShownMark;
use crate::frame::Shown;
use crate::gore::{PosedFigure, Wound};
use crate::math::{Bounds, ramp, tangent};
use crate::rules::WoundShape;
use crate::{Frame, SegmentSet};

pub(super) type Row = [u32; 4];

/// The rows of a cavity, and of a facet.
pub(super) const CAVITY_ROWS: usize = 5;
pub(super) const FACET_ROWS: usize = 2;
/// Metres beyond its ellipsoid that a cavity's torn edge, and the wider tear in cloth, may reach.
const EDGE_MARGIN: f32 = 0.02;
/// Half lengths of a crater within which pellets stray, and of a bite within which teeth leave marks.
const PELLET_REACH: f32 = 2.4;
const TOOTH_REACH: f32 = 1.7;
/// Metres of bruise round an open wound, and half lengths of it round a blunt blow.
const COLLAR: f32 = 0.011;
const BRUISE_REACH: f32 = 1.5;
/// Metres over which the lips of a gash or a bite swell.
const LIPS: f32 = 0.022;
/// Metres that a cavity's wall must be from bone for that to have gone: of bone that is whole, and of bone that is broken.
const TOUGHNESS: [f32; 2] = [0.08, 0.007];
/// The depths of wound over which bone breaks.
const BREAKING: [f32; 2] = [0.95, 1.15];

pub(super) fn row(values: Vec4) -> Row {
    values.to_array().map(f32::to_bits)
}

/// A wound as it is at the moment that is drawn.
#[derive(Clone, Copy)]
pub(super) struct Cavity {
    rows: [Row; CAVITY_ROWS],
    /// Holds all the skin that it opens.
    pub opened: Bounds,
    /// Holds its bruise and its pits too.
    pub bruised: Bounds,
    /// Half its width.
    pub width: f32,
}

impl Cavity {
    /// That of a mark, at some `presence`, if it has a wound of at least some half width that reaches a figure.
    pub fn of(shown: &ShownMark, posed: &PosedFigure, presence: f32, least_width: f32) -> Option<Self> {
        let (wound, opening) = shown.mark.wound.zip(shown.opening())?;
        let point = shown.mark.point;
        let scale = posed.model.scale();
        let [length, width] = opening.size.map(|half| half * wound.opened() * presence);
        let reach = wound.reach * presence;
        (length.min(width).min(reach) > 0.0 && width >= least_width).then_some(())?;
        let into = wound.into.try_normalize()?;
        let along = tangent(into, wound.along);
        let pits = match wound.shape {
            WoundShape::Crater => PELLET_REACH,
            WoundShape::Bite => TOOTH_REACH,
            _ => 1.0,
        };
        let bruise = match wound.shape {
            WoundShape::Crush => opening.size[0] * BRUISE_REACH * presence,
            WoundShape::Gash | WoundShape::Bite => LIPS * scale,
            _ => COLLAR * scale,
        };
        let mouth = Bounds::around(point.rest, Vec3::splat(length + EDGE_MARGIN * scale));
        let opened = mouth.union(Bounds::around(
            point.rest + into * (reach - width).max(0.0),
            Vec3::splat(width + EDGE_MARGIN * scale),
        ));
        let bruised = opened.union(Bounds::around(point.rest, Vec3::splat((length + bruise * 1.3).max(length * pits))));
        posed.model.clusters.segments_in(bruised).any(|segment| posed.segments.contains(segment)).then_some(())?;
        let radius = (length * pits).max(reach).max(length + bruise * 1.3) + EDGE_MARGIN * scale;
        let bone = posed.model.inner.nearest_bone(point.segment, point.rest + into * reach / 2.0);
        let rows = [
            row(point.rest.extend(radius)),
            row(along.extend(length)),
            row(into.extend(width)),
            row(Vec4::new(reach, toughness(&wound) * scale, opening.dryness, shown.mark.seed)),
            [wound.shape as u32, bone as u32, bruise.to_bits(), 0],
        ];
        Some(Self { rows, opened, bruised, width })
    }

    /// The rows that say where it is and what it takes away, and not how dry it is.
    pub fn shape_rows(&self) -> [Row; CAVITY_ROWS] {
        let [centre, along, into, [reach, ..], labels] = self.rows;
        [centre, along, into, [reach, 0, 0, 0], labels]
    }

    /// The least gap to its untorn wall from a triangle, as `smooth_gap` in `wounds/carving.glsl` measures that.
    pub fn gap_to(&self, corners: [Vec3; 3]) -> f32 {
        /// Outside the skin it is a dome, of this share of its half length.
        const DOME_SHARE: f32 = 0.7;
        let [centre, along, into] = [0, 1, 2].map(|index| Vec4::from(self.rows[index].map(f32::from_bits)));
        let (length, reach) = (along.w, f32::from_bits(self.rows[3][0]));
        let [centre, along, into] = [centre, along, into].map(Vec4::truncate);
        let axes = [along, into.cross(along), into];
        let corners = corners.map(|corner| Vec3::from(axes.map(|axis| axis.dot(corner - centre))));
        let gap = |point: Vec3| {
            let depth = if point.z > 0.0 { reach } else { self.width.max(length * DOME_SHARE) };
            let radii = Vec3::new(length, self.width, depth);
            let radial = (point / radii).length();
            (radial - 1.0) * radial / (point / (radii * radii)).length().max(f32::MIN_POSITIVE)
        };
        let bounds = Bounds::of(corners);
        corners.map(gap).into_iter().fold(gap(Vec3::ZERO.max(bounds.min).min(bounds.max)), f32::min)
    }

    /// The most metres outside that wall to which `opening_at` tears skin, or cloth. The figures are that function's.
    pub fn most_fraying(&self, is_cloth: bool, scale: f32) -> f32 {
        const OVERLAP: f32 = 0.0015;
        /// The share of the raggedness that the tear and the fray reach together.
        const TEAR: f32 = 0.52;
        /// Half widths by which the skin splits where it has burst.
        const SPLIT: f32 = 0.41;
        let is = |shape: WoundShape| self.rows[4][0] == shape as u32;
        let raggedness = (self.width * if is(WoundShape::Gash) { 0.8 } else { 1.05 }).min(0.046 * scale);
        let has_burst = is(WoundShape::Ragged) || is(WoundShape::Crush);
        let star = if has_burst { 1.0 } else { 0.6 * f32::from(is(WoundShape::Puncture)) };
        let cloth = if is_cloth { (self.width * 0.35).clamp(0.003 * scale, 0.01 * scale) } else { 0.0 };
        TEAR * raggedness + SPLIT * star * self.width.min(0.03) + cloth + OVERLAP * scale
    }

    /// Those of a figure.
    pub fn all<'a>(
        frame: &'a Frame,
        gore: Shown<'a>,
        posed: &'a PosedFigure,
        least_width: f32,
    ) -> impl Iterator<Item = Self> + 'a {
        gore.victim(posed.body).into_iter().flat_map(move |victim| {
            let shown = victim
                .marks
                .list
                .iter()
                .filter(|mark| mark.wound.is_some())
                .filter_map(|mark| ShownMark::on(posed, mark, frame));
            shown.filter_map(move |shown| Self::of(&shown, posed, frame.presence(victim.fading), least_width))
        })
    }
}

/// A round drills through bone, and anything else must first beat it to pieces.
fn toughness(wound: &Wound) -> f32 {
    let broken = ramp(BREAKING[0], BREAKING[1], wound.depth);
    if wound.shape == WoundShape::Puncture { 0.0 } else { crate::math::mix(TOUGHNESS[0], TOUGHNESS[1], broken) }
}

/// The segments in which some cavities, or its facets, take any skin from a figure.
pub(super) fn carved_segments(posed: &PosedFigure, cavities: &[Cavity]) -> SegmentSet {
    let opened: SegmentSet =
        cavities.iter().flat_map(|cavity| posed.model.clusters.segments_in(cavity.opened)).collect();
    (opened | posed.portion.cut_segments()) & posed.segments
}

/// A header, then the cavities, then two rows for each facet.
pub(super) fn rows<'a>(
    posed: &'a PosedFigure,
    cavities: impl Iterator<Item = Cavity> + 'a,
    count: usize,
) -> impl Iterator<Item = Row> + 'a {
    let facets = posed.portion.facets();
    let tissue = &posed.profile.tissue;
    let has = [
        (tissue.has_bones, TISSUE_BONES),
        (tissue.has_organs, TISSUE_ORGANS),
        (tissue.has_fat, TISSUE_FAT),
        (tissue.has_muscle, TISSUE_MUSCLE),
    ];
    let tissues = has.into_iter().filter_map(|(has, bit)| has.then_some(bit)).sum();
    let header = [count as u32, facets.len() as u32, posed.model.scale().to_bits(), tissues];
    let facets = facets
        .iter()
        .flat_map(|facet| [row(facet.normal.extend(facet.offset)), [facet.segment.index() as u32, 0, 0, 0]]);
    [header].into_iter().chain(cavities.flat_map(|cavity| cavity.rows)).chain(facets)
}
