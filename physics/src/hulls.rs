//! The shapes of severed segments. A convex hull takes too long to make in the step of a blast, so each is made once, at
//! rest, and is then only turned with its bone.

use std::sync::{Arc, Weak};

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, Figure, Model, PieceDesc, SegmentId};
use rapier3d::prelude::{MassProperties, SharedShape};

use crate::ragdoll::FLESH_DENSITY;

#[derive(Clone)]
pub(crate) struct Hull {
    pub shape: SharedShape,
    pub mass: MassProperties,
    /// The point of rest space that is its origin.
    pub centre: Vec3,
}

impl Hull {
    /// The same for a body that is posed `size` times as large as its model.
    pub fn enlarged(&self, size: f32) -> Self {
        let corners = self.shape.as_convex_polyhedron().filter(|_| size != 1.0);
        match corners.and_then(|corners| corners.clone().scaled(Vec3::splat(size))) {
            Some(scaled) => Self::new(SharedShape::new(scaled), self.centre * size),
            None => Self { centre: self.centre * size, ..self.clone() },
        }
    }

    fn new(shape: SharedShape, centre: Vec3) -> Self {
        Self { mass: shape.mass_properties(FLESH_DENSITY), shape, centre }
    }
}

/// For each of the segments, if it can come off.
type OfModel = [Option<Hull>; SegmentId::COUNT];

/// It holds nothing that cannot be made again, so it is in no checkpoint.
#[derive(Default)]
pub(crate) struct Hulls(Vec<(Weak<Model>, OfModel)>);

impl Hulls {
    /// A model's hulls, which are made now if it is new.
    pub fn of(&mut self, model: &Arc<Model>) -> &OfModel {
        let known = self.0.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(model));
        let index = known.unwrap_or_else(|| {
            self.0.retain(|(known, _)| known.strong_count() > 0);
            let (human, at_rest) = (Arc::default(), vec![Affine3A::IDENTITY.to_cols_array_2d(); model.bone_count()]);
            let whole = Figure::new(BodyId(0), model, &human, &at_rest);
            self.0.push((Arc::downgrade(model), SegmentId::table(|segment| hull(whole, segment))));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

fn hull(mut figure: Figure, segment: SegmentId) -> Option<Hull> {
    figure.segments = segment.into();
    let desc = PieceDesc::of(&figure)?;
    let points: Vec<Vec3> = desc.hulls.first()?.1.iter().map(|&point| point.into()).collect();
    // A segment whose skin is flat has no hull.
    let shape = SharedShape::convex_hull(&points).unwrap_or_else(|| SharedShape::ball(0.02));
    Some(Hull::new(shape, desc.centre.into()))
}
