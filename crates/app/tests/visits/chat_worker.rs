//! Eliza's worker, run by hand.

use std::collections::VecDeque;

use parlour_app::{
    Effect, Event, chat,
    worker::{News, Request, Worker},
};
use parlour_eliza::service;

use super::page::Service;

#[derive(Default)]
pub struct ChatWorker {
    eliza: service::Service,
    requests: VecDeque<chat::Request>,
}

impl Service for ChatWorker {
    fn take(&mut self, effect: &Effect) {
        match effect {
            Effect::Start(Worker::Chat) => *self = Self::default(),
            Effect::Ask(Worker::Chat, Request::Chat(request)) => {
                self.requests.push_back(request.clone());
            }
            _ => {}
        }
    }

    fn next(&mut self) -> Option<Event> {
        let reply = self.eliza.answer(self.requests.pop_front()?);
        Some(Event::Worker(Worker::Chat, News::Chat(reply)))
    }
}
