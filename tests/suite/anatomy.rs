//! The cuts that are prepared at load.

use std::collections::BTreeMap;

use glam::Vec3;
use gristle_assets::builtin;
use gristle_core::{Model, PreparedMesh, Segment, SegmentSet};

fn triangles(mesh: &PreparedMesh, ranges: impl Iterator<Item = std::ops::Range<u32>>) -> Vec<[Vec3; 3]> {
    let corners: Vec<Vec3> = ranges
        .flatten()
        .map(|index| mesh.vertices()[mesh.indices()[index as usize] as usize].position.into())
        .collect();
    corners.as_chunks().0.to_vec()
}

fn area(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> f32 {
    triangles.into_iter().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}

/// The number of edges that no other triangle runs back along, to a hundredth of a millimetre.
fn open_edges(triangles: &[[Vec3; 3]]) -> usize {
    let mut balance: BTreeMap<[[i32; 3]; 2], i32> = BTreeMap::new();
    for corners in triangles.iter().map(|triangle| triangle.map(|corner| (corner * 1e5).round().as_ivec3().to_array()))
    {
        for [a, b] in [[0, 1], [1, 2], [2, 0]].map(|edge| edge.map(|end| corners[end])) {
            *balance.entry([a.min(b), a.max(b)]).or_default() += a.cmp(&b) as i32;
        }
    }
    balance.values().filter(|&&sum| sum != 0).count()
}

#[test]
fn both_sides_of_every_cut_are_closed_by_their_caps() {
    let model = Model::new(&builtin::dummy()).unwrap();
    let mesh = model.mesh();
    for segment in &Segment::ALL[1..] {
        for side in [segment.subtree(), SegmentSet::ALL - segment.subtree(), (*segment).into()] {
            assert!(open_edges(&triangles(mesh, mesh.skin_ranges(side))) > 8, "{segment} has no cut");
            assert_eq!(
                open_edges(&triangles(mesh, mesh.skin_ranges(side).chain(mesh.cap_ranges(side)))),
                0,
                "{segment}"
            );
        }
    }
}

#[test]
fn splitting_keeps_the_skin_s_area_and_each_vertex_s_source() {
    let desc = builtin::dummy();
    let corners = desc.parts.iter().flat_map(|part| &part.triangles);
    let source: Vec<[Vec3; 3]> =
        corners.map(|triangle| triangle.map(|corner| desc.vertices[corner as usize].position.into())).collect();
    assert!(source.len() >= 8000);
    let model = Model::new(&desc).unwrap();
    let mesh = model.mesh();
    assert!((area(triangles(mesh, mesh.skin_ranges(SegmentSet::ALL))) / area(source.clone()) - 1.0).abs() < 1e-3);
    let rebuilt = |vertex: usize| {
        let from = mesh.sources()[vertex];
        source[from.triangle as usize].iter().zip(from.weights).map(|(corner, weight)| corner * weight).sum::<Vec3>()
    };
    let shift = Vec3::from(mesh.vertices()[0].position) - rebuilt(0);
    for vertex in mesh.skin_ranges(SegmentSet::ALL).flatten().map(|index| mesh.indices()[index as usize] as usize) {
        assert!((rebuilt(vertex) + shift).distance(mesh.vertices()[vertex].position.into()) < 1e-4);
    }
}

#[test]
fn an_inconsistent_description_is_an_error() {
    let spoilers: [fn(&mut gristle_core::ModelDesc); 5] = [
        |desc| desc.parts[0].triangles[0][0] = u32::MAX,
        |desc| desc.vertices[0].position[0] = f32::NAN,
        |desc| desc.vertices[0].bones[0] = 999,
        |desc| desc.bones[0].parent = Some(3),
        |desc| desc.clips[0].channels[0].times.clear(),
    ];
    for spoil in spoilers {
        let mut desc = builtin::dummy();
        spoil(&mut desc);
        assert!(Model::new(&desc).is_err());
    }
}
