//! The passes' times on the device, as a track of their own in puffin.

use std::sync::LazyLock;

use gristle_render::{Pass, Timing};
use puffin::{GlobalProfiler, ScopeDetails, ScopeId, Stream, StreamInfo, ThreadInfo};

static SCOPES: LazyLock<Vec<(Pass, ScopeId)>> = LazyLock::new(|| {
    let passes = [&[Pass::BodyShadows, Pass::Bodies], Pass::GORE].concat();
    let details: Vec<_> =
        passes.iter().map(|pass| ScopeDetails::from_scope_name(format!("GPU {}", pass.name()))).collect();
    passes.into_iter().zip(GlobalProfiler::lock().register_user_scopes(&details)).collect()
});

/// Lays the passes of a frame that has just finished end to end, up to now. The device's clock is not the CPU's, so only
/// their lengths are measured.
pub fn report(timings: &[Timing]) {
    if !puffin::are_scopes_on() || timings.is_empty() {
        return;
    }
    let length = |timing: &Timing| (timing.milliseconds.unwrap_or(0.0) * 1e6) as i64;
    let (mut stream, mut time) = (Stream::default(), puffin::now_ns() - timings.iter().map(length).sum::<i64>());
    for timing in timings {
        if let Some(&(_, scope)) = SCOPES.iter().find(|(pass, _)| *pass == timing.pass) {
            let (start, _) = stream.begin_scope(|| time, scope, &format!("{} items", timing.items));
            time += length(timing);
            stream.end_scope(start, time);
        }
    }
    if let Ok(info) = StreamInfo::parse(stream) {
        let track = ThreadInfo { start_time_ns: None, name: "GPU".into() };
        GlobalProfiler::lock().report_user_scopes(track, &info.as_stream_into_ref());
    }
}
