//! A web page that plays back a [`Recording`]. Its source files lie beside this one.

use std::io::{self, Write};

use super::json;
use super::out::Out;
use super::recording::Recording;
use crate::escape;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("recording.js"),
    include_str!("timeline.js"),
    include_str!("steps.js"),
    include_str!("search.js"),
    include_str!("student.js"),
    include_str!("spiral.js"),
    include_str!("view.js"),
    include_str!("board.js"),
    include_str!("panels.js"),
    include_str!("listing.js"),
    include_str!("code-panel.js"),
    include_str!("tree.js"),
    include_str!("tree-panel.js"),
    include_str!("controls.js"),
);

pub fn write(out: &mut Out, recording: &Recording) -> io::Result<()> {
    // Every second piece is the name of a placeholder.
    for (index, piece) in PAGE.split('@').enumerate() {
        match (index % 2, piece) {
            (1, "title") => out.write_all(escape::markup(&recording.title).as_bytes())?,
            (1, "style") => out.write_all(STYLE.as_bytes())?,
            (1, "script") => out.write_all(SCRIPT.as_bytes())?,
            (1, "recording") => json::in_html(out, recording)?,
            _ => out.write_all(piece.as_bytes())?,
        }
    }
    Ok(())
}
