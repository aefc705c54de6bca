//! Words that are not for a children's table. A line that has one is never echoed or remembered.

use super::{
    line::TypedLine,
    phrase::{among, end_of},
};

/// Coarse wherever they stand in a word.
const ANYWHERE: [&str; 7] = ["fuck", "shit", "bitch", "asshole", "arsehole", "nigg", "porn"];
const WORDS: &str = "\
    fck-|fuk-|fuc|fuq|fking|fkn|wtf|stfu|ffs|gtfo|ass|asses|asss-|arse|dumbass|jackass|bastard-|\
    bollock-|bugger-|cock|cocks|cocksuck-|cunt-|crap|crappy|damn-|dammit|goddam-|dick|dicks|\
    dickhead-|piss-|prick|pussy|slut-|twat-|wank-|whore-|tosser|douche-|fag|fags|faggot-|retard-|\
    spaz|tranny|dyke|kike|spic|chink|paki|coon|sex|sexy|sexual-|horny|nude-|naked|penis|vagina|\
    boob-|tits|dildo-|blowjob-|cum|masturbat-|rape|raping|rapist|biatch|btch|sht";
/// Innocent words that [`ANYWHERE`] would catch.
const INNOCENT: &str = "snigger-|shitake-|shitzu|mishit-|niggl-|niggard-|cushit-";

/// Names and sayings in which a listed word is innocent.
const INNOCENT_PHRASES: &str = "cum laude,moby|spotted|uncle|mr dick,philip k dick,\
    dick van|whittington|turpin|tracy|cheney|grayson|francis|bruna|king-,name is dick,\
    blue|coal|crested tits,maine coon,pussy cat-|willow-,naked eye|truth|mole,chink in|of,spic and span,\
    prick my|your|a|the finger-|thumb|conscience|ears,pin prick,cock a doodle,cock robin|crow-,\
    van|offas dyke,what|which sex are|is,opposite|same sex,sex education,rape seed|field-,oilseed rape,\
    sexual orientation|harassment";

pub(super) fn is_coarse(line: &TypedLine) -> bool {
    let listed = |word: &str| {
        among(word, WORDS)
            || !among(word, INNOCENT) && ANYWHERE.iter().any(|stem| word.contains(stem))
    };
    // Letters typed apart, as in "f u c k", run together here.
    let mut spelt = String::new();
    let mut innocent_until = 0;
    line.tokens.iter().enumerate().any(|(at, token)| {
        innocent_until =
            innocent_until.max(end_of(&line.tokens, at, INNOCENT_PHRASES).unwrap_or(0));
        if at < innocent_until {
            return false;
        }
        match &*token.key {
            "you" => spelt.push('u'),
            letter if letter.len() == 1 => spelt += letter,
            _ => spelt.clear(),
        }
        let word = token.spelling.trim_matches('*');
        let starred = word.contains("**") || word.contains('*') && !among(&token.key, "#|+");
        let blanked = token.spelling.ends_with("**") && token.key.len() < 3;
        starred
            || blanked
            || listed(&token.key)
            || listed(&spelt)
            || unmasked(word).split('-').any(listed)
    })
}

/// `word` with the digits and signs that stand in for letters read as letters.
fn unmasked(word: &str) -> String {
    let letter = |c: char| match c {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        _ if c.is_ascii_alphabetic() => c.to_ascii_lowercase(),
        _ => '-',
    };
    let is_number = !word.contains(|c: char| c.is_ascii_alphabetic());
    if is_number || !word.is_ascii() { String::new() } else { word.chars().map(letter).collect() }
}
