//! A level for a game that was given none: a floor, a wall, steps, and a door that swings.

use bevy::math::ops::sin;
use bevy::prelude::*;
use bevy_gristle::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, swing);
}

#[derive(Component)]
struct Hinge;

pub fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut commands: Commands,
) {
    let mut block = |size: [f32; 3], middle: [f32; 3], color: Color| {
        let material = materials.add(StandardMaterial { base_color: color, perceptual_roughness: 0.85, ..default() });
        (
            Mesh3d(meshes.add(Cuboid::from_size(size.into()))),
            MeshMaterial3d(material),
            Transform::from_translation(middle.into()),
        )
    };
    let concrete = Color::srgb(0.5, 0.49, 0.46);
    commands.spawn((Scenery::default(), Transform::default(), Visibility::default())).with_children(|yard| {
        yard.spawn(block([30.0, 0.5, 30.0], [0.0, -0.22, 0.0], concrete));
        yard.spawn(block([8.0, 3.0, 0.3], [-1.0, 1.5, -3.2], Color::srgb(0.75, 0.72, 0.65)));
        for step in [0.0, 1.0, 2.0, 3.0] {
            yard.spawn(block(
                [0.35, 0.18 * (step + 1.0), 2.0],
                [-2.8 - 0.35 * step, 0.09 * (step + 1.0), -1.0],
                concrete,
            ));
        }
    });
    let door = block([1.0, 2.1, 0.05], [0.5, 1.1, 0.0], Color::srgb(0.35, 0.45, 0.5));
    commands.spawn((
        Hinge,
        Scenery::moving(),
        Transform::from_xyz(-0.5, 0.0, -1.4),
        Visibility::default(),
        children![door],
    ));
}

fn swing(mut hinge: Single<&mut Transform, With<Hinge>>, time: Res<Time>) {
    hinge.rotation = Quat::from_rotation_y(0.6 * sin(time.elapsed_secs() * 0.8));
}
