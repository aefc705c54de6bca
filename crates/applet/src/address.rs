//! The page's address, and its entry in the browser's history.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use parlour_app::{Event, link::Params, view::View};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use crate::{action, dom, host};

/// The parameters that are about the page and not the game, and so stay in the address.
const KEPT: [&str; 6] = ["chat", "theme", "frame", "accent", "background", "stones"];
/// Safari allows a hundred changes of address in thirty seconds.
const PAUSE_MILLIS: u32 = 350;
/// So many changes in quick succession need no pause. A reload during one opens the old address,
/// and in WebKit the old position too.
const BURST: u64 = 6;

fn search() -> UrlSearchParams {
    UrlSearchParams::new_with_str(&dom::window().location().search().unwrap_or_default())
        .unwrap_throw()
}

/// The parameters in the page's address.
pub fn query() -> Params {
    let text = |pair: &JsValue, index| pair.unchecked_ref::<Array>().get(index).as_string();
    let pairs = Array::from(&search());
    let hash = dom::window().location().hash().unwrap_or_default();
    // A mail program may break a long link with spaces, which a browser then escapes.
    let fragment =
        hash.get(1..).map(|it| js_sys::decode_uri_component(it).map_or(it.into(), String::from));
    let pairs = pairs.iter().filter_map(|pair| text(&pair, 0).zip(text(&pair, 1)));
    Params(pairs.chain(fragment.map(|it| (Params::FRAGMENT.into(), it))).collect())
}

pub fn listen() {
    dom::on(&dom::window(), "hashchange", |_| action::send(Event::Link(query())));
}

/// The page's address, up to its query.
pub fn without_query() -> String {
    let href = dom::window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().into()
}

/// The query of `link`, with what the present address says about the page.
fn framed(link: &str) -> String {
    let kept =
        |name| Some(format!("&{name}={}", js_sys::encode_uri_component(&search().get(name)?)));
    let (query, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    KEPT.into_iter().filter_map(kept).fold(query.into(), |query: String, pair| query + &pair)
        + fragment
}

fn state() -> JsValue {
    dom::window().history().and_then(|history| history.state()).unwrap_or_default()
}

/// The backup that [`Address::carry`] left for the page after a reload.
pub fn carried() -> Option<String> {
    state().dyn_into::<Array>().ok()?.get(0).as_string()
}

/// The app's bookmark, if the page was reloaded or come back to rather than opened afresh.
pub fn bookmark() -> Option<String> {
    state().as_string()
}

/// A browser may refuse. After a reload the old link is then opened, and the game put aside.
fn write(bookmark: &str, link: Option<&str>) {
    let (state, url) =
        (bookmark.into(), link.map(|link| format!("{}?{}", without_query(), framed(link))));
    if let Ok(history) = dom::window().history() {
        _ = history.replace_state_with_url(&state, "", url.as_deref());
    }
}

/// Keeps the address bar a link to the position shown, once that is another than the visitor
/// came to. A frame has no address bar, and keeps the address that its host gave it.
#[derive(Default)]
pub struct Address {
    link: Option<String>,
    pause: Option<Timeout>,
    /// When the changes so far would be over, had each been followed by a pause.
    busy_until: u64,
    is_carrying: bool,
}

impl Address {
    /// Where nothing can be stored, leaves a backup in the history for the reload that is coming.
    pub fn carry(&mut self, backup: String) {
        (self.is_carrying, self.pause) = (true, None);
        let state = Array::of1(&backup.into());
        _ = dom::window().history().map(|history| history.replace_state(&state, ""));
    }

    pub fn follow(&mut self, view: &View) {
        let (mark, link) = (view.bookmark.clone(), view.link.clone());
        // Without storage, only a link can carry the game across the reload that an update needs.
        let resume = (!view.is_stored).then(|| framed(&link));
        dom::set_attribute(&dom::element("update"), "data-resume", resume.as_deref());
        if self.is_carrying {
            return;
        }
        if bookmark().as_ref() != Some(&mark) {
            write(&mark, None);
        }
        let has_changed = self.link.replace(link.clone()).is_some_and(|old| old != link);
        if has_changed && !host::is_embedded() {
            let change = move || write(&bookmark().unwrap_or(mark), Some(&link));
            self.pause = None;
            if self.must_pause(js_sys::Date::now() as u64) {
                self.pause = Some(Timeout::new(PAUSE_MILLIS, change));
            } else {
                change();
            }
        }
    }

    /// Counts a change, and says whether too many have come just before it.
    fn must_pause(&mut self, now: u64) -> bool {
        let pause = u64::from(PAUSE_MILLIS);
        let backlog = self.busy_until.saturating_sub(now).min((BURST + 1) * pause);
        self.busy_until = now + backlog + pause;
        backlog > BURST * pause
    }
}
