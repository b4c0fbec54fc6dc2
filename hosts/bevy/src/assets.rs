//! Weapons, profiles and effects as Bevy's assets.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoader, LoadContext, LoadState, ReadAssetBytesError, RenderAssetUsages};
use bevy::ecs::system::SystemParam;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use gristle_core::{Effects, Error, Profile, Rules, Sheet, SheetLayout, Space, Weapon};

use crate::{GristleWorld, Stage};

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<WeaponAsset>()
        .init_asset::<ProfileAsset>()
        .init_asset::<EffectsAsset>()
        .register_asset_loader(RuleLoader::<WeaponAsset>(PhantomData))
        .register_asset_loader(RuleLoader::<ProfileAsset>(PhantomData))
        .register_asset_loader(EffectsLoader)
        .add_systems(PostUpdate, (add_to_rules::<WeaponAsset>, add_to_rules::<ProfileAsset>).in_set(Stage::Prepare));
}

/// A weapon's JSON file. Once it has loaded, it can be given by its name too, in place of any built-in one of that name.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct WeaponAsset(Arc<Weapon>);

/// A profile's JSON file, which describes a kind of body. Its name works as a weapon's does, and the bodies that have it
/// change when it is reloaded.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct ProfileAsset(Arc<Profile>);

/// An effects file, with the sprite sheets that it names from its own folder. See [`ActiveEffects`](crate::ActiveEffects).
#[derive(Asset, TypePath, Clone, Deref)]
pub struct EffectsAsset(Arc<Effects>);

impl From<Arc<Weapon>> for WeaponAsset {
    fn from(own: Arc<Weapon>) -> Self {
        Self(own)
    }
}

impl From<Arc<Profile>> for ProfileAsset {
    fn from(own: Arc<Profile>) -> Self {
        Self(own)
    }
}

impl From<Arc<Effects>> for EffectsAsset {
    fn from(own: Arc<Effects>) -> Self {
        Self(own)
    }
}

/// A weapon or a profile. Make one from a name, such as `"pistol"`, or from a handle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Named<A: Asset> {
    /// A built-in one, or one whose asset has loaded.
    Name(Cow<'static, str>),
    /// An asset, which may still be loading.
    Asset(Handle<A>),
}

impl<A: Asset> From<&'static str> for Named<A> {
    fn from(name: &'static str) -> Self {
        Self::Name(name.into())
    }
}

impl<A: Asset> From<String> for Named<A> {
    fn from(name: String) -> Self {
        Self::Name(name.into())
    }
}

impl<A: Asset> From<Handle<A>> for Named<A> {
    fn from(handle: Handle<A>) -> Self {
        Self::Asset(handle)
    }
}

/// What weapons and profiles have in common.
pub(crate) trait Rule: Asset + Sized + std::ops::Deref<Target = Arc<Self::Inner>> {
    type Inner;
    const EXTENSIONS: &[&str];

    fn from_json(text: &str) -> Result<Self, Error>;
    fn add_to(&self, rules: &mut Rules);
    fn named<'a>(rules: &'a Rules, name: &str) -> Result<&'a Arc<Self::Inner>, Error>;
}

impl Rule for WeaponAsset {
    type Inner = Weapon;
    const EXTENSIONS: &[&str] = &["weapon.json"];

    fn from_json(text: &str) -> Result<Self, Error> {
        Weapon::from_json(text).map(Self)
    }

    fn add_to(&self, rules: &mut Rules) {
        rules.add_weapon(self.0.clone());
    }

    fn named<'a>(rules: &'a Rules, name: &str) -> Result<&'a Arc<Weapon>, Error> {
        rules.weapon(name)
    }
}

impl Rule for ProfileAsset {
    type Inner = Profile;
    const EXTENSIONS: &[&str] = &["profile.json"];

    fn from_json(text: &str) -> Result<Self, Error> {
        Profile::from_json(text).map(Self)
    }

    fn add_to(&self, rules: &mut Rules) {
        rules.add_profile(self.0.clone());
    }

    fn named<'a>(rules: &'a Rules, name: &str) -> Result<&'a Arc<Profile>, Error> {
        rules.profile(name)
    }
}

/// Finds an asset, and tells one that is on its way from one that will never come.
#[derive(SystemParam)]
pub(crate) struct Lookup<'w, A: Asset> {
    assets: Res<'w, Assets<A>>,
    server: Res<'w, AssetServer>,
}

impl<A: Asset> Lookup<'_, A> {
    /// It is `None` while it is loading.
    pub fn get(&self, handle: &Handle<A>) -> Result<Option<&A>, String> {
        if let Some(asset) = self.assets.get(handle) {
            return Ok(Some(asset));
        }
        match self.server.get_load_state(handle) {
            Some(LoadState::Failed(error)) => Err(error.to_string()),
            _ => Ok(None),
        }
    }

    pub fn find(&self, named: &Named<A>, rules: &Rules) -> Result<Option<Arc<A::Inner>>, String>
    where
        A: Rule,
    {
        match named {
            Named::Name(name) => A::named(rules, name).cloned().map(Some).map_err(|error| error.to_string()),
            Named::Asset(handle) => Ok(self.get(handle)?.map(|asset| Arc::clone(asset))),
        }
    }
}

pub(crate) fn add_to_rules<A: Rule>(assets: Res<Assets<A>>, mut world: ResMut<GristleWorld>) {
    if assets.is_changed() {
        assets.iter().for_each(|(_, asset)| asset.add_to(&mut world.rules));
    }
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err("is not UTF-8 text: save it as UTF-8".into()) } else { Ok(text) }
}

async fn read_text(reader: &mut dyn Reader) -> Result<String> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    Ok(text_of(&bytes)?.into_owned())
}

#[derive(TypePath)]
struct RuleLoader<A: TypePath>(PhantomData<A>);

impl<A: Rule> AssetLoader for RuleLoader<A> {
    type Asset = A;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<A> {
        Ok(A::from_json(&read_text(reader).await?)?)
    }

    fn extensions(&self) -> &[&str] {
        A::EXTENSIONS
    }
}

#[derive(TypePath)]
struct EffectsLoader;

impl AssetLoader for EffectsLoader {
    type Asset = EffectsAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<EffectsAsset> {
        let text = read_text(reader).await?;
        // Files cannot be read from inside the parser, so a first pass only learns which sheets there are.
        let mut sheets = BTreeMap::new();
        _ = Effects::from_json::<Error>(&text, Space::World, |name| Ok(sheets.insert(name.to_owned(), None).flatten()));
        for (name, sheet) in &mut sheets {
            *sheet = read_sheet(name, context).await.map_err(|error| format!("the sheet {name:?}: {error}"))?;
        }
        let effects = Effects::from_json::<Error>(&text, Space::World, |name| Ok(sheets.remove(name).flatten()))?;
        effects.warnings().iter().for_each(|warning| warn!("{}: {warning}", context.path()));
        Ok(EffectsAsset(effects))
    }

    fn extensions(&self) -> &[&str] {
        &["effects.json"]
    }
}

/// Reads the sheet of a name from beside the effects file, if it is there.
async fn read_sheet(name: &str, context: &mut LoadContext<'_>) -> Result<Option<Sheet>> {
    let path = context.path().resolve_embed_str(&format!("{name}.json"))?;
    // An effects file that is itself called fx.json has no sheet of that name beside it.
    if path == *context.path() {
        return Ok(None);
    }
    let layout = match context.read_asset_bytes(&path).await {
        Err(ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_))) => return Ok(None),
        other => SheetLayout::from_json(&text_of(&other?)?)?,
    };
    let picture = layout.picture();
    let bytes = context.read_asset_bytes(path.resolve_embed_str(&picture)?).await?;
    let kind = ImageType::Extension(picture.rsplit('.').next().unwrap_or_default());
    let usage = RenderAssetUsages::MAIN_WORLD;
    let image = Image::from_buffer(&bytes, kind, CompressedImageFormats::NONE, true, ImageSampler::Default, usage)?;
    let pixels = image.try_into_dynamic()?.into_rgba8();
    Ok(Some(layout.cut(pixels.dimensions().into(), pixels.as_chunks().0)?))
}
