//! The host's meshes beside the body: coarse ones, props, hair and capes.

use gristle_core::{RestVertex, Segment, SegmentSet, SkinJoint, SkinnedMesh, Vertex};

use super::*;

fn body() -> SkinnedMesh {
    DUMMY.asset.for_gristle().unwrap().remove(0)
}

fn joint(mesh: &SkinnedMesh, ending: &str) -> usize {
    mesh.joints.iter().position(|joint| joint.name.ends_with(ending)).unwrap()
}

fn origin(mesh: &SkinnedMesh, ending: &str) -> Vec3 {
    Mat4::from_cols_array_2d(&mesh.joints[joint(mesh, ending)].inverse_bind).inverse().w_axis.truncate()
}

/// One thin triangle on a joint, from one point to another.
fn sliver(joints: Vec<SkinJoint>, on: usize, [from, to]: [Vec3; 2]) -> SkinnedMesh {
    let vertex = |at: Vec3| Vertex::new(at, Vec3::Z, [on as u16, 0, 0, 0], [1.0, 0.0, 0.0, 0.0]);
    SkinnedMesh::new(joints, [from, to, to + Vec3::Z * 1e-3].map(vertex).into(), vec![[0, 1, 2]])
}

/// The segments with which any of a character's last mesh is drawn.
fn drawn_with(character: &Character) -> SegmentSet {
    let mesh = character.meshes().last().unwrap();
    character.model().segment_ids().filter(|&segment| mesh.index_ranges(segment.into()).next().is_some()).collect()
}

#[test]
fn an_edge_that_crosses_a_whole_limb_has_each_cut_where_the_model_has_it() {
    let body = body();
    let ends = [origin(&body, "LeftArm"), origin(&body, "LeftHand")];
    let mut coarse = sliver(body.joints.clone(), joint(&body, "LeftHand"), [ends[0], ends[0].lerp(ends[1], 1.1)]);
    coarse.vertices[0].bones[0] = joint(&body, "LeftArm") as u16;
    let character = Character::with_model(DUMMY.character.model(), &[body, coarse]).unwrap();
    let [near, far] = [0, 1].map(|index| character.meshes()[1].rest_vertices()[index]);
    let depths =
        |vertex: RestVertex| [vertex.tags[1], vertex.tags[1] >> 16, vertex.tags[2]].map(|bits| f32::from(bits as i16));
    let mesh = character.model().mesh();
    for (index, segment) in [Segment::ArmL, Segment::ForearmL, Segment::HandL].into_iter().enumerate() {
        let [from, to] = [near, far].map(|vertex| depths(vertex)[index]);
        let crossing = Vec3::from(near.position).lerp(far.position.into(), from / (from - to));
        let cap = cast::middle(&cast::triangles(mesh, &cast::at_rest(mesh), mesh.cap_ranges(segment.subtree())));
        assert!(crossing.distance(cap) < 0.04, "{segment} is cut {} m from its cap", crossing.distance(cap));
    }
}

#[test]
fn a_prop_goes_whole_with_its_joint_and_is_no_part_of_the_body() {
    let body = body();
    let shoulder = origin(&body, "LeftArm");
    let mut spear = sliver(
        body.joints.clone(),
        joint(&body, "LeftArm"),
        [shoulder - Vec3::X * 2.0, shoulder + Vec3::new(2.0, 2.0, 0.0)],
    );
    spear.prop = true;
    let bare = Character::new(std::slice::from_ref(&body)).unwrap();
    let armed = Character::new(&[body, spear]).unwrap();
    assert_eq!(drawn_with(&armed), Segment::ArmL.into());
    assert_eq!(armed.model().height(), bare.model().height());
    let capsules =
        |character: &Character| character.model().parts().iter().map(|part| part.capsule.radius).collect::<Vec<_>>();
    assert_eq!(capsules(&armed), capsules(&bare));
}

#[test]
fn hair_on_joints_of_its_own_goes_with_the_head_though_it_hangs_below_the_cut() {
    let body = body();
    let root = origin(&body, "Head") + Vec3::new(0.0, 0.08, -0.1);
    let own = SkinJoint::new("Hair", None, Mat4::from_translation(-root).to_cols_array_2d());
    let mut hips = body.joints[joint(&body, "Hips")].clone();
    hips.parent = None;
    let hair = sliver(vec![own, hips], 0, [root, root + Vec3::new(0.0, -0.5, -0.1)]);
    let character = Character::new(&[body, hair]).unwrap();
    assert_eq!(drawn_with(&character), Segment::Head.into());
    assert!(character.model().warnings().iter().any(|warning| warning.contains(r#""Hair" has no parent"#)));
}

#[test]
fn a_mixed_material_with_no_uvs_is_warned_of() {
    let mut mesh = body();
    mesh.material.is_mixed = true;
    mesh.vertices.iter_mut().for_each(|vertex| vertex.uv = [0.0; 2]);
    assert!(Character::new(&[mesh]).unwrap().model().warnings().iter().any(|warning| warning.contains("has no `uv`")));
}

#[test]
fn collapsing_a_hand_leaves_the_host_s_other_matrices_as_they_are() {
    let mut game = Game::new(&DUMMY);
    game.gristle.sever(game.body, Segment::HandL).unwrap();
    game.run(2);
    let own = DUMMY.stride(Mat4::from_rotation_y(0.01), 0.0).remove(0);
    let mut collapsed = own.clone();
    let draw = game.packet.snapshot.frame().draws().next().unwrap();
    let mesh = &DUMMY.character.meshes()[0];
    mesh.collapse_joints(&draw, &mut collapsed).unwrap();
    let joints = body().joints;
    let changed: Vec<&str> =
        (0..own.len()).filter(|&at| own[at] != collapsed[at]).map(|at| &*joints[at].name).collect();
    assert!(
        !changed.is_empty() && changed.iter().all(|name| name.contains("LeftHand") || name.ends_with("LeftForeArm")),
        "{changed:?}"
    );
    assert!(mesh.collapse_joints(&draw, &mut collapsed[1..]).is_err());
}
