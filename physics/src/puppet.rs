//! A pose that rigid bodies carry: one for a severed piece, and one for each part of a ragdoll.

use glam::{Affine3A, Vec3};
use gristle_core::{BoneMatrix, SegmentId, SegmentSet, StateHash, in_the_open};
use rapier3d::prelude::{PhysicsWorld, RigidBody, RigidBodyActivation, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use crate::dynamics::Dynamics;
use crate::extricate::{Easing, Swing, extricate};
use crate::guard::Guard;
use crate::heaps::Heaped;
use crate::slump::Slump;
use crate::surfaces::Surfaces;

/// Three for the trunk, and one for each other segment.
pub(crate) const MOST_LINKS: usize = SegmentId::COUNT + 2;

/// One rigid body of a puppet.
#[derive(Serialize, Deserialize)]
pub(crate) struct Link {
    pub handle: RigidBodyHandle,
    pub segment: SegmentId,
    /// The link that it hangs from.
    pub parent: usize,
    /// Where it hangs from that, in its own space.
    pub joint: Vec3,
    pub guard: Guard,
    pub swing: Swing,
    /// Undoes the transform that it had when the pose was frozen.
    thaw: Affine3A,
    settling: Settling,
}

impl Link {
    pub fn new(
        handle: RigidBodyHandle,
        segment: SegmentId,
        parent: usize,
        joint: Vec3,
        physics: &PhysicsWorld,
    ) -> Self {
        Self {
            handle,
            segment,
            parent,
            joint,
            guard: Guard::new(handle, physics),
            swing: Swing::default(),
            thaw: Affine3A::IDENTITY,
            settling: Settling::default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Puppet {
    /// Each after its parent. A link that has been cut off is `None`.
    links: Vec<Option<Link>>,
    link_of_bone: Vec<usize>,
    frozen: Vec<BoneMatrix>,
    falling: f32,
    /// It has none until it has been taken out of the level.
    easing: Option<Easing>,
    pub heaped: Heaped,
    slump: Slump,
}

/// Works out the mass of a new body now, so that a blow in the same step moves it.
pub(crate) fn weigh(body: RigidBodyHandle, physics: &mut PhysicsWorld) {
    physics.bodies[body].recompute_mass_properties_from_colliders(&physics.colliders);
}

/// Splits the next step of a fast part of a ragdoll finely enough that its joints hold if it strikes something.
pub(crate) fn brace(part: &mut RigidBody) {
    part.set_additional_solver_iterations(((part.linvel().length() - 6.0) * 1.5).clamp(0.0, 48.0) as usize);
}

impl Puppet {
    /// Hands `bones` to `links`, of which the first must be there.
    pub fn new(
        links: Vec<Option<Link>>,
        link_of_bone: Vec<usize>,
        bones: &[BoneMatrix],
        physics: &PhysicsWorld,
    ) -> Self {
        let heaped = Heaped::new(links.iter().flatten().map(|link| link.handle), physics);
        let mut puppet = Self {
            links,
            link_of_bone,
            frozen: Vec::new(),
            falling: 0.0,
            easing: None,
            heaped,
            slump: Slump::default(),
        };
        puppet.freeze(bones, physics);
        puppet
    }

    fn freeze(&mut self, bones: &[BoneMatrix], physics: &PhysicsWorld) {
        self.frozen = bones.to_vec();
        for link in self.links.iter_mut().flatten() {
            link.thaw =
                self.easing.unwrap_or_default().shown(physics.bodies[link.handle].position(), link.swing).inverse();
        }
    }

    /// Takes a new puppet out of the level, to the side that `anchor` is on.
    pub fn extricate(&mut self, anchor: Vec3, level: &Surfaces, physics: &mut PhysicsWorld) {
        self.easing = Some(extricate(&mut self.links, anchor, level, physics));
    }

    /// Takes one that came from a save out of the level, which may have been edited since.
    pub fn extricate_if_loaded(&mut self, level: &Surfaces, physics: &mut PhysicsWorld) {
        if self.easing.is_none() {
            self.extricate(in_the_open(level, self.anchor()).into(), level, physics);
        }
    }

    /// A point in its first shape that is on the right side of the level.
    pub fn anchor(&self) -> Vec3 {
        let first = self.links().flat_map(|link| &link.guard.spines).next();
        first.map_or(Vec3::ZERO, |spine| spine.anchors[0].midpoint(spine.anchors[1]))
    }

    /// Follows a change to the shapes or the places of its rigid bodies.
    pub fn reshape(&mut self, physics: &PhysicsWorld) {
        self.links.iter_mut().flatten().for_each(|link| link.guard = Guard::new(link.handle, physics));
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().flatten()
    }

    /// Each link with its own number, by which [`Link::parent`] goes.
    pub fn numbered_links(&self) -> impl DoubleEndedIterator<Item = (usize, &Link)> {
        self.links.iter().enumerate().filter_map(|(index, link)| Some((index, link.as_ref()?)))
    }

    pub fn parent_of(&self, link: &Link) -> Option<&Link> {
        self.links[link.parent].as_ref().filter(|parent| parent.handle != link.handle)
    }

    /// Keeps it awake and loose for the next step.
    pub fn rouse(&mut self, physics: &mut PhysicsWorld) {
        for link in self.links.iter_mut().flatten() {
            link.settling = Settling::default();
            physics.wake_up(link.handle, true);
        }
    }

    /// The centre of mass of its first link, as it is shown.
    pub fn position(&self, physics: &PhysicsWorld) -> Option<Vec3> {
        Some(self.root(physics)?.center_of_mass() + self.easing.unwrap_or_default().lag())
    }

    pub fn handles(&self) -> impl Iterator<Item = RigidBodyHandle> + '_ {
        self.links().map(|link| link.handle)
    }

    /// The rigid body that carries a bone.
    pub fn carrier(&self, bone: usize) -> Option<RigidBodyHandle> {
        self.links[self.link_of_bone[bone]].as_ref().map(|link| link.handle)
    }

    pub fn root<'a>(&self, physics: &'a PhysicsWorld) -> Option<&'a RigidBody> {
        self.handles().next().map(|handle| &physics.bodies[handle])
    }

    /// Jointed bodies sleep and wake together.
    pub fn is_asleep(&self, physics: &PhysicsWorld) -> bool {
        self.root(physics).is_none_or(RigidBody::is_sleeping) && self.easing.is_none_or(|easing| easing.is_over())
    }

    /// Takes the links of `segments` away, but never the first. Their stumps then move with what they hung from.
    pub fn cut(&mut self, segments: SegmentSet, bones: &[BoneMatrix], physics: &mut Dynamics) {
        for index in (1..self.links.len()).rev() {
            if let Some(link) = self.links[index].take_if(|link| segments.contains(link.segment)) {
                physics.discard(link.handle);
                self.link_of_bone
                    .iter_mut()
                    .filter(|carrier| **carrier == index)
                    .for_each(|carrier| *carrier = link.parent);
            }
        }
        self.freeze(bones, physics);
        self.handles().for_each(|handle| physics.wake_up(handle, true));
    }

    pub fn remove(self, physics: &mut Dynamics) {
        self.handles().for_each(|handle| physics.discard(handle));
    }

    /// Follows its bodies' move by `by`.
    pub fn shift(&mut self, by: Vec3) {
        crate::past::shift(&mut self.frozen, by);
        for link in self.links.iter_mut().flatten() {
            link.thaw *= Affine3A::from_translation(-by);
            link.settling.shift(by);
            link.guard.shift(by);
        }
    }

    /// Writes the pose after a step. Returns the speed at which it has just landed, if it has.
    pub fn follow(&mut self, bones: &mut [BoneMatrix], level: &Surfaces, physics: &mut PhysicsWorld) -> Option<f32> {
        if self.is_asleep(physics) {
            self.links.iter_mut().flatten().for_each(|link| link.settling.watch(link.handle, physics));
            return None;
        }
        let is_jointed = self.handles().nth(1).is_some();
        let falling = -self.root(physics)?.linvel().y;
        self.easing.iter_mut().for_each(|easing| easing.advance(physics.integration_parameters.dt, falling));
        if self.slump.watch(&self.links, self.heaped.size, level, physics) {
            self.links.iter_mut().flatten().for_each(|link| link.settling = Settling::default());
        }
        let easing = self.easing.unwrap_or_default();
        let mut moves = [Affine3A::IDENTITY; MOST_LINKS];
        for (link, moved) in
            self.links.iter_mut().zip(&mut moves).filter_map(|(link, moved)| Some((link.as_mut()?, moved)))
        {
            link.guard.check(link.handle, level, physics);
            link.settling.watch(link.handle, physics);
            let body = &mut physics.bodies[link.handle];
            if is_jointed {
                brace(body);
            }
            *moved = easing.shown(body.position(), link.swing) * link.thaw;
        }
        for ((bone, frozen), &link) in bones.iter_mut().zip(&self.frozen).zip(&self.link_of_bone) {
            *bone = (moves[link] * Affine3A::from_cols_array_2d(frozen)).to_cols_array_2d();
        }
        let before = std::mem::replace(&mut self.falling, falling);
        (before > 1.5 && falling < before * 0.5).then_some(before)
    }

    pub fn hash(&self, physics: &PhysicsWorld, hash: &mut StateHash) {
        for body in self.handles().map(|handle| &physics.bodies[handle]) {
            hash.floats(&body.translation().to_array())
                .floats(&body.rotation().to_array())
                .floats(&body.linvel().to_array());
        }
    }
}

/// Rapier leaves a body that trembles in place awake for good. This damps one that is slow more and more, as soft
/// flesh would, and lets one that is going nowhere sleep however it trembles.
///
/// Rapier still decides when: a body that is put to sleep while one that it touches is awake falls through the floor.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Settling {
    anchor: Vec3,
    /// Seconds for which it has stayed near its anchor.
    near: f32,
    /// Seconds for which it has been slow.
    slow: f32,
}

impl Settling {
    /// Call it after each step.
    pub fn watch(&mut self, handle: RigidBodyHandle, physics: &mut PhysicsWorld) {
        let dt = physics.integration_parameters.dt;
        let asleep = physics.bodies[handle].is_sleeping();
        if asleep && self.near == 0.0 {
            return;
        }
        let body = &mut physics.bodies[handle];
        // A limb that flops over late does not start the wait again.
        self.slow = match body.linvel().length() {
            _ if asleep => 0.0,
            ..0.7 => self.slow + dt,
            ..2.5 => self.slow,
            _ => 0.0,
        };
        let softness = (self.slow - 0.25).clamp(0.0, 3.0);
        body.set_angular_damping(0.6 + 9.0 * softness);
        body.set_linear_damping(0.05 + 1.5 * softness.min(2.0));
        if body.center_of_mass().distance(self.anchor) > 0.01 + 0.025 * softness * softness {
            (self.anchor, self.near) = (body.center_of_mass(), 0.0);
        }
        // Whatever wakes it finds it loose again.
        self.near = if asleep { 0.0 } else { self.near + dt };
        // With no time to wait, it counts as ready to sleep whatever its velocity.
        body.activation_mut().time_until_sleep =
            if self.near > 0.4 { 0.0 } else { RigidBodyActivation::default_time_until_sleep() };
    }

    pub fn shift(&mut self, by: Vec3) {
        self.anchor += by;
    }
}
