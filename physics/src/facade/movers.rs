//! The meshes that a game moves, and the smooth paths that the steps give them.
//!
//! A game may move a lift at another rate than it draws, or in jumps. A collider that copied that would throw whatever lies on
//! it, so each follows its mesh through an alpha-beta filter, which has no lag at a steady speed.

use std::collections::BTreeMap;

use glam::{Quat, Vec3};
use gristle_core::{HostSpace, SurfaceId, Transform};
use serde::{Deserialize, Serialize};

use crate::World;
use crate::dynamics::TELEPORT;

/// The filter's time constant. Longer is smoother, and lags more when a mesh speeds up.
const SETTLING_SECONDS: f32 = 0.1;
/// The most metres a second at which a collider makes up for a jump of its mesh.
const FASTEST_CATCH_UP: f32 = 1.0;
/// The metres or radians within which a collider that hardly moves has arrived. Only then can what lies on it sleep.
const ARRIVED: f32 = 1e-4;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Movers(BTreeMap<SurfaceId, Mover>);

#[derive(Serialize, Deserialize)]
struct Mover {
    /// Where the game drew it in the last frame, and where it draws it in this one, in the game's world.
    last: Transform,
    drawn: Transform,
    /// Where its collider is in Gristle's world, once a step has had it.
    collider: Option<Transform>,
    /// The filter's shift and turn in one step.
    stride: [Vec3; 2],
}

impl Mover {
    fn follow(&mut self, from: Transform, target: Transform, seconds: f32) -> Transform {
        let pole = libm::expf(-seconds / SETTLING_SECONDS);
        let [shift, turn] = self.stride;
        let position = Vec3::from(from.position) + shift;
        let rotation = Quat::from_scaled_axis(turn) * Quat::from_array(from.rotation);
        let gap = Vec3::from(target.position) - position;
        let twist = Quat::from_array(target.rotation) * rotation.inverse();
        let twist = if twist.w < 0.0 { -twist } else { twist }.to_scaled_axis();
        let has_arrived = [gap, twist, shift, turn].iter().all(|vector| vector.length() < ARRIVED);
        if has_arrived || gap.length() > 2.0 * TELEPORT {
            self.stride = [Vec3::ZERO; 2];
            return target;
        }
        let alpha = 1.0 - pole * pole;
        let beta = (1.0 - pole) * (1.0 - pole);
        self.stride = [shift + gap * beta, turn + twist * beta];
        Transform {
            position: (position + (gap * alpha).clamp_length_max(FASTEST_CATCH_UP * seconds + shift.length())).into(),
            rotation: (Quat::from_scaled_axis(twist * alpha) * rotation).normalize().into(),
        }
    }
}

impl Movers {
    pub fn place(&mut self, surface: SurfaceId, at: Transform) {
        self.0.entry(surface).or_insert(Mover { last: at, drawn: at, collider: None, stride: [Vec3::ZERO; 2] }).drawn =
            at;
    }

    pub fn remove(&mut self, surface: SurfaceId) {
        self.0.remove(&surface);
    }

    /// Gives each its place for a step that ends some frames after this one, which may be fewer than 0.
    pub fn drive(&mut self, frames_ahead: f32, space: HostSpace, world: &mut World) {
        for (&surface, mover) in &mut self.0 {
            let [last, drawn] = [mover.last, mover.drawn].map(|place| space.transform_to_gristle(place));
            let target = if last == drawn { drawn } else { last.lerp(drawn, 1.0 + frames_ahead.clamp(-1.0, 0.0)) };
            let next = mover.follow(mover.collider.unwrap_or(last), target, world.rate.seconds());
            mover.collider = Some(next);
            // One that has been removed through the world needs no place.
            _ = world.move_scenery(surface, next);
        }
    }

    pub fn end_frame(&mut self) {
        self.0.values_mut().for_each(|mover| mover.last = mover.drawn);
    }

    pub fn drawn(&self, surface: SurfaceId) -> Option<Transform> {
        self.0.get(&surface).map(|mover| mover.drawn)
    }

    /// `by` is in the game's world.
    pub fn shift(&mut self, by: Vec3, space: HostSpace) {
        let shift = |place: &mut Transform, by: Vec3| place.position = (Vec3::from(place.position) + by).into();
        for Mover { last, drawn, collider, .. } in self.0.values_mut() {
            shift(last, by);
            shift(drawn, by);
            collider.iter_mut().for_each(|collider| shift(collider, space.to_gristle(by).into()));
        }
    }
}
