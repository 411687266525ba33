//! Still pictures: a sheet with a caption, and the board that is drawn on it.

mod board;

use std::io::{self, Write};

pub use board::write;

use super::{Out, escape};

/// The most cells that a picture may show.
pub const MAX_CELLS: usize = 1 << 18;

/// The blank border of a sheet, in pixels.
pub const MARGIN: usize = 16;

const LINE_HEIGHT: usize = 24;

/// Opens a white sheet with a title and a line under it. What is written next has
/// `width` x `height` pixels below them, counted from its own top left corner.
pub fn open_sheet(
    out: &mut Out,
    title: &str,
    subtitle: &str,
    (width, height): (usize, usize),
) -> io::Result<()> {
    let width = width.max(360);
    let title_lines = wrap(title, width / 11);
    let lines = [title_lines.clone(), wrap(subtitle, width / 9)].concat();
    let top = MARGIN + LINE_HEIGHT * lines.len() + 6;
    let (width, height) = (width + 2 * MARGIN, top + height + MARGIN);
    // Shrunk to a window, a very wide sheet would be a blur; it scrolls instead.
    let fit = if width <= 2000 { r#" style="max-width:100%;height:auto""# } else { "" };
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"{fit} role="img" font-family="sans-serif" font-size="15" fill="#1b2333">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>"##,
        escape::markup(title)
    )?;
    for (index, line) in lines.iter().enumerate() {
        let font =
            if index < title_lines.len() { r#" font-size="17" font-weight="bold""# } else { "" };
        let y = MARGIN + 16 + LINE_HEIGHT * index;
        writeln!(out, r#"<text x="{MARGIN}" y="{y}"{font}>{}</text>"#, escape::markup(line))?;
    }
    writeln!(out, r#"<g transform="translate({MARGIN} {top})">"#)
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
