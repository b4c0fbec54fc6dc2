//! Where blood goes.

use std::cell::Cell;

use gristle_core::{Cast, Color, Placement, Porosity, SurfaceHit, SurfaceId, Transform};

use super::*;

#[test]
fn a_litre_spreads_in_lobes_and_stops_on_any_floor_anywhere() {
    let far = Vec3::new(9000.0, 300.0, -7000.0);
    for (centre, half, cells) in [(Vec3::ZERO, 3.0, 1), (Vec3::ZERO, 2000.0, 1), (Vec3::ZERO, 2.0, 707), (far, 3.0, 1)]
    {
        let mut bench = Bench::on(floor(centre, half, cells));
        bench.pour(centre, 1.0);
        bench.run(10);
        let early = bench.area_round(centre);
        bench.run(12);
        let wet = bench.wet_round(centre);
        let hash = bench.gore.hash();
        bench.run(2);
        let area = bench.area_round(centre);
        assert!(early > 0.5 && area < 1.0 && bench.gore.hash() == hash, "{early} then {area} m² on {half}, {cells}");
        let reach = wet.iter().map(|offset| offset.length()).fold(0.0, f32::max) / (area / std::f32::consts::PI).sqrt();
        assert!((1.1..1.7).contains(&reach), "it reaches {reach} of a disc's radius");
        assert!((1.0..2.0).contains(&bench.at(centre).mm) && (bench.gore.litres().on_level - 1.0).abs() < 0.001);
    }
}

#[test]
fn it_steps_down_the_stairs_in_runs() {
    let play = poured_in_ward([3.15, 0.8, -3.4], 3.0, 22.0);
    for (x, y) in [(2.85, 0.51), (2.55, 0.34), (2.25, 0.17)] {
        let tread = share_along(&play, [x + 0.1, y, -4.0], [x + 0.1, y, -2.8]);
        let riser = share_along(&play, [x + 0.15, y + 0.08, -4.0], [x + 0.15, y + 0.08, -2.8]);
        assert!(
            tread > 0.2 && riser > 0.0 && riser < 0.7 * tread,
            "at {y}: {tread} of the tread and {riser} of the riser"
        );
    }
}

#[test]
fn it_drips_from_the_table_into_a_second_pool_and_not_through_it() {
    let play = poured_in_ward([-2.6, 0.95, -0.95], 1.2, 16.0);
    assert!(mm(&play, [-2.6, 0.86, -0.95]) > 0.5 && share_along(&play, [-2.9, 0.0, -0.77], [-2.3, 0.0, -0.77]) > 0.4);
    assert_eq!([mm(&play, [-2.6, 0.82, -0.95]), mm(&play, [-2.6, 0.0, -1.35])], [0.0; 2]);
    assert!(poured_in_ward([-2.6, 0.95, -0.95], 1.2, 8.0).gore.litres().airborne > 0.02);
}

#[test]
fn it_goes_down_the_drain() {
    let play = poured_in_ward([0.5, 0.1, 0.6], 2.0, 25.0);
    assert!(share_along(&play, [0.9, -0.025, 0.4], [0.9, -0.025, 1.0]) > 0.2 && mm(&play, [1.9, -0.012, 0.8]) == 0.0);
    assert!(play.gore.litres().lost > 1.3, "{:?}", play.gore.litres());
}

#[test]
fn it_runs_down_the_ramp_in_rivulets_and_never_up() {
    let play = poured_in_ward([4.3, 0.7, -2.0], 0.5, 16.0);
    let across = |z: f32| share_along(&play, [3.72, 0.68 * (1.1 - z) / 3.6, z], [4.98, 0.68 * (1.1 - z) / 3.6, z]);
    assert!(across(-2.2) == 0.0 && [-1.5, -0.8].map(across).iter().all(|share| (0.01..0.45).contains(share)));
}

#[test]
fn it_follows_a_wall_s_foot_and_the_far_side_is_clean() {
    // The ward's wall is 20 cm thick, with the lobby behind it.
    let play = poured_in_ward([0.0, 0.1, -4.4], 3.0, 20.0);
    assert!(share_along(&play, [-0.6, 0.0, -4.48], [0.6, 0.0, -4.48]) > 0.95);
    for [y, z] in [[0.0, -4.71], [0.0, -4.9], [0.02, -4.7]] {
        assert_eq!(share_along(&play, [-1.5, y, z], [1.5, y, z]), 0.0);
    }
    // So is that of a single sheet, at any angle to the cells.
    for normal in [Vec3::X, Vec3::new(0.8, 0.0, 0.6), Vec3::new(-0.1, 0.0, -1.0).normalize()] {
        let mut bench = Bench::on(cast::level_of([cast::face(Vec3::ZERO, Vec3::Y), cast::face(Vec3::ZERO, normal)]));
        bench.pour(normal * 0.1, 2.0);
        bench.run(12);
        let beside =
            |metres: f32| (-20..=20).map(move |step| normal * metres + normal.cross(Vec3::Y) * step as f32 * 0.02);
        assert!(
            beside(0.03).all(|point| bench.at(point).mm > 0.5) && beside(-0.02).all(|point| bench.at(point).mm == 0.0)
        );
    }
}

#[test]
fn a_sheet_wall_holds_far_from_the_origin_wherever_it_is_in_a_cell() {
    for step in 0..8 {
        let centre = Vec3::new(4200.24 + 0.0025 * step as f32, 0.0, 25_000.0);
        let mut bench = Bench::on(cast::level_of([cast::face(centre, Vec3::Y), cast::face(centre, Vec3::X)]));
        bench.pour(centre - Vec3::X * 0.1, 0.5);
        bench.run(4);
        assert!(bench.at(centre - Vec3::X * 0.05).mm > 0.5 && bench.at(centre + Vec3::X * 0.06).mm == 0.0, "{centre}");
    }
}

#[test]
fn it_goes_on_when_flow_is_switched_back_on() {
    let mut bench = Bench::new(Bowl::FLAT);
    let mut all_at_once = Pour::new([0.0, 0.01, 0.0], 1.0);
    all_at_once.seconds = 0.0;
    bench.gore.pour(all_at_once).unwrap();
    (0..8).for_each(|_| bench.step());
    for flow in ["off", "on"] {
        bench.set("flow", flow);
        bench.run(6);
        assert_eq!(bench.at(Vec3::ZERO).mm < 3.0, flow == "on");
    }
}

/// A host's own ground: a bowl of some depth, which may move.
struct Bowl {
    curve: f32,
    porosity: Porosity,
    place: Option<Cell<Transform>>,
    budget: usize,
}

impl Bowl {
    const FLAT: Self = Self { curve: 0.0, porosity: Porosity::Hard, place: None, budget: usize::MAX };
}

impl Scenery for Bowl {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        assert!(casts.len() <= self.budget);
        let place = self.place.as_ref().map_or(Transform::IDENTITY, Cell::get);
        let turn = glam::Quat::from_array(place.rotation);
        for (cast, hit) in casts.iter().zip(hits) {
            let own = |share: f32| turn.inverse() * (Vec3::from(cast.point(share)) - Vec3::from(place.position));
            let is_over = |share: f32| own(share).y > self.curve * own(share).with_y(0.0).length_squared();
            let halve = |[over, under]: [f32; 2], _| match is_over(over.midpoint(under)) {
                true => [over.midpoint(under), under],
                false => [over, over.midpoint(under)],
            };
            let [share, _] = (0..30).fold([0.0, 1.0], halve);
            let normal = turn * (own(share) * -2.0 * self.curve).with_y(1.0).normalize();
            *hit = (is_over(0.0) && !is_over(1.0)).then(|| SurfaceHit::new(share, normal, SurfaceId(0)));
        }
    }

    fn budget(&self) -> usize {
        self.budget
    }

    fn placement(&self, _: SurfaceId) -> Placement {
        self.place.as_ref().map_or(Placement::Fixed, |place| Placement::Moving(place.get()))
    }

    fn porosity(&self, _: SurfaceId, _: [f32; 3]) -> Porosity {
        self.porosity
    }
}

#[test]
fn it_fills_a_dip_for_a_host_with_a_few_rays_a_step() {
    let mut bench = Bench::new(Bowl { curve: 0.1, budget: 40, ..Bowl::FLAT });
    bench.pour(Vec3::new(0.3, 0.01, 0.0), 1.0);
    bench.run(15);
    // A litre stands 8 mm deep in it.
    let [middle, side] = [0.0, 0.2].map(|x| bench.at(Vec3::new(-x, 0.1 * x * x, 0.0)).mm);
    assert!((6.0..10.0).contains(&middle) && (2.0..6.0).contains(&(middle - side)), "{middle} and {side} mm");
}

#[test]
fn soil_carpet_and_snow_soak_it_up() {
    let [hard, carpet, soil, snow] =
        [Porosity::Hard, Porosity::Carpet, Porosity::Soil, Porosity::Snow].map(|porosity| {
            let mut bench = Bench::new(Bowl { porosity, ..Bowl::FLAT });
            bench.pour(Vec3::ZERO, 1.0);
            bench.run(12);
            assert!(bench.gore.litres().on_level > 0.999);
            bench.area_round(Vec3::ZERO)
        });
    assert!(carpet < 0.55 * hard && soil < 0.55 * hard && snow < 0.6 * carpet, "{hard} {carpet} {soil} {snow}");
}

#[test]
fn it_rides_on_a_prop_and_slides_when_that_tips() {
    let mut bench = Bench::new(Bowl { place: Some(Transform::IDENTITY.into()), ..Bowl::FLAT });
    bench.pour(Vec3::ZERO, 0.3);
    bench.run(8);
    let before = bench.wet_round(Vec3::ZERO).len();
    let moved = Transform { position: [5.0, 1.0, 0.0], ..Transform::IDENTITY };
    bench.scenery.place = Some(moved.into());
    bench.run(1);
    assert!(before > 80 && bench.wet_round(moved.position.into()).len().abs_diff(before) < 10);

    let tipped = glam::Quat::from_rotation_z(-0.3);
    let downhill = |bench: &Bench<Bowl>| {
        let across =
            (-20..20).map(|step| Vec3::from(moved.position) + tipped * Vec3::new(0.5, 0.0, step as f32 * 0.02));
        across.filter(|point| bench.at(*point).mm > 0.0).count()
    };
    bench.scenery.place = Some(Transform { rotation: tipped.into(), ..moved }.into());
    bench.step();
    assert_eq!(downhill(&bench), 0);
    bench.run(5);
    assert!(downhill(&bench) > 0);
}

#[test]
fn two_colours_mix_where_they_meet_and_all_of_it_dries() {
    let mut bench = Bench::new(Bowl::FLAT);
    bench.pour(Vec3::X * -0.2, 1.0);
    let mut green = Pour::new([0.2, 0.1, 0.0], 1.0);
    green.seconds = 3.0;
    green.color = Some(Color::GREEN);
    bench.gore.pour(green).unwrap();
    bench.run(10);
    let greens: Vec<f32> = (-20..=20).map(|step| bench.at(Vec3::X * step as f32 * 0.02).color[1]).collect();
    assert!(
        greens[0] < 0.08 && greens[40] > 0.5 && greens.iter().any(|green| (0.08..0.45).contains(green)),
        "{greens:?}"
    );
    assert!((0.8..0.9).contains(&bench.at(Vec3::X * 0.2).wet));
    bench.run(55);
    assert!(bench.at(Vec3::X * 0.2).wet == 0.0 && bench.at(Vec3::X * 0.2).mm > 1.0);
}

#[test]
fn with_flow_off_it_stays_where_it_lands_and_gameplay_is_the_same() {
    let pour = json!({"pour": {"at": [3.15, 0.8, -3.4], "litres": 3, "seconds": 4}});
    let [on, off] = ["on", "off"].map(|flow| {
        let bodies = json!([{"at": [2.5, 0.34, -3.0]}]);
        staged(json!({"level": "ward", "settings": {"flow": flow}, "bodies": bodies, "events": [pour]}), 12.0)
    });
    let tread = |play: &Play| share_along(play, [2.95, 0.51, -4.0], [2.95, 0.51, -2.8]);
    assert!(tread(&on) > 0.2 && tread(&off) == 0.0 && mm(&off, [3.15, 0.68, -3.4]) > 0.0);
    assert!(on.world.hash() == off.world.hash() && off.gore.litres().on_level > 2.999);
}

#[test]
fn a_pour_of_no_negative_or_absurd_litres_names_the_limit() {
    let scratch = Scratch::new();
    for litres in [0.0, -1.0, 1e9, f32::NAN] {
        let error = Bench::new(Bowl::FLAT).gore.pour(Pour::new([0.0; 3], litres)).unwrap_err().to_string();
        assert!(error.contains("litres") && error.contains("0.000001 to 1000"), "{error}");
    }
    let file = scratch.write("a.json", r#"{"events": [{"pour": {"at": [0, 1, 0], "litres": 0}}]}"#);
    let message = failure(&mut gristle(&["sim", &file]), 2);
    assert!(message.contains("events[0].pour.litres") && message.contains("1000"), "{message}");
    assert!(failure(&mut gristle(&["sim", "sever", "--probe", "1,2"]), 2).contains("three numbers"));
}

#[test]
fn sim_reports_litres_and_probes() {
    let scratch = Scratch::new();
    let file = scratch.write(
        "a.json",
        r#"{"bodies": [{"at": [-1, 0, 0]}], "events": [{"pour": {"at": [-1, 0.1, 0], "color": "green"}}]}"#,
    );
    let report = report(&["sim", &file, "--probe", "-1,0,0.2", "--probe", "3,0,0"]);
    let number = |value: &Value| value.as_f64().unwrap();
    let [wet, clean] = [0, 1].map(|index| &report["probes"][index]);
    assert!(
        number(&wet["mm"]) > 1.0 && number(&wet["wet"]) > 0.8 && number(&wet["color"][1]) > 0.5 && clean["mm"] == 0.0,
        "{wet}"
    );
    assert!((number(&report["blood"]["shed"]) - 1.0).abs() < 1e-4 && number(&report["blood"]["on_bodies"]) > 0.0);
    assert!((0.005..0.1).contains(&number(&report["bodies"][0]["bloodied"])), "{}", report["bodies"]);
}
