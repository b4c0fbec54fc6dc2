//! The JSON of sprite sheets, as Aseprite and TexturePacker write them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::error::ensure;
use crate::{Error, Sheet, SheetClip, SheetFrame, json};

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

/// A sheet's JSON, which names a picture and says where its frames are. It is for a host that reads files and decodes
/// pictures itself.
pub struct SheetLayout {
    file: SheetFile,
    /// For the places of errors.
    text: String,
    warnings: Vec<String>,
}

impl SheetLayout {
    /// Reads what Aseprite or TexturePacker has written.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let (file, warnings): (SheetFile, _) = json::parse_with_warnings(text)?;
        let sizes = file.frames.0.iter().map(|frame| frame.full().0.map(u64::from));
        if sizes.map(|[width, height]| width * height).sum::<u64>() > MAX_PIXELS {
            let cause = format!("have more than the limit of {MAX_PIXELS} pixels in all");
            return Err(json::error_at(text, &["frames"], cause));
        }
        Ok(Self { file, text: text.into(), warnings })
    }

    /// The top-level keys of a sheet's JSON.
    #[doc(hidden)]
    pub fn keys() -> &'static [&'static str] {
        json::keys_of::<SheetFile>()
    }

    /// The path of its picture from its own folder, with forward slashes.
    pub fn picture(&self) -> String {
        self.file.meta.image.replace('\\', "/")
    }

    /// What was doubtful in it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Cuts the frames out of that picture, given its rows from the top down: sRGB, with opacity not multiplied in.
    pub fn cut(&self, size: [u32; 2], pixels: &[[u8; 4]]) -> Result<Sheet, Error> {
        let count = u64::from(size[0]) * u64::from(size[1]);
        ensure(pixels.len() as u64 == count, "picture", "must have width times height pixels")?;
        let at = |place: &[&str], cause: String| json::error_at(&self.text, place, cause);
        let frames = &self.file.frames.0;
        let mut sheet = Sheet::default();
        for (index, frame) in frames.iter().enumerate() {
            let cause = || {
                format!(
                    "frame {index} ({:?}) is empty, or reaches outside the picture or its own source size",
                    frame.filename
                )
            };
            sheet.frames.push(frame.cut_from(size, pixels).ok_or_else(|| at(&["frames"], cause()))?);
        }
        // Of two frames with one name, the first counts.
        let by_name: BTreeMap<&String, usize> =
            frames.iter().enumerate().rev().map(|(index, frame)| (&frame.filename, index)).collect();
        for (name, names) in &self.file.animations {
            let index_of =
                |wanted: &String| by_name.get(wanted).copied().ok_or_else(|| format!("there is no frame {wanted:?}"));
            let shown = names
                .iter()
                .map(index_of)
                .collect::<Result<_, _>>()
                .map_err(|cause| at(&["animations", name], cause))?;
            sheet.clips.insert(name.clone(), SheetClip { frames: shown, loops: true });
        }
        for (index, tag) in self.file.meta.frame_tags.iter().enumerate() {
            let clip = tag.clip(frames.len()).map_err(|cause| at(&["meta", "frameTags", &index.to_string()], cause))?;
            sheet.clips.insert(tag.name.clone(), clip);
        }
        Ok(sheet)
    }
}

impl Frame {
    /// Its size before it was trimmed, and where in that the stored part goes.
    fn full(&self) -> ([u32; 2], [u32; 2]) {
        match self.source_size.zip(self.sprite_source_size).filter(|_| self.trimmed != Some(false)) {
            Some((full, kept)) => ([full.w, full.h].map(u32::from), [kept.x, kept.y].map(u32::from)),
            None => ([self.frame.w, self.frame.h].map(u32::from), [0, 0]),
        }
    }

    fn cut_from(&self, [columns, rows]: [u32; 2], picture: &[[u8; 4]]) -> Option<SheetFrame> {
        let pixel_at =
            |x: u32, y: u32| (x < columns && y < rows).then(|| picture[y as usize * columns as usize + x as usize]);
        let [left, top, width, height] = [self.frame.x, self.frame.y, self.frame.w, self.frame.h].map(u32::from);
        let (size, offset) = self.full();
        (width > 0 && height > 0 && offset[0] + width <= size[0] && offset[1] + height <= size[1]).then_some(())?;
        let mut pixels = vec![[0; 4]; (size[0] * size[1]) as usize];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (across, down) = if self.rotated { (height - 1 - y, x) } else { (x, y) };
            pixels[((offset[1] + y) * size[0] + offset[0] + x) as usize] = pixel_at(left + across, top + down)?;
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
