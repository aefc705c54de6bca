//! Tells the app when time has passed without an event: at midnight, and when a hidden tab is shown.

use gloo_timers::callback::Timeout;
use js_sys::Date;
use parlour_app::Event;

use crate::{action, dom};

fn wait_for_midnight() {
    let midnight = Date::new_0();
    midnight.set_hours(24);
    midnight.set_minutes(0);
    midnight.set_seconds(1);
    let ring = || {
        action::send(Event::Tick);
        wait_for_midnight();
    };
    Timeout::new((midnight.get_time() - Date::now()) as u32, ring).forget();
}

pub fn listen() {
    wait_for_midnight();
    // A timer stands still while the device sleeps.
    dom::on(&dom::document(), "visibilitychange", |_| {
        if !dom::document().hidden() {
            action::send(Event::Tick);
        }
    });
}
