//! Stains and skin in a host's G-buffer.

use ash::vk::{Format, ImageUsageFlags as Use};
use gristle_core::{Gore, Segment, StainDesc, StainKind, Surroundings, UpAxis, View};
use gristle_render::{
    Formats, GBuffer, GBufferChannel, GBufferFormats, NormalEncoding, Pass, Renderer, Target, TargetImage,
};

use super::engine::gpu::COLOR_LAYER;
use super::engine::packet::Wounds;
use super::*;
use crate::pictures::{changed, gap};

/// The mean difference between two pictures, in some of their pixels.
fn mean_gap(a: &RgbaImage, b: &RgbaImage, pixels: &[[u32; 2]]) -> f32 {
    pixels.iter().map(|&[x, y]| f32::from(gap(&a[(x, y)], &b[(x, y)]))).sum::<f32>() / pixels.len() as f32
}

on_both!(forward_and_deferred_pictures_agree_and_so_does_the_material);
fn forward_and_deferred_pictures_agree_and_so_does_the_material(actor: &'static Actor) {
    let mut game = Game::new(actor);
    game.hit([-0.04, 1.33], "blade");
    game.hit([0.05, 1.12], "pistol");
    game.hit([-0.1, 0.6], "pistol");
    game.gristle.sever(game.body, Segment::ArmL).unwrap();
    game.run(200);
    let views =
        [[Vec3::new(0.45, 1.3, 0.85), Vec3::new(0.05, 1.3, 0.0)], [Vec3::new(1.3, 1.3, 1.5), Vec3::new(0.3, 0.4, 0.0)]];
    on_device(|gpu| {
        let [mut forward, mut deferred] = [false, true].map(|is_deferred| engine(gpu, actor, is_deferred));
        for [eye, target] in views {
            game.look(eye, target);
            let mut picture = |engine: &mut Engine, wounds, skipped: &[Pass]| {
                game.packet.style.wounds = wounds;
                engine.skipped = skipped.into();
                game.picture(engine)
            };
            let expected = picture(&mut forward, Wounds::Pass, &[]);
            let clean = picture(&mut deferred, Wounds::Pass, &[Pass::Stains, Pass::Skin]);
            let bloody = changed(&expected, &clean, 16);
            let whole_effect = mean_gap(&expected, &clean, &bloody);
            assert!(bloody.len() > 3000 && whole_effect > 50.0, "{} pixels by {whole_effect}", bloody.len());
            let others = [
                ("deferred", picture(&mut deferred, Wounds::Pass, &[])),
                ("material", picture(&mut forward, Wounds::Material, &[])),
                ("deferred-material", picture(&mut deferred, Wounds::Material, &[])),
            ];
            for (name, other) in others {
                let in_blood = mean_gap(&expected, &other, &bloody);
                // Most are the glints on pools, which a G-buffer leaves to the engine.
                let outliers = changed(&expected, &other, 40).len();
                assert!(
                    in_blood < 0.15 * whole_effect && outliers * 8 < bloody.len(),
                    "{name}: {in_blood} of {whole_effect}, and {outliers} of {}",
                    bloody.len()
                );
            }
        }
    });
}

const SIDE: vk::Extent2D = vk::Extent2D { width: 64, height: 64 };
const BEFORE: [u8; 4] = [200, 190, 180, 170];

/// Each image of a G-buffer, in the middle of a pool and beside it. The host's world has z up, and is seen from above.
fn pool_in(gpu: &Gpu, layout: GBufferFormats) -> [[[u8; 4]; 2]; 3] {
    let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), 0);
    gore.stain(StainDesc::new(StainKind::Pool, Vec3::ZERO, Vec3::Y, 0.4)).unwrap();
    (0..300).for_each(|_| gore.step(&[], [], Surroundings::default()));
    let looking = glam::camera::rh::view::look_at_mat4(Vec3::Z, Vec3::ZERO, Vec3::Y);
    // In view space the floor faces along +x, and in the world along +z.
    let turn = Mat4::from_rotation_y(std::f32::consts::FRAC_PI_2);
    let projection = glam::camera::rh::proj::directx::orthographic(-1.0, 1.0, 1.0, -1.0, 0.0, 2.0) * turn.inverse();
    let mut view = View::new((turn * looking).to_cols_array_2d(), projection.to_cols_array_2d());
    view.up = UpAxis::Z;

    let usage = Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC | Use::TRANSFER_DST;
    let [color, images @ ..] = [(); 4].map(|()| gpu.image(Format::R8G8B8A8_UNORM, SIDE, usage, 1).unwrap());
    let usage = Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED | Use::TRANSFER_DST;
    let depth = gpu.image(Format::D32_SFLOAT, SIDE, usage, 1).unwrap();
    let mut formats = Formats::new(color.format, Some(depth.format));
    formats.gbuffer = Some(layout);
    let mut target = Target::new(1, [SIDE.width, SIDE.height], color, Some(depth));
    let copies = images.map(|_| gpu.buffer(64 * 64 * 4, vk::BufferUsageFlags::TRANSFER_DST).unwrap());
    let range =
        |aspect_mask| [vk::ImageSubresourceRange::default().aspect_mask(aspect_mask).level_count(1).layer_count(1)];
    // SAFETY: the images are as the target says, and the frame is waited for.
    unsafe {
        let mut renderer = Renderer::new(&gpu.host, formats).unwrap();
        let Gpu { device, commands, .. } = gpu;
        let general = vk::ImageLayout::GENERAL;
        let record = || {
            let floor = vk::ClearDepthStencilValue { depth: 0.5, stencil: 0 };
            device.cmd_clear_depth_stencil_image(
                *commands,
                depth.image,
                general,
                &floor,
                &range(vk::ImageAspectFlags::DEPTH),
            );
            let before = vk::ClearColorValue { float32: BEFORE.map(|level| f32::from(level) / 255.0) };
            for TargetImage { image, .. } in images {
                device.cmd_clear_color_image(*commands, image, general, &before, &range(vk::ImageAspectFlags::COLOR));
            }
            let frame = gore.frame(1.0);
            let refused = renderer.record_passes(*commands, &target, &view, &frame, &[Pass::Stains]).unwrap_err();
            assert!(refused.to_string().contains("no G-buffer albedo image"), "{refused}");
            target.gbuffer.insert(GBuffer::new(images[0], images[1])).material = layout.material.map(|_| images[2]);
            renderer.record_passes(*commands, &target, &view, &frame, &[Pass::Stains])?;
            gpu.barrier();
            let region = [vk::BufferImageCopy::default().image_subresource(COLOR_LAYER).image_extent(SIDE.into())];
            for (image, copy) in images.iter().zip(&copies) {
                device.cmd_copy_image_to_buffer(*commands, image.image, general, copy.handle, &region);
            }
            Ok(())
        };
        gpu.run(record).unwrap();
    }
    copies.map(|copy| [32 * 64 + 32, 0].map(|pixel| copy.bytes.as_chunks().0[pixel]))
}

#[test]
fn a_pool_writes_each_layout_s_own_channels_and_leaves_the_rest() {
    let unorm = Format::R8G8B8A8_UNORM;
    let is_near = |actual: &[u8], expected: &[u8]| actual.iter().zip(expected).all(|(a, b)| a.abs_diff(*b) <= 12);
    on_device(|gpu| {
        let mut plain = GBufferFormats::new(unorm, unorm, NormalEncoding::Unsigned, GBufferChannel::AlbedoAlpha);
        plain.view_space_normals = true;
        plain.gamma_encoded = true;
        let [[gamma, beside_albedo], [normal, beside_normal], [untouched, _]] = pool_in(gpu, plain);
        assert_eq!([beside_albedo, beside_normal, untouched], [BEFORE; 3]);
        assert!(gamma[0] > 2 * gamma[1] && gamma[0] < 160 && gamma[3] < 80, "{gamma:?}");
        assert!(is_near(&normal, &[255, 128, 128]) && normal[3] == BEFORE[3], "{normal:?}");

        let mut packed =
            GBufferFormats::new(unorm, unorm, NormalEncoding::OctahedralUnsigned, GBufferChannel::NormalBlue);
        packed.material = Some(unorm);
        packed.smoothness = true;
        packed.metallic = Some(GBufferChannel::MaterialGreen);
        let [[linear, _], [normal, _], [material, beside]] = pool_in(gpu, packed);
        assert!(2 * linear[0] < gamma[0] && linear[3] == BEFORE[3], "{linear:?}");
        assert!(is_near(&normal, &[128, 128, 255 - gamma[3]]) && normal[3] == BEFORE[3], "{normal:?}");
        assert_eq!([material, beside], [[BEFORE[0], 0, BEFORE[2], BEFORE[3]], BEFORE]);

        let cases = [
            (unorm, NormalEncoding::Unsigned, GBufferChannel::MaterialRed, "has no `material`"),
            (unorm, NormalEncoding::Unsigned, GBufferChannel::NormalBlue, "normal's z"),
            (unorm, NormalEncoding::Signed, GBufferChannel::NormalAlpha, "cannot hold Signed normals"),
            (Format::R16G16_SFLOAT, NormalEncoding::Signed, GBufferChannel::AlbedoAlpha, "cannot hold Signed normals"),
            (
                Format::R16G16_SFLOAT,
                NormalEncoding::OctahedralSigned,
                GBufferChannel::NormalAlpha,
                "R16G16_SFLOAT lacks",
            ),
        ];
        for (normal, encoding, channel, cause) in cases {
            let mut formats = Formats::new(unorm, Some(Format::D32_SFLOAT));
            formats.gbuffer = Some(GBufferFormats::new(unorm, normal, encoding, channel));
            // SAFETY: it records nothing.
            let refused = unsafe { Renderer::new(&gpu.host, formats) }.err().unwrap().to_string();
            assert!(refused.contains(cause), "{refused}");
        }
    });
}
