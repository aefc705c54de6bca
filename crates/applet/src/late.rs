//! The modules that load after the first screen. `www/late.js` fetches them and passes messages on.

use parlour_engine::{
    bridge::{News, Request, Situation},
    event::Part,
    guide::Cue,
};
use wasm_bindgen::prelude::*;

/// Each module is the crate `parlour-NAME` and the style sheet `NAME.css`.
const MODULES: &[(Part, &str)] =
    &[(Part::Chat, "chat"), (Part::Library, "library"), (Part::Learn, "learn")];

#[wasm_bindgen]
extern "C" {
    /// What `www/late.js` gives the applet. No call comes back before it has returned.
    pub type LateModules;

    #[wasm_bindgen(method, js_name = load)]
    fn load_named(this: &LateModules, module: &str);

    #[wasm_bindgen(method, js_name = command)]
    fn command_named(this: &LateModules, module: &str, command: &str);

    #[wasm_bindgen(method, js_name = cue)]
    fn cue_named(this: &LateModules, module: &str, json: &str);

    #[wasm_bindgen(method, js_name = notify)]
    fn notify_text(this: &LateModules, json: &str);
}

pub fn part(name: &str) -> Option<Part> {
    MODULES.iter().find(|(_, own)| *own == name).map(|(part, _)| *part)
}

fn name(part: Part) -> &'static str {
    MODULES.iter().find(|(own, _)| *own == part).unwrap_throw().1
}

pub fn read_request(json: &str) -> Request {
    serde_json_wasm::from_str(json).unwrap_throw()
}

pub fn write_situation(situation: &Situation) -> String {
    serde_json_wasm::to_string(situation).unwrap_throw()
}

impl LateModules {
    /// Loads a module, or tries again.
    pub fn load(&self, part: Part) {
        self.load_named(name(part));
    }

    /// Delivers a command, once its module has loaded.
    pub fn command(&self, part: Part, command: &str) {
        self.command_named(name(part), command);
    }

    /// Tells the lessons and puzzles, which are loaded for it if need be.
    pub fn cue(&self, cue: &Cue) {
        self.cue_named(name(Part::Learn), &serde_json_wasm::to_string(cue).unwrap_throw());
    }

    /// Tells every module that has been asked for, and that listens for news.
    pub fn notify(&self, news: &News) {
        self.notify_text(&serde_json_wasm::to_string(news).unwrap_throw());
    }
}
