//! Reads a path that is written as moves: `DRDR`, `SESE`, `s e se` or `down, right`.

/// Words that may stand among the moves.
const FILLERS: [&str; 10] =
    ["move", "moves", "moving", "go", "step", "then", "and", "path", "start", "goal"];

/// A direction as compass letters: `se` for `SE`, `DR`, `southeast` or `downright`.
pub fn compass_letters(word: &str) -> Option<String> {
    const NAMES: [(&str, char); 8] = [
        ("north", 'n'),
        ("south", 's'),
        ("east", 'e'),
        ("west", 'w'),
        ("up", 'n'),
        ("down", 's'),
        ("right", 'e'),
        ("left", 'w'),
    ];
    if word.is_empty() || word.len() <= 2 && word != "up" {
        return initials(word);
    }
    let (mut rest, mut letters) = (word, String::new());
    while !rest.is_empty() {
        let &(name, letter) = NAMES.iter().find(|(name, _)| rest.starts_with(name))?;
        letters.push(letter);
        rest = &rest[name.len()..];
    }
    Some(letters)
}

/// Initials are all from the compass, or all from up, down, left and right.
fn initials(word: &str) -> Option<String> {
    ["nsew", "udrl"].iter().filter(|_| !word.is_empty()).find_map(|set| {
        word.chars()
            .map(|initial| set.find(initial).map(|index| char::from(b"nsew"[index])))
            .collect()
    })
}

/// The moves that a line lists after any label, as words of compass letters.
pub fn words(line: &str) -> Option<Vec<String>> {
    const ARROWS: [(char, &str); 8] = [
        ('↑', "n"),
        ('↓', "s"),
        ('→', "e"),
        ('←', "w"),
        ('↗', "ne"),
        ('↘', "se"),
        ('↙', "sw"),
        ('↖', "nw"),
    ];
    let mut list = line.rsplit([':', '=']).next()?.to_lowercase();
    if !list.is_ascii() && !list.contains(char::is_alphabetic) {
        list = ARROWS
            .iter()
            .fold(list, |list, (arrow, name)| list.replace(*arrow, &format!(" {name} ")));
    }
    // A hyphen or an underscore joins the halves of a diagonal, as in `south-east`.
    if list.contains(['-', '_']) {
        for half in ["north", "south", "up", "down"] {
            list = list.replace(&format!("{half}-"), half).replace(&format!("{half}_"), half);
        }
    }
    if list.contains(|c: char| !c.is_alphanumeric() && !" \t,;.->→'\"[]()|".contains(c)) {
        return None;
    }
    let words = list
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty() && !FILLERS.contains(word));
    let moves: Vec<String> = words
        .map(|word| compass_letters(word).or_else(|| initials(word)))
        .collect::<Option<_>>()?;
    (!moves.is_empty()).then_some(moves)
}
