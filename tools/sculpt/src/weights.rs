//! Skin weights. Each joint hands a smooth share of a vertex from the bone above it to the bone below.

use crate::anatomy::Body;
use crate::field::ramp;
use crate::skeleton::{ANKLE, BALL_OF_FOOT, Bone, HANGING_ELBOW, HANGING_WRIST, KNEE, Side, to_hanging_arm};
use glam::{FloatExt, Vec3};

/// The four bones that move a vertex, strongest first, with weights that sum to 1.
#[derive(Clone, Copy)]
pub struct Influences {
    pub joints: [u8; 4],
    pub weights: [f32; 4],
}

type Shares = Vec<(Bone, f32)>;

impl Influences {
    pub fn only(bone: Bone) -> Self {
        Self { joints: [bone.index() as u8, 0, 0, 0], weights: [1.0, 0.0, 0.0, 0.0] }
    }

    /// The weights of a point on the skin, in millimetres.
    pub fn at(body: &Body, p: Vec3) -> Self {
        let side = if p.x < 0.0 { Side::Right } else { Side::Left };
        let p = side.point(p);
        let arm = arm_share(body, p);
        let leg = leg_share(p);
        let mut shares = Shares::new();
        chain(&mut shares, arm, Bone::Arm(side), &arm_joints(side, to_hanging_arm(p)));
        chain(&mut shares, (1.0 - arm) * leg, Bone::UpLeg(side), &leg_joints(side, p));
        let (trunk, girdle) = ((1.0 - arm) * (1.0 - leg), girdle_share(p));
        shares.push((Bone::Shoulder(side), trunk * girdle));
        chain(&mut shares, trunk * (1.0 - girdle), Bone::Hips, &spine_joints(p));
        Self::strongest(shares)
    }

    fn strongest(mut shares: Shares) -> Self {
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        let total: f32 = shares[..4].iter().map(|share| share.1).sum();
        Self {
            joints: std::array::from_fn(|i| if shares[i].1 > 0.0 { shares[i].0.index() as u8 } else { 0 }),
            weights: std::array::from_fn(|i| shares[i].1 / total),
        }
    }
}

/// Deals `share` out along a chain of bones; each joint gives the fraction that lies beyond it.
fn chain(shares: &mut Shares, mut share: f32, mut bone: Bone, joints: &[(Bone, f32)]) {
    for &(next, beyond) in joints {
        shares.push((bone, share * (1.0 - beyond)));
        (bone, share) = (next, share * beyond);
    }
    shares.push((bone, share));
}

/// The arm begins at a plane through the armpit and the tip of the shoulder; lower down, the flank takes none of it.
fn arm_share(body: &Body, p: Vec3) -> f32 {
    let width = 34.0.lerp(68.0, ramp(1340.0, 1430.0, p.y));
    let past_shoulder = ramp(-width, width, p.x - 186.0);
    let off_flank = ramp(-12.0, 12.0, body.arm_lead(p.with_x(p.x.min(320.0))));
    if p.x > 300.0 { 1.0 } else { past_shoulder * off_flank.max(ramp(1310.0, 1380.0, p.y)) }
}

fn girdle_share(p: Vec3) -> f32 {
    ramp(20.0, 150.0, p.x) * ramp(1300.0, 1440.0, p.y) * ramp(1570.0, 1510.0, p.y)
}

/// The leg begins at the fold of the groin, and more gradually over the buttock. The centre line stays with the hips.
fn leg_share(p: Vec3) -> f32 {
    let fold = 860.0 + 0.55 * p.x.min(150.0);
    let width = 55.0.lerp(85.0, ramp(30.0, -60.0, p.z));
    ramp(width, -width, p.y - fold) * ramp(0.0, 45.0, p.x).max(ramp(815.0, 770.0, p.y))
}

fn arm_joints(side: Side, hanging: Vec3) -> [(Bone, f32); 2] {
    [
        (Bone::ForeArm(side), ramp(42.0, -42.0, hanging.y - HANGING_ELBOW.y)),
        (Bone::Hand(side), ramp(30.0, -22.0, hanging.y - HANGING_WRIST.y)),
    ]
}

fn leg_joints(side: Side, p: Vec3) -> [(Bone, f32); 3] {
    [
        (Bone::Leg(side), ramp(55.0, -55.0, p.y - KNEE.y)),
        (Bone::Foot(side), ramp(38.0, -30.0, p.y - ANKLE.y - 0.3 * (p.z - ANKLE.z).max(0.0))),
        (Bone::ToeBase(side), ramp(-20.0, 20.0, p.z - BALL_OF_FOOT.z)),
    ]
}

/// The borders of the neck lean forwards, to pass under the jaw and above the collarbones.
fn spine_joints(p: Vec3) -> [(Bone, f32); 5] {
    [
        (Bone::Spine, ramp(1000.0, 1140.0, p.y)),
        (Bone::Spine1, ramp(1130.0, 1260.0, p.y)),
        (Bone::Spine2, ramp(1250.0, 1380.0, p.y)),
        (Bone::Neck, ramp(1470.0, 1545.0, p.y + 0.35 * p.z)),
        (Bone::Head, ramp(1555.0, 1612.0, p.y + 0.55 * p.z)),
    ]
}
