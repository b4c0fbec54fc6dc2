//! What a prepared vertex has no room for: eight weights, morphs, an opacity and a second place in a texture.
//!
//! Most models have none of these, and pay nothing. For the rest, `bodies/figure.glsl` reads a table by the vertex's index.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec2, Vec3};

use crate::anatomy::mesh::strongest;
use crate::anatomy::morph::MorphExtent;
use crate::error::{Error, ensure_within};
use crate::{BoneMatrix, ModelDesc, PreparedMesh, PreparedVertex, Vertex};

/// Four 32-bit words, as a shader reads them.
type Row = [u32; 4];

const VERTEX_ROWS: usize = 4;
/// 128 MB, which every Vulkan device can bind.
const MOST_ROWS: usize = 1 << 23;

#[derive(Debug, Default)]
pub(crate) struct FineSkin {
    /// Each vertex has four rows: its eight bones, their weights in two, and then the first row of its shifts with
    /// its opacity in the top byte, their number and its second place in a texture.
    /// Each shift has two: its position with its morph's slot, and its normal.
    ///
    /// A figure's morph weights are staged behind its bones, and a slot counts floats from the first bone.
    pub rows: Vec<Row>,
    pub morphs: Vec<MorphExtent>,
}

/// All that moves one vertex.
#[derive(Clone, Default)]
struct Motion {
    influences: Vec<(u16, f32)>,
    /// By morph: of its position, and of its normal.
    shifts: BTreeMap<usize, [Vec3; 2]>,
    second_uv: Vec2,
    opacity: f32,
}

impl Motion {
    fn of(vertex: &Vertex) -> Self {
        let (bones, weights) = strongest::<8>(vertex.influences());
        let influences = bones.into_iter().zip(weights).collect();
        Self { influences, shifts: BTreeMap::new(), second_uv: vertex.second_uv.into(), opacity: vertex.opacity }
    }

    fn blend<'a>(shares: impl IntoIterator<Item = (&'a Self, f32)>) -> Self {
        let mut sum = Self::default();
        for (motion, share) in shares.into_iter().filter(|&(_, share)| share > 0.0) {
            sum.influences.extend(motion.influences.iter().map(|&(bone, weight)| (bone, weight * share)));
            sum.second_uv += motion.second_uv * share;
            sum.opacity += motion.opacity * share;
            for (&morph, &[position, normal]) in &motion.shifts {
                let shift = sum.shifts.entry(morph).or_default();
                *shift = [shift[0] + position * share, shift[1] + normal * share];
            }
        }
        let (bones, weights) = strongest::<8>(sum.influences.drain(..));
        sum.influences.extend(bones.into_iter().zip(weights));
        sum
    }
}

fn is_needed(desc: &ModelDesc) -> bool {
    let mut maps = desc.parts.iter().flat_map(|part| part.material.maps()).flatten();
    let mut masked =
        desc.parts.iter().filter(|part| part.material.cutoff > 0.0).flat_map(|part| part.triangles.as_flattened());
    !desc.morphs.is_empty()
        || masked.any(|&corner| desc.vertices[corner as usize].opacity < 1.0)
        || maps.any(|map| map.uses_second_uv)
        || desc.vertices.iter().any(|vertex| vertex.more_weights.iter().any(|&weight| weight > 0.0))
}

pub(crate) fn build(desc: &ModelDesc, mesh: &PreparedMesh, rest_from_source: Affine3A) -> Result<FineSkin, Error> {
    if !is_needed(desc) {
        return Ok(FineSkin::default());
    }
    let size = rest_from_source.matrix3.x_axis.length();
    let mut described: Vec<Motion> = desc.vertices.iter().map(Motion::of).collect();
    let mut morphs = Vec::new();
    for (index, morph) in desc.morphs.iter().enumerate() {
        let mut reach = 0.0f32;
        for shift in &morph.shifts {
            let [position, normal] =
                [shift.position, shift.normal].map(|by| rest_from_source.transform_vector3(by.into()));
            described[shift.vertex as usize].shifts.insert(index, [position, normal / size]);
            reach = reach.max(position.length());
        }
        morphs.push(MorphExtent { rest_weight: morph.rest_weight, reach });
    }

    let triangles: Vec<[u32; 3]> = desc.parts.iter().flat_map(|part| part.triangles.iter().copied()).collect();
    let on_skin = |vertex: usize| {
        let source = mesh.sources[vertex];
        Motion::blend(
            triangles[source.triangle as usize]
                .map(|corner| &described[corner as usize])
                .into_iter()
                .zip(source.weights),
        )
    };
    let mut table = Table {
        rows: vec![Row::default(); VERTEX_ROWS * mesh.vertices.len()],
        vertices: 0,
        first_slot: size_of::<BoneMatrix>() / size_of::<f32>() * desc.bones.len(),
    };
    let skin = mesh.segment_of.len();
    (0..skin).try_for_each(|vertex| table.add(&on_skin(vertex)))?;
    // A cap's vertices run from its rim to its middle, which must move as one point.
    let outwardness = |vertex: &PreparedVertex| vertex.cap[2];
    for cap in mesh.vertices[skin..].chunk_by(|a, b| outwardness(a) >= outwardness(b)) {
        let first = table.vertices;
        let rim = (first..).zip(cap).take_while(|(_, vertex)| outwardness(vertex) == 1.0);
        let rim: Vec<Motion> = rim.map(|(index, _)| on_skin(index)).collect();
        let middle = Motion::blend(rim.iter().map(|motion| (motion, 1.0 / rim.len() as f32)));
        for (vertex, edge) in cap.iter().zip(rim.iter().cycle()) {
            let mut motion = Motion::blend([(edge, outwardness(vertex)), (&middle, 1.0 - outwardness(vertex))]);
            motion.shifts.values_mut().for_each(|[_, normal]| *normal = Vec3::ZERO);
            table.add(&motion)?;
        }
    }
    Ok(FineSkin { rows: table.rows, morphs })
}

struct Table {
    rows: Vec<Row>,
    /// How many have been written.
    vertices: usize,
    first_slot: usize,
}

impl Table {
    fn add(&mut self, motion: &Motion) -> Result<(), Error> {
        let bones: [u16; 8] = std::array::from_fn(|slot| motion.influences[slot].0);
        let weights = |from: usize| std::array::from_fn(|slot| motion.influences[from + slot].1.to_bits());
        let [u, v] = motion.second_uv.to_array().map(f32::to_bits);
        let own = [
            bytemuck::cast(bones),
            weights(0),
            weights(4),
            [
                self.rows.len() as u32 | u32::from((motion.opacity * 255.0).round() as u8) << 24,
                motion.shifts.len() as u32,
                u,
                v,
            ],
        ];
        self.rows[VERTEX_ROWS * self.vertices..][..VERTEX_ROWS].copy_from_slice(&own);
        self.vertices += 1;
        for (morph, shift) in &motion.shifts {
            let slot = (self.first_slot + morph) as u32;
            self.rows.extend(shift.map(|by| [by.x.to_bits(), by.y.to_bits(), by.z.to_bits(), slot]));
        }
        ensure_within(self.rows.len(), MOST_ROWS, "model", "rows of weights and morphs, once it is cut")
    }
}
