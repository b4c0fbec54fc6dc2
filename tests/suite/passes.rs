//! What each pass touches, and what it leaves alone.

use ash::vk;
use glam::Vec3;
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{Placement, Scenery, View};
use gristle_render::{Formats, Pass, Renderer, Target, TargetImage};
use gristle_vulkan::{Image, ImageDesc};

use crate::conventions::EVERYTHING;
use crate::pictures::*;
use crate::*;

#[test]
fn each_pass_changes_its_own_pixels_and_no_others() {
    let play = play_with(&EVERYTHING.replace("yard", "flat"), &[], 3.0);
    validated(|context| {
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        let mut picture = |passes: &[Pass]| painter.picture(&play, &only(&play, passes)).unwrap();
        let (level, bodies) = (picture(&[]), picture(&[Pass::Bodies]));
        let on_body = changed(&bodies, &level, 0);
        let horizon = project(&play, Vec3::from(play.camera.eye) + play.camera.forward().with_y(0.0) * 400.0).0.y;
        let gibs: Vec<(Vec3, f32)> =
            play.frame(1.0).gibs().map(|gib| (gib.transform.position.into(), gib.half_size[0] * 2.6)).collect();
        let hanging: Vec<(Vec3, f32)> = (0..12).map(|tenth| (Vec3::new(0.0, tenth as f32 * 0.1, 0.15), 0.2)).collect();
        let allowed = |pass, pixel: [u32; 2]| match pass {
            Pass::Stains => !on_body.contains(&pixel) && pixel[1] as f32 > horizon,
            Pass::Skin => on_body.contains(&pixel),
            Pass::Guts => within(&play, pixel, &hanging),
            Pass::Gibs => within(&play, pixel, &gibs),
            Pass::Particles => {
                within(&play, pixel, &hanging) || within(&play, pixel, &[(Vec3::new(-0.25, 1.2, 0.0), 0.95)])
            }
            _ => (64.0 - pixel[0] as f32).abs() < 27.0 * 1.5 && (84..126 + 27 * 2).contains(&pixel[1]),
        };
        for (&pass, least) in Pass::GORE.iter().zip([1500, 150, 200, 150, 40, 800]) {
            let touched = changed(&picture(&[Pass::Bodies, pass]), &bodies, 0);
            let strays: Vec<_> = touched.iter().filter(|&&pixel| !allowed(pass, pixel)).collect();
            assert!(
                touched.len() >= least && strays.is_empty(),
                "{pass:?} changed {} pixels, with {strays:?} astray",
                touched.len()
            );
        }
    });
}

#[test]
fn the_passes_run_in_order_and_each_has_a_time() {
    let play = play(EVERYTHING, 3.0);
    let timings = validated(|context| {
        Painter::new(context, &play, SIZE, Quality::FAST).unwrap().paint(&play, &Shot::of(&play)).unwrap().timings
    });
    let names: Vec<&str> = timings.iter().map(|timing| timing.pass.name()).collect();
    assert_eq!(names, ["body_shadows", "bodies", "stains", "skin", "guts", "gibs", "particles", "lens"]);
    assert!(timings.iter().all(|timing| timing.milliseconds.is_some() && timing.items > 0));
}

#[test]
fn an_empty_frame_records_no_command_and_changes_no_pixel() {
    let play = play(r#"{"bodies": [{}]}"#, 0.5);
    validated(|context| {
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        let [all, bodies] = [Shot::of(&play), only(&play, &[Pass::BodyShadows, Pass::Bodies])]
            .map(|shot| painter.picture(&play, &shot).unwrap());
        assert!(changed(&all, &bodies, 0).is_empty());

        let formats = [vk::Format::R16G16B16A16_SFLOAT, vk::Format::D32_SFLOAT];
        let usage = vk::ImageUsageFlags::SAMPLED;
        let claimed = usage | vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT;
        // SAFETY: nothing is submitted. The command buffer is never begun, so the layer reports any command in it.
        unsafe {
            let images = formats.map(|format| Image::new(&context.gpu, ImageDesc::new(format, SIZE, usage)).unwrap());
            let [color, depth] = images
                .each_ref()
                .map(Image::discarded)
                .map(|i| TargetImage::new(i.image, i.view, i.format, claimed, vk::ImageLayout::GENERAL));
            let pool = context
                .gpu
                .own("create a pool", |device| device.create_command_pool(&Default::default(), None))
                .unwrap();
            let info = vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1);
            let unbegun = context.gpu.device.allocate_command_buffers(&info).unwrap()[0];
            let mut renderer = Renderer::new(&context.host(), Formats::new(formats[0], Some(formats[1]))).unwrap();
            let view = View::new(
                play.camera.view_from_world().to_cols_array_2d(),
                play.camera.clip_from_view(1.0, Default::default()).to_cols_array_2d(),
            );
            renderer.record(unbegun, &Target::new(1, SIZE, color, Some(depth)), &view, &play.frame(1.0)).unwrap();

            let refusal = renderer
                .record(unbegun, &Target::new(1, SIZE, depth, Some(depth)), &view, &play.frame(1.0))
                .unwrap_err();
            assert!(refusal.to_string().starts_with("the colour image is D32_SFLOAT"), "{refusal}");
            let mut unsampled = depth;
            unsampled.usage = vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT;
            let refusal =
                renderer.record(unbegun, &Target::new(1, SIZE, color, Some(unsampled)), &view, &play.frame(1.0));
            assert_eq!(refusal.unwrap_err().to_string(), "the depth image was created without the usage SAMPLED");
            let singular = View::new([[0.0; 4]; 4], view.clip_from_view);
            assert!(
                renderer
                    .record(unbegun, &Target::new(1, SIZE, color, Some(depth)), &singular, &play.frame(1.0))
                    .is_err()
            );
            renderer.retire(1);
            assert!(renderer.timings().is_empty());
        }
    });
}

#[test]
fn a_stain_rides_the_door() {
    let text = r#"{"level": "yard", "camera": {"eye": [-3.5, 1.2, -1], "target": [-3.5, 1.2, -3]}, "settings": {"particles": "off"},
        "events": [{"stain": {"at": [-3.3, 1.2, -3], "dir": [0, 0, -1], "radius": 0.06}}]}"#;
    let mut play = play(text, 0.0);
    validated(|context| {
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        for seconds in [0.2, 1.75, 5.25] {
            play.run_to(seconds).unwrap();
            let terrain = play.world.terrain();
            let Placement::Moving(door) = terrain.placement(terrain.level().prop_surface(0)) else {
                panic!("the door is fixed")
            };
            let spot = Vec3::from(door.position) + glam::Quat::from_array(door.rotation) * Vec3::new(0.7, 1.2, 0.025);
            let [with, without] =
                [&[Pass::Stains][..], &[]].map(|passes| painter.picture(&play, &only(&play, passes)).unwrap());
            let touched = changed(&with, &without, 8);
            let with_runs: Vec<_> = (0..11).map(|tenth| (spot - Vec3::Y * 0.1 * tenth as f32, 0.12)).collect();
            assert!(
                touched.len() > 40 && touched.iter().all(|&pixel| within(&play, pixel, &with_runs)),
                "at {seconds} s"
            );
        }
    });
}

#[test]
fn massacre_s_pools_reach_their_stated_coverage_however_much_else_is_flowing() {
    let play = play("massacre", 6.0);
    crate::pictures::painting(&play, gristle::scene::Quality::FAST, |painter| {
        let whole = painter.picture(&play, &gristle::scene::Shot::of(&play)).unwrap();
        let coverage = painter.coverage(&play, &whole, gristle_render::Pass::Stains).unwrap();
        assert!(coverage > 0.3, "{coverage}");
    });
}

#[test]
fn skirmish_has_its_stated_coverage() {
    let report = report(&["bench", "skirmish", "--frames", "1", "--size", "960x540", "--validate"]);
    let passes = report["scenarios"][0]["passes"].as_array().unwrap();
    for (name, items, least) in
        [("stains", 32, 0.1), ("skin", 16, 0.02), ("guts", 4, 0.002), ("gibs", 16, 0.005), ("lens", 6, 0.05)]
    {
        let pass = passes.iter().find(|pass| pass["name"] == name).unwrap();
        assert!(pass["items"].as_u64().unwrap() >= items && pass["coverage"].as_f64().unwrap() >= least, "{pass}");
    }
}
