//! The worker in which Eliza runs, so that the page's own module has none of her scripts.

use parlour_eliza::service::Service;
use parlour_worker::port;

fn main() {
    let mut service = Service::default();
    port::serve(move |request, _| port::post(&service.answer(request), Vec::new()));
}
