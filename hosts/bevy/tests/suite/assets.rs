//! Weapons, profiles and effects load, and reload when their files are saved.

use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy_gristle::prelude::*;
use bevy_gristle::{EffectsAsset, ProfileAsset, WeaponAsset};
use tempfile::TempDir;

use crate::game::{Game, dummy, renderer};

const CHEST: Vec3 = Vec3::new(0.0, 1.3, 0.1);

/// A game that watches a folder of assets.
struct Workshop {
    game: Game,
    folder: TempDir,
}

impl Workshop {
    fn new(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(dummy(), folder.path().join("dummy.glb")).unwrap();
        files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
        let file_path = folder.path().to_str().unwrap().into();
        let game = Game::with(|plugins| {
            plugins.set(renderer(WgpuSettings { backends: None, ..default() }.into())).set(AssetPlugin {
                file_path,
                watch_for_changes_override: Some(true),
                ..default()
            })
        });
        Self { game, folder }
    }

    fn load<A: Asset>(&mut self, name: &'static str) -> Handle<A> {
        self.game.world().resource::<AssetServer>().load(name)
    }

    /// Saves a file, and waits until an asset has been loaded again.
    fn save<A: Asset>(&mut self, name: &str, bytes: &[u8], changed: &Handle<A>) {
        let mut cursor = self.game.world().resource::<Messages<AssetEvent<A>>>().get_cursor_current();
        std::fs::write(self.folder.path().join(name), bytes).unwrap();
        self.game.wait_until(|world| cursor.read(world.resource()).any(|event| event.is_modified(changed)));
    }
}

#[test]
fn a_weapon_and_a_profile_take_effect_and_reload() {
    let utf16: Vec<u8> =
        "\u{feff}{\"name\": \"ogre\",\r\n\"health\": 400}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut shop =
        Workshop::new(&[("awl.weapon.json", b"\xef\xbb\xbf{\"name\": \"awl\", \"damage\": 7}"), ("ogre.json", &utf16)]);
    let awl: Handle<WeaponAsset> = shop.load("awl.weapon.json");
    let kind: Handle<ProfileAsset> = shop.load("ogre.json");
    let ogre = shop.game.spawn((shop.game.scene("dummy.glb".as_ref()), Body::of_kind(kind.clone())));
    shop.game.send(Hit::new(ogre, CHEST, Vec3::NEG_Z, awl.clone()));
    shop.game.wait_until(|world| world.get::<Vitals>(ogre).is_some_and(|vitals| vitals.health == 393.0));

    shop.save("awl.weapon.json", br#"{"name": "awl", "damage": 93}"#, &awl);
    shop.game.send(Hit::new(ogre, CHEST, Vec3::NEG_Z, "awl"));
    shop.game.run(2);
    assert_eq!(shop.game.get::<Vitals>(ogre).health, 300.0);
    shop.save("ogre.json", br#"{"name": "ogre", "health": 40}"#, &kind);
    shop.game.run(2);
    assert_eq!(shop.game.get::<Vitals>(ogre).health, 30.0);
    shop.game.end();
}

#[test]
fn a_broken_file_is_refused_by_its_name_and_line() {
    let mut shop = Workshop::new(&[("awl.weapon.json", b"{\"name\": \"awl\",\n\"damag\": 7}")]);
    let awl: Handle<WeaponAsset> = shop.load("awl.weapon.json");
    shop.game.send(Shot::new(CHEST, Vec3::NEG_Z, awl));
    let mut text = String::new();
    shop.game.wait_until(|world| {
        text.extend(world.resource_mut::<Messages<Refused>>().drain().map(|refused| refused.text));
        !text.is_empty()
    });
    assert!(["Shot", "awl.weapon.json", "line 2", "damage"].iter().all(|words| text.contains(words)), "{text}");
}

#[test]
fn a_body_whose_profile_was_broken_comes_to_life_when_that_is_mended() {
    let mut shop = Workshop::new(&[("ogre.json", br#"{"name": "ogre", "helth": 400}"#)]);
    let kind: Handle<ProfileAsset> = shop.load("ogre.json");
    let ogre = shop.game.spawn((shop.game.scene("dummy.glb".as_ref()), Body::of_kind(kind)));
    shop.game.wait_until(|world| !world.resource::<Messages<Refused>>().is_empty());
    std::fs::write(shop.folder.path().join("ogre.json"), br#"{"name": "ogre", "health": 400}"#).unwrap();
    shop.game.wait_until(|world| world.get::<Vitals>(ogre).is_some());
    assert_eq!(shop.game.get::<Vitals>(ogre).health, 400.0);
}

fn effects(per_second: u8) -> Vec<u8> {
    let every = 1.0 / f32::from(per_second);
    let fire = format!(
        r#"{{"sheet": "flames", "clip": "burn", "every": {every}, "life": [1, 1], "speed": [1, 1], "spread": 0}}"#
    );
    format!(r#"{{"ppm": 40, "effects": {{"fire": [{fire}], "puff": [{{"n": [9, 9], "life": [0.3, 0.3]}}]}}}}"#).into()
}

fn png(level: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(8, 4, image::Rgba([level; 4])).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn an_emitter_follows_its_entity_and_starts_again_when_its_file_or_its_sheet_is_saved() {
    let sheet = br#"{"frames": {"a": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}}}, "animations": {"burn": ["a"]}, "meta": {"image": "flames.png"}}"#;
    let mut shop =
        Workshop::new(&[("game.effects.json", &effects(20)), ("flames.json", sheet), ("flames.png", &png(200))]);
    let file: Handle<EffectsAsset> = shop.load("game.effects.json");
    shop.game.world().insert_resource(ActiveEffects::new(file.clone()));
    let torch = shop.game.spawn((Emitter::new("fire"), Transform::from_xyz(0.0, 2.0, 0.0)));
    shop.game.wait_until(|world| world.resource::<Assets<EffectsAsset>>().contains(&file));
    let particles = |game: &Game| -> Vec<Vec3> {
        game.gristle().simulation().gore.frame(1.0).live_particles().map(|particle| particle.position.into()).collect()
    };
    shop.game.play(0.5);
    shop.game.world().entity_mut(torch).insert(Transform::from_xyz(9.0, 2.0, 0.0).looking_to(Vec3::X, Vec3::Y));
    shop.game.play(1.5);
    let flames = particles(&shop.game);
    assert!(
        (18..=22).contains(&flames.len()) && flames.iter().all(|at| at.x > 8.99 && at.z.abs() < 0.01),
        "{flames:?}"
    );

    shop.save("game.effects.json", &effects(60), &file);
    shop.game.play(1.5);
    assert!((58..=62).contains(&particles(&shop.game).len()));
    shop.save("flames.png", &png(100), &file);
    shop.game.play(0.5);
    assert!((25..=35).contains(&particles(&shop.game).len()));

    shop.game.world().despawn(torch);
    shop.game.play(1.2);
    shop.game.send(Emit::new("puff", CHEST));
    shop.game.play(0.1);
    assert_eq!(particles(&shop.game).len(), 9);

    shop.game.spawn(Emitter::new("fire"));
    shop.game.play(0.2);
    shop.game.world().remove_resource::<ActiveEffects>();
    shop.game.play(0.2);
    assert_eq!(particles(&shop.game), []);
    shop.game.end();
}
