//! Extra workers, which share a review between the device's cores.
//!
//! Each is started for its first order and ended when the review has no more for it, which gives its
//! memory back. One that fails needs no care: the main worker takes over whatever is not answered.

use std::cell::RefCell;

use js_sys::Function;
use parlour_dom as dom;
use parlour_engine::{
    event::Event,
    work::{Order, Reply},
};
use wasm_bindgen::prelude::*;
use web_sys::{Worker, WorkerOptions, WorkerType};

use crate::action;

/// Each holds a search's tables, and a game has too few positions to keep more of them busy.
const MOST: f64 = 3.0;
/// The device's memory for each worker, in gigabytes, where the browser tells it.
const MEMORY_EACH: f64 = 1.0;

struct Helper {
    url: String,
    worker: Option<Worker>,
    /// The latest order, until the worker can hear it.
    waiting: Option<String>,
    on_message: Function,
}

thread_local! {
    static HELPERS: RefCell<Vec<Helper>> = const { RefCell::new(Vec::new()) };
}

/// Tells the app how many helpers this device can spare. None is started yet.
pub fn offer(url: &str) {
    let number = |name| dom::get(&dom::window().navigator(), name).as_f64();
    let by_memory = number("deviceMemory").map_or(f64::MAX, |gigabytes| gigabytes / MEMORY_EACH);
    let workers = number("hardwareConcurrency").unwrap_or(1.0).min(by_memory);
    let count = (workers - 1.0).min(MOST) as usize;
    let helper = |index| {
        let on_message = dom::callback(move |message| hear(index, &message));
        Helper { url: url.into(), worker: None, waiting: None, on_message }
    };
    HELPERS.set((0..count).map(helper).collect());
    action::send(Event::Helpers(count));
}

fn hear(index: usize, message: &JsValue) {
    let text = dom::get(message, "data").as_string().unwrap_throw();
    match serde_json_wasm::from_str(&text).unwrap_throw() {
        Reply::Ready => HELPERS.with_borrow_mut(|helpers| {
            let helper = &mut helpers[index];
            helper.waiting.take().into_iter().for_each(|order| helper.post(order));
        }),
        reply @ Reply::Done(..) => action::send(Event::HelperReply(index, reply)),
        _ => {}
    }
}

pub fn post(index: usize, order: &Order) {
    HELPERS.with_borrow_mut(|helpers| match order {
        Order::Cancel => helpers[index].end(),
        order => helpers[index].post(serde_json_wasm::to_string(order).unwrap_throw()),
    });
}

impl Helper {
    fn post(&mut self, order: String) {
        match &self.worker {
            Some(worker) if self.waiting.is_none() => {
                return worker.post_message(&order.into()).unwrap_throw();
            }
            Some(_) => {}
            None => self.start(),
        }
        self.waiting = Some(order);
    }

    fn start(&mut self) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        self.worker = Worker::new_with_options(&self.url, &options).ok();
        self.worker.iter().for_each(|worker| worker.set_onmessage(Some(&self.on_message)));
    }

    fn end(&mut self) {
        self.waiting = None;
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.terminate();
        }
    }
}
