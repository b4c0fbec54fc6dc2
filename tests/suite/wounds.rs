//! Wounds that take flesh away, and the anatomy that they lay bare.

use glam::Vec3;
use gristle::scene::{Painter, Quality};
use gristle_core::{GibKind, Profile};
use gristle_render::Pass;
use image::{Rgba, RgbaImage};

use crate::pictures::*;
use crate::*;

const CHEST: [f32; 3] = [0.06, 1.33, 0.12];
const FLESH: [Pass; 3] = [Pass::BodyShadows, Pass::Bodies, Pass::Skin];

/// A body that stays on its feet and keeps its limbs whatever it takes, and has no wounds but those that it is given.
fn steadfast() -> Profile {
    let mut profile = Profile::default();
    profile.dying_time = 100.0;
    profile.wounded_below = 0.0;
    profile.guts_chance = 0.0;
    profile.limbs.skull.hit_points = 1e6;
    profile
}

/// One body of a profile, half a second after some events, seen from in front of `target`.
fn after(profile: Profile, events: Value, target: [f32; 3], settings: Value) -> Play {
    let eye: [f32; 3] = (Vec3::from(target) + Vec3::Z * 0.35).into();
    let scenario =
        json!({"camera": {"eye": eye, "target": target}, "bodies": [{}], "events": events, "settings": settings});
    let mut script = Script::from_json("test", &scenario.to_string(), root(), &Overrides::default()).unwrap();
    script.bodies[0].1.profile = profile.into();
    let mut play = Play::new(script).unwrap();
    play.run_to(0.5).unwrap();
    play
}

fn blasts(count: usize, at: [f32; 3]) -> Value {
    vec![json!({"hit": {"weapon": "shotgun", "at": at}}); count].into()
}

fn blasted(count: usize, holes: &str) -> Play {
    after(steadfast(), blasts(count, CHEST), CHEST, json!({"holes": holes}))
}

fn picture(painter: &mut Painter, play: &Play, passes: &[Pass]) -> RgbaImage {
    painter.picture(play, &only(play, passes)).unwrap()
}

/// The pixels within `metres` of the point that the camera looks at.
fn middle(play: &Play, picture: &RgbaImage, metres: f32) -> Vec<Rgba<u8>> {
    let ball = [(play.camera.target.into(), metres)];
    picture.enumerate_pixels().filter(|&(x, y, _)| within(play, [x, y], &ball)).map(|(.., pixel)| *pixel).collect()
}

#[test]
fn blasts_dig_through_a_torso_until_the_level_shows_unless_holes_are_off() {
    painting(&blasted(0, "on"), Quality::FAST, |painter| {
        let mut seen_through = |count, holes| {
            let play = blasted(count, holes);
            let [level, body] = [&[][..], &FLESH].map(|passes| picture(painter, &play, passes));
            let [level, body] = [level, body].map(|picture| middle(&play, &picture, 0.06));
            level.iter().zip(&body).filter(|(level, body)| gap(level, body) <= 2).count()
        };
        assert_eq!([1, 2, 3].map(|count| seen_through(count, "on")), [0; 3]);
        assert!(seen_through(7, "on") > 500 && seen_through(7, "off") == 0);
    });
}

#[test]
fn ribs_are_laid_bare_and_then_broken_and_a_profile_can_have_none() {
    // Bone is made white, and all else that is inside black.
    painting(&blasted(0, "on"), Quality::FAST, |painter| {
        let mut bone = |count, has_bones, holes| {
            let mut profile = steadfast();
            let black = gristle_core::Color([0; 3]);
            profile.tissue.flesh = Some(black);
            profile.tissue.fat = black;
            profile.tissue.organ = black;
            profile.tissue.gloss = 0.0;
            profile.tissue.has_bones = has_bones;
            let play = after(profile, blasts(count, CHEST), CHEST, json!({"holes": holes}));
            middle(&play, &picture(painter, &play, &FLESH), 0.016).iter().filter(|pixel| pixel[0] > 70).count()
        };
        let [bare, painted, broken, none] = [(2, true, "on"), (2, true, "off"), (4, true, "on"), (2, false, "on")]
            .map(|(count, has_bones, holes)| bone(count, has_bones, holes));
        assert!(
            bare > 40 && bare.abs_diff(painted) * 3 < bare && broken * 4 < bare && none * 4 < bare,
            "{bare} {painted} {broken} {none}"
        );
    });
}

#[test]
fn a_wound_is_the_same_inside_whether_or_not_its_skin_is_cut_away() {
    painting(&blasted(0, "on"), Quality::FAST, |painter| {
        let [cut, painted, whole] = [(2, "on"), (2, "off"), (0, "on")].map(|(count, holes)| {
            let play = blasted(count, holes);
            middle(&play, &picture(painter, &play, &FLESH), 0.025)
        });
        let mean_gap = |other: &[Rgba<u8>]| {
            cut.iter().zip(other).map(|(a, b)| f32::from(gap(a, b))).sum::<f32>() / cut.len() as f32
        };
        assert!(mean_gap(&painted) * 5.0 < mean_gap(&whole), "{} and {}", mean_gap(&painted), mean_gap(&whole));
    });
}

#[test]
fn a_hole_is_a_hole_in_the_shadow_and_a_pit_is_not() {
    let play = blasted(0, "on");
    // The viewer's, by day.
    let to_sun = Vec3::from([-0.56, 0.62, 0.55]).normalize();
    let way = -to_sun;
    let at = Vec3::new(0.0, 1.25, 0.0) + to_sun * 0.14;
    painting(&play, Quality::BEST, |painter| {
        let [pit, hole, closed] = [(2, "on"), (14, "on"), (14, "off")].map(|(count, holes)| {
            let hit = json!({"hit": {"weapon": "shotgun", "at": at.to_array(), "dir": way.to_array()}});
            let mut play = after(steadfast(), vec![hit; count].into(), CHEST, json!({"holes": holes}));
            let spot = at + way * at.y / to_sun.y;
            play.camera =
                play.camera.moved_to(Some((spot + Vec3::new(0.0, 0.5, 0.1)).into()), Some(spot.into())).unwrap();
            middle(&play, &picture(painter, &play, &FLESH[..1]), 0.05).iter().map(|pixel| pixel[1]).max().unwrap()
        });
        assert!(hole > closed + 20 && pit.abs_diff(closed) < 5, "{pit} {hole} {closed}");
    });
}

#[test]
fn a_body_holds_32_wounds_and_then_near_ones_merge_and_none_goes() {
    let places: Vec<[f32; 3]> =
        (0..40).map(|index| [-0.1 + 0.05 * (index % 5) as f32, 1.06 + 0.05 * (index / 5) as f32, 0.12]).collect();
    let stabbed = |count: usize| {
        let hits = places[..count].iter().map(|at| json!({"hit": {"weapon": "prod", "at": at}}));
        after(steadfast(), hits.collect(), [0.0, 1.24, 0.3], json!({}))
    };
    assert_eq!([31, 32, 40].map(|count| stabbed(count).gore.wounds(gristle_core::BodyId(0))), [31, 32, 32]);
    let [before, play] = [32, 40].map(stabbed);
    painting(&play, Quality::FAST, |painter| {
        let whole = picture(painter, &stabbed(0), &FLESH[1..2]);
        let [before, now] = [&before, &play].map(|play| changed(&picture(painter, play, &FLESH[1..2]), &whole, 20));
        let closed = before.iter().filter(|pixel| !now.contains(pixel)).count();
        assert!(before.len() > 1500 && closed * 20 < before.len(), "{closed} of {} pixels have closed", before.len());
    });
}

fn kinds(play: &Play) -> Vec<GibKind> {
    play.frame(1.0).gibs().map(|gib| gib.kind).collect()
}

#[test]
fn what_flies_out_is_what_was_there() {
    let torn_from = |part: &str, at: [f32; 3], profile: Profile| {
        let hit = json!({"hit": {"weapon": "shotgun", "part": part, "at": at, "damage": 55}});
        kinds(&after(profile, json!([hit, hit]), at, json!({})))
    };
    let chest = torn_from("torso", [0.02, 1.33, 0.12], steadfast());
    let belly = torn_from("torso", [0.0, 1.08, 0.12], steadfast());
    let head = torn_from("head", [0.0, 1.73, 0.1], steadfast());
    assert!(
        chest.contains(&GibKind::Heart) && chest.contains(&GibKind::Rib) && !chest.contains(&GibKind::Intestine),
        "{chest:?}"
    );
    assert!(belly.contains(&GibKind::Intestine) && !belly.contains(&GibKind::Rib), "{belly:?}");
    assert!(head.contains(&GibKind::Brain) && head.contains(&GibKind::Eye), "{head:?}");
    let mut robot = steadfast();
    robot.tissue.has_bones = false;
    robot.tissue.has_organs = false;
    assert!(
        matches!(&torn_from("torso", CHEST, robot)[..], [first, rest @ ..] if *first == GibKind::Meat && rest.iter().all(|kind| kind == first))
    );
}

#[test]
fn a_head_loses_its_jaw_its_crown_or_everything() {
    let struck = |height: f32, damage: f32, health: f32| {
        let weaken = json!({"hit": {"weapon": "rope", "part": "footL", "damage": 100.0 - health}});
        let hit = json!({"hit": {"weapon": "sniper", "part": "head", "at": [0.0, height, 0.1], "damage": damage}});
        let mut play = after(steadfast(), json!([weaken, hit]), [0.0, 1.68, 0.0], json!({}));
        play.camera.eye = [0.45, 1.68, 0.0];
        play
    };
    let whole = struck(1.72, 1.0, 99.0);
    painting(&whole, Quality::FAST, |painter| {
        let level = picture(painter, &whole, &[]);
        // The pixels of the outline above the eyes, and below the nose.
        let mut outline = |play: &Play| {
            let covered = changed(&picture(painter, play, &FLESH[1..2]), &level, 0);
            [(Vec3::new(0.0, 1.78, 0.0), 0.03), (Vec3::new(0.0, 1.59, 0.085), 0.02)]
                .map(|ball| covered.iter().filter(|&&pixel| within(play, pixel, &[ball])).count() as f32)
        };
        let all = outline(&whole);
        let mut lost = |play: Play| {
            let left = outline(&play);
            [0, 1].map(|part| left[part] < 0.4 * all[part])
        };
        assert_eq!(lost(struck(1.72, 45.0, 99.0)), [false, false], "the living keep their crowns");
        assert_eq!(lost(struck(1.59, 45.0, 99.0)), [false, true]);
        assert_eq!(lost(struck(1.72, 45.0, 40.0)), [true, false]);
        assert_eq!(lost(struck(1.72, 100.0, 99.0)), [true, true]);
    });
}

#[test]
fn eyes_blacken_from_blows_to_the_head_or_by_health_if_a_profile_chooses() {
    let face = [0.0, 1.69, 0.08];
    painting(&blasted(0, "on"), Quality::FAST, |painter| {
        let mut darkened = |part: &str, rule: &str| {
            let profile = Profile::from_json(&json!({"black_eyes": rule, "wounded_below": 0}).to_string()).unwrap();
            let hit = json!({"hit": {"weapon": "rope", "part": part, "damage": 40, "dir": [0, 0, 1]}});
            let play = after(Profile::clone(&profile), json!([hit]), face, json!({}));
            touched(painter, &play, Pass::Skin)
                .into_iter()
                .filter(|&pixel| within(&play, pixel, &[(face.into(), 0.05)]))
                .count()
                > 200
        };
        assert_eq!(
            [("head", "blows"), ("footL", "blows"), ("footL", "health")].map(|(part, rule)| darkened(part, rule)),
            [true, false, true]
        );
    });
}

#[test]
fn a_blade_that_takes_a_limb_leaves_no_gash_beside_its_section() {
    let wounds = |damage: f32| {
        let hit = json!({"hit": {"weapon": "blade", "part": "armL", "at": [0.24, 1.35, 0.0], "damage": damage}});
        after(steadfast(), json!([hit]), CHEST, json!({})).gore.wounds(gristle_core::BodyId(0))
    };
    assert_eq!([5.0, 60.0].map(wounds), [1, 0]);
}

#[test]
fn a_blast_leaves_bone_standing_out_of_a_stump_and_a_blade_does_not() {
    let stump = [0.24, 1.27, 0.0];
    let severed = |events: Value| {
        let eye = [stump[0], stump[1], 0.35];
        let mut play = staged(json!({"camera": {"eye": eye, "target": stump}, "bodies": [{}], "events": events}), 0.5);
        let catalog = play.script.catalog();
        // It must still be so after a save.
        let save = play.save(&catalog).unwrap();
        play.load(&save, &catalog).unwrap();
        (0..60).for_each(|_| play.simulation.step());
        play
    };
    let by = |weapon: &str| severed(json!([{"hit": {"weapon": weapon, "part": "armL", "damage": 45}}]));
    let plays = [by("blade"), severed(json!([{"lose": {"part": "armL"}}])), by("shotgun")];
    painting(&plays[0], Quality::FAST, |painter| {
        let [clean, rough, torn] = plays.each_ref().map(|play| {
            let [level, body] = [&[][..], &FLESH[1..2]].map(|passes| picture(painter, play, passes));
            let flank = project(play, Vec3::new(0.2, 1.27, 0.0)).0.x as u32;
            changed(&level, &body, 0).into_iter().filter(|[x, _]| *x > flank).map(|[_, y]| y).max().unwrap()
        });
        assert!(clean.max(rough) + 16 < torn, "they end at rows {clean}, {rough} and {torn}");
    });
}
