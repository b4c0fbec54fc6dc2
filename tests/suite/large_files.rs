//! The memory and the work that a large file takes, by counts of the heap.

use crate::*;

/// The most bytes of heap for each byte of a file.
const MOST_TIMES_THE_FILE: f64 = 20.0;

/// One of each action, as tersely as it can be written.
const EVENTS: [&str; 20] = [
    r#"{"hit":{}}"#,
    r#"{"hit":[]}"#,
    r#"[0,null,{}]"#,
    r#"{"set":{"gloss":1}}"#,
    r#"{"shot":{}}"#,
    r#"{"lose":{"part":"head"}}"#,
    r#"{"walk":{}}"#,
    r#"{"heal":{}}"#,
    r#"{"kill":{}}"#,
    r#"{"remove":{}}"#,
    r#"{"explosion":{}}"#,
    r#"{"emit":{"effect":"e"}}"#,
    r#"{"tear":{}}"#,
    r#"{"preview":{}}"#,
    r#"{"stain":{}}"#,
    r#"{"gibs":{}}"#,
    r#"{"lens":{}}"#,
    r#"{"camera":{}}"#,
    r#"{"t":9,"lens":{"radius":-1}}"#,
    r#"{"emit":["e",[0,0,0],0,null,null,null,null,1,null,null,null,[["e"],["e"],["e"],["e"],["e"],["e"],["e"]]]}"#,
];

/// Runs `work` on a file in which `item` stands `count` times for the `*` of `frame`, and on one with twice as many. An
/// item's `#` is its number. Returns the further bytes of heap, at their peak, for each further byte of file.
fn growth(frame: &str, item: &str, count: usize, work: impl Fn(&str)) -> f64 {
    let scratch = Scratch::new();
    scratch.write("fx.json", r#"{"effects": {"e": [{"life": [1, 1]}]}}"#);
    scratch.write("w", r#"{"name": "w", "damage": 1}"#);
    image::RgbaImage::new(1, 1).save(scratch.path("a.png")).unwrap();
    let [small, large] = [count, 2 * count].map(|count| {
        let items: Vec<String> = (0..count).map(|number| item.replace('#', &format!("{number:x}"))).collect();
        let text = frame.replace('*', &items.join(","));
        let file = scratch.write("large.json", &text);
        let mut peak = 0;
        let allocations = heap::count(|| peak = heap::peak(|| work(&file)));
        [text.len() as f64, peak as f64, allocations as f64]
    });
    assert!(large[2] <= 2.05 * small[2], "{item}: the work is not linear");
    (large[1] - small[1]) / (large[0] - small[0])
}

fn assert_within_bounds(growths: impl IntoIterator<Item = (&'static str, f64)>) {
    let growths: Vec<_> = growths.into_iter().collect();
    println!("{growths:#.1?}");
    assert!(growths.iter().all(|(_, times)| *times <= MOST_TIMES_THE_FILE));
}

const SCENARIO: &str = r#"{"effects": "fx.json", "bodies": [{"model": "grub"}], "events": [*]}"#;
/// One over a power of two, so that a list which doubles has just done so.
const COUNT: usize = 32_769;

#[test]
fn check_takes_little_more_than_the_file_whatever_the_events() {
    let check = |file: &str| _ = gristle::inspect(file, false).unwrap();
    assert_within_bounds(EVENTS.map(|event| (event, growth(SCENARIO, event, COUNT, check))));
}

#[test]
fn a_long_list_anywhere_stays_within_bounds() {
    let lists = [
        (r#"{"events": [*]}"#, "{}"),
        (r#"{"events": [*]}"#, "[0,{}]"),
        (r#"{"bodies": [*]}"#, "{}"),
        (r#"{"weapons": [*]}"#, r#""w""#),
        (r#"{"bodies": [{"clips": [*]}]}"#, r#""""#),
        (r#"{"events": [{"emit": {"land": [*]}}]}"#, "{}"),
        (r#"{"events": [{"emit": {"at": [*]}}]}"#, "0"),
        (r#"{"events": [{"set": {*}}]}"#, r##""#":0"##),
        (r#"{"events": [{"set": {"gloss": [*]}}]}"#, r#"{"":0}"#),
        (r#"{"settings": {"color": [*]}}"#, r#"{"":0}"#),
        (r#"{"skin": [*]}"#, r#"{"":0}"#),
        (r#"{"name": "a", "damage": 1, "sprays": [*]}"#, "{}"),
        (r#"{"weapon": "bat", "settings": {*}}"#, r##""#":"""##),
        (r#"{"effects": {"e": [*]}}"#, "{}"),
        (r#"{"effects": {"e": [*]}}"#, r#"{"":0}"#),
        (r#"{"effects": {*}}"#, r##""#":[{}]"##),
        (r#"{"frames": [*], "meta": {"image": "a.png"}}"#, r#"{"frame":{"w":1,"h":1}}"#),
        (
            r#"{"version": 1, "rate": 60, "seed": 0, "hold": 0, "next": 0, "live": [*]}"#,
            r#"{"id":1,"spawn":{},"age":0,"linger":0,"jumps":0}"#,
        ),
    ];
    let check = |file: &str| _ = gristle::inspect(file, false);
    assert_within_bounds(lists.map(|(frame, item)| (frame, growth(frame, item, COUNT, check))));
}
