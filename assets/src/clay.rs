//! Makes a skinned creature from a table of joints, by laying a tapered rod of flesh from each to its parent.

use std::collections::BTreeMap;

use fast_surface_nets::ndshape::{RuntimeShape, Shape};
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};
use glam::{UVec3, Vec3};
use gristle_core::{Bone, Material, MeshPart, ModelDesc, Vertex};

/// A bone's name, its parent's, where it starts and the radius of the flesh there, in metres. One whose name ends in `L` is
/// made on the right too. The first has no parent, and each other comes after its own.
pub type Joint = (&'static str, &'static str, [f32; 3], f32);

/// The share of the thinner rod's radius over which two are blended, and of which the weights of their bones.
const FILLET: f32 = 0.7;
const WEIGHT_BLEND: f32 = 0.3;

/// The flesh that one bone moves.
struct Rod {
    bone: usize,
    ends: [Vec3; 2],
    radii: [f32; 2],
}

impl Rod {
    /// Metres outside it.
    fn distance(&self, point: Vec3) -> f32 {
        let ([start, end], [thick, thin]) = (self.ends, self.radii);
        let share = ((point - start).dot(end - start) / start.distance_squared(end)).clamp(0.0, 1.0);
        point.distance(start.lerp(end, share)) - (thick + (thin - thick) * share)
    }

    fn least_radius(&self) -> f32 {
        self.radii[0].min(self.radii[1])
    }

    /// The corners of a box round it, with room for a fillet.
    fn bounds(&self, cell: f32) -> [Vec3; 2] {
        let reach = self.radii[0].max(self.radii[1]) * (1.0 + FILLET) + 2.0 * cell;
        [self.ends[0].min(self.ends[1]) - reach, self.ends[0].max(self.ends[1]) + reach]
    }
}

/// A creature of one white material, with no clips, whose triangles are about `cell` metres across.
pub fn flesh_out(joints: &[Joint], cell: f32) -> ModelDesc {
    let mut desc = ModelDesc::default();
    let (mut rods, mut known) = (Vec::new(), BTreeMap::<String, (usize, Vec3, f32)>::new());
    for &(name, parent, at, radius) in joints {
        for (side, mirror) in [("L", 1.0), ("R", -1.0)].into_iter().take(1 + usize::from(name.ends_with('L'))) {
            let sided = |name: &str| name.strip_suffix('L').map_or(name.into(), |stem| format!("{stem}{side}"));
            let at = Vec3::from(at) * Vec3::new(mirror, 1.0, 1.0);
            let above = known.get(&sided(parent)).copied();
            if let Some((bone, start, start_radius)) = above {
                // A limb does not start as thick as the trunk that it comes from.
                let is_branch = name.ends_with('L') != parent.ends_with('L');
                rods.push(Rod {
                    bone,
                    ends: [start, at],
                    radii: [if is_branch { radius } else { start_radius }, radius],
                });
            }
            known.insert(sided(name), (desc.bones.len(), at, radius));
            desc.bones.push(Bone {
                name: sided(name),
                parent: above.map(|(bone, ..)| bone),
                translation: (at - above.map_or(Vec3::ZERO, |(_, start, _)| start)).into(),
                rotation: [0.0, 0.0, 0.0, 1.0],
                scale: [1.0; 3],
            });
        }
    }
    let (corner, surface) = mesh(&rods, cell);
    let points = surface.positions.iter().zip(&surface.normals);
    desc.vertices = points.map(|(&at, &normal)| weigh(corner + Vec3::from(at) * cell, normal.into(), &rods)).collect();
    let mut material = Material::default();
    material.color = [1.0; 3];
    desc.parts.push(MeshPart::new(surface.indices.as_chunks().0.to_vec(), material));
    desc
}

/// The surface round some rods, in cells from a corner.
fn mesh(rods: &[Rod], cell: f32) -> (Vec3, SurfaceNetsBuffer) {
    let corners = || rods.iter().flat_map(|rod| rod.bounds(cell));
    let corner = (corners().fold(Vec3::MAX, Vec3::min) / cell).floor() * cell;
    let cell_of = |point: Vec3| ((point - corner) / cell).as_uvec3();
    let last = cell_of(corners().fold(Vec3::MIN, Vec3::max)) + 1;
    let shape = RuntimeShape::<u32, 3>::new((last + 1).to_array());
    let mut field = vec![f32::MAX; shape.usize()];
    for rod in rods {
        let ([low, high], fillet) = (rod.bounds(cell).map(cell_of), FILLET * rod.least_radius());
        let rows = (low.z..=high.z).flat_map(|z| (low.y..=high.y).map(move |y| (y, z)));
        for place in rows.flat_map(|(y, z)| (low.x..=high.x).map(move |x| UVec3::new(x, y, z))) {
            let (known, own) =
                (&mut field[shape.linearize(place.to_array()) as usize], rod.distance(corner + place.as_vec3() * cell));
            let overlap = (1.0 - (*known - own).abs() / fillet).max(0.0);
            *known = known.min(own) - overlap * overlap * overlap * fillet / 6.0;
        }
    }
    let mut surface = SurfaceNetsBuffer::default();
    surface_nets(&field, &shape, [0; 3], last.to_array(), &mut surface);
    (corner, surface)
}

/// A vertex that goes with the bones of the nearest rods.
fn weigh(at: Vec3, normal: Vec3, rods: &[Rod]) -> Vertex {
    let mut nearest: Vec<(f32, &Rod)> = rods.iter().map(|rod| (rod.distance(at), rod)).collect();
    nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, blend) = (nearest[0].0, WEIGHT_BLEND * nearest[0].1.least_radius());
    let four = std::array::from_fn(|place| nearest[place.min(nearest.len() - 1)]);
    let weights = four.map(|(distance, _)| libm::expf((least - distance) / blend));
    let total: f32 = weights.iter().sum();
    Vertex::new(
        at,
        normal.normalize_or(Vec3::Y),
        four.map(|(_, rod)| rod.bone as u16),
        weights.map(|weight| weight / total),
    )
}
