//! A scenario's events, with their names looked up.

use std::sync::Arc;

use gristle_core::{GibKind, Pour, Reactions, Rules, Segment, SegmentId, Slice, Spawn, StainDesc, StainKind, Weapon};
use gristle_physics::Blow;
use serde_json::Value;

use super::emit::{FromKeys, SpotKeys};
use super::format::{EventKeys, MoveKeys};

/// One thing to do. A body is named by its place in the scenario's list.
#[derive(Clone)]
pub enum Action {
    /// Spawns the next body of the script's list.
    Add,
    /// Each setting's key and value.
    Set(Vec<(String, String)>),
    Hit {
        body: usize,
        part: SegmentId,
        at: Option<[f32; 3]>,
        blow: Blow,
        /// For its wound.
        name: Option<String>,
    },
    Shot {
        from: [f32; 3],
        blow: Blow,
        rewind: u32,
        name: Option<String>,
    },
    Remove {
        body: usize,
    },
    Lose {
        body: usize,
        part: SegmentId,
    },
    Slice {
        body: usize,
        slice: Slice,
    },
    Walk {
        body: usize,
        to: [f32; 3],
        speed: f32,
    },
    Heal {
        body: usize,
        amount: f32,
    },
    Kill {
        body: usize,
    },
    /// With no body, it is for all.
    React {
        body: Option<usize>,
        strengths: Reactions,
    },
    /// With no place, it lets go.
    Drag {
        body: usize,
        part: SegmentId,
        to: Option<[f32; 3]>,
        speed: f32,
    },
    Explosion {
        at: [f32; 3],
        radius: f32,
        damage: f32,
        weapon: Arc<Weapon>,
    },
    Emit(Spawn, Option<Followed>),
    Tear {
        body: usize,
    },
    Preview {
        body: usize,
        dir: [f32; 3],
    },
    /// Thrown from its `at` along its direction.
    Stain(StainDesc),
    Pour(Pour),
    Wipe {
        at: [f32; 3],
        radius: f32,
    },
    Gibs {
        at: [f32; 3],
        count: usize,
        speed: f32,
        kind: Option<GibKind>,
    },
    Lens {
        at: [f32; 2],
        radius: f32,
    },
    Camera {
        eye: Option<[f32; 3]>,
        target: Option<[f32; 3]>,
        seconds: f32,
    },
}

/// What an effect follows, where that is given by name.
#[derive(Clone)]
pub enum Followed {
    Body(usize),
    Segment(usize, SegmentId),
    Wound(String),
}

/// The keys below an event at which something is wrong, and what.
pub type Wrong = (Vec<&'static str>, String);

const AHEAD: [f32; 3] = [0.0, 0.0, -1.0];

pub const NO_ACTION: &str = "does nothing: give it an action, such as `hit`";

/// An event's one action, with its key.
pub fn resolve(
    keys: EventKeys,
    find_body: impl Fn(Option<&str>) -> Result<usize, String>,
    rules: &Rules,
) -> Result<(&'static str, Action), Wrong> {
    let body = |action, name: Option<String>| find_body(name.as_deref()).map_err(|cause| (vec![action, "body"], cause));
    let blow = |action, weapon: Option<String>, damage: Option<f32>, dir: Option<[f32; 3]>| {
        let weapon = rules
            .weapon(weapon.as_deref().unwrap_or("blunt"))
            .map_err(|error| (vec![action, "weapon"], error.to_string()))?;
        let mut blow = Blow::new(weapon, dir.unwrap_or(AHEAD));
        blow.damage = damage.unwrap_or(blow.damage);
        Ok::<Blow, Wrong>(blow)
    };
    let EventKeys {
        t: _,
        add,
        set,
        hit,
        shot,
        lose,
        slice,
        walk,
        heal,
        kill,
        react,
        drag,
        remove,
        explosion,
        emit,
        tear,
        preview,
        stain,
        pour,
        wipe,
        gibs,
        lens,
        camera,
    } = keys;
    let given: [(&str, Option<Result<Action, Wrong>>); _] = [
        ("add", add.map(|_| Ok(Action::Add))),
        (
            "set",
            set.map(|pairs| {
                Ok(Action::Set(pairs.into_iter().map(|(key, value)| (key, setting_text(&value.0))).collect()))
            }),
        ),
        (
            "hit",
            hit.map(|k| {
                Ok(Action::Hit {
                    body: body("hit", k.body)?,
                    part: k.part,
                    at: k.at,
                    name: k.name,
                    blow: blow("hit", k.weapon, k.damage, k.dir)?,
                })
            }),
        ),
        (
            "shot",
            shot.map(|k| {
                Ok(Action::Shot {
                    rewind: k.rewind,
                    name: k.name,
                    from: k.from.unwrap_or([0.0, 1.4, 5.0]),
                    blow: blow("shot", k.weapon, k.damage, k.dir)?,
                })
            }),
        ),
        (
            "lose",
            lose.map(|k| match k.part {
                part if part == Segment::Torso => {
                    Err((vec!["lose", "part"], "the torso cannot come off: name a limb or the head".into()))
                }
                part => Ok(Action::Lose { body: body("lose", k.body)?, part }),
            }),
        ),
        (
            "slice",
            slice.map(|k| {
                let slice = Slice::new(k.at, k.normal).within(k.reach.unwrap_or(f32::INFINITY));
                let is_plane = slice.normal != [0.0; 3];
                is_plane.then_some(()).ok_or((
                    vec!["slice", "normal"],
                    "must not be zero: it is the direction across the plane".to_owned(),
                ))?;
                Ok(Action::Slice { body: body("slice", k.body)?, slice })
            }),
        ),
        (
            "walk",
            walk.map(|k| Ok(Action::Walk { body: body("walk", k.body)?, to: k.to, speed: k.speed.unwrap_or(1.3) })),
        ),
        ("heal", heal.map(|k| Ok(Action::Heal { body: body("heal", k.body)?, amount: k.amount.unwrap_or(f32::MAX) }))),
        ("kill", kill.map(|k| Ok(Action::Kill { body: body("kill", k.body)? }))),
        (
            "react",
            react.map(|k| {
                let body = k.body.map(|name| body("react", Some(name))).transpose()?;
                Ok(Action::React { body, strengths: k.strengths })
            }),
        ),
        (
            "drag",
            drag.map(|k| {
                let part = k.part.unwrap_or(Segment::HandL.into());
                Ok(Action::Drag { body: body("drag", k.body)?, part, to: k.to, speed: k.speed.unwrap_or(1.0) })
            }),
        ),
        (
            "explosion",
            explosion.map(|k| {
                let Blow { weapon, damage, .. } = blow("explosion", Some("explosion".into()), k.damage, None)?;
                Ok(Action::Explosion { at: k.at, radius: k.radius.unwrap_or(2.0), damage, weapon })
            }),
        ),
        ("remove", remove.map(|k| Ok(Action::Remove { body: body("remove", k.body)? }))),
        (
            "emit",
            emit.map(|k| {
                let followed = k.from.clone().map(|from| followed(from, &find_body)).transpose();
                Ok(Action::Emit(k.into_spawn(), followed.map_err(|cause| (vec!["emit", "from"], cause))?.flatten()))
            }),
        ),
        ("tear", tear.map(|k| Ok(Action::Tear { body: body("tear", k.body)? }))),
        (
            "preview",
            preview.map(|k| {
                Ok(Action::Preview { body: body("preview", k.body)?, dir: k.dir.unwrap_or([1.0, 0.0, -0.3]) })
            }),
        ),
        (
            "stain",
            stain.map(|k| {
                let kind = k.kind.unwrap_or(StainKind::Splat);
                let radius = match kind {
                    StainKind::Pool => 0.4,
                    StainKind::Drips => 0.07,
                    StainKind::Smear => 0.15,
                    StainKind::Run => 0.004,
                    _ => 0.05,
                };
                let mut stain = StainDesc::new(kind, k.at, [0.0, 1.0, 0.0], k.radius.unwrap_or(radius));
                (stain.direction, stain.color, stain.length) = (k.dir, k.color, k.length.unwrap_or(stain.length));
                Ok(Action::Stain(stain))
            }),
        ),
        (
            "pour",
            pour.map(|k| {
                let mut pour = Pour::new(k.at.unwrap_or([0.0, 1.0, 0.0]), k.litres.unwrap_or(1.0));
                pour.seconds = k.seconds.unwrap_or(pour.seconds);
                pour.color = k.color;
                Ok(Action::Pour(pour))
            }),
        ),
        ("wipe", wipe.map(|k| Ok(Action::Wipe { at: k.at, radius: k.radius.unwrap_or(0.5) }))),
        ("gibs", gibs.map(|k| Ok(Action::Gibs { at: k.at, count: k.count, speed: k.speed, kind: k.kind }))),
        ("lens", lens.map(|k| Ok(Action::Lens { at: k.at, radius: k.radius.unwrap_or(0.2) }))),
        ("camera", camera.map(|MoveKeys { eye, target, seconds }| Ok(Action::Camera { eye, target, seconds }))),
    ];
    let mut given = given.into_iter().filter_map(|(key, action)| Some((key, action?)));
    match (given.next(), given.next()) {
        (Some((key, action)), None) => Ok((key, action?)),
        (Some((first, _)), Some((second, _))) => {
            Err((vec![second], format!("cannot share an event with `{first}`: give each its own")))
        }
        (None, _) => Err((vec![], NO_ACTION.into())),
    }
}

fn followed(
    from: FromKeys,
    find_body: impl Fn(Option<&str>) -> Result<usize, String>,
) -> Result<Option<Followed>, String> {
    Ok(Some(match from {
        FromKeys::Number(_) => return Ok(None),
        FromKeys::Body(name) => Followed::Body(find_body(Some(&name))?),
        FromKeys::Spot(SpotKeys { body: None, part: None, wound: Some(name) }) => Followed::Wound(name),
        FromKeys::Spot(SpotKeys { wound: Some(_), .. }) => {
            return Err("has a `wound`, which needs no `body` or `part`".into());
        }
        FromKeys::Spot(SpotKeys { body, part, .. }) => {
            let body = find_body(body.as_deref()).map_err(|cause| format!("its `body`: {cause}"))?;
            part.map_or(Followed::Body(body), |part| Followed::Segment(body, part))
        }
    }))
}

impl Action {
    /// The body that it is done to.
    pub fn body(&self) -> Option<usize> {
        match *self {
            Self::Hit { body, .. }
            | Self::Remove { body }
            | Self::Lose { body, .. }
            | Self::Slice { body, .. }
            | Self::Walk { body, .. }
            | Self::Heal { body, .. }
            | Self::Kill { body }
            | Self::Tear { body }
            | Self::Drag { body, .. }
            | Self::React { body: Some(body), .. }
            | Self::Emit(_, Some(Followed::Body(body) | Followed::Segment(body, _)))
            | Self::Preview { body, .. } => Some(body),
            _ => None,
        }
    }
}

/// A setting's value as `--set` takes it.
pub fn setting_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(on) => if *on { "on" } else { "off" }.into(),
        other => other.to_string(),
    }
}
