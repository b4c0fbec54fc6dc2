//! One draw of a model's mesh, and what a renderer must hold for it.

use std::ops::Range;
use std::sync::Arc;

use super::Arena;
use super::layout::{MATERIAL_SECOND_UV, MATERIAL_UNLIT, MESH_FINE, MaterialConstants};
use crate::anatomy::FaceMesh;
use crate::{Material, Model, Sampling, Texture, TextureMap};

/// One draw of part of a model's mesh.
#[derive(Clone)]
pub struct MeshDraw {
    pub model: Arc<Model>,
    /// Of [`mesh_indices`].
    pub indices: Range<u32>,
    pub instance: u32,
    /// The part of the description whose material it has. A cap has none, and nor has a mesh of the skin pass.
    pub part: Option<usize>,
    /// What its pipeline must do. With `MESH_HOLES` it has holes or is seen from behind, with `MESH_RELIEF` it has a
    /// normal map, with `MESH_RICH` its material has more than that, and with `MESH_FINE` its vertices are in [`fine_rows`].
    /// With `MESH_CARVED`, wounds or slices take some of it away. Bare flesh has `MESH_RICH` if it is near enough to show its layers.
    pub needs: u32,
    /// For a mesh that is in the arena, and not the model's own: where its vertices and its indices start, in bytes.
    pub staged: Option<[u64; 2]>,
}

impl MeshDraw {
    pub(super) fn new(model: &Arc<Model>, indices: Range<u32>, instance: u32, part: Option<usize>, needs: u32) -> Self {
        let fine = if fine_rows(model).is_empty() { 0 } else { MESH_FINE };
        Self { model: model.clone(), indices, instance, part, needs: needs | fine, staged: None }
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
            let staged =
                [arena.write(mesh.vertices.iter().copied()).offset, arena.write(mesh.indices.iter().copied()).offset];
            Self { needs, staged: Some(staged), ..Self::new(model, 0..mesh.indices.len() as u32, instance, None, 0) }
        })
    }

    /// Whether the two can be drawn with the same things bound.
    pub fn is_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
            && (self.part, self.needs, self.staged) == (other.part, other.needs, other.staged)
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

/// A model's whole index buffer: the prepared mesh, then each coarse one, then each far skin, then its clusters.
pub fn mesh_indices(model: &Model) -> impl Iterator<Item = &[u32]> {
    let coarse = model.lods.iter().map(|lod| &lod.indices[..]);
    std::iter::once(model.mesh.indices())
        .chain(coarse)
        .chain(model.far_skins.iter().map(|far| &far.indices[..]))
        .chain([&model.clusters.indices[..]])
}

/// Where one of the copies in [`mesh_indices`] starts.
pub(super) fn first_index(model: &Model, copy: usize) -> u32 {
    mesh_indices(model).take(copy).map(<[u32]>::len).sum::<usize>() as u32
}

/// The table of a model's eight weights, morphs and second places in a texture. It is empty if it has none of them.
pub fn fine_rows(model: &Model) -> &[[u32; 4]] {
    &model.fine_skin.rows
}
