//! A game with no window, which runs a frame at a time.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::asset::UnapprovedPathMode;
use bevy::camera::RenderTarget;
use bevy::ecs::message::MessageCursor;
use bevy::light::{CascadeShadowConfigBuilder, DirectionalLightShadowMap};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PipelineCache, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::{InstanceFlags, RenderCreation, WgpuSettings};
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_gristle::prelude::*;

use crate::logs::Logs;
use crate::picture::Picture;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub fn dummy() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/data/dummy.glb").canonicalize().unwrap()
}

pub struct Game {
    pub app: App,
    pub logs: Logs,
    /// The frames that have been drawn since any pipeline waited for a shader to load.
    whole_frames: Arc<AtomicUsize>,
}

impl Game {
    /// One that draws, under the validation layer.
    pub fn new() -> Self {
        Self::with(|plugins| plugins.disable::<PipelinedRenderingPlugin>())
    }

    /// One with no device, as a server is.
    pub fn blind() -> Self {
        Self::with(|plugins| plugins.set(renderer(WgpuSettings { backends: None, ..default() }.into())))
    }

    pub fn with(change: impl FnOnce(PluginGroupBuilder) -> PluginGroupBuilder) -> Self {
        let mut game = Self::unfinished(change);
        game.finish();
        game
    }

    /// One that plugins can still be added to.
    pub fn unfinished(change: impl FnOnce(PluginGroupBuilder) -> PluginGroupBuilder) -> Self {
        let logs = Logs::start();
        let validated = WgpuSettings { instance_flags: InstanceFlags::DEBUG | InstanceFlags::VALIDATION, ..default() };
        let plugins = DefaultPlugins
            .build()
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
            .set(AssetPlugin {
                unapproved_path_mode: UnapprovedPathMode::Allow,
                watch_for_changes_override: Some(false),
                ..default()
            })
            .set(renderer(validated.into()));
        let mut app = App::new();
        app.add_plugins(change(plugins).with_gristle())
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(DirectionalLightShadowMap { size: 1024 })
            .insert_resource(ClearColor(Color::srgb(0.5, 0.65, 0.85)))
            .insert_resource(GlobalAmbientLight { brightness: 450.0, ..default() });
        let whole_frames = Arc::new(AtomicUsize::new(0));
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            let frames = whole_frames.clone();
            let count = move |cache: Res<PipelineCache>| match cache.waiting_pipelines().next() {
                Some(_) => frames.store(0, Ordering::SeqCst),
                None => _ = frames.fetch_add(1, Ordering::SeqCst),
            };
            render_app.add_systems(Render, count.in_set(RenderSystems::Cleanup));
        }
        Self { app, logs, whole_frames }
    }

    pub fn finish(&mut self) {
        self.app.finish();
        self.app.cleanup();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn gristle(&self) -> &GristleWorld {
        self.app.world().resource()
    }

    pub fn get<C: Component + Clone>(&self, entity: Entity) -> C {
        self.app.world().get::<C>(entity).unwrap().clone()
    }

    pub fn place_of(&self, entity: Entity) -> Vec3 {
        self.get::<GlobalTransform>(entity).translation()
    }

    pub fn pieces_of(&self, body: Entity) -> Vec<Entity> {
        self.app.world().get::<Pieces>(body).map(|pieces| pieces.to_vec()).unwrap_or_default()
    }

    /// The entity under `top` whose name ends so.
    pub fn named(&self, top: Entity, name: &str) -> Entity {
        fn search(world: &World, entity: Entity, name: &str) -> Option<Entity> {
            let own = world.get::<Name>(entity).is_some_and(|own| own.ends_with(name)).then_some(entity);
            own.or_else(|| world.get::<Children>(entity)?.iter().find_map(|child| search(world, child, name)))
        }
        search(self.app.world(), top, name).unwrap()
    }

    pub fn send(&mut self, message: impl Message) {
        self.world().write_message(message);
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world().spawn(bundle).id()
    }

    pub fn scene(&self, path: &Path) -> WorldAssetRoot {
        WorldAssetRoot(
            self.app.world().resource::<AssetServer>().load(GltfAssetLabel::Scene(0).from_asset(path.to_owned())),
        )
    }

    pub fn block(&mut self, size: [f32; 3], middle: [f32; 3]) -> (Mesh3d, MeshMaterial3d<StandardMaterial>, Transform) {
        let material =
            StandardMaterial { base_color: Color::srgb(0.55, 0.55, 0.55), perceptual_roughness: 0.9, ..default() };
        let mesh = self.world().add_asset(Cuboid::from_size(size.into()));
        (Mesh3d(mesh), MeshMaterial3d(self.world().add_asset(material)), Transform::from_translation(middle.into()))
    }

    pub fn floor(&mut self) -> Entity {
        let floor = self.block([20.0, 1.0, 20.0], [0.0, -0.5, 0.0]);
        self.spawn((floor, Scenery::default()))
    }

    pub fn sun(&mut self) -> Entity {
        self.spawn((
            DirectionalLight { illuminance: 5000.0, shadow_maps_enabled: true, ..default() },
            CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: 7.0, ..default() }.build(),
            Transform::from_xyz(4.0, 8.0, 4.5).looking_at(Vec3::ZERO, Vec3::Y),
        ))
    }

    /// A character that is ready to be hit.
    pub fn character(&mut self, path: &Path, rest: impl Bundle) -> Entity {
        let body = self.spawn((self.scene(path), Body::default()));
        self.world().entity_mut(body).insert(rest);
        self.wait_until(|world| world.get::<Vitals>(body).is_some());
        body
    }

    /// A camera that draws only while a picture is being taken. Its width is a multiple of 64.
    pub fn camera(&mut self, size: [u32; 2], eye: [f32; 3], looks_at: [f32; 3], rest: impl Bundle) -> Entity {
        let mut image = Image::new_target_texture(size[0], size[1], TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = RenderTarget::from(self.world().add_asset(image));
        let place = Transform::from_translation(eye.into()).looking_at(looks_at.into(), Vec3::Y);
        let camera = self.spawn((Camera3d::default(), Camera { is_active: false, ..default() }, target, place));
        self.world().entity_mut(camera).insert(rest);
        camera
    }

    pub fn aim(&mut self, camera: Entity, eye: Vec3, looks_at: Vec3) {
        self.world().entity_mut(camera).insert(Transform::from_translation(eye).looking_at(looks_at, Vec3::Y));
    }

    pub fn on_screen(&self, camera: Entity, point: Vec3) -> Vec2 {
        self.get::<Camera>(camera).world_to_viewport(&self.get(camera), point).unwrap()
    }

    pub fn run(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.app.update());
    }

    /// Plays some seconds in frames of six steps, and returns the messages of one kind that Gristle sent in them.
    pub fn play_and_read<M: Message + Clone>(&mut self, seconds: f32) -> Vec<M> {
        let mut cursor = MessageCursor::<M>::default();
        let mut read = Vec::new();
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME * 6));
        for _ in 0..(seconds * 10.0).round() as usize {
            self.app.update();
            read.extend(cursor.read(self.app.world().resource()).cloned());
        }
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        read
    }

    pub fn play(&mut self, seconds: f32) {
        self.play_and_read::<Died>(seconds);
    }

    /// Runs frames in which no time passes.
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut World) -> bool) {
        const PATIENCE: Duration = Duration::from_secs(200);
        let start = Instant::now();
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        while !is_done(self.world()) {
            let has_hope = start.elapsed() < PATIENCE && self.app.should_exit().is_none();
            assert!(has_hope, "it never happened:\n{}", self.logs.take().join("\n"));
            self.app.update();
            std::thread::sleep(Duration::from_millis(20));
        }
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn set_active(&mut self, cameras: &[Entity], is_active: bool) {
        cameras.iter().for_each(|&camera| self.world().get_mut::<Camera>(camera).unwrap().is_active = is_active);
    }

    /// What some cameras that share a target show now. No time passes.
    pub fn picture(&mut self, cameras: &[Entity]) -> Picture {
        /// A camera's first frame has nothing from a frame before, and a render thread may still be drawing an older one.
        const WARM_UP: usize = 2;
        self.set_active(cameras, true);
        let frames = self.whole_frames.clone();
        frames.store(0, Ordering::SeqCst);
        self.wait_until(|_| frames.load(Ordering::SeqCst) >= WARM_UP);
        self.next_frame(cameras, Duration::ZERO)
    }

    /// What cameras that are active show in the next frame. They are then switched off.
    pub fn next_frame(&mut self, cameras: &[Entity], elapsed: Duration) -> Picture {
        let image = self.get::<RenderTarget>(cameras[0]).as_image().unwrap().clone();
        let size = self.world().resource::<Assets<Image>>().get(&image).unwrap().size();
        let bytes = Arc::new(Mutex::new(None));
        let filled = bytes.clone();
        let keep = move |read: On<ReadbackComplete>| _ = filled.lock().unwrap().get_or_insert(read.data.clone());
        let reader = self.world().spawn(Readback::texture(image)).observe(keep).id();
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(elapsed));
        self.app.update();
        self.set_active(cameras, false);
        self.wait_until(|world| {
            world.resource::<RenderDevice>().poll(wgpu::PollType::wait_indefinitely()).unwrap();
            bytes.lock().unwrap().is_some()
        });
        self.world().despawn(reader);
        let bytes = bytes.lock().unwrap().take().unwrap();
        Picture(image::RgbaImage::from_raw(size.x, size.y, bytes).unwrap())
    }

    /// Ends the game, and checks that it logged nothing, at its end either.
    pub fn end(self) {
        let Self { app, logs, .. } = self;
        drop(app);
        let lines = logs.take();
        assert!(lines.is_empty(), "{} lines were logged:\n{}", lines.len(), lines[..lines.len().min(12)].join("\n"));
    }
}

pub fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}
