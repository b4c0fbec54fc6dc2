//! Which way a body is up and faces, and which of its limbs it stands on.

use glam::{Mat3, Vec3};

use super::branches::{Branches, Plane};
use super::flesh::Flesh;
use super::joints::joints_of_limb;
use crate::anatomy::prepare::names::plain_bone;

/// The share of the body's height within which a limb comes to the ground.
const GROUNDED: f32 = 0.08;
/// What a limb on the ground counts for, as a share of the body's size, beside how far down it reaches.
const FOOT_WORTH: f32 = 0.1;
/// The share of that which is left to a limb that lies along the ground.
const SPRAWL_WORTH: f32 = 0.3;
/// What multiplies it where more than two pairs meet one plane, which is no accident.
const MANY_FEET: f32 = 5.0;
/// How much better than the file's own another way down must be.
const FILE_BIAS: f32 = 1.3;
/// The share of its legs' length by which the middle of an upright trunk is over the hips.
const UPRIGHT_RISE: f32 = 0.2;

/// The share of the skin of the largest of some limbs below which another is slight.
const SLIGHT: f32 = 0.2;

/// The votes of each sign of the way that a body faces.
const NAMES_VOTE: f32 = 5.0;
const FEET_VOTE: f32 = 2.5;
const FACE_VOTE: f32 = 1.2;
const FILE_VOTE: f32 = 1.0;
const ROOT_VOTE: f32 = 0.6;

pub(super) struct Stance {
    pub up: Vec3,
    pub forward: Vec3,
    /// The pairs of limbs that it stands on, from the front, each with the left first.
    pub legs: Vec<[usize; 2]>,
    /// The others, the likeliest to be arms first: wings are further back, and horns are slight.
    pub arms: Vec<[usize; 2]>,
    /// Whether its trunk stands on end over one pair of legs.
    pub is_upright: bool,
}

impl Stance {
    pub fn of(flesh: &Flesh, plane: Plane, branches: &Branches) -> Self {
        let mirror = file_mirror(flesh);
        let up = way_up(flesh, plane, branches, mirror * Vec3::Y);
        let ground = Ground::under(flesh, up);
        let (legs, arms): (Vec<_>, Vec<_>) = branches.pairs.iter().partition(|pair| ground.is_met_by(flesh, pair[0]));
        let forward = plane.normal.cross(up).normalize_or(up.any_orthonormal_vector());
        let mut stance = Self { up, forward, legs, arms, is_upright: false };
        stance.is_upright = stance.stands_on_end(flesh, branches);
        if stance.votes(flesh, branches, mirror * Vec3::Z) < 0.0 {
            stance.forward = -forward;
            stance.legs.iter_mut().chain(&mut stance.arms).for_each(|pair| pair.reverse());
        }
        let ahead = |pair: &[usize; 2]| flesh.middle(pair[0]).dot(stance.forward);
        stance.legs.sort_by(|a, b| ahead(b).total_cmp(&ahead(a)));
        let heaviest = stance.arms.iter().map(|pair| flesh.share(pair[0])).fold(0.0, f32::max);
        let is_slight = |pair: &[usize; 2]| flesh.share(pair[0]) < SLIGHT * heaviest;
        stance.arms.sort_by(|a, b| is_slight(a).cmp(&is_slight(b)).then(ahead(b).total_cmp(&ahead(a))));
        stance
    }

    pub fn left(&self) -> Vec3 {
        self.up.cross(self.forward)
    }

    /// The turn whose rows are left, up and forward.
    pub fn axes(&self) -> Mat3 {
        Mat3::from_cols(self.left(), self.up, self.forward).transpose()
    }

    fn stands_on_end(&self, flesh: &Flesh, branches: &Branches) -> bool {
        let [[leg, _]] = self.legs[..] else { return false };
        let trunk =
            branches.trunk.iter().map(|&bone| flesh.own[bone]).reduce(|a, b| a + b).and_then(|all| all.middle());
        let over_hips = trunk.unwrap_or(flesh.origins[leg]) - flesh.origins[leg];
        over_hips.dot(self.up) > over_hips.dot(self.forward).abs().max(UPRIGHT_RISE * flesh.reach(leg))
    }

    /// Above 0 if it faces along `self.forward`, and below if against.
    fn votes(&self, flesh: &Flesh, branches: &Branches, file_forward: Vec3) -> f32 {
        /// Shares of the body's size from which a lead is clear.
        const CLEAR_TOE: f32 = 0.005;
        const CLEAR_END: f32 = 0.05;
        let lead =
            |from: Vec3, to: Vec3, clear: f32| ((to - from).dot(self.forward) / (clear * flesh.size)).clamp(-1.0, 1.0);
        let toes = self.legs.iter().filter_map(|pair| {
            let ankle = joints_of_limb(flesh, pair[0]).get(2).copied()?;
            Some(lead(flesh.origins[ankle], flesh.middle(ankle), CLEAR_TOE))
        });
        let feet = if self.legs.len() <= 2 { toes.sum::<f32>() / self.legs.len().max(1) as f32 } else { 0.0 };
        let votes = FEET_VOTE * feet + FILE_VOTE * file_forward.dot(self.forward);
        if self.is_upright {
            return votes;
        }
        let end = |bone: usize| lead(flesh.middle(flesh.root), flesh.middle(bone), CLEAR_END);
        let named = |word| branches.trunk.iter().find(|&&bone| plain_bone(&flesh.bones[bone].name).starts_with(word));
        let [head, tail] = ["head", "tail"].map(|word| named(word).map_or(0.0, |&bone| end(bone)));
        // Ears, eyes and fangs have bones, and a tail has nothing beside it.
        let beside = branches.trunk.iter().flat_map(|&bone| &flesh.children[bone]);
        let small = beside.filter(|&&bone| !branches.trunk.contains(&bone) && !super::branches::is_limb(flesh, bone));
        let face = small.map(|&bone| end(bone)).sum::<f32>().clamp(-1.0, 1.0);
        // Most skeletons start at the hips.
        let first = branches.trunk.iter().find(|&&bone| flesh.children[bone].len() > 1);
        let root = first.map_or(0.0, |&bone| lead(flesh.origins[bone], flesh.middle(flesh.root), CLEAR_END));
        votes + NAMES_VOTE * (head - tail) + FACE_VOTE * face + ROOT_VOTE * root
    }
}

/// The mirrors above the whole body that turn nothing else, as a sign for each axis. The file's own up and forward went
/// through them.
fn file_mirror(flesh: &Flesh) -> Vec3 {
    let over_all = flesh.chain(flesh.root).take_while(|&bone| flesh.share(bone) > 0.999).map(|bone| &flesh.bones[bone]);
    over_all.take_while(|bone| bone.rotation[3].abs() > 0.999).map(|bone| Vec3::from(bone.scale).signum()).product()
}

/// The plane under a body, if `up` is the way up.
struct Ground {
    up: Vec3,
    level: f32,
    height: f32,
}

impl Ground {
    fn under(flesh: &Flesh, up: Vec3) -> Self {
        let heights = || flesh.outline(flesh.root).map(|point| point.dot(up));
        let level = heights().fold(f32::MAX, f32::min);
        Self { up, level, height: heights().fold(f32::MIN, f32::max) - level }
    }

    fn is_met_by(&self, flesh: &Flesh, limb: usize) -> bool {
        flesh.outline(limb).any(|point| point.dot(self.up) - self.level < GROUNDED * self.height)
    }
}

/// The axis along which the most limbs reach furthest down to the ground.
fn way_up(flesh: &Flesh, plane: Plane, branches: &Branches, file_up: Vec3) -> Vec3 {
    let worth = |up: Vec3| {
        let ground = Ground::under(flesh, up);
        let legs = branches.pairs.iter().map(|pair| pair[0]).filter(|&limb| ground.is_met_by(flesh, limb));
        let worths = legs.map(|leg| {
            let drop = flesh.origins[leg].dot(up) - ground.level;
            (drop + FOOT_WORTH * flesh.size) * (SPRAWL_WORTH + drop / flesh.reach(leg))
        });
        let (pairs, worth) = worths.fold((0, 0.0), |(pairs, sum), worth| (pairs + 1, sum + worth));
        let worth = worth * if pairs > 2 { MANY_FEET } else { 1.0 };
        (worth + FOOT_WORTH * flesh.size) * if up == file_up { FILE_BIAS } else { 1.0 }
    };
    let ways = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).filter(|way| way.dot(plane.normal).abs() < 0.5);
    ways.map(|up| (up, worth(up))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(file_up, |(up, _)| up)
}
