//! Keeps the move shown in view in the study panel's list, and the focus on it. From there the
//! arrow keys step through the game; on the board they would move its cursor.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::dom;

fn find(selector: &str) -> Option<HtmlElement> {
    Some(dom::document().query_selector(selector).ok()??.unchecked_into())
}

fn shown() -> Option<HtmlElement> {
    find("#moves [aria-current=step]")
}

/// Scrolls the list to the move shown, when that is another than before.
pub fn keep_in_view() {
    let Some(list) = find("#moves") else { return };
    let (top, row) = shown().map_or((0, 0), |shown| (shown.offset_top(), shown.offset_height()));
    // A long list shows a part of its moves, so another move can come to the same height.
    let name = shown().and_then(|shown| shown.text_content()).unwrap_or_default();
    let mark = format!("{top} {name}");
    if list.get_attribute("data-shown").as_ref() != Some(&mark) {
        dom::set_attribute(&list, "data-shown", Some(&mark));
        // A row on either side stays in view too.
        let least = top + 2 * row - list.client_height();
        list.set_scroll_top(list.scroll_top().max(least).min(top - row));
    }
}

/// Gives the focus to the move shown, or at the start to the list, and says whether there is a list.
fn focus() -> bool {
    let Some(target) = shown().or_else(|| find("#moves")) else { return false };
    dom::focus_quietly(&target);
    true
}

/// Takes the focus if it is in the list, or was in the panel and has been lost. Says whether it did.
pub fn take_focus(was_in_study: bool) -> bool {
    let is_lost = || !dom::has_focus("#study :enabled, #study [tabindex]");
    was_in_study && (dom::has_focus("#moves") || is_lost()) && focus()
}

/// For after a move by mouse. Only the analysis board has buttons that edit.
pub fn focus_on_analysis_board() {
    if find("#edits:not([hidden])").is_some() {
        focus();
    }
}
