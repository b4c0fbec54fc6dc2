//! Times a slice, the inner anatomy's share of preparing a model, and wounds that fill a tenth of the view.

mod timing;

use std::hint::black_box;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gristle::gpu::{Context, GpuOptions};
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle::scene::{Floor, Painter, Quality, Shot};
use gristle_assets::{builtin, read_model};
use gristle_core::{Level, Model, ModelDesc, Slice, StepRate};
use gristle_physics::{BodyDesc, World};
use gristle_render::Pass;
use serde_json::{Value, json};

use timing::{median, seconds};

const SIZE: [u32; 2] = [1920, 1080];
const ROUNDS: usize = 9;

fn main() -> Result<()> {
    let mut characters = vec![("dummy", builtin::dummy())];
    if let Some(data) = std::env::var_os("GRISTLE_TEST_DATA").map(PathBuf::from) {
        for name in ["zombie.glb", "mannequin-mixamo.glb", "casual.glb"] {
            characters.push((name, read_model(&data.join("models").join(name))?));
        }
    }
    characters.iter().try_for_each(|(name, desc)| preparing(name, desc))?;
    characters.last().map_or(Ok(()), |(name, desc)| slices(name, desc))?;
    wounds()
}

fn milliseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    median((0..ROUNDS).map(|_| seconds(|| drop(black_box(work()))) * 1e3))
}

fn preparing(name: &str, desc: &ModelDesc) -> Result<()> {
    let model = Model::new(desc)?;
    let whole = milliseconds(|| Model::new(desc));
    let anatomy = milliseconds(|| model.refit_anatomy());
    println!(
        "preparing {name}: {whole:.1} ms, of which {anatomy:.1} are for its anatomy: {:.2} times",
        whole / (whole - anatomy)
    );
    Ok(())
}

/// Each slice is timed with the making of its faces, which waits until they are first drawn.
fn slices(name: &str, desc: &ModelDesc) -> Result<()> {
    let mut play = Play::new(Script::load("massacre", &Overrides::default())?)?;
    play.run_to(play.script.seconds - 2.0)?;
    let step = median((0..120).map(|_| seconds(|| drop(play.step())) * 1e3));
    println!("a step of massacre: {step:.2} ms");
    let model = Model::new(desc)?;
    let cases = [
        ("through the waist", Slice::new([0.0, 1.08, 0.0], [0.0, 1.0, 0.1])),
        ("down the middle", Slice::new([0.01, 1.0, 0.0], [1.0, 0.0, 0.0])),
        ("across the skull", Slice::new([0.0, 1.71, 0.0], [0.0, 1.0, 0.2])),
        ("through both legs", Slice::new([0.0, 0.65, 0.0], [0.1, 1.0, 0.0])),
    ];
    for (place, slice) in cases {
        let once = |_| {
            let mut world = World::new(Level::default(), StepRate::default(), 0)?;
            let body = world.spawn(&BodyDesc::new(&model))?;
            let mut sliced = Ok(Vec::new());
            let cutting = seconds(|| sliced = world.slice(body, &slice));
            let facing =
                seconds(|| world.figures().for_each(|figure| _ = black_box(figure.portion.sections(&model).count())));
            sliced.map(|_| (cutting + facing) * 1e3)
        };
        let time = median((0..ROUNDS).map(once).collect::<Result<Vec<_>, _>>()?.into_iter());
        println!("slicing {name} {place}: {time:.2} ms, or {:.2} steps", time / step);
    }
    Ok(())
}

fn chest(wounds: &[Value], holes: &str) -> Result<Play> {
    let scene = json!({"seconds": 1, "settings": {"particles": "off", "stains": "off", "guts": "off", "gibs": "off", "lens": "off", "holes": holes},
        "camera": {"eye": [0, 1.3, 0.41], "target": [0, 1.3, 0]}, "bodies": [{}], "events": wounds});
    let mut script = Script::from_json("chest", &scene.to_string(), Path::new(""), &Overrides::default())?;
    std::sync::Arc::make_mut(&mut script.bodies[0].1.profile).wounded_below = 0.0;
    let mut play = Play::new(script)?;
    play.run_to(1.0)?;
    Ok(play)
}

/// The coverage is that of the holes alone, without the blood round them.
fn wounds() -> Result<()> {
    let context = Context::new(&GpuOptions::default())?;
    let blasts = [[-0.08, 1.34, 0.12], [0.08, 1.34, 0.12], [0.0, 1.25, 0.12]]
        .map(|at| json!({"hit": {"weapon": "shotgun", "at": at}}));
    let [whole, cut, painted] = [chest(&[], "on")?, chest(&blasts, "on")?, chest(&blasts, "off")?];
    let mut painter = Painter::new(&context, &whole, SIZE, Quality::MEASURED)?;
    let mut floor = Floor::new(&context, SIZE)?;
    let shot = |play: &Play, passes: &[Pass]| Shot { passes: passes.to_vec(), ..Shot::of(play) };
    let [before, after] = [&whole, &cut].map(|play| painter.picture(play, &shot(play, &[Pass::Bodies])));
    let opened = before?.pixels().zip(after?.pixels()).filter(|(a, b)| a != b).count();
    println!(
        "wounds over {:.1}% of the view, on {}:",
        opened as f32 / (SIZE[0] * SIZE[1]) as f32 * 100.0,
        context.name
    );
    let cases = [
        ("the bodies pass, unhurt", &whole, Pass::Bodies),
        ("the bodies pass, with holes", &cut, Pass::Bodies),
        ("the interior pass", &cut, Pass::Interior),
        ("the skin pass round holes", &cut, Pass::Skin),
        ("the skin pass with holes off", &painted, Pass::Skin),
    ];
    for (name, play, pass) in cases {
        let passes = if pass == Pass::Bodies { vec![pass] } else { vec![Pass::Bodies, pass] };
        let mut ratios = Vec::new();
        for _ in 0..ROUNDS {
            let timing =
                painter.paint(play, &shot(play, &passes))?.timings.into_iter().find(|timing| timing.pass == pass);
            ratios.push(f64::from(
                timing.and_then(|timing| timing.milliseconds).unwrap_or(0.0) / floor.time(&mut painter, play)?,
            ));
        }
        println!("  {name:32}{:6.3} of the floor", median(ratios.into_iter()));
    }
    Ok(())
}
