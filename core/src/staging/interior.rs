//! The bare flesh of a figure: the caps of its cuts, the faces of its slices, and the mouths of its wounds.

use glam::Vec3;

use super::layout::{FLESH_MOUTH, FLESH_SECTION, FLESH_STUMP, FLESH_TATTERS, FigureInstance, MESH_RICH};
use super::{Arena, FigurePlan, MeshDraw};
use crate::SegmentId;
use crate::gore::{Cause, Edge, Marks, PosedFigure};
use crate::math::{Bounds, mix, ramp};

/// A stump's radii within which its cap and its tatters lie.
const STUMP_REACH: f32 = 2.0;

impl FigurePlan {
    /// Adds the current figure's caps and faces. A wound shows its layers from a half width of `rich_width`, and a cut from `rich_radius`.
    pub(super) fn add_cuts(
        &mut self,
        posed: &PosedFigure,
        marks: Option<&Marks>,
        instance: FigureInstance,
        [rich_width, rich_radius]: [f32; 2],
        arena: &mut Arena,
    ) {
        self.add_caps(posed, marks, instance, [rich_width, rich_radius], arena);
        let widest = posed.portion.wounds().iter().map(|wound| wound.radius).fold(0.0, f32::max);
        let faces = posed.portion.wounds().first().map_or(instance, |wound| seared(instance, marks, wound.point.rest));
        let is_rich = widest >= rich_radius || self.hollows(rich_width).next().is_some();
        self.add_faces(posed, faces, needs_of(is_rich), arena);
    }

    /// The boxes round the wounds that are looked into. Such a wound goes on through any cut that it meets.
    fn hollows(&self, rich_width: f32) -> impl Iterator<Item = Bounds> {
        self.cavities.iter().filter(move |cavity| cavity.width >= rich_width).map(|cavity| cavity.opened)
    }

    fn add_caps(
        &mut self,
        posed: &PosedFigure,
        marks: Option<&Marks>,
        instance: FigureInstance,
        [rich_width, rich_radius]: [f32; 2],
        arena: &mut Arena,
    ) {
        let model = &posed.model;
        let open = posed.segments.open_cuts();
        let sliced = posed.portion.cut_segments();
        // Two segments that are sliced a little differently would leave a gap at their joint.
        let cuts =
            model.cuts.planes.iter().filter(|cut| {
                open.contains(cut.segment) || sliced.contains(cut.segment) || sliced.contains(cut.holder)
            });
        for (cut, stump) in cuts.filter_map(|cut| Some((cut, model.stumps[cut.segment.index()]?))) {
            let reach = Bounds::around(stump.point.rest, Vec3::splat(STUMP_REACH * stump.radius));
            let is_hollow = self.hollows(rich_width).any(|hollow| hollow.meets(reach));
            // A cap inside a joint that holds shows only in that gap.
            let needs = needs_of(is_hollow || (open.contains(cut.segment) && stump.radius >= rich_radius));
            let instance = seared(instance, marks, stump.point.rest);
            let edge = match open.contains(cut.segment) {
                true => edge_of(cut.segment, marks).filter(|_| needs != 0).unwrap_or_default(),
                false => Edge::Clean,
            };
            let sides = [(false, cut.holder), (true, cut.segment)];
            for (is_piece, segment) in sides.into_iter().filter(|(_, segment)| posed.segments.contains(*segment)) {
                let face = || model.stump_face(cut.segment, is_piece);
                if edge == Edge::Clean {
                    let flat = self.push(instance, Some(segment), FLESH_SECTION);
                    self.caps.extend(MeshDraw::staged(model, &face().flat, flat, needs, arena));
                    if open.contains(cut.segment) {
                        self.caps.extend(MeshDraw::staged(model, &face().bulges, flat, needs, arena));
                    }
                } else {
                    let dome = self.push(instance, Some(segment), FLESH_STUMP);
                    self.caps.extend(
                        model
                            .mesh
                            .cap_of(cut.segment, is_piece)
                            .map(|range| MeshDraw::new(model, range, dome, None, needs)),
                    );
                }
                if edge == Edge::Torn {
                    let tatters = self.push(instance, Some(segment), FLESH_TATTERS);
                    self.caps.extend(MeshDraw::staged(model, &face().tatters, tatters, needs, arena));
                }
            }
        }
    }

    fn add_faces(&mut self, posed: &PosedFigure, instance: FigureInstance, needs: u32, arena: &mut Arena) {
        for (facet, face) in posed.portion.facets().iter().zip(posed.portion.faces(&posed.model)) {
            let flat =
                self.push(instance, Some(facet.segment), if facet.is_torn { FLESH_STUMP } else { FLESH_SECTION });
            self.caps.extend(MeshDraw::staged(&posed.model, &face.flat, flat, needs, arena));
            if facet.is_torn {
                let tatters = self.push(instance, None, FLESH_TATTERS);
                self.caps.extend(MeshDraw::staged(&posed.model, &face.tatters, tatters, needs, arena));
            }
        }
    }

    /// The skin round each cavity is drawn once more, from the model's own or from a `far` skin, and each of its pixels that is open looks inside.
    pub(super) fn add_mouths(
        &mut self,
        posed: &PosedFigure,
        instance: FigureInstance,
        far: Option<usize>,
        rich_width: f32,
        arena: &mut Arena,
    ) {
        let stray = far.map_or(0.0, |far| posed.model.far_skins[far].error);
        let instance = FigureInstance { swell_size: [stray, posed.size], ..instance };
        for run in self.mouths.find(&posed.model, far, &self.cavities, rich_width) {
            let (segment, is_rich, indices) = self.mouths.run(run);
            if posed.segments.contains(segment) {
                let indices = arena.copy(indices);
                let mouths = self.push(instance, Some(segment), FLESH_MOUTH);
                self.caps.push(MeshDraw::of_staged_indices(&posed.model, indices, mouths, needs_of(is_rich)));
            }
        }
    }
}

fn needs_of(is_rich: bool) -> u32 {
    if is_rich { MESH_RICH } else { 0 }
}

/// An instance for the flesh of a cut about a point, which a burn there has dried and darkened.
fn seared(instance: FigureInstance, marks: Option<&Marks>, rest: Vec3) -> FigureInstance {
    /// The depths of burn over which it does, and the share of each colour's level that is then left.
    const SEARING: [f32; 2] = [0.3, 0.9];
    const CHARRED: f32 = 0.36;
    let Some(burns) = marks.map(|marks| &marks.burns).filter(|burns| !burns.is_empty()) else { return instance };
    let share = ramp(SEARING[0], SEARING[1], burns.depth_at(rest));
    let darkened = |level: u8| (f32::from(level) * mix(1.0, CHARRED, share)) as u8;
    let [dryness, presence] = instance.dryness_presence;
    FigureInstance {
        palette: instance.palette.map(|color| u32::from_le_bytes(color.to_le_bytes().map(darkened))),
        dryness_presence: [dryness.max(share), presence],
        ..instance
    }
}

fn edge_of(segment: SegmentId, marks: Option<&Marks>) -> Option<Edge> {
    marks?.list.iter().find_map(|mark| match mark.cause {
        Cause::Cut(cut, edge) if cut == segment => Some(edge),
        _ => None,
    })
}
