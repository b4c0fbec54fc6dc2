//! Characters, from a game's own skinned meshes.

use std::ffi::{CString, c_char};

use gristle_core::{
    BoundMesh, Character, Model, ModelDesc, RestVertex, SkinJoint, SkinnedMesh, Substance, Texture, Vertex,
};

use crate::handles::Table;
use crate::pointers::{
    Out, choice, growable, lend, matrix, nth, optional_text, read, read_all, slice, strided, text, triangles,
};
use crate::results::{Failure, Outcome, c_text, call};
use crate::segments::segment_of;
use crate::{GristleResult, GristleSegment};

/// A game's meshes, prepared for cutting. Any number of bodies and worlds share one.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleCharacter {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// What a mesh is made of.
pub type GristleSubstance = u32;
/// Gristle goes by the material's name, and tells clothes from skin by the texture if there is one.
pub const GRISTLE_SUBSTANCE_GUESS: GristleSubstance = 0;
/// It bleeds and bruises.
pub const GRISTLE_SUBSTANCE_SKIN: GristleSubstance = 1;
/// It soaks and frays.
pub const GRISTLE_SUBSTANCE_CLOTH: GristleSubstance = 2;
/// Blood only lies on it.
pub const GRISTLE_SUBSTANCE_HARD: GristleSubstance = 3;

/// A joint of a mesh.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleJoint {
    /// Its sizeof.
    pub size: u32,
    /// The index of the nearest joint above it, or -1 if there is none. It has no default.
    pub parent: i32,
    /// Its name, by which its limb is recognised and other meshes share it.
    pub name: *const c_char,
    /// Takes the mesh's bind space to the joint's own.
    pub inverse_bind: [f32; 16],
    /// The segment that starts at it, for a skeleton whose limbs are not found. By default that is left to Gristle.
    pub starts: GristleSegment,
    /// Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    pub reserved: u32,
}

/// One skinned mesh, as the game draws it in one call.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleMesh {
    /// Its sizeof.
    pub size: u32,
    /// What it is made of.
    pub substance: GristleSubstance,
    /// Its joints, in the order of its joint matrices.
    pub joints: *const GristleJoint,
    /// How many joints there are.
    pub joint_count: usize,
    /// Three floats for each vertex, in its bind space.
    pub positions: *const f32,
    /// Three floats for each vertex.
    pub normals: *const f32,
    /// Four indices of joints for each vertex.
    pub joint_indices: *const u16,
    /// Four floats for each vertex.
    pub weights: *const f32,
    /// Two floats for each vertex. It may be null if there is no texture.
    pub uvs: *const f32,
    /// The bytes from one vertex to the next, if those five are interleaved. By default each is packed.
    pub stride: usize,
    /// How many vertices there are.
    pub vertex_count: usize,
    /// Three for each triangle, anticlockwise from outside.
    pub indices: *const u32,
    /// How many indices there are.
    pub index_count: usize,
    /// Its material's name. It may be null.
    pub material: *const c_char,
    /// A small copy of its texture, as sRGB bytes of red, green, blue and opacity, from the top row down. It may be null.
    pub texture: *const u8,
    /// That copy's width and height.
    pub texture_size: [u32; 2],
    /// Its linear colour, which tints the rim of a stump. By default it is white with a texture, and that of skin without.
    pub color: [f32; 3],
    /// A flag for a thing that the body carries, such as a sword. It is never cut.
    pub is_prop: u32,
}

/// What a character is made from.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleCharacterDesc {
    /// Its sizeof.
    pub size: u32,
    /// A flag for bodies that are drawn through a mirror, such as an entity with a negative scale.
    pub is_mirrored: u32,
    /// The name that saves and checkpoints know it by. Give each character another.
    pub name: *const c_char,
    /// Its meshes. The first must list the whole skeleton.
    pub meshes: *const GristleMesh,
    /// How many meshes there are.
    pub mesh_count: usize,
    /// Another character, if these meshes are an outfit or a level of detail of it. A body of either can then be drawn with
    /// both, and they share a name.
    pub variant_of: GristleCharacter,
}

/// Two more attributes for each of a mesh's vertices, which the vertex include reads. It is the layout of a vertex buffer, so
/// it has no size and will not grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleRestVertex {
    /// Bind it as VK_FORMAT_R32G32B32_SFLOAT.
    pub position: [f32; 3],
    /// Bind it as VK_FORMAT_R32G32B32_UINT.
    pub tags: [u32; 3],
}

const _: () = assert!(size_of::<GristleRestVertex>() == size_of::<RestVertex>());
growable!(GristleJoint, GristleMesh, GristleCharacterDesc);

pub(crate) struct Named {
    pub character: Character,
    pub name: String,
    warnings: Vec<CString>,
}

pub(crate) static CHARACTERS: Table<Named> = Table::new("character");

impl GristleCharacter {
    pub(crate) fn with_mesh(self, mesh: usize, work: impl FnOnce(&BoundMesh) -> Outcome) -> Outcome {
        CHARACTERS.read(self.id, |own| work(nth(own.character.meshes(), mesh, "mesh")?))
    }
}

/// Also returns the joints at which segments are said to start.
unsafe fn skinned_mesh(mesh: &GristleMesh) -> Outcome<(SkinnedMesh, Vec<(GristleSegment, String)>)> {
    let mut starts = Vec::new();
    let joints = read_all(mesh.joints, mesh.joint_count, "joints")?.into_iter().enumerate().map(|(index, joint)| {
        let name = text(joint.name, &format!("joints[{index}].name"))?;
        starts.extend((joint.starts != 0).then(|| (joint.starts, name.into())));
        Ok(SkinJoint::new(name, joint.parent.try_into().ok(), matrix(joint.inverse_bind)))
    });
    let joints = joints.collect::<Outcome<_>>()?;
    let GristleMesh { vertex_count: count, stride, .. } = *mesh;
    let positions: Vec<[f32; 3]> = strided(mesh.positions.cast(), count, stride, "positions")?;
    let normals: Vec<[f32; 3]> = strided(mesh.normals.cast(), count, stride, "normals")?;
    let bones: Vec<[u16; 4]> = strided(mesh.joint_indices.cast(), count, stride, "joint_indices")?;
    let weights: Vec<[f32; 4]> = strided(mesh.weights.cast(), count, stride, "weights")?;
    let mut vertices: Vec<Vertex> =
        (0..count).map(|at| Vertex::new(positions[at], normals[at], bones[at], weights[at])).collect();
    if !mesh.uvs.is_null() {
        vertices
            .iter_mut()
            .zip(strided(mesh.uvs.cast(), count, stride, "uvs")?)
            .for_each(|(vertex, uv)| vertex.uv = uv);
    }
    let mut skinned = SkinnedMesh::new(joints, vertices, triangles(mesh.indices, mesh.index_count, "indices")?.into());
    skinned.prop = mesh.is_prop != 0;
    let material = &mut skinned.material;
    material.name = optional_text(mesh.material, "material")?.unwrap_or_default().into();
    if !mesh.texture.is_null() {
        let [width, height] = mesh.texture_size.map(|side| side as usize);
        let pixels = slice(mesh.texture.cast(), width.saturating_mul(height), "texture")?;
        material.texture = Some(Texture::new(mesh.texture_size, pixels.into())?);
        material.color = [1.0; 3];
    }
    if mesh.color != [0.0; 3] {
        material.color = mesh.color;
    }
    let substances = [None, Some(Substance::Skin), Some(Substance::Cloth), Some(Substance::Hard)];
    match choice(&substances, mesh.substance, "substance")? {
        Some(substance) => material.substance = substance,
        None => material.guess_substance(skinned.prop),
    }
    Ok((skinned, starts))
}

/// Finds a character's limbs and prepares its cuts. It can take a second, so call it while loading, on any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_character_create(
    desc: *const GristleCharacterDesc,
    character: *mut GristleCharacter,
) -> GristleResult {
    call(|| {
        let desc = read(desc, "desc")?;
        let out = Out::new(character, "character")?;
        let meshes = read_all(desc.meshes, desc.mesh_count, "meshes")?.into_iter().enumerate().map(|(index, mesh)| {
            skinned_mesh(&mesh).map_err(|own| Failure { text: format!("meshes[{index}].{}", own.text), ..own })
        });
        let (meshes, starts): (Vec<SkinnedMesh>, Vec<_>) = meshes.collect::<Outcome<_>>()?;
        let (model, name) = if desc.variant_of.id == 0 {
            let describe = if desc.is_mirrored == 0 { ModelDesc::of_meshes } else { ModelDesc::of_mirrored_meshes };
            let name = text(desc.name, "name")?.into();
            let mut model = describe(&meshes)?;
            for (segment, joint) in starts.into_iter().flatten() {
                let named = segment_of(segment)?
                    .named()
                    .ok_or_else(|| Failure::bad("starts", "must be one of a person's segments"));
                model.segment_bones.insert(named?, joint);
            }
            (Model::new(&model)?, name)
        } else {
            CHARACTERS.read(desc.variant_of.id, |own| Ok((own.character.model().clone(), own.name.clone())))?
        };
        let warnings = model.warnings().iter().map(|warning| c_text(warning)).collect();
        let named = Named { character: Character::with_model(&model, &meshes)?, name, warnings };
        out.put(GristleCharacter { id: CHARACTERS.add(named) })
    })
}

/// Destroys a character. Remove its bodies first: they could no longer be posed or drawn, except through a variant of it.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_character_destroy(character: GristleCharacter) -> GristleResult {
    call(|| CHARACTERS.destroy(character.id))
}

/// Writes one of the things that were doubtful in a character, such as a limb that was not found, or null past the last. Its
/// text lasts as long as the character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_character_warning(
    character: GristleCharacter,
    index: usize,
    warning: *mut *const c_char,
) -> GristleResult {
    let find = |own: &Named| Ok(own.warnings.get(index).map_or(std::ptr::null(), |text| text.as_ptr()));
    call(|| Out::new(warning, "warning")?.put(CHARACTERS.read(character.id, find)?))
}

/// Lends a rest vertex for each of a mesh's vertices, to go in a vertex buffer beside its own. They last as long as the
/// character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_character_rest_vertices(
    character: GristleCharacter,
    mesh: usize,
    vertices: *mut *const GristleRestVertex,
    count: *mut usize,
) -> GristleResult {
    call(|| character.with_mesh(mesh, |own| lend(own.rest_vertices(), vertices, count, "vertices")))
}
