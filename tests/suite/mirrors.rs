//! A character that is mirrored anywhere, in any way, is a sound body that faces +z with +x on its left.

use std::sync::Arc;

use bytemuck::pod_collect_to_vec;
use glam::{Affine3A, Mat4, Quat, Vec3};
use gristle_assets::{builtin, read_model};
use gristle_core::{BoneMatrix, Model, ModelDesc, Segment, SegmentSet};
use gristle_physics::{BodyDesc, World};

use crate::cast::*;
use crate::glb::{Glb, index};
use crate::rigging::*;
use crate::*;

const CLIPS: [&str; 3] = ["idle", "walk", "crawl"];

/// A number from -1 to 1 for each seed.
fn roll(seed: usize) -> f32 {
    (xxhash_rust::xxh3::xxh3_64(&(seed as u64).to_le_bytes()) >> 40) as f32 / (1 << 23) as f32 - 1.0
}

/// A character with no clips but `own` ones, and those that it borrows.
fn prepared(mut desc: ModelDesc, own: bool) -> Arc<Model> {
    desc.clips.retain(|_| own);
    builtin::lend_clips(&mut desc);
    Model::new(&desc).unwrap()
}

fn pose(world: &World) -> Vec<BoneMatrix> {
    world.figures().next().unwrap().bones.to_vec()
}

/// Takes an arm off the world's one body and kills it. Both must come to rest on the floor, whole and right side out.
fn assert_falls_soundly(world: &mut World, model: &Model, case: &str) {
    let body = world.figures().next().unwrap().body;
    let alive = pose(world);
    world.lose(body, Segment::ArmL).unwrap().unwrap();
    let skin = triangles(model.mesh(), &posed(model.mesh(), &alive), model.mesh().skin_ranges(Segment::ArmL.subtree()));
    let piece = world.pieces().next().unwrap();
    assert!(middle(&skin).distance(piece.position.into()) < 0.07 * model.height(), "{case}: the collider fits the arm");
    world.kill(body).unwrap();
    run(world, 360);
    let corpse = world.body(body).unwrap();
    assert!(corpse.asleep && corpse.position[1] < 0.4 * model.height(), "{case}: {corpse:?}");
    for figure in world.figures() {
        let points = posed(model.mesh(), figure.bones);
        let kept = litres(model, &points, figure.segments) / litres(model, &at_rest(model.mesh()), figure.segments);
        assert!((0.75..1.25).contains(&kept), "{case}: {kept} of its volume");
        let skin = triangles(model.mesh(), &points, model.mesh().skin_ranges(figure.segments));
        let lowest = skin.as_flattened().iter().map(|point| point.y).fold(f32::MAX, f32::min);
        assert!(lowest.abs() < 0.08 * model.height(), "{case}: its skin reaches down to {lowest}");
    }
}

/// The share of the skin's triangles that face the same way as their normals.
fn outward_share(model: &Model) -> f32 {
    let mesh = model.mesh();
    let normals: Vec<Vec3> = mesh.vertices().iter().map(|vertex| vertex.normal.into()).collect();
    let [corners, normals] = [at_rest(mesh), normals].map(|of| triangles(mesh, &of, mesh.skin_ranges(SegmentSet::ALL)));
    let outward =
        corners.iter().zip(normals).filter(|([a, b, c], normals)| (b - a).cross(c - a).dot(normals.iter().sum()) > 0.0);
    outward.count() as f32 / corners.len() as f32
}

/// `model` must be the mirror image of `plain`, with each limb named for its new side.
fn assert_mirror_image(model: &Arc<Model>, plain: &Model, case: &str) {
    assert!(model.warnings().iter().any(|warning| warning.contains("the body is mirrored")), "{case}");
    assert!((outward_share(model) - outward_share(plain)).abs() < 0.002, "{case}");
    let centre = |model: &Model, segment: Segment| {
        middle(&triangles(model.mesh(), &at_rest(model.mesh()), model.mesh().skin_ranges(segment.into())))
    };
    for segment in Segment::ALL {
        // The face and the toes are ahead in the one, so they are in the other.
        let expected = centre(plain, twin(segment)) * MIRRORS[0];
        assert!(centre(model, segment).distance(expected) < 2e-3, "{case}: {segment} should be at {expected}");
        let found = litres(model, &at_rest(model.mesh()), segment.subtree());
        let expected = litres(plain, &at_rest(plain.mesh()), twin(segment).subtree());
        assert!(
            found > 0.0 && (found / expected - 1.0).abs() < 0.02,
            "{case}: {segment} has {found} of {expected} litres"
        );
    }
    for clip in CLIPS {
        let [found, expected] = [model, plain].map(|model| pose_in(model, clip, 0.4));
        let strains = [strain(model, &found, SegmentSet::ALL), strain(plain, &expected, SegmentSet::ALL)];
        assert!(strains[0] < 1.15 * strains[1] + 0.002, "{case}: {clip} has the strains {strains:?}");
        let across = joint(model, &found, Segment::UplegL) - joint(model, &found, Segment::UplegR);
        assert!(across.normalize().x > 0.7, "{case}: in {clip} its left is at {across}");
        let heads = [joint(model, &found, Segment::Head), joint(plain, &expected, Segment::Head)];
        assert!((heads[0] - heads[1]).with_x(0.0).length() < 0.05, "{case}: {clip} has its head at {heads:?}");
    }
}

/// `model` must be `plain` over again, in every clip.
fn assert_unchanged(model: &Model, plain: &Model, case: &str) {
    assert!((outward_share(model) - outward_share(plain)).abs() < 0.002, "{case}");
    for clip in CLIPS {
        let [found, expected] = [model, plain].map(|model| posed(model.mesh(), &pose_in(model, clip, 0.4)));
        for segment in Segment::ALL {
            let skin =
                |model: &Model, points| triangles(model.mesh(), points, model.mesh().skin_ranges(segment.into()));
            let gap = middle(&skin(model, &found)).distance(middle(&skin(plain, &expected)));
            assert!(gap < 2e-3, "{case}: in {clip}, {segment} is {gap} m out");
            let kept = litres(model, &found, segment.into()) / litres(plain, &expected, segment.into());
            assert!((kept - 1.0).abs() < 0.02, "{case}: in {clip}, {segment} has {kept} of its volume");
        }
    }
}

/// The bones at which a limb is mirrored: a collarbone, an upper arm, a thigh and a hand.
fn limb_roots(desc: &ModelDesc, model: &Model) -> Vec<usize> {
    let collarbone = desc.bones[bone_of(model, Segment::ArmR)].parent;
    let collarbone = collarbone.filter(|&bone| !is_below(&desc.bones, bone_of(model, Segment::ArmL), bone));
    collarbone
        .into_iter()
        .chain([Segment::ArmL, Segment::UplegR, Segment::HandL].map(|limb| bone_of(model, limb)))
        .collect()
}

on_every_character!(a_host_s_mirrored_description_is_the_mirror_image);
fn a_host_s_mirrored_description_is_the_mirror_image(desc: &ModelDesc) {
    // Only names can be on the wrong side, so a rig whose own are unusual is given a map.
    let mut desc = desc.clone();
    let limbs = Model::new(&desc)
        .unwrap()
        .parts()
        .iter()
        .filter(|part| part.segment != Segment::Torso)
        .copied()
        .collect::<Vec<_>>();
    desc.segment_bones = limbs.iter().map(|part| (part.segment, desc.bones[part.bone].name.clone())).collect();
    let desc = &desc;
    let plain = [false, true].map(|own| prepared(desc.clone(), own));
    for (seed, mirror) in MIRRORS.into_iter().enumerate() {
        let mut mirrored = desc.clone();
        for vertex in &mut mirrored.vertices {
            vertex.position = (Vec3::from(vertex.position) * mirror).into();
            vertex.normal = (Vec3::from(vertex.normal) * mirror).into();
        }
        // The mirror is a scale at the roots, or it has been applied to every bone, as in a left-handed engine.
        let is_applied = seed % 2 == 1;
        mirror_offsets(&mut mirrored, mirror, |bone| is_applied || desc.bones[bone].parent.is_none());
        let roots = mirrored.bones.iter_mut().filter(|bone| !is_applied && bone.parent.is_none());
        roots.for_each(|bone| mirror_scale(bone, mirror));
        // Half of the hosts forget to turn their triangles over.
        let corners = mirrored.parts.iter_mut().flat_map(|part| &mut part.triangles).filter(|_| seed < 2);
        corners.for_each(|corners| corners.swap(0, 1));
        let own = seed % 3 == 0;
        let model = prepared(mirrored, own);
        let case = format!("seed {seed}");
        assert_mirror_image(&model, &plain[usize::from(own)], &case);
        let mut world = world(builtin::flat());
        world.spawn(&BodyDesc::new(&model)).unwrap();
        run(&mut world, 20 + 7 * seed as u32);
        assert_falls_soundly(&mut world, &model, &case);
    }
}

on_every_character!(a_limb_with_mirrored_axes_moves_as_it_did);
fn a_limb_with_mirrored_axes_moves_as_it_did(desc: &ModelDesc) {
    let plain = [false, true].map(|own| prepared(desc.clone(), own));
    for (seed, root) in limb_roots(desc, &plain[0]).into_iter().enumerate() {
        let mirror = MIRRORS[(seed + desc.bones.len()) % 4];
        let mut mirrored = desc.clone();
        mirror_scale(&mut mirrored.bones[root], mirror);
        mirror_offsets(&mut mirrored, mirror, |bone| is_below(&desc.bones, bone, root));
        let case = format!("{} by {mirror}", desc.bones[root].name);
        for own in [false, true] {
            let model = prepared(mirrored.clone(), own);
            assert_eq!(model.warnings(), plain[0].warnings(), "{case}");
            assert_unchanged(&model, &plain[usize::from(own)], &case);
        }
        // It lends its clips as it did, too.
        let [lent, expected] = [&mirrored, desc].map(|donor| {
            let mut borrower = builtin::dummy();
            borrower.clips.clear();
            borrower.borrow_clips(donor).unwrap();
            Model::new(&borrower).unwrap()
        });
        assert_unchanged(&lent, &expected, &case);
    }
}

#[test]
fn a_mirror_on_a_host_s_bones_and_not_on_its_skin_is_left_out() {
    let desc = builtin::dummy();
    let [arm, thigh] = [Segment::ArmL, Segment::UplegR].map(|segment| bone_of(&dummy(), segment));
    let pelvis = dummy().parts()[0].bone;
    for (bone, axis) in [(pelvis, 0), (pelvis, 1), (pelvis, 2), (arm, 0), (arm, 1), (thigh, 1), (thigh, 2)] {
        let mut mirrored = desc.clone();
        mirror_scale(&mut mirrored.bones[bone], MIRRORS[axis]);
        let model = prepared(mirrored, axis == 1);
        assert!(matches!(model.warnings(), [only] if only.contains(&desc.bones[bone].name)), "{bone}, {axis}");
        assert_unchanged(&model, &prepared(desc.clone(), axis == 1), &format!("bone {bone}, axis {axis}"));
    }
}

#[test]
fn a_map_of_bones_gives_the_real_sides_whichever_it_names() {
    let mut desc = read(under_mirror(Glb::dummy(), MIRRORS[0], false));
    let real = Model::new(&desc).unwrap();
    for names_real_sides in [false, true] {
        let name =
            |segment| desc.bones[bone_of(&real, if names_real_sides { segment } else { twin(segment) })].name.clone();
        desc.segment_bones = Segment::ALL[1..].iter().map(|&segment| (segment, name(segment))).collect();
        let model = Model::new(&desc).unwrap();
        assert_eq!(desc.bones[bone_of(&model, Segment::ArmL)].name, "mixamorig:RightArm");
        assert_eq!(model.warnings().is_empty(), names_real_sides);
    }
}

fn read(glb: Glb) -> ModelDesc {
    read_model(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap()
}

fn under_mirror(mut glb: Glb, mirror: Vec3, as_matrix: bool) -> Glb {
    let children = glb.json["scenes"][0]["nodes"].take();
    let turn = Quat::from_rotation_y(0.7);
    let root = match as_matrix {
        true => json!({"children": children, "matrix": Mat4::from_scale_rotation_translation(mirror, turn, Vec3::X)}),
        false => json!({"children": children, "scale": mirror}),
    };
    glb.json["scenes"][0]["nodes"] = json!([glb.push("nodes", root)]);
    glb
}

/// The node that a bone was read from.
fn node_named(glb: &Glb, name: &str) -> usize {
    glb.json["nodes"].as_array().unwrap().iter().position(|node| node["name"] == name).unwrap()
}

fn local_of(node: &Value) -> (Vec3, Quat, Vec3) {
    let vector = |key: &str, usual| serde_json::from_value(node[key].clone()).unwrap_or(usual);
    let turn = serde_json::from_value(node["rotation"].clone()).unwrap_or_default();
    (vector("scale", Vec3::ONE), turn, vector("translation", Vec3::ZERO))
}

/// Mirrors a file at its root and then at its limbs, with no change to its bind matrices.
fn mirror_a_file(open: impl Fn() -> Glb, axes: &[usize]) {
    let desc = read(open());
    let plain = prepared(desc.clone(), true);
    for &axis in axes {
        let model = prepared(read(under_mirror(open(), MIRRORS[axis], axis % 2 == 1)), true);
        assert_mirror_image(&model, &plain, &format!("the root, on axis {axis}"));
        for (seed, root) in limb_roots(&desc, &plain).into_iter().enumerate().filter(|(seed, _)| (seed + axis) % 2 == 0)
        {
            let name = &desc.bones[root].name;
            let mut glb = open();
            let node = node_named(&glb, name);
            let node = &mut glb.json["nodes"][node];
            let (scale, turn, offset) = local_of(node);
            node["scale"] = json!(scale * MIRRORS[axis]);
            if seed >= 2 {
                node["matrix"] = json!(Mat4::from_scale_rotation_translation(scale * MIRRORS[axis], turn, offset));
                node.as_object_mut().unwrap().retain(|key, _| !["scale", "rotation", "translation"].contains(&&**key));
            }
            let model = prepared(read(glb), true);
            assert!(matches!(model.warnings(), [only] if only.contains(name)), "{name}: {:?}", model.warnings());
            assert_unchanged(&model, &plain, &format!("{name}, on axis {axis}"));
        }
    }
}

#[test]
fn the_dummy_s_file_may_be_mirrored_at_its_root_or_a_limb() {
    mirror_a_file(Glb::dummy, &[0, 1, 2, 3]);
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn other_people_s_files_may_be_mirrored_at_their_root_or_a_limb() {
    for (seed, name) in ["casual", "mannequin-mixamo", "uniform", "mannequin-unreal", "zombie"].into_iter().enumerate()
    {
        let bytes = std::fs::read(data(&format!("models/{name}.glb"))).unwrap();
        mirror_a_file(|| Glb::parse(&bytes), &[seed.saturating_sub(1)]);
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn animals_are_not_taken_to_be_mirrored() {
    for name in ["fox.glb", "spider.glb"] {
        let model = Model::new(&character(name)).unwrap();
        assert!(model.warnings().iter().all(|warning| !warning.contains("mirror")), "{:?}", model.warnings());
    }
}

/// Changes the bind matrix of one of the dummy's joints.
fn rebind(glb: &mut Glb, node: usize, change: impl Fn(Mat4) -> Mat4) {
    let slot =
        glb.json["skins"][0]["joints"].as_array().unwrap().iter().position(|joint| index(joint) == node).unwrap();
    let mut binds: Vec<[f32; 16]> = pod_collect_to_vec(&glb.values(&glb.json["skins"][0]["inverseBindMatrices"]));
    binds[slot] = change(Mat4::from_cols_array(&binds[slot])).to_cols_array();
    glb.json["skins"][0]["inverseBindMatrices"] = glb.floats("MAT4", &binds).into();
}

#[test]
fn a_mirror_in_a_bind_matrix_is_kept_if_its_bone_has_it_too() {
    for (mirror, in_bone) in MIRRORS.into_iter().flat_map(|mirror| [(mirror, false), (mirror, true)]) {
        let mut glb = Glb::dummy();
        let hand = node_named(&glb, "mixamorig:RightHand");
        rebind(&mut glb, hand, |bind| Mat4::from_scale(mirror) * bind);
        if in_bone {
            glb.json["nodes"][hand]["scale"] = json!(mirror);
        }
        let model = prepared(read(glb), true);
        assert_eq!(model.warnings().is_empty(), in_bone);
        assert_unchanged(&model, &dummy(), &format!("{mirror}, {in_bone}"));
    }
}

#[test]
fn a_clip_may_have_a_bone_s_mirror_on_other_axes_than_its_node() {
    let mut glb = Glb::dummy();
    let hand = node_named(&glb, "mixamorig:RightHand");
    rebind(&mut glb, hand, |bind| Mat4::from_scale(MIRRORS[0]) * bind);
    // The same transform as a scale of -1 on x alone, which is what its clips give it.
    glb.json["nodes"][hand]["scale"] = json!(Vec3::NEG_ONE);
    glb.json["nodes"][hand]["rotation"] = json!([1, 0, 0, 0]);
    let sampler = json!({"input": glb.floats("SCALAR", &[[0.0]]), "output": glb.floats("VEC3", &[[-1.0, 1.0, 1.0]])});
    for clip in glb.json["animations"].as_array_mut().unwrap() {
        let channel =
            json!({"sampler": clip["samplers"].as_array().unwrap().len(), "target": {"node": hand, "path": "scale"}});
        clip["samplers"].as_array_mut().unwrap().push(sampler.clone());
        clip["channels"].as_array_mut().unwrap().push(channel);
    }
    assert_unchanged(&prepared(read(glb), true), &dummy(), "the hand");
}

#[test]
fn a_mesh_that_only_some_joints_mirror_faces_outward_all_over() {
    // Two copies of one triangle in one primitive. The second is laid on the other side by its joint.
    let mut glb = Glb { json: json!({"asset": {"version": "2.0"}, "buffers": [{}]}), bin: Vec::new() };
    let corners = glb.floats("VEC3", &[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0], [1.0, 1.0, 0.0]].repeat(2));
    glb.json["accessors"][corners]["min"] = json!([1, 0, 0]);
    glb.json["accessors"][corners]["max"] = json!([2, 1, 0]);
    let joints = glb.floats("VEC4", &[[[0.0; 4]; 3], [[1.0; 4]; 3]].concat());
    let weights = glb.floats("VEC4", &[[1.0, 0.0, 0.0, 0.0]; 6]);
    glb.push(
        "meshes",
        json!({"primitives": [{"attributes": {"POSITION": corners, "JOINTS_0": joints, "WEIGHTS_0": weights}}]}),
    );
    glb.json["nodes"] =
        json!([{"children": [1]}, {"scale": [-1, 1, 1], "translation": [-1, 0, 0]}, {"mesh": 0, "skin": 0}]);
    glb.push("skins", json!({"joints": [0, 1]}));
    glb.push("scenes", json!({"nodes": [0, 2]}));
    let desc = read(glb);
    assert_eq!(desc.vertices[3].position, [-2.0, 0.0, 0.0]);
    for corners in &desc.parts[0].triangles {
        let [a, b, c] = corners.map(|corner| Vec3::from(desc.vertices[corner as usize].position));
        assert_eq!((b - a).cross(c - a), Vec3::Z);
    }
}

/// A binary FBX file with one axis of a node's scale reversed.
fn mirror_fbx_node(bytes: &[u8], name: &str, axis: usize) -> ModelDesc {
    let after = |from: usize, text: &[u8]| {
        from + bytes[from..].windows(text.len()).position(|at| at == text).unwrap() + text.len()
    };
    let node = after(0, format!("{name}\0\x01Model").as_bytes());
    // The property's name and type are the same words. Its label and flags follow, then three tagged doubles.
    let mut at = after(after(node, b"Lcl Scaling"), b"Lcl Scaling");
    assert!(at < after(node, b"Culling"), "{name} has no scale");
    while bytes[at] == b'S' {
        at += 5 + usize::from(bytes[at + 1]);
    }
    let mut bytes = bytes.to_vec();
    bytes[at + 9 * axis + 8] ^= 0x80;
    read_model(Scratch::new().write("a.fbx", bytes).as_ref()).unwrap()
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn an_fbx_file_may_be_mirrored_at_its_root_or_a_limb() {
    let bytes = std::fs::read(data("models/mannequin-mixamo.fbx")).unwrap();
    let plain = prepared(character("mannequin-mixamo.fbx"), true);
    for (axis, limb) in ["mixamorig:LeftArm", "mixamorig:RightUpLeg", "mixamorig:RightShoulder"].into_iter().enumerate()
    {
        assert_mirror_image(&prepared(mirror_fbx_node(&bytes, "Rig", axis), true), &plain, &format!("axis {axis}"));
        assert_unchanged(&prepared(mirror_fbx_node(&bytes, limb, axis), true), &plain, limb);
    }
}

/// A host's bones: the description's, each bent a little, and one of them mirrored.
fn bent(desc: &ModelDesc, model: &Model, seed: usize, mirrored: Option<(usize, Vec3)>) -> Vec<Affine3A> {
    let mut bones = desc.bones.clone();
    for bone in Segment::ALL[1..].iter().map(|&segment| bone_of(model, segment)) {
        let bend = Vec3::from_array([0, 1, 2].map(|axis| 0.3 * roll(1000 * seed + 3 * bone + axis)));
        bones[bone].rotation = (Quat::from_array(bones[bone].rotation) * Quat::from_scaled_axis(bend)).into();
    }
    mirrored.into_iter().for_each(|(bone, mirror)| mirror_scale(&mut bones[bone], mirror));
    place(&bones)
}

fn driven(model: &Arc<Model>, world_from_source: Affine3A, bones: &[Affine3A]) -> World {
    let mut world = world(builtin::flat());
    let mut desc = BodyDesc::new(model);
    desc.driven = true;
    let body = world.spawn(&desc).unwrap();
    let bones: Vec<BoneMatrix> = bones.iter().map(|&bone| (world_from_source * bone).to_cols_array_2d()).collect();
    world.drive(body, &bones).unwrap();
    run(&mut world, 2);
    world
}

on_every_character!(a_host_may_pose_a_body_or_a_limb_through_a_mirror);
fn a_host_may_pose_a_body_or_a_limb_through_a_mirror(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let volume = |pose: &[BoneMatrix]| litres(&model, &posed(model.mesh(), pose), SegmentSet::ALL);
    for (seed, root) in limb_roots(desc, &model).into_iter().enumerate() {
        let case = format!("seed {seed}");
        let bones = bent(desc, &model, seed, None);
        let plain = pose(&driven(&model, Affine3A::IDENTITY, &bones));
        let with_limb = bent(desc, &model, seed, Some((root, MIRRORS[seed])));
        let limb = pose(&driven(&model, Affine3A::IDENTITY, &with_limb));
        let gaps = posed(model.mesh(), &limb).into_iter().zip(posed(model.mesh(), &plain)).map(|(a, b)| a.distance(b));
        assert!(gaps.fold(0.0, f32::max) < 1e-3, "{case}");

        let mirror =
            Affine3A::from_scale_rotation_translation(MIRRORS[seed], Quat::from_rotation_y(roll(seed)), Vec3::Y * 2.0);
        let mut world = driven(&model, mirror, if seed % 2 == 0 { &bones } else { &with_limb });
        let mirrored = pose(&world);
        assert!(mirrored.iter().all(|bone| Affine3A::from_cols_array_2d(bone).matrix3.determinant() > 0.0), "{case}");
        for &segment in &Segment::ALL[1..] {
            let expected = mirror.transform_point3(joint(&model, &plain, twin(segment)));
            assert!(joint(&model, &mirrored, segment).distance(expected) < 1e-3, "{case}: {segment}");
        }
        assert!((volume(&mirrored) / volume(&plain) - 1.0).abs() < 0.03, "{case}");
        let strains = [&mirrored, &plain].map(|pose| strain(&model, pose, SegmentSet::ALL));
        assert!(strains[0] < 1.3 * strains[1] + 0.005, "{case}: {strains:?}");
        assert_falls_soundly(&mut world, &model, &case);
    }
}
