//! The headers that tell a saved game's rules.

use parlour_engine::{
    pentet::{Opening, Pick, Rules},
    record::Headers,
};

use super::names::{PICKS, RATED, SIZE, SWAPPED, TOURNAMENT, USUAL_SIZE, keeps_tournament_rules};
use crate::{
    header::{self, is},
    summary::Summary,
};

/// Makes headers true of the rules. pente.org knows Tournament Rules only by `Rated`.
pub(crate) fn state_rules(headers: &mut Headers, game: &Summary<'_>) {
    let rules = Rules::of(game.record.options());
    headers.retain(|(name, _)| !is(name, PICKS) && !is(name, SWAPPED));
    if rules.variant().opening != Opening::Tournament {
        headers.retain(|(name, _)| !is(name, SIZE) && !is(name, TOURNAMENT));
        if rules.size != USUAL_SIZE {
            headers.push((SIZE[0].into(), rules.size.to_string()));
        }
        return headers.extend(picks_header(rules.opening, game));
    }
    let has = |names| header::find(headers, names).is_some();
    let could_be_either = match &game.moves[..] {
        _ if game.record.setup().layout.is_some() => false,
        [centre, _, second, ..] => keeps_tournament_rules(centre, second),
        _ => true,
    };
    // Programs that read Parlour's own header get it wherever the moves alone would mislead them.
    let is_stated = has(TOURNAMENT) || (!has(RATED) && !rules.tournament() && could_be_either);
    let [rated, switch] = if rules.tournament() { ["Y", "On"] } else { ["N", "Off"] };

    headers.retain(|(name, _)| !is(name, SIZE) && !is(name, TOURNAMENT));
    let index = headers.iter().position(|(name, _)| is(name, RATED)).unwrap_or(headers.len());
    headers.retain(|(name, _)| !is(name, RATED));
    headers.insert(index, (RATED[0].into(), rated.into()));
    if rules.size != USUAL_SIZE {
        headers.push((SIZE[0].into(), rules.size.to_string()));
    }
    if is_stated {
        headers.push((TOURNAMENT[0].into(), switch.into()));
    }
}

/// The header that tells the picks of the main line, if it has any.
fn picks_header(opening: Opening, game: &Summary<'_>) -> Option<(String, String)> {
    let picks: Vec<_> = game.moves.iter().filter_map(|word| Pick::read(word)).collect();
    let (name, value) = match (opening, *picks.last()?) {
        (Opening::D, Pick::Swap) => (SWAPPED, "Yes".into()),
        (Opening::D, _) => (SWAPPED, "No".into()),
        _ => (PICKS, picks.iter().map(|pick| pick.word()).collect::<Vec<_>>().join(" ")),
    };
    Some((name[0].into(), value))
}
