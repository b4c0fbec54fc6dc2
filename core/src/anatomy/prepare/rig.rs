//! Finds the segments in a skeleton.

use glam::{Affine3A, Mat3, Vec3};

use super::names::{plain_bone, usual_bones};
use super::sides::crossed_limbs;
use super::structure::{Plan, Structure};
use crate::{Bone, Error, ModelDesc, Segment, SegmentId, SegmentSet};

/// For each segment, the bone at which it starts. The torso's is the pelvis, if that has been named.
pub(crate) type Starts = [Option<usize>; SegmentId::COUNT];

/// Which bone starts each segment, and which segment each bone is in.
#[derive(Clone, Debug)]
pub(crate) struct Rig {
    start: Starts,
    pub plan: Plan,
    pub segment_of: Vec<SegmentId>,
    pub pelvis: usize,
    /// The bones from above the pelvis up to the one that carries the arms.
    pub spine: Vec<usize>,
    /// Of the left arm and the left thigh, those whose bones are named for the other side.
    pub crossed: Vec<Segment>,
    /// The segments that names alone find, which were all that a save of version 1 knew.
    pub named: SegmentSet,
    /// Its left, up and forward, if its shape and not its names have told them.
    axes_by_shape: Option<Mat3>,
}

impl Rig {
    /// Finds the limbs, and gives each to the side that it is on.
    ///
    /// A person whose bones have usual names goes by them, since they hold in any pose. All else goes by its shape.
    pub fn recognise(desc: &ModelDesc) -> Result<Self, Error> {
        let by_names = Self::new(desc, starts_by_names(desc)?, Plan::Biped);
        let has_pair =
            Segment::ALL.iter().any(|&left| left != left.twin() && by_names.has(left) && by_names.has(left.twin()));
        let is_level_dog = |shape: &Structure| shape.plan == Plan::Quadruped && shape.axes.row(1) == Vec3::Y;
        let rig = match Structure::of(desc) {
            Some(shape) if !has_pair || is_level_dog(&shape) => by_names.overruled_by(shape, desc),
            shape => by_names.completed_by(shape, desc),
        };
        Ok(Self { named: by_names.found(), ..rig })
    }

    /// The rig that `shape` has found, but for the bones that the user has named, and a head that is called one.
    fn overruled_by(&self, shape: Structure, desc: &ModelDesc) -> Self {
        let mut starts = shape.starts;
        let kept = desc.segment_bones.keys().chain([&Segment::Head]).map(|segment| segment.id());
        for (segment, bone) in kept.filter_map(|segment| Some((segment, self.bone(segment)?))) {
            starts.iter_mut().for_each(|start| _ = start.take_if(|start| *start == bone));
            starts[segment.index()] = Some(bone);
        }
        starts[0] = desc.segment_bones.contains_key(&Segment::Torso).then_some(self.pelvis);
        Self { axes_by_shape: Some(shape.axes), ..Self::new(desc, starts, shape.plan) }
    }

    /// This rig, with the head and the extra limbs that `shape` has found on its torso.
    fn completed_by(&self, shape: Option<Structure>, desc: &ModelDesc) -> Self {
        let mut starts = self.start;
        starts[0] = Some(self.pelvis);
        let is_free = |bone: usize| {
            let holds = |start: &usize| ancestors(&desc.bones, *start).any(|above| above == bone);
            self.segment_of[bone] == Segment::Torso && !self.start.iter().flatten().any(holds)
        };
        for shape in shape.iter().filter(|shape| shape.plan == Plan::Biped) {
            for segment in SegmentSet::EXTRA.ids().chain([SegmentId::HEAD]).filter(|&segment| !self.has(segment)) {
                starts[segment.index()] = shape.starts[segment.index()].filter(|&bone| is_free(bone));
            }
        }
        let mut rig = Self::new(desc, starts, Plan::Biped);
        let crossed = crossed_limbs(desc, &rig);
        crossed.iter().for_each(|&limb| rig.change_sides(limb));
        Self { crossed, ..rig }
    }

    fn new(desc: &ModelDesc, mut start: Starts, plan: Plan) -> Self {
        let bones = &desc.bones;
        let named_pelvis = start[0].take();
        // Searching `start` for each ancestor instead makes LLVM 22 unswitch the loop 14 ways, and never finish.
        let mut segment_at = vec![None; bones.len()];
        for (segment, bone) in SegmentId::all().zip(start) {
            bone.into_iter().for_each(|bone| segment_at[bone] = Some(segment));
        }
        let nearest = |bone| ancestors(bones, bone).find_map(|above| segment_at[above]).unwrap_or_default();
        let fork = |left: Segment| {
            let (left, right) = (start[left as usize]?, start[left.twin() as usize]?);
            ancestors(bones, left).find(|&bone| ancestors(bones, right).any(|other| other == bone))
        };
        let strongest = desc.vertices.iter().map(|vertex| usize::from(vertex.bones[0])).min();
        let pelvis = named_pelvis.or(fork(Segment::UplegL)).or(strongest).unwrap_or(0);
        let neck = start[SegmentId::HEAD.index()].and_then(|head| bones[head].parent).filter(|_| plan == Plan::Other);
        let chest = fork(Segment::ArmL).or(neck).unwrap_or(pelvis);
        let beside_pelvis = |&bone: &usize| !ancestors(bones, pelvis).any(|above| above == bone);
        let mut spine: Vec<usize> = ancestors(bones, chest).take_while(beside_pelvis).collect();
        spine.reverse();
        let segment_of = (0..bones.len()).map(nearest).collect();
        Self {
            start,
            plan,
            segment_of,
            pelvis,
            spine,
            crossed: Vec::new(),
            named: SegmentSet::default(),
            axes_by_shape: None,
        }
    }

    /// Exchanges a left limb's bones with the right one's.
    pub fn change_sides(&mut self, limb: Segment) {
        limb.subtree().ids().for_each(|segment| self.start.swap(segment.index(), segment.twin().index()));
        let both = limb.subtree() | limb.twin().subtree();
        self.segment_of
            .iter_mut()
            .filter(|segment| both.contains(**segment))
            .for_each(|segment| *segment = segment.twin());
    }

    /// The bone at which a segment starts. The torso has none.
    pub fn bone(&self, segment: impl Into<SegmentId>) -> Option<usize> {
        self.start[segment.into().index()]
    }

    pub fn has(&self, segment: impl Into<SegmentId>) -> bool {
        self.bone(segment).is_some()
    }

    /// The segments that have a bone.
    pub fn found(&self) -> SegmentSet {
        SegmentId::all().filter(|&segment| self.has(segment)).collect()
    }

    /// Whether its shape and not its names have told its sides, so that nothing shows if it is mirrored.
    pub fn is_by_shape(&self) -> bool {
        self.axes_by_shape.is_some()
    }

    /// Whether its spine runs forward and not up. A creature with no limbs is taken to stand as it is.
    pub fn is_level(&self) -> bool {
        self.plan != Plan::Biped && !(self.found() - SegmentId::HEAD.into()).is_empty()
    }

    /// The nearest segment that carries this one and has a bone, or else the torso.
    pub fn holder(&self, segment: impl Into<SegmentId>) -> SegmentId {
        segment.into().ancestors().find(|&above| self.has(above)).unwrap_or_default()
    }

    /// The turn that stands the skeleton up along +y with its left at +x. Up is one of its own axes, so a rest pose
    /// that leans keeps its lean.
    pub fn upright(&self, rest: &[Affine3A]) -> Mat3 {
        self.axes_by_shape.or_else(|| self.axes(rest)).unwrap_or(Mat3::IDENTITY)
    }

    /// [`Self::upright`], if it has a pair of limbs to go by. The rows are left, up and forward.
    pub fn axes(&self, rest: &[Affine3A]) -> Option<Mat3> {
        use Segment::*;
        let at = |segment: Segment| self.bone(segment).map(|bone| Vec3::from(rest[bone].translation));
        let mut lefts = [UplegL, ArmL, LegL, ForearmL].into_iter();
        let left = lefts.find_map(|left| (at(left)? - at(left.twin())?).try_normalize())?;
        let top = [Head, ArmL, ArmR].into_iter().find_map(at).unwrap_or(rest[self.pelvis].translation.into());
        let low = [LegL, LegR, UplegL, UplegR].into_iter().find_map(at);
        let up = nearest_axis((top - low.unwrap_or(rest[self.pelvis].translation.into())).reject_from(left));
        let left = left.reject_from_normalized(up).try_normalize()?;
        // Hips within ten degrees of an axis are only the pose.
        let left = if nearest_axis(left).dot(left) > 0.985 { nearest_axis(left) } else { left };
        Some(Mat3::from_cols(left, up, left.cross(up)).transpose()).filter(Mat3::is_finite)
    }
}

/// The bones that the description names for segments, and those that have a segment's usual name.
fn starts_by_names(desc: &ModelDesc) -> Result<Starts, Error> {
    let bones = &desc.bones;
    let plain: Vec<String> = bones.iter().map(|bone| plain_bone(&bone.name)).collect();
    let moves_skin = moves_skin(desc);
    let mut start = [None; SegmentId::COUNT];
    for (&segment, name) in &desc.segment_bones {
        let bone = bone_named(bones, name)?;
        if start.contains(&Some(bone)) {
            return Err(Error::invalid("bones", format!("gives {name:?} to two segments")));
        }
        start[segment as usize] = Some(bone);
    }
    let named_pelvis = start[0].take();
    for segment in Segment::ALL.into_iter().filter(|segment| !desc.segment_bones.contains_key(segment)) {
        let usual = usual_bones(segment);
        // Some converters put a number after every name. Rigify's twist bones have one too, so they come second.
        let exact = |name: &str, usual: &str| name == usual;
        let numbered = |name: &str, usual: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()) == usual;
        let holder = segment.id().ancestors().find_map(|above| start[above.index()]);
        // Controls and IK targets have the same names as the bones that they steer, but no skin.
        let free = (0..bones.len()).filter(|&bone| moves_skin[bone] && !start.contains(&Some(bone)));
        let (plain, usual) = (&plain, &usual);
        let named = [exact, numbered].into_iter().flat_map(|matches| {
            let free = &free;
            usual.iter().flat_map(move |name| free.clone().filter(move |&bone| matches(&plain[bone], name)))
        });
        start[segment as usize] = named.min_by_key(|&bone| !ancestors(bones, bone).any(|b| Some(b) == holder));
    }
    start[0] = named_pelvis;
    Ok(start)
}

/// A bone, then its parent, and so on to the root.
pub(crate) fn ancestors(bones: &[Bone], bone: usize) -> impl Iterator<Item = usize> + '_ {
    std::iter::successors(Some(bone), |&bone| bones[bone].parent)
}

/// For each bone, whether it or any below it has skin. In a file of clips, with no skin at all, each counts.
fn moves_skin(desc: &ModelDesc) -> Vec<bool> {
    let mut moves = vec![desc.vertices.is_empty(); desc.bones.len()];
    for (bone, weight) in desc.vertices.iter().flat_map(|vertex| vertex.bones.into_iter().zip(vertex.weights)) {
        moves[usize::from(bone)] |= weight > 0.0;
    }
    for (index, bone) in desc.bones.iter().enumerate().rev() {
        bone.parent.into_iter().for_each(|parent| moves[parent] |= moves[index]);
    }
    moves
}

fn bone_named(bones: &[Bone], name: &str) -> Result<usize, Error> {
    let names = || bones.iter().map(|bone| bone.name.as_str());
    names().position(|known| known == name).ok_or_else(|| Error::unknown("bone", name, names()))
}

fn nearest_axis(vector: Vec3) -> Vec3 {
    let axis = vector.abs().max_position();
    Vec3::AXES[axis] * vector[axis].signum()
}
