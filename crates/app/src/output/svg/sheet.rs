//! The sheet that a picture is drawn on, with its caption.

use std::io::{self, Write};

use crate::escape;
use crate::output::out::Out;

const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 24;
const MIN_WIDTH: usize = 360;

/// Shrunk to a window, a sheet with a longer side would be a blur; it scrolls instead.
pub const MAX_FITTED: usize = 2000;

fn is_fitted((width, height): (usize, usize)) -> bool {
    width.max(height) <= MAX_FITTED
}

/// How much to enlarge the lettering round a picture, which is shrunk to fit its window.
pub fn text_scale(size: (usize, usize)) -> usize {
    if is_fitted(size) { (size.0 / 500).max(1) } else { 1 }
}

/// Opens a white sheet with a title and a line under it. What is written next has `size`
/// pixels below them, and `footer` lines more, counted from its own top left corner.
pub fn open_sheet(
    out: &mut Out,
    [title, subtitle]: [&str; 2],
    size: (usize, usize),
    footer: usize,
) -> io::Result<()> {
    let (width, scale) = (size.0.max(MIN_WIDTH), text_scale(size));
    let title_lines = wrap(title, width / scale / 11);
    let lines = [title_lines.clone(), wrap(subtitle, width / scale / 9)].concat();
    let top = MARGIN + scale * (LINE_HEIGHT * lines.len() + 6);
    let (width, height) =
        (width + 2 * MARGIN, top + size.1 + scale * footer * LINE_HEIGHT + MARGIN);
    let fit = if is_fitted(size) { r#" style="width:100%;height:100%""# } else { "" };
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"{fit} role="img" font-family="sans-serif" font-size="15" fill="#1b2333">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="translate({MARGIN} {MARGIN}) scale({scale})">"##,
        escape::markup(title)
    )?;
    for (index, line) in lines.iter().enumerate() {
        let font =
            if index < title_lines.len() { r#" font-size="17" font-weight="bold""# } else { "" };
        let y = 16 + LINE_HEIGHT * index;
        writeln!(out, r#"<text y="{y}"{font}>{}</text>"#, escape::markup(line))?;
    }
    writeln!(out, "</g>\n<g transform=\"translate({MARGIN} {top})\">")
}

pub fn close_sheet(out: &mut Out) -> io::Result<()> {
    out.put("</g>\n</svg>\n")
}

/// Breaks text into lines of at most `width` characters, at a space where there is one.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let end = rest.char_indices().nth(width).map_or(rest.len(), |(limit, _)| {
            rest[..limit].rfind(' ').map_or(limit, |space| space + 1)
        });
        lines.push(rest[..end].to_string());
        rest = &rest[end..];
    }
    lines
}
