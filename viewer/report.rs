//! The reports that commands print.

use std::collections::BTreeMap;
use std::fmt;

use gristle_core::{BodyState, Dropped, GibKind, IgnoreReason, Litres, PieceKind, SegmentId, StainKind};
use serde::Serialize;

use crate::play::Play;

/// How a scenario stands.
#[derive(Serialize)]
pub struct SimReport {
    step: u64,
    gameplay_hash: String,
    effects_hash: String,
    bodies: Vec<Body>,
    pieces: Vec<Piece>,
    gibs: Vec<Gib>,
    stains: Stains,
    blood: Litres,
    probes: Vec<Probe>,
    particles: usize,
    guts: usize,
    dropped: Dropped,
    ignored: BTreeMap<IgnoreReason, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<Vec<PassReport>>,
}

#[derive(Serialize)]
struct Body {
    name: String,
    state: BodyState,
    health: f32,
    pos: [f32; 3],
    asleep: bool,
    off: Vec<SegmentId>,
    wounds: usize,
    litres: f32,
    bloodied: f32,
}

#[derive(Serialize)]
struct Probe {
    pos: [f32; 3],
    mm: f32,
    wet: f32,
    color: [f32; 3],
}

#[derive(Serialize)]
struct Piece {
    body: String,
    kind: PieceName,
    litres: f32,
    segments: Vec<SegmentId>,
    pos: [f32; 3],
    asleep: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum PieceName {
    Slice,
    #[serde(untagged)]
    Severed(PieceKind),
}

#[derive(Serialize)]
struct Gib {
    kind: GibKind,
    pos: [f32; 3],
    asleep: bool,
}

#[derive(Serialize)]
struct Stains {
    splat: usize,
    pool: usize,
    drips: usize,
    smear: usize,
    run: usize,
    footprint: usize,
}

/// What a pass cost.
#[derive(Serialize)]
pub struct PassReport {
    pub name: &'static str,
    #[serde(flatten)]
    pub time: Spread,
    pub items: u32,
    /// The share of pixels that change by more than 2/255 when it alone is switched off.
    pub coverage: f32,
}

/// The median and the 99th percentile of some times.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Spread {
    pub ms: f32,
    pub p99_ms: f32,
}

impl Spread {
    pub fn of(milliseconds: impl IntoIterator<Item = f32>) -> Self {
        let mut sorted: Vec<f32> = milliseconds.into_iter().collect();
        sorted.sort_by(f32::total_cmp);
        let at = |percent: usize| sorted.get(sorted.len() * percent / 100).copied().unwrap_or(0.0);
        Self { ms: at(50), p99_ms: at(99) }
    }
}

impl SimReport {
    pub fn new(play: &Play) -> Self {
        let named = || play.bodies.iter().zip(&play.script.bodies).map(|(&id, (name, _))| (id, name));
        let bodies = named().filter_map(|(id, name)| {
            let info = play.world.body(id).ok()?;
            let (off, wounds) = (info.lost.ids().collect(), play.gore.wounds(id));
            Some(Body {
                name: name.clone(),
                state: info.state,
                health: info.health,
                pos: info.position,
                asleep: info.asleep,
                off,
                wounds,
                litres: info.litres,
                bloodied: play.gore.bloodied(id),
            })
        });
        let pieces = play.world.pieces().map(|piece| Piece {
            body: named().find(|(id, _)| *id == piece.body).map(|(_, name)| name.clone()).unwrap_or_default(),
            kind: if piece.is_slice { PieceName::Slice } else { PieceName::Severed(piece.kind) },
            litres: piece.litres,
            segments: piece.segments.ids().collect(),
            pos: piece.position,
            asleep: piece.asleep,
        });
        let frame = play.frame(1.0);
        let counts = frame.counts();
        Self {
            step: play.world.steps(),
            gameplay_hash: format!("{:016x}", play.world.hash()),
            effects_hash: format!("{:016x}", play.effects_hash()),
            bodies: bodies.collect(),
            pieces: pieces.collect(),
            gibs: frame
                .gibs()
                .map(|gib| Gib { kind: gib.kind, pos: gib.transform.position, asleep: gib.asleep })
                .collect(),
            stains: Stains {
                splat: counts.stains_of(StainKind::Splat),
                pool: counts.stains_of(StainKind::Pool),
                drips: counts.stains_of(StainKind::Drips),
                smear: counts.stains_of(StainKind::Smear),
                run: counts.stains_of(StainKind::Run),
                footprint: counts.stains_of(StainKind::Footprint),
            },
            blood: play.gore.litres(),
            probes: Vec::new(),
            particles: counts.particles,
            guts: counts.guts,
            dropped: counts.dropped,
            ignored: play.ignored().iter().collect(),
            passes: None,
        }
    }

    /// The same, with the blood at some points.
    pub fn probed(play: &Play, points: &[[f32; 3]]) -> Self {
        let probes = points.iter().map(|&pos| {
            let sample = play.gore.blood_at(pos, play.world.terrain());
            Probe { pos, mm: sample.mm, wet: sample.wet, color: sample.color }
        });
        Self { probes: probes.collect(), ..Self::new(play) }
    }
}

impl fmt::Display for SimReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "step {}: gameplay {}, effects {}", self.step, self.gameplay_hash, self.effects_hash)?;
        for Body { name, state, health, off, wounds, .. } in &self.bodies {
            let off: String = off.iter().map(|segment| format!(" {segment}")).collect();
            let state = format!("{state:?}").to_lowercase();
            writeln!(
                f,
                "body {name:?}: {state}, health {health}, {wounds} wounds{}{off}",
                if off.is_empty() { "" } else { ", lost" }
            )?;
        }
        for Probe { pos: [x, y, z], mm, wet, .. } in &self.probes {
            writeln!(f, "probe {x},{y},{z}: {mm:.2} mm of blood, {:.0}% wet", wet * 100.0)?;
        }
        let (pieces, gibs, Self { stains, particles, guts, .. }) = (self.pieces.len(), self.gibs.len(), self);
        write!(
            f,
            "{pieces} pieces, {gibs} gibs, {guts} guts, {} splats, {} pools, {particles} particles",
            stains.splat, stains.pool
        )
    }
}
