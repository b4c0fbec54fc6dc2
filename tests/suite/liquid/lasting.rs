//! Blood that stays.

use gristle_core::{Catalog, StainDesc, StainKind};

use super::*;

/// One splat at the origin, and then `count` more on a strip `length` metres long beside it.
fn spattered(bench: &mut Bench<Terrain>, count: u32, length: f32) {
    bench.gore.stain(StainDesc::new(StainKind::Splat, Vec3::ZERO, Vec3::Y, 0.02)).unwrap();
    for index in 0..count {
        let at = Vec3::new(1.0 + length * index as f32 / count as f32, 0.0, (index as f32 * 0.618_034).fract() * 4.0);
        bench.gore.stain(StainDesc::new(StainKind::Splat, at, Vec3::Y, 0.021)).unwrap();
        if index % 200 == 0 {
            bench.step();
            assert!(bench.gore.blood_memory() <= bench.gore.settings().max_blood_mb * 1_000_000);
        }
    }
    bench.run(1);
}

fn bench(settings: &[(&str, &str)]) -> Bench<Terrain> {
    let mut bench = Bench::on(floor(Vec3::ZERO, 2000.0, 1));
    settings.iter().for_each(|(key, value)| bench.set(key, value));
    bench
}

#[test]
fn after_a_hundred_thousand_the_first_is_still_there_and_after_a_save() {
    let mut bench = bench(&[]);
    spattered(&mut bench, 100_000, 60.0);
    let first = bench.at(Vec3::ZERO);
    assert!(first.mm > 0.1 && bench.gore.litres().lost == 0.0 && bench.gore.frame(1.0).counts().stains() <= 4096);
    let catalog = Catalog::new(&Rules::builtin(), "floor");
    let save = bench.gore.save(&catalog).unwrap();
    let litres = bench.gore.litres();
    let report = bench.gore.load_with_report(&save, &catalog, Some(&bench.scenery)).unwrap();
    assert!(
        report.total() == 0
            && bench.at(Vec3::ZERO) == first
            && (bench.gore.litres().on_level - litres.on_level).abs() < 1e-3
    );
}

#[test]
fn with_lasting_off_or_no_memory_it_fades() {
    for none in [("lasting", "off"), ("max_blood_mb", "0")] {
        let mut bench = bench(&[none, ("max_stains", "16")]);
        spattered(&mut bench, 2000, 10.0);
        assert!(bench.at(Vec3::ZERO).mm == 0.0 && bench.gore.blood_memory() == 0 && bench.gore.litres().lost > 0.0);
    }
}

#[test]
fn memory_stops_at_its_limit_and_all_grows_coarser_before_any_goes() {
    let [crowded, overflowing] = [20.0, 400.0].map(|length| {
        let mut bench = bench(&[("max_blood_mb", "1"), ("max_stains", "16")]);
        bench.pour(Vec3::NEG_X, 0.2);
        bench.run(12);
        spattered(&mut bench, 20_000, length);
        bench
    });
    assert!(crowded.gore.litres().lost == 0.0 && crowded.gore.blood_memory() > 800_000);
    assert!(crowded.at(Vec3::ZERO).mm > 0.0 && crowded.at(Vec3::NEG_X).mm > 0.5);
    let near = |bench: &Bench<Terrain>, x: f32| bench.wet_round(Vec3::new(x, 0.0, 2.0)).len();
    assert!(overflowing.gore.litres().lost > 0.0 && near(&overflowing, 3.0) == 0 && near(&overflowing, 399.0) > 0);
}

#[test]
fn a_pool_spreads_as_far_when_old_blood_has_filled_the_memory() {
    let [clean, full] = [0, 20_000].map(|count| {
        let mut bench = bench(&[("max_blood_mb", "1"), ("max_stains", "16")]);
        spattered(&mut bench, count, 400.0);
        let lost = bench.gore.litres().lost;
        bench.pour(Vec3::NEG_X * 3.0, 0.4);
        bench.run(12);
        (bench.area_round(Vec3::NEG_X * 3.0), lost)
    });
    assert!(clean.1 == 0.0 && full.1 > 0.0);
    assert!(clean.0 > 0.1 && (full.0 / clean.0 - 1.0).abs() < 0.15, "{} m² against {}", full.0, clean.0);
}

#[test]
fn blood_that_flows_into_a_full_memory_is_baked_and_not_lost() {
    let mut bench = bench(&[("max_blood_mb", "1")]);
    (0..16).for_each(|index| bench.pour(Vec3::X * 1.5 * index as f32, 1.0));
    bench.run(6);
    assert!(bench.gore.litres().lost == 0.0 && (0..16).all(|index| bench.at(Vec3::X * 1.5 * index as f32).mm > 0.0));
}

#[test]
fn a_small_wipe_takes_little_of_a_huge_pool() {
    let mut bench = bench(&[]);
    bench.gore.stain(StainDesc::new(StainKind::Pool, Vec3::ZERO, Vec3::Y, 4.0)).unwrap();
    bench.run(3);
    bench.gore.wipe([0.0; 3], 0.3).unwrap();
    assert!(bench.at(Vec3::ZERO).mm == 0.0 && bench.at(Vec3::X).mm > 0.5 && bench.gore.litres().lost < 1.0);
}

#[test]
fn a_wipe_clears_its_ball_and_no_more() {
    for flow in ["on", "off"] {
        let mut bench = bench(&[("flow", flow)]);
        bench.gore.stain(StainDesc::new(StainKind::Pool, Vec3::ZERO, Vec3::Y, 0.7)).unwrap();
        bench.run(35);
        let before = bench.gore.litres();
        bench.gore.wipe([0.2, 0.0, 0.0], 0.2).unwrap();
        bench.run(1);
        let wet = bench.wet_round(Vec3::X * 0.2);
        assert!(wet.iter().all(|offset| offset.length() > 0.18) && bench.at(Vec3::X * -0.1).mm > 0.5);
        let share = bench.gore.litres().lost / before.on_level;
        assert!((0.08..0.2).contains(&share), "{share} with flow {flow}");
    }
    assert!(bench(&[]).gore.wipe([0.0; 3], f32::NAN).unwrap_err().to_string().contains("radius"));
}

#[test]
fn pools_and_baked_stains_go_with_the_origin() {
    let mut bench = bench(&[("max_stains", "2")]);
    bench.pour(Vec3::NEG_X, 0.3);
    spattered(&mut bench, 20, 1.0);
    bench.run(9);
    let before = [Vec3::ZERO, Vec3::NEG_X].map(|point| bench.at(point).mm);
    let to = Vec3::new(700.1, 3.0, -40.7);
    bench.gore.shift_origin(to).unwrap();
    bench.scenery.shift_origin(to).unwrap();
    let after = [Vec3::ZERO, Vec3::NEG_X].map(|point| bench.at(point - to).mm);
    assert!(
        before.iter().zip(after).all(|(before, after)| *before > 0.0 && (after / before - 1.0).abs() < 0.3),
        "{before:?} {after:?}"
    );
}
