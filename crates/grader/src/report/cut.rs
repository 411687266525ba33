//! Shortens a long output, so that each line which is left can still be found by its number.

use std::ops::Range;

/// Keeps the `wanted` bytes, and up to `ends` bytes at each end. A marker stands for the rest.
pub fn cut(text: &str, wanted: Range<usize>, ends: usize) -> String {
    let head = &text[..text.floor_char_boundary(ends)];
    let head_end = head.rfind('\n').map_or(head.len(), |end| end + 1);
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(ends))..];
    let tail = tail.trim_end_matches('\n').find('\n').map_or(tail, |end| &tail[end + 1..]);
    let mut pieces = [0..head_end, wanted, text.len() - tail.len()..text.len()];
    pieces.sort_by_key(|piece| piece.start);

    let (mut kept, mut done) = (String::new(), 0);
    for Range { start, end } in pieces {
        if start > done {
            let line = text[..start].matches('\n').count() + 1;
            kept += if kept.ends_with('\n') { "" } else { "\n" };
            kept += &format!("[... {} bytes are cut out; next is line {line} ...]\n", start - done);
        }
        kept += &text[start.max(done)..end.max(done)];
        done = end.max(done);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::cut;

    const TEXT: &str = "one\ntwo\nthree\nfour\nfive\nsix\nseven\n";

    #[test]
    fn each_cut_says_which_line_comes_next() {
        let expected = "one\n[... 10 bytes are cut out; next is line 4 ...]\nfour\n\
                        [... 9 bytes are cut out; next is line 7 ...]\nseven\n";
        assert_eq!(cut(TEXT, 14..19, 7), expected);
    }

    #[test]
    fn pieces_that_overlap_come_once() {
        assert_eq!(cut(TEXT, 4..30, 10), TEXT);
    }

    #[test]
    fn one_long_line_is_cut_between_characters() {
        assert_eq!(cut("éééééé", 0..0, 3), "é\n[... 6 bytes are cut out; next is line 1 ...]\néé");
    }
}
