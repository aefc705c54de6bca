//! Brings things into view. Only this page is scrolled: `scrollIntoView` would move a host's too.

use crate::dom;

pub fn to_board() {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    dom::element("column").set_scroll_top(0);
}

/// For a phone, where all that is beside the board scrolls together.
pub fn to_study() {
    let (column, top) =
        (dom::element("column"), |id| dom::element(id).get_bounding_client_rect().top());
    column.set_scroll_top(column.scroll_top() + (top("study") - top("column")) as i32);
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
