//! A game that can be played: walk about, shoot and slice. Give it a character and a level as `.glb` files, or neither.

mod player;
mod unpack;
mod yard;

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::asset::UnapprovedPathMode;
use bevy::gltf::Gltf;
use bevy::light::CascadeShadowConfigBuilder;
use bevy::prelude::*;
use bevy_gristle::prelude::*;

const USAGE: &str = "usage: ./dev bevy [CHARACTER.glb [LEVEL.glb]]";
const HELP: &str =
    "WASD walk, left button shoots, right slices, 1 to 4 weapons, G grenade, R new targets, Esc frees the mouse";

fn main() -> Result {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if arguments.len() > 2 || arguments.iter().any(|path| path.to_string_lossy().starts_with('-')) {
        return Err(USAGE.into());
    }
    let dummy = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/data/dummy.glb");
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let character = unpack::readable(arguments.first().unwrap_or(&dummy), folders[0].path())?;
    let level = arguments.get(1).map(|path| unpack::readable(path, folders[1].path())).transpose()?;

    let window =
        WindowPlugin { primary_window: Some(Window { title: format!("Gristle: {HELP}"), ..default() }), ..default() };
    let anywhere = AssetPlugin { unapproved_path_mode: UnapprovedPathMode::Allow, ..default() };
    let exit = App::new()
        .add_plugins((DefaultPlugins.set(window).set(anywhere).with_gristle(), player::plugin, yard::plugin))
        .insert_resource(Files { character, level })
        .insert_resource(ClearColor(Color::srgb(0.55, 0.68, 0.85)))
        .insert_resource(GlobalAmbientLight { brightness: 450.0, ..default() })
        .add_systems(Startup, start)
        .add_systems(Update, (spawn_targets, animate, pace, announce))
        .run();
    if exit.is_success() { Ok(()) } else { Err("the game has failed".into()) }
}

#[derive(Resource)]
struct Files {
    character: PathBuf,
    level: Option<PathBuf>,
}

#[derive(Resource)]
struct Character(Handle<Gltf>);

/// A character to shoot at, with the nodes of its clips for standing, walking and crawling.
#[derive(Component)]
struct Target {
    graph: Handle<AnimationGraph>,
    clips: [Option<AnimationNodeIndex>; 3],
    walks: bool,
}

fn start(files: Res<Files>, assets: Res<AssetServer>, mut commands: Commands) {
    commands.insert_resource(Character(assets.load(files.character.clone())));
    commands.spawn((
        DirectionalLight { illuminance: 5000.0, shadow_maps_enabled: true, ..default() },
        CascadeShadowConfigBuilder { num_cascades: 2, maximum_distance: 40.0, ..default() }.build(),
        Transform::from_xyz(4.0, 8.0, 4.5).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    match &files.level {
        Some(path) => {
            let scene = assets.load(GltfAssetLabel::Scene(0).from_asset(path.clone()));
            commands.spawn((WorldAssetRoot(scene), Scenery::default()));
        }
        None => commands.run_system_cached(yard::spawn),
    }
}

fn spawn_targets(
    character: Res<Character>,
    files: Res<Assets<Gltf>>,
    keys: Res<ButtonInput<KeyCode>>,
    old: Query<Entity, With<Target>>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    mut commands: Commands,
) {
    let Some(file) = files.get(&character.0).filter(|_| old.is_empty() || keys.just_pressed(KeyCode::KeyR)) else {
        return;
    };
    let Some(scene) = file.default_scene.as_ref().or(file.scenes.first()) else { return };
    old.iter().for_each(|target| commands.entity(target).despawn());
    let mut graph = AnimationGraph::new();
    let clips = ["idle", "walk", "crawl"].map(|wanted| {
        let named = file.named_animations.iter().filter(|(name, _)| name.to_lowercase().contains(wanted));
        named.min_by_key(|(name, _)| (name.len(), *name)).map(|(_, clip)| graph.add_clip(clip.clone(), 1.0, graph.root))
    });
    let graph = graphs.add(graph);
    for (x, z, walks) in [(0.0, 0.0, false), (-1.8, -0.8, false), (1.2, -1.5, clips[1].is_some())] {
        commands.spawn((
            WorldAssetRoot(scene.clone()),
            Transform::from_xyz(x, 0.03, z),
            Target { graph: graph.clone(), clips, walks },
            Body::default().moving_its_entity(),
        ));
    }
}

/// Plays the clip that suits each target's state.
fn animate(
    targets: Query<(Entity, &Target, &Vitals)>,
    children: Query<&Children>,
    mut players: Query<(&mut AnimationPlayer, Option<&mut AnimationTransitions>)>,
    mut commands: Commands,
) {
    for (entity, target, vitals) in &targets {
        let [idle, walk, crawl] = target.clips;
        let wanted = match vitals.state {
            BodyState::Crawling => crawl,
            _ if target.walks => walk,
            _ => idle,
        };
        for (below, clip) in children.iter_descendants(entity).filter_map(|below| Some((below, wanted?))) {
            match players.get_mut(below) {
                Ok((mut player, Some(mut transitions))) if transitions.get_main_animation() != Some(clip) => {
                    transitions.play(&mut player, clip, Duration::from_millis(300)).repeat();
                }
                Ok((_, None)) => {
                    commands
                        .entity(below)
                        .insert((AnimationTransitions::new(), AnimationGraphHandle(target.graph.clone())));
                }
                _ => {}
            }
        }
    }
}

/// Walks a target round in a circle.
fn pace(mut targets: Query<(&Target, &Vitals, &mut Transform)>, time: Res<Time>) {
    const METRES_A_SECOND: f32 = 1.1;
    const RADIUS: f32 = 1.3;
    for (_, _, mut place) in
        targets.iter_mut().filter(|(target, vitals, _)| target.walks && vitals.state == BodyState::Standing)
    {
        // A glTF character faces its own +z.
        let step = place.back() * METRES_A_SECOND * time.delta_secs();
        place.translation += step;
        place.rotate_y(step.length() / RADIUS);
    }
}

fn announce(
    ready: Query<Entity, Added<Vitals>>,
    mut wounded: MessageReader<Wounded>,
    mut severed: MessageReader<Severed>,
    mut sliced: MessageReader<Sliced>,
    mut died: MessageReader<Died>,
) {
    ready.iter().for_each(|body| info!("{body} is ready"));
    wounded.read().for_each(|hit| info!("{} was hit by {} in its {}", hit.body, hit.weapon.name, hit.segment));
    severed.read().for_each(|cut| info!("{} has lost its {}", cut.body, cut.segment));
    sliced.read().for_each(|cut| info!("{} has been sliced", cut.body));
    died.read().for_each(|death| info!("{} has died", death.body));
}
