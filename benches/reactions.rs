//! Times a flinch against its body's clip, a powered ragdoll against a limp one, and a body that is done reacting.

mod timing;

use std::sync::Arc;

use anyhow::Result;
use gristle_assets::builtin;
use gristle_core::{
    Animator, BodyId, EventKind, Figure, Hit, Model, Profile, Reaction, Reactions, Reflexes, Rules, Segment, StepRate,
    Transform,
};
use gristle_physics::{Blow, BodyDesc, World};

use timing::{median, seconds};

const BACKWARD: [f32; 3] = [0.0, 0.0, -1.0];

fn main() -> Result<()> {
    let dummy = Model::new(&builtin::dummy())?;
    flinch("dummy", &dummy)?;
    if let Ok(folder) = std::env::var("GRISTLE_TEST_DATA") {
        let mut desc = gristle_assets::read_model(format!("{folder}/models/casual.glb").as_ref())?;
        builtin::lend_clips(&mut desc);
        flinch("casual.glb", &Model::new(&desc)?)?;
    }
    let kill = |world: &mut World, body| world.hit(body, Segment::UplegL, None, &blow("pistol", 100.0));
    let wound = |world: &mut World, body| {
        world.hit(body, Segment::Torso, None, &blow("rifle", 30.0)).and_then(|()| world.heal(body, 30.0))
    };
    let walk = |world: &mut World, body: BodyId| world.walk(body, [body.0 as f32 * 3.0, 0.0, 900.0], 1.3);
    compare("falling and writhing, against limp", &dummy, [0, 90], kill)?;
    compare("settled corpses", &dummy, [1000, 200], kill)?;
    compare("standing, after a wound", &dummy, [1000, 200], wound)?;
    compare("walking", &dummy, [60, 200], walk)
}

fn blow(weapon: &str, damage: f32) -> Blow {
    let mut blow = Blow::new(Rules::builtin().weapon(weapon).expect("it is built in"), BACKWARD);
    blow.damage = damage;
    blow.weapon = Arc::new({
        let mut weapon = (*blow.weapon).clone();
        weapon.sever = 0.0;
        weapon
    });
    blow
}

fn flinch(name: &str, model: &Arc<Model>) -> Result<()> {
    let profile = Arc::<Profile>::default();
    let mut animator = Animator::default();
    animator.play(Some(model.clip("walk")?), 0.0);
    let mut reflexes = Reflexes::new(0);
    reflexes.strengths = Reactions::none().with(Reaction::Flinch, 1.0)?;
    let hit =
        EventKind::Hit(Hit::new(BodyId(0), Segment::Torso, [0.0, 1.3, 0.1], BACKWARD, &blow("rifle", 30.0).weapon));
    let mut played = Vec::new();
    animator.advance(model, 1.0, 1.0, Transform::IDENTITY, &mut played);
    let mut pose = played.clone();
    let times: Vec<[f64; 2]> = (0..400)
        .map(|_| {
            let clip = seconds(|| {
                (0..50).for_each(|_| animator.advance(model, 1.0 / 60.0, 1.0, Transform::IDENTITY, &mut played))
            });
            let figure = Figure::new(BodyId(0), model, &profile, &played);
            reflexes.tell(&figure, &hit);
            reflexes.take_started().for_each(drop);
            let layer = seconds(|| {
                for _ in 0..50 {
                    reflexes.step(&figure, 1.0 / 60.0, None);
                    pose.clone_from(&played);
                    reflexes.apply(model, std::hint::black_box(&mut pose));
                }
            });
            [clip, layer].map(|time| time * 1e6 / 50.0)
        })
        .collect();
    let [clip, layer] = [0, 1].map(|index| median(times.iter().map(|time| time[index])));
    println!("{name}: a flinch takes {layer:.2} microseconds, and its clip {clip:.2}: {:.2} times", layer / clip);
    Ok(())
}

/// Steps 64 bodies with reactions and without, in turn. The first steps are not timed.
fn compare(
    name: &str,
    model: &Arc<Model>,
    [untimed, timed]: [u32; 2],
    act: impl Fn(&mut World, BodyId) -> Result<(), gristle_core::Error>,
) -> Result<()> {
    let mut worlds = Vec::new();
    for reactions in [true, false] {
        let mut world = World::new(builtin::flat(), StepRate::default(), 0)?;
        world.set_reactions(reactions);
        for index in 0..64 {
            let body = world.spawn(&BodyDesc::new(model).at([(index % 8 * 3) as f32, 0.0, (index / 8 * 3) as f32]))?;
            act(&mut world, body)?;
        }
        (0..untimed).for_each(|_| world.step());
        worlds.push(world);
    }
    let times: Vec<[f64; 2]> = (0..timed).map(|_| [0, 1].map(|index| seconds(|| worlds[index].step()) * 1e3)).collect();
    let [on, off] = [0, 1].map(|index| median(times.iter().map(|time| time[index])));
    println!("64 bodies, {name}: {on:.3} ms with reactions and {off:.3} without: {:.2} times", on / off);
    Ok(())
}
