//! The JSON Schemas of the values that have readers of their own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::json::{Scalar, SchemaKey, Version1};
use crate::{Color, SegmentId};

/// Stands for a setting that is `"on"` or `"off"`.
pub(crate) struct Switch;

/// Stands for a setting that is `"off"` or a colour.
pub(crate) struct ColorOrOff;

macro_rules! schemas {
    ($($name:ident => $schema:tt,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

schemas! {
    Color => {
        "description": "A colour: red, green, \"#rrggbb\" or the number 0xRRGGBB.",
        "type": ["string", "integer"], "pattern": "^(#[0-9a-fA-F]{6}|red|green)$", "minimum": 0, "maximum": 0xff_ffff
    },
    ColorOrOff => {
        "type": ["string", "integer"], "pattern": "^(#[0-9a-fA-F]{6}|red|green|off)$", "minimum": 0, "maximum": 0xff_ffff
    },
    Scalar => {"type": ["string", "number", "boolean"]},
    SchemaKey => {"description": "Where an editor finds this schema.", "type": "string"},
    SegmentId => {"enum": SegmentId::all().map(|segment| segment.to_string()).collect::<Vec<_>>()},
    Switch => {"enum": ["on", "off", true, false]},
    Version1 => {"description": "The format's version.", "const": 1},
}
