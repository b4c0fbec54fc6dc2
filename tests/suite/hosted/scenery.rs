//! A level that is added to, moved and taken away during play.

use gristle_core::{
    Cast, Catalog, ErrorKind, Level, LevelMesh, Placement, Pour, Scenery, Segment, Snapshot, SurfaceId, Transform,
    UpAxis,
};

use super::*;

/// A level square, at a height.
fn square(half: f32, [x, y, z]: [f32; 3]) -> LevelMesh {
    let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]].map(|[a, b]| [x + a * half, y, z + b * half]);
    LevelMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]])
}

fn at(position: [f32; 3]) -> Transform {
    Transform { position, ..Transform::IDENTITY }
}

struct Yard(Gristle);

impl Yard {
    /// It has a floor at a height of 0.
    fn new() -> Self {
        let mut gristle = Gristle::new(Level::default()).unwrap();
        gristle.add_scenery(square(30.0, [0.0; 3]), None).unwrap();
        Self(gristle)
    }

    fn corpse(&mut self, feet: [f32; 3]) -> BodyId {
        let body =
            self.0.add_body(&DUMMY.character, &DUMMY.stride(Mat4::from_translation(feet.into()), 0.0)[0]).unwrap();
        self.0.kill(body).unwrap();
        body
    }

    fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.0.step(FRAME));
    }

    fn pour(&mut self, at: [f32; 3]) {
        self.0.simulation_mut().gore.pour(Pour::new(at, 0.2)).unwrap();
    }

    fn blood_at(&self, at: [f32; 3]) -> f32 {
        self.0.simulation().gore.blood_at(at, self.0.simulation().world.terrain()).mm
    }

    fn position(&self, body: BodyId) -> Vec3 {
        self.0.simulation().world.body(body).unwrap().position.into()
    }

    fn hashes(&self) -> [u64; 2] {
        [self.0.simulation().world.hash(), self.0.simulation().gore.hash()]
    }
}

fn catalog() -> Catalog {
    let mut catalog = Catalog::new(&Rules::builtin(), "yard");
    catalog.add_model("dummy", DUMMY.character.model());
    catalog
}

#[test]
fn what_lay_on_a_mesh_falls_when_it_is_removed_and_only_its_own_blood_goes() {
    for place in [None, Some(Transform::IDENTITY)] {
        let mut yard = Yard::new();
        let deck = yard.0.add_scenery(square(3.0, [0.0, 1.0, 0.0]), place).unwrap();
        let body = yard.corpse([0.0, 1.0, 0.0]);
        yard.0.simulation_mut().gore.throw_gibs([-2.0, 1.3, 0.0], 3, 0.1, None).unwrap();
        yard.pour([2.0, 1.2, 2.0]);
        yard.pour([2.0, 0.2, -2.0]);
        yard.run(400);
        let highest_gib = |yard: &Yard| {
            yard.0.simulation().gore.frame(1.0).gibs().map(|gib| gib.transform.position[1]).fold(0.0, f32::max)
        };
        assert!(
            yard.0.simulation().world.body(body).unwrap().asleep
                && yard.position(body).y > 1.0
                && highest_gib(&yard) > 1.0
        );
        assert!(yard.blood_at([2.0, 1.0, 2.0]) > 0.1);

        yard.0.remove_scenery(deck).unwrap();
        assert_eq!(yard.0.remove_scenery(deck).unwrap_err().kind(), ErrorKind::StaleId);
        yard.run(120);
        assert!(yard.position(body).y < 0.4 && highest_gib(&yard) < 0.3, "{place:?}");
        assert_eq!(yard.0.add_scenery(square(3.0, [0.0, 1.0, 0.0]), place), Ok(deck));
        assert_eq!(yard.blood_at([2.0, 1.0, 2.0]), 0.0, "{place:?}");
        assert!(yard.blood_at([2.0, 0.0, -2.0]) > 0.1, "{place:?}");
    }
}

#[test]
fn a_platform_carries_a_corpse_and_its_blood_at_any_frame_rate() {
    for frames_a_second in [25, 144] {
        let mut yard = Yard::new();
        let deck = yard.0.add_scenery(square(3.0, [0.0; 3]), Some(at([0.0, 1.0, 0.0]))).unwrap();
        let body = yard.corpse([0.0, 1.0, 0.0]);
        yard.pour([2.0, 1.2, 2.0]);
        yard.run(300);
        let start = yard.position(body);
        for frame in 1..=4 * frames_a_second {
            let share = frame as f32 / (4 * frames_a_second) as f32;
            let moved = 4.0 * share * share * (3.0 - 2.0 * share);
            yard.0.move_scenery(deck, at([moved, 1.0 + moved / 4.0, 0.0])).unwrap();
            yard.0.step(Duration::from_secs(1) / frames_a_second);
        }
        yard.run(60);
        let slip = yard.position(body).distance(start + Vec3::new(4.0, 1.0, 0.0));
        assert!(slip < 0.15 && yard.blood_at([6.0, 2.0, 2.0]) > 0.1, "at {frames_a_second} it slips {slip} m");
    }
}

#[test]
fn a_lift_that_moves_in_jerks_neither_throws_nor_drops_what_lies_on_it() {
    let rises_at = |ticks_a_second: f32| move |seconds: f32| 1.5 * (seconds * ticks_a_second).floor() / ticks_a_second;
    let jumps = |metres: f32| move |seconds: f32| if seconds > 0.5 { metres } else { 0.0 };
    let cases: [(&dyn Fn(f32) -> f32, u32); 5] =
        [(&rises_at(64.0), 60), (&rises_at(64.0), 240), (&rises_at(30.0), 60), (&jumps(0.1), 144), (&jumps(0.3), 60)];
    for (case, (height, frames_a_second)) in cases.into_iter().enumerate() {
        let mut yard = Yard::new();
        let lift = yard.0.add_scenery(square(3.0, [0.0; 3]), Some(at([0.0, 1.0, 0.0]))).unwrap();
        let body = yard.corpse([0.0, 1.0, 0.0]);
        yard.run(240);
        let rest = yard.position(body).y;
        let gaps = (1..3 * frames_a_second).map(|frame| {
            let height = height(frame as f32 / frames_a_second as f32);
            yard.0.move_scenery(lift, at([0.0, 1.0 + height, 0.0])).unwrap();
            yard.0.step(Duration::from_secs(1) / frames_a_second);
            yard.position(body).y - rest - height
        });
        let gaps: Vec<f32> = gaps.collect();
        // The last lift jumps a third of a metre in one frame, which is 18 metres a second.
        let most_hop = if case == 4 { 0.7 } else { 0.35 };
        let highest = gaps.iter().copied().fold(0.0, f32::max);
        assert!(
            highest < most_hop && gaps[gaps.len() - 1].abs() < 0.1,
            "case {case}: up to {highest}, and then {:?}",
            gaps.last()
        );
    }
}

#[test]
fn a_checkpoint_from_just_after_a_removal_leaves_nothing_of_that_mesh_in_another_world() {
    let [mut first, mut second] = [Yard::new(), Yard::new()];
    let shelf = first.0.add_scenery(square(1.0, [9.0, 1.0, 0.0]), None).unwrap();
    first.corpse([0.0; 3]);
    first.run(2);
    first.0.remove_scenery(shelf).unwrap();
    second.0.restore(&first.0.checkpoint(&catalog()).unwrap(), &catalog()).unwrap();
    first.run(90);
    second.run(90);
    assert_eq!(second.hashes(), first.hashes());
}

#[test]
fn casts_find_the_nearest_of_thousands_of_meshes_after_removals_and_a_new_origin() {
    let mut yard = Yard::new();
    let place = |index: u16| [f32::from(index % 40), 1.0 + f32::from(index / 1600), f32::from(index / 40 % 40)];
    let tiles: Vec<SurfaceId> =
        (0..3200).map(|index| yard.0.add_scenery(square(0.4, place(index)), None).unwrap()).collect();
    tiles[1600..].iter().step_by(3).for_each(|&tile| yard.0.remove_scenery(tile).unwrap());
    yard.0.shift_origin([10.0, 0.0, 0.0]).unwrap();
    let late = yard.0.add_scenery(square(0.4, [-10.0, 5.0, 0.0]), None).unwrap();
    for index in 0..1600 {
        let [x, _, z] = place(index);
        let hit = yard
            .0
            .simulation()
            .world
            .terrain()
            .first_hit(&Cast::ray([x - 10.0, 9.0, z + 0.1], [x - 10.0, -1.0, z + 0.1]));
        let expected = tiles[usize::from(index) + if index % 3 == 0 { 0 } else { 1600 }];
        assert_eq!(hit.map(|hit| hit.surface), Some(if index == 0 { late } else { expected }));
    }
}

#[test]
fn a_checkpoint_goes_on_to_the_same_hashes_among_added_meshes_and_needs_the_same_ones() {
    let mut yard = Yard::new();
    let first = yard.corpse([5.0, 0.0, 0.0]);
    let old = yard.0.add_scenery(square(1.0, [0.0; 3]), Some(at([9.0, 1.0, 0.0]))).unwrap();
    yard.run(5);
    yard.0.remove_scenery(old).unwrap();
    yard.0.remove_body(first).unwrap();
    yard.run(1);
    let deck = yard.0.add_scenery(square(3.0, [0.0; 3]), Some(at([0.0, 0.5, 0.0]))).unwrap();
    let body = yard.corpse([0.0, 0.5, 0.0]);
    yard.0.sever(body, Segment::ArmL).unwrap();
    let play = |yard: &mut Yard, frames: std::ops::Range<u16>| {
        for frame in frames {
            yard.0.move_scenery(deck, at([f32::from(frame) * 0.005, 0.5, 0.0])).unwrap();
            yard.0.step(Duration::from_millis(11));
        }
        yard.hashes()
    };
    // The first is from before any step has had the deck.
    for [from, to] in [[0, 70], [70, 200]] {
        let checkpoint = yard.0.checkpoint(&catalog()).unwrap();
        let hashes = play(&mut yard, from..to);
        yard.0.restore(&checkpoint, &catalog()).unwrap();
        assert_eq!(play(&mut yard, from..to), hashes, "from frame {from}");
    }
    let checkpoint = yard.0.checkpoint(&catalog()).unwrap();
    yard.0.add_scenery(square(1.0, [9.0; 3]), None).unwrap();
    assert!(yard.0.restore(&checkpoint, &catalog()).unwrap_err().to_string().contains("level"));
}

#[test]
fn a_save_finds_its_blood_and_its_corpse_on_the_same_meshes_in_another_order() {
    let meshes = [square(2.0, [10.0, 1.0, 0.0]), square(2.0, [0.0, 1.0, 0.0])];
    let [mut saved, mut opened] = [Yard::new(), Yard::new()];
    meshes.iter().for_each(|mesh| _ = saved.0.add_scenery(mesh.clone(), None).unwrap());
    meshes.iter().rev().for_each(|mesh| _ = opened.0.add_scenery(mesh.clone(), None).unwrap());
    let body = saved.corpse([0.0, 1.0, 0.0]);
    saved.pour([10.0, 1.2, 0.0]);
    saved.run(240);
    let report = opened.0.load(&saved.0.simulation().save(&catalog()).unwrap(), &catalog()).unwrap();
    opened.run(60);
    assert!(
        report.corpses == 0 && opened.position(body).y > 1.0 && opened.blood_at([10.0, 1.0, 0.0]) > 0.1,
        "{report:?}"
    );
}

#[test]
fn a_game_with_other_axes_places_its_meshes_in_its_own_world() {
    let space = HostSpace::new(UpAxis::Z, 0.01).unwrap();
    let mut gristle = Gristle::in_world(Level::default(), space).unwrap();
    let corners = [[0.0, -50.0, 0.0], [100.0, -50.0, 0.0], [100.0, 50.0, 0.0], [0.0, 50.0, 0.0]];
    let flap =
        gristle.add_scenery(LevelMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]]), Some(at([0.0, 0.0, 70.0]))).unwrap();
    let quarter_turn = glam::Quat::from_rotation_z(std::f32::consts::FRAC_PI_2).to_array();
    gristle.move_scenery(flap, Transform { position: [0.0, 0.0, 80.0], rotation: quarter_turn }).unwrap();
    (0..120).for_each(|_| gristle.step(FRAME));
    let mut shoot_down = |[x, y]: [f32; 2]| match gristle.shoot([x, y, 200.0], [0.0, 0.0, -1.0], "pistol").unwrap() {
        Some(gristle_physics::Struck::Level { at, .. }) => Some(at[2].round()),
        _ => None,
    };
    assert_eq!([shoot_down([10.0, 80.0]), shoot_down([80.0, 10.0])], [Some(80.0), None]);
}

#[test]
fn a_mesh_or_a_place_that_makes_no_sense_is_refused_by_name() {
    let mut gristle = Gristle::new(room::level()).unwrap();
    let fixed = gristle.add_scenery(square(1.0, [0.0; 3]), None).unwrap();
    let moving = gristle.add_scenery(square(1.0, [0.0; 3]), Some(Transform::IDENTITY)).unwrap();
    let refusals = [
        (gristle.add_scenery(LevelMesh::default(), None).map(drop), "has no triangle"),
        (gristle.add_scenery(square(f32::NAN, [0.0; 3]), None).map(drop), "not a finite number"),
        (gristle.add_scenery(square(1.0, [0.0; 3]), Some(at([f32::INFINITY; 3]))).map(drop), "place: must be finite"),
        (gristle.move_scenery(moving, Transform { position: [0.0; 3], rotation: [0.0; 4] }), "unit quaternion"),
        (gristle.add_scenery(square(1e20, [0.0; 3]), None).map(drop), "within 1000 km"),
        (gristle.move_scenery(fixed, Transform::IDENTITY), "is fixed"),
        (gristle.remove_scenery(SurfaceId(0)), "the level's own"),
        (gristle.remove_scenery(SurfaceId(u32::MAX)), "has been removed"),
    ];
    for (outcome, words) in refusals {
        assert!(outcome.as_ref().is_err_and(|error| error.to_string().contains(words)), "{outcome:?} lacks {words:?}");
    }
    assert_eq!(gristle.simulation().world.terrain().placement(moving), Placement::Moving(Transform::IDENTITY));
}

#[test]
fn a_frame_is_clean_until_there_is_something_for_the_passes_to_draw() {
    let is_clean = |change: fn(&mut Game)| {
        let mut game = Game::new(&DUMMY);
        let mut snapshot = Snapshot::default();
        change(&mut game);
        game.run(200);
        game.gristle.snapshot(&mut snapshot);
        snapshot.frame().is_clean()
    };
    assert!(is_clean(|_| {}));
    assert!(!is_clean(|game| game.gristle.simulation_mut().gore.pour(Pour::new([1.0, 0.1, 1.0], 0.1)).unwrap()));
    assert!(!is_clean(|game| {
        let mut settings = gristle_core::Settings::default();
        settings.blood = gristle_core::Amount::Off;
        game.gristle.set_settings(&settings).unwrap();
        game.gristle.sever(game.body, Segment::HandL).unwrap();
    }));
}
