//! The built-in `battle`, which is too long to keep as a file. Sixty-four places each hold one living body. Each body walks, is
//! shot and cut, and after 15 seconds is killed, sliced or blown up, and a new one takes its place.

use serde_json::{Value, json};

pub const NAME: &str = "battle";
pub const PLACES: usize = 64;
/// The places in each row, from the back.
const ROWS: [usize; 6] = [11, 11, 11, 11, 10, 10];
/// Metres between places.
const SPACING: f64 = 0.88;
/// Seconds that a body lives, and the lives that each place sees to their end.
const LIFE: f64 = 15.0;
const LIVES: usize = 5;
const PACE: f64 = 0.35;

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

/// A point at some height, and some metres towards the camera from a place.
fn point(place: usize, height: f64, forward: f64) -> [f64; 3] {
    let mut places = (0..).zip(ROWS).flat_map(|(row, count)| (0..count).map(move |column| (row, column, count)));
    let (row, column, count) = places.nth(place).unwrap_or_default();
    let across = column as f64 - count as f64 / 2.0 + 0.25 + f64::from(row % 2) / 2.0;
    [across * SPACING, height, f64::from(row) * SPACING - 1.0 + forward].map(rounded)
}

/// Bodies are numbered as they appear.
fn body(number: usize) -> Value {
    json!({"name": number.to_string(), "model": "fine_dummy", "at": point(place_of(number), 0.0, 0.0)})
}

/// Those that die one after another are far apart.
fn place_of(number: usize) -> usize {
    number * 27 % PLACES
}

/// What happens to a body, by the seconds of its life.
fn life(number: usize) -> Vec<(f64, Value)> {
    let (name, place) = (number.to_string(), place_of(number));
    let walk = |forward| json!({"walk": {"body": name, "to": point(place, 0.0, forward), "speed": PACE}});
    let hit = |part, weapon, damage| {
        let sideways = (number % 5) as f64 * 0.25 - 0.5;
        json!({"hit": {"body": name, "part": part, "weapon": weapon, "damage": damage, "dir": [sideways, -0.1, -1]}})
    };
    let cut = match number % 7 {
        0 | 4 => json!({"lose": {"body": name, "part": "armL"}}),
        1 => json!({"lose": {"body": name, "part": "forearmR"}}),
        2 | 5 => json!({"tear": {"body": name}}),
        _ => hit("torso", "blade", 15),
    };
    let death = match number % 5 {
        0 => json!({"slice": {"body": name, "at": point(place, 1.1, 0.6), "normal": [0.3, 1, 0]}}),
        1 => json!({"explosion": {"at": point(place, 1.0, 0.6), "radius": 0.4, "damage": 250}}),
        2 => json!({"lose": {"body": name, "part": "head"}}),
        3 => hit("torso", "shotgun", 80),
        _ => hit("head", "rifle", 60),
    };
    vec![
        (0.2, walk(0.3)),
        (1.0, hit("torso", "pistol", 12)),
        (3.0, walk(-0.3)),
        (4.0, hit("uplegL", "rifle", 12)),
        (5.5, walk(0.6)),
        (7.0, hit("torso", "shotgun", 18)),
        (10.0, cut),
        (11.0, walk(0.6)),
        (LIFE, death),
        (LIFE, json!({"kill": {"body": name}})),
    ]
}

pub fn text() -> String {
    let seconds = LIFE * LIVES as f64;
    let mut events = Vec::new();
    for number in 0..PLACES * (LIVES + 1) {
        // The first bodies are part of the way through their lives.
        let born = (number + 1) as f64 * LIFE / PLACES as f64 - LIFE;
        let birth = (number >= PLACES).then(|| (0.0, json!({"add": body(number)})));
        for (age, mut event) in birth.into_iter().chain(life(number)) {
            if born + age > 0.0 && born + age <= seconds {
                event["t"] = rounded(born + age).into();
                events.push(event);
            }
        }
    }
    let scenario = json!({
        "version": 1,
        "seed": 1,
        "seconds": seconds,
        "level": "yard",
        "camera": {"eye": [0, 5.6, 8.6], "target": [0, 0.1, 1.7]},
        "settings": {"reactions": "on", "cover": "on", "max_corpses": 24, "max_pieces": 48},
        "bodies": Vec::from_iter((0..PLACES).map(body)),
        "events": events,
    });
    format!("{scenario:#}")
}
