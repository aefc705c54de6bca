//! The headers that a game is saved with, in either format.

use parlour_engine::{pentet::Point, record::Headers};

use crate::{
    date,
    header::{self, is},
    limits, pente,
    summary::Summary,
};

/// The most headers that saving adds.
const ADDED: usize = 11;

/// A record's headers, made true of it and cut to the limits of the reader.
pub fn headers(game: &Summary<'_>, has_seats: bool) -> Headers {
    let (record, setup, tree) = (game.record, game.record.setup(), &game.record.tree);
    let is_pente = pente::is_pente(setup.game);
    let rules = || setup.options.iter().filter(|(spec, _)| spec.is_rule);
    let rewritten = [
        header::GAME,
        header::RESULT,
        header::POSITION,
        header::STARTER,
        header::SHOWN_LINE,
        header::SHOWN_MOVE,
    ];
    let is_kept = |(name, value): &&(String, String)| {
        // pente.org fails on a date that is only a placeholder.
        let is_no_date = is(name, header::DATE) && header::is_blank(value);
        let is_rewritten = rewritten.iter().any(|names| is(name, names));
        !is_no_date && !is_rewritten && (is_pente || !rules().any(|(spec, _)| is(name, &[spec.id])))
    };
    let named = header::find(&record.headers, header::GAME);
    let pace = if is_pente && named.is_some_and(pente::is_speed) { pente::SPEED } else { "" };

    let mut headers = vec![fit(header::GAME[0], &[pace, pente::name(setup)].concat())];
    let kept = record.headers.iter().filter(is_kept).take(limits::HEADERS - ADDED);
    for (name, value) in kept {
        let day = is(name, header::DATE).then(|| date::reformat(value, date::ISO, date::PENTE_ORG));
        headers.push(fit(name, day.flatten().as_ref().unwrap_or(value)));
    }
    if is_pente {
        pente::state_rules(&mut headers, game);
    } else {
        headers.extend(rules().map(|(spec, choice)| fit(spec.id, choice.id)));
    }
    headers.extend(setup.layout.map(|layout| fit(header::POSITION[0], &layout.to_string())));
    if (has_seats || setup.layout.is_some()) && header::starter(&headers) != Some(setup.starter) {
        headers.push(fit(header::STARTER[0], header::SEATS[setup.starter.index()]));
    }
    if tree.end() != game.end {
        let number = tree.walk().take_while(|&id| id != tree.end()).count();
        headers.push(fit(header::SHOWN_LINE[0], &number.to_string()));
    }
    if tree.end() != game.end || !tree.is_at_end() {
        headers.push(fit(header::SHOWN_MOVE[0], &tree.ply().to_string()));
    }
    headers.push(fit(header::RESULT[0], game.written_result().unwrap_or("?")));
    headers
}

fn fit(name: &str, value: &str) -> (String, String) {
    // A name has no escapes, so it keeps only what cannot be taken for anything else.
    let is_plain = |&c: &char| c.is_alphanumeric() || " -_".contains(c);
    let name: String = name.chars().filter(is_plain).take(63).collect();
    let name = name.trim();
    let first = name.split(' ').next().unwrap_or(name);
    let prefix = if name.is_empty() || Point::read(first).is_some() { "_" } else { "" };
    let room = limits::HEADER_BYTES - prefix.len() - name.len();
    let end = (0..=room.min(value.len())).rfind(|&end| value.is_char_boundary(end)).unwrap_or(0);
    ([prefix, name].concat(), value[..end].into())
}
