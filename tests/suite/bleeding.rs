//! Spurts, vomit and deaths, and how they share the room.

use glam::Vec3;
use gristle_core::{BodyId, Cue, CueKind, Particle, StainKind};

use crate::cast::{staged_on, thin_wall};
use crate::*;

/// The times and the cues of one kind, from now until `seconds`.
fn cues(play: &mut Play, kind: CueKind, seconds: f32) -> Vec<(f32, Cue)> {
    let mut heard = Vec::new();
    while play.world.steps() < (seconds * 60.0) as u64 {
        play.step().unwrap();
        heard.extend(
            play.gore.cues().iter().filter(|cue| cue.kind == kind).map(|&cue| (play.world.steps() as f32 / 60.0, cue)),
        );
    }
    heard
}

fn gaps(cues: &[(f32, Cue)]) -> Vec<f32> {
    cues.array_windows().map(|[a, b]| b.0 - a.0).collect()
}

fn weak(body: Value, settings: &[&str]) -> Play {
    play_with(&json!({"settings": {"guts": "off", "vomit": "off"}, "bodies": [body]}).to_string(), settings, 0.0)
}

/// The pieces of jets' tubes, the youngest first.
fn tube(play: &Play) -> Vec<Particle> {
    let mut pieces: Vec<Particle> =
        play.frame(1.0).live_particles().filter(|piece| piece.life < 0.1 && piece.color[3] == 1.0).collect();
    pieces.sort_by(|a, b| a.age.total_cmp(&b.age));
    pieces
}

#[test]
fn a_heart_beats_faster_from_the_threshold_down() {
    for (health, rate) in [(33.0, 1.1), (0.1, 1.6)] {
        let gaps = gaps(&cues(&mut weak(json!({"health": health}), &["particles=off"]), CueKind::Spurt, 60.0));
        let found = gaps.len() as f32 / gaps.iter().sum::<f32>();
        assert!(
            (found - rate).abs() < 0.03 && gaps.iter().any(|gap| (gap - gaps[0]).abs() > 0.03),
            "{found} at {health}"
        );
    }
    assert!(cues(&mut weak(json!({"health": 34}), &[]), CueKind::Spurt, 5.0).is_empty());
}

#[test]
fn about_half_the_beats_have_a_second_pulse() {
    let mut play = weak(json!({"health": 10}), &["stains=off"]);
    let (mut beats, mut pulses, mut flowing) = (0, 0, false);
    for _ in 0..2400 {
        play.step().unwrap();
        let flows = tube(&play).first().is_some_and(|piece| piece.age < 0.02);
        pulses += u32::from(flows && !flowing);
        flowing = flows;
        beats += play.gore.cues().iter().filter(|cue| cue.kind == CueKind::Spurt).count();
    }
    assert!((1.3..1.7).contains(&(pulses as f32 / beats as f32)), "{pulses} pulses in {beats} beats");
}

#[test]
fn a_jet_is_one_arc_and_absurd_has_two() {
    let mut play = weak(json!({"health": 10}), &[]);
    play.run_to(0.18).unwrap();
    let pieces = tube(&play);
    assert!(pieces.len() > 10);
    for [a, b] in pieces.array_windows() {
        assert!(Vec3::from(a.position).distance(b.position.into()) < 0.03, "pieces are closer than their length");
    }
    let count = |health| {
        let mut play = weak(json!({"health": health}), &["blood=absurd"]);
        play.run_to(0.18).unwrap();
        (tube(&play).len() as f32 / pieces.len() as f32).round()
    };
    assert_eq!((count(30), count(10)), (1.0, 2.0));
}

#[test]
fn a_hit_brings_a_beat_at_once_and_quicker_ones() {
    let scenario = json!({"bodies": [{"health": 30}], "events": [{"t": 5.2, "hit": {"damage": 0.1}}]});
    let beats = cues(&mut staged(scenario, 0.0), CueKind::Spurt, 7.0);
    let first = beats.iter().position(|(time, _)| *time > 5.2).unwrap();
    assert!(beats[first].0 < 5.23 && gaps(&beats)[first] < 0.84 && gaps(&beats)[0] > 0.79, "{beats:?}");
}

#[test]
fn nothing_spurts_while_a_body_is_thrown_or_for_a_third_of_a_second_after() {
    let scenario = json!({"bodies": [{"health": 20}], "events": [{"t": 1, "walk": {"to": [0, 0, 10], "speed": 5}}]});
    let beats = cues(&mut staged(scenario, 1.05), CueKind::Spurt, 4.0);
    assert!((3.3..3.4).contains(&beats[0].0), "{beats:?}");
}

#[test]
fn a_dying_heart_slows_and_stops_after_six_seconds() {
    let scratch = Scratch::new();
    let profile = scratch.write("slow.json", r#"{"dying_time": 20}"#);
    let beats = cues(&mut weak(json!({"health": 0, "profile": profile}), &[]), CueKind::Spurt, 12.0);
    assert!(
        (4.8..6.0).contains(&beats.last().unwrap().0) && gaps(&beats).last().unwrap() > &(gaps(&beats)[0] * 1.3),
        "{beats:?}"
    );
}

#[test]
fn a_fresh_corpse_spurts_when_it_is_cut_and_an_old_one_does_not() {
    for (time, spurts) in [(2, true), (8, false)] {
        let scenario = json!({"bodies": [{"health": 0}], "events": [{"t": time, "lose": {"part": "armL"}}]});
        assert_eq!(cues(&mut staged(scenario, 0.0), CueKind::Spurt, 11.0).is_empty(), !spurts, "at {time} s");
    }
}

#[test]
fn a_hit_and_a_long_fall_each_leave_a_pool() {
    let settings = json!({"trails": "off", "particles": "off"});
    let pools = |height: f32, events: Value| {
        let play = staged(json!({"settings": settings, "bodies": [{"at": [0, height, 0]}], "events": events}), 3.0);
        (stains(&play, StainKind::Pool), play.world.body(BodyId(0)).unwrap().health)
    };
    assert_eq!([pools(2.0, json!([])), pools(8.0, json!([]))], [(0, 100.0), (1, 100.0)]);
    assert!(pools(0.0, json!([{"hit": {"weapon": "pistol"}}])).0 > 0);
}

#[test]
fn a_failing_body_heaves_every_12_to_30_seconds_while_it_stands_still() {
    let heaves = |health: f32, events: Value| {
        let scenario = json!({"settings": {"particles": "off", "guts": "off", "trails": "off"}, "bodies": [{"health": health}], "events": events});
        let mut play = staged(scenario, 0.0);
        (cues(&mut play, CueKind::Heave, 120.0), stains(&play, StainKind::Pool))
    };
    let (still, pools) = heaves(25.0, json!([]));
    assert!(still.len() >= 4 && gaps(&still).iter().all(|gap| (12.0..=30.1).contains(gap)) && pools >= still.len() - 1);
    assert!((1.55..1.68).contains(&still[0].1.at[1]) && still[0].1.at[2] > 0.05, "it comes from the mouth: {still:?}");
    assert!(heaves(26.0, json!([])).0.is_empty() && heaves(25.0, json!([{"walk": {"to": [0, 0, 190]}}])).0.is_empty());
}

#[test]
fn a_zombie_starts_wounded_and_never_spurts() {
    assert_eq!(staged(json!({"bodies": [{"profile": "zombie"}]}), 0.1).gore.wounds(BodyId(0)), 5);
    let scenario = json!({"bodies": [{"profile": "zombie", "health": 10}], "events": [{"lose": {"part": "armL"}}]});
    assert!(cues(&mut staged(scenario, 0.0), CueKind::Spurt, 3.0).is_empty());
}

#[test]
fn thresholds_are_shares_of_full_health() {
    let scratch = Scratch::new();
    let gibs = |profile: &str, damage: f32| {
        staged(json!({"bodies": [{"profile": profile}], "events": [{"hit": {"damage": damage}}]}), 0.1)
            .frame(1.0)
            .counts()
            .gibs
    };
    let boss = scratch.write("boss.json", r#"{"health": 2000}"#);
    assert_eq!([gibs("human", 44.0), gibs("human", 45.0), gibs(&boss, 800.0), gibs(&boss, 900.0)], [0, 3, 0, 3]);
}

#[test]
fn a_death_sprays_and_pools_once_as_its_profile_says() {
    for (model, time) in [("dummy", 1.0), ("grub", 7.0)] {
        let settings = json!({"trails": "off", "gibs": "off", "vomit": "off"});
        let mut play = staged(
            json!({"settings": settings, "bodies": [{"model": model}], "events": [{"t": 1, "kill": {}}, {"t": 2, "kill": {}}]}),
            0.0,
        );
        let deaths = cues(&mut play, CueKind::Death, 14.0);
        assert!(deaths.len() == 1 && (deaths[0].0 - time).abs() < 0.05, "{model}: {deaths:?}");
        assert_eq!(stains(&play, StainKind::Pool), 1, "{model}");
    }
}

#[test]
fn sixteen_deaths_in_one_step_share_the_reference_s_capacities() {
    let place = |index: usize| Vec3::new((index % 4) as f32 * 4.0 - 6.0, 0.0, (index / 4) as f32 * 4.0 - 6.0);
    let bodies: Vec<Value> =
        (0..16).map(|index| json!({"model": "grub", "health": 10, "at": place(index).to_array()})).collect();
    let settings =
        json!({"max_particles": 300, "max_stains": 32, "max_gibs": 14, "max_guts": 4, "max_marked_bodies": 16});
    let events = json!([{"t": 2.9, "hit": {"body": "0", "weapon": "bat", "damage": 9}}, {"t": 3, "explosion": {"at": [0, 1, 0], "radius": 40, "damage": 500}}]);
    let mut play = staged(json!({"settings": settings, "bodies": bodies, "events": events}), 0.0);
    let count = |play: &Play| play.frame(1.0).counts().particles;
    let spurting = (0..174).map(|_| play.step().map(|_| count(&play)).unwrap()).max().unwrap();
    assert!((120..=180).contains(&spurting), "spurts filled {spurting} of 300");
    play.step().unwrap();
    assert!(
        play.frame(1.0).live_particles().filter(|drop| drop.age < 0.02 && drop.velocity[2] < -1.0).count() > 30,
        "they leave room for a hit"
    );

    assert_eq!(cues(&mut play, CueKind::Death, 3.02).len(), 16);
    let frame = play.frame(1.0);
    for index in 0..16 {
        let near = |at: [f32; 3]| Vec3::from(at).with_y(0.0).distance(place(index)) < 1.0;
        // The short-lived are the last of a spurt.
        let fresh =
            frame.live_particles().filter(|drop| drop.age < 0.02 && drop.life > 0.4 && near(drop.position)).count();
        assert!(
            (8..=25).contains(&fresh) && frame.gibs().filter(|gib| near(gib.transform.position)).count() <= 1,
            "{fresh} at {index}"
        );
    }
    assert!(count(&play) <= 300 && frame.counts().gibs == 14);
    play.run_to(3.6).unwrap();
    assert!(stains(&play, StainKind::Pool) >= 16 && play.frame(1.0).counts().stains() <= 32);
}

#[test]
fn no_droplet_passes_through_a_wall_five_centimetres_thick() {
    let events: Vec<Value> =
        ["sniper", "shred", "bat", "explosion"].map(|weapon| json!({"hit": {"weapon": weapon, "damage": 22}})).into();
    let mut play = staged_on(
        thin_wall(),
        json!({"settings": {"blood": "absurd"}, "bodies": [{"at": [0, 0, 0.6]}], "events": events}),
        0.0,
    );
    for _ in 0..120 {
        play.step().unwrap();
        let is_through =
            |drop: &Particle| drop.life > 1.4 && drop.position[2] < -0.05 && Vec3::from(drop.position).length() < 3.0;
        assert_eq!(play.frame(1.0).live_particles().find(is_through), None);
    }
    assert!(stains(&play, StainKind::Splat) > 100 && stains(&play, StainKind::Run) > 5);
}
