//! The bones of a limb, a neck or a tail at which its segments start.

use std::f32::consts::PI;

use glam::Vec3;

use super::flesh::Flesh;

/// The most bones of a chain that are tried, spread along it.
const MOST_TRIED: usize = 20;
/// In the limbs of people and animals: the upper stretch over the lower, the hand or foot over the lower, and, where there is no
/// bone for that, all the rest over the upper.
const UPPER_OVER_LOWER: f32 = 1.05;
const END_OVER_LOWER: f32 = 0.6;
const REST_OVER_UPPER: f32 = 1.45;
/// The cost of a hand or foot of another size beside that of unequal stretches, since it varies more.
const END_COST: f32 = 0.5;
/// The cost of leaving the start of the chain out, as a collarbone should be, for each factor of e in length.
const SHORTNESS_COST: f32 = 0.3;
/// What it costs to have only two segments, and only one.
const TWO_COST: f32 = 0.6;
const ONE_COST: f32 = 2.0;
/// The share of the way from the tip of the head to the hips at which the head usually starts.
const HEAD_SHARE: f32 = 0.22;
/// The least that a head has of the skin that its neck carries. A snout or a crown has less.
const HEAD_OF_NECK: f32 = 0.45;
/// The share of its reach within which a bone is so near the one before that both are in the skull, and the same for a
/// bone that carries no other.
const IN_SKULL: [f32; 2] = [0.35, 0.47];
/// The most of its limb's length that a hand has.
const HAND_SHARE: f32 = 0.45;
/// The openness of skin above which the first bone of a limb lies in the trunk: if it is short, and whatever its length.
const GIRDLE_OPENNESS: [f32; 2] = [0.38, 0.63];
/// The share of its limb's reach that a short one has.
const GIRDLE_SHARE: f32 = 0.24;
/// The diameters that each segment of a tail or an extra limb is long, at the least.
const SLENDERNESS: f32 = 1.2;
/// The share of such a limb within which its bones may only hold it.
const HOLDER_SHARE: f32 = 0.12;

fn misfit(ratio: f32, usual: f32) -> f32 {
    libm::logf(ratio / usual) * libm::logf(ratio / usual)
}

/// Whether the first bone of a limb is a collarbone, a shoulder blade or a hip bone. Those move a patch of the trunk, where the
/// bones of a limb each move a tube.
fn is_girdle(flesh: &Flesh, first: usize, next: usize) -> bool {
    let is_short = flesh.origins[next].distance(flesh.tip(first)) > (1.0 - GIRDLE_SHARE) * flesh.reach(first);
    flesh.openness(first) > GIRDLE_OPENNESS[usize::from(!is_short)]
}

/// From one to three bones of the limb that starts at `first`: those whose stretches are most like a limb's. That passes
/// over collarbones, hip bones, twist bones and fingers.
pub(super) fn joints_of_limb(flesh: &Flesh, first: usize) -> Vec<usize> {
    let mut chain = flesh.path_to_tip(first);
    // A hand is where the limb forks into chains. A twist bone beside it carries nothing.
    let forks =
        |&bone: &usize| flesh.children[bone].iter().filter(|&&child| !flesh.children[child].is_empty()).count() > 1;
    let is_far = |&bone: &usize| flesh.reach(bone) < HAND_SHARE * flesh.reach(first);
    chain.truncate(chain.iter().position(|bone| forks(bone) && is_far(bone)).map_or(chain.len(), |hand| hand + 1));
    if chain.get(1).is_some_and(|&next| is_girdle(flesh, first, next)) {
        chain.remove(0);
    }
    let bones: Vec<usize> = chain.iter().copied().step_by(chain.len().div_ceil(MOST_TRIED)).collect();
    let tip = flesh.tip(first);
    let at = |place: usize| flesh.origins[bones[place]];
    let start_cost = |start: usize, length: f32| {
        let way = |to: Vec3| (to - at(start)).normalize_or_zero();
        let next = (start + 1..bones.len()).map(at).find(|next| *next != at(start)).unwrap_or(tip);
        // The bone of a hip or a shoulder blade lies across its limb.
        1.0 - way(next).dot(way(tip)) - SHORTNESS_COST * libm::logf(length / flesh.size)
    };
    let mut best = (ONE_COST + start_cost(0, at(0).distance(tip)), vec![bones[0]]);
    let mut offer = |cost: f32, places: &[usize]| {
        if cost.is_finite() && cost < best.0 {
            best = (cost, places.iter().map(|&place| bones[place]).collect());
        }
    };
    for (start, middle) in
        (0..bones.len()).flat_map(|start| (start + 1..bones.len()).map(move |middle| (start, middle)))
    {
        let (upper, rest) = (at(start).distance(at(middle)), at(middle).distance(tip));
        offer(TWO_COST + misfit(rest / upper, REST_OVER_UPPER) + start_cost(start, upper + rest), &[start, middle]);
        for end in middle + 1..bones.len() {
            let (lower, beyond) = (at(middle).distance(at(end)), at(end).distance(tip));
            let shape = misfit(upper / lower, UPPER_OVER_LOWER) + END_COST * misfit(beyond / lower, END_OVER_LOWER);
            offer(shape + start_cost(start, upper + lower + beyond), &[start, middle, end]);
        }
    }
    best.1
}

/// Which of the bones of a `neck` starts the head, given the tip of that and the hips.
pub(super) fn joint_of_head(flesh: &Flesh, neck: &[usize], tip: Vec3, hips: Vec3) -> Option<usize> {
    let is_snout = |bone: usize| {
        let above = flesh.bones[bone].parent.filter(|parent| neck.contains(parent));
        above.is_some_and(|parent| {
            let has_neck = flesh.bones[parent].parent.is_some_and(|below| neck.contains(&below));
            let is_near = flesh.origins[bone].distance(flesh.origins[parent])
                < IN_SKULL[usize::from(flesh.children[bone].is_empty())] * flesh.reach(bone);
            (has_neck && is_near) || flesh.share(bone) < HEAD_OF_NECK * flesh.share(parent)
        })
    };
    let cost = |bone: usize| {
        misfit(flesh.origins[bone].distance(tip) / hips.distance(tip), HEAD_SHARE) + f32::from(is_snout(bone))
    };
    let costs = neck.iter().map(|&bone| (bone, cost(bone)));
    costs.filter(|(_, cost)| cost.is_finite()).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(bone, _)| bone)
}

/// Up to three bones that part a wing, a tentacle or an insect's leg evenly. A short bone that only holds it is passed over.
pub(super) fn joints_of_extra(flesh: &Flesh, first: usize) -> Vec<usize> {
    let near = HOLDER_SHARE * flesh.reach(first);
    let early = flesh.chain(first).take_while(|&bone| flesh.origins[bone].distance(flesh.origins[first]) <= near);
    let fleshiest = early.max_by(|&a, &b| flesh.own[a].weight.total_cmp(&flesh.own[b].weight));
    even_joints(flesh, fleshiest.unwrap_or(first))
}

/// Up to three bones that part the chain from `first` evenly. A stubby one has fewer.
pub(super) fn even_joints(flesh: &Flesh, first: usize) -> Vec<usize> {
    let (mut length, mut last) = (0.0, flesh.origins[first]);
    let mut go_to = |point: Vec3| {
        length += std::mem::replace(&mut last, point).distance(point);
        length
    };
    let bones: Vec<(usize, f32)> =
        flesh.path_to_tip(first).into_iter().map(|bone| (bone, go_to(flesh.origins[bone]))).collect();
    let length = go_to(flesh.tip(first));
    let diameter = flesh.carried[first].weight / (PI * length);
    let count = ((length / (SLENDERNESS * diameter)) as usize).clamp(1, 3);
    let nearest = |stretch: usize| {
        let miss = |(_, along): &&(usize, f32)| (along / length - stretch as f32 / count as f32).abs();
        bones.iter().min_by(|a, b| miss(a).total_cmp(&miss(b))).map(|(bone, _)| *bone)
    };
    let mut joints: Vec<usize> = (0..count).filter_map(nearest).collect();
    joints.dedup();
    joints
}
