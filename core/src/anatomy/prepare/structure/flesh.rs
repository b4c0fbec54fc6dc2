//! A skeleton's bones, each with measures of the skin that it moves. Everything is in the description's own space.

use glam::Vec3;

use crate::anatomy::prepare::rig::ancestors;
use crate::anatomy::prepare::sides::Centroid;
use crate::math::Bounds;
use crate::{Bone, ModelDesc};

/// The length of the mean normal of a bone's skin, above which that skin is an open sheet and holds no flesh.
const OPEN_NORMAL: f32 = 0.35;

pub(super) struct Flesh<'a> {
    pub bones: &'a [Bone],
    pub origins: Vec<Vec3>,
    /// The skin that each bone moves, by area, and that it moves with all that it carries.
    pub own: Vec<Centroid>,
    pub carried: Vec<Centroid>,
    /// Each bone's children that move any skin, the heaviest first.
    pub children: Vec<Vec<usize>>,
    /// The heaviest bone that has no parent.
    pub root: usize,
    /// The diagonal of the body's box.
    pub size: f32,
    /// The sum of the normals of each bone's skin, by area.
    normals: Vec<Vec3>,
    /// Of the skin that each bone moves most, the points that stand furthest out along each axis and from the bone.
    corners: Vec<Option<[Vec3; 7]>>,
}

impl<'a> Flesh<'a> {
    /// `desc` must be valid. It has none if its skin has no area.
    pub fn of(desc: &'a ModelDesc) -> Option<Self> {
        let count = desc.bones.len();
        let origins: Vec<Vec3> = desc.source_from_bones().iter().map(|bone| bone.translation.into()).collect();
        let mut own = vec![Centroid::default(); count];
        let mut normals = vec![Vec3::ZERO; count];
        let mut corners: Vec<Option<[Vec3; 7]>> = vec![None; count];
        for (vertex, area) in desc.vertices.iter().zip(areas(desc)).filter(|(_, area)| *area > 0.0) {
            let point = Vec3::from(vertex.position);
            let influences = vertex.bones.map(usize::from).into_iter().zip(vertex.weights);
            for (bone, weight) in influences.clone().filter(|(_, weight)| *weight > 0.0) {
                own[bone] = own[bone] + Centroid::of(point, area * weight);
                normals[bone] += Vec3::from(vertex.normal).normalize_or_zero() * area * weight;
            }
            let (strongest, _) = influences.max_by(|a, b| a.1.total_cmp(&b.1))?;
            let reaches = |p: Vec3| [p.x, p.y, p.z, -p.x, -p.y, -p.z, p.distance(origins[strongest])];
            for (index, corner) in corners[strongest].get_or_insert([point; 7]).iter_mut().enumerate() {
                if reaches(point)[index] > reaches(*corner)[index] {
                    *corner = point;
                }
            }
        }
        let mut carried = own.clone();
        let mut children = vec![Vec::new(); count];
        for (index, bone) in desc.bones.iter().enumerate().rev() {
            if let Some(parent) = bone.parent.filter(|_| carried[index].weight > 0.0) {
                carried[parent] = carried[parent] + carried[index];
                children[parent].push(index);
            }
        }
        let heavier = |a: &usize, b: &usize| carried[*b].weight.total_cmp(&carried[*a].weight);
        children.iter_mut().for_each(|children| children.sort_by(heavier));
        let root = (0..count).filter(|&bone| desc.bones[bone].parent.is_none()).min_by(heavier)?;
        let size = 2.0 * Bounds::of(corners.iter().flatten().flatten().copied()).half().length();
        let is_sound = carried[root].weight.is_normal() && size.is_normal();
        is_sound.then_some(Self { bones: &desc.bones, origins, own, carried, children, root, size, normals, corners })
    }

    /// A bone, and all that it carries that move any skin.
    pub fn subtree(&self, bone: usize) -> impl Iterator<Item = usize> {
        let mut waiting = vec![bone];
        std::iter::from_fn(move || waiting.pop().inspect(|&next| waiting.extend(&self.children[next])))
    }

    /// A bone, then its heaviest child, and so on.
    pub fn chain(&self, bone: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(bone), |&bone| self.children[bone].first().copied())
    }

    /// The bones from `first` out to the one whose skin is furthest from it.
    pub fn path_to_tip(&self, first: usize) -> Vec<usize> {
        let tip = self.tip(first);
        let last = self.subtree(first).find(|&bone| self.corners(bone).any(|corner| corner == tip)).unwrap_or(first);
        let mut path: Vec<usize> = ancestors(self.bones, last).take_while(|&bone| bone >= first).collect();
        path.reverse();
        path
    }

    /// Whether `bone` is `other`, or carries it.
    pub fn carries(&self, bone: usize, other: usize) -> bool {
        ancestors(self.bones, other).any(|above| above == bone)
    }

    /// The outermost points of a bone's own skin.
    pub fn corners(&self, bone: usize) -> impl Iterator<Item = Vec3> + use<> {
        self.corners[bone].into_iter().flatten()
    }

    /// The same for all that it carries.
    pub fn outline(&self, bone: usize) -> impl Iterator<Item = Vec3> {
        self.subtree(bone).flat_map(|each| self.corners(each))
    }

    /// The point of what a bone carries that is furthest from it.
    pub fn tip(&self, bone: usize) -> Vec3 {
        let distance = |point: &Vec3| point.distance_squared(self.origins[bone]);
        self.outline(bone).max_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(self.origins[bone])
    }

    /// How far that is.
    pub fn reach(&self, bone: usize) -> f32 {
        self.tip(bone).distance(self.origins[bone])
    }

    /// The middle of all that a bone carries.
    pub fn middle(&self, bone: usize) -> Vec3 {
        self.carried[bone].middle().unwrap_or(self.origins[bone])
    }

    /// The share of the whole skin that a bone carries.
    pub fn share(&self, bone: usize) -> f32 {
        self.carried[bone].weight / self.carried[self.root].weight
    }

    /// How much of a bone's own skin faces one way: near 0 for a limb's tube, and up to 1 for a patch on the trunk.
    pub fn openness(&self, bone: usize) -> f32 {
        self.normals[bone].length() / self.own[bone].weight.max(f32::MIN_POSITIVE)
    }

    /// Whether what a bone carries has an inside, as a tail has and a cape has not.
    pub fn is_closed(&self, bone: usize) -> bool {
        self.subtree(bone).map(|each| self.normals[each]).sum::<Vec3>().length()
            < OPEN_NORMAL * self.carried[bone].weight
    }
}

/// Each vertex's share of the area of the body's triangles.
fn areas(desc: &ModelDesc) -> Vec<f32> {
    let mut areas = vec![0.0; desc.vertices.len()];
    for (part, _) in desc.parts.iter().zip(desc.props()).filter(|(_, is_prop)| !is_prop) {
        for corners in part.triangles.iter().map(|triangle| triangle.map(|corner| corner as usize)) {
            let [a, b, c] = corners.map(|corner| Vec3::from(desc.vertices[corner].position));
            corners.into_iter().for_each(|corner| areas[corner] += (b - a).cross(c - a).length() / 6.0);
        }
    }
    areas
}
