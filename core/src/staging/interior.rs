//! The bare flesh of a figure: the caps of its cuts, the faces of its slices, and the mouths of its wounds.

use super::layout::{FLESH_MOUTH, FLESH_SECTION, FLESH_STUMP, FLESH_TATTERS, FigureInstance};
use super::mesh_draw::first_index;
use super::{Arena, FigurePlan, MeshDraw, carving};
use crate::SegmentId;
use crate::gore::{Cause, Edge, Mark, PosedFigure};

/// The pixels of radius from which a stump shows how it was made.
const STUMP_PIXELS: f32 = 4.0;

impl FigurePlan {
    /// Adds that of the current figure, which is seen at `footprint` metres of rest space a pixel.
    pub(super) fn add_interior(&mut self, posed: &PosedFigure, marks: &[Mark], instance: FigureInstance, footprint: f32, arena: &mut Arena) {
        let model = &posed.model;
        let open = posed.segments.open_cuts();
        let sliced = posed.portion.cut_segments();
        for cut in &model.cuts.planes {
            let Some(stump) = model.stumps[cut.segment.index()] else { continue };
            // Two segments that are sliced a little differently would leave a gap at their joint.
            let is_uneven = sliced.contains(cut.segment) || sliced.contains(cut.holder);
            let sides = [(false, cut.holder), (true, cut.segment)].into_iter().filter(|_| is_uneven || open.contains(cut.segment));
            let edge = edge_of(cut.segment, marks).filter(|_| stump.radius >= STUMP_PIXELS * footprint && open.contains(cut.segment));
            for (is_piece, segment) in sides.filter(|(_, segment)| posed.segments.contains(*segment)) {
                let face = || model.stump_face(cut.segment, is_piece);
                if edge == Some(Edge::Clean) || !open.contains(cut.segment) {
                    let flat = self.push(instance, Some(segment), FLESH_SECTION);
                    self.caps.extend(MeshDraw::staged(model, &face().flat, flat, arena));
                    continue;
                }
                let dome = self.push(instance, Some(segment), FLESH_STUMP);
                self.caps.extend(model.mesh.cap_of(cut.segment, is_piece).map(|range| MeshDraw::new(model, range, dome, None, 0)));
                if edge == Some(Edge::Torn) {
                    let tatters = self.push(instance, Some(segment), FLESH_TATTERS);
                    self.caps.extend(MeshDraw::staged(model, &face().tatters, tatters, arena));
                }
            }
        }
        for (facet, face) in posed.portion.facets().iter().zip(posed.portion.faces(model)) {
            let flat = self.push(instance, Some(facet.segment), if facet.is_torn { FLESH_STUMP } else { FLESH_SECTION });
            self.caps.extend(MeshDraw::staged(model, &face.flat, flat, arena));
            let tatters = self.push(instance, None, FLESH_TATTERS);
            self.caps.extend(MeshDraw::staged(model, &face.tatters, tatters, arena));
        }
        self.add_mouths(posed, instance);
    }

    /// The skin round each cavity is drawn once more, and each of its pixels that is open looks inside.
    fn add_mouths(&mut self, posed: &PosedFigure, instance: FigureInstance) {
        let model = &posed.model;
        self.mouths.clear();
        self.mouths.extend(self.cavities.iter().map(|cavity| cavity.opened));
        let base = first_index(model, 1 + model.lods.len() + model.far_skins.len());
        for segment in carving::carved_segments(posed, &self.cavities).ids() {
            let mouths = self.push(instance, Some(segment), FLESH_MOUTH);
            let ranges = model.clusters.ranges_in(segment, &self.mouths);
            self.caps.extend(ranges.map(|range| MeshDraw::new(model, base + range.start..base + range.end, mouths, None, 0)));
        }
    }
}

fn edge_of(segment: SegmentId, marks: &[Mark]) -> Option<Edge> {
    marks.iter().find_map(|mark| match mark.cause {
        Cause::Cut(cut, edge) if cut == segment => Some(edge),
        _ => None,
    })
}
