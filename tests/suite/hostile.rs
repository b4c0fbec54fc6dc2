//! Nonsense given to the libraries, and mangled files given to the readers. Stored games are in `hostile_games.rs`. `PROPTEST_CASES` sets how many of each.

use glam::{Mat4, Vec3};
use gristle_assets::{builtin, read_level, read_model, read_sheet};
use gristle_core::staging::{Arena, Camera, Conventions, FigurePlan, Overdraw, Viewport, fill_uniforms};
use gristle_core::{
    BodyId, Effects, Error, Event, EventId, EventKind, Figure, Gore, Hit, Model, Particles, Rules, Segment, Slice,
    Space, Spawn, StainDesc, StainKind, StepRate, Surroundings, View,
};
use gristle_physics::{Blow, BodyDesc, Simulation};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::*;

const MOST_BYTES: isize = 2 << 30;

/// Runs `test` on the same values every time. No case may hold [`MOST_BYTES`].
pub fn for_each<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let usual = ProptestConfig {
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(7),
        max_shrink_iters: 60,
        ..ProptestConfig::default()
    };
    let config = if std::env::var_os("PROPTEST_CASES").is_some() { usual } else { ProptestConfig { cases, ..usual } };
    TestRunner::new(config)
        .run(&values, |value| {
            let peak = heap::peak(|| test(value));
            assert!(peak < MOST_BYTES, "{peak} bytes");
            Ok(())
        })
        .unwrap();
}

pub fn number() -> impl Strategy<Value = f32> {
    prop_oneof![
        select(
            &[
                f32::NAN,
                f32::INFINITY,
                f32::NEG_INFINITY,
                0.0,
                -0.0,
                1e-40,
                1e-20,
                999.0,
                9e5,
                1e9,
                1e30,
                f32::MAX,
                f32::MIN
            ][..]
        ),
        -2.0f32..2.0,
        0.0f32..2.0
    ]
}

pub fn vector() -> impl Strategy<Value = [f32; 3]> {
    prop_oneof![Just([0.0; 3]), [number(), number(), number()], [-1.0f32..1.0, 0.0f32..2.0, -1.0f32..1.0]]
}

/// Does on the CPU all that drawing would.
pub fn stage(gore: &Gore, view: &View) {
    if let Ok(camera) = Camera::new(view, Viewport { rect: [0, 0, 160, 90], flipped: false }) {
        let (frame, arena) = (gore.frame(0.5), &mut Arena::new(&mut []));
        fill_uniforms(&frame, view, &camera, Conventions::default(), arena);
        FigurePlan::default().fill(&frame, &camera, true, arena);
        Overdraw::of(&frame, view, &camera);
    }
}

pub fn plain_view() -> View<'static> {
    let camera = gristle::camera::Camera::default();
    View::new(
        camera.view_from_world().to_cols_array_2d(),
        camera.clip_from_view(1.8, Default::default()).to_cols_array_2d(),
    )
}

#[test]
fn nonsense_is_an_error_or_harmless_and_spoils_no_other_body() {
    let calls = vec(
        (
            0..16,
            vector(),
            vector(),
            number(),
            number(),
            select(&[0u32, 0, 0, 2, 77, u32::MAX][..]),
            select(&Segment::ALL[..]),
        ),
        1..12,
    );
    let (model, rules, level) = (cast::dummy(), Rules::builtin(), builtin::flat());
    for_each(150, calls, |calls| {
        let mut simulation = Simulation::new(level.clone(), &rules, StepRate::default(), 0).unwrap();
        let [_, bystander] =
            [0.0, 150.0].map(|x| simulation.world.spawn(&BodyDesc::new(&model).at([x, 0.0, 0.0])).unwrap());
        let mut is_in_range = false;
        for (call, a, b, x, y, body, segment) in calls {
            let (Simulation { world, gore, .. }, body, mut blow) =
                (&mut simulation, BodyId(body), Blow::new(rules.weapon("blade").unwrap(), b));
            blow.damage = x;
            is_in_range |= call == 2 && y > 100.0;
            let mut stain =
                StainDesc::new([StainKind::Pool, StainKind::Smear, StainKind::Splat][segment as usize % 3], a, b, x);
            let mut desc = BodyDesc::new(&model).at(a);
            (stain.length, desc.yaw, desc.health) = (y, x, Some(y));
            _ = match call {
                0 => world.hit(body, segment, Some(a), &blow),
                1 => world.shoot_rewound(a, &blow, y as u32).map(drop),
                2 => world.explode(a, y, x, &blow.weapon),
                3 => world.spawn(&desc).map(drop),
                4 => world.walk(body, a, x),
                5 => world.heal(body, x),
                6 => world.lose(body, segment).map(drop),
                7 => world.kill(body),
                8 => world.drive(body, &vec![[b, [0.0, x, 0.0], [0.0, 0.0, y], a]; model.bone_count()]),
                9 => world.remove(body),
                10 => gore.stain(stain),
                11 => gore.throw_gibs(a, x as usize, y, None),
                12 => gore.preview(body, a).map(drop),
                13 => world.set_gravity(a),
                14 => {
                    gore.crater(a, x);
                    Ok(())
                }
                _ => {
                    gore.tear_belly(body);
                    Ok(())
                }
            };
            (0..4).for_each(|_| simulation.step());
            stage(&simulation.gore, &plain_view());
        }
        let info = simulation.world.body(bystander).unwrap();
        assert!(
            is_in_range
                || (info.health, simulation.gore.wounds(bystander)) == (100.0, 0)
                    && glam::vec3(150.0, 0.0, 0.0).distance(info.position.into()) < 1e-5,
            "{info:?}"
        );
        assert!(
            simulation.world.figures().all(|figure| figure
                .bones
                .as_flattened()
                .as_flattened()
                .iter()
                .all(|n| n.is_finite()))
        );
    });
}

#[test]
fn a_host_s_own_figures_events_and_views_can_be_nonsense() {
    let (model, rules) = (cast::dummy(), Rules::builtin());
    let (profile, sound) = (
        rules.profile("human").unwrap(),
        vec![[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]]; model.bone_count()],
    );
    let steps =
        vec((0..6, [vector(), vector(), vector(), vector()], number(), select(&Segment::ALL[..]), 0..3usize), 1..8);
    for_each(150, steps, |steps| {
        let mut gore = Gore::new(&rules, StepRate::default(), 0);
        for (step, (kind, bone @ [a, b, ..], x, segment, fault)) in (0..).zip(steps) {
            let (body, bones) = (BodyId(0), vec![bone; model.bone_count() - fault / 2]);
            let mut figure = Figure::new(body, &model, profile, if fault == 0 { &sound } else { &bones });
            (figure.health, figure.presence, figure.segments) = (x * 30.0, a[1], model.segments() - segment.subtree());
            let mut hit = Hit::new(body, Segment::Torso, a, b, rules.weapon("shotgun").unwrap());
            hit.damage = x * 50.0;
            let kinds = [
                EventKind::Hit(hit),
                EventKind::Severed { body, segment },
                EventKind::Died { body },
                EventKind::Burst { body, velocity: a },
                EventKind::Explosion { at: a, radius: x },
                EventKind::Landed { body, at: a, speed: x },
            ];
            let events = [Event { id: EventId { step, source: 0, sequence: 0 }, kind: kinds[kind as usize].clone() }];
            gore.tear_belly(body);
            (0..3).for_each(|_| {
                gore.step(&events, [figure, Figure::new(BodyId(1), &model, profile, &sound)], Surroundings::default())
            });
            let mut view = plain_view();
            stage(&gore, &view);
            view.view_from_world = (Mat4::from_cols_array_2d(&view.view_from_world)
                * Mat4::from_scale_rotation_translation(Vec3::from(b), Default::default(), a.into()))
            .to_cols_array_2d();
            (view.near_fade, view.aim_clearance) = ([x, a[0]], b[0]);
            stage(&gore, &view);
        }
        assert_eq!(gore.wounds(BodyId(1)), 0);
    });
}

/// Edits to make to a file: each has its place, and a choice of what to do there.
pub fn edits() -> impl Strategy<Value = Vec<(Index, Index)>> {
    vec(any::<(Index, Index)>(), 1..4)
}

/// Replaces some of a JSON text's values.
pub fn mangle_json(text: &str, edits: &[(Index, Index)]) -> String {
    fn places(value: &Value, at: String, found: &mut Vec<String>) {
        match value {
            Value::Object(keys) => {
                keys.iter().for_each(|(key, inner)| places(inner, format!("{at}/{}", key.replace('/', "~1")), found))
            }
            Value::Array(list) => {
                list.iter().enumerate().for_each(|(index, inner)| places(inner, format!("{at}/{index}"), found))
            }
            _ => {}
        }
        found.push(at);
    }
    let odd = json!([
        0,
        0,
        -1,
        1,
        2,
        3,
        7,
        0.5,
        1e-9,
        65_536,
        1e9,
        -1e9,
        4_294_967_295u32,
        1e39,
        "",
        "\u{1b}[2J",
        null,
        true,
        [],
        {},
        [0, 0, 0]
    ]);
    let mut file: Value = serde_json::from_str(text).unwrap();
    for (place, choice) in edits {
        let mut found = Vec::new();
        places(&file, String::new(), &mut found);
        *file.pointer_mut(place.get(&found).as_str()).unwrap() = choice.get(odd.as_array().unwrap()).clone();
    }
    file.to_string()
}

pub fn mangle_bytes(bytes: &mut [u8], edits: &[(Index, Index)]) {
    edits.iter().for_each(|(place, choice)| {
        *place.get_mut(bytes) = *choice.get(&[0, 1, 2, 0x3f, 0x4e, 0x7e, 0x7f, 0x80, 0xbf, 0xff])
    });
}

/// An error must be one line of plain text.
pub fn plainly<T>(outcome: Result<T, impl std::fmt::Display>) -> Option<T> {
    outcome
        .inspect_err(|error| assert!(!format!("{error:#}").contains(char::is_control), "{:?}", format!("{error:#}")))
        .ok()
}

#[test]
fn mangled_scenarios_are_refused_or_play() {
    let text = std::fs::read_to_string(root().join("tests/samples/scenario-v1.json"))
        .unwrap()
        .replace("dummy", "grub")
        .replace("armL", "torso")
        .replace("profile-v1.json", "grub")
        .replace("180", "80");
    let mut file: Value = serde_json::from_str(&text).unwrap();
    file["events"] = json!([{"hit": {"damage": 9, "at": [0, 1, 0], "dir": [0, 0, 1]}}, {"explosion": {"at": [0, 0, 1], "radius": 2, "damage": 9}}, {"walk": {"to": [1, 0, 1], "speed": 1}},
        {"stain": {"at": [0, 0, 0], "kind": "smear", "radius": 0.1, "length": 1}}, {"gibs": {"count": 2, "speed": 1}}, {"lens": {"at": [0, 0], "radius": 0.1}},
        {"camera": {"eye": [1, 1, 1], "seconds": 1}}, {"set": {"max_stains": 5}}, {"t": 0.05, "add": {"model": "grub", "height": 1}}]);
    file.as_object_mut().unwrap().remove("effects");
    let text = file.to_string();
    play(&text, 0.1);
    for_each(200, edits(), |edits| {
        let script = Script::from_json("test", &mangle_json(&text, &edits), root(), &Overrides::default());
        if let Some(mut play) = plainly(script.and_then(Play::new)) {
            plainly(play.run_to(0.1));
            stage(&play.gore, &plain_view());
        }
    });
}

#[test]
fn mangled_weapons_and_profiles_are_refused_or_play() {
    let rules: Value = serde_json::from_slice(&std::fs::read(root().join("core/data/rules.json")).unwrap()).unwrap();
    let own = |list: &str, name: &str| {
        let mut entry = rules[list].as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap().clone();
        entry["name"] = "own".into();
        entry.to_string()
    };
    let weapons = ["flamethrower", "chainsaw", "crossbow", "acid", "shotgun"].map(|name| own("weapons", name));
    let profiles = ["robot", "alien", "zombie"].map(|name| own("profiles", name));
    let (scratch, played) = (Scratch::new(), std::cell::Cell::new(0));
    for_each(200, (edits(), any::<Index>(), any::<Index>(), any::<bool>()), |(edits, weapon, profile, of_weapon)| {
        let (weapon_edits, profile_edits) = edits.split_at(if of_weapon { edits.len() } else { 0 });
        let weapon = scratch.write("weapon.json", mangle_json(&weapons[weapon.index(weapons.len())], weapon_edits));
        let profile =
            scratch.write("profile.json", mangle_json(&profiles[profile.index(profiles.len())], profile_edits));
        let events = json!([{"hit": {"weapon": "own"}}, {"t": 0.1, "hit": {"weapon": "own", "damage": 400}}]);
        let scenario =
            json!({"weapons": [weapon], "bodies": [{"model": "grub", "profile": profile}], "events": events});
        let script = Script::from_json("test", &scenario.to_string(), root(), &Overrides::default());
        if let Some(mut play) = plainly(script.and_then(Play::new)) {
            played.set(played.get() + u32::from(plainly(play.run_to(0.3)).is_some()));
            stage(&play.gore, &plain_view());
        }
    });
    assert!(played.get() > 10, "{played:?}");
}

#[test]
fn mangled_effects_and_sheets_are_refused_or_play() {
    let scratch = Scratch::new();
    image::RgbaImage::new(4, 4).save(scratch.path("fx.png")).unwrap();
    let frame = json!({"frame": {"x": 1, "y": 1, "w": 2, "h": 1}, "rotated": true, "duration": 9, "pivot": {"x": 0, "y": 1}, "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}});
    let tags = json!([{"name": "boom", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}, {"name": "flame", "from": 0, "to": 0}]);
    let sheet = json!({"frames": [frame, frame], "meta": {"image": "fx.png", "frameTags": tags}}).to_string();
    let gallery = builtin::EFFECTS.iter().find(|(name, _)| *name == "gallery").unwrap().1;
    for_each(300, (edits(), any::<bool>()), |(edits, of_sheet)| {
        let (sheet_edits, effects_edits) = edits.split_at(if of_sheet { edits.len() } else { 0 });
        let sheet = plainly(read_sheet(scratch.write("fx.json", mangle_json(&sheet, sheet_edits)).as_ref()));
        if let Some(effects) = plainly(Effects::from_json(&mangle_json(gallery, effects_edits), Space::World, |_| {
            Ok::<_, Error>(sheet.clone())
        })) {
            let mut particles = Particles::new(&effects, StepRate::default(), 0);
            for name in effects.names() {
                let mut spawn = Spawn::new(name, [0.0; 3]);
                (spawn.life, spawn.seed, spawn.dir, spawn.normal, spawn.to) =
                    (1.0, Some(1), Some([0.0, 1.0, 0.0].into()), Some([0.0, 1.0, 0.0].into()), Some([1.0; 3].into()));
                plainly(particles.emit(spawn));
            }
            (0..4).for_each(|_| particles.step(None, None));
            assert_eq!(particles.iter().count(), particles.len());
        }
    });
}

#[test]
fn mangled_models_are_refused_or_load() {
    let (scratch, whole) = (Scratch::new(), std::fs::read(root().join("assets/data/dummy.glb")).unwrap());
    let (json, rest) = whole[20..].split_at(u32::from_le_bytes(whole[12..16].try_into().unwrap()) as usize);
    for_each(60, (edits(), any::<bool>()), |(edits, of_json)| {
        let (mut json, mut rest) =
            (mangle_json(text(json), if of_json { &edits } else { &[] }).into_bytes(), rest.to_vec());
        mangle_bytes(&mut rest[8..], if of_json { &[] } else { &edits });
        json.resize(json.len().next_multiple_of(4), b' ');
        let lengths = [20 + json.len() + rest.len(), json.len()].map(|length| (length as u32).to_le_bytes());
        let path = scratch.write("a.glb", [&whole[..8], &lengths[0], &lengths[1], b"JSON", &json, &rest].concat());
        plainly(read_level(path.as_ref())).map(|level| plainly(level.validate()));
        maim(&path);
    });
}

#[test]
fn mangled_vrm_maps_are_refused_or_load() {
    let scratch = Scratch::new();
    for_each(24, (edits(), select(import::vrm_extensions().to_vec())), |(edits, extensions)| {
        let mut glb = glb::Glb::dummy();
        glb.json["extensions"] = serde_json::from_str(&mangle_json(&extensions.to_string(), &edits)).unwrap();
        maim(&scratch.write("a.vrm", glb.bytes()));
    });
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn mangled_fbx_files_are_refused_or_load() {
    let (scratch, whole) = (Scratch::new(), std::fs::read(cast::data("models/mannequin-mixamo.fbx")).unwrap());
    for_each(16, edits(), |edits| {
        let mut bytes = whole.clone();
        mangle_bytes(&mut bytes, &edits);
        maim(&scratch.write("a.fbx", bytes));
    });
}

/// Beheads, slices and stages a body of the model in a file, if that loads.
fn maim(path: &str) {
    let Some(model) = plainly(read_model(path.as_ref())).and_then(|desc| plainly(Model::new(&desc))) else { return };
    let mut simulation = Simulation::new(builtin::flat(), &Rules::builtin(), StepRate::default(), 0).unwrap();
    let body = simulation.world.spawn(&BodyDesc::new(&model)).unwrap();
    simulation.world.lose(body, Segment::Head).unwrap();
    simulation.step();
    plainly(simulation.world.slice(body, &Slice::new([0.0, 1.0, 0.0], [0.3, 1.0, 0.0])));
    (0..2).for_each(|_| simulation.step());
    stage(&simulation.gore, &plain_view());
}
