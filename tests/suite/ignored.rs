//! Input that is passed over without an error is counted, by reason.

use std::sync::Arc;

use gristle_assets::builtin;
use gristle_core::IgnoreReason::*;
use gristle_core::{
    BodyId, BoneMatrix, Cast, Color, Crater, Event, EventId, EventKind, Figure, Gore, Hit, IgnoreReason, Ignored, Lens,
    Model, Observer, Profile, Rules, Scenery, Segment, Settings, Sighting, StepRate, SurfaceHit, SurfaceId,
    Surroundings, Weapon,
};
use gristle_physics::{BodyDesc, Terrain};

use crate::cast::{blow, dummy};
use crate::*;

const BODY: BodyId = BodyId(3);
const AT_REST: BoneMatrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0; 3]];

fn counted(ignored: Ignored) -> Vec<(IgnoreReason, u64)> {
    ignored.iter().filter(|(_, count)| *count > 0).collect()
}

/// What a gore counts when `act` is done to it, and it is then given the events that `act` returns, on a body with no hand.
fn counts_of(act: impl FnOnce(&mut Gore) -> Vec<EventKind>) -> Vec<(IgnoreReason, u64)> {
    let model = dummy();
    let profile = Arc::default();
    let bones = vec![AT_REST; model.bone_count()];
    let mut figure = Figure::new(BODY, &model, &profile, &bones);
    figure.segments = figure.segments - Segment::HandL.into();
    let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), 0);
    let numbered = (0..).zip(act(&mut gore));
    let events: Vec<Event> =
        numbered.map(|(sequence, kind)| Event { id: EventId { step: 1, source: 0, sequence }, kind }).collect();
    gore.step(&events, [figure], Surroundings::default());
    counted(gore.ignored())
}

fn hit(change: impl FnOnce(&mut Hit)) -> Vec<EventKind> {
    let mut hit = Hit::new(BODY, Segment::Torso, [0.0, 1.3, 0.2], [0.0, 0.0, -1.0], &blow("pistol", [0.0; 3]).weapon);
    change(&mut hit);
    vec![EventKind::Hit(hit)]
}

#[test]
fn each_event_that_shows_nothing_is_counted_once_under_its_reason() {
    let nameless = Weapon::from_json(r#"{"name": "a", "damage": 9, "sprays": [{"effect": "sparks"}]}"#).unwrap();
    let nowhere = [f32::NAN; 3];
    assert_eq!(counts_of(|_| hit(|_| ())), []);
    for (events, reason) in [
        (hit(|hit| hit.body = BodyId(4)), UnknownBody),
        (hit(|hit| hit.segment = Segment::HandL), MissingSegment),
        (hit(|hit| hit.direction = [0.0; 3]), BadValue),
        (hit(|hit| hit.at = nowhere), BadValue),
        (hit(|hit| hit.damage = -1.0), BadValue),
        (hit(|hit| hit.weapon = nameless), UnknownEffect),
        (vec![EventKind::Severed { body: BODY, segment: Segment::Torso }], MissingSegment),
        (vec![EventKind::Died { body: BodyId(4) }], UnknownBody),
        (vec![EventKind::Died { body: BODY }; 2], RepeatedEvent),
        (vec![EventKind::Burst { body: BODY, velocity: nowhere }], BadValue),
        (vec![EventKind::Landed { body: BODY, at: nowhere, speed: 20.0 }], BadValue),
        (vec![EventKind::Explosion { at: [0.0; 3], radius: f32::NAN }], BadValue),
    ] {
        let told = format!("{events:?}");
        assert_eq!(counts_of(|_| events), [(reason, 1)], "{told}");
    }
}

#[test]
fn each_call_that_does_nothing_is_counted() {
    let after = |call: fn(&mut Gore)| {
        counts_of(|gore| {
            call(gore);
            Vec::new()
        })
    };
    assert_eq!(after(|gore| gore.crater([f32::NAN; 3], 1.0)), [(BadValue, 1)]);
    assert_eq!(after(|gore| gore.tear_belly(BodyId(4))), [(UnknownBody, 1)]);
    assert_eq!(after(|gore| _ = gore.preview(BodyId(4), [1.0; 3])), [(UnknownBody, 1)]);
    assert_eq!(after(|gore| gore.tear_belly(BODY)), []);
    let with_no_blood = counts_of(|gore| {
        let mut settings = Settings::default();
        settings.set("blood", "off").unwrap();
        gore.set_settings(&settings).unwrap();
        gore.throw_gibs([0.0; 3], 3, 1.0, None).unwrap();
        gore.tear_belly(BODY);
        hit(|_| ())
    });
    assert_eq!(with_no_blood, [(SwitchedOff, 3)]);
    let mut lens = Lens::default();
    lens.splash([0.0; 2], -1.0, Color::RED);
    assert_eq!(counted(lens.ignored()), [(BadValue, 1)]);
    let switched_off =
        json!({"bodies": [{}], "settings": {"lens": false, "max_guts": 0}, "events": [{"lens": {}}, {"tear": {}}]});
    assert_eq!(counted(staged(switched_off, 0.1).ignored()), [(SwitchedOff, 2)]);
}

#[test]
fn a_repeated_id_a_bad_figure_and_a_bad_answer_are_counted() {
    struct Nonsense;
    impl Scenery for Nonsense {
        fn cast(&self, _: &[Cast], hits: &mut [Option<SurfaceHit>]) {
            hits.fill(Some(SurfaceHit::new(0.5, [0.0; 3], SurfaceId(0))));
        }
    }
    let model = dummy();
    let grub = Model::new(&builtin::grub()).unwrap();
    let human: Arc<Profile> = Arc::default();
    let bones = vec![AT_REST; model.bone_count()];
    let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), 0);
    let event = Event { id: EventId { step: 1, source: 0, sequence: 0 }, kind: hit(|_| ()).remove(0) };
    let figures = [
        Figure::new(BODY, &model, &human, &bones),
        Figure::new(BODY, &grub, &human, &bones[..1]),
        Figure::new(BodyId(4), &model, &human, &bones[1..]),
    ];
    gore.step(&[event.clone(), event], figures, Surroundings::default());
    assert_eq!(counted(gore.ignored()), [(RepeatedEvent, 1), (BadPose, 1), (ChangedModel, 1)]);
    let mut around = Surroundings::default();
    around.scenery = Some(&Nonsense);
    gore.throw_gibs([0.0, 1.0, 0.0], 1, 1.0, None).unwrap();
    gore.step(&[], [figures[0]], around);
    assert!(gore.ignored().count(BadAnswer) > 0);
}

#[test]
fn gameplay_and_the_observer_count_theirs() {
    let mut world = cast::world(builtin::flat());
    let body = world.spawn(&BodyDesc::new(&dummy())).unwrap();
    world.lose(body, Segment::HandL).unwrap();
    world.kill(body).unwrap();
    assert_eq!(counted(world.ignored()), []);
    world.lose(body, Segment::HandL).unwrap();
    world.kill(body).unwrap();
    world.heal(body, 5.0).unwrap();
    world.walk(body, [1.0; 3], 1.0).unwrap();
    assert_eq!(counted(world.ignored()), [(MissingSegment, 1), (NotAlive, 3)]);

    let mut terrain = Terrain::new(builtin::yard()).unwrap();
    terrain.dig(Crater { centre: [0.0; 3], radius: 1.0, depth: -1.0 });
    terrain.dig(Crater { centre: [0.0, 50.0, 0.0], radius: 1.0, depth: 0.1 });
    assert_eq!(counted(terrain.ignored()), [(BadValue, 1), (NoSurface, 1)]);

    let mut observer = Observer::new(&Rules::builtin(), StepRate::default()).unwrap();
    (0..70).for_each(|_| observer.damage());
    observer.step([Sighting::new(BODY, &dummy(), &Arc::default(), [f32::NAN; 3])]);
    assert_eq!(counted(observer.ignored()), [(UnknownBody, 64), (BadValue, 1), (OverLimit, 6)]);
}

#[test]
fn sim_reports_every_reason_and_an_ordinary_fight_has_none() {
    let events = json!([{"kill": {"body": "a"}}, {"heal": {"body": "a"}}, {"remove": {"body": "b"}}, {"t": 0.1, "hit": {"body": "b"}}]);
    let scenario = json!({"seconds": 0.2, "bodies": [{"name": "a"}, {"name": "b", "at": [2, 0, 0]}], "events": events});
    let found = report(&["sim", &Scratch::new().write("a.json", scenario.to_string())])["ignored"].take();
    assert_eq!((&found["not_alive"], &found["unknown_body"], &found["bad_value"]), (&json!(1), &json!(1), &json!(0)));
    assert_eq!(found.as_object().unwrap().len(), Ignored::default().iter().count());
    for name in ["demo", "sever", "gibs", "guts", "trails"] {
        let mut play = play(name, 0.0);
        play.run_to(play.script.seconds).unwrap();
        assert_eq!(counted(play.ignored()), [], "{name}");
    }
}
