//! The bodies and pieces of a frame, for a host that draws them itself.

use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::Frame;
use crate::anatomy::SkinPoint;
use crate::gore::PosedFigure;
use crate::{BodyId, BodyState, HostSpace, Model, PieceId, SegmentSet};

/// One body or severed piece, which the host draws with the meshes of its [`Character`](crate::Character).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Draw<'a> {
    /// The body that it is, or came from.
    pub body: BodyId,
    /// Its own name, if it is a piece.
    pub piece: Option<PieceId>,
    /// The body's state.
    pub state: BodyState,
    /// Its character's model.
    pub model: &'a Arc<Model>,
    /// The segments that it has.
    pub segments: SegmentSet,
    /// From 1 down to 0 as it fades away.
    pub presence: f32,
    /// The `draw` argument of the includes' functions. It holds for this frame, and its meaning for this release.
    pub constants: [u32; 4],
    is_marked: bool,
    has_holes: bool,
    pub(crate) space: HostSpace,
    posed: &'a PosedFigure,
    blend: f32,
}

impl Draw<'_> {
    /// Constants with which the includes change nothing, for a mesh that shares a character's shaders and is not one.
    pub const UNTOUCHED: [u32; 4] = [u32::MAX, u32::MAX, 0, 1.0_f32.to_bits()];

    /// Constants with which they discard everything, for the meshes of a body that has burst or faded away.
    pub const NOTHING: [u32; 4] = [0; 4];

    /// Whether all of the mesh is drawn, with no hole in it. If so, `gristle_discards` can be left out.
    pub fn is_whole(&self) -> bool {
        self.presence >= 1.0
            && !self.has_holes
            && self.posed.portion.is_whole()
            && self.model.segment_ids().all(|segment| self.segments.contains(segment))
    }

    /// Whether its body has blood or wounds on it. If not, `gristle_surface` changes nothing, and can be left out.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }

    /// Whether it is drawn in exactly the pose that the host gave for this frame. If so, the host can keep its own joint
    /// matrices.
    pub fn is_as_posed(&self) -> bool {
        !self.posed.drawn.is_empty()
    }

    pub(crate) fn portion(&self) -> &crate::Portion {
        &self.posed.portion
    }

    pub(crate) fn world_from_rest(&self, bone: usize) -> Affine3A {
        self.posed.bone_at(bone, self.blend, 0.0, Vec3::ZERO)
    }

    pub(crate) fn world_from_rest_at(&self, point: &SkinPoint) -> Affine3A {
        point.blend(|bone| self.world_from_rest(bone))
    }
}

impl<'a> Frame<'a> {
    /// Every body that has not burst or faded away, each followed by its pieces.
    pub fn draws(&self) -> impl Iterator<Item = Draw<'a>> + use<'a> {
        let Self { blend, space, .. } = *self;
        // The first header of the wound buffer is that of `Draw::UNTOUCHED`.
        (1..).zip(self.figures()).map(move |(index, (gore, posed))| {
            let mask = posed.segments.mask();
            let marks = gore.victim(posed.body).map(|victim| &victim.marks);
            let is_wounded = marks.is_some_and(|marks| marks.list.iter().any(|mark| mark.wound.is_some()));
            Draw {
                body: posed.body,
                piece: posed.piece,
                state: posed.state,
                model: &posed.model,
                segments: posed.segments,
                presence: posed.presence,
                is_marked: marks.is_some_and(|marks| !marks.is_empty()),
                has_holes: is_wounded && gore.context.settings.holes,
                constants: [mask as u32, (mask >> u32::BITS) as u32, index, posed.presence.to_bits()],
                space,
                posed,
                blend,
            }
        })
    }
}
