//! Characters that a host draws and animates itself. The host is the engine of the `ash_host` example.

mod cuts;
mod deferred;
mod device;
#[path = "../../../examples/ash_host/engine/mod.rs"]
mod engine;
mod facade;
mod holes;
mod includes;
mod joints;
mod meshes;
mod running;
mod scenery;
mod snapshots;
mod worlds;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ash::vk;
use glam::{Mat4, Vec2, Vec3};
use gristle_core::{BodyId, Character, HostSpace, Matrix, Profile, Rules, StepRate};
use gristle_physics::Gristle;
use image::RgbaImage;

use crate::pictures::validated;
use crate::*;
use engine::gpu::Gpu;
use engine::mesh::Asset;
use engine::packet::{Camera, Packet};
use engine::{Engine, animation, loader, room};

const SIZE: vk::Extent2D = vk::Extent2D { width: 480, height: 360 };
const FRAME: Duration = Duration::from_nanos(16_666_667);

/// A character as the engine has it, and as Gristle does.
struct Actor {
    asset: Asset,
    character: Character,
}

impl Actor {
    fn load(path: &Path) -> Self {
        let asset = loader::load(path).unwrap();
        Self { character: Character::new(&asset.for_gristle().unwrap()).unwrap(), asset }
    }

    /// The joint matrices of each of its meshes.
    fn stride(&self, entity: Mat4, swing: f32) -> Vec<Vec<Matrix>> {
        self.asset.joint_matrices(&animation::stride(&self.asset, entity, swing))
    }

    /// Where the engine's own skinning puts each vertex of its first mesh.
    fn skin(&self, matrices: &[Matrix]) -> Vec<Vec3> {
        let vertices = self.asset.meshes[0].vertices.iter();
        let skinned = vertices.map(|vertex| {
            let by = |joint: u16| Mat4::from_cols_array_2d(&matrices[usize::from(joint)]);
            (0..4).map(|at| by(vertex.joints[at]).transform_point3(vertex.position.into()) * vertex.weights[at]).sum()
        });
        skinned.collect()
    }

    /// The vertex of its first mesh that a look along -z meets, near a point of the standing body.
    fn vertex_in_front(&self, near: Vec2) -> usize {
        let skin = self.skin(&self.stride(Mat4::IDENTITY, 0.0)[0]);
        let close = (0..skin.len()).filter(|&index| skin[index].truncate().distance(near) < 0.025);
        close.max_by(|&a, &b| skin[a].z.total_cmp(&skin[b].z)).unwrap()
    }
}

static DUMMY: LazyLock<Actor> = LazyLock::new(|| Actor::load(&root().join("assets/data/dummy.glb")));
static CASUAL: LazyLock<Actor> = LazyLock::new(|| Actor::load(cast::data("models/casual.glb").as_ref()));

/// The dummy as the engine has it, and its joint matrices as it stands at the origin.
pub fn dummy_at_rest() -> (&'static Character, Vec<Matrix>) {
    (&DUMMY.character, DUMMY.stride(Mat4::IDENTITY, 0.0).swap_remove(0))
}

/// A game with one body.
struct Game {
    actor: &'static Actor,
    gristle: Gristle,
    body: BodyId,
    packet: Packet,
}

impl Game {
    fn new(actor: &'static Actor) -> Self {
        Self::with(actor, Profile::default(), StepRate::default())
    }

    fn with(actor: &'static Actor, profile: Profile, rate: StepRate) -> Self {
        let mut gristle = Gristle::with_rules(room::level(), HostSpace::default(), &Rules::builtin(), rate, 0).unwrap();
        let body = gristle
            .add_body_of_kind(&actor.character, &actor.stride(Mat4::IDENTITY, 0.0)[0], &Arc::new(profile))
            .unwrap();
        let mut game = Self { actor, gristle, body, packet: Packet::default() };
        game.pose(Mat4::IDENTITY, 0.0);
        game
    }

    fn pose(&mut self, entity: Mat4, swing: f32) {
        let matrices = self.actor.stride(entity, swing);
        self.gristle.pose(self.body, &self.actor.character, &matrices[0]).unwrap();
        self.packet.animated.insert(self.body, matrices);
    }

    /// Where the engine draws a vertex of the living body.
    fn drawn(&self, vertex: usize) -> Vec3 {
        self.actor.skin(&self.packet.animated[&self.body][0])[vertex]
    }

    /// Hits the front of the body, near a point of it as it stands at the origin.
    fn hit(&mut self, near: [f32; 2], weapon: &str) {
        let at = self.drawn(self.actor.vertex_in_front(near.into()));
        self.gristle.hit(self.body, at, Vec3::NEG_Z, weapon).unwrap();
    }

    fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.gristle.step(FRAME));
        self.gristle.snapshot(&mut self.packet.snapshot);
    }

    fn look(&mut self, eye: Vec3, target: Vec3) {
        self.packet.cameras = vec![Camera { eye, target, meshes: 0..self.actor.asset.meshes.len() }];
    }

    fn picture(&self, engine: &mut Engine) -> RgbaImage {
        engine.draw(&self.packet).unwrap();
        engine.picture().unwrap()
    }

    /// Where a point is in the picture.
    fn project(&self, point: Vec3) -> Vec2 {
        let [view, projection] = self.packet.cameras[0].matrices(SIZE);
        ((projection * view).project_point3(point).truncate() + 1.0) / 2.0
            * Vec2::new(SIZE.width as f32, SIZE.height as f32)
    }
}

/// Runs `test` on the engine's own device, under the validation layer.
fn on_device(test: impl FnOnce(&Gpu)) {
    validated(|context| {
        let mut gpu = Gpu::new(&context.instance.raw, false).unwrap();
        gpu.host.defers_pipelines = true;
        test(&gpu);
    });
}

fn engine<'a>(gpu: &'a Gpu, actor: &Actor, is_deferred: bool) -> Engine<'a> {
    Engine::new(gpu, SIZE, is_deferred, &actor.asset, &actor.character).unwrap()
}

/// Makes a function of an actor into a test on the dummy, and one on a textured character of seven meshes.
macro_rules! on_both {
    ($check:ident) => {
        mod $check {
            #[test]
            fn dummy() {
                super::$check(&crate::hosted::DUMMY);
            }
            #[test]
            #[ignore = "needs GRISTLE_TEST_DATA"]
            fn casual() {
                super::$check(&crate::hosted::CASUAL);
            }
        }
    };
}
use on_both;
