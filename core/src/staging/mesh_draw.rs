//! One draw of a model's mesh, and what a renderer must hold for it.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{MATERIAL_SECOND_UV, MATERIAL_UNLIT, MESH_FINE, MaterialConstants};
use super::{Arena, Span};
use crate::anatomy::FaceMesh;
use crate::{Frame, Material, Model, Sampling, Texture, TextureMap};

/// One draw of part of a model's mesh.
#[derive(Clone)]
pub struct MeshDraw {
    pub model: Arc<Model>,
    /// Of [`mesh_indices`], or of the whole arena if it `has_staged_indices`.
    pub indices: Range<u32>,
    pub instance: u32,
    /// The part of the description whose material it has. A cap has none, and nor has a mesh of the skin pass.
    pub part: Option<usize>,
    /// What its pipeline must do. With `MESH_HOLES` it has holes or is seen from behind, with `MESH_RELIEF` it has a
    /// normal map, with `MESH_RICH` its material has more than that, and with `MESH_FINE` its vertices are in [`fine_rows`].
    /// With `MESH_CARVED`, wounds or slices take some of it away. Bare flesh has `MESH_RICH` if it is near enough to show its layers.
    pub needs: u32,
    pub has_staged_indices: bool,
    /// For vertices that are in the arena, and not the model's own: where they start, in bytes.
    pub staged_vertices: Option<u64>,
    /// The only pixels that it need draw. In one list, either every draw has this or none has.
    pub scissor: Option<[u16; 4]>,
}

impl MeshDraw {
    pub(super) fn new(model: &Arc<Model>, indices: Range<u32>, instance: u32, part: Option<usize>, needs: u32) -> Self {
        let fine = if fine_rows(model).is_empty() { 0 } else { MESH_FINE };
        Self {
            model: model.clone(),
            indices,
            instance,
            part,
            needs: needs | fine,
            has_staged_indices: false,
            staged_vertices: None,
            scissor: None,
        }
    }

    /// Some of the model's own vertices, by indices that are in the arena.
    pub(super) fn of_staged_indices(model: &Arc<Model>, indices: Span, instance: u32, needs: u32) -> Self {
        let first = (indices.offset / size_of::<u32>() as u64) as u32;
        Self { has_staged_indices: true, ..Self::new(model, first..first + indices.count, instance, None, needs) }
    }

    /// Copies a mesh on the model's bones into the arena.
    pub(super) fn staged(
        model: &Arc<Model>,
        mesh: &FaceMesh,
        instance: u32,
        needs: u32,
        arena: &mut Arena,
    ) -> Option<Self> {
        (!mesh.indices.is_empty()).then(|| {
            let staged_vertices = Some(arena.copy(&mesh.vertices).offset);
            Self { needs, staged_vertices, ..Self::of_staged_indices(model, arena.copy(&mesh.indices), instance, 0) }
        })
    }

    /// Whether the two can be drawn with the same things bound.
    pub fn is_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
            && (self.part, self.needs) == (other.part, other.needs)
            && (self.has_staged_indices, self.staged_vertices) == (other.has_staged_indices, other.staged_vertices)
    }

    fn material(&self) -> Option<&Material> {
        self.part.map(|part| &self.model.mesh().materials()[part])
    }

    /// Its base colour, and then its maps.
    pub fn textures(&self) -> [Option<(&Arc<Texture>, Sampling)>; 5] {
        let Some(material) = self.material() else { return [None; 5] };
        let [normal, metal_roughness, occlusion, emission] =
            material.maps().map(|map| Some((&map?.texture, map?.sampling)));
        [
            material.texture.as_ref().map(|texture| (texture, material.sampling)),
            normal,
            metal_roughness,
            occlusion,
            emission,
        ]
    }

    pub fn constants(&self) -> MaterialConstants {
        let Some(material) = self.material() else { return MaterialConstants::default() };
        // A host's number that is not finite would spread through its bloom.
        let finite = |number: f32| if number.is_finite() { number } else { 0.0 };
        let maps = material.maps();
        let strength = |map: &Option<TextureMap>| map.as_ref().map_or(0.0, |map| finite(map.strength));
        let transforms = maps.map(|map| map.map_or([[0.0; 2]; 3], |map| map.transform.map(|pair| pair.map(finite))));
        let flags = maps
            .into_iter()
            .enumerate()
            .filter_map(|(index, map)| Some(if map?.uses_second_uv { 1 | MATERIAL_SECOND_UV } else { 1 } << index));
        MaterialConstants {
            emission: material.emission.map(|channel| finite(channel).max(0.0)),
            cutoff: material.cutoff,
            metallic: finite(material.metallic).clamp(0.0, 1.0),
            relief: strength(&material.normal_map),
            occlusion: strength(&material.occlusion_map).clamp(0.0, 1.0),
            flags: flags.sum::<u32>() | if material.is_unlit { MATERIAL_UNLIT } else { 0 },
            map_axes: transforms.map(|[u, v, _]| bytemuck::cast([u, v])),
            map_offsets: bytemuck::cast(transforms.map(|[_, _, offset]| offset)),
        }
    }
}

/// An empty draw of each model in a frame, so that a renderer can take it in before anything has happened to it.
pub fn model_draws<'a>(frame: &'a Frame) -> impl Iterator<Item = MeshDraw> + 'a {
    let mut last = std::ptr::null();
    let is_new = move |model: &&Arc<Model>| std::mem::replace(&mut last, Arc::as_ptr(model)) != Arc::as_ptr(model);
    frame.figures().map(|(_, posed)| &posed.model).filter(is_new).map(|model| MeshDraw::new(model, 0..0, 0, None, 0))
}

/// A model's whole index buffer: the prepared mesh, then each coarse one, then each far skin.
pub fn mesh_indices(model: &Model) -> impl Iterator<Item = &[u32]> {
    let coarse = model.lods.iter().map(|lod| &lod.indices[..]);
    std::iter::once(model.mesh.indices()).chain(coarse).chain(model.far_skins.iter().map(|far| &far.indices[..]))
}

/// Where one of the copies in [`mesh_indices`] starts.
pub(super) fn first_index(model: &Model, copy: usize) -> u32 {
    mesh_indices(model).take(copy).map(<[u32]>::len).sum::<usize>() as u32
}

/// The table of a model's eight weights, morphs and second places in a texture. It is empty if it has none of them.
pub fn fine_rows(model: &Model) -> &[[u32; 4]] {
    &model.fine_skin.rows
}
