//! How a living body gets about: it plays clips, turns, walks and keeps to the ground.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Animator, BoneMatrix, Cast, ClipId, Model, Transform};
use serde::{Deserialize, Serialize};

use crate::Terrain;

/// Metres a second that walk and crawl clips that were made on the spot are taken to cover, on a body 1.8 m tall.
const WALK_SPEED: f32 = 1.3;
const CRAWL_SPEED: f32 = 0.4;
/// Radians a second.
const TURN_RATE: f32 = 4.0;
/// The highest thing that it steps onto, in metres. Anything higher stops it.
const STEP_HEIGHT: f32 = 0.5;

#[derive(Serialize, Deserialize)]
pub(crate) struct Walker {
    pub feet: Vec3,
    pub yaw: f32,
    /// Where it is going, and how fast.
    pub goal: Option<(Vec3, f32)>,
    pub crawls: bool,
    /// Times its model's.
    pub size: f32,
    pub velocity: Vec3,
    /// The share of its speed that its reactions leave it.
    pub pace: f32,
    falling: f32,
    /// Its clips for standing, walking and crawling.
    clips: [Option<ClipId>; 3],
    /// Seconds into a clip at which it starts, so that a crowd does not move in step.
    phase: f32,
    animator: Animator,
}

impl Walker {
    pub fn new(model: &Model, feet: Vec3, yaw: f32, idle: Option<ClipId>, phase: f32) -> Self {
        let clips = [idle.or(model.clip("idle").ok()), model.clip("walk").ok(), model.clip("crawl").ok()];
        Self {
            feet,
            yaw,
            goal: None,
            crawls: false,
            size: 1.0,
            velocity: Vec3::ZERO,
            pace: 1.0,
            falling: 0.0,
            clips,
            phase,
            animator: Animator::default(),
        }
    }

    /// Moves on by `dt`, and writes the pose. Returns the speed at which it has just landed, if it has.
    pub fn step(&mut self, model: &Model, dt: f32, terrain: &Terrain, bones: &mut Vec<BoneMatrix>) -> Option<f32> {
        let start = self.feet;
        let scale = model.height() * self.size / 1.8;
        let speed = self.advance(dt, scale, terrain);
        let landed = self.keep_to_ground(dt, scale, terrain);
        self.velocity = if dt > 0.0 { (self.feet - start) / dt } else { Vec3::ZERO };
        let [idle, walk, crawl] = self.clips;
        let pace = |clip: Option<ClipId>, usual: f32| {
            let made = clip.map(|clip| model.clip_speed(clip) * self.size);
            speed / made.filter(|&made| made > 0.1 * scale).unwrap_or(usual * scale)
        };
        let (clip, rate) = match (self.crawls, speed > 0.0) {
            (true, _) if crawl.is_some() => (crawl, pace(crawl, CRAWL_SPEED).max(0.3)),
            (_, true) if walk.is_some() => (walk, pace(walk, WALK_SPEED)),
            _ => (idle, 1.0),
        };
        self.animator.play(clip, self.phase);
        let placement = Transform { position: self.feet.into(), rotation: Quat::from_rotation_y(self.yaw).to_array() };
        self.animator.advance(model, dt, rate, placement, bones);
        if self.size != 1.0 {
            let grow = Affine3A::from_translation(self.feet)
                * Affine3A::from_scale(Vec3::splat(self.size))
                * Affine3A::from_translation(-self.feet);
            bones.iter_mut().for_each(|bone| *bone = (grow * Affine3A::from_cols_array_2d(bone)).to_cols_array_2d());
        }
        landed
    }

    pub fn can_crawl(&self) -> bool {
        self.clips[2].is_some()
    }

    /// The clip that it stands in, and the seconds into whichever it is playing.
    pub fn playing(&self) -> (Option<ClipId>, f32) {
        (self.clips[0], self.animator.seconds())
    }

    /// The weights of its morphs. They stay as they are once it no longer steps.
    pub fn morphs(&self) -> &[f32] {
        self.animator.morphs()
    }

    /// Heads for its goal, and returns its speed.
    fn advance(&mut self, dt: f32, scale: f32, terrain: &Terrain) -> f32 {
        let Some((goal, speed)) = self.goal else { return 0.0 };
        let speed = if self.crawls { speed.min(CRAWL_SPEED * scale) } else { speed } * self.pace;
        if speed == 0.0 {
            return 0.0;
        }
        let way = (goal - self.feet).with_y(0.0);
        let knee = self.feet + Vec3::Y * STEP_HEIGHT * scale;
        let blocked =
            terrain.first_hit(&Cast::ray(knee, knee + way.normalize_or_zero() * (0.3 * scale + speed * dt))).is_some();
        if blocked || way.length() <= speed * dt {
            self.goal = None;
        }
        if !blocked {
            self.feet += way.clamp_length_max(speed * dt);
        }
        if way != Vec3::ZERO {
            let turn = (libm::atan2f(way.x, way.z) - self.yaw + PI).rem_euclid(TAU) - PI;
            self.yaw += turn.clamp(-TURN_RATE * dt, TURN_RATE * dt);
        }
        speed
    }

    fn keep_to_ground(&mut self, dt: f32, scale: f32, terrain: &Terrain) -> Option<f32> {
        // With nothing at all beneath it, it stays where it was put.
        let ground = terrain.ground_at(self.feet, STEP_HEIGHT * scale, 100.0)?.y;
        if self.feet.y <= ground {
            self.feet.y = ground.min(self.feet.y + 2.0 * dt);
            return Some(std::mem::take(&mut self.falling)).filter(|&speed| speed > 1.5);
        }
        self.falling += 9.81 * dt;
        self.feet.y = ground.max(self.feet.y - self.falling.max(0.6) * dt);
        None
    }
}
