//! Rewrites a compressed `.glb` as a plain one, since Bevy reads none of `EXT_meshopt_compression`,
//! `KHR_mesh_quantization` and `EXT_texture_webp`. A game would do this once, with a tool such as glTF Transform.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use bevy::prelude::Result;
use meshopt::ffi;
use serde_json::{Value, json};

const MESHOPT: &str = "EXT_meshopt_compression";
const WEBP: &str = "EXT_texture_webp";
const UNREAD: [&str; 3] = [MESHOPT, WEBP, "KHR_mesh_quantization"];
const FLOAT: usize = 5126;

/// The path of a file that Bevy can read: the same one, or a copy in `folder`.
pub fn readable(path: &Path, folder: &Path) -> Result<PathBuf> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let Some((json, binary)) = chunks(&bytes) else { return Ok(path.canonicalize()?) };
    let mut file: Value = serde_json::from_slice(json)?;
    if !list(&file["extensionsRequired"]).iter().any(|name| UNREAD.iter().any(|unread| name == unread)) {
        return Ok(path.canonicalize()?);
    }
    let mut views =
        list(&file["bufferViews"]).iter().map(|view| View::read(view, binary)).collect::<Result<Vec<_>>>()?;
    dequantize(&mut file, &mut views)?;
    convert_pictures(&mut file, &mut views)?;
    for key in ["extensionsRequired", "extensionsUsed"] {
        file[key] =
            list(&file[key]).iter().filter(|name| UNREAD.iter().all(|unread| name != unread)).cloned().collect();
    }
    let copy = folder.join(path.file_name().ok_or("a model needs a file name")?);
    std::fs::write(&copy, pack(file, &views))?;
    Ok(copy)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

/// The JSON and the binary data of a `.glb`.
fn chunks(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.strip_prefix(b"glTF")?.get(8..)?.split_first_chunk()?;
    let (json, rest) = rest.get(4..)?.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((json, rest.get(8..).unwrap_or_default()))
}

struct View {
    bytes: Vec<u8>,
    stride: Option<usize>,
}

impl View {
    fn read(view: &Value, binary: &[u8]) -> Result<Self> {
        let packed = &view["extensions"][MESHOPT];
        let place = if packed.is_null() { view } else { packed };
        let source =
            binary.get(number(&place["byteOffset"])..).and_then(|rest| rest.get(..number(&place["byteLength"])));
        let source = source.ok_or("a buffer view reaches outside the file")?;
        let bytes = if packed.is_null() { source.into() } else { decode(packed, source)? };
        Ok(Self { bytes, stride: view["byteStride"].as_u64().map(|stride| stride as usize) })
    }
}

fn decode(packed: &Value, source: &[u8]) -> Result<Vec<u8>> {
    let count = number(&packed["count"]);
    let stride = number(&packed["byteStride"]);
    let (decode, is_sound): (unsafe extern "C" fn(_, _, _, _, _) -> _, _) = match packed["mode"].as_str() {
        Some("ATTRIBUTES") => {
            (ffi::meshopt_decodeVertexBuffer, stride.is_multiple_of(4) && (4..=256).contains(&stride))
        }
        Some("TRIANGLES") => (ffi::meshopt_decodeIndexBuffer, [2, 4].contains(&stride) && count.is_multiple_of(3)),
        _ => (ffi::meshopt_decodeIndexSequence, [2, 4].contains(&stride)),
    };
    let (filter, fits): (Option<unsafe extern "C" fn(_, _, _)>, _) = match packed["filter"].as_str() {
        Some("OCTAHEDRAL") => (Some(ffi::meshopt_decodeFilterOct), [4, 8].contains(&stride)),
        Some("QUATERNION") => (Some(ffi::meshopt_decodeFilterQuat), stride == 8),
        Some("EXPONENTIAL") => (Some(ffi::meshopt_decodeFilterExp), stride.is_multiple_of(4)),
        _ => (None, true),
    };
    let length = count.checked_mul(stride).filter(|&length| is_sound && fits && length < 1 << 30);
    let length = length.ok_or("a compressed buffer view has a count or a stride that cannot be")?;
    let mut words = vec![0_u32; length.div_ceil(4)];
    // SAFETY: there is aligned room for `count` times `stride` bytes, and both are as each function needs them.
    unsafe {
        if decode(words.as_mut_ptr().cast(), count, stride, source.as_ptr(), source.len()) != 0 {
            return Err("a compressed buffer view is damaged".into());
        }
        filter.into_iter().for_each(|filter| filter(words.as_mut_ptr().cast(), count, stride));
    }
    Ok(bytemuck::cast_slice(&words)[..length].into())
}

/// Turns every position, normal, tangent and texture coordinate into floats, and every animation's keys.
fn dequantize(file: &mut Value, views: &mut Vec<View>) -> Result {
    let primitives = list(&file["meshes"]).iter().flat_map(|mesh| list(&mesh["primitives"]));
    let attributes =
        primitives.flat_map(|primitive| list(&primitive["targets"]).iter().chain([&primitive["attributes"]]));
    let attributes = attributes.filter_map(Value::as_object).flatten().filter(|(name, _)| !name.starts_with("JOINTS"));
    let keys =
        list(&file["animations"]).iter().flat_map(|clip| list(&clip["samplers"])).map(|sampler| &sampler["output"]);
    let indices: BTreeSet<usize> = attributes.map(|(_, index)| index).chain(keys).map(number).collect();
    for index in indices {
        let accessor = file["accessors"].get_mut(index).ok_or("an accessor is missing")?;
        let (size, most, read): (usize, f32, fn(&[u8]) -> f32) = match number(&accessor["componentType"]) {
            5120 => (1, 127.0, |bytes| (bytes[0] as i8).into()),
            5121 => (1, 255.0, |bytes| bytes[0].into()),
            5122 => (2, 32_767.0, |bytes| i16::from_le_bytes([bytes[0], bytes[1]]).into()),
            5123 => (2, 65_535.0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]).into()),
            _ => continue,
        };
        let view = accessor["bufferView"].as_u64().filter(|_| accessor["sparse"].is_null());
        let view = view.and_then(|view| views.get(view as usize)).ok_or("a quantized accessor is sparse")?;
        let width =
            ["SCALAR", "VEC2", "VEC3", "VEC4"].iter().position(|name| accessor["type"] == *name).unwrap_or(0) + 1;
        let is_normalized = accessor["normalized"] == true;
        let scaled = |value: f32| if is_normalized { (value / most).max(-1.0) } else { value };
        let start = number(&accessor["byteOffset"]);
        let stride = view.stride.unwrap_or(size * width);
        let mut bytes = Vec::new();
        for element in 0..number(&accessor["count"]) {
            let own = view.bytes.get(start + element * stride..).and_then(|rest| rest.get(..size * width));
            for component in own.ok_or("an accessor reaches outside its view")?.chunks(size) {
                bytes.extend_from_slice(&scaled(read(component)).to_le_bytes());
            }
        }
        for bound in ["min", "max"].into_iter().filter(|bound| accessor[bound].is_array()).collect::<Vec<_>>() {
            accessor[bound] =
                list(&accessor[bound]).iter().map(|end| scaled(end.as_f64().unwrap_or(0.0) as f32)).collect();
        }
        accessor["componentType"] = FLOAT.into();
        accessor["normalized"] = false.into();
        accessor["byteOffset"] = 0.into();
        accessor["bufferView"] = views.len().into();
        views.push(View { bytes, stride: None });
    }
    Ok(())
}

fn convert_pictures(file: &mut Value, views: &mut [View]) -> Result {
    for texture in file.get_mut("textures").and_then(Value::as_array_mut).into_iter().flatten() {
        let webp = texture.get_mut("extensions").and_then(Value::as_object_mut).and_then(|all| all.remove(WEBP));
        webp.into_iter().for_each(|mut webp| texture["source"] = webp["source"].take());
    }
    let pictures = file.get_mut("images").and_then(Value::as_array_mut).into_iter().flatten();
    for picture in pictures.filter(|picture| picture["mimeType"] == "image/webp") {
        let view = views.get_mut(number(&picture["bufferView"])).ok_or("a picture has no buffer view")?;
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(&view.bytes))?;
        let mut pixels = vec![0; decoder.output_buffer_size().ok_or("a picture is too large")?];
        decoder.read_image(&mut pixels)?;
        let (width, height) = decoder.dimensions();
        let kind = if decoder.has_alpha() { image::ColorType::Rgba8 } else { image::ColorType::Rgb8 };
        let mut png = Cursor::new(Vec::new());
        image::write_buffer_with_format(&mut png, &pixels, width, height, kind, image::ImageFormat::Png)?;
        view.bytes = png.into_inner();
        picture["mimeType"] = "image/png".into();
    }
    Ok(())
}

fn pack(mut file: Value, views: &[View]) -> Vec<u8> {
    let mut binary = Vec::new();
    let describe = |view: &View| {
        let mut own = json!({"buffer": 0, "byteOffset": binary.len(), "byteLength": view.bytes.len()});
        view.stride.into_iter().for_each(|stride| own["byteStride"] = stride.into());
        binary.extend_from_slice(&view.bytes);
        binary.resize(binary.len().next_multiple_of(4), 0);
        own
    };
    file["bufferViews"] = views.iter().map(describe).collect();
    file["buffers"] = json!([{"byteLength": binary.len()}]);
    let mut json = file.to_string().into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let [version, all, of_json, of_binary] =
        [2, 28 + json.len() + binary.len(), json.len(), binary.len()].map(|number| (number as u32).to_le_bytes());
    [&b"glTF"[..], &version, &all, &of_json, b"JSON", &json, &of_binary, b"BIN\0", &binary].concat()
}
