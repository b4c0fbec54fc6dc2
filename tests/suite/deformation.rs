//! Scale channels, morph targets and eight weights.

use glam::{Affine3A, Vec3};
use gristle::scene::Quality;
use gristle_assets::{builtin, read_model};
use gristle_core::{
    Animator, Channel, ClipDesc, ErrorKind, Keys, Model, ModelDesc, Morph, MorphChannel, MorphShift, Transform,
};
use gristle_render::Pass;
use image::RgbaImage;

use crate::glb::Glb;
use crate::pictures::{assert_alike, changed, only, painting};
use crate::*;

const HEAD: usize = 5;
const LEFT_ARM: usize = 10;
const SKIN_NODE: usize = 25;

/// Makes the file's one clip, `idle`, of channels that each have a node, a path and values at 0, 1 and 100 seconds.
fn animate(glb: &mut Glb, channels: &[(usize, &str, usize)]) {
    let times = glb.floats("SCALAR", &[[0.0], [1.0], [100.0]]);
    let samplers: Vec<Value> =
        channels.iter().map(|(_, _, values)| json!({"input": times, "output": values})).collect();
    let channel = |(index, (node, path, _)): (usize, &(usize, &str, usize))| json!({"sampler": index, "target": {"node": node, "path": path}});
    let channels: Vec<Value> = channels.iter().enumerate().map(channel).collect();
    glb.json["animations"] = json!([{"name": "idle", "samplers": samplers, "channels": channels}]);
}

fn read(glb: Glb) -> ModelDesc {
    read_model(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap()
}

/// The pose and the morph weights some seconds into `idle`.
fn played(model: &Model, seconds: f32) -> (Vec<Affine3A>, Vec<f32>) {
    let (mut animator, mut bones) = (Animator::default(), Vec::new());
    animator.play(model.clip("idle").ok(), 0.0);
    animator.advance(model, seconds, 1.0, Transform::IDENTITY, &mut bones);
    (bones.iter().map(Affine3A::from_cols_array_2d).collect(), animator.morphs().to_vec())
}

/// The dummy, with a clip in which some nodes go from their own size to `scale` in a second.
fn rescaled(nodes: impl IntoIterator<Item = usize>, scale: [f32; 3]) -> Glb {
    let mut glb = Glb::dummy();
    let scales = glb.floats("VEC3", &[[1.0; 3], scale, scale]);
    animate(&mut glb, &nodes.into_iter().map(|node| (node, "scale", scales)).collect::<Vec<_>>());
    glb
}

fn volume(desc: &ModelDesc, bone: &str, seconds: f32) -> f32 {
    let bone = desc.bones.iter().position(|each| each.name.ends_with(bone)).unwrap();
    played(&Model::new(desc).unwrap(), seconds).0[bone].matrix3.determinant()
}

#[test]
fn a_scale_is_played_on_its_bone_and_all_that_it_carries_and_is_borrowed_too() {
    let own = read(rescaled([LEFT_ARM], [2.0, 1.0, 3.0]));
    let mut borrower = builtin::dummy();
    borrower.clips.clear();
    borrower.borrow_clips(&own).unwrap();
    for desc in [own, borrower] {
        let found = ["LeftArm", "LeftHand", "RightArm"].map(|bone| volume(&desc, bone, 0.5));
        assert!(Vec3::from(found).abs_diff_eq(Vec3::new(3.0, 3.0, 1.0), 1e-3) && desc.warnings.is_empty(), "{found:?}");
    }
}

#[test]
fn a_bone_with_no_size_at_rest_gets_the_size_that_a_clip_gives_it() {
    let mut glb = rescaled([LEFT_ARM], [2.0; 3]);
    glb.json["nodes"][LEFT_ARM]["scale"] = json!([0, 0, 0]);
    let mut desc = read(glb);
    let widest = |desc: &ModelDesc| desc.vertices.iter().map(|vertex| vertex.position[0]).fold(0.0, f32::max);
    assert!(
        (widest(&desc) - widest(&builtin::dummy())).abs() < 1e-4 && desc.warnings.len() == 1,
        "{:?}",
        desc.warnings
    );
    assert!((volume(&desc, "LeftHand", 2.0) - 8.0).abs() < 1e-2);

    let mut glb = rescaled([HEAD], [2.0; 3]);
    let other = rescaled([LEFT_ARM], [2.0; 3]).json["animations"][0].clone();
    glb.push("animations", other);
    glb.json["nodes"][LEFT_ARM]["scale"] = json!([0, 0, 0]);
    desc = read(glb);
    assert!(volume(&desc, "LeftHand", 2.0) < 1e-6, "a clip that does not scale it leaves it hidden");
}

#[test]
fn a_scale_that_is_not_played_gets_one_warning() {
    for (scale, count) in [([-1.0, 1.0, 1.0], 1), ([100.0; 3], 1), ([0.0; 3], 0)] {
        let model = Model::new(&read(rescaled([HEAD, LEFT_ARM], scale))).unwrap();
        assert_eq!(
            model.warnings().iter().filter(|warning| warning.contains("not played")).count(),
            count,
            "{scale:?}"
        );
    }
}

#[test]
fn a_body_that_its_clip_scales_to_any_size_is_cut_dies_and_is_saved() {
    let scratch = Scratch::new();
    for scale in [[0.0; 3], [1e9; 3], [0.0, 1.0, 2.0], [-1.0, 1.0, 1.0], [1.3; 3]] {
        for nodes in [0..SKIN_NODE, HEAD..HEAD + 1, LEFT_ARM..LEFT_ARM + 3] {
            let model = scratch.write("a.glb", rescaled(nodes.clone(), scale).bytes());
            let events = json!([{"t": 1.1, "lose": {"part": "forearmL"}}, {"t": 1.2, "lose": {"part": "head"}}]);
            let mut play = staged(json!({"bodies": [{"model": model}], "events": events}), 2.5);
            let is_sound = |bone| Affine3A::from_cols_array_2d(bone).inverse().is_finite();
            assert!(play.world.figures().all(|figure| figure.bones.iter().all(is_sound)), "{scale:?} on {nodes:?}");
            let catalog = play.script.catalog();
            let save = play.save(&catalog).unwrap();
            play.load_with_report(&save, &catalog).unwrap();
            assert_eq!(play.world.figures().count(), 3, "{scale:?} on {nodes:?}");
        }
    }
}

/// The dummy with three morph targets, each of which slides all of it along an axis. Its clip has these weights for them.
fn morphed(weights: [[f32; 3]; 3]) -> Glb {
    let mut glb = Glb::dummy();
    for (index, primitive) in glb.primitives().iter().enumerate() {
        let count = glb.read::<3>(&primitive["attributes"]["POSITION"]).len();
        let targets =
            [Vec3::Y, Vec3::X, Vec3::Z].map(|by| json!({"POSITION": glb.floats("VEC3", &vec![by.to_array(); count])}));
        glb.json["meshes"][0]["primitives"][index]["targets"] = json!(targets);
    }
    let weights = glb.floats("SCALAR", weights.as_flattened().as_chunks::<1>().0);
    animate(&mut glb, &[(SKIN_NODE, "weights", weights)]);
    glb
}

#[test]
fn a_clip_plays_the_morph_targets_that_it_changes_from_their_weights_at_rest() {
    let mut glb = morphed([[0.25, 0.5, 0.0], [0.25, 1.0, -1.0], [0.25, 1.0, -1.0]]);
    glb.json["meshes"][0]["weights"] = json!([0.25, 0.5, 0.0]);
    let desc = read(glb);
    let found: Vec<_> = desc
        .morphs
        .iter()
        .map(|morph| (morph.rest_weight, morph.shifts.len(), Vec3::from(morph.shifts[0].position).round()))
        .collect();
    assert_eq!(found, [(0.5, desc.vertices.len(), Vec3::X), (0.0, desc.vertices.len(), Vec3::Z)]);
    assert_eq!(played(&Model::new(&desc).unwrap(), 0.5).1, [0.75, -0.5]);
}

#[test]
fn a_clip_from_another_file_plays_a_body_s_morph_targets_or_says_that_it_has_none() {
    let scratch = Scratch::new();
    let clips = [scratch.write("clip.glb", morphed([[0.0, 0.5, 0.0]; 3]).bytes())];
    let with = |model: &str| staged(json!({"bodies": [{"model": model, "clips": clips}]}), 0.5);
    let play = with(&scratch.write("body.glb", morphed([[0.0; 3]; 3]).bytes()));
    assert_eq!((play.world.figures().next().unwrap().morphs, play.script.warnings.len()), (&[0.0, 0.5, 0.0][..], 0));
    assert!(
        matches!(&with("dummy").script.warnings[..], [warning] if warning.contains("morph targets that the body lacks"))
    );
}

#[test]
fn a_corpse_and_its_pieces_keep_the_weights_that_they_had() {
    let scratch = Scratch::new();
    let model = scratch.write("a.glb", morphed([[0.0, 0.02, 0.0]; 3]).bytes());
    let play = staged(json!({"bodies": [{"model": model}], "events": [{"t": 0.5, "lose": {"part": "head"}}]}), 3.0);
    assert_eq!(play.world.figures().map(|figure| figure.morphs).collect::<Vec<_>>(), [[0.02]; 2]);
}

/// Pictures of bodies, each at some x, that have been shot and have lost an arm, which is not shown.
fn wounded<const N: usize>(bodies: [(Glb, f32); N]) -> [RgbaImage; N] {
    let scratch = Scratch::new();
    let plays = bodies.map(|(glb, x)| {
        let body = json!({"model": scratch.write("a.glb", glb.bytes()), "at": [x, 0, 0]});
        let shot = json!({"part": "torso", "weapon": "rifle", "dir": [0, 0, -1], "at": [x, 1.3, 0.12]});
        let events = json!([{"t": 0.1, "hit": shot}, {"t": 1.0, "lose": {"part": "armL"}}]);
        let camera = json!({"eye": [1.2, 1.2, 1.0], "target": [0.3, 1.2, 0]});
        staged(json!({"bodies": [body], "events": events, "camera": camera, "settings": {"particles": "off", "max_pieces": 0}}), 1.5)
    });
    let mut pictures = Vec::new();
    painting(&plays[0], Quality { shadow_size: 1024, ..Quality::BEST }, |painter| {
        let passes = [Pass::BodyShadows, Pass::Bodies, Pass::Skin];
        pictures.extend(plays.iter().map(|play| painter.picture(play, &only(play, &passes)).unwrap()));
    });
    pictures.try_into().unwrap()
}

#[test]
fn a_morph_carries_skin_wounds_caps_and_shadows_along() {
    let unmoved = || morphed([[0.0; 3]; 3]);
    let [slid, placed, left_behind] =
        wounded([(morphed([[0.0, 0.3, 0.0]; 3]), 0.0), (unmoved(), 0.3), (unmoved(), 0.0)]);
    assert_alike("morph", &slid, &placed, 0.05, 10);
    assert!(changed(&slid, &left_behind, 16).len() > 3000);
}

#[test]
fn a_snapshot_takes_the_host_s_own_morph_weights() {
    let scratch = Scratch::new();
    let model = scratch.write("a.glb", morphed([[0.0, 0.3, 0.0]; 3]).bytes());
    let play = staged(json!({"bodies": [{"model": model}]}), 0.5);
    let mut snapshot = gristle_core::Snapshot::default();
    snapshot.fill(&play.frame(1.0));
    pictures::validated(|context| {
        let formats = gristle_render::Formats::new(host::HDR, Some(ash::vk::Format::D32_SFLOAT));
        let mut guest = host::Guest::new(context, &context.host(), formats);
        let mut picture = |frame: &gristle_core::Frame| guest.picture(&host::Sight::default(), frame, &play.lens);
        let played = picture(&play.frame(1.0));
        let [same, at_rest, nonsense] = [0.3, 0.0, f32::NAN].map(|weight| {
            snapshot.set_morphs(play.bodies[0], None, &[weight]).unwrap();
            picture(&snapshot.frame())
        });
        assert_alike("set-morphs", &same, &played, 0.01, 0);
        assert!(changed(&at_rest, &played, 16).len() > 1000 && nonsense == at_rest);
    });
}

/// The dummy, with a fifth of each vertex shared among new bones that its clip holds some metres along x.
fn helped(slides: &[f32]) -> Glb {
    let mut glb = Glb::dummy();
    let mut channels = Vec::new();
    for &slide in slides {
        let node = glb.push("nodes", json!({}));
        glb.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(node.into());
        glb.json["skins"][0]["joints"].as_array_mut().unwrap().push(node.into());
        channels.push((node, "translation", glb.floats("VEC3", &[[slide, 0.0, 0.0]; 3])));
    }
    animate(&mut glb, &channels);
    for (index, primitive) in glb.primitives().iter().enumerate() {
        let own = glb.read::<4>(&primitive["attributes"]["WEIGHTS_0"]);
        let shares = [0, 1, 2, 3].map(|slot| if slot < slides.len() { 0.2 / slides.len() as f32 } else { 0.0 });
        let joints = [0, 1, 2, 3].map(|slot| (SKIN_NODE + slot % slides.len()) as f32);
        let sets = [
            ("WEIGHTS_0", own.iter().map(|weights| weights.map(|weight| weight * 0.8)).collect()),
            ("WEIGHTS_1", vec![shares; own.len()]),
            ("JOINTS_1", vec![joints; own.len()]),
        ];
        for (name, values) in sets {
            glb.json["meshes"][0]["primitives"][index]["attributes"][name] = glb.floats("VEC4", &values).into();
        }
    }
    glb
}

#[test]
fn all_eight_weights_of_a_vertex_move_it() {
    // The four helpers pull the skin 0.3 m along together, and no three of them do.
    let scratch = Scratch::new();
    let plays = [(helped(&[-1.0, 0.5, 2.5, 4.0]), 0.0), (helped(&[0.0; 4]), 0.3)].map(|(glb, x)| {
        let body = json!({"model": scratch.write("a.glb", glb.bytes()), "at": [x, 0, 0]});
        staged(json!({"bodies": [body], "camera": {"eye": [0.3, 1, 2.5], "target": [0.3, 1, 0]}}), 0.5)
    });
    painting(&plays[0], Quality { shadow_size: 1024, ..Quality::BEST }, |painter| {
        let [pulled, placed] = plays
            .each_ref()
            .map(|play| painter.picture(play, &only(play, &[Pass::BodyShadows, Pass::Bodies])).unwrap());
        assert_alike("eight-weights", &pulled, &placed, 0.05, 10);
    });
    let desc = read(helped(&[0.0; 4]));
    assert!(desc.vertices.iter().all(|vertex| (vertex.weights.iter().sum::<f32>() - 1.0).abs() < 1e-5));
}

#[test]
fn a_bad_morph_or_scale_is_refused_by_name() {
    let still = MorphShift::new(0, [0.0; 3], [0.0; 3]);
    let scale = |keys| vec![Channel { bone: 0, times: vec![0.0], keys: Keys::Scale(keys) }];
    let cases = [
        ("morph \"wink\"", MorphShift::new(u32::MAX, [0.0; 3], [0.0; 3]), 0, vec![0.0], vec![]),
        ("morph \"wink\"", MorphShift::new(0, [f32::NAN; 3], [0.0; 3]), 0, vec![0.0], vec![]),
        ("clip \"face\"", still, 1, vec![0.0], vec![]),
        ("clip \"face\"", still, 0, vec![], vec![]),
        ("clip \"face\"", still, 0, vec![f32::INFINITY], vec![]),
        ("clip \"face\"", still, 0, vec![0.0], scale(vec![[f32::NAN; 3]])),
    ];
    for (place, shift, morph, weights, channels) in cases {
        let mut desc = builtin::dummy();
        desc.morphs.push(Morph::new("wink".into(), vec![shift]));
        desc.clips.push_mut(ClipDesc::new("face".into(), channels)).morphs.push(MorphChannel::new(
            morph,
            vec![0.0],
            weights,
        ));
        let error = Model::new(&desc).unwrap_err();
        assert!(error.to_string().contains(place) && error.kind() == ErrorKind::BadInput, "{error}");
    }
}
