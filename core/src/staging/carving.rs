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
    /// That of a mark, at some `presence`, if it has a wound that reaches a figure.
    pub fn of(shown: &ShownMark, posed: &PosedFigure, presence: f32) -> Option<Self> {
        let (wound, opening) = shown.mark.wound.zip(shown.opening())?;
        let point = shown.mark.point;
        let scale = posed.model.scale();
        let [length, width] = opening.size.map(|half| half * wound.opened() * presence);
        let reach = wound.reach * presence;
        (length.min(width).min(reach) > 0.0).then_some(())?;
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

    /// Those of a figure.
    pub fn all<'a>(frame: &'a Frame, gore: Shown<'a>, posed: &'a PosedFigure) -> impl Iterator<Item = Self> + 'a {
        gore.victim(posed.body).into_iter().flat_map(move |victim| {
            let shown = victim
                .marks
                .list
                .iter()
                .filter(|mark| mark.wound.is_some())
                .filter_map(|mark| ShownMark::on(posed, mark, frame));
            shown.filter_map(|shown| Self::of(&shown, posed, frame.presence(victim.fading)))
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
