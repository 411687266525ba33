//! Keeps users' text from being taken for anything but text.

/// Controls, and characters that cannot be seen or that reorder their neighbours.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// For a terminal: hidden characters are spelled out, as `\t` or `\u{1b}`.
pub fn terminal(text: &str) -> String {
    replace(text, |c| is_hidden(c).then(|| c.escape_default().to_string()))
}

/// For the content of an SVG or HTML element.
pub fn markup(text: &str) -> String {
    terminal(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A JSON string, with its quotes. It is safe to print on a terminal.
pub fn json(text: &str) -> String {
    let escaped = replace(text, |c| match c {
        '"' | '\\' => Some(format!("\\{c}")),
        _ => is_hidden(c).then(|| format!("\\u{:04x}", u32::from(c))),
    });
    format!("\"{escaped}\"")
}

/// The start of some input, in backticks, for a message.
pub fn quoted(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    format!("`{}{}`", terminal(&start), if start.len() < text.len() { "..." } else { "" })
}

fn replace(text: &str, escape: impl Fn(char) -> Option<String>) -> String {
    text.chars().map(|c| escape(c).unwrap_or_else(|| c.to_string())).collect()
}
