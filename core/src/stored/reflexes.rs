//! The record of what lasts of a body's reactions. A flinch or a stagger is not saved: the pose fades out of it.

use serde::{Deserialize, Serialize};

use super::records::{SavedSegment, impossible, sane};
use crate::reaction::Site;
use crate::{Error, Expression, Figure, Reactions, Reflexes, json};

#[derive(Serialize, Deserialize)]
pub struct SavedReflexes {
    limbs: Vec<SavedLimb>,
    hanging: Vec<SavedHanging>,
    clutch: Option<SavedClutch>,
    /// The shares of its blood that it has lost, and has yet to lose.
    #[serde(deserialize_with = "sane")]
    blood: [f32; 2],
    #[serde(deserialize_with = "sane")]
    ache: f32,
    /// Wince, gape and slack.
    #[serde(deserialize_with = "sane")]
    face: [f32; 3],
}

#[derive(Serialize, Deserialize)]
struct SavedLimb {
    root: SavedSegment,
    /// Out of a full health of 100.
    #[serde(deserialize_with = "sane")]
    damage: f32,
}

#[derive(Serialize, Deserialize)]
struct SavedHanging {
    segment: SavedSegment,
    is_half_severed: bool,
    #[serde(deserialize_with = "sane")]
    wear: f32,
}

#[derive(Serialize, Deserialize)]
struct SavedClutch {
    part: u32,
    /// A point of rest space, and its normal.
    #[serde(deserialize_with = "sane")]
    site: [[f32; 3]; 2],
    #[serde(deserialize_with = "sane")]
    force: f32,
    #[serde(deserialize_with = "sane")]
    seconds: f32,
}

/// Strengths as JSON, which names each reaction.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedStrengths(Option<String>);

impl SavedStrengths {
    pub fn new(strengths: &Reactions) -> Self {
        Self(serde_json::to_string(strengths).ok().filter(|_| *strengths != Reactions::default()))
    }

    pub fn open(&self) -> Result<Reactions, Error> {
        let strengths = self.0.as_deref().map(json::parse).transpose();
        strengths.map(Option::unwrap_or_default).map_err(|_| impossible("strengths of reactions that cannot be"))
    }
}

impl SavedReflexes {
    pub fn new(reflexes: &Reflexes) -> Self {
        let Reflexes { injuries, clutch, bleeding, pain, .. } = reflexes;
        let limbs = injuries.damage.iter().map(|&(root, damage)| SavedLimb { root: SavedSegment::new(root), damage });
        let hanging = injuries.dangling.iter().map(|dangling| SavedHanging {
            segment: SavedSegment::new(dangling.segment),
            is_half_severed: dangling.is_half_severed,
            wear: dangling.wear,
        });
        Self {
            limbs: limbs.collect(),
            hanging: hanging.collect(),
            clutch: clutch.site.map(|site| SavedClutch {
                part: site.part as u32,
                site: [site.at.into(), site.normal.into()],
                force: clutch.force,
                seconds: clutch.left,
            }),
            blood: [bleeding.lost, bleeding.due.min(1e9)],
            ache: pain.ache,
            face: [pain.face.wince, pain.face.gape, pain.face.slack],
        }
    }

    /// For a body that has been opened as `figure`.
    pub fn open(&self, figure: &Figure, seed: u64) -> Result<Reflexes, Error> {
        let mut reflexes = Reflexes::new(seed);
        reflexes.resume(figure);
        let Reflexes { injuries, clutch, bleeding, pain, .. } = &mut reflexes;
        for limb in &self.limbs {
            let root = limb.root.open()?;
            let chain = figure.model.chains.iter().find(|chain| chain.root == root);
            chain.into_iter().for_each(|chain| injuries.add(chain, limb.damage.max(0.0)));
        }
        for hanging in &self.hanging {
            let segment = hanging.segment.open()?;
            if segment.depth().is_some() && injuries.let_hang(segment, hanging.is_half_severed) {
                let own = injuries.dangling.iter_mut().filter(|dangling| dangling.segment == segment);
                own.for_each(|dangling| dangling.wear = hanging.wear.clamp(0.0, 1.0));
            }
        }
        if let Some(&SavedClutch { part, site: [at, normal], force, seconds }) = self.clutch.as_ref() {
            let at = glam::Vec3::from(at).clamp_length_max(2.0 * figure.model.height());
            let site = Site { part: part as usize, at, normal: glam::Vec3::from(normal).normalize_or_zero() };
            clutch.start(site, force.clamp(0.0, 2.0), seconds);
        }
        bleeding.lost = self.blood[0].clamp(0.0, 1.0);
        bleeding.due = self.blood[1].max(0.0);
        pain.ache = self.ache.clamp(0.0, 2.0);
        let [wince, gape, slack] = self.face.map(|share| share.clamp(0.0, 1.0));
        pain.face = Expression { wince, gape, slack };
        Ok(reflexes)
    }
}
