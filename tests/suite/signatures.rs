//! The shape of each weapon's spray.

use glam::Vec3;
use gristle_core::{Particle, Rules, StainKind, Weapon};

use crate::*;

/// A body that was hit from the front, `seconds` ago.
fn hit(weapon: &str, settings: Value, damage: Option<f32>, seconds: f32) -> Play {
    let hit = json!({"weapon": weapon, "damage": damage, "at": [0, 1.3, 0.12]});
    staged(json!({"settings": settings, "bodies": [{}], "events": [{"hit": hit}]}), seconds)
}

/// The particles that fly fast and live long enough to land.
fn drops(weapon: &str, seconds: f32) -> Vec<Particle> {
    let play = hit(weapon, json!({"gibs": "off"}), None, seconds);
    play.frame(1.0)
        .live_particles()
        .filter(|drop| drop.life > 1.4 && Vec3::from(drop.velocity).length() > 0.9)
        .collect()
}

fn velocities(weapon: &str) -> Vec<Vec3> {
    drops(weapon, 0.02).iter().map(|drop| drop.velocity.into()).collect()
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().sum::<f32>() / values.count() as f32
}

/// The mean share of their speed that is along an axis, either way.
fn share(velocities: &[Vec3], axis: Vec3) -> f32 {
    mean(velocities.iter().map(|velocity| velocity.normalize().dot(axis).abs()))
}

#[test]
fn the_bat_s_arc_is_wide_and_flat_and_the_blade_s_is_tall_and_thin() {
    let (bat, blade) = (velocities("bat"), velocities("blade"));
    assert!(share(&bat, Vec3::X) > 0.4 && share(&bat, Vec3::Y) < 0.12);
    assert!(share(&blade, Vec3::Y) > 0.4 && share(&blade, Vec3::X) < 0.3);
}

#[test]
fn each_gun_s_cone_is_narrower_and_faster_than_the_last() {
    let [shotgun, rifle, sniper] = ["shotgun", "rifle", "sniper"].map(|gun| {
        let behind: Vec<Vec3> = velocities(gun).into_iter().filter(|velocity| velocity.z < 0.0).collect();
        (
            mean(behind.iter().map(|velocity| velocity.angle_between(Vec3::NEG_Z))),
            mean(behind.iter().map(|velocity| velocity.length())),
        )
    });
    assert!(
        shotgun.0 > rifle.0 && rifle.0 > sniper.0 && shotgun.1 < rifle.1 && rifle.1 < sniper.1,
        "{shotgun:?} {rifle:?} {sniper:?}"
    );
    assert!(velocities("pistol").len() * 2 < velocities("shotgun").len());
    assert!(velocities("sniper").iter().any(|velocity| velocity.z > 0.0), "it puffs at the entry");
}

#[test]
fn a_fire_punch_gushes_up_with_embers_that_are_soon_gone() {
    assert!(share(&velocities("fire_punch"), Vec3::Y) > 0.9);
    let embers = |seconds| {
        hit("fire_punch", json!({}), None, seconds)
            .frame(1.0)
            .live_particles()
            .filter(|spark| spark.color[0] > 0.99)
            .count()
    };
    assert!(embers(0.05) > 10 && embers(0.35) == 0);
}

#[test]
fn a_crush_and_a_fall_ring_the_ground_and_leave_a_pool() {
    for weapon in ["crush", "fall"] {
        let ring: Vec<Particle> = drops(weapon, 0.02).into_iter().filter(|drop| drop.position[1] < 0.3).collect();
        let sum: Vec3 = ring.iter().map(|drop| Vec3::from(drop.velocity).with_y(0.0).normalize()).sum();
        assert!(ring.len() > 100 && sum.length() < 0.2 * ring.len() as f32, "{weapon}");
        assert_eq!(
            [0.3, 0.5].map(|seconds| stains(&hit(weapon, json!({"gibs": "off"}), None, seconds), StainKind::Pool)),
            [0, 1]
        );
    }
    assert!(share(&velocities("crush"), Vec3::Y) < 0.35);
    assert!(velocities("fall").iter().filter(|velocity| velocity.normalize().y > 0.9).count() > 20);
}

#[test]
fn shredding_goes_every_way_an_explosion_away_and_a_rope_along_the_knock() {
    let ahead = |weapon| mean(velocities(weapon).iter().map(|velocity| f32::from(velocity.z < 0.0)));
    assert!((0.5..0.8).contains(&ahead("shred")) && ahead("explosion") > 0.98 && ahead("blunt") > 0.6);
    assert!(share(&velocities("rope"), Vec3::Z) > 0.98);
    assert_eq!(stains(&hit("rope", json!({}), None, 0.1), StainKind::Smear), 1);
    assert!(drops("bite", 0.05).iter().all(|drop| Vec3::from(drop.velocity).length() < 2.0));
}

#[test]
fn a_prod_squirts_one_jet_and_nails_five() {
    let jets = |weapon| {
        let mut headings: Vec<Vec3> = Vec::new();
        // The pieces of a jet's tube live for under half a second, and are taken back to how they left.
        for piece in hit(weapon, json!({}), None, 0.2).frame(1.0).live_particles().filter(|piece| piece.life < 0.43) {
            let heading =
                (Vec3::from(piece.velocity) + Vec3::Y * 9.8 * piece.age * (1.0 - 0.2 * piece.age)).normalize();
            if headings.iter().all(|known| known.angle_between(heading) > 0.03) {
                headings.push(heading);
            }
        }
        headings.len()
    };
    assert_eq!((jets("prod"), jets("nails")), (1, 5));
    assert!((10..=20).contains(&drops("prod", 0.21).iter().filter(|drop| drop.velocity[2] > 2.0).count()));
}

#[test]
fn poison_dribbles_yellow_green_for_fourteen_seconds() {
    let sickly = |seconds| {
        hit("poison_arrow", json!({}), None, seconds)
            .frame(1.0)
            .live_particles()
            .any(|drop| drop.color[1] > drop.color[0])
    };
    assert_eq!([0.1, 13.5, 16.0].map(sickly), [true, true, false]);
}

#[test]
fn a_spray_grows_with_damage_and_with_the_blood_setting() {
    let count = |blood, damage| {
        hit("bat", json!({"blood": blood, "gibs": "off"}), Some(damage), 0.02).frame(1.0).counts().particles
    };
    let counts = [count("off", 32.0), count("light", 32.0), count("heavy", 32.0), count("absurd", 32.0)];
    assert!(counts[0] == 0 && counts.array_windows().all(|[less, more]| less * 3 < more * 2), "{counts:?}");
    assert!(count("heavy", 1.0) > 20 && count("heavy", 16.0) * 3 < counts[2] * 2);
    assert_eq!(count("heavy", 90.0), count("heavy", 99.0), "one hit has its limit");
}

#[test]
fn every_weapon_has_a_scenario() {
    for weapon in Rules::builtin().weapons() {
        let health = play(&weapon.name, 1.0).world.body(gristle_core::BodyId(0)).unwrap().health;
        let strikes_once = weapon.lasts().is_none() && weapon.meshes().count() == 0;
        let left = 100.0 - weapon.damage;
        assert!(if strikes_once { health == left } else { health < left }, "{}: {health}", weapon.name);
    }
}

#[test]
fn a_chainsaw_is_added_from_json_alone() {
    let scratch = Scratch::new();
    scratch.write("saw.json", include_str!("../samples/weapon-v1.json"));
    scratch.write("fx.json", r#"{"effects": {"chips": [{"n": [20, 20], "every": 0.02, "life": [5, 5], "spread": 0.2, "speed": [0.1, 0.2]}]}}"#);
    let text = r#"{"effects": "fx.json", "weapons": ["saw.json"], "bodies": [{}], "events": [{"hit": {"part": "uplegL", "weapon": "chainsaw"}}]}"#;
    let run = report(&["sim", &scratch.write("saw scene.json", text), "--at", "2"]);
    assert_eq!((&run["bodies"][0]["state"], run["bodies"][0]["health"].as_f64()), (&json!("crawling"), Some(65.0)));
    assert!(
        run["particles"].as_u64() >= Some(500)
            && run["stains"]["pool"].as_u64() > Some(0)
            && run["bodies"][0]["wounds"].as_u64() >= Some(2)
    );

    let lacking = scratch.write("lacking.json", text.replace(r#""effects": "fx.json","#, ""));
    assert!(failure(&mut gristle(&["sim", &lacking]), 2).contains(r#"in weapons[0]: unknown effect "chips""#));
    let wrong =
        Weapon::from_json("{\"name\": \"saw\", \"damage\": 5,\n\"sprays\": [{\"effect\": \"a\", \"life\": -1}]}")
            .unwrap_err();
    assert!(
        wrong.to_string().starts_with("line 2")
            && wrong.to_string().ends_with("in sprays[0].life: must be from 0 to 60"),
        "{wrong}"
    );
}
