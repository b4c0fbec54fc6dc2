//! An intestine: a chain of points that slides out of a belly, solved by position.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::anatomy::SkinPoint;
use crate::gore::poses::PosedFigure;
use crate::gore::stains::Trail;
use crate::math::GRAVITY;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{BodyId, Capsule, Cast, Color, GutKind, StateHash};

/// Points in a chain, the first at the belly.
pub(crate) const POINTS: usize = 60;
/// Metres between points, and the radius of the tube. All lengths here are for a body of the usual height.
const SPACING: f32 = 0.048;
const RADIUS: f32 = 0.019;
/// Points that come out when the belly tears, and with each later hit.
const FIRST_OUT: f32 = 49.0;
const MORE_OUT: f32 = 3.0;
/// Points that slide out in a second.
const SLIDE_RATE: f32 = 26.0;
/// Rounds of the solver in a step. Collisions are solved in one round of every `COLLISION_ROUNDS`.
const SOLVER_ROUNDS: usize = 8;
const COLLISION_ROUNDS: usize = 4;
/// The range of a point's distance from the third after it, in spacings, and how stiffly that is kept.
const CURL: [f32; 2] = [2.1, 2.9];
const CURL_STIFFNESS: f32 = 0.12;
/// The least distance between any two points in radii, and between next neighbours but one in spacings, and how stiffly
/// they are kept apart.
const CLEARANCE_RADII: f32 = 2.2;
const KINK_SPACINGS: f32 = 1.45;
const CLEARANCE_STIFFNESS: f32 = 0.6;
/// The share of its velocity that a point keeps in a step on the ground, and that it loses each second in the air.
const GROUND_SLIP: f32 = 0.4;
const AIR_DRAG: f32 = 2.0;
/// How many points are pressed out of the wound, in metres a second squared, and how far that strays from straight out.
const PRESSED_POINTS: usize = 2;
const PRESSURE: f32 = 25.0;
const PRESSURE_SCATTER: f32 = 0.5;
/// Metres that the belly must move to wake a gut, and beyond which it has been teleported.
const WAKING_MOVE: f32 = 1e-3;
const TELEPORT: f32 = 2.0;
/// Metres beyond a surface from which a pelvis has gone through it, and is not just leaning.
const THROUGH: f32 = 0.6;
/// Radii from where a point was brought back out of a wall within which that wall goes on holding it.
const WALL_REACH_RADII: f32 = 3.0;
/// The cosine between two normals below which they are of the two faces of one wall.
const OPPOSED: f32 = -0.5;
/// Only one point in so many is looked at to see what is near, so this many metres are allowed for the rest.
const NEAR_STRIDE: usize = 4;
const NEAR_MARGIN: f32 = 0.2;
/// Metres a second below which a point is still.
const STILL_SPEED: f32 = 0.04;
/// Steps of stillness after which a chain is no longer solved, and the steps between its looks for a body that passes.
const SLEEP_STEPS: u32 = 30;
const WATCH_STEPS: u32 = 8;

/// How far from the belly the point this many from it may be, in spacings. The first stretch is caught up in a loop, and
/// the rest is gathered into knots with slack between them.
fn tether(outside: usize) -> f32 {
    const LOOP: usize = 13;
    /// Spacings from the belly at which the loop ends, and that each point before its end may add to that.
    const LOOP_END: f32 = 1.4;
    const LOOP_SLOPE: f32 = 0.8;
    /// Spacings from a knot's start to each of its points, and to the next knot.
    const KNOT: [f32; 11] = [0.0, 0.85, 1.7, 2.5, 3.3, 3.8, 4.0, 4.2, 4.5, 5.0, 5.8];
    const KNOT_PITCH: f32 = 6.6;
    match outside.checked_sub(LOOP) {
        None => (outside as f32).min((LOOP - outside) as f32 * LOOP_SLOPE + LOOP_END),
        Some(beyond) => LOOP_END + (beyond / KNOT.len()) as f32 * KNOT_PITCH + KNOT[beyond % KNOT.len()],
    }
}

/// Where a point was brought back out of a surface. It is a second contact, as a point in a corner needs.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Wall {
    at: Vec3,
    normal: Vec3,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Gut {
    pub body: BodyId,
    pub key: Key,
    pub color: Color,
    /// As [`Tissue::packed`](crate::Tissue::packed) gives it.
    pub palette: [u32; 4],
    pub is_cables: bool,
    pub(super) smear: Trail,
    pub born: u64,
    pub fading: Option<u64>,
    #[serde(with = "serde_big_array::BigArray")]
    pub points: [Vec3; POINTS],
    #[serde(with = "serde_big_array::BigArray")]
    pub previous: [Vec3; POINTS],
    scale: f32,
    pub anchor: SkinPoint,
    /// How many points are outside, and how many will be.
    out: f32,
    wanted: f32,
    /// For each point, its distance from the third after it, in spacings. Being short of 3 is what makes it coil.
    #[serde(with = "serde_big_array::BigArray")]
    curl: [f32; POINTS],
    /// The plane that each point last touched: its normal, and the least that the point's dot with that may be.
    #[serde(with = "serde_big_array::BigArray")]
    contacts: [Option<(Vec3, f32)>; POINTS],
    #[serde(with = "serde_big_array::BigArray")]
    walls: [Option<Wall>; POINTS],
    /// Where its body's pelvis last was, on the right side of the level.
    pelvis: Option<Vec3>,
    still: u32,
}

impl Gut {
    pub fn new(body: &PosedFigure, anchor: SkinPoint, key: Key, color: Color, now: u64) -> Self {
        let mut rolls = key.named("curl").rolls();
        let points = [anchor.posed(&body.bones).0; POINTS];
        Self {
            body: body.body,
            key,
            color,
            palette: body.profile.tissue.packed(color),
            is_cables: body.profile.gut == GutKind::Cables,
            smear: Trail::default(),
            born: now,
            fading: None,
            points,
            previous: points,
            scale: body.scale(),
            anchor,
            out: 1.0,
            wanted: FIRST_OUT,
            curl: std::array::from_fn(|_| rolls.between(CURL)),
            contacts: [None; POINTS],
            walls: [None; POINTS],
            pelvis: None,
            still: 0,
        }
    }

    /// The same gut, with `points` outside the body. There must be no more of them than it has.
    pub fn laid_through(mut self, points: &[[f32; 3]]) -> Option<Self> {
        let root = POINTS.checked_sub(points.len()).filter(|root| (1..POINTS - 1).contains(root))?;
        self.points[root..].iter_mut().zip(points).for_each(|(point, &saved)| *point = saved.into());
        self.out = (points.len() - 1) as f32;
        self.wanted = self.wanted.max(self.out);
        self.previous = self.points;
        Some(self)
    }

    pub fn shift(&mut self, by: Vec3) {
        self.points.iter_mut().chain(&mut self.previous).for_each(|point| *point += by);
        self.contacts.iter_mut().flatten().for_each(|(normal, least)| *least += normal.dot(by));
        self.walls.iter_mut().flatten().for_each(|wall| wall.at += by);
        self.pelvis.iter_mut().for_each(|pelvis| *pelvis += by);
        self.smear.shift(by);
    }

    /// Whether it goes on sleeping. A body that moves through it wakes it, which is looked for only now and then.
    pub fn sleeps_on<'a>(&self, now: u64, others: impl Iterator<Item = &'a PosedFigure>) -> bool {
        self.still > SLEEP_STEPS
            && (now % u64::from(WATCH_STEPS) != u64::from(self.body.0 % WATCH_STEPS)
                || !others.filter(|other| !other.still).any(|other| self.is_beside(other)))
    }

    pub fn is_beside(&self, other: &PosedFigure) -> bool {
        let reach = other.scale() + self.spacing() * POINTS as f32;
        other.centre().distance_squared(self.points[POINTS - 1]) < reach * reach
            && self.is_near(other.centre(), other.scale())
    }

    pub fn radius(&self) -> f32 {
        RADIUS * self.scale
    }

    pub fn spacing(&self) -> f32 {
        SPACING * self.scale
    }

    /// The index of the point at the belly. Those before it are still inside.
    pub fn root(&self) -> usize {
        (POINTS - 1).saturating_sub(self.out.ceil() as usize).max(1)
    }

    pub fn slide_further(&mut self) {
        self.wanted = (self.wanted + MORE_OUT).min(POINTS as f32 - 2.0);
    }

    pub fn wake(&mut self) {
        self.still = 0;
    }

    /// Its length outside the body, unstretched.
    pub fn length(&self) -> f32 {
        self.out * self.spacing()
    }

    /// Its far end, if that is on the ground.
    pub fn dragging(&self) -> Option<Vec3> {
        self.contacts[POINTS - 4..].iter().any(Option::is_some).then_some(self.points[POINTS - 2])
    }

    /// Whether a ball may touch it.
    pub fn is_near(&self, centre: Vec3, radius: f32) -> bool {
        let reach = radius + NEAR_MARGIN * self.scale;
        self.points[self.root()..]
            .iter()
            .step_by(NEAR_STRIDE)
            .any(|point| point.distance_squared(centre) < reach * reach)
    }

    /// Wakes it if it has more to slide out, or its body has moved.
    pub fn stir(&mut self, body: &PosedFigure) {
        if self.out < self.wanted
            || (!body.still && self.anchor.posed(&body.bones).0.distance(self.points[self.root()]) > WAKING_MOVE)
        {
            self.wake();
        }
    }

    /// Moves on by `dt`, among the capsules of its own body and of any others near it.
    pub fn step(&mut self, body: &PosedFigure, capsules: &[Capsule], dt: f32, probe: &mut Probe) {
        let (belly, outward) = self.anchor.posed(&body.bones);
        // A belly can be pressed into the ground, or lean into a wall.
        let pelvis = self.follow_pelvis(body.anchor(), probe);
        let mouth = Vec3::from(probe.confine(Cast::ray(pelvis, belly)).at);
        let within = if mouth == belly { mouth - outward * self.scale * SPACING } else { mouth };
        let before = std::mem::replace(&mut self.previous, self.points);
        // A body that was teleported takes its gut along.
        if mouth.distance(self.points[self.root()]) > TELEPORT * self.scale {
            let jump = mouth - self.points[self.root()];
            self.points = self.points.map(|point| point + jump);
            self.previous = self.points;
            self.contacts = [None; POINTS];
            self.walls = [None; POINTS];
            self.confine(self.root(), probe);
            return;
        }
        self.out = (self.out + SLIDE_RATE * dt).min(self.wanted);
        let root = self.root();
        for (index, (point, before)) in self.points.iter_mut().zip(before).enumerate() {
            *point = match index.checked_sub(root) {
                None => within,
                Some(0) => mouth,
                Some(outside) => {
                    let keep = if self.contacts[index].is_some() { GROUND_SLIP } else { 1.0 - AIR_DRAG * dt };
                    // The first points are pressed out of the wound, each a little to one side.
                    let press = if outside <= PRESSED_POINTS {
                        (outward + self.key.with(index as u64).rolls().direction() * PRESSURE_SCATTER) * PRESSURE
                    } else {
                        Vec3::ZERO
                    };
                    *point + (*point - before) * keep + (press - Vec3::Y * GRAVITY) * dt * dt
                }
            };
        }
        for round in 0..SOLVER_ROUNDS {
            self.hold_shape(root);
            if (round + 1) % COLLISION_ROUNDS == 0 {
                self.keep_apart(root, capsules);
            }
            self.keep_above(root);
        }
        self.touch(root, probe);
        self.confine(root, probe);
        let moved = self.points.iter().zip(self.previous).any(|(now, then)| now.distance(then) > STILL_SPEED * dt);
        self.still = if moved { 0 } else { self.still + 1 };
        if self.still > SLEEP_STEPS {
            self.previous = self.points;
        }
    }

    /// Keeps to the side of the level that the pelvis was on, unless the body has plainly gone through to the other.
    fn follow_pelvis(&mut self, now: Vec3, probe: &mut Probe) -> Vec3 {
        let held = self.pelvis.map(|before| Vec3::from(probe.confine(Cast::ray(before, now)).at));
        let near = held.filter(|held| held.distance(now) < THROUGH * self.scale);
        *self.pelvis.insert(near.unwrap_or_else(|| probe.in_the_open(now)))
    }

    /// Moves two points `stiffness` of the way to being `length` apart. The one at `root` does not move.
    fn link(&mut self, root: usize, [a, b]: [usize; 2], length: f32, stiffness: f32) {
        let gap = self.points[b] - self.points[a];
        let correction = (gap - gap.normalize_or(Vec3::NEG_Y) * length) * stiffness;
        let share = if a == root { 0.0 } else { 0.5 };
        self.points[a] += correction * share;
        self.points[b] -= correction * (1.0 - share);
    }

    fn hold_shape(&mut self, root: usize) {
        let spacing = self.spacing();
        let emerged = 1.0 - (self.out.ceil() - self.out);
        for index in root..POINTS - 1 {
            self.link(root, [index, index + 1], if index == root { spacing * emerged } else { spacing }, 1.0);
            if index > root && index + 3 < POINTS {
                self.link(root, [index, index + 3], spacing * self.curl[index], CURL_STIFFNESS);
            }
        }
        // The membrane that it hung by is shorter than it is, and keeps it puckered instead of taut like a hose. That also
        // bounds its stretch, which a few rounds alone do not.
        let mouth = self.points[root];
        for (outside, point) in self.points[root..].iter_mut().enumerate() {
            *point = mouth + (*point - mouth).clamp_length_max(spacing * tether(outside));
        }
    }

    fn keep_apart(&mut self, root: usize, capsules: &[Capsule]) {
        let radius = self.radius();
        for a in root + 1..POINTS {
            for b in a + 2..POINTS {
                let least = if b == a + 2 { self.spacing() * KINK_SPACINGS } else { radius * CLEARANCE_RADII };
                if self.points[a].distance_squared(self.points[b]) < least * least {
                    self.link(root, [a, b], least, CLEARANCE_STIFFNESS);
                }
            }
        }
        for capsule in capsules {
            for point in self.points.iter_mut().skip(root + 2) {
                let offset = capsule.offset(*point);
                let depth = capsule.radius + radius - offset.length();
                if depth > 0.0 {
                    *point += offset.normalize_or_zero() * depth.min(radius);
                }
            }
        }
    }

    fn keep_above(&mut self, root: usize) {
        for (index, point) in self.points.iter_mut().enumerate().skip(root + 1) {
            if let Some(Wall { at, normal }) = self.walls[index] {
                *point += normal * (at - *point).dot(normal).max(0.0);
            }
            if let Some((normal, least)) = self.contacts[index] {
                *point += normal * (least - point.dot(normal)).max(0.0);
            }
        }
    }

    /// Sweeps each point along its move, pressed against what it last touched to see if that is still there.
    fn touch(&mut self, root: usize, probe: &mut Probe) {
        /// Metres of slack at a contact, which keep rounding from putting the ray's start behind the surface.
        const SKIN: f32 = 2e-3;
        /// Metres off its last surface that a point's ray starts, and into it that the ray ends, to keep hold of it.
        const LIFT: f32 = SKIN * 2.0;
        const GRIP: f32 = SKIN * 3.0;
        let casts: [Cast; POINTS] = std::array::from_fn(|index| {
            let normal = self.contacts[index].map_or(Vec3::ZERO, |(normal, _)| normal);
            let from = self.previous[index] + normal * LIFT;
            let to = self.points[index] - normal * GRIP;
            // A ray that reaches one radius further stands in for the sphere, at a fraction of the cost.
            let lead = if normal == Vec3::ZERO { (to - from).normalize_or_zero() } else { -normal };
            Cast::ray(from, to + lead * self.radius())
        });
        let mut hits = [None; POINTS];
        for (index, hit) in (root + 1..).zip(probe.cast(&casts[root + 1..], &mut hits)) {
            self.contacts[index] = hit.map(|hit| {
                let normal = Vec3::from(hit.normal);
                (normal, normal.dot(casts[index].point(hit.share).into()) + self.radius())
            });
        }
        self.keep_above(root);
    }

    /// Brings back each point that is on the other side of a surface from the one before it.
    fn confine(&mut self, root: usize, probe: &mut Probe) {
        let radius = self.radius();
        for index in root + 1..POINTS {
            let confined = probe.confine(Cast { radius, ..Cast::ray(self.points[index - 1], self.points[index]) });
            let at = Vec3::from(confined.at);
            self.walls[index].take_if(|wall| wall.at.distance(at) > WALL_REACH_RADII * radius);
            if let Some(normal) = confined.normal.map(Vec3::from) {
                self.points[index] = at;
                self.previous[index] = at;
                self.walls[index] = Some(Wall { at, normal });
                // What it touched while it was beyond the surface would hold it there.
                self.contacts[index].take_if(|(touched, _)| touched.dot(normal) < OPPOSED);
            }
        }
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for point in self.points {
            hash.floats(&point.to_array());
        }
    }
}
