//! Parts that come late, or not at all.

use parlour_engine::{
    event::Event,
    work::{Order, Reply},
};

use crate::page::open;

#[test]
fn weights_that_do_not_come_stall_their_own_variant_and_are_asked_for_again() {
    let mut page = open("game=pentet&variant=keryo&first=you");
    for way_out in [Event::Retry, Event::NewGame] {
        let Some(Order::Start(id, _)) = page.order.take() else { panic!("no search") };
        page.send(Event::Reply(Reply::Unfetched(id)));
        assert!(page.view().can_retry && page.view().status.text.contains("cannot move"));
        page.send(way_out);
        assert!(page.view().notices.is_empty() && page.order.is_some());
    }
}
