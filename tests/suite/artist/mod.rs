//! What an artist can make with data alone, and the settings for low violence.

mod creatures;
mod files;
mod low_violence;
mod weapons;

use gristle::scene::{Painter, Quality, Shot};
use image::{Rgba, RgbaImage};

use crate::pictures::*;
use crate::*;

/// A scenario beside its files, at `seconds`. Its `weapons` may be objects, and so may a body's `profile`.
fn authored(mut scenario: Value, seconds: f32) -> Play {
    let scratch = Scratch::new();
    let mut count = 0;
    let mut to_file = |value: &mut Value| {
        if value.is_object() {
            count += 1;
            *value = scratch.write(&format!("{count}.json"), value.to_string()).into();
        }
    };
    scenario.get_mut("weapons").and_then(Value::as_array_mut).into_iter().flatten().for_each(&mut to_file);
    let bodies = scenario.get_mut("bodies").and_then(Value::as_array_mut).into_iter().flatten();
    bodies.filter_map(|body| body.get_mut("profile")).for_each(&mut to_file);
    scenario.get_mut("effects").into_iter().for_each(to_file);
    staged(scenario, seconds)
}

fn health(play: &Play, body: usize) -> f32 {
    play.world.body(play.bodies[body]).unwrap().health
}

/// Whether a pixel could be blood, fresh or dry. Skin, lips, dark hair and shadows on them are not.
fn is_blood_red(&Rgba([red, green, blue, _]): &Rgba<u8>) -> bool {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let is_fire = green > 2 * blue + 8;
    red > 50 && 2 * red > 5 * green.max(blue) && !is_fire
}

fn count(picture: &RgbaImage, is_counted: impl Fn(&Rgba<u8>) -> bool) -> usize {
    picture.pixels().filter(|pixel| is_counted(pixel)).count()
}

fn picture(painter: &mut Painter, play: &Play) -> RgbaImage {
    painter.picture(play, &Shot::of(play)).unwrap()
}

/// Plays on to `seconds`, and also from a checkpoint and from a save of now. Returns what went on from the save.
fn through_storage(play: &mut Play, seconds: f32) -> Play {
    let catalog = play.script.catalog();
    let [mut restored, mut loaded] = [(); 2].map(|()| Play::new(play.script.clone()).unwrap());
    let moment = play.moment().unwrap();
    restored.go_to(&moment).unwrap();
    loaded.go_to(&moment).unwrap();
    assert_eq!(loaded.load_with_report(&play.save(&catalog).unwrap(), &catalog).unwrap().total(), 0);
    [&mut *play, &mut restored, &mut loaded].into_iter().for_each(|each| each.run_to(seconds).unwrap());
    assert_eq!((restored.world.hash(), restored.effects_hash()), (play.world.hash(), play.effects_hash()));
    loaded
}
