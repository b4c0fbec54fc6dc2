//! Marks on skin: when they come, and where they stay.

use glam::Vec3;
use gristle::scene::{Painter, Quality};
use gristle_core::{BodyId, CueKind, Segment};
use gristle_render::Pass;

use crate::cast::posed;
use crate::pictures::*;
use crate::*;

const BODY: BodyId = BodyId(0);

/// The pixels that the skin pass makes blue.
fn wounded(painter: &mut Painter, play: &Play) -> Vec<[u32; 2]> {
    let [with, without] = with_and_without(painter, play, Pass::Skin);
    let is_blue = |pixel: &image::Rgba<u8>| pixel[2] > pixel[0].saturating_add(6);
    changed(&with, &without, 0)
        .into_iter()
        .filter(|&[x, y]| is_blue(with.get_pixel(x, y)) && without.get_pixel(x, y)[2] < without.get_pixel(x, y)[0])
        .collect()
}

/// A profile whose blood is grey and whose tissues are blue, so that its wounds alone are blue.
fn blue_inside(scratch: &Scratch) -> String {
    let tissue = json!({"flesh": "#0000ff", "fat": "#0000ff", "organ": "#0000ff", "gloss": 0});
    scratch.write(
        "blue.json",
        json!({"color": "#808080", "tissue": tissue, "bruised_below": 0, "wounded_below": 0}).to_string(),
    )
}

#[test]
fn a_wound_stays_on_its_point_of_skin_through_a_walk_a_cut_and_a_fall() {
    let scratch = Scratch::new();
    let weapon = scratch
        .write("awl.json", r#"{"name": "awl", "damage": 5, "wound": {"shape": "gash", "size": [0.008, 0.008]}}"#);

    let profile = blue_inside(&scratch);
    for (part, rest) in [(Segment::Torso, [0.07, 1.33, 0.14]), (Segment::UplegL, [0.1, 0.555, 0.1])] {
        let events = json!([{"t": 0.5, "walk": {"to": [2, 0, 2]}}, {"t": 1.5, "lose": {"part": "uplegL"}}, {"t": 1.5, "kill": {}}]);
        let scenario = json!({"weapons": [weapon], "settings": {"particles": "off"}, "bodies": [{"profile": profile}], "events": events});
        let mut play = staged(scenario, 0.1);
        let model = play.script.bodies[0].1.model.clone();
        let vertices = model.mesh().vertices();
        let vertex = (0..vertices.len())
            .min_by_key(|&index| (Vec3::from(vertices[index].position).distance(rest.into()) * 1e5) as u32)
            .unwrap();
        let place = |play: &Play| {
            let bones = play.world.figures().find(|figure| figure.segments.contains(part)).unwrap().bones;
            let normal = glam::Affine3A::from_cols_array_2d(&bones[usize::from(vertices[vertex].bones[0])])
                .transform_vector3(vertices[vertex].normal.into());
            (posed(model.mesh(), bones)[vertex], normal.normalize())
        };
        let (at, normal) = place(&play);
        play.simulation
            .world
            .hit(BODY, part, Some(at.into()), &gristle_physics::Blow::new(&play.script.weapons[0], -normal))
            .unwrap();
        validated(|context| {
            let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
            for seconds in [0.4, 1.1, 1.45, 1.6, 1.68] {
                play.run_to(seconds).unwrap();
                let (at, normal) = place(&play);
                (play.camera.eye, play.camera.target) = ((at + normal * 0.7).into(), (at + Vec3::splat(0.02)).into());
                let (found, expected) = (centroid(&wounded(&mut painter, &play)), project(&play, at).0);
                assert!(found.distance(expected) < 3.0, "{part} at {seconds} s: {found}, not {expected}");
            }
        });
    }
}

#[test]
fn a_spurt_starts_inside_its_drawn_wound() {
    let scratch = Scratch::new();
    let profile = blue_inside(&scratch);
    let hit = json!({"hit": {"weapon": "bite", "damage": 40, "at": [0.08, 1.3, 0.12]}});
    let camera = json!({"eye": [0.2, 1.3, 0.9], "target": [0, 1.3, 0]});
    let mut play = staged(
        json!({"settings": {"guts": "off", "holes": "off"}, "camera": camera, "bodies": [{"profile": profile, "health": 60}], "events": [hit]}),
        2.0,
    );
    while play.gore.cues().iter().all(|cue| cue.kind != CueKind::Spurt) {
        play.step().unwrap();
    }
    let youngest = play
        .frame(1.0)
        .live_particles()
        .filter(|piece| piece.life < 0.43)
        .min_by(|a, b| a.age.total_cmp(&b.age))
        .unwrap();
    let start = project(&play, Vec3::from(youngest.position) - Vec3::from(youngest.velocity) * youngest.age).0;
    painting(&play, Quality::FAST, |painter| {
        let wound = wounded(painter, &play);
        assert!(wound.len() > 100 && centroid(&wound).distance(start) < 4.0, "{start} and {}", centroid(&wound));
    });
}

#[test]
fn gashes_open_below_two_thirds_up_to_five_and_healing_leaves_only_the_blood() {
    let scenario = |health: f32| json!({"settings": {"guts": "off"}, "bodies": [{"health": health}], "events": [{"t": 1, "heal": {}}, {"t": 2, "remove": {}}]});
    assert_eq!(
        [67.0, 66.0, 50.0, 39.0, 26.0, 13.0, 1.0].map(|health| staged(scenario(health), 0.5).gore.wounds(BODY)),
        [0, 1, 2, 3, 4, 5, 5]
    );
    let mut play = staged(scenario(5.0), 1.5);
    assert_eq!((play.gore.wounds(BODY), play.frame(1.0).counts().marked_bodies), (0, 1));
    play.run_to(2.1).unwrap();
    assert_eq!(play.frame(1.0).counts().marked_bodies, 0);
}

#[test]
fn a_body_holds_sixteen_wounds_and_hits_on_one_place_share_one() {
    let wounds = |place: fn(u32) -> [f32; 3]| {
        let events: Vec<Value> =
            (0..16).map(|index| json!({"hit": {"weapon": "prod", "damage": 1, "at": place(index)}})).collect();
        staged(json!({"bodies": [{}], "events": events}), 0.1).gore.wounds(BODY)
    };
    assert_eq!(wounds(|index| [(index % 4) as f32 * 0.07 - 0.1, 1.1 + (index / 4) as f32 * 0.09, 0.12]), 16);
    assert_eq!(wounds(|_| [0.05, 1.3, 0.12]), 1);
}

#[test]
fn one_eye_blackens_and_then_the_other() {
    let scratch = Scratch::new();
    let profile = scratch.write("whole.json", r#"{"wounded_below": 0, "black_eyes": "health"}"#);
    let camera = json!({"eye": [0, 1.68, 0.5], "target": [0, 1.68, 0]});
    let at = |health: f32| staged(json!({"camera": camera, "bodies": [{"health": health, "profile": profile}]}), 0.05);
    painting(&at(100.0), Quality::FAST, |painter| {
        let [none, slight, seventy, black, worst] = [90.0, 85.0, 70.0, 55.0, 35.0].map(|health| {
            let [with, without] = with_and_without(painter, &at(health), Pass::Skin);
            let (pixels, mut sides) = (changed(&with, &without, 0), [0.0; 2]);
            let middle = centroid(&pixels).x;
            for [x, y] in pixels {
                let [red, green, blue, _] = without.get_pixel(x, y).0.map(f32::from);
                assert!(green.min(blue) < 0.93 * red || green < 120.0, "the white at {x}, {y} is bruised");
                sides[usize::from(x as f32 > middle)] += f32::from(gap(with.get_pixel(x, y), without.get_pixel(x, y)));
            }
            sides
        });
        let [slight, seventy, full] = [slight, seventy, black].map(|[left, right]| left + right);
        assert!(
            none == [0.0; 2] && black == worst && black.iter().all(|&side| side > 10_000.0),
            "{none:?} {black:?} {worst:?}"
        );
        assert!(
            slight > 0.0 && slight < full * 0.4 && (0.75..0.97).contains(&(seventy / full)),
            "{slight} {seventy} {full}"
        );
    });
}

#[test]
fn a_burn_fades_over_three_seconds() {
    let scratch = Scratch::new();
    let weapon =
        |scorch: f32| scratch.write("torch.json", json!({"name": "torch", "damage": 5, "scorch": scorch}).to_string());
    let camera = json!({"eye": [0, 1.3, 0.9], "target": [0, 1.3, 0]});
    let at = |scorch, seconds| {
        staged(
            json!({"weapons": [weapon(scorch)], "camera": camera, "bodies": [{}], "events": [{"hit": {"weapon": "torch"}}]}),
            seconds,
        )
    };
    painting(&at(0.0, 0.0), Quality::FAST, |painter| {
        let [fresh, late, gone] = [0.5, 2.7, 3.1].map(|seconds| {
            let [burnt, plain] =
                [0.13, 0.0].map(|scorch| with_and_without(painter, &at(scorch, seconds), Pass::Skin)[0].clone());
            changed(&burnt, &plain, 30).len()
        });
        assert!(fresh > 600 && late < fresh / 4 && gone == 0, "{fresh} {late} {gone}");
    });
}

#[test]
fn a_neighbour_in_the_way_of_a_spray_is_spattered() {
    let marked = |at: [f32; 3]| {
        let scenario = json!({"bodies": [{}, {"at": at}], "events": [{"hit": {"body": "0", "weapon": "shotgun"}}]});
        staged(scenario, 0.2).frame(1.0).counts().marked_bodies
    };
    assert_eq!([[0.0, 0.0, -1.0], [0.0, 0.0, 1.0], [1.5, 0.0, -1.0], [0.0, 0.0, -4.0]].map(marked), [2, 1, 1, 1]);
}

#[test]
fn marks_keep_to_their_own_body_where_two_overlap() {
    for model in ["dummy", "grub"] {
        let bodies = json!([{"model": model, "health": 5}, {"model": model, "at": [0.28, 0, 0.55]}]);
        let camera = json!({"eye": [0, 1.1, 2.4], "target": [0, 0.95, 0]});
        let [both, alone] = [json!([]), json!([{"remove": {"body": "1"}}])]
            .map(|events| staged(json!({"camera": camera, "bodies": bodies, "events": events}), 2.0));
        for shares_receivers in [true, false] {
            painting(&both, Quality { shares_receivers, ..Quality::FAST }, |painter| {
                let mut plain = |play: &Play, passes: &[Pass]| painter.picture(play, &only(play, passes)).unwrap();
                let own = changed(&plain(&alone, &[Pass::Bodies]), &plain(&alone, &[]), 0);
                let hidden = changed(&plain(&both, &[Pass::Bodies]), &plain(&alone, &[Pass::Bodies]), 0);
                let marks = touched(painter, &both, Pass::Skin);
                assert!(
                    marks.len() > 100 && marks.iter().all(|pixel| own.contains(pixel) && !hidden.contains(pixel)),
                    "{model}"
                );
            });
        }
    }
}

#[test]
fn a_grub_s_hat_eyes_and_ground_stay_clean() {
    let hits = [[0.0, 0.97, 0.2], [0.09, 0.85, 0.25], [0.0, 0.05, 0.2]]
        .map(|at| json!({"hit": {"weapon": "shred", "damage": 25, "at": at}}));
    let play = staged(
        json!({"camera": {"eye": [0, 1, 2], "target": [0, 0.6, 0]}, "bodies": [{"model": "grub"}], "events": hits}),
        2.0,
    );
    painting(&play, Quality { shares_receivers: false, ..Quality::FAST }, |painter| {
        let [with, without] = with_and_without(painter, &play, Pass::Skin);
        let is_skin =
            |&[x, y]: &[u32; 2]| f32::from(without.get_pixel(x, y)[2]) < 0.85 * f32::from(without.get_pixel(x, y)[0]);
        let marks = changed(&with, &without, 0);
        assert!(marks.len() > 800 && marks.iter().all(is_skin), "{:?}", marks.iter().find(|pixel| !is_skin(pixel)));
    });
}
