//! A first-person camera with a gun, a blade and grenades.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};
use bevy_gristle::prelude::*;

const WEAPONS: [(KeyCode, &str); 4] = [
    (KeyCode::Digit1, "pistol"),
    (KeyCode::Digit2, "rifle"),
    (KeyCode::Digit3, "shotgun"),
    (KeyCode::Digit4, "sniper"),
];
const METRES_A_SECOND: f32 = 3.0;
const RADIANS_A_COUNT: f32 = 0.002;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, (grab_mouse, walk, shoot, slice, throw_grenade).chain());
}

#[derive(Component)]
struct Player {
    weapon: &'static str,
}

fn spawn(mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<StandardMaterial>>, mut commands: Commands) {
    let sight = (
        Mesh3d(meshes.add(Sphere::new(0.0005))),
        MeshMaterial3d(materials.add(StandardMaterial { unlit: true, ..default() })),
        NotShadowCaster,
        Transform::from_xyz(0.0, 0.0, -0.15),
    );
    let eye = Transform::from_xyz(0.0, 1.6, 3.5).looking_at(Vec3::new(0.0, 1.2, 0.0), Vec3::Y);
    commands.spawn((Player { weapon: "shotgun" }, Camera3d::default(), eye, children![sight]));
}

fn grab_mouse(
    buttons: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut cursor: Single<&mut CursorOptions>,
) {
    let is_freed = keys.just_pressed(KeyCode::Escape);
    if is_freed || buttons.just_pressed(MouseButton::Left) {
        cursor.visible = is_freed;
        cursor.grab_mode = if is_freed { CursorGrabMode::None } else { CursorGrabMode::Locked };
    }
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<AccumulatedMouseMotion>,
    cursor: Single<&CursorOptions>,
    time: Res<Time>,
    mut eye: Single<&mut Transform, With<Player>>,
) {
    let turn = if cursor.visible { Vec2::ZERO } else { mouse.delta * RADIANS_A_COUNT };
    let (yaw, pitch, _) = eye.rotation.to_euler(EulerRot::YXZ);
    eye.rotation = Quat::from_euler(EulerRot::YXZ, yaw - turn.x, (pitch - turn.y).clamp(-1.5, 1.5), 0.0);
    let ways = [
        (KeyCode::KeyW, Vec3::NEG_Z),
        (KeyCode::KeyS, Vec3::Z),
        (KeyCode::KeyA, Vec3::NEG_X),
        (KeyCode::KeyD, Vec3::X),
    ];
    let way: Vec3 = ways.into_iter().filter(|(key, _)| keys.pressed(*key)).map(|(_, way)| way).sum();
    eye.translation += Quat::from_rotation_y(yaw) * way.normalize_or_zero() * METRES_A_SECOND * time.delta_secs();
}

fn shoot(
    buttons: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
    player: Single<(&mut Player, &Transform)>,
    mut shots: MessageWriter<Shot>,
) {
    let (mut player, eye) = player.into_inner();
    WEAPONS.into_iter().filter(|(key, _)| keys.just_pressed(*key)).for_each(|(_, weapon)| player.weapon = weapon);
    if buttons.just_pressed(MouseButton::Left) {
        shots.write(Shot::new(eye.translation, eye.forward(), player.weapon));
    }
}

/// Swings a long blade through the line of sight, at another slant each time.
fn slice(
    buttons: Res<ButtonInput<MouseButton>>,
    eye: Single<&Transform, With<Player>>,
    bodies: Query<(Entity, &Vitals)>,
    mut swings: Local<usize>,
    mut slices: MessageWriter<Slice>,
) {
    const SLANTS: [f32; 4] = [0.5, -0.7, 0.1, -0.3];
    const LENGTH: f32 = 4.0;
    const REACH: f32 = 0.6;
    if buttons.just_pressed(MouseButton::Right) {
        let normal = eye.rotation * Quat::from_rotation_z(SLANTS[*swings % SLANTS.len()]) * Vec3::Y;
        *swings += 1;
        for (body, vitals) in &bodies {
            let level = eye.forward().xz();
            let along = (vitals.position - eye.translation).xz().dot(level) / level.length_squared();
            let at = eye.translation + eye.forward() * along.clamp(0.0, LENGTH);
            slices.write(Slice::new(body, at, normal).within(REACH));
        }
    }
}

/// Sets one off on the floor, where the player is looking or some metres ahead.
fn throw_grenade(
    keys: Res<ButtonInput<KeyCode>>,
    eye: Single<&Transform, With<Player>>,
    mut blasts: MessageWriter<Explosion>,
) {
    const FURTHEST: f32 = 4.0;
    if keys.just_pressed(KeyCode::KeyG) {
        let sight = Ray3d::new(eye.translation, eye.forward());
        let distance = sight.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y)).unwrap_or(FURTHEST);
        blasts.write(Explosion::new(sight.get_point(distance.min(FURTHEST)).with_y(0.3), 3.0, 200.0));
    }
}
