//! The trait through which something else moves gibs.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::GibKind;
use crate::{Capsule, Transform};

/// Names a gib. Later gibs have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GibId(pub(super) u64);

/// Where a gib is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GibState {
    /// Its centre and orientation.
    pub transform: Transform,
    /// Its velocity.
    pub velocity: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

impl GibState {
    /// A gib that is here, and moves so.
    pub fn new(transform: Transform, velocity: impl Into<[f32; 3]>, asleep: bool) -> Self {
        Self { transform, velocity: velocity.into(), asleep }
    }
}

/// A gib to start moving.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GibDesc {
    /// Its name.
    pub id: GibId,
    /// What it is.
    pub kind: GibKind,
    /// Half the sides of the box that it fills. Y is the thinnest.
    pub half_size: [f32; 3],
    /// How it starts.
    pub state: GibState,
    /// Its angular velocity.
    pub spin: [f32; 3],
    /// The share of its speed into a surface that it keeps.
    pub restitution: f32,
}

impl GibDesc {
    /// The points, in its own space, whose convex hull is its collider.
    pub fn hull(&self) -> impl Iterator<Item = [f32; 3]> {
        let corners = self.kind.outline().iter().flat_map(|&[x, y, z]| [Vec3::new(x, y, z), Vec3::new(x, -y, z)]);
        corners.map(|corner| (corner * Vec3::from(self.half_size)).into())
    }
}

/// Moves gibs. It must never push anything of gameplay.
pub trait GibMotion {
    /// Starts moving a gib.
    fn insert(&mut self, gib: &GibDesc);

    /// Forgets a gib.
    fn remove(&mut self, gib: GibId);

    /// Adds to a gib's velocity, and wakes it.
    fn push(&mut self, gib: GibId, velocity: [f32; 3]);

    /// Moves on by one step, among `bodies`, which gibs bounce off.
    fn step(&mut self, seconds: f32, bodies: &[Capsule]);

    /// How a gib is now, or `None` if it is lost.
    fn state(&self, gib: GibId) -> Option<GibState>;
}
