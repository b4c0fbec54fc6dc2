//! A frame that owns what it shows.

use std::sync::Arc;

use super::{Dropped, Frame, Shown};
use crate::error::{Error, ensure};
use crate::gore::{
    BakedTile, Context, GibRecord, Gut, Lodged, MovingSurface, PoseBuffers, PosedFigure, Poses, Ripple, Sheet, Slots,
    SpareMarks, Tiling, Victims,
};
use crate::{BodyId, BoneMatrix, Figure, HostSpace, Lens, Particles, PieceId, StainKind, SurfaceId, Transform};

/// A copy of a [`Frame`] that borrows nothing, so that one thread can record it while another steps. It is `Send` and
/// `Sync`. Keep two or three and fill them in turn: each keeps its memory, and allocates only to hold more than it ever has.
#[derive(Default)]
pub struct Snapshot {
    /// It is `None` for a frame that has no gore.
    context: Option<Context>,
    poses: Poses,
    victims: Victims,
    stains: Slots,
    carriers: Vec<MovingSurface>,
    sheets: Tiling<Sheet>,
    baked: Tiling<BakedTile>,
    ripples: Vec<Ripple>,
    stain_counts: [usize; StainKind::ALL.len()],
    gibs: Vec<GibRecord>,
    guts: Vec<Gut>,
    lodged: Vec<Lodged>,
    dropped: Dropped,
    particles: [Option<Particles>; 2],
    blend: f32,
    /// A copy of the camera's lens, for [`View::lens`](crate::View::lens). [`Self::fill`] leaves it as it is.
    pub lens: Lens,
    /// The host's world. Joint matrices are given back in it, and the renderer takes a view to be in it.
    /// [`Self::fill`] leaves it as it is.
    pub space: HostSpace,
    spare_poses: Vec<PoseBuffers>,
    spare_marks: Vec<SpareMarks>,
}

impl Snapshot {
    /// Becomes a copy of a frame.
    pub fn fill(&mut self, frame: &Frame) {
        self.blend = frame.blend;
        for (copy, source) in self.particles.iter_mut().zip(frame.particles) {
            match source {
                Some(source) => copy.get_or_insert_with(|| source.clone()).copy_drawn_from(source),
                None => *copy = None,
            }
        }
        self.context = frame.gore.map(|gore| gore.context.clone());
        let Some(gore) = frame.gore else { return self.poses.retain(|_| false) };
        self.poses.copy_from(gore.poses, &mut self.spare_poses);
        self.victims.copy_marks_from(gore.victims, gore.context, &mut self.spare_marks);
        self.stains.copy_from(gore.stains);
        gore.carriers.clone_into(&mut self.carriers);
        self.sheets.copy_from(gore.sheets);
        self.baked.copy_from(gore.baked);
        self.ripples.clear();
        self.ripples.reserve(Ripple::MOST);
        self.ripples.extend_from_slice(gore.ripples);
        gore.gibs.clone_into(&mut self.gibs);
        gore.guts.clone_into(&mut self.guts);
        gore.lodged.clone_into(&mut self.lodged);
        self.stain_counts = *gore.stain_counts;
        self.dropped = gore.dropped;
    }

    /// What to draw.
    pub fn frame(&self) -> Frame<'_> {
        let shown = self.context.as_ref().map(|context| Shown {
            context,
            poses: &self.poses,
            victims: &self.victims,
            stains: &self.stains,
            carriers: &self.carriers,
            sheets: &self.sheets,
            baked: &self.baked,
            ripples: &self.ripples,
            stain_counts: &self.stain_counts,
            gibs: &self.gibs,
            guts: &self.guts,
            lodged: &self.lodged,
            dropped: self.dropped,
        });
        Frame { space: self.space, ..Frame::new(shown, self.particles.each_ref().map(Option::as_ref), self.blend) }
    }

    /// Moves the moment that is drawn within the last step, for a thread that draws one snapshot several times.
    pub fn set_blend(&mut self, blend: f32) {
        self.blend = blend;
    }

    /// Gives a body, or one of its pieces, the pose that the host draws it in, from
    /// [`Character::pose`](crate::Character::pose). Its wounds and stumps are then exactly there, whatever the last step's
    /// pose was. A pose that is far from that one, as it is just after a teleport, is an error that changes nothing.
    pub fn set_pose(&mut self, body: BodyId, piece: Option<PieceId>, pose: &[BoneMatrix]) -> Result<(), Error> {
        let posed = self.figure(body, piece)?;
        check_pose(posed, pose)?;
        pose.clone_into(&mut posed.drawn);
        Ok(())
    }

    /// The same for the weights of its model's morphs, as [`Figure::morphs`] takes them.
    pub fn set_morphs(&mut self, body: BodyId, piece: Option<PieceId>, weights: &[f32]) -> Result<(), Error> {
        self.figure(body, piece).map(|posed| posed.hold_morphs(weights))
    }

    /// Leaves out a body that the host does not draw, with its wounds and its guts. Its pieces stay.
    pub fn hide_body(&mut self, body: BodyId) {
        self.poses.retain(|posed| posed.body != body || posed.is_piece());
        self.guts.retain(|gut| gut.body != body);
    }

    /// Gives each moving surface that has blood on it the place that the host draws it in, so that the blood is exactly
    /// there. `place_of` answers in the host's world, and with `None` for a surface that is to stay as the steps had it.
    pub fn set_surfaces(&mut self, place_of: impl Fn(SurfaceId) -> Option<Transform>) {
        for carrier in &mut self.carriers {
            if let Some(place) = place_of(carrier.surface).filter(|place| place.is_sound()) {
                carrier.now = self.space.transform_to_gristle(place);
                carrier.previous = carrier.now;
            }
        }
    }

    fn figure(&mut self, body: BodyId, piece: Option<PieceId>) -> Result<&mut PosedFigure, Error> {
        let name = || piece.map_or_else(|| format!("body {}", body.0), |piece| format!("piece {}", piece.0));
        let cause = "is not in the snapshot: it has gone, or no step has had it yet";
        self.poses.get_mut(body, piece).ok_or_else(|| Error::invalid(name(), cause))
    }

    /// Shows a living body in a pose that is known to be sound, even if no step has had the body yet.
    #[doc(hidden)]
    pub fn show_living(&mut self, figure: &Figure) {
        if self.poses.of(figure.body).is_empty() {
            _ = self.poses.admit(figure);
        }
        let posed = self.poses.get_mut(figure.body, None);
        if let Some(posed) =
            posed.filter(|posed| posed.is_alive() && Arc::ptr_eq(&posed.model, figure.model) && figure.is_posed())
        {
            figure.bones.clone_into(&mut posed.drawn);
        }
    }

    /// Leaves out the bodies that have been removed since the last step, with their pieces.
    #[doc(hidden)]
    pub fn retain_bodies(&mut self, keep: impl Fn(BodyId) -> bool) {
        self.poses.retain(|posed| keep(posed.body));
    }
}

/// Checks that a pose could be that of a figure within a step of its own.
fn check_pose(posed: &PosedFigure, pose: &[BoneMatrix]) -> Result<(), Error> {
    let place = format_args!("the pose of body {}", posed.body.0);
    let (given, count) = (pose.len(), posed.bones.len());
    if given != count {
        let cause =
            format!("has {given} bones, and its model {count}. Joint matrices go through `Character::pose` first");
        return Err(Error::invalid(place, cause));
    }
    let drawn = Figure { bones: pose, ..posed.figure() };
    ensure(drawn.is_posed(), place, "has a number that is not finite")?;
    posed.figure().check_next_pose(pose)
}
