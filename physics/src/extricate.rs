//! Takes a new ragdoll or piece out of the level. A living body is not solid, so its limbs can be anywhere when it dies.
//!
//! The rigid bodies move at once, so that Rapier never holds one that is caught in a wall. The pose that is shown
//! follows them out smoothly.

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Cast, Figure, Segment, confine, way_out};
use rapier3d::prelude::{PhysicsWorld, Pose};
use serde::{Deserialize, Serialize};

use crate::puppet::Link;
use crate::surfaces::Surfaces;

/// The most metres that a whole ragdoll slides to free its limbs. Past that, the limbs swing out by themselves.
const LONGEST_SLIDE: f32 = 0.35;
/// The share of its radius that a capsule is brought clear by. It is under 1 so that feet may press into the floor.
const CLEAR_SHARE: f32 = 0.7;
/// Metres that the spine of a hull is brought clear by.
const HULL_CLEARANCE: f32 = 0.01;
/// The most times that one limb is swung: out of each wall of a corner, for each of its parts.
const MOST_SWINGS: usize = 6;
/// Metres a second at which the pose that is shown catches up, on average.
const EASING_SPEED: f32 = 1.0;
/// Seconds that it takes on top of that, and the most that it takes in all.
const LEAST_EASING: f32 = 0.1;
const MOST_EASING: f32 = 0.8;
/// The most seconds that a swing takes. After longer, the limb has fallen so far that undoing the swing would bury it.
const MOST_SWINGING: f32 = 0.35;
/// The sine of the angle from which two surfaces make a crease.
const CREASE_SINE: f32 = 0.5;

/// How far the pose that is shown lags behind rigid bodies that have been taken out of the level.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Easing {
    /// From where they were put, back to where they were.
    slide: Vec3,
    seconds: f32,
    /// The share of that time which is left.
    left: f32,
}

/// How a link was swung out of the level, in its own space.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Swing {
    pivot: Vec3,
    /// The turn that undoes it.
    back: Quat,
}

impl Easing {
    pub fn is_over(&self) -> bool {
        self.left == 0.0
    }

    /// Moves on by a step in which the rigid bodies were `falling` at so many metres a second.
    pub fn advance(&mut self, dt: f32, falling: f32) {
        if self.is_over() {
            return;
        }
        // A body that was lifted falls back first, or the pose that is shown would sink into the floor.
        if self.slide.y < 0.0 {
            self.slide.y = (self.slide.y + falling.max(0.0) * dt / smooth(self.left)).min(0.0);
        }
        self.left = (self.left - dt / self.seconds).max(0.0);
    }

    /// The share of each swing that is still undone.
    fn unswung(&self) -> f32 {
        let passed = (1.0 - self.left) * self.seconds;
        smooth((1.0 - passed / self.seconds.min(MOST_SWINGING)).max(0.0))
    }

    /// What to add to a rigid body's position to have the one that is shown.
    pub fn lag(&self) -> Vec3 {
        self.slide * smooth(self.left)
    }

    /// Where a link whose rigid body is at `pose` is shown.
    pub fn shown(&self, pose: &Pose, swing: Swing) -> Affine3A {
        let mut pose = *pose;
        if !self.is_over() {
            pose = (pose * turn_about(swing.pivot, Quat::IDENTITY.lerp(swing.back, self.unswung())))
                .append_translation(self.lag());
        }
        Affine3A::from_rotation_translation(pose.rotation, pose.translation)
    }
}

fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

fn turn_about(pivot: Vec3, turn: Quat) -> Pose {
    Pose::from_parts(pivot - turn * pivot, turn)
}

/// The point, on `anchor`'s side of the level, that is nearest to the middle of one of a figure's parts. It is found
/// along the limb from the figure's first part, so a hand that reaches round a corner stays where it is.
pub(crate) fn anchor_of_part(figure: &Figure, anchor: Vec3, index: usize, level: &Surfaces) -> Vec3 {
    let parts = figure.model.parts();
    let part = &parts[index];
    let bone = Affine3A::from_cols_array_2d(&figure.bones[part.bone]);
    let go =
        |from: Vec3, to: [f32; 3]| Vec3::from(confine(level, Cast::ray(from, bone.transform_point3(to.into()))).at);
    let start = match part.parent.filter(|&parent| figure.segments.contains(parts[parent].id)) {
        Some(parent) => go(anchor_of_part(figure, anchor, parent, level), part.joint),
        None => anchor,
    };
    go(start, part.capsule.centre())
}

/// One spine of a puppet, in the world.
#[derive(Clone, Copy)]
struct Strut {
    /// Its link, and its place among that link's spines.
    link: usize,
    spine: usize,
    /// The strut that it hangs from.
    parent: Option<usize>,
    /// The first link of the limb that it is in, unless it is in the trunk or in a piece.
    limb: Option<usize>,
    ends: [Vec3; 2],
    clearance: f32,
}

/// A puppet's struts, each after its parent.
struct Skeleton(Vec<Strut>);

impl Skeleton {
    fn new(links: &[Option<Link>], physics: &PhysicsWorld) -> Self {
        let mut struts: Vec<Strut> = Vec::new();
        for (index, link) in links.iter().enumerate().filter_map(|(index, link)| Some((index, link.as_ref()?))) {
            for (place, spine) in link.guard.spines.iter().enumerate() {
                // The shapes of a piece are all on its one link, each after the one that it hangs from.
                let parent = struts.iter().rposition(|strut| strut.link == link.parent);
                let limb = parent.and_then(|parent| struts[parent].limb);
                struts.push(Strut {
                    link: index,
                    spine: place,
                    parent,
                    limb: limb.or((link.segment != Segment::Torso).then_some(index)),
                    ends: spine.ends.map(|end| physics.bodies[link.handle].position() * end),
                    clearance: (spine.radius * CLEAR_SHARE).max(HULL_CLEARANCE),
                });
            }
        }
        Self(struts)
    }

    /// The two paths that reach a strut's ends from the strut that it hangs from, or from its own middle.
    fn paths(&self, strut: &Strut) -> [Cast; 2] {
        let path = |from: Vec3, to: Vec3| Cast { radius: strut.clearance, ..Cast::ray(from, to) };
        let [a, b] = strut.ends;
        let Some(parent) = strut.parent else { return [a, b].map(|end| path(a.midpoint(b), end)) };
        let [first, last] = self.0[parent].ends;
        let links = [first, first.midpoint(last), last].map(|from| [[from, a, b], [from, b, a]]);
        let gap = |[from, near, _]: &&[Vec3; 3]| from.distance_squared(*near);
        let shortest = links.as_flattened().iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let [from, near, far] = *shortest.unwrap_or(&links[0][0]);
        [path(from, near), path(near, far)]
    }

    /// The paths through the trunk. It is thick, so it also feels for walls that its spines only run along.
    fn trunk(&self, is_jointed: bool) -> Vec<Cast> {
        let struts = || self.0.iter().filter(|strut| strut.limb.is_none());
        let feelers = struts().filter(|_| is_jointed).flat_map(|strut| {
            let (middle, reach) = (strut.ends[0].midpoint(strut.ends[1]), strut.clearance / CLEAR_SHARE);
            [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|way| Cast::ray(middle, middle + way * reach * 0.9))
        });
        struts().flat_map(|strut| self.paths(strut)).chain(feelers).collect()
    }

    fn whole(&self, is_jointed: bool) -> Vec<Cast> {
        let mut paths = self.trunk(is_jointed);
        paths.extend(self.0.iter().filter(|strut| strut.limb.is_some()).flat_map(|strut| self.paths(strut)));
        paths
    }

    fn slide(&mut self, by: Vec3) {
        self.0.iter_mut().flat_map(|strut| &mut strut.ends).for_each(|end| *end += by);
    }

    /// Turns a limb about its joint at `pivot` until it is clear, as far as that can be done. Returns the turn.
    fn swing(&mut self, limb: usize, pivot: Vec3, level: &Surfaces) -> Quat {
        let mut whole_turn = Quat::IDENTITY;
        // The normal of the last surface that it was turned out of, and the sum of them all.
        let (mut last, mut open) = (Vec3::ZERO, Vec3::ZERO);
        for _ in 0..MOST_SWINGS {
            // The limb's first path ends at the joint, which no turn moves.
            let mut paths =
                self.0.iter().filter(|strut| strut.limb == Some(limb)).flat_map(|strut| self.paths(strut)).skip(1);
            let caught = paths.find_map(|path| {
                let confined = confine(level, path);
                Some((Vec3::from(path.to) - pivot, Vec3::from(confined.at) - pivot, Vec3::from(confined.normal?)))
            });
            drop(paths);
            let Some((reach, clear, normal)) = caught else { break };
            let Some(way) = reach.try_normalize() else { break };
            let outward = (clear.dot(normal) / reach.length()).clamp(-1.0, 1.0);
            let crease = last.cross(normal);
            let along = if crease.length() > CREASE_SINE {
                // Turned out of one surface and into another, it lies along where they meet.
                crease.normalize() * crease.dot(open + way * 0.1).signum()
            } else {
                // A limb that points straight into a wall drops.
                (way - Vec3::Y * 0.1).reject_from_normalized(normal).normalize_or(normal.any_orthonormal_vector())
            };
            (last, open) = (normal, open + normal);
            let turn =
                Quat::from_rotation_arc(way, (normal * outward + along * (1.0 - outward * outward).sqrt()).normalize());
            for end in self.0.iter_mut().filter(|strut| strut.limb == Some(limb)).flat_map(|strut| &mut strut.ends) {
                *end = pivot + turn * (*end - pivot);
            }
            whole_turn = (turn * whole_turn).normalize();
        }
        whole_turn
    }

    /// For each end of each strut, the nearest point that is on the right side. That is the end itself unless the
    /// puppet is wider than its gap.
    fn anchors(&self, level: &Surfaces) -> Vec<[Vec3; 2]> {
        let mut anchors: Vec<[Vec3; 2]> = Vec::new();
        for strut in &self.0 {
            let [near, _] = self.paths(strut);
            let go = |from: Vec3, to: Vec3| Vec3::from(confine(level, Cast::ray(from, to)).at);
            let from = Vec3::from(near.from);
            let hung_from = strut.parent.map_or(from, |parent| go(anchors[parent][0], from));
            let entry = go(hung_from, near.to.into());
            anchors.push(strut.ends.map(|end| go(entry, end)));
        }
        anchors
    }
}

/// Moves new links to the side of the level that `anchor` is on. Returns how they are to be shown meanwhile.
pub(crate) fn extricate(
    links: &mut [Option<Link>],
    anchor: Vec3,
    level: &Surfaces,
    physics: &mut PhysicsWorld,
) -> Easing {
    let is_jointed = links.len() > 1;
    let mut skeleton = Skeleton::new(links, physics);
    let start: Vec<Vec3> = skeleton.0.iter().flat_map(|strut| strut.ends).collect();
    let mut out = way_out(level, anchor, &skeleton.whole(is_jointed));
    let mut slide = Vec3::from(out.shift);
    if out.is_clear && slide == Vec3::ZERO {
        return Easing::default();
    }
    if is_jointed && (!out.is_clear || slide.length() > LONGEST_SLIDE) {
        slide = way_out(level, anchor, &skeleton.trunk(is_jointed)).shift.into();
        skeleton.slide(slide);
        swing_limbs(links, &mut skeleton, slide, level, physics);
        let whole = skeleton.whole(is_jointed);
        out = way_out(level, whole.first().map_or(anchor.into(), |path| path.from), &whole);
        let rest = if out.is_clear { out.shift.into() } else { Vec3::ZERO };
        skeleton.slide(rest);
        slide += rest;
    } else {
        skeleton.slide(slide);
    }
    for link in links.iter().flatten() {
        let body = &mut physics.bodies[link.handle];
        body.set_translation(body.translation() + slide, true);
    }
    for (strut, anchors) in skeleton.0.iter().zip(skeleton.anchors(level)) {
        links[strut.link].iter_mut().for_each(|link| link.guard.spines[strut.spine].anchors = anchors);
    }
    let moves = skeleton.0.iter().flat_map(|strut| strut.ends).zip(start).map(|(now, then)| now.distance(then));
    Easing {
        slide: -slide,
        seconds: MOST_EASING.min(LEAST_EASING + moves.fold(0.0, f32::max) / EASING_SPEED),
        left: 1.0,
    }
}

/// Swings each limb clear of the level, in a skeleton that is `slide` from where the rigid bodies still are.
fn swing_limbs(
    links: &mut [Option<Link>],
    skeleton: &mut Skeleton,
    slide: Vec3,
    level: &Surfaces,
    physics: &mut PhysicsWorld,
) {
    for limb in 0..links.len() {
        let Some(first) = &links[limb] else { continue };
        let pivot = physics.bodies[first.handle].position() * first.joint;
        let turn = skeleton.swing(limb, pivot + slide, level);
        for strut in skeleton.0.iter().filter(|strut| strut.limb == Some(limb)) {
            let Some(link) = &mut links[strut.link] else { continue };
            let body = &mut physics.bodies[link.handle];
            let before = *body.position();
            let after = turn_about(pivot, turn) * before;
            body.set_position(after, true);
            link.swing = Swing { pivot: before.inverse() * pivot, back: after.rotation.inverse() * before.rotation };
        }
    }
}
