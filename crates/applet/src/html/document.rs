//! Shows a view, and does what its slots cannot say: the focus, scrolling and the browser's bars.

use gloo_timers::callback::Timeout;
use parlour_app::{Dialog, view::View};
use web_sys::Element;

use super::{
    dialogs, double_press, fields, handlers, move_list, patch::Slots, transcript::Transcript,
};
use crate::{
    action::{self, Action},
    dom, host,
};

/// What the document shows.
#[derive(Default)]
pub struct Html {
    pub transcript: Transcript,
    slots: Slots,
    dialog: Option<Dialog>,
    warns_on_leaving: bool,
}

impl Html {
    /// Takes the slots out of `view`.
    pub fn show(&mut self, view: &mut View) {
        // A dialog closes before its nodes go, and opens after they come, so that the browser finds
        // the right place for the focus.
        if let Some(dialog) = self.dialog.take_if(|open| view.dialog != Some(*open)) {
            dialogs::close(dialog);
        }
        let (focused, was_in_study) = (dom::document().active_element(), dom::has_focus("#study"));
        let follows_transcript = self.transcript.will_follow(&view.slots);
        let changed = self.slots.patch(std::mem::take(&mut view.slots));
        for id in &changed {
            match id.as_str() {
                "strip" => style_countdown(),
                // These need the new styles or layout, which is too much for the same task.
                "page" => _ = Timeout::new(0, match_browser_colour).forget(),
                "study" => _ = Timeout::new(0, move_list::keep_in_view).forget(),
                _ => {}
            }
        }
        if follows_transcript {
            self.transcript.show_newest();
        }
        if !move_list::take_focus(was_in_study)
            && let Some(focused) = focused
        {
            rescue_focus(&focused);
        }
        if let (None, Some(dialog)) = (self.dialog, view.dialog) {
            dialogs::open(dialog);
        }
        self.dialog = view.dialog;
        self.warn_on_leaving(view.has_unsaved_work);
    }

    /// The listener is there only while it is needed, since it can keep a browser from caching the
    /// page for its Back button.
    fn warn_on_leaving(&mut self, warns: bool) {
        if std::mem::replace(&mut self.warns_on_leaving, warns) != warns {
            let warn = warns.then(|| dom::callback(|event| event.prevent_default()));
            dom::window().set_onbeforeunload(warn.as_ref());
        }
    }
}

/// Gives the browser's own bars the header's colour.
fn match_browser_colour() {
    if let Ok(Some(style)) = dom::window().get_computed_style(&dom::root()) {
        let colour = style.get_property_value("--bar").unwrap_or_default();
        dom::set_attribute(&dom::element("theme-colour"), "content", Some(colour.trim()));
    }
}

/// A style sheet cannot calculate with an attribute, so it gets the seconds as a property.
fn style_countdown() {
    let strip = dom::element("strip");
    let seconds = strip.get_attribute("data-counting").unwrap_or_default();
    _ = strip.style().set_property("--seconds", &seconds);
}

/// If the control that had the focus is gone or disabled, gives it to the board.
fn rescue_focus(focused: &Element) {
    let is_lost = !focused.is_connected() || focused.matches(":disabled") == Ok(true);
    if is_lost && dom::document().has_focus() == Ok(true) {
        dom::focus_quietly(&dom::element("board"));
    }
}

pub fn listen() {
    double_press::listen();
    handlers::listen();
    dialogs::listen();
    fields::listen();
    dom::on(&dom::element("update"), "click", |_| action::dispatch(Action::PrepareUpdate));
    dom::on_resize("transcript", || action::dispatch(Action::TranscriptResized));
    dom::on_media_change("(prefers-color-scheme: dark)", match_browser_colour);
    // On the document, so that the board has played the click first.
    dom::on(&dom::document(), "click", |event| {
        if dom::closest(&event, "#board").is_some() {
            move_list::focus_on_analysis_board();
        }
    });
    // An on-screen keyboard can take a phone's height away, so only other screens are fitted to it.
    let is_fitted = host::is_embedded() || !dom::matches("(pointer: coarse)");
    dom::set_attribute(&dom::root(), "data-fitted", is_fitted.then_some(""));
}
