//! A skinned mesh as an engine holds it, and the description of a model that is made from some.

use std::collections::BTreeMap;

use glam::{Affine3A, Mat3A, Mat4, Vec3, Vec3A, Vec4};

use crate::error::{Error, ensure, ensure_within};
use crate::math::Bounds;
use crate::{Bone, Material, Matrix, MeshPart, Model, ModelDesc, Vertex};

/// One of the host's meshes, as it draws it in one call.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SkinnedMesh {
    /// Its joints, in the order of its joint matrices. A joint may come before its parent.
    pub joints: Vec<SkinJoint>,
    /// Its vertices, in its own bind space. Their `bones` are indices of `joints`.
    pub vertices: Vec<Vertex>,
    /// Indices of vertices, anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    /// What it is made of. Its substance says whether blood soaks in and wounds open, and its colour tints the rim of a
    /// stump. By default it is skin.
    pub material: Material,
    /// Whether it is a thing that the body carries, such as a sword or a shield. It is never cut, goes with its joint, and
    /// counts towards neither the body's height nor its colliders.
    pub prop: bool,
}

/// A joint of a [`SkinnedMesh`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SkinJoint {
    /// Its name, by which other meshes share it.
    pub name: String,
    /// The index of the nearest joint above it.
    pub parent: Option<usize>,
    /// Takes the mesh's bind space to the joint's own.
    pub inverse_bind: Matrix,
}

impl SkinJoint {
    /// A joint.
    pub fn new(name: impl Into<String>, parent: Option<usize>, inverse_bind: Matrix) -> Self {
        Self { name: name.into(), parent, inverse_bind }
    }

    pub(super) fn joint_from_bind(&self) -> Affine3A {
        affine_of(&self.inverse_bind)
    }
}

pub(super) fn affine_of(matrix: &Matrix) -> Affine3A {
    Affine3A::from_mat4(Mat4::from_cols_array_2d(matrix))
}

/// Whether a matrix's last row is that of an affine transform. A transposed one has its translation there.
pub(super) fn is_affine(matrix: &Matrix) -> bool {
    /// What rounding may leave there, after an inversion.
    const ROUNDING: f32 = 1e-3;
    Mat4::from_cols_array_2d(matrix).row(3).abs_diff_eq(Vec4::W, ROUNDING)
}

pub(super) const TRANSPOSED: &str = "does not end in the row 0, 0, 0, 1. It is probably transposed: give four columns";

/// A vertex's joints, with weights that sum to 1. One with no weight follows its first joint.
pub(super) fn shares(vertex: &Vertex) -> impl Iterator<Item = (usize, f32)> + use<> {
    let total: f32 = vertex.influences().map(|(_, weight)| weight.max(0.0)).sum();
    let weighted = vertex.influences().filter(|&(_, weight)| weight > 0.0);
    let weighted = weighted.map(move |(joint, weight)| (joint, weight / total));
    weighted.chain((total == 0.0).then_some((vertex.bones[0], 1.0))).map(|(joint, share)| (joint.into(), share))
}

/// A vertex's position and unit normal, once it is skinned by a transform for each joint.
pub(super) fn skinned(vertex: &Vertex, transform_of: impl Fn(usize) -> Affine3A) -> (Vec3, Vec3) {
    let mut sum = Affine3A { matrix3: Mat3A::ZERO, translation: Vec3A::ZERO };
    for (joint, share) in shares(vertex) {
        let transform = transform_of(joint);
        sum.matrix3 += transform.matrix3 * share;
        sum.translation += transform.translation * share;
    }
    (sum.transform_point3(vertex.position.into()), sum.transform_vector3(vertex.normal.into()).normalize_or(Vec3::Y))
}

impl SkinnedMesh {
    /// A mesh of skin.
    pub fn new(joints: Vec<SkinJoint>, vertices: Vec<Vertex>, triangles: Vec<[u32; 3]>) -> Self {
        Self { joints, vertices, triangles, material: Material::default(), prop: false }
    }

    pub(super) fn validate(&self, place: &str) -> Result<(), Error> {
        let count = self.joints.len();
        ensure(count > 0, place, "has no joint")?;
        ensure_within(count, ModelDesc::MAX_BONES, place, "joints")?;
        let size = self.triangles.len().max(self.vertices.len());
        ensure_within(size, ModelDesc::MAX_TRIANGLES, place, "triangles or vertices")?;
        for joint in &self.joints {
            let place = format_args!("{place}, joint {:?}", joint.name);
            ensure(joint.parent.is_none_or(|parent| parent < count), place, "has a parent that does not exist")?;
            let inverts = joint.joint_from_bind().is_finite() && joint.joint_from_bind().inverse().is_finite();
            ensure(inverts, place, "has an inverse bind matrix that is not finite, or cannot be inverted")?;
            ensure(is_affine(&joint.inverse_bind), place, &format!("has an inverse bind matrix that {TRANSPOSED}"))?;
        }
        for (index, joint) in self.joints.iter().enumerate() {
            let place = format_args!("{place}, joint {:?}", joint.name);
            ensure(self.lineage(index).nth(count).is_none(), place, "has parents that go round in a loop")?;
        }
        for (index, vertex) in self.vertices.iter().enumerate() {
            let place = format_args!("{place}, vertex {index}");
            let total: f32 = vertex.influences().map(|(_, weight)| weight.abs()).sum();
            ensure(Vec3::from(vertex.position).extend(total).is_finite(), place, "has a number that is not finite")?;
            ensure(shares(vertex).all(|(joint, _)| joint < count), place, "names a joint that does not exist")?;
        }
        let in_range = self.triangles.as_flattened().iter().all(|&corner| (corner as usize) < self.vertices.len());
        ensure(in_range, place, "has an index past its vertices")?;
        let cause =
            "has its joints far from their skin. They were probably given bind matrices: give the inverse of each";
        ensure(self.is_seated(|inverse_bind| inverse_bind.inverse()) || !self.is_seated(|bind| bind), place, cause)
    }

    /// Whether most vertices are near their first joint, given how a joint's matrix places it.
    fn is_seated(&self, bind_from_joint: fn(Affine3A) -> Affine3A) -> bool {
        /// The share of the mesh's size within which a joint is near. On a thigh or a head it is about a fifth.
        const NEAR: f32 = 0.35;
        let origins: Vec<Vec3> =
            self.joints.iter().map(|joint| bind_from_joint(joint.joint_from_bind()).translation.into()).collect();
        let points = || self.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let allowed = NEAR * 2.0 * Bounds::of(points()).half().max_element();
        let joints = self.vertices.iter().map(|vertex| shares(vertex).next().map_or(0, |(joint, _)| joint));
        points().zip(joints).filter(|&(point, joint)| point.distance(origins[joint]) <= allowed).count() * 2
            >= self.vertices.len()
    }

    /// A joint, and then each joint above it.
    pub(super) fn lineage(&self, joint: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(joint), |&joint| self.joints[joint].parent)
    }

    /// The joints' names, with a number behind each that an earlier joint has too.
    pub(super) fn unique_names(&self) -> Vec<String> {
        let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
        let names = self.joints.iter().map(|joint| {
            match *seen.entry(&joint.name).and_modify(|count| *count += 1).or_insert(1) {
                1 => joint.name.clone(),
                count => format!("{} ({count})", joint.name),
            }
        });
        names.collect()
    }
}

impl ModelDesc {
    /// The description that [`Character::new`](crate::Character::new) makes, for a host that wants to name its segments
    /// or its eyes first. It is in the bind space of the first mesh, and if that is plainly not in metres it has a
    /// `height` of 1.8. That matters little, since a body is as large as the host poses it.
    pub fn of_meshes(meshes: &[SkinnedMesh]) -> Result<Self, Error> {
        describe(meshes, Affine3A::IDENTITY)
    }

    /// The same for [`Character::mirrored`](crate::Character::mirrored).
    pub fn of_mirrored_meshes(meshes: &[SkinnedMesh]) -> Result<Self, Error> {
        describe(meshes, Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)))
    }
}

/// A description that is being put together from meshes.
#[derive(Default)]
struct Assembly {
    desc: ModelDesc,
    source_from_bones: Vec<Affine3A>,
    bone_named: BTreeMap<String, usize>,
}

/// `source_from_first` takes the first mesh's bind space to the description's.
fn describe(meshes: &[SkinnedMesh], source_from_first: Affine3A) -> Result<ModelDesc, Error> {
    ensure(!meshes.is_empty(), "character", "has no mesh")?;
    let mut assembly = Assembly::default();
    for (index, mesh) in meshes.iter().enumerate() {
        let place = format!("mesh {index}");
        mesh.validate(&place)?;
        let bones = assembly.add_joints(mesh, (index == 0).then_some(source_from_first), &place)?;
        ensure_within(assembly.desc.bones.len(), ModelDesc::MAX_BONES, "character", "joints")?;
        assembly.add_skin(mesh, &bones);
        if mesh.material.is_mixed && mesh.vertices.iter().all(|vertex| vertex.uv == [0.0; 2]) {
            assembly.desc.warnings.push(format!("{place} has no `uv`, so its clothes cannot be told from its skin"));
        }
    }
    let mut desc = assembly.desc;
    let extent = Bounds::of(desc.body_points()).half().max_element() * 2.0;
    desc.height = (!Model::LIKELY_HEIGHTS.contains(&extent)).then_some(Model::USUAL_HEIGHT);
    Ok(desc)
}

impl Assembly {
    /// Adds the joints that are new, and returns the bone of each. Each mesh may have a bind space of its own, so but
    /// for the first, it is placed by a joint that it shares.
    fn add_joints(&mut self, mesh: &SkinnedMesh, given: Option<Affine3A>, place: &str) -> Result<Vec<usize>, Error> {
        let names = mesh.unique_names();
        let shared = mesh.joints.iter().zip(&names).find_map(|(joint, name)| {
            Some(self.source_from_bones[*self.bone_named.get(name)?] * joint.joint_from_bind())
        });
        let source_from_bind = given.or(shared).ok_or_else(|| {
            Error::invalid(
                place,
                "shares no joint's name with the meshes before it: list the joint that it hangs from too",
            )
        })?;
        let mut order: Vec<usize> = (0..names.len()).collect();
        order.sort_by_cached_key(|&joint| mesh.lineage(joint).count());
        let mut bones = vec![0; names.len()];
        for index in order {
            let joint = &mesh.joints[index];
            let source_from_bone = source_from_bind * joint.joint_from_bind().inverse();
            let mut parent = joint.parent.map(|parent| bones[parent]);
            if parent.is_none() && given.is_none() && !self.bone_named.contains_key(&names[index]) {
                parent = self.adopt(&names[index], source_from_bone, place);
            }
            bones[index] = self.bone(&names[index], parent, source_from_bone);
        }
        Ok(bones)
    }

    /// The bone that a later mesh's own joint is taken to hang from, if it has no parent: the nearest.
    fn adopt(&mut self, name: &str, source_from_bone: Affine3A, place: &str) -> Option<usize> {
        let gap = |bone: &usize| self.source_from_bones[*bone].translation.distance(source_from_bone.translation);
        let nearest = (0..self.source_from_bones.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let holder = &self.desc.bones[nearest].name;
        self.desc
            .warnings
            .push(format!("{place}: joint {name:?} has no parent, so it goes with the nearest, {holder:?}"));
        Some(nearest)
    }

    /// The bone of a name, which is added if there is none.
    fn bone(&mut self, name: &str, parent: Option<usize>, source_from_bone: Affine3A) -> usize {
        *self.bone_named.entry(name.into()).or_insert_with(|| {
            let parent_from_source = parent.map_or(Affine3A::IDENTITY, |at| self.source_from_bones[at].inverse());
            let (scale, rotation, translation) =
                (parent_from_source * source_from_bone).to_scale_rotation_translation();
            self.desc.bones.push(Bone {
                name: name.into(),
                parent,
                translation: translation.into(),
                rotation: rotation.into(),
                scale: scale.into(),
            });
            self.source_from_bones.push(source_from_bone);
            self.desc.bones.len() - 1
        })
    }

    fn add_skin(&mut self, mesh: &SkinnedMesh, bones: &[usize]) {
        let joints = mesh.joints.iter().zip(bones);
        let source_from_binds: Vec<Affine3A> =
            joints.map(|(joint, &bone)| self.source_from_bones[bone] * joint.joint_from_bind()).collect();
        let first = self.desc.vertices.len() as u32;
        self.desc.vertices.extend(mesh.vertices.iter().map(|vertex| {
            let (position, normal) = skinned(vertex, |joint| source_from_binds[joint]);
            let mut moved = Vertex { position: position.into(), normal: normal.into(), ..*vertex };
            // A slot with no weight may name any joint.
            for joint in moved.bones.iter_mut().chain(&mut moved.more_bones) {
                *joint = bones.get(usize::from(*joint)).map_or(0, |&bone| bone as u16);
            }
            moved
        }));
        let is_mirrored = source_from_binds[0].matrix3.determinant() < 0.0;
        let triangles = mesh.triangles.iter().map(|&[a, b, c]| if is_mirrored { [b, a, c] } else { [a, b, c] });
        let triangles = triangles.map(|corners| corners.map(|corner| first + corner)).collect();
        self.desc.parts.push(MeshPart { prop: mesh.prop, ..MeshPart::new(triangles, mesh.material.clone()) });
    }
}
