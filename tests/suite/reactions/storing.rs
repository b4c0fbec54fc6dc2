//! Reactions in checkpoints and saves.

use super::*;

fn showcase(seconds: f32) -> Play {
    play_with("reactions", &["blood=off"], seconds)
}

#[test]
fn a_rollback_at_any_moment_goes_on_to_the_same_hashes() {
    let mut play = showcase(0.0);
    let catalog = play.script.catalog();
    let mut other = showcase(0.0);
    while play.seconds() < play.script.seconds {
        let checkpoint = play.world.checkpoint(&catalog).unwrap();
        let run = |world: &mut World| [(); 20].map(|()| (world.step(), world.hash(), world.events().len()));
        let expected = run(&mut play.world);
        other.simulation.world.restore(&checkpoint, &other.script.catalog()).unwrap();
        assert_eq!(run(&mut other.world), expected, "at {}", play.seconds());
        play.world.restore(&checkpoint, &catalog).unwrap();
        (0..23).for_each(|_| _ = play.step().unwrap());
    }
    assert_eq!(play.world.hash(), showcase(play.seconds()).world.hash());
}

#[test]
fn a_save_at_any_moment_keeps_what_lasts_and_goes_on_with_no_jump() {
    let mut play = showcase(0.0);
    let mut loaded = showcase(0.0);
    let middles = |play: &Play| -> Vec<Vec3> {
        play.world
            .figures()
            .flat_map(|figure| figure.capsules())
            .map(|(_, _, capsule)| capsule.centre().into())
            .collect()
    };
    while play.seconds() < play.script.seconds {
        play.run_to(play.seconds() + 0.7).unwrap();
        let catalog = loaded.script.catalog();
        loaded.load(&play.save(&play.script.catalog()).unwrap(), &catalog).unwrap();
        let lasting = |play: &Play| {
            let infos = play.bodies.iter().map(|&body| play.world.body(body).unwrap());
            Vec::from_iter(infos.map(|info| (info.state, info.blood, info.expression, info.half_severed)))
        };
        assert_eq!(lasting(&loaded), lasting(&play));
        loaded.world.step();
        let jump = middles(&loaded).into_iter().zip(middles(&play)).map(|(a, b)| a.distance(b)).fold(0.0, f32::max);
        assert!(jump < 0.16, "{jump} at {}", play.seconds());
    }
}

/// `GRISTLE_BLESS` writes the sample only if there is none: one that has been released never changes.
#[test]
fn the_sample_save_still_bleeds_hangs_and_gets_up() {
    let path = root().join("tests/samples/save-reactions-v2.bin");
    if std::env::var_os("GRISTLE_BLESS").is_some() && !path.exists() {
        let mut played = showcase(4.0);
        played.simulation.world.hit(played.bodies[1], Segment::Torso, None, &blow("bat", BACKWARD)).unwrap();
        played.run_to(5.0).unwrap();
        std::fs::write(&path, played.world.save(&played.script.catalog()).unwrap()).unwrap();
    }
    let mut play = showcase(0.0);
    let catalog = play.script.catalog();
    play.simulation.world.set_body_strengths(play.bodies[0], &strength(Reaction::BloodLoss, 0.0)).unwrap();
    play.world.load(&std::fs::read(path).unwrap(), &catalog).unwrap();
    let infos = |play: &Play| [0, 1].map(|index| play.world.body(play.bodies[index]).unwrap());
    let [bleeding, fallen] = infos(&play);
    assert!(bleeding.half_severed == Segment::ForearmL.into() && fallen.state == BodyState::Fallen);
    cast::run(&mut play.world, 300);
    let [bled, risen] = infos(&play);
    assert!(bled.blood < bleeding.blood - 0.05 && risen.state == BodyState::Standing);
}
