//! The sections of a save: one that is missing, one that is newer, and the sample of version 2.

use gristle_core::{Error, ErrorKind};

use crate::rollback::pile_up;
use crate::saves::lasting;
use crate::*;

/// A section's name, version and records.
type Section = (String, u32, Vec<u8>);

fn sections(save: &[u8]) -> Vec<Section> {
    let (version, packed): (u32, Vec<u8>) = postcard::from_bytes(&save[8..]).unwrap();
    assert_eq!(version, 2);
    postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()).unwrap()
}

/// A save of the same kind as `like`, as another release might write it.
fn forge(like: &[u8], version: u32, sections: &[Section]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(&postcard::to_allocvec(sections).unwrap(), 1);
    let body = postcard::to_extend(&(version, packed), like[..8].to_vec()).unwrap();
    [&body[..], &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes()].concat()
}

fn load(play: &mut Play, save: &[u8]) -> Result<(), Error> {
    let catalog = play.script.catalog();
    play.load(save, &catalog)
}

#[test]
fn any_section_may_be_missing_and_takes_only_its_own_with_it() {
    let mut play = pile_up(2.0);
    let save = play.save(&play.script.catalog()).unwrap();
    let census = |play: &Play| {
        let counts = play.frame(1.0).counts();
        [
            ("gameplay/craters", play.world.terrain().craters().len()),
            ("gameplay/ledger", play.world.ledger().entries().len()),
            ("gameplay/bodies", play.world.figures().filter(|figure| figure.piece.is_none()).count()),
            ("gameplay/pieces", play.world.pieces().count()),
            ("gore/marks gore/figures", counts.marked_bodies),
            ("gore/stains", counts.stains()),
            ("gore/gibs", counts.gibs),
        ]
    };
    let whole = census(&play);
    assert!(whole.iter().all(|(_, count)| *count > 0), "{whole:?}");
    for (missing, ..) in sections(&save) {
        let rest: Vec<Section> = sections(&save).into_iter().filter(|(name, ..)| *name != missing).collect();
        load(&mut play, &forge(&save, 2, &rest)).unwrap();
        let expected =
            whole.map(|(needs, count)| (needs, if needs.split(' ').any(|name| name == missing) { 0 } else { count }));
        assert_eq!(census(&play), expected, "without {missing}");
        (0..3).for_each(|_| play.simulation.step());
    }
}

#[test]
fn what_is_newer_is_refused_by_name_and_changes_nothing() {
    let mut play = pile_up(1.0);
    let save = play.save(&play.script.catalog()).unwrap();
    let before = lasting(&play);
    let mut refusal = |bytes: Vec<u8>| {
        let error = load(&mut play, &bytes).unwrap_err();
        assert_eq!((error.kind(), lasting(&play) == before), (ErrorKind::Version, true), "{error}");
        error.to_string()
    };
    for index in 0..sections(&save).len() {
        let mut newer = sections(&save);
        newer[index].1 += 1;
        let (name, version, _) = &newer[index];
        assert!(refusal(forge(&save, 2, &newer)).contains(&format!("section {name:?} is of version {version}")));
    }
    let more = [sections(&save), vec![("gore/tattoos".into(), 1, vec![0])]].concat();
    assert!(refusal(forge(&save, 2, &more)).contains("section \"gore/tattoos\", which this release does not know"));
    assert!(refusal(forge(&save, 3, &sections(&save))).contains("is of version 3, and this release reads up to 2"));
}

/// The sample of version 2 is the mid-fight sample of version 1, opened and saved again. `GRISTLE_BLESS` writes it only if
/// there is none: one that has been released never changes.
#[test]
fn version_1_saves_again_as_version_2_and_the_sample_of_that_opens_whole() {
    let mut play = staged(json!({"level": "yard", "bodies": [{}, {"model": "grub"}]}), 0.0);
    let catalog = play.script.catalog();
    let mut open = |save: &[u8]| {
        assert_eq!(play.load_with_report(save, &catalog).unwrap().total(), 0);
        (lasting(&play), play.gore.hash(), play.save(&catalog).unwrap())
    };
    let (state, hash, again) = open(&std::fs::read(root().join("tests/samples/mid-fight-v1/simulation.bin")).unwrap());
    let sample = root().join("tests/samples/save-v2.bin");
    if std::env::var_os("GRISTLE_BLESS").is_some() && !sample.exists() {
        std::fs::write(&sample, &again).unwrap();
    }
    for save in [again, std::fs::read(sample).unwrap()] {
        assert!(sections(&save).iter().any(|(name, ..)| name == "gore/stains"));
        let (found, found_hash, _) = open(&save);
        assert!(found == state && found_hash == hash);
    }
}
