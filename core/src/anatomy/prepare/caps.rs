//! Closes both sides of every cut, and sorts the mesh by segment.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::cut::{Cut, SplitMesh};
use crate::anatomy::SkinPoint;
use crate::anatomy::mesh::{Place, SegmentRanges};
use crate::{ModelDesc, PreparedMesh, PreparedVertex, SegmentId};

/// The middle of a cut, from which it bleeds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stump {
    /// On the side nearer the torso, facing out of it.
    pub point: SkinPoint,
    pub radius: f32,
}

/// The rings of a cap, from the rim in: the share of the radius, and how far the flesh swells, in radii.
/// The swell also keeps the cap of an inner layer in front of the cap of the clothing round it.
const RINGS: [(f32, f32); 6] = [(1.0, 0.0), (0.88, 0.1), (0.7, 0.2), (0.5, 0.25), (0.3, 0.36), (0.0, 0.38)];

/// The bone's radius as a share of the limb's.
const BONE_SHARE: f32 = 0.27;

pub(crate) fn close(split: SplitMesh, desc: &ModelDesc) -> (PreparedMesh, [Option<Stump>; SegmentId::COUNT]) {
    let SplitMesh { vertices, sources, mut triangles, cuts } = split;
    let (segment_of, of_prop) = (vec![SegmentId::TORSO; vertices.len()], vec![false; vertices.len()]);
    let materials = desc.parts.iter().map(|part| part.material.clone()).collect();
    let mut mesh = PreparedMesh { segment_of, of_prop, materials, vertices, sources, ..Default::default() };
    let props = desc.props();
    for triangle in &triangles {
        for corner in triangle.corners {
            (mesh.segment_of[corner as usize], mesh.of_prop[corner as usize]) =
                (triangle.segment, props[triangle.part]);
        }
    }
    mesh.weld_normals();
    let mut stumps = [None; SegmentId::COUNT];
    let mut caps: [[Vec<[u32; 3]>; SegmentId::COUNT]; 2] = [(); 2].map(|()| SegmentId::table(|_| Vec::new()));
    for cut in &cuts {
        let rims: Vec<Rim> = loops(&mesh.vertices, &cut.edges)
            .into_iter()
            .map(|ring| Rim::new(&mesh.vertices, ring, cut.normal))
            .collect();
        let Some(widest) = rims.iter().max_by(|a, b| a.radius.total_cmp(&b.radius)) else { continue };
        let point = SkinPoint::at(&widest.middle, cut.normal, cut.segment.parent().unwrap_or_default());
        stumps[cut.segment.index()] = Some(Stump { point, radius: widest.radius });
        for rim in &rims {
            for (side, facing) in caps.iter_mut().zip([1.0, -1.0]) {
                add_cap(&mut mesh, &mut side[cut.segment.index()], cut, rim, widest, facing);
            }
        }
    }
    triangles.sort_by_key(|triangle| (triangle.part, triangle.segment));
    for part in 0..desc.parts.len() {
        let skin_of = |segment| {
            let rest = &triangles[triangles.partition_point(|t| (t.part, t.segment) < (part, segment))..];
            rest.iter().take_while(move |t| (t.part, t.segment) == (part, segment)).map(|t| t.corners)
        };
        mesh.skin.push(SegmentRanges::append(&mut mesh.indices, skin_of));
    }
    [mesh.stump_caps, mesh.piece_caps] =
        caps.map(|side| SegmentRanges::append(&mut mesh.indices, |segment| side[segment.index()].iter().copied()));
    (mesh, stumps)
}

/// Chains a cut's edges into rings of vertices, across seams.
pub(crate) fn loops(vertices: &[PreparedVertex], edges: &[[u32; 2]]) -> Vec<Vec<u32>> {
    let place = |vertex: u32| vertices[vertex as usize].place();
    let mut leaving: BTreeMap<Place, Vec<[u32; 2]>> = BTreeMap::new();
    let mut arriving: BTreeMap<Place, u32> = BTreeMap::new();
    for &edge in edges {
        leaving.entry(place(edge[0])).or_default().push(edge);
        *arriving.entry(place(edge[1])).or_default() += 1;
    }
    let mut starts: Vec<u32> = edges.iter().map(|edge| edge[0]).collect();
    starts.sort_by_key(|&start| arriving.contains_key(&place(start)));
    let (mut rings, mut open) = (Vec::new(), Vec::new());
    for start in starts {
        let mut chain = vec![start];
        while let Some([_, next]) = leaving.get_mut(&place(chain[chain.len() - 1])).and_then(Vec::pop) {
            if place(next) == place(start) {
                rings.push(std::mem::take(&mut chain));
                break;
            }
            chain.push(next);
        }
        open.extend((chain.len() > 1).then_some(chain));
    }
    rings.extend(stitch(vertices, open));
    rings.retain(|ring| ring.len() >= 3);
    rings
}

/// Closes open chains, as of mirrored halves that do not quite meet or of a loose flap: each goes on with whichever
/// starts nearest to its end, until that is itself. A ring that is then much of it gaps is of hair cards or a cape, which hold
/// no flesh, and is left out.
fn stitch(vertices: &[PreparedVertex], mut open: Vec<Vec<u32>>) -> impl Iterator<Item = Vec<u32>> {
    /// A soup of loose triangles would otherwise take quadratic time.
    const MOST_SEARCHED: usize = 256;
    /// The most of a ring's length that may be gaps. A flat sheet has a half, and half a tube has 0.39.
    const MOST_GAPS: f32 = 0.3;
    let at = |vertex: u32| Vec3::from(vertices[vertex as usize].position);
    let rings = std::iter::from_fn(move || {
        let (mut ring, mut bridged) = (open.pop()?, 0.0);
        loop {
            let gap = |chain: &[u32]| at(chain[0]).distance(at(ring[ring.len() - 1]));
            let gaps = open.iter().map(|chain| gap(chain)).enumerate().rev().take(MOST_SEARCHED);
            let Some((nearest, least)) =
                gaps.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, least)| least < gap(&ring))
            else {
                let length = gap(&ring) + ring.array_windows().map(|&[a, b]| at(a).distance(at(b))).sum::<f32>();
                return Some((bridged + gap(&ring) < MOST_GAPS * length).then_some(ring));
            };
            bridged += least;
            ring.extend(open.swap_remove(nearest));
        }
    });
    rings.flatten()
}

/// One ring of a cut.
struct Rim {
    ring: Vec<u32>,
    /// The average of its vertices, by length.
    middle: PreparedVertex,
    radius: f32,
}

impl Rim {
    fn new(vertices: &[PreparedVertex], mut ring: Vec<u32>, normal: Vec3) -> Self {
        let spoke = |vertex: u32| {
            Vec3::from(vertices[vertex as usize].position) - Vec3::from(vertices[ring[0] as usize].position)
        };
        // The lining of a sleeve runs the other way round, and its cap must still face out.
        if ring.array_windows().map(|&[a, b]| spoke(a).cross(spoke(b)).dot(normal)).sum::<f32>() < 0.0 {
            ring.reverse();
        }
        let at = |index: usize| Vec3::from(vertices[ring[index % ring.len()] as usize].position);
        let lengths: Vec<f32> = (0..ring.len()).map(|i| at(i).distance(at(i + 1)).max(f32::EPSILON)).collect();
        let total: f32 = lengths.iter().sum();
        let shares = || lengths.iter().map(|length| length / total).enumerate();
        let centre: Vec3 = shares().map(|(i, share)| at(i).midpoint(at(i + 1)) * share).sum();
        let mut middle = PreparedVertex { position: centre.into(), ..vertices[ring[0] as usize] };
        middle.set_weights(shares().flat_map(|(i, share)| vertices[ring[i] as usize].influences(share)));
        let radius = shares().map(|(i, share)| at(i).distance(centre) * share).sum::<f32>().max(f32::EPSILON);
        Self { ring, middle, radius }
    }
}

/// Lumps from -1.6 to 1.6, a few across a limb, at a point in radii from its middle.
fn tear(at: Vec3) -> f32 {
    let wave = |axis: Vec3| libm::sinf(at.dot(axis));
    wave(Vec3::new(5.1, 2.3, -3.7)) * wave(Vec3::new(-2.9, 4.7, 4.1)) + 0.6 * wave(Vec3::new(9.7, -8.3, 7.9))
}

/// Fills `rim` with a low dome that faces along the cut's normal (`facing` 1) or against it (-1).
fn add_cap(mesh: &mut PreparedMesh, triangles: &mut Vec<[u32; 3]>, cut: &Cut, rim: &Rim, widest: &Rim, facing: f32) {
    let outward = cut.normal * facing;
    let (u, v) = cut.normal.any_orthonormal_pair();
    let limb_centre = Vec3::from(widest.middle.position);
    let bone = limb_centre + (cut.origin - limb_centre).clamp_length_max(widest.radius * 0.3);
    let centre = Vec3::from(rim.middle.position);
    let first = mesh.vertices.len() as u32;
    for (share, swell) in RINGS {
        for &index in &rim.ring {
            let edge = mesh.vertices[index as usize];
            let spoke = Vec3::from(edge.position) - centre;
            let flat = Vec3::from(edge.position) - spoke * (1.0 - share);
            // What is torn out of one side stands proud on the other.
            let torn = cut.normal * swell.min(0.12) * tear((flat - limb_centre) / widest.radius);
            let position = flat + (outward * swell + torn) * widest.radius;
            let across = Vec2::new((position - bone).dot(u), (position - bone).dot(v)) / (widest.radius * BONE_SHARE);
            let mut vertex = PreparedVertex {
                position: position.into(),
                normal: (outward + spoke.normalize_or_zero() * 0.5 * share).normalize().into(),
                cap: across.extend(share).into(),
                ..edge
            };
            vertex.set_weights(edge.influences(share).chain(rim.middle.influences(1.0 - share)));
            mesh.vertices.push(vertex);
            mesh.sources.push(mesh.sources[index as usize]);
        }
    }
    let count = rim.ring.len() as u32;
    let last_band = RINGS.len() as u32 - 2;
    for band in 0..=last_band {
        for step in 0..count {
            let [a, b] = [step, (step + 1) % count].map(|step| first + band * count + step);
            // The innermost ring is one point, so its band needs only one triangle a step.
            let quad = [[a, b, a + count], [b, b + count, a + count]];
            let kept = quad.into_iter().take(if band == last_band { 1 } else { 2 });
            triangles.extend(kept.map(|[a, b, c]| if facing > 0.0 { [a, b, c] } else { [b, a, c] }));
        }
    }
}
