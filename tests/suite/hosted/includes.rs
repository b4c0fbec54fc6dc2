//! The includes for hosts, in each of their three languages.

use ash::vk::{BufferUsageFlags as BufferUse, DescriptorType, Format, ImageUsageFlags as Use};
use gristle::gpu::{Context, Submitter};
use gristle_core::{RestVertex, Segment};
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, Depth, Image, ImageDesc, Memory, PipelineDesc, Usage, VertexInput,
};
use naga::back::spv;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use super::*;
use crate::host::shader;
use crate::pictures::{assert_alike, changed};

const SIDE: [u32; 2] = [400, 400];

/// The vertex and fragment shaders of the probe in WGSL, as SPIR-V.
fn wgsl_probe() -> [Vec<u8>; 2] {
    let text = [gristle_shaders::WGSL.vertex, gristle_shaders::WGSL.fragment, include_str!("../../shaders/probe.wgsl")]
        .concat();
    let module = naga::front::wgsl::parse_str(&text).unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
    [0, 1].map(|entry| {
        let mut module = module.clone();
        module.entry_points = vec![module.entry_points[entry].clone()];
        module.entry_points[0].name = "main".into();
        let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).unwrap();
        let options = spv::Options { flags: spv::WriterFlags::empty(), lang_version: (1, 3), ..Default::default() };
        bytemuck::cast_slice(&spv::write_vec(&module, &info, &options, None).unwrap()).into()
    })
}

/// The albedo, the normals, and the roughness, occlusion and cover that a probe gives for the body.
fn probe(context: &Context, game: &Game, [vertex, fragment]: [&[u8]; 2]) -> [RgbaImage; 3] {
    let gpu = &context.gpu;
    let frame = game.packet.snapshot.frame();
    let mut rows = Vec::new();
    frame.write_wounds(&mut rows);
    let mesh = &game.actor.character.meshes()[0];
    let filled = |bytes: &[u8], usage| Buffer::filled(gpu, [bytes].into_iter(), usage).unwrap();
    let wounds = filled(bytemuck::cast_slice(&rows), BufferUse::STORAGE_BUFFER);
    let constants = filled(bytemuck::bytes_of(&frame.draws().next().unwrap().constants), BufferUse::UNIFORM_BUFFER);
    let vertices = filled(bytemuck::cast_slice(mesh.rest_vertices()), BufferUse::VERTEX_BUFFER);
    let indices = filled(bytemuck::cast_slice(mesh.indices()), BufferUse::INDEX_BUFFER);
    // SAFETY: every device has these formats.
    let image = |format, usage| unsafe { Image::new(gpu, ImageDesc::new(format, SIDE, usage)) }.unwrap();
    let colors = [(); 3].map(|()| image(Format::R8G8B8A8_SRGB, Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC));
    let depth = image(Format::D32_SFLOAT, Use::DEPTH_STENCIL_ATTACHMENT);
    let bytes = (SIDE[0] * SIDE[1] * 4) as usize;
    let copies = [(); 3].map(|()| Buffer::new(gpu, bytes, BufferUse::TRANSFER_DST, Memory::Download).unwrap());

    let bindings = Bindings::new(gpu, &[&[DescriptorType::STORAGE_BUFFER, DescriptorType::UNIFORM_BUFFER]]).unwrap();
    let set = bindings.allocate(0).unwrap();
    let attributes = vec![(Format::R32G32B32_SFLOAT, 0), (Format::R32G32B32_UINT, 12)];
    let desc = PipelineDesc {
        vertex,
        fragment: Some(fragment),
        inputs: vec![VertexInput { stride: size_of::<RestVertex>(), rate: vk::VertexInputRate::VERTEX, attributes }],
        colors: vec![Format::R8G8B8A8_SRGB; 3],
        depth: Depth::Write(Format::D32_SFLOAT),
        ..Default::default()
    };
    // SAFETY: the description fits every probe, and the set is new.
    let pipeline = unsafe {
        set.write(&[Binding::Storage(wounds.handle()), Binding::Uniforms(constants.handle(), constants.size())]);
        desc.build(&bindings, vk::PipelineCache::null()).unwrap()
    };
    let area = vk::Extent2D { width: SIDE[0], height: SIDE[1] }.into();
    let record = |commands: Commands| {
        let mut colors = colors.each_ref().map(Image::discarded);
        let mut depth = depth.discarded();
        commands.prepare(colors.iter_mut().map(|color| (color, Usage::COLOR)).chain([(&mut depth, Usage::DEPTH)]));
        commands.render(area, colors.map(|color| color.cleared(0.0)), Some(depth.cleared(1.0)), || {
            commands.bind_pipeline(*pipeline);
            commands.bind_set(&bindings, &set);
            commands.set_viewport(area, false);
            commands.set_front_face(true);
            commands.set_depth_test(vk::CompareOp::LESS);
            commands.bind_vertices(0, vertices.handle(), 0);
            commands.bind_indices(indices.handle(), 0);
            commands.draw_indexed(0..mesh.indices().len() as u32, 0);
        });
        commands.prepare(colors.iter_mut().map(|color| (color, Usage::COPIED_FROM)));
        colors.iter().zip(&copies).for_each(|(color, copy)| commands.copy_to_buffer(color, copy.handle(), SIDE));
        Ok(())
    };
    // SAFETY: all that it binds outlives the wait.
    unsafe { Submitter::new(context).unwrap().run(record) }.unwrap();
    copies.map(|mut copy| RgbaImage::from_raw(SIDE[0], SIDE[1], copy.bytes().to_vec()).unwrap())
}

#[test]
fn all_three_languages_cut_and_wound_alike() {
    let mut clean = Game::new(&DUMMY);
    clean.run(1);
    let mut game = Game::new(&DUMMY);
    game.hit([0.06, 1.35], "blade");
    game.hit([-0.05, 1.1], "shotgun");
    game.gristle.sever(game.body, Segment::ArmL).unwrap();
    game.run(120);
    let wgsl = wgsl_probe();
    validated(|context| {
        let glsl = ["probe.vert", "probe.frag"].map(shader);
        let [whole, expected] = [&clean, &game].map(|game| probe(context, game, glsl));
        for (whole, marked) in whole.iter().zip(&expected) {
            let both = changed(whole, marked, 8).into_iter().filter(|&[x, y]| marked[(x, y)][3] > 0);
            assert!(both.count() > 1000, "the marks change too little of one output");
        }
        let covered = |picture: &RgbaImage, side: u32| {
            picture.enumerate_pixels().filter(|(x, _, pixel)| x / 200 == side && pixel[3] > 0).count()
        };
        let hole = covered(&whole[0], 0) - covered(&expected[0], 0);
        assert!((200..800).contains(&hole), "its right side lacks only the crater, and not {hole} pixels");
        assert!(covered(&whole[0], 1) > covered(&expected[0], 1) + 2000, "its left arm is gone");

        let others = [("hlsl", ["probe.hlsl.vert", "probe.hlsl.frag"].map(shader)), ("wgsl", [&wgsl[0][..], &wgsl[1]])];
        for (language, shaders) in others {
            for (actual, expected) in probe(context, &game, shaders).iter().zip(&expected) {
                assert_alike(language, actual, expected, 0.01, 0);
            }
        }
    });
}
