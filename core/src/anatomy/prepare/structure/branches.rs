//! The plane between a body's two sides, the trunk that lies in it, and the limbs that branch from that.

use glam::Vec3;

use super::flesh::Flesh;

// All lengths here are shares of the body's size.
/// How near to the plane the middle of some skin must be, and a bone itself, to lie in it.
const SKIN_IN_PLANE: f32 = 0.015;
const BONE_IN_PLANE: f32 = 0.004;
/// How near the mirror image of a bone's skin must come to another's, and that of a limb's middle to another's.
const SKIN_MATCH: f32 = 0.02;
const LIMB_MATCH: f32 = 0.08;
/// The least length of a limb, and its least share of the skin. Ears, fingers and fangs have less.
const LEAST_REACH: f32 = 0.12;
const LEAST_SHARE: f32 = 0.008;
/// The most bones whose skin is matched across a plane, and the most whose children suggest one.
const MOST_MATCHED: usize = 128;
const MOST_SUGGESTED: usize = 48;
/// How much better than one of the file's own axes a slanting plane must match.
const SLANT_HANDICAP: f32 = 1.2;

#[derive(Clone, Copy)]
pub(super) struct Plane {
    point: Vec3,
    /// Towards one side or the other.
    pub normal: Vec3,
}

impl Plane {
    /// The plane across which the most skin has a mirror image. With none, it is the one across x.
    pub fn of(flesh: &Flesh) -> Self {
        let mut heaviest: Vec<usize> = flesh.subtree(flesh.root).collect();
        heaviest.sort_by(|&a, &b| flesh.own[b].weight.total_cmp(&flesh.own[a].weight));
        let skins = heaviest.iter().filter_map(|&bone| Some((flesh.own[bone].middle()?, flesh.own[bone].weight)));
        let skins: Vec<(Vec3, f32)> = skins.take(MOST_MATCHED).collect();
        let matched = |plane: Self| {
            let has_twin =
                |at: Vec3| skins.iter().any(|(other, _)| other.distance(plane.mirror(at)) < SKIN_MATCH * flesh.size);
            let sided =
                skins.iter().filter(|(at, _)| plane.side(*at).abs() > SKIN_IN_PLANE * flesh.size && has_twin(*at));
            sided.fold(0.0, |sum, (_, area)| sum + area)
        };
        let of_axes = Vec3::AXES.map(|normal| Self { point: flesh.middle(flesh.root), normal });
        // A serpent has no sides, and its head is no mirror image of its tail.
        if skins.iter().all(|(at, _)| of_axes[0].side(*at).abs() < BONE_IN_PLANE * flesh.size) {
            return of_axes[0];
        }
        let siblings = flesh.subtree(flesh.root).flat_map(|bone| flesh.children[bone].array_windows());
        let of_siblings = siblings.filter(|[_, lighter]| flesh.share(*lighter) > LEAST_SHARE).filter_map(|pair| {
            let [a, b] = pair.map(|bone| flesh.middle(bone));
            Some(Self { point: a.midpoint(b), normal: (a - b).try_normalize()? })
        });
        let scored = of_axes.into_iter().map(|plane| (plane, matched(plane) * SLANT_HANDICAP));
        let scored = scored.chain(of_siblings.take(MOST_SUGGESTED).map(|plane| (plane, matched(plane))));
        scored.fold((of_axes[0], 0.0), |best, next| if next.1 > best.1 { next } else { best }).0
    }

    /// How far a point is along its normal.
    pub fn side(self, point: Vec3) -> f32 {
        (point - self.point).dot(self.normal)
    }

    fn mirror(self, point: Vec3) -> Vec3 {
        point - self.normal * 2.0 * self.side(point)
    }
}

pub(super) struct Branches {
    /// The bones that lie in the plane, each after its parent.
    pub trunk: Vec<usize>,
    /// The first bones of two limbs that mirror each other, with the one along the plane's normal first.
    pub pairs: Vec<[usize; 2]>,
    /// And of limbs that have no twin.
    pub singles: Vec<usize>,
}

impl Branches {
    pub fn of(flesh: &Flesh, plane: Plane) -> Self {
        let is_in_plane = |bone: usize| {
            plane.side(flesh.middle(bone)).abs() < SKIN_IN_PLANE * flesh.size
                || plane.side(flesh.origins[bone]).abs() < BONE_IN_PLANE * flesh.size
        };
        let (mut trunk, mut limbs, mut waiting) = (Vec::new(), Vec::new(), vec![flesh.root]);
        while let Some(bone) = waiting.pop() {
            // No limb has over half of the skin, however far to one side it is.
            if is_in_plane(bone) || flesh.share(bone) > 0.5 {
                trunk.push(bone);
                waiting.extend(&flesh.children[bone]);
            } else {
                limbs.extend(limbs_under(flesh, bone));
            }
        }
        let (firsts, mut seconds): (Vec<usize>, Vec<usize>) =
            limbs.into_iter().partition(|&limb| plane.side(flesh.middle(limb)) > 0.0);
        let (mut pairs, mut singles) = (Vec::new(), Vec::new());
        for first in firsts {
            let image = plane.mirror(flesh.middle(first));
            let gaps = seconds.iter().map(|&second| flesh.middle(second).distance(image)).enumerate();
            match gaps.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, gap)| *gap < LIMB_MATCH * flesh.size) {
                Some((nearest, _)) => pairs.push([first, seconds.remove(nearest)]),
                None => singles.push(first),
            }
        }
        singles.append(&mut seconds);
        Self { trunk, pairs, singles }
    }
}

pub(super) fn is_limb(flesh: &Flesh, bone: usize) -> bool {
    flesh.share(bone) > LEAST_SHARE && flesh.reach(bone) > LEAST_REACH * flesh.size
}

/// The limbs at or under a bone beside the trunk. One that forks at once, as a spider's hip does, only holds several.
fn limbs_under(flesh: &Flesh, bone: usize) -> Vec<usize> {
    /// The share of its reach within which such a fork comes.
    const EARLY: f32 = 0.25;
    if !is_limb(flesh, bone) {
        return Vec::new();
    }
    let near = EARLY * flesh.reach(bone);
    let early = flesh.chain(bone).take_while(|&each| flesh.origins[each].distance(flesh.origins[bone]) < near);
    let mut forks = early.filter(|&each| flesh.children[each].get(1).is_some_and(|&second| is_limb(flesh, second)));
    match forks.next() {
        Some(fork) => flesh.children[fork].iter().flat_map(|&child| limbs_under(flesh, child)).collect(),
        None => vec![bone],
    }
}
