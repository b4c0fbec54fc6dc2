//! The one call that adds Gristle's needs to a host's device.

use gristle_render::{Features, Formats, Host, Renderer};

use super::*;

const PRIORITIES: [f32; 1] = [1.0];

#[test]
fn the_needs_are_added_however_the_host_lists_its_features() {
    validated(|context| {
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(context.queue_family)
            .queue_priorities(&PRIORITIES)];
        let bare = || vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        let own = vk::PhysicalDeviceFeatures::default().fill_mode_non_solid(true);
        let mut chained = vk::PhysicalDeviceFeatures2::default().features(own);
        let mut newer = vk::PhysicalDeviceVulkan13Features::default().maintenance4(true);
        let mut single = vk::PhysicalDeviceDynamicRenderingFeatures::default();
        let infos = [
            bare(),
            bare().enabled_features(&own),
            bare().push_next(&mut chained).push_next(&mut newer),
            bare().push_next(&mut single),
        ];
        for mut info in infos {
            // SAFETY: the descriptions are valid, and nothing is submitted.
            unsafe {
                let (device, host) =
                    Host::create_device(&context.instance.raw, context.physical_device, &mut info).unwrap();
                // The validation layer refuses a pipeline without dynamic rendering, and this barrier without its feature.
                drop(Renderer::new(&host, Formats::new(vk::Format::R8G8B8A8_SRGB, None)).unwrap());
                let pool = device.create_command_pool(&Default::default(), None).unwrap();
                let wanted = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
                let commands = device.allocate_command_buffers(&wanted).unwrap()[0];
                device.begin_command_buffer(commands, &Default::default()).unwrap();
                device.cmd_pipeline_barrier2(commands, &Default::default());
                device.destroy_command_pool(pool, None);
                device.destroy_device(None);
            }
        }
        assert_eq!(
            [chained.features.fill_mode_non_solid, chained.features.dual_src_blend, newer.maintenance4],
            [vk::TRUE; 3]
        );

        // SAFETY: the description that is lent has its features.
        let (seen, features) = unsafe {
            let read = |info: &vk::DeviceCreateInfo| *info.p_enabled_features;
            Features::add_to(&context.instance.raw, context.physical_device, &mut bare().enabled_features(&own), read)
                .unwrap()
        };
        assert_eq!([seen.fill_mode_non_solid, seen.dual_src_blend], [vk::TRUE; 2]);
        assert_eq!(features, context.features);
    });
}

#[test]
fn what_is_missing_is_named() {
    validated(|context| {
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(context.queue_family)
            .queue_priorities(&PRIORITIES)];
        let extensions = [c"VK_NONE_no_such_thing".as_ptr()];
        let bare = vk::DeviceCreateInfo::default();
        let cases = [
            (
                bare.queue_create_infos(&queues).enabled_extension_names(&extensions),
                "the device lacks VK_NONE_no_such_thing",
            ),
            (bare, "the device is given no queue that can draw"),
        ];
        for (mut info, message) in cases {
            // SAFETY: it is refused before Vulkan sees it.
            let outcome = unsafe { Host::create_device(&context.instance.raw, context.physical_device, &mut info) };
            assert_eq!(outcome.err().unwrap().to_string(), message);
        }
    });
}
