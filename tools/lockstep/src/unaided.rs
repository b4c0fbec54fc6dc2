//! Core with no physics: a walking body that is shot and cut, and bleeds on a slope.

use std::fmt::Write;

use anyhow::Result;
use gristle_assets::builtin;
use gristle_core::{
    Animator, BodyId, Cast, Event, EventId, EventKind, Figure, Gore, Hit, Limbs, Model, Pour, Rules, Scenery, Segment,
    StepRate, SurfaceHit, SurfaceId, Surroundings, Transform,
};

const STEPS: u64 = 240;
const BODY: BodyId = BodyId(0);

/// A plane through the origin.
struct Slope;

impl Scenery for Slope {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        const NORMAL: [f32; 3] = [0.28, 0.96, 0.0];
        for (cast, hit) in casts.iter().zip(hits) {
            let [from, to] = [cast.from, cast.to].map(|[x, y, _]| x * NORMAL[0] + y * NORMAL[1]);
            *hit = (from > 0.0 && to < 0.0).then(|| SurfaceHit::new(from / (from - to), NORMAL, SurfaceId(0)));
        }
    }
}

pub fn play() -> Result<String> {
    let rules = Rules::builtin();
    let model = Model::new(&builtin::dummy())?;
    let mut gore = Gore::new(&rules, StepRate::default(), 5);
    let mut limbs = Limbs::new(&model);
    let mut animator = Animator::default();
    animator.play(Some(model.clip("walk")?), 0.0);
    let mut pose = Vec::new();
    let mut report = String::new();
    gore.pour(Pour::new([0.5, 1.0, 0.5], 1.0))?;
    for step in 1..=STEPS {
        animator.advance(&model, 1.0 / 60.0, 1.0, Transform::IDENTITY, &mut pose);
        let mut figure = Figure::new(BODY, &model, rules.profile("human")?, &pose);
        let kind = match step {
            30 => Some(EventKind::Hit(Hit::new(
                BODY,
                Segment::Torso,
                [0.05, 1.3, 0.1],
                [0.2, 0.1, -1.0],
                rules.weapon("shotgun")?,
            ))),
            80 => limbs.lose(&figure, Segment::ArmR).map(|_| EventKind::Severed { body: BODY, segment: Segment::ArmR }),
            _ => None,
        };
        if step == 120 {
            gore.tear_belly(BODY);
        }
        figure.segments = limbs.present();
        let event = kind.map(|kind| Event { id: EventId { step, source: BODY.0, sequence: 0 }, kind });
        let mut around = Surroundings::default();
        around.scenery = Some(&Slope);
        gore.step(event.as_slice(), [figure], around);
        if step.is_multiple_of(60) {
            writeln!(report, "step {step}: {:.3} litres shed, effects {:016x}", gore.litres().shed, gore.hash())?;
        }
    }
    Ok(report)
}
