mod engine;

use std::time::Duration;

use anyhow::{Context, Result};
use ash::vk;
use glam::{Mat4, Vec3};
use gristle_physics::prelude::*;
use gristle_render::{Formats, Host, Pass, Renderer, Target, TargetImage};

use engine::{Engine, Mesh};

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("give the path of a skinned .glb file")?;
    let meshes = engine::load(&path)?;
    let floor = engine::floor();

    let mut level = Level::default();
    level.add_mesh(&floor.positions, &floor.triangles);
    let mut gristle = Gristle::new(level)?;
    let character = gristle.register(&meshes.iter().map(describe).collect::<Vec<_>>())?;
    let snapshot = play(&mut gristle, &character, &meshes[0])?;
    draw(&snapshot, &character, &meshes, &floor)
}

fn describe(mesh: &Mesh) -> SkinnedMesh {
    let joints = mesh.joints.iter().map(|joint| SkinJoint::new(&joint.name, joint.parent, joint.inverse_bind));
    let vertices = (0..mesh.positions.len())
        .map(|at| Vertex::new(mesh.positions[at], mesh.normals[at], mesh.joint_indices[at], mesh.weights[at]));
    SkinnedMesh::new(joints.collect(), vertices.collect(), mesh.triangles.clone())
}

fn play(gristle: &mut Gristle, character: &Character, first_mesh: &Mesh) -> Result<Snapshot> {
    let body = gristle.add_body(character, &first_mesh.joint_matrices(Mat4::IDENTITY))?;
    let mut snapshot = Snapshot::default();
    for frame in 0..150 {
        let entity = Mat4::from_rotation_y(frame as f32 * -0.003);
        gristle.pose(body, character, &first_mesh.joint_matrices(entity))?;
        if frame == 10 {
            gristle.hit(body, [0.0, 1.3, 0.12], [0.0, 0.0, -1.0], "blade")?;
        }
        if frame == 30 {
            gristle.sever(body, Segment::ArmL)?;
        }
        gristle.step(Duration::from_secs(1) / 60);
        gristle.snapshot(&mut snapshot);
    }
    Ok(snapshot)
}

fn start_renderer() -> Result<(Engine, Renderer)> {
    let (instance, gpu, family) = engine::find_gpu()?;
    let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
    let mut info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
    // SAFETY: the instance is for Vulkan 1.3, and the device lasts until the process ends.
    let (device, host) = unsafe { Host::create_device(&instance, gpu, &mut info) }?;
    // SAFETY: the same, and the renderer is dropped only after its one frame has finished.
    let renderer = unsafe { Renderer::new(&host, Formats::new(engine::COLOR, Some(engine::DEPTH))) }?;

    let includes = gristle_shaders::WGSL;
    let shader = [includes.vertex, includes.fragment, include_str!("shader.wgsl")].concat();
    Ok((Engine::new(&instance, gpu, device, family, &shader)?, renderer))
}

fn draw(snapshot: &Snapshot, character: &Character, meshes: &[Mesh], floor: &Mesh) -> Result<()> {
    let (engine, mut renderer) = start_renderer()?;
    let looking = glam::camera::rh::view::look_at_mat4(Vec3::new(1.2, 1.5, 2.6), Vec3::new(0.2, 0.8, 0.0), Vec3::Y);
    let flip_y = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
    let projection = flip_y * glam::camera::rh::proj::directx::perspective(0.8, 1.0, 0.1, 50.0);
    let frame = snapshot.frame();

    let mut wounds = Vec::new();
    frame.write_wounds(&mut wounds);
    let scene = engine.begin_scene(projection * looking, &wounds)?;
    scene.draw(floor, None, &[Mat4::IDENTITY.to_cols_array_2d()], Draw::UNTOUCHED)?;
    let mut matrices: Vec<Matrix> = Vec::new();
    for draw in frame.draws() {
        for (mesh, bound) in meshes.iter().zip(character.meshes()) {
            bound.joint_matrices(&draw, &mut matrices)?;
            scene.draw(mesh, Some(bytemuck::cast_slice(bound.rest_vertices())), &matrices, draw.constants)?;
        }
    }
    scene.end();

    let [color, depth] = [&engine.color, &engine.depth]
        .map(|own| TargetImage::new(own.image, own.view, own.format, own.usage, vk::ImageLayout::GENERAL));
    let target = Target::new(1, engine::SIZE, color, Some(depth));
    let view = View::new(looking.to_cols_array_2d(), projection.to_cols_array_2d());
    // SAFETY: the buffer is recording, outside any render pass, and the images are as the target says.
    unsafe { renderer.record_passes(engine.commands, &target, &view, &frame, Pass::INTERIOR_AND_GORE) }?;

    engine.submit_and_wait()?.save("first-blood.png")?;
    // SAFETY: frame 1 has finished.
    unsafe { renderer.retire(1) };
    Ok(())
}
