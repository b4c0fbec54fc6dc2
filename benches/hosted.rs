//! Times what a host that draws its own characters pays: a snapshot beside a step, and the includes in its own draw.

#[expect(dead_code, reason = "it is a whole engine")]
#[path = "../examples/ash_host/engine/mod.rs"]
mod engine;
mod timing;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use ash::vk;
use glam::{Mat4, Vec3};
use gristle::gpu::{Context, GpuOptions};
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle_core::{Draw, Segment, Snapshot};
use gristle_physics::Gristle;
use gristle_render::Pass;

use engine::gpu::Gpu;
use engine::packet::{Camera, Packet, Wounds};
use engine::pipelines::Includes;
use engine::{Engine, animation, loader, room};
use timing::{median, seconds};

const SIZE: vk::Extent2D = vk::Extent2D { width: 1920, height: 1080 };
const ROUNDS: usize = 15;
const BODIES: usize = 4;

fn main() -> Result<()> {
    snapshots()?;
    includes()
}

/// Fills two snapshots in turn, as a game with a render thread does, through the last two seconds of `massacre`.
fn snapshots() -> Result<()> {
    let mut play = Play::new(Script::load("massacre", &Overrides::default())?)?;
    play.run_to(play.script.seconds - 2.0)?;
    let mut snapshots = [Snapshot::default(), Snapshot::default()];
    let mut rows = Vec::new();
    let mut times = Vec::new();
    for step in 0..120 {
        let snapshot = &mut snapshots[step % 2];
        let mut stepped = Ok(());
        let stepping = seconds(|| stepped = play.step().map(drop));
        stepped?;
        times.push([
            stepping,
            seconds(|| snapshot.fill(&play.frame(1.0))),
            seconds(|| snapshot.frame().write_wounds(&mut rows)),
        ]);
    }
    let [step, fill, wounds] = [0, 1, 2].map(|column| median(times.iter().map(|row| row[column] * 1e3)));
    println!("massacre, with {} particles:", play.frame(1.0).counts().particles);
    println!("  a step {step:.3} ms, a snapshot {fill:.3} ms: {:.3} of it", fill / step);
    println!("  the wound buffer {wounds:.3} ms, {} kB", size_of_val(&rows[..]) / 1000);
    Ok(())
}

/// Draws a row of bodies with more and more of the includes. An empty room is taken off each time.
fn includes() -> Result<()> {
    let data = std::env::var_os("GRISTLE_TEST_DATA").map(|folder| PathBuf::from(folder).join("models/casual.glb"));
    let path = data.unwrap_or_else(|| concat!(env!("CARGO_MANIFEST_DIR"), "/assets/data/dummy.glb").into());
    let asset = loader::load(&path)?;
    let mut gristle = Gristle::new(room::level())?;
    let character = gristle.register(&asset.for_gristle()?)?;
    let mut packet = Packet::default();
    for index in 0..BODIES {
        let place = Vec3::X * (index as f32 - 1.5) * 0.8;
        let matrices = asset.joint_matrices(&animation::stride(&asset, Mat4::from_translation(place), 0.0));
        let body = gristle.add_body(&character, &matrices[0])?;
        for (weapon, height) in [("blade", 1.35), ("pistol", 1.15), ("pistol", 1.0)] {
            gristle.hit(body, place + Vec3::new(0.0, height, 0.12), Vec3::NEG_Z, weapon)?;
        }
        gristle.sever(body, Segment::HandL)?;
        packet.animated.insert(body, matrices);
    }
    (0..120).for_each(|_| gristle.step(Duration::from_secs(1) / 60));
    gristle.snapshot(&mut packet.snapshot);
    packet.cameras =
        vec![Camera { eye: Vec3::new(0.0, 1.0, 2.3), target: Vec3::Y * 0.95, meshes: 0..asset.meshes.len() }];

    let context = Context::new(&GpuOptions::default())?;
    let gpu = Gpu::new(&context.instance.raw, false)?;
    let mut engine = Engine::new(&gpu, SIZE, false, &asset, &character)?;
    let cases = [
        ("no bodies", None, false, false),
        ("without the includes", Some(Includes::NONE), false, false),
        ("gristle_discards", Some(Includes { cuts: true, wounds: false }), false, false),
        ("and gristle_surface, unmarked", Some(Includes { cuts: true, wounds: true }), false, false),
        ("and gristle_surface, marked", Some(Includes { cuts: true, wounds: true }), true, false),
        ("gristle_discards and the skin pass, marked", Some(Includes { cuts: true, wounds: false }), true, true),
    ];
    let mut times = cases.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (&(_, includes, is_marked, has_skin_pass), times) in cases.iter().zip(&mut times) {
            packet.style.wounds = if has_skin_pass { Wounds::Pass } else { Wounds::Material };
            let others = Pass::INTERIOR_AND_GORE.iter().copied().filter(|&pass| pass != Pass::Skin);
            engine.skipped = others.chain([Pass::InteriorShadows]).collect();
            let mut joints = vec![Mat4::IDENTITY.to_cols_array_2d()];
            let mut calls = packet.calls(&character, &mut joints)?;
            // The same triangles in every case: each body's, and no piece's.
            calls = calls
                .into_iter()
                .enumerate()
                .filter(|(at, _)| includes.is_some() && at / asset.meshes.len() % 2 == 0)
                .map(|(_, call)| call)
                .collect();
            for call in &mut calls {
                call.includes = includes.unwrap_or(Includes::NONE);
                call.constants = if is_marked { call.constants } else { Draw::UNTOUCHED };
            }
            let mut drawn = Ok(());
            times.push(seconds(|| drawn = engine.draw_calls(&packet, &joints, &calls)) * 1e3);
            drawn?;
        }
    }
    let [empty, times @ ..] = times.map(|times| median(times.into_iter()));
    println!("{BODIES} of {} on {}, colour and shadow:", path.file_name().unwrap_or_default().display(), context.name);
    for ((name, ..), time) in cases[1..].iter().zip(times) {
        println!("  {name:44}{:8.1} ms{:6.2}", time - empty, (time - empty) / (times[0] - empty));
    }
    Ok(())
}
