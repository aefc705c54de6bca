//! Two friends play through a post that delivers links late, twice, out of order and cut short.

use parlour_app::{Event, friends, round::Letter};
use parlour_engine::game::{Rng, Seat};

use super::page::{Browser, Page, RESIGN};

const GAMES: [&str; 6] = [
    "game=pounce",
    "game=pancet",
    "game=pentet",
    "game=pentet&variant=swap2",
    "game=pentet&variant=dk",
    "game=pentet&variant=gomoku&size=15",
];

struct Friend {
    seat: Seat,
    page: Page,
    /// The moves that they have seen, and those of them that they made.
    seen: Vec<String>,
    made: Vec<usize>,
}

impl Friend {
    fn new(seat: Seat, page: Page) -> Self {
        Self { seat, seen: page.round().moves(), page, made: Vec::new() }
    }

    /// Nothing is shortened or changed, and each move of their side is one that they made.
    fn check(&mut self) {
        let (round, moves) = (self.page.round(), self.page.round().moves());
        assert_eq!(round.correspondence.as_ref().unwrap().seat, self.seat);
        assert!(moves.starts_with(&self.seen), "{moves:?} after {:?}", self.seen);
        let line = round.record.game_line();
        let own = (round.record.tree.first_ply()..moves.len())
            .filter(|&at| round.record.mover(line[at + 1]) == self.seat);
        assert_eq!(own.collect::<Vec<_>>(), self.made);
        self.seen = moves;
    }

    fn open(&mut self, link: &str) {
        self.page = self.page.browser.follow(link);
        assert_eq!(self.page.notices(), [""; 0]);
    }

    /// Tries to move, whoever's turn it is; or now and then resigns, or offers or takes a draw.
    fn act(&mut self, rng: &mut Rng) {
        let legal = self.page.view().scene.position.legal_moves();
        match (rng.below(40), rng.pick(&legal)) {
            (0, _) => _ = self.page.send(RESIGN),
            (1..=3, _) => _ = self.page.send(Event::Friend(friends::Event::OfferDraw)),
            (4..=8, _) => _ = self.page.send(Event::Friend(friends::Event::AcceptDraw)),
            (_, Some(notation)) => {
                let had = self.page.round().moves().len();
                self.page.send(Event::Move(notation.clone()));
                self.made.extend(had..self.page.round().moves().len());
            }
            (_, None) => {}
        }
    }
}

#[test]
fn no_game_is_duplicated_shortened_or_moved_for_the_wrong_side() {
    let (mut ended, mut moves, mut cut) = (0, 0, 0);
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let mut ann = Friend::new(
            Seat::Green,
            Browser::default().visit(&format!("chat=off&{}", GAMES[seed as usize % GAMES.len()])),
        );
        ann.page.invite("Ann");
        ann.seen = ann.page.round().moves();
        let mut post = vec![ann.page.post()];
        let mut bob = Friend::new(Seat::Red, Browser::with_entropy(1000).follow(&post[0]));
        bob.page.send(Event::Friend(friends::Event::Compose)).fill("sender", "Bob").press("Close");
        let mut both = [ann, bob];
        for _ in 0..80 {
            let friend = &mut both[rng.below(2)];
            // Any link that has ever been sent may come to either of them, but most often a late one.
            let reach = if rng.below(3) == 0 { post.len() } else { post.len().min(2) };
            let link = post[post.len() - 1 - rng.below(reach)].clone();
            match rng.below(10) {
                0 => {
                    let page = friend.page.browser.follow(&link[..12 + rng.below(link.len() - 13)]);
                    assert!(page.notices()[0].contains("cut short"));
                    cut += 1;
                }
                1 => _ = friend.page.reload(),
                2..=5 => friend.open(&link),
                _ => {
                    friend.act(&mut rng);
                    post.extend(friend.page.offers("Send").then(|| friend.page.post()));
                }
            }
            friend.check();
        }

        for (from, to) in [(0, 1), (1, 0)] {
            let link = both[from].page.post();
            both[to].open(&link);
            both[to].check();
        }
        let [ours, theirs] = both.each_mut().map(|friend| {
            assert_eq!(friend.page.rows().len(), 1, "seed {seed}");
            let Letter { tree, termination, names, .. } = Letter::of(friend.page.round()).unwrap();
            (tree.moves(), termination, names)
        });
        assert_eq!(ours, theirs, "seed {seed}");
        (ended, moves) = (ended + usize::from(ours.1.is_some()), moves + ours.0.len());
    }
    assert!(ended >= 2 && moves >= 50 && cut >= 25, "{ended} {moves} {cut}");
}

#[test]
fn no_text_in_a_link_breaks_the_page() {
    let mut ann = Browser::default().visit("chat=off&game=pentet&variant=swap2");
    let link = ann.invite("Ann").play("K10 L10 K11").post();
    let text = parlour_records::link::unpack(link.split_once('#').unwrap().1).unwrap();
    let (mut rng, mut opened) = (Rng::new(7), 0);
    for _ in 0..400 {
        let mut chars: Vec<_> = text.chars().collect();
        let (at, from) = (rng.below(chars.len()), rng.below(chars.len()));
        match rng.below(3) {
            0 => drop(chars.remove(at)),
            1 => chars[at] = chars[from],
            _ => chars.insert(at, *rng.pick(&['9', '"', '\\', ' ', '<', '\u{202e}', 'é']).unwrap()),
        }
        let packed = parlour_records::link::pack(&String::from_iter(chars));
        let page = ann.browser.follow(&format!("chat=off&mode=friend#{packed}"));
        let is_refused = page.notices().iter().any(|it| it.contains("cannot be opened"));
        assert!(is_refused || page.round().correspondence.is_some());
        opened += usize::from(!is_refused);
    }
    assert!((20..380).contains(&opened), "{opened}");
}
