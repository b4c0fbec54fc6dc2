//! Profiles with insides and bloods of their own.

use gristle_core::{GibKind, IgnoreReason};
use gristle_render::Pass;

use super::*;
use crate::glb::Glb;

fn blown_up(profile: Value) -> Value {
    let blast = json!({"t": 0.03, "explosion": {"at": [0.1, 1, 0.1], "damage": 500}});
    let camera = json!({"eye": [0, 3, 4], "target": [0, 0.5, 0]});
    json!({"camera": camera, "settings": {"lens": "off"}, "bodies": [{"profile": profile}], "events": [blast]})
}

#[test]
fn a_robot_sheds_only_parts_and_has_cables_for_a_gut() {
    let play = authored(blown_up("robot".into()), 0.5);
    let kinds: Vec<GibKind> = play.frame(1.0).gibs().map(|gib| gib.kind).collect();
    assert!(kinds.len() >= 12 && kinds.iter().all(|&kind| kind == GibKind::Part), "{kinds:?}");
    let guts = |profile: Value| {
        let play = authored(json!({"bodies": [{"profile": profile}], "events": [{"t": 0, "tear": {}}]}), 0.5);
        Vec::from_iter(play.frame(1.0).guts().map(|gut| gut.is_cables()))
    };
    assert_eq!(
        [guts("robot".into()), guts("human".into()), guts(json!({"gut": "none"}))],
        [vec![true], vec![false], vec![]]
    );
}

#[test]
fn parts_and_flesh_are_mixed_by_weight() {
    let profile = json!({"gib_meshes": ["scrap"], "gibs": {"meat": 1, "bone": 0, "organs": 0, "parts": 1}});
    let mut scenario = blown_up(profile);
    scenario["settings"]["blood"] = "absurd".into();
    let play = authored(scenario, 0.5);
    let count = |kind| play.frame(1.0).gibs().filter(|gib| gib.kind == kind).count();
    assert!(count(GibKind::Part) >= 5 && count(GibKind::Meat) >= 5);
}

/// A file with two nodes, `Big` and `Small`: tetrahedra 0.4 and 0.2 m long, of a magenta that glows.
pub(super) fn parts_file() -> Vec<u8> {
    let mut glb = Glb {
        json: json!({"asset": {"version": "2.0"}, "buffers": [{}], "scenes": [{"nodes": [0, 1]}]}),
        bin: Vec::new(),
    };
    let corners = [[0.0, 0.0, 0.0], [0.4, 0.0, 0.0], [0.0, 0.2, 0.0], [0.0, 0.0, 0.3]];
    let positions = glb.floats("VEC3", &[0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3].map(|corner: usize| corners[corner]));
    glb.json["accessors"][positions]["min"] = json!([0, 0, 0]);
    glb.json["accessors"][positions]["max"] = json!([0.4, 0.2, 0.3]);
    glb.push(
        "materials",
        json!({"emissiveFactor": [1, 0, 1], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}),
    );
    glb.push("meshes", json!({"primitives": [{"attributes": {"POSITION": positions}, "material": 0}]}));
    glb.push("nodes", json!({"name": "Big", "mesh": 0}));
    glb.push("nodes", json!({"name": "Small", "mesh": 0, "scale": [0.5, 0.5, 0.5], "translation": [3, 0, 0]}));
    glb.bytes()
}

#[test]
fn a_profile_breaks_into_the_meshes_of_a_file_which_a_save_keeps() {
    let scratch = Scratch::new();
    let file = scratch.write("parts.glb", parts_file());
    let lengths = |play: &Play| {
        let mut lengths: Vec<u32> =
            play.frame(1.0).gibs().map(|gib| (gib.half_size[0] * 20.0).round() as u32).collect();
        lengths.sort_unstable();
        lengths.dedup();
        lengths
    };
    let mut play = authored(blown_up(json!({"gib_meshes": [format!("{file}#Small")]})), 0.1);
    assert!(lengths(&play).iter().all(|&decimetres| decimetres <= 2));
    play = authored(blown_up(json!({"gib_meshes": [file]})), 0.1);
    assert!(lengths(&play).contains(&2) && lengths(&play).contains(&4), "{:?}", lengths(&play));
    assert_eq!(play.ignored().count(IgnoreReason::UnknownMesh), 0);
    let loaded = through_storage(&mut play, 0.3);
    painting(&play, Quality::FAST, |painter| {
        for play in [&play, &loaded] {
            let [with, without] = with_and_without(painter, play, Pass::Gibs);
            let is_magenta = |pixel: &Rgba<u8>| pixel[0] > 150 && pixel[2] > 150 && pixel[1] < 110;
            assert!(count(&with, is_magenta) > 100 && count(&without, is_magenta) == 0);
        }
    });
}

#[test]
fn a_mesh_that_the_host_has_not_given_is_counted_and_stood_in_for() {
    let mut play = staged(json!({"bodies": [{}]}), 0.0);
    let body = play.bodies[0];
    play.world
        .set_profile(
            body,
            &gristle_core::Profile::from_json(r#"{"gib_meshes": ["lost.glb"], "ending": "burst"}"#).unwrap(),
        )
        .unwrap();
    play.run_to(0.1).unwrap();
    play.world.kill(body).unwrap();
    play.run_to(0.3).unwrap();
    assert_eq!(play.ignored().count(IgnoreReason::UnknownMesh), 1);
    assert!(play.frame(1.0).gibs().all(|gib| gib.kind == GibKind::Part) && play.frame(1.0).counts().gibs > 0);
}

#[test]
fn an_aliens_bruises_are_of_its_own_colour() {
    let hits = [0.1, 0.3].map(|t| json!({"t": t, "hit": {"weapon": "blunt", "part": "head", "at": [0.03, 1.69, 0.1]}}));
    let camera = json!({"eye": [0, 1.68, 0.6], "target": [0, 1.68, 0]});
    let scene = |profile| {
        staged(
            json!({"camera": camera, "settings": {"lens": "off"}, "bodies": [{"profile": profile}], "events": hits}),
            3.0,
        )
    };
    let [human, alien] = ["human", "alien"].map(scene);
    painting(&human, Quality::FAST, |painter| {
        let [human, alien] = [&human, &alien].map(|play| {
            let [with, without] = with_and_without(painter, play, Pass::Skin);
            let share = |pixel: &Rgba<u8>| f32::from(pixel[0]) / (f32::from(pixel[1]) + f32::from(pixel[2]) + 20.0);
            with.pixels().zip(without.pixels()).filter(|(with, without)| share(with) > share(without) * 1.1).count()
        });
        assert!(human > 500 && alien * 50 < human, "{human} pixels of a human are reddened, and {alien} of an alien");
    });
}

/// A litre of a profile's blood, poured on the floor.
fn poured(fluid: Value, light: &str, seconds: f32) -> Play {
    let body = json!({"at": [9, 0, 0], "profile": {"color": "#2050e0", "fluid": fluid}});
    let pour = json!({"t": 0.1, "pour": {"at": [0, 0.2, 0], "litres": 1, "color": "#2050e0"}});
    let camera = json!({"eye": [0, 2, 0.5], "target": [0, 0, 0]});
    authored(json!({"seconds": 60, "light": light, "camera": camera, "bodies": [body], "events": [pour]}), seconds)
}

#[test]
fn a_profiles_blood_has_its_own_thickness_drying_time_and_glow() {
    let middle = |play: &Play| play.gore.blood_at([0.0; 3], play.world.terrain());
    let plain = poured(json!({}), "dusk", 10.0);
    let thick = poured(json!({"thickness": 6}), "dusk", 10.0);
    let mut quick = poured(json!({"dry_time": 5}), "dusk", 10.0);
    let glowing = poured(json!({"glow": 1}), "dusk", 10.0);
    assert!(middle(&thick).mm > 1.5 * middle(&plain).mm);
    assert!(middle(&plain).wet > 0.8 && middle(&quick).wet == 0.0);
    let body = quick.bodies[0];
    quick.world.remove(body).unwrap();
    quick.step().unwrap();
    assert_eq!(middle(&through_storage(&mut quick, 10.1)).wet, 0.0);
    painting(&plain, Quality::FAST, |painter| {
        let [plain, quick, glowing] = [&plain, &quick, &glowing].map(|play| picture(painter, play));
        assert!(changed(&plain, &quick, 6).len() > 1000);
        let is_bright_blue = |pixel: &Rgba<u8>| pixel[2] > 180 && pixel[0] < 140;
        assert!(count(&glowing, is_bright_blue) > 1000 && count(&plain, is_bright_blue) < 50);
    });
}

#[test]
fn a_profile_says_what_it_throws_up() {
    let heaves = |fluid: Value| {
        let body = json!({"health": 10, "profile": {"fluid": fluid}});
        let mut play = authored(json!({"seconds": 10, "bodies": [body]}), 0.0);
        let mut colors = Vec::new();
        while play.seconds() < 10.0 {
            play.step().unwrap();
            let heaves = play.gore.cues().iter().filter(|cue| cue.kind == gristle_core::CueKind::Heave);
            colors.extend(heaves.map(|cue| cue.color.to_string()));
        }
        colors
    };
    assert_eq!(heaves(json!({"vomit_color": "#a0a020"})), ["#a0a020"]);
    assert!(heaves(json!({"vomit": null})).is_empty());
}
