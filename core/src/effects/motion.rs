//! The sums that move a particle through one step, for one at a time and for eight.

use glam::Vec3;
use wide::f32x8;

use super::TIME_SLACK;
use super::layer::Motion;
use super::pool::{Ages, Bounds, Flight, Hot, LANES};

impl Flight {
    /// The movement of [`Hot::step`] for eight particles. It does the same sums in the same order, so it gives the same
    /// bits.
    #[inline(always)]
    pub fn step(
        &mut self,
        motion: &Motion,
        dt: f32,
        ages: &Ages,
        bounds: Option<&Bounds>,
        anchor: impl Fn(usize) -> Vec3,
    ) {
        let scale = bounds.map_or(f32x8::ONE, |bounds| bounds.scale);
        let (keep, [x, y, z]) = (f32x8::splat((1.0 - motion.drag * dt).max(0.0)), self.velocity);
        let mut velocity = [x * keep, y * keep, z * keep];
        if motion.pull != 0.0 {
            let anchor = |axis: usize| f32x8::from(std::array::from_fn::<f32, LANES, _>(|lane| anchor(lane)[axis]));
            let gap: [f32x8; 3] = std::array::from_fn(|axis| anchor(axis) - self.position[axis]);
            let distance =
                (gap[0] * gap[0] + gap[1] * gap[1] + gap[2] * gap[2]).sqrt().max(f32x8::splat(LEAST_DISTANCE));
            let gain = scale * (motion.pull * dt) / distance;
            velocity = std::array::from_fn(|axis| velocity[axis] + gap[axis] * gain);
        }
        velocity[1] -= scale * (motion.gravity * dt);
        let stride = motion.paces(ages.age) * dt;
        self.position.iter_mut().zip(velocity).for_each(|(place, speed)| *place += speed * stride);
        if let Some(&Bounds { floor, .. }) = bounds
            && let under = self.position[1].simd_lt(floor)
            && under.any()
        {
            self.position[1] = under.select(floor, self.position[1]);
            let strikes = under & velocity[1].simd_lt(f32x8::ZERO);
            let [x, y, z] = velocity;
            let after = motion.bounce.map_or([x, f32x8::ZERO, z], |bounce| [x * bounce, y * -bounce, z * bounce]);
            velocity = std::array::from_fn(|axis| strikes.select(after[axis], velocity[axis]));
        }
        self.velocity = velocity;
    }
}

/// Keeps the pull on a particle that is exactly at its anchor from being 0 over 0.
const LEAST_DISTANCE: f32 = 1e-12;

impl Motion {
    /// How many times its velocity a particle of this age moves at.
    pub fn pace(&self, age: f32) -> f32 {
        self.pace.iter().rfind(|[from, _]| age + TIME_SLACK >= *from).map_or(1.0, |[_, pace]| *pace)
    }

    /// The same for eight particles.
    #[inline(always)]
    pub fn paces(&self, ages: f32x8) -> f32x8 {
        let reached = |paces, &[from, pace]: &[f32; 2]| {
            (ages + TIME_SLACK).simd_ge(f32x8::splat(from)).select(f32x8::splat(pace), paces)
        };
        self.pace.iter().fold(f32x8::ONE, reached)
    }
}

impl Hot {
    /// One step of one particle: drag, pull, gravity, movement, the floor, then age.
    #[inline]
    pub fn step(&mut self, motion: &Motion, anchor: Vec3, dt: f32) {
        self.velocity *= (1.0 - motion.drag * dt).max(0.0);
        if motion.pull != 0.0 {
            let gap = anchor - self.position;
            let distance = (gap.x * gap.x + gap.y * gap.y + gap.z * gap.z).sqrt().max(LEAST_DISTANCE);
            self.velocity += gap * (self.scale * (motion.pull * dt) / distance);
        }
        self.velocity.y -= self.scale * (motion.gravity * dt);
        self.position += self.velocity * (dt * motion.pace(self.age));
        if self.position.y < self.floor {
            self.position.y = self.floor;
            if self.velocity.y < 0.0 {
                let bounced = |bounce: f32| self.velocity * Vec3::new(bounce, -bounce, bounce);
                self.velocity = motion.bounce.map_or(self.velocity.with_y(0.0), bounced);
            }
        }
        self.age += dt;
    }

    pub fn is_alive(&self) -> bool {
        self.age + TIME_SLACK < self.life
    }
}
