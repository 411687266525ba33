//! Our generator, which takes the place of a program's own in each language.
//!
//! It first returns one number for each character of `MAZE_DRAWS`: `0` is the lowest that was asked
//! for, `h` is a high one, and `1` to `3` lie between. After those it goes on at random, from the
//! seed in `MAZE_SEED`.
//!
//! Of the program's own seed it heeds only one thing: a seed that comes again gives the same numbers
//! again. It does so ten times at most, so that a loop which seeds by the clock need not wait for it.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

pub const C: &str = include_str!("draws.c");
/// Under MinGW, a weak `rand` would lose to the runtime's, so the linker renames the calls.
pub const C_FLAGS: &[&str] = if cfg!(windows) { &["-Wl,--wrap=rand,--wrap=srand"] } else { &[] };
pub const CPP_HEADER: &str = include_str!("draws.hpp");
pub const JAVA: &str = include_str!("Draws.java");
pub const PYTHON: &str = include_str!("draws.py");

/// Whether a source needs [`CPP_HEADER`], which is slow to compile.
pub fn names_a_cpp_engine(source: &str) -> bool {
    ["default_random_engine", "minstd_rand", "mt19937", "random_device"]
        .iter()
        .any(|engine| source.contains(engine))
}

static JAVA_GENERATORS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
          (?<text> """(?s:.*?)""" | "(\\.|[^"\\\n])*" | '(\\.|[^'\\\n])*' | //.* | /\*(?s:.*?)\*/ )
        | (?<all_of_math> \b import \s+ static \s+ java\.lang\.Math\.\* )
        | \b (java\.lang\.)? Math (?<method> \s* (\.|::) \s* random \b )
        | \b (java\.util\.)? Collections (?<shuffle> \s* \. \s* shuffle \b )
        | (?<new> \b new \s+ ) (java\.util\.)? Random \b (?<bracket> \s* \( )
        | \b (java\.[a-z.]+)? (ThreadLocal|Secure|Splittable) Random \b"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// A Java source with [`JAVA`] in place of its generators. Each line keeps its number.
pub fn in_java(source: &str) -> Cow<'_, str> {
    JAVA_GENERATORS.replace_all(source, |found: &Captures| {
        let part = |name: &str| found.name(name).map_or("", |part| part.as_str());
        if found.name("text").is_some() {
            part("text").into()
        } else if found.name("all_of_math").is_some() {
            format!("{}; import static __maze.__Draws.random", part("all_of_math"))
        } else {
            let rest = [part("method"), part("shuffle"), part("bracket")].concat();
            format!("{}__maze.__Draws{rest}", part("new"))
        }
    })
}
