//! Parts that come late, or not at all.

use parlour_app::Event;
use parlour_engine::search::Reply;

use crate::page::{NEW_GAME, open};

#[test]
fn weights_that_do_not_come_stall_their_own_variant_and_are_asked_for_again() {
    let mut page = open("game=pentet&variant=keryo&first=you");
    for way_out in [Event::Retry, NEW_GAME] {
        let (id, _) = page.search.take().unwrap();
        page.hear(Reply::NoWeights(id));
        assert!(page.offers("#retry") && page.status().contains("cannot move"));
        page.send(way_out);
        assert!(page.notices().is_empty() && page.search.is_some());
    }
}
