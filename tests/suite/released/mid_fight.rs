//! The saves and the ledger in `tests/samples/mid-fight-v1`, against what the release itself saw in them.

use std::collections::BTreeMap;

use glam::Vec3;
use gristle::camera::Camera;
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{BodyId, BodyState, Cast, Figure, Gore, Ledger, Particles, StainKind};
use gristle_physics::World;
use gristle_render::Pass;
use image::RgbaImage;

use crate::likeness::assert_like_reference;
use crate::pictures::*;
use crate::*;

/// How far a number may be from the release's, which was written with four decimals.
const ROUNDING: f64 = 2e-4;
/// Metres by which a body that has walked on, or what was thrown, may be from where the release had it.
const STRAY: f64 = 0.05;
/// The steps that the release played on for: three seconds.
const STEPS_ON: usize = 180;
/// The bodies that were ever spawned.
const BODIES: u32 = 9;

fn sample(name: &str) -> PathBuf {
    root().join("tests/samples/mid-fight-v1").join(name)
}

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(sample(name)).unwrap()
}

fn seen(part: &str) -> Value {
    serde_json::from_slice::<Value>(&bytes("seen.json")).unwrap()[part].take()
}

/// The yard and the two models, with nothing of the fight.
fn empty_yard() -> Play {
    staged(json!({"level": "yard", "bodies": [{}, {"model": "grub"}]}), 0.0)
}

fn loaded() -> Play {
    let mut play = empty_yard();
    let catalog = play.script.catalog();
    play.load(&bytes("simulation.bin"), &catalog).unwrap();
    play
}

/// Fails unless all that `expected` holds is in `actual`, whose objects may have more keys.
#[track_caller]
fn assert_holds(place: &str, actual: &Value, expected: &Value, tolerance: f64) {
    match (actual, expected) {
        (Value::Object(_), Value::Object(keys)) => {
            for (key, expected) in keys {
                assert_holds(&format!("{place}.{key}"), &actual[key], expected, tolerance);
            }
        }
        (Value::Array(actual), Value::Array(expected)) => {
            assert_eq!(actual.len(), expected.len(), "the length of {place}");
            for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
                assert_holds(&format!("{place}[{index}]"), actual, expected, tolerance);
            }
        }
        (Value::Number(a), Value::Number(b)) => {
            assert!((a.as_f64().unwrap() - b.as_f64().unwrap()).abs() <= tolerance, "{place} is {a}, and was {b}");
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

fn figure(figure: Figure) -> Value {
    let pose: BTreeMap<_, _> =
        figure.capsules().map(|(_, part, _)| (part.bone, figure.bones[part.bone].as_flattened())).collect();
    json!({
        "body": figure.body,
        "piece": figure.piece,
        "profile": figure.profile.name,
        "segments": figure.segments.iter().collect::<Vec<_>>(),
        "state": figure.state,
        "health": figure.health,
        "presence": figure.presence,
        "pose": pose,
    })
}

fn gameplay(world: &World) -> Value {
    let body = |id| {
        let info = world.body(BodyId(id)).ok()?;
        Some(json!({"state": info.state, "lost": info.lost.iter().collect::<Vec<_>>()}))
    };
    let craters = world.terrain().craters().iter().map(|crater| json!([crater.centre, crater.radius, crater.depth]));
    json!({
        "steps": world.steps(),
        "bodies": (0..BODIES).map(body).collect::<Value>(),
        "figures": world.figures().map(figure).collect::<Value>(),
        "pieces": world.pieces().map(|piece| json!([piece.id, piece.body, piece.kind])).collect::<Value>(),
        "craters": craters.collect::<Value>(),
        "ledger": world.ledger(),
    })
}

fn cosmetics(gore: &Gore) -> Value {
    use StainKind::*;
    let frame = gore.frame(1.0);
    let counts = frame.counts();
    let stains = [Splat, Pool, Drips, Smear, Run, Footprint].map(|kind| json!([kind, counts.stains_of(kind)]));
    let gibs = frame.gibs().map(|gib| {
        json!({
            "kind": gib.kind,
            "position": gib.transform.position,
            "rotation": gib.transform.rotation,
            "half_size": gib.half_size,
            "asleep": gib.asleep,
        })
    });
    json!({
        "wounds": (0..BODIES).map(|id| gore.wounds(BodyId(id))).collect::<Value>(),
        "marked_bodies": counts.marked_bodies,
        "stains": stains,
        "gibs": gibs.collect::<Value>(),
        "guts": frame.guts().map(|gut| json!(gut.points().collect::<Vec<_>>())).collect::<Value>(),
    })
}

/// Where the loose things are a few steps on, which shows their speeds before anything has bounced far.
fn in_flight(play: &mut Play) -> Value {
    let gibs = play.frame(1.0).gibs().count();
    (0..6).for_each(|_| play.simulation.step());
    json!({
        "pieces": play.world.pieces().map(|piece| json!(piece.position)).collect::<Value>(),
        "gibs": play.frame(1.0).gibs().take(gibs).map(|gib| json!(gib.transform.position)).collect::<Value>(),
    })
}

/// What does not depend on how loose things tumble.
fn outcome(world: &World) -> Value {
    let body = |id| {
        let info = world.body(BodyId(id)).ok()?;
        let is_alive = matches!(info.state, BodyState::Standing | BodyState::Crawling);
        Some(json!({"state": info.state, "health": info.health, "feet": is_alive.then_some(info.position)}))
    };
    json!({
        "bodies": (0..BODIES).map(body).collect::<Value>(),
        "pieces": world.pieces().count(),
        "effects": world.ledger().entries().iter().map(|entry| entry.id()).collect::<Value>(),
    })
}

/// Each picture's name, its camera, and the steps after the load at which it is taken.
const VIEWS: [(&str, Camera, usize); 3] = [
    ("yard", Camera { eye: [0.0, 4.2, 4.6], target: [-0.1, 0.0, -0.1], fov: 0.75 }, 0),
    ("bodies", Camera { eye: [-0.6, 1.5, 0.9], target: [-0.7, 0.8, -1.8], fov: 0.75 }, 0),
    // By then the door has swung, with its stain.
    ("door", Camera { eye: [-3.5, 1.3, -1.2], target: [-3.5, 1.2, -3.15], fov: 0.6 }, STEPS_ON),
];

/// Draws each view whole, and then in white the pixels that the saved blood and flesh change.
fn draw_views(mut each: impl FnMut(&str, RgbaImage, RgbaImage)) {
    validated(|context| {
        let mut play = loaded();
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        for (name, camera, steps) in VIEWS {
            (0..steps).for_each(|_| play.simulation.step());
            play.camera = camera;
            let shot = Shot::of(&play).without(Pass::Particles).without(Pass::Lens);
            let whole = painter.picture(&play, &shot).unwrap();
            let clean = painter.picture(&play, &only(&play, &[Pass::BodyShadows, Pass::Bodies])).unwrap();
            let mut mask = RgbaImage::from_pixel(SIZE[0], SIZE[1], [0, 0, 0, 255].into());
            changed(&whole, &clean, 12).into_iter().for_each(|[x, y]| mask.put_pixel(x, y, [255; 4].into()));
            each(name, whole, mask);
        }
    });
}

#[test]
fn the_save_of_a_simulation_opens_whole() {
    let mut play = loaded();
    assert_holds("gameplay", &gameplay(&play.world), &seen("gameplay"), ROUNDING);
    assert_holds("cosmetics", &cosmetics(&play.gore), &seen("cosmetics"), ROUNDING);
    assert_holds("in flight", &in_flight(&mut play), &seen("in_flight"), STRAY);
}

#[test]
fn the_saves_of_gameplay_and_of_gore_each_open_whole() {
    let mut play = empty_yard();
    let catalog = play.script.catalog();
    play.gore.load(&bytes("gore.bin"), &catalog).unwrap();
    assert_holds("cosmetics", &cosmetics(&play.gore), &seen("cosmetics"), ROUNDING);
    play.world.load(&bytes("world.bin"), &catalog).unwrap();
    assert_holds("gameplay", &gameplay(&play.world), &seen("gameplay"), ROUNDING);
    (0..STEPS_ON).for_each(|_| play.world.step());
    assert_holds("outcome", &outcome(&play.world), &seen("outcome"), STRAY);
}

#[test]
fn the_fight_plays_on_and_is_whole_when_saved_again() {
    let mut play = loaded();
    let catalog = play.script.catalog();
    let again = play.save(&catalog).unwrap();
    play.load(&again, &catalog).unwrap();
    assert_holds("gameplay", &gameplay(&play.world), &seen("gameplay"), ROUNDING);
    assert_holds("cosmetics", &cosmetics(&play.gore), &seen("cosmetics"), ROUNDING);

    let before = play.frame(1.0).counts();
    (0..STEPS_ON).for_each(|_| play.simulation.step());
    assert_holds("outcome", &outcome(&play.world), &seen("outcome"), STRAY);
    let frame = play.frame(1.0);
    let after = frame.counts();
    assert!(after.stains() > before.stains() && after.gibs >= before.gibs && after.guts >= before.guts, "{after:?}");
    let pieces = play.world.pieces().map(|piece| piece.position);
    let gibs = frame.gibs().map(|gib| gib.transform.position);
    for point in pieces.chain(gibs).chain(frame.guts().flat_map(|gut| gut.points())).map(Vec3::from) {
        let down = Cast::ray(point + Vec3::Y * 0.1, point - Vec3::Y * 20.0);
        assert!(play.world.terrain().first_hit(&down).is_some(), "something is under the ground, at {point}");
    }
    let desc = play.script.bodies[0].1.clone();
    assert_eq!(play.world.spawn(&desc).unwrap(), BodyId(BODIES));
}

/// Looks change, so the references may be blessed. Where the blood is does not, so the release's masks may not.
#[test]
fn the_saved_blood_is_drawn_where_the_release_drew_it() {
    draw_views(|name, picture, mask| {
        let released = image::open(sample(&format!("{name}-blood.png"))).unwrap().into_rgba8();
        let bloody = || released.pixels().zip(mask.pixels()).filter(|(released, _)| released[0] > 0);
        let kept = bloody().filter(|(_, now)| now[0] > 0).count() as f32 / bloody().count() as f32;
        assert!(kept > 0.85, "{name}: only {kept} of the release's blood is drawn");

        // What bleeds after the load is not the save's.
        if name != "door" {
            assert_like_reference(&format!("mid-fight-{name}"), &picture);
        }
    });
}

#[test]
fn the_ledger_opens_whole_and_a_viewer_plays_it() {
    let mut ledger: Ledger = serde_json::from_slice(&bytes("ledger.json")).unwrap();
    assert_holds("ledger", &json!(ledger), &seen("gameplay")["ledger"], ROUNDING);

    let script = empty_yard().script;
    let effects = script.effects.unwrap();
    let mut following = Particles::new(&effects, script.rate, 0);
    let mut idle = following.clone();
    following.step(Some(&ledger), None);
    idle.step(None, None);
    assert_eq!(following.len() - idle.len(), seen("ledger_particles"));

    (0..STEPS_ON).for_each(|_| ledger.step(|_| Some([0.0; 3].into())));
    assert_eq!(ledger.entries().iter().map(|entry| entry.id()).collect::<Value>(), seen("outcome")["effects"]);
}
