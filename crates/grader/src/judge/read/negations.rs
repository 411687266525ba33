//! What says "no" in the languages that students write in, a row each.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::words::letter_runs;

struct Language {
    /// Whole words, in small letters.
    words: &'static str,
    /// What may stand inside a word, or in a text without spaces.
    pieces: &'static str,
}

#[rustfmt::skip]
const LANGUAGES: [Language; 13] = [
    // English
    Language { pieces: "n't n’t", words: "no not cannot cant never none nothing null false fail fails \
        failed unable unsolvable unreachable uncrossable impassable impossible trapped stuck" },
    // German
    Language { pieces: "", words: "nein nicht kein keine keinen keiner unmöglich unlösbar unerreichbar" },
    // French. Its `ne` is a move.
    Language { pieces: "", words: "non pas aucun aucune introuvable infranchissable" },
    // Spanish
    Language { pieces: "", words: "sin ningún ningun ninguna imposible" },
    // Portuguese
    Language { pieces: "", words: "não nao sem nenhum nenhuma impossível impossivel" },
    // Italian
    Language { pieces: "", words: "nessun nessuna nessuno impossibile" },
    // Dutch
    Language { pieces: "", words: "nee niet geen onmogelijk" },
    // Polish
    Language { pieces: "", words: "nie brak niemożliwe niemozliwe" },
    // Russian
    Language { pieces: "невозмож отсутств", words: "не нет нельзя" },
    // Turkish, where a verb takes the negation as an ending.
    Language { pieces: "amadı amadi emedi amaz emez amıyor amiyor emiyor", words: "yok yoktur değil degil hayır imkansız" },
    // Chinese
    Language { pieces: "不 没 沒 无 無 未", words: "" },
    // Japanese
    Language { pieces: "ない なし ません なかった", words: "" },
    // Korean
    Language { pieces: "없 못 않 불가", words: "" },
];

static WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| LANGUAGES.iter().flat_map(|it| it.words.split_whitespace()).collect());
static PIECES: LazyLock<Regex> = LazyLock::new(|| {
    let pieces: Vec<&str> = LANGUAGES.iter().flat_map(|it| it.pieces.split_whitespace()).collect();
    Regex::new(&pieces.join("|")).expect("the pattern is valid")
});

pub fn has_negation(line: &str) -> bool {
    if letter_runs(line).next().is_none() {
        return false;
    }
    // `No. of cells` is a number.
    let line = line.strip_prefix("No. of").unwrap_or(line).to_lowercase();
    letter_runs(&line).any(|word| WORDS.contains(word)) || PIECES.is_match(&line)
}
