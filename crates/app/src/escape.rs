//! Keeps users' text from being taken for anything but text.

use std::ffi::OsStr;

/// A path as text. A byte that is no UTF-8 is spelled out, as `%C0`, so that names stay apart.
pub fn path(path: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// Controls, and characters that cannot be seen or that reorder their neighbours.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// For a terminal: hidden characters are spelled out, as `\t` or `\u{1b}`.
pub fn terminal(text: &str) -> String {
    let (mut shown, mut last) = (String::new(), ' ');
    for c in text.chars() {
        // Persian words and emoji are spelt with these two.
        let joins = matches!(c, '\u{200c}' | '\u{200d}') && !last.is_ascii() && !is_hidden(last);
        if is_hidden(c) && !joins {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
        last = c;
    }
    shown
}

/// For the content of an SVG or HTML element.
pub fn markup(text: &str) -> String {
    terminal(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// One word of a command, for a POSIX shell or for Windows' cmd.
pub fn shell(word: &str) -> String {
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || "+,-./:=@_".contains(c) || cfg!(windows) && c == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        for_cmd(word)
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

fn for_cmd(word: &str) -> String {
    // Backslashes count only half in front of a quote.
    let doubled = |piece: &str| piece.to_string() + &piece[piece.trim_end_matches('\\').len()..];
    let in_quotes = |piece: &str| {
        format!("\"{}\"", piece.split('"').map(doubled).collect::<Vec<_>>().join("\"\""))
    };
    // Inside quotes, nothing keeps `%PATH%` from being replaced.
    word.split('%').map(in_quotes).collect::<Vec<_>>().join("^%")
}

/// A field of a CSV row. A spreadsheet would run one that starts like a formula.
pub fn csv(text: &str) -> String {
    let is_formula = |cell: &str| cell.trim_start().starts_with(|c| "=+-@＝＋－＠".contains(c));
    let guarded =
        |cell: &str| format!("{}{}", if is_formula(cell) { "'" } else { "" }, terminal(cell));
    // Where the separator is a semicolon, a spreadsheet starts a new cell after one.
    let text = text.split(';').map(guarded).collect::<Vec<_>>().join(";");
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// One character, for a message.
pub fn quoted_char(c: char) -> String {
    if c == ' ' { "a space".into() } else { quoted(&c.to_string(), 1) }
}

/// The start of some input, in backticks, for a message.
pub fn quoted(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    format!("`{}{}`", terminal(&start), if start.len() < text.len() { "..." } else { "" })
}
