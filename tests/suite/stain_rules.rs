//! When stains are laid, and which are kept.

use glam::Vec3;
use gristle_core::StainKind::{self, *};

use crate::cast::*;
use crate::*;

fn quiet() -> Value {
    json!({"particles": "off", "guts": "off", "vomit": "off", "gibs": "off"})
}

fn walker(health: f32, metres: f32) -> Play {
    staged(
        json!({"settings": quiet(), "bodies": [{"health": health}], "events": [{"walk": {"to": [0, 0, metres]}}]}),
        metres / 1.3,
    )
}

/// Stains of one kind in a row, laid at time `t`.
fn row(kind: &str, count: u32, t: f32, radius: f32) -> impl Iterator<Item = Value> {
    (0..count).map(move |index| json!({"t": t, "stain": {"kind": kind, "at": [index, 0, t], "radius": radius, "dir": (kind == "smear").then_some([0, 0, 1])}}))
}

#[test]
fn a_hurt_body_drips_below_two_thirds_and_smears_below_a_quarter() {
    let trail = |health| [Drips, Smear].map(|kind| stains(&walker(health, 3.0), kind) > 0);
    assert_eq!([67.0, 66.0, 25.0, 24.0].map(trail), [[false, false], [true, false], [true, false], [false, true]]);
}

#[test]
fn a_trail_takes_one_stain_for_every_two_metres_or_so() {
    let pieces = [stains(&walker(50.0, 20.0), Drips), stains(&walker(20.0, 20.0), Smear)];
    assert!((10..=13).contains(&pieces[0]) && (8..=12).contains(&pieces[1]), "{pieces:?}");
    let events = json!([{"walk": {"to": [0, 0, 0.9]}}, {"t": 1, "walk": {"to": [0.9, 0, 0.9]}}]);
    let cornered = staged(json!({"settings": quiet(), "bodies": [{"health": 50}], "events": events}), 2.0);
    assert!((2..=4).contains(&stains(&cornered, Drips)), "a turn starts a new piece");
}

#[test]
fn a_weak_body_that_keeps_still_pools_once_in_each_place() {
    let pools = |health: f32, seconds| {
        let scenario = json!({"settings": quiet(), "bodies": [{"health": health}], "events": [{"t": 10, "walk": {"to": [0, 0, 1.3]}}]});
        stains(&staged(scenario, seconds), Pool)
    };
    assert_eq!([1.4, 1.7, 9.9, 12.3, 13.5].map(|seconds| pools(29.0, seconds)), [0, 1, 1, 1, 2]);
    assert_eq!(pools(31.0, 5.0), 0);
}

#[test]
fn a_dying_grub_pools_and_its_grave_is_ringed_after_1_1_seconds() {
    for (blood, smears) in [("light", 2), ("heavy", 3), ("absurd", 5)] {
        let scenario =
            json!({"settings": quiet(), "bodies": [{"model": "grub"}], "events": [{"kill": {}}]}).to_string();
        let at = |seconds| {
            [Pool, Smear].map(|kind| stains(&play_with(&scenario, &[&format!("blood={blood}")], seconds), kind))
        };
        assert_eq!([0.1, 6.3, 7.05, 7.15].map(at), [[1, 0], [1, 0], [2, 0], [3, smears]]);
    }
}

#[test]
fn a_wet_pool_gives_six_footprints_and_a_dry_one_none() {
    let prints = |start: f32| {
        let events = json!([{"stain": {"kind": "pool", "at": [0, 0, 2], "radius": 1}}, {"t": start, "walk": {"to": [0, 0, 15]}}]);
        stains(
            &staged(json!({"settings": {"dry_time": 20}, "bodies": [{}], "events": events}), start + 12.0),
            Footprint,
        )
    };
    assert_eq!((prints(2.0), prints(20.0)), (12, 0), "six for each foot");
}

#[test]
fn the_scenario_trails_has_every_kind_of_stain() {
    let play = play("trails", 9.0);
    assert!([Splat, Pool, Drips, Smear, Run, Footprint].into_iter().all(|kind| stains(&play, kind) > 0));
}

#[test]
fn a_wall_runs_a_ceiling_drips_and_water_clouds() {
    let after = |at: [f32; 3], dir: [f32; 3], seconds| {
        staged(json!({"level": "yard", "events": [{"stain": {"at": at, "dir": dir, "radius": 0.15}}]}), seconds)
    };
    assert!(stains(&after([0.0, 1.5, -3.0], [0.0, 0.0, -1.0], 0.1), Run) >= 4);
    assert_eq!(after([0.0, 0.0, 0.0], [0.0, -1.0, 0.0], 5.0).frame(1.0).counts().stains(), 1);
    assert!(stains(&after([3.4, 2.6, -1.5], [0.0, 1.0, 0.0], 6.0), Splat) > 1);
    let pond = after([-5.5, -0.4, 4.0], [0.0, -1.0, 0.0], 1.0);
    assert!(
        pond.frame(1.0).counts().stains() == 0 && pond.frame(1.0).live_particles().any(|cloud| cloud.color[1] < 0.1)
    );
}

#[test]
fn a_crater_takes_the_stains_in_it_and_holds_a_death_s_pool() {
    let events = json!([{"stain": {"at": [0.2, 0, 0]}}, {"stain": {"at": [3, 0, 0]}}, {"t": 1, "explosion": {"radius": 3, "damage": 300}}]);
    let scenario = json!({"level": "yard", "settings": {"particles": "off", "gibs": "off", "trails": "off"}, "bodies": [{}], "events": events});
    let mut play = staged(scenario, 2.0);
    assert_eq!([Splat, Pool].map(|kind| stains(&play, kind)), [1, 1]);
    play.gore.crater([0.0; 3], 0.2);
    assert_eq!(stains(&play, Pool), 1, "it is not at the old level");
    play.gore.crater([0.0, -0.3, 0.0], 0.2);
    assert_eq!(stains(&play, Pool), 0);
}

#[test]
fn a_full_store_keeps_pools_and_trails_and_leaves_the_spray_its_share() {
    let kept = |events: Vec<Value>, seconds, kinds: [StainKind; 3]| {
        let play = staged(json!({"settings": {"max_stains": 32}, "events": events}), seconds);
        kinds.map(|kind| stains(&play, kind))
    };
    let (kinds, rain) = ([Pool, Smear, Splat], |t| row("splat", 100, t, 0.3));
    assert_eq!(
        kept(row("pool", 10, 0.0, 0.02).chain(row("smear", 8, 1.0, 0.02)).chain(rain(45.0)).collect(), 46.0, kinds),
        [10, 8, 14]
    );
    assert_eq!(
        kept(row("pool", 10, 0.0, 0.02).chain(row("smear", 8, 1.0, 0.02)).chain(rain(55.0)).collect(), 56.0, kinds),
        [10, 0, 22]
    );
    assert_eq!(kept(row("pool", 10, 0.0, 0.02).chain(rain(61.0)).collect(), 62.0, kinds), [0, 0, 32]);
    assert_eq!(kept(row("pool", 32, 0.0, 0.3).chain(row("splat", 100, 1.0, 0.01)).collect(), 2.0, kinds), [18, 0, 14]);
    assert_eq!(
        kept(rain(0.0).chain(row("pool", 3, 1.0, 0.3)).chain(row("smear", 20, 2.0, 0.1)).collect(), 3.0, kinds),
        [3, 8, 21]
    );
}

#[test]
fn a_rain_of_specks_thickens_what_is_there() {
    let speck = |index: u32| {
        let at = Vec3::new((index * 37 % 101) as f32, 0.0, (index * 61 % 103) as f32) / 1000.0;
        json!({"t": index as f32 / 500.0, "stain": {"at": at.to_array(), "radius": 0.003}})
    };
    let play = staged_on(thin_wall(), json!({"events": (0..2000).map(speck).collect::<Vec<_>>()}), 5.0);
    assert!((1..=40).contains(&stains(&play, Splat)), "{}", stains(&play, Splat));
}
