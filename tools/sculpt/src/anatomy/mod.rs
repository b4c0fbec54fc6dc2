//! The sculpt. Only the left side (+x) is modelled; the right is its mirror image.

mod arm;
pub mod ear;
pub mod face;
mod hand;
pub mod head;
pub mod leg;
mod torso;

use crate::field::{Field, intersect, join, ramp};
use crate::shorts::Cloth;
use crate::skeleton::to_hanging_arm;
use glam::{FloatExt, Vec3};

/// Stands for a part that is too distant to matter.
const FAR: f32 = 200.0;

pub struct Body {
    torso: torso::Torso,
    head: head::Head,
    arm: arm::Arm,
    leg: leg::Leg,
    cloth: Cloth,
}

impl Body {
    pub fn new() -> Self {
        let (torso, head, arm, leg) = (torso::Torso::new(), head::Head::new(), arm::Arm::new(), leg::Leg::new());
        Self { torso, head, arm, leg, cloth: Cloth::new() }
    }

    /// How much nearer a point on the left side is to the arm than to the trunk.
    pub fn arm_lead(&self, p: Vec3) -> f32 {
        self.trunk(p) - self.arm.distance(to_hanging_arm(p))
    }

    fn trunk(&self, p: Vec3) -> f32 {
        let torso = if p.y > 680.0 { self.torso.distance(p) } else { FAR };
        let leg = if p.y < 1150.0 { self.leg.distance(p) } else { FAR };
        self.cloth.drape(p, join(torso, leg, 14.0.lerp(34.0, ramp(10.0, 90.0, p.x))))
    }
}

impl Field for Body {
    fn distance(&self, p: Vec3) -> f32 {
        let p = p.with_x(p.x.abs());
        let mut distance = if p.x < 330.0 { self.trunk(p) } else { FAR };
        if p.y > 1480.0 && p.x < 170.0 {
            distance = join(distance, self.head.distance(p - head::ORIGIN), 16.0);
        }
        if p.y > 800.0 && p.x > 40.0 {
            // The shoulder flows into the trunk, but the armpit stays tight.
            let blend = 10.0.lerp(30.0, ramp(1340.0, 1420.0, p.y));
            distance = join(distance, self.arm.distance(to_hanging_arm(p)), blend);
        }
        intersect(distance, -p.y, 6.0)
    }
}
