//! Checkpoints, rollback and moving the origin.

use ggrs::{GgrsRequest, PredictRepeatLast, SessionBuilder};
use glam::Vec3;
use gristle_core::{CueKind, Segment};

use crate::cast::blow;
use crate::*;

/// Bodies that are blown into a heap beside the door, with a crater, pieces, gibs, a gut and an effect.
pub fn pile_up(seconds: f32) -> Play {
    let bodies: Vec<Value> = (0..6)
        .map(|index| json!({"at": [-3.0 + 0.45 * (index % 3) as f32, 0, -2.2 + 0.5 * (index / 3) as f32]}))
        .collect();
    let events = json!([{"tear": {"body": "5"}}, {"emit": {"effect": "bubble", "at": [0, 1, 0], "life": 30}}, {"t": 0.3, "hit": {"body": "5", "weapon": "blade"}},
        {"t": 0.5, "explosion": {"at": [-1.9, 0.3, -2.2], "radius": 2, "damage": 170}}, {"t": 1, "kill": {"body": "3"}}, {"t": 1, "lose": {"body": "1", "part": "head"}},
        {"t": 4, "explosion": {"at": [-3, 0.2, -1.5], "radius": 1.5, "damage": 60}}]);
    let effects = play(r#"{"level": "yard"}"#, 0.0).script.effects.unwrap();
    let text = json!({"level": "yard", "bodies": bodies, "events": events})
        .to_string()
        .replace("bubble", effects.names().find(|name| name.contains("bubble")).unwrap());
    play(&text, seconds)
}

fn hashes(play: &Play) -> [u64; 2] {
    [play.world.hash(), play.gore.hash()]
}

fn run(play: &mut Play, steps: u32) -> [u64; 2] {
    for step in 0..steps {
        if step == 200 {
            play.world.explode([-3.0, 0.2, -1.5], 1.5, 60.0, &blow("explosion", [0.0; 3]).weapon).unwrap();
        }
        play.simulation.step();
    }
    hashes(play)
}

/// Run by itself, it is the other process too.
#[test]
fn a_checkpoint_from_a_pile_up_goes_on_to_the_same_hashes_in_any_process() {
    if let Some(path) = std::env::var_os("GRISTLE_TEST_CHECKPOINT") {
        let mut other = pile_up(0.0);
        let catalog = other.script.catalog();
        other.restore(&std::fs::read(path).unwrap(), &catalog).unwrap();
        return println!("{:?}", run(&mut other, 600));
    }
    // A body has just been killed and another cut, and Rapier has yet to hear of either.
    let mut play = pile_up(1.0);
    let (catalog, then, scratch) = (play.script.catalog(), hashes(&play), Scratch::new());
    let (whole, gameplay) = (play.checkpoint(&catalog).unwrap(), play.world.checkpoint(&catalog).unwrap());
    assert!(play.frame(1.0).gibs().filter(|gib| !gib.asleep).count() > 10 && play.world.terrain().craters().len() == 1);
    let later = run(&mut play, 600);
    play.restore(&whole, &catalog).unwrap();
    assert_eq!((hashes(&play), run(&mut play, 600)), (then, later));
    play.world.restore(&gameplay, &catalog).unwrap();
    assert_eq!(run(&mut play, 600)[0], later[0]);

    let name = "rollback::a_checkpoint_from_a_pile_up_goes_on_to_the_same_hashes_in_any_process";
    let mut child = Command::new(std::env::current_exe().unwrap());
    let output = child
        .args([name, "--exact", "--nocapture"])
        .env("GRISTLE_TEST_CHECKPOINT", scratch.write("checkpoint", whole))
        .output()
        .unwrap();
    assert!(text(&output.stdout).contains(&format!("{later:?}")), "{}{}", text(&output.stdout), text(&output.stderr));
}

#[test]
fn a_checkpoint_holds_none_of_the_level_s_triangles() {
    let size = |count: usize| {
        let level = cast::level_of((0..count).map(|index| cast::face(Vec3::NEG_Y * index as f32, Vec3::Y)));
        let play = cast::staged_on(level, json!({"bodies": [{}]}), 0.5);
        play.checkpoint(&play.script.catalog()).unwrap().len()
    };
    assert!(size(5000).abs_diff(size(1)) < 32);
}

struct Shooter;

impl ggrs::Config for Shooter {
    type Input = u16;
    type InputPredictor = PredictRepeatLast;
    type State = Vec<u8>;
    type Address = ();
}

#[test]
fn a_minute_of_rolling_back_seven_frames_never_mismatches_or_sprays_twice() {
    let scenario = json!({"level": "yard", "settings": {"max_pieces": 4}, "bodies": [{}, {"at": [1, 0, 0]}]});
    let (mut play, mut straight) = (staged(scenario.clone(), 0.0), staged(scenario, 0.0));
    let act = |play: &mut Play, input: u16| {
        let (body, segment) = (play.bodies[usize::from(input) % 2], Segment::ALL[usize::from(input * 5) % 14]);
        match input {
            0 => {}
            17 => play.world.explode([0.5, 0.2, 1.0], 1.5, 30.0, &blow("explosion", [0.0; 3]).weapon).unwrap(),
            _ => play
                .world
                .hit(
                    body,
                    segment,
                    None,
                    &blow(if input.is_multiple_of(3) { "blade" } else { "pistol" }, [0.3, 0.0, -1.0]),
                )
                .unwrap(),
        }
        play.simulation.step();
    };
    let sprays = |play: &Play| play.gore.cues().iter().filter(|cue| cue.kind == CueKind::Spray).count();
    let (catalog, mut heard, mut rollbacks) = (play.script.catalog(), [0; 2], 0);
    let mut session = SessionBuilder::<Shooter>::new()
        .with_num_players(1)
        .unwrap()
        .with_check_distance(7)
        .start_synctest_session()
        .unwrap();
    for frame in 0..3600 {
        let input = if frame % 150 == 20 { frame / 150 + 1 } else { 0 };
        session.add_local_input(0, input).unwrap();
        for request in session.advance_frame().unwrap() {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(play.world.checkpoint(&catalog).unwrap()), Some(play.world.hash().into()))
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    play.world.restore(&cell.load().unwrap(), &catalog).unwrap();
                    rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => act(&mut play, inputs[0].0),
            }
        }
        act(&mut straight, input);
        heard = [heard[0] + sprays(&play), heard[1] + sprays(&straight)];
    }
    assert!(rollbacks > 3590 && heard[0] > 15 && play.world.pieces().count() == 4);
    assert_eq!((hashes(&play), heard[0]), (hashes(&straight), heard[1]));
}

#[test]
fn a_scene_goes_on_as_it_would_have_after_its_origin_is_shifted() {
    let (mut near, mut far, away) = (pile_up(7.0), pile_up(7.0), Vec3::new(10_000.0, 128.0, -4096.0));
    far.shift_origin(-away).unwrap();
    far.simulation.world.hit(far.bodies[5], Segment::Torso, None, &blow("shotgun", [0.0, 0.0, -1.0])).unwrap();
    near.simulation.world.hit(near.bodies[5], Segment::Torso, None, &blow("shotgun", [0.0, 0.0, -1.0])).unwrap();
    (0..180).for_each(|_| [&mut near, &mut far].into_iter().for_each(|play| play.simulation.step()));
    let places = |play: &Play| -> Vec<Vec3> {
        let frame = play.frame(1.0);
        let flesh =
            frame.gibs().map(|gib| gib.transform.position).chain(frame.guts().filter_map(|gut| gut.points().next()));
        play.world.pieces().map(|piece| piece.position).chain(flesh).map(Vec3::from).collect()
    };
    let gaps: Vec<f32> =
        places(&near).into_iter().zip(places(&far)).map(|(near, far)| near.distance(far - away)).collect();
    assert!(gaps.len() > 20 && gaps.len() == places(&far).len() && gaps.iter().all(|&gap| gap < 0.3), "{gaps:?}");
    let [here, there] = [&near, &far].map(|play| play.frame(1.0).counts().stains() as f32);
    assert!(
        (there / here - 1.0).abs() < 0.1
            && far.frame(1.0).live_particles().all(|drop| away.distance(drop.position.into()) < 30.0)
    );
}
