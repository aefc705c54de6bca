//! Brings things into view. Only this page is scrolled: `scrollIntoView` would move a host's too.

use crate::dom;

pub fn to_board() {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// For where the study panel has opened below the screen's edge.
pub fn to_study() {
    /// Enough of it for a review's chart and verdict, in pixels.
    const SHOWN: f64 = 250.0;
    dom::element("panels").set_scroll_top(0);
    let bounds = dom::element("study").get_bounding_client_rect();
    let below = bounds.top() + bounds.height().min(SHOWN) - f64::from(dom::root().client_height());
    dom::window().scroll_by_with_x_and_y(0.0, below.max(0.0));
}

pub fn to_end(id: &str) {
    let log = dom::element(id);
    log.set_scroll_top(log.scroll_height());
}

/// Scrolls a list to its current item, or else to its top.
pub fn to_current(id: &str) {
    let Some(list) = dom::document().get_element_by_id(id) else { return };
    list.set_scroll_top(0);
    if let Ok(Some(item)) = list.query_selector("[aria-current]:not([aria-current=false])") {
        let [item, frame] = [&item, &list].map(|element| element.get_bounding_client_rect());
        list.set_scroll_top(
            (item.top() - frame.top() - (frame.height() - item.height()) / 2.0) as i32,
        );
    }
}
