//! Saves, and what is refused of them and of checkpoints.

use gristle::scene::{Quality, Shot};
use gristle_core::{Catalog, Model, Rules};
use gristle_render::Pass;

use crate::pictures::*;
use crate::rollback::pile_up;
use crate::*;

/// Where everything that lasts is.
pub fn lasting(play: &Play) -> String {
    let (frame, world) = (play.frame(1.0), &play.world);
    let figures: Vec<_> = world
        .figures()
        .map(|figure| {
            (
                figure.body,
                figure.piece,
                figure.segments,
                figure.state,
                figure.health,
                figure.bones,
                play.gore.wounds(figure.body),
            )
        })
        .collect();
    let gibs: Vec<_> = frame.gibs().map(|gib| (gib.kind, gib.transform)).collect();
    let guts: Vec<Vec<_>> = frame.guts().map(|gut| gut.points().collect()).collect();
    format!(
        "{figures:?} {gibs:?} {guts:?} {:?} {:?} {}",
        world.terrain().craters(),
        world.ledger().entries(),
        frame.counts().stains()
    )
}

#[test]
fn a_save_brings_back_everything_where_it_was_and_plays_on() {
    let (mut saved, mut loaded) = (pile_up(8.0), pile_up(0.7));
    let catalog = saved.script.catalog();
    let save = saved.save(&catalog).unwrap();
    let own = loaded.script.catalog();
    loaded.load(&save, &own).unwrap();
    assert_eq!(lasting(&loaded), lasting(&saved));
    loaded.camera = saved.camera;
    painting(&saved, Quality::FAST, |painter| {
        let shot = Shot::of(&saved).without(Pass::Particles).without(Pass::Lens);
        let [before, after] = [&saved, &loaded].map(|play| painter.picture(play, &shot).unwrap());
        // The rings on a pool are not saved.
        assert_alike("loaded", &after, &before, 0.02, 8);
    });
    (0..120).for_each(|_| [&mut saved, &mut loaded].into_iter().for_each(|play| play.simulation.step()));
    let places = |play: &Play| {
        play.world
            .pieces()
            .map(|piece| piece.position)
            .chain(play.frame(1.0).gibs().map(|gib| gib.transform.position))
            .map(glam::Vec3::from)
            .collect::<Vec<_>>()
    };
    assert!(
        places(&loaded).len() == places(&saved).len()
            && places(&loaded).into_iter().zip(places(&saved)).all(|(a, b)| a.distance(b) < 0.15)
    );
}

#[test]
fn a_massacre_saves_in_under_two_megabytes() {
    let mut play = play("massacre", 0.0);
    play.run_to(play.script.seconds).unwrap();
    let (catalog, counts) = (play.script.catalog(), play.frame(1.0).counts());
    let save = play.save(&catalog).unwrap();
    assert!(counts.stains() == 4096 && counts.marked_bodies == 64 && save.len() < 2_000_000, "{} bytes", save.len());
    play.load(&save, &catalog).unwrap();
    let after = play.frame(1.0).counts();
    assert_eq!((after.stains(), after.marked_bodies, after.gibs, after.guts), (4096, 64, counts.gibs, counts.guts));
}

/// `GRISTLE_BLESS` writes the sample only if there is none: one that has been released never changes.
#[test]
fn the_sample_of_version_1_opens_whole() {
    let (path, mut play) = (root().join("tests/samples/save-v1.bin"), pile_up(0.0));
    if std::env::var_os("GRISTLE_BLESS").is_some() && !path.exists() {
        let mut played = pile_up(2.0);
        let desc = played.script.bodies[0].1.clone().at([1.0, 0.0, 1.0]);
        let living = played.world.spawn(&desc).unwrap();
        played.gore.tear_belly(living);
        played.world.hit(living, gristle_core::Segment::Torso, None, &cast::blow("pistol", [0.0, 0.0, -1.0])).unwrap();
        played.run_to(3.5).unwrap();
        std::fs::write(&path, played.save(&played.script.catalog()).unwrap()).unwrap();
    }
    let catalog = play.script.catalog();
    play.load(&std::fs::read(path).unwrap(), &catalog).unwrap();
    let (counts, first) = (play.frame(1.0).counts(), play.world.pieces().next().unwrap());
    let states: Vec<_> = play
        .world
        .figures()
        .filter(|figure| figure.piece.is_none())
        .map(|figure| (figure.state, play.gore.wounds(figure.body)))
        .collect();
    let gibs: Vec<_> = play.frame(1.0).gibs().take(12).map(|gib| gib.kind).collect();
    let counts = (
        counts.stains(),
        counts.stains_of(gristle_core::StainKind::Pool),
        counts.marked_bodies,
        counts.guts,
        counts.gibs,
    );
    let found = format!(
        "{states:?} {} {:?} {:.2?} {gibs:?} {counts:?}",
        play.world.pieces().count(),
        first.kind,
        first.position
    );
    assert_eq!(
        found,
        "[(Dead, 1), (Dead, 1), (Standing, 3)] 33 Hand [-7.91, 0.02, -1.80] \
             [Meat, Meat, Rib, Meat, Meat, Meat, Meat, Meat, Shard, Rib, LongBone, Eye] (4096, 93, 7, 1, 54)"
    );
}

#[test]
fn what_is_damaged_or_foreign_is_refused_and_changes_nothing() {
    type Open = fn(&mut Play, &[u8], &Catalog) -> Result<(), gristle_core::Error>;
    let (source, mut here, mut elsewhere) = (pile_up(2.0), pile_up(1.0), play(r#"{"bodies": [{}]}"#, 0.5));
    let catalog = source.script.catalog();
    let kinds: [(Vec<u8>, Open); 2] = [
        (source.save(&catalog).unwrap(), |play, bytes, catalog| play.load(bytes, catalog)),
        (source.checkpoint(&catalog).unwrap(), |play, bytes, catalog| play.restore(bytes, catalog)),
    ];
    let mut changed = Catalog::new(&Rules::builtin(), "");
    changed.add_model("dummy", &Model::new(&gristle_assets::builtin::grub()).unwrap());
    for (index, (bytes, open)) in kinds.iter().enumerate() {
        let refusal = |play: &mut Play, bytes: &[u8], catalog: &Catalog| {
            let before = play.checkpoint(&play.script.catalog()).unwrap();
            let message = open(play, bytes, catalog).unwrap_err().to_string();
            assert!(play.checkpoint(&play.script.catalog()).unwrap() == before, "{message}");
            message
        };
        for at in [8, 40, bytes.len() / 2, bytes.len() - 1] {
            let mut flipped = bytes.clone();
            flipped[at] ^= 4;
            assert!(
                [&flipped[..], &bytes[..at]]
                    .iter()
                    .all(|bytes| refusal(&mut here, bytes, &catalog).contains("damaged"))
            );
        }
        assert!(refusal(&mut here, &kinds[1 - index].0, &catalog).contains("not one"));
        assert!(refusal(&mut here, bytes, &Catalog::new(&Rules::builtin(), "cellar")).contains("another level"));
        assert!(refusal(&mut here, bytes, &Catalog::new(&Rules::builtin(), "")).contains("unknown model \"dummy\""));
        // Only a save outlasts an edit.
        if index == 1 {
            assert!(refusal(&mut elsewhere, bytes, &catalog).contains("another level"));
            assert!(refusal(&mut here, bytes, &changed).starts_with("model \"dummy\""));
        }
    }
    assert!(source.save(&changed).unwrap_err().to_string().contains("lacks a model"));
}
