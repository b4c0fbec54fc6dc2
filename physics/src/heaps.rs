//! Keeps a heap from costing the square of its size.
//!
//! Only a few things on one spot are solid. The rest are ghosts, which meet the level and nothing else. Rapier makes
//! no contact pair for a ghost, so what a thing costs is bounded however many lie with it.

use gristle_core::Crowd;
use rapier3d::prelude::{ColliderHandle, Group, InteractionGroups, PhysicsWorld, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use crate::dynamics::Dynamics;
use crate::ragdoll::FLESH_DENSITY;

/// The level is in every group, and flesh only in this one.
const FLESH: Group = Group::GROUP_2;
pub(crate) const SOLID: InteractionGroups = InteractionGroups::all().with_memberships(FLESH);
const GHOST: InteractionGroups = SOLID.with_filter(FLESH.complement());

/// Metres a second below which a thing has come to lie. It then stays as it is, so that no pile sinks or heaves.
const LYING_SPEED: f32 = 0.5;

/// What makes a heap of one kind of thing.
pub(crate) struct HeapRule {
    /// The radius of the spot that one takes up, in sides of a cube of its volume.
    spot: f32,
    /// The most solid ones whose spots overlap.
    most: usize,
}

pub(crate) const CORPSES: HeapRule = HeapRule { spot: 1.0, most: 6 };
pub(crate) const PIECES: HeapRule = HeapRule { spot: 1.5, most: 6 };
pub(crate) const GIBS: HeapRule = HeapRule { spot: 2.0, most: 4 };

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Solidity {
    Undecided,
    Solid,
    Ghost,
}

/// A ragdoll, a piece or a gib, as one of a heap.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heaped {
    root: RigidBodyHandle,
    /// Some may since have been cut off.
    colliders: Vec<ColliderHandle>,
    /// The side of a cube of its volume, in metres.
    pub size: f32,
    solidity: Solidity,
}

impl Heaped {
    /// One that is made of these rigid bodies, which have been weighed. It is where the first is.
    pub fn new(handles: impl Iterator<Item = RigidBodyHandle> + Clone, physics: &PhysicsWorld) -> Self {
        let bodies = || handles.clone().map(|handle| &physics.bodies[handle]);
        Self {
            root: handles.clone().next().unwrap_or_else(RigidBodyHandle::invalid),
            colliders: bodies().flat_map(|body| body.colliders()).copied().collect(),
            size: libm::cbrtf(bodies().map(|body| body.mass()).sum::<f32>() / FLESH_DENSITY),
            solidity: Solidity::Undecided,
        }
    }

    fn may_change(&self, physics: &PhysicsWorld) -> bool {
        let root = &physics.bodies[self.root];
        self.solidity == Solidity::Undecided
            || (!root.is_sleeping() && root.linvel().length_squared() > LYING_SPEED * LYING_SPEED)
    }

    fn decide(&mut self, rule: &HeapRule, crowd: &mut Crowd, physics: &mut PhysicsWorld) {
        // A ghost that turned solid inside another would be thrown out of it, so it waits until it is alone.
        let most = if self.solidity == Solidity::Ghost { 1 } else { rule.most };
        let has_room = crowd.admit(physics.bodies[self.root].center_of_mass(), self.size * rule.spot, most);
        let (solidity, groups) = if has_room { (Solidity::Solid, SOLID) } else { (Solidity::Ghost, GHOST) };
        if std::mem::replace(&mut self.solidity, solidity) != solidity {
            for &collider in &self.colliders {
                physics.colliders.get_mut(collider).into_iter().for_each(|shape| shape.set_collision_groups(groups));
            }
        }
    }
}

impl HeapRule {
    /// Decides which of `things` are solid in the next step. What already lies there goes first, then the oldest.
    pub fn apply<T>(&self, things: &mut [T], heaped: fn(&mut T) -> Option<&mut Heaped>, physics: &mut Dynamics) {
        let (physics, crowd) = physics.with_crowd();
        if !things.iter_mut().filter_map(heaped).any(|thing| thing.may_change(physics)) {
            return;
        }
        crowd.clear(things.iter_mut().filter_map(heaped).map(|thing| thing.size * self.spot));
        for thing in things.iter_mut().filter_map(heaped) {
            if thing.solidity == Solidity::Solid && !thing.may_change(physics) {
                crowd.add(physics.bodies[thing.root].center_of_mass(), thing.size * self.spot);
            }
        }
        // One that is turned away has its second turn as a ghost, and is turned away again.
        for ghosts in [false, true] {
            for thing in things.iter_mut().filter_map(heaped) {
                if (thing.solidity == Solidity::Ghost) == ghosts && thing.may_change(physics) {
                    thing.decide(self, crowd, physics);
                }
            }
        }
    }
}
