//! Times loading a body, cutting it, falling ragdolls and a horde, on one thread.

#[path = "../tests/suite/glb.rs"]
#[expect(dead_code, reason = "it only writes files")]
mod glb;
mod timing;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use bytemuck::{cast_slice, pod_collect_to_vec};
use glam::Vec3;
use gristle_assets::{builtin, read_model};
use gristle_core::{BodyId, Gore, Model, Rules, Segment, StepRate, Surroundings};
use gristle_physics::{BodyDesc, World};

use glb::{Glb, index};
use timing::{median, seconds};

fn main() -> Result<()> {
    loading()?;
    let model = Model::new(&builtin::dummy())?;
    puffin::set_scopes_on(true);
    println!("\n| Scene | Rapier, ms | The rest of `World::step`, ms | Adds | `Gore::step`, ms |");
    let mut scene = Scene::new()?;
    for body in scene.crowd(&model, 64, 0.0)? {
        scene.world.kill(body)?;
    }
    scene.report("64 falling ragdolls", 90);
    let mut scene = Scene::new()?;
    let corpses = scene.crowd(&model, 128, 0.0)?;
    corpses.iter().try_for_each(|&body| scene.world.kill(body))?;
    (0..1200).for_each(|_| _ = scene.step());
    scene.report("128 settled corpses", 120);
    for body in scene.crowd(&model, 200, 1.0)? {
        let [x, _, z] = scene.world.body(body)?.position;
        scene.world.walk(body, [x + 20.0, 0.0, z], 1.3)?;
    }
    scene.report("200 walkers among them", 120);
    let living = scene.crowd(&model, 100, 0.5)?;
    let cuts = living.iter().map(|&body| seconds(|| _ = scene.world.lose(body, Segment::ArmL)) * 1e6);
    println!("\nTaking an arm off: {:.0} microseconds", median(cuts));
    Ok(())
}

fn loading() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("body.glb");
    println!("| Triangles | Reading, ms | Preparing, ms | Microseconds a triangle |");
    for splits in 0..3 {
        let mut glb = Glb::dummy();
        (0..splits).for_each(|_| subdivide(&mut glb));
        std::fs::write(&path, glb.bytes())?;
        let desc = read_model(&path)?;
        let count: usize = desc.parts.iter().map(|part| part.triangles.len()).sum();
        let read = median((0..5).map(|_| seconds(|| _ = read_model(&path)))) * 1e3;
        let prepare = median((0..5).map(|_| seconds(|| _ = Model::new(&desc)))) * 1e3;
        println!("| {count} | {read:.1} | {prepare:.1} | {:.2} |", (read + prepare) * 1e3 / count as f64);
    }
    Ok(())
}

/// Splits each triangle into four.
fn subdivide(glb: &mut Glb) {
    for primitive in glb.primitives() {
        let count = index(&glb.json["accessors"][index(&primitive["attributes"]["POSITION"])]["count"]);
        let bytes = glb.values(&primitive["indices"]);
        let corners: Vec<u32> = match index(&glb.json["accessors"][index(&primitive["indices"])]["componentType"]) {
            5123 => pod_collect_to_vec::<u8, u16>(&bytes).into_iter().map(u32::from).collect(),
            _ => pod_collect_to_vec(&bytes),
        };
        let (mut halves, mut edges, mut split) = (BTreeMap::new(), Vec::new(), Vec::new());
        for &[a, b, c] in corners.as_chunks().0 {
            let [ab, bc, ca] = [[a, b], [b, c], [c, a]].map(|[from, to]| {
                *halves.entry([from.min(to), from.max(to)]).or_insert_with(|| {
                    edges.push([from as usize, to as usize]);
                    (count + edges.len() - 1) as u32
                })
            });
            split.extend([a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca]);
        }
        let replace = |glb: &mut Glb, accessor: usize, bytes: &[u8], count: usize| {
            glb.json["accessors"][accessor]["bufferView"] = glb.store(bytes).into();
            glb.json["accessors"][accessor]["count"] = count.into();
        };
        for (name, accessor) in primitive["attributes"].as_object().into_iter().flatten() {
            let mut bytes = glb.values(accessor);
            let size = bytes.len() / count;
            for ends in &edges {
                let [from, to] = ends.map(|end| end * size..(end + 1) * size);
                if name == "POSITION" {
                    let [a, b] = [from, to].map(|span| Vec3::from_array(bytemuck::pod_read_unaligned(&bytes[span])));
                    bytes.extend(cast_slice(&a.midpoint(b).to_array()));
                } else {
                    bytes.extend_from_within(from);
                }
            }
            replace(glb, index(accessor), &bytes, count + edges.len());
        }
        replace(glb, index(&primitive["indices"]), cast_slice(&split), split.len());
        glb.json["accessors"][index(&primitive["indices"])]["componentType"] = 5125.into();
    }
}

struct Scene {
    world: World,
    gore: Gore,
    frames: puffin::GlobalFrameView,
}

impl Scene {
    fn new() -> Result<Self> {
        let rate = StepRate::default();
        let (world, gore) = (World::new(builtin::flat(), rate, 0)?, Gore::new(&Rules::builtin(), rate, 0));
        let frames = puffin::GlobalFrameView::default();
        puffin::GlobalProfiler::lock().emit_scope_snapshot();
        Ok(Self { world, gore, frames })
    }

    fn crowd(&mut self, model: &Arc<Model>, count: u32, offset: f32) -> Result<Vec<BodyId>> {
        let place = |n: u32| [(n % 16) as f32 * 2.2 + offset, 0.0, (n / 16) as f32 * 2.2 + offset];
        Ok((0..count).map(|n| self.world.spawn(&BodyDesc::new(model).at(place(n)))).collect::<Result<_, _>>()?)
    }

    /// The milliseconds of Rapier's step, the whole world's and the gore's.
    fn step(&mut self) -> [f64; 3] {
        let whole = seconds(|| self.world.step());
        puffin::GlobalProfiler::lock().new_frame();
        let mut around = Surroundings::default();
        around.scenery = Some(self.world.terrain());
        let gore = seconds(|| self.gore.step(self.world.events(), self.world.figures(), around));
        [self.rapier_seconds().expect("the profile has Rapier's scope"), whole, gore].map(|time| time * 1e3)
    }

    fn rapier_seconds(&self) -> Option<f64> {
        let view = self.frames.lock();
        let (frame, id) = (view.latest_frame()?.unpacked().ok()?, *view.scope_collection().fetch_by_name("rapier")?);
        let stream = &frame.thread_streams.values().next()?.stream;
        let tops = puffin::Reader::from_start(stream).flatten();
        let mut inner =
            tops.flat_map(|top| puffin::Reader::with_offset(stream, top.child_begin_position)).flatten().flatten();
        inner.find(|scope| scope.id == id).map(|scope| scope.record.duration_ns as f64 / 1e9)
    }

    fn report(&mut self, name: &str, steps: usize) {
        let times: Vec<[f64; 3]> = (0..steps).map(|_| self.step()).collect();
        let rapier = median(times.iter().map(|time| time[0]));
        let rest = median(times.iter().map(|time| time[1] - time[0]));
        let gore = median(times.iter().map(|time| time[2]));
        println!("| {name} | {rapier:.3} | {rest:.3} | {:.0}% | {gore:.3} |", rest / rapier * 100.0);
    }
}
