//! Sprite sheets as Aseprite and TexturePacker write them.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use gristle_core::{Sheet, SheetClip, SheetFrame, json};
use image::RgbaImage;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::error::{Error, read_bytes, read_text};
use crate::picture;

/// The most pixels in all of a sheet's frames.
const MAX_PIXELS: u64 = 1 << 26;
/// The most frames that one clip shows, with its repeats.
const MAX_CLIP_FRAMES: usize = 65_536;

#[derive(Deserialize)]
struct SheetFile {
    frames: Frames,
    meta: Meta,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    image: String,
    #[serde(default)]
    frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    #[serde(deserialize_with = "json::whole")]
    from: usize,
    #[serde(deserialize_with = "json::whole")]
    to: usize,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes this number as text.
    repeat: Option<json::Scalar>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    /// Where it is in the picture. The width and height are those of the frame upright.
    frame: Rect,
    /// It is stored turned a quarter clockwise.
    #[serde(default)]
    rotated: bool,
    trimmed: Option<bool>,
    sprite_source_size: Option<Rect>,
    source_size: Option<Rect>,
    #[serde(alias = "anchor")]
    pivot: Option<Point>,
    /// Milliseconds.
    duration: Option<f32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Rect {
    #[serde(default, deserialize_with = "json::whole")]
    x: u16,
    #[serde(default, deserialize_with = "json::whole")]
    y: u16,
    #[serde(deserialize_with = "json::whole")]
    w: u16,
    #[serde(deserialize_with = "json::whole")]
    h: u16,
}

#[derive(Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

/// The frames in the order of the file, whether that has a list of them or an object.
struct Frames(Vec<Frame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of frames, or an object of them by name")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(frame) = list.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = map.next_entry::<String, Frame>()? {
            self.0.push(Frame { filename, ..frame });
        }
        Ok(self)
    }
}

/// Reads a sheet's JSON, and the PNG, JPEG or WebP picture that it names.
pub fn read_sheet(path: &Path) -> Result<Sheet, Error> {
    read_sheet_with_warnings(path).map(|(sheet, _)| sheet)
}

/// The top-level keys of a sheet's JSON.
#[doc(hidden)]
pub fn sheet_keys() -> &'static [&'static str] {
    json::keys_of::<SheetFile>()
}

/// [`read_sheet`], and what was doubtful in the file.
#[doc(hidden)]
pub fn read_sheet_with_warnings(path: &Path) -> Result<(Sheet, Vec<String>), Error> {
    let text = read_text(path)?;
    let (file, warnings): (SheetFile, _) = json::parse_with_warnings(&text).map_err(Error::in_file(path))?;
    let at = |place: &[&str], cause: String| Error::in_file(path)(json::error_at(&text, place, cause));
    let frames = &file.frames.0;
    if frames.iter().map(|frame| frame.full().0.map(u64::from)).map(|[w, h]| w * h).sum::<u64>() > MAX_PIXELS {
        return Err(at(&["frames"], format!("have more than the limit of {MAX_PIXELS} pixels in all")));
    }
    let picture = read_picture(&path.with_file_name("").join(file.meta.image.replace('\\', "/")))?;
    let mut sheet = Sheet::default();
    for (index, frame) in frames.iter().enumerate() {
        let cause = || {
            format!(
                "frame {index} ({:?}) is empty, or reaches outside the picture or its own source size",
                frame.filename
            )
        };
        sheet.frames.push(frame.cut_from(&picture).ok_or_else(|| at(&["frames"], cause()))?);
    }
    // Of two frames with one name, the first counts.
    let by_name: BTreeMap<&String, usize> =
        frames.iter().enumerate().rev().map(|(index, frame)| (&frame.filename, index)).collect();
    for (name, names) in &file.animations {
        let index_of =
            |wanted: &String| by_name.get(wanted).copied().ok_or_else(|| format!("there is no frame {wanted:?}"));
        let shown =
            names.iter().map(index_of).collect::<Result<_, _>>().map_err(|cause| at(&["animations", name], cause))?;
        sheet.clips.insert(name.clone(), SheetClip { frames: shown, loops: true });
    }
    for (index, tag) in file.meta.frame_tags.iter().enumerate() {
        let clip = tag.clip(frames.len()).map_err(|cause| at(&["meta", "frameTags", &index.to_string()], cause))?;
        sheet.clips.insert(tag.name.clone(), clip);
    }
    Ok((sheet, warnings))
}

fn read_picture(path: &Path) -> Result<RgbaImage, Error> {
    picture::decode(&read_bytes(path, 256)?).map_err(Error::in_file(path))
}

impl Frame {
    /// Its size before it was trimmed, and where in that the stored part goes.
    fn full(&self) -> ([u32; 2], [u32; 2]) {
        match self.source_size.zip(self.sprite_source_size).filter(|_| self.trimmed != Some(false)) {
            Some((full, kept)) => ([full.w, full.h].map(u32::from), [kept.x, kept.y].map(u32::from)),
            None => ([self.frame.w, self.frame.h].map(u32::from), [0, 0]),
        }
    }

    fn cut_from(&self, picture: &RgbaImage) -> Option<SheetFrame> {
        let [left, top, width, height] = [self.frame.x, self.frame.y, self.frame.w, self.frame.h].map(u32::from);
        let (size, offset) = self.full();
        (width > 0 && height > 0 && offset[0] + width <= size[0] && offset[1] + height <= size[1]).then_some(())?;
        let mut pixels = vec![[0; 4]; (size[0] * size[1]) as usize];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (across, down) = if self.rotated { (height - 1 - y, x) } else { (x, y) };
            pixels[((offset[1] + y) * size[0] + offset[0] + x) as usize] =
                picture.get_pixel_checked(left + across, top + down)?.0;
        }
        let (pivot, seconds) =
            (self.pivot.as_ref().map(|pivot| [pivot.x, pivot.y]), self.duration.unwrap_or(100.0) / 1000.0);
        let mut frame = SheetFrame::new(size, pixels, seconds);
        frame.pivot = pivot;
        Some(frame)
    }
}

impl Tag {
    fn clip(&self, frames: usize) -> Result<SheetClip, String> {
        if self.from > self.to || self.to >= frames {
            return Err(format!("runs from frame {} to {}, but the sheet has {frames}", self.from, self.to));
        }
        let repeat = self.repeat.as_ref().map_or(Ok(0), |repeat| repeat.to_string().trim_matches('"').parse::<usize>());
        let repeat = repeat.map_err(|_| "needs a whole `repeat`")?;
        if repeat.saturating_mul(self.to - self.from + 1) > MAX_CLIP_FRAMES {
            return Err(format!("has a `repeat` that makes more than the limit of {MAX_CLIP_FRAMES} frames"));
        }
        let mut pass: Vec<usize> = (self.from..=self.to).collect();
        if matches!(self.direction, Direction::Reverse | Direction::PingpongReverse) {
            pass.reverse();
        }
        let bounces = matches!(self.direction, Direction::Pingpong | Direction::PingpongReverse) && pass.len() > 1;
        let loops = repeat == 0;
        let mut shown = pass.clone();
        // Each way of a ping-pong is one repeat, and the frame at which it turns shows once.
        for _ in 1..if loops { 1 + usize::from(bounces) } else { repeat } {
            if bounces {
                pass.reverse();
            }
            shown.extend(&pass[usize::from(bounces)..]);
        }
        shown.truncate(shown.len() - usize::from(loops && bounces));
        Ok(SheetClip { frames: shown, loops })
    }
}
