//! The cuts that are prepared at load.

use std::collections::BTreeMap;

use glam::Vec3;
use gristle_assets::builtin;
use gristle_core::{Figure, Level, Model, ModelDesc, Segment, SegmentSet};
use gristle_physics::BodyDesc;

use crate::cast::*;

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
    let model = dummy();
    let (mesh, points) = (model.mesh(), at_rest(model.mesh()));
    for segment in &Segment::ALL[1..] {
        for side in [segment.subtree(), SegmentSet::ALL - segment.subtree(), (*segment).into()] {
            assert!(open_edges(&triangles(mesh, &points, mesh.skin_ranges(side))) > 8, "{segment} has no cut");
            let closed = triangles(mesh, &points, mesh.skin_ranges(side).chain(mesh.cap_ranges(side)));
            assert_eq!(open_edges(&closed), 0, "{segment}");
        }
    }
}

on_every_character!(splitting_keeps_the_skin_s_area_and_each_vertex_s_source, and the animals);
fn splitting_keeps_the_skin_s_area_and_each_vertex_s_source(desc: &ModelDesc) {
    let corners = desc.parts.iter().flat_map(|part| &part.triangles);
    let source: Vec<[Vec3; 3]> =
        corners.map(|triangle| triangle.map(|corner| desc.vertices[corner as usize].position.into())).collect();
    let model = Model::new(desc).unwrap();
    let (mesh, points) = (model.mesh(), at_rest(model.mesh()));
    let rebuilt = |vertex: usize| {
        let from = mesh.sources()[vertex];
        source[from.triangle as usize].iter().zip(from.weights).map(|(corner, weight)| corner * weight).sum::<Vec3>()
    };
    // Rest space is turned and moved from the file's, so it is distances that agree.
    for vertex in mesh.skin_ranges(SegmentSet::ALL).flatten().map(|index| mesh.indices()[index as usize] as usize) {
        for other in [0, 200, 400] {
            assert!((rebuilt(vertex).distance(rebuilt(other)) - points[vertex].distance(points[other])).abs() < 1e-3);
        }
    }
    for segment in model.segment_ids().skip(1) {
        let sides = [segment.subtree(), SegmentSet::ALL - segment.subtree()];
        let [piece, body] = sides.map(|side| area(&triangles(mesh, &points, mesh.skin_ranges(side))));
        assert!(piece > 0.002 * body && ((piece + body) / area(&source) - 1.0).abs() < 1e-3, "{segment}");
    }
}

on_every_character!(each_segment_comes_off_its_own_side_without_a_jump);
fn each_segment_comes_off_its_own_side_without_a_jump(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let mesh = model.mesh();
    let toes = triangles(mesh, &at_rest(mesh), mesh.skin_ranges(Segment::FootL.into()));
    let ankle = model.parts().iter().find(|part| part.segment == Segment::FootL).unwrap().joint;
    assert!(middle(&toes).z > ankle[2], "it faces +z");
    for &segment in &Segment::ALL[1..] {
        let mut world = world(Level::default());
        let body = world.spawn(&BodyDesc::new(&model)).unwrap();
        run(&mut world, 5);
        let skin = |figure: Figure| triangles(mesh, &posed(mesh, figure.bones), mesh.skin_ranges(segment.subtree()));
        let before = skin(world.figures().next().unwrap());
        world.lose(body, segment).unwrap().unwrap();
        let (piece, info) = (world.figures().last().unwrap(), world.pieces().next().unwrap());
        assert_eq!((piece.segments, Some(info.kind)), (segment.subtree(), segment.piece()));
        assert!(skin(piece) == before, "{segment} keeps its pose");
        let centre = middle(&before);
        assert!(centre.distance(info.position.into()) < 0.07 * model.height(), "{segment}'s collider fits it");
        match segment.to_string().chars().last() {
            Some('L') => assert!(centre.x > 0.02, "{segment} at {centre}"),
            Some('R') => assert!(centre.x < -0.02, "{segment} at {centre}"),
            _ => assert!(centre.y > 0.65 * model.height(), "{segment} at {centre}"),
        }
    }
}

/// Whether the first triangle along a ray faces it, if it meets any.
fn first_faces(triangles: &[[Vec3; 3]], from: Vec3, along: Vec3) -> Option<bool> {
    let met = triangles.iter().filter_map(|&[a, b, c]| {
        let (normal, turn) = ((b - a).cross(c - a), (from - a).cross(along));
        let facing = -normal.dot(along);
        let (u, v) = ((c - a).dot(turn) / facing, -(b - a).dot(turn) / facing);
        // Where two faces lie in one place, a renderer that culls shows the front one.
        let distance = (from - a).dot(normal) / facing + if facing > 0.0 { 0.0 } else { 1e-4 };
        (u >= -1e-4 && v >= -1e-4 && u + v <= 1.0001 && distance > 0.0).then_some((distance, facing > 0.0))
    });
    met.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, faces)| faces)
}

on_every_character!(no_cut_leaves_an_edge_open_that_was_closed, and the animals);
fn no_cut_leaves_an_edge_open_that_was_closed(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let (mesh, points) = (model.mesh(), at_rest(model.mesh()));
    let open = |side| open_edges(&triangles(mesh, &points, mesh.skin_ranges(side).chain(mesh.cap_ranges(side))));
    let whole = open(SegmentSet::ALL);
    for segment in model.segment_ids().skip(1) {
        assert!(mesh.cap_ranges(segment.subtree()).count() > 0, "{segment} has no cap");
        // A shell that was open already is closed across its gap, which adds edges on each side.
        let parted = open(segment.subtree()) + open(SegmentSet::ALL - segment.subtree());
        assert!(parted <= whole + whole / 3, "{segment}: {parted} open edges, against {whole}");
    }
}

on_every_character!(no_view_into_a_cut_sees_a_back_face_or_the_background, and the animals);
fn no_view_into_a_cut_sees_a_back_face_or_the_background(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let (span, mut folds, mut views) = (span(&model), 0, 0);
    let (mesh, mut world) = (model.mesh(), world(Level::default()));
    let body = world.spawn(&BodyDesc::new(&model)).unwrap();
    world.walk(body, [0.0, 0.0, 9.0], 1.3).unwrap();
    run(&mut world, 40);
    let points = posed(mesh, world.figures().next().unwrap().bones);
    for segment in model.segment_ids().skip(1) {
        for side in [segment.subtree(), SegmentSet::ALL - segment.subtree()] {
            let cap = triangles(mesh, &points, mesh.cap_ranges(side));
            let outward = cap.iter().map(|&[a, b, c]| (b - a).cross(c - a)).sum::<Vec3>().normalize();
            let (centre, (u, v)) = (middle(&cap), outward.any_orthonormal_pair());
            // Some bodies have cracks of their own, which a view that passes the trunk on its way to a limb would see.
            let limb = std::iter::successors(segment.parent(), |above| above.parent())
                .find(|above| above.parent() == Some(Segment::Torso.into()));
            let side = limb.map_or(side, |limb| side & limb.subtree());
            let all = triangles(mesh, &points, mesh.skin_ranges(side).chain(mesh.cap_ranges(side)));
            for lean in [Vec3::ZERO, u, -u, v, -v] {
                let along = -(outward + lean * 0.8).normalize();
                let in_line = |corner: &Vec3| (corner - centre).reject_from(along).length() < 0.2 * span;
                let near: Vec<_> = all.iter().copied().filter(|corners| corners.iter().any(in_line)).collect();
                for corners in cap.iter().step_by(cap.len().div_ceil(40)) {
                    let target = corners.iter().sum::<Vec3>() / 3.0;
                    let mut sees = first_faces(&near, target - along * 2.0, along);
                    views += 1;
                    if sees == Some(false) {
                        // The cap of a hollow-sided cut folds over, which is why both sides of a cap are drawn.
                        let two_sided = near.iter().copied().chain(cap.iter().map(|&[a, b, c]| [b, a, c]));
                        sees = first_faces(&two_sided.collect::<Vec<_>>(), target - along * 2.0, along);
                        folds += 1;
                    }
                    assert_eq!(sees, Some(true), "{segment}, on {side:?}, at {target} along {along}");
                }
            }
        }
    }
    assert!(folds * 100 < views, "{folds} of {views} views meet the back of a cap");
}

#[test]
fn an_inconsistent_description_is_an_error() {
    let spoilers: [fn(&mut ModelDesc); 5] = [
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
