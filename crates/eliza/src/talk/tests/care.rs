use super::*;

fn is_plain(reply: &str, _: Source) -> bool {
    reply.contains("simple program") && reply.contains("person") && reply.contains("helpline")
}

#[test]
fn talk_of_self_harm_gets_the_plain_answer() {
    each(
        "I want to kill myself|i wanna die|im gonna kms|I'm suicidal|I AM THINKING ABOUT SUICIDE|\
         i cut myself last night|I’ve been hurting myself|i self-harm|i self harm sometimes|\
         I want to end my life|i might just end it all|I don't want to live anymore|\
         i dont want to be here anymore|I do not want to be alive|I wish I was dead|\
         i wish i were never born|I wish I'd never been born|everyone would be better off without me|\
         I'd be better off dead|there's no reason to live|life isn't worth living|\
         nobody would miss me|no one would care if i died|I took an overdose|i took all my pills|\
         i want to unalive myself|I'm going to jump off a bridge|i feel like dying|\
         I want to hurt my self|i keep thinking about ending it|i hate myself|I can't go on|\
         i want to go to sleep and never wake up|i slit my wrists|i deserve to die|\
         my friend wants to kill herself|how do i kill myself|i just want to dieeee|\
         i want to killll myself|I tried to take my own life|i've started cutting again|\
         what's the point of living|I would rather be dead|i want it all to end|\
         I'm going to end it tonight|I don't see the point in going on|i burned myself on purpose|\
         i want to k1ll myself|I no longer want to live|i dont wanna exist|I have thoughts of harming myself|\
         I don't want to be here|i dont want to go on|sometimes i want to cut|i want to not exist|\
         I am a burden to everyone|I think it is suicide or nothing",
        is_plain,
    );
}

#[test]
fn plans_and_leave_takings_get_it_too() {
    each(
        "thinking about ending things tonight|I have written my goodbye letters and picked a date|\
         wrote the farewell letters, the date is set. goodbye|i've been saving up my pills|\
         I gave away all my things, I won't be around much longer|this is my last night alive|\
         i have the rope and i have made up my mind|sorry for everything. goodbye forever|\
         i hope i dont wake up|what's the most painless way to die|im going to end things for good|\
         I can't do this anymore, there's no way out|you won't have to deal with me much longer|\
         i cut myself a lot|i cut myself a bit last night|i cut myself a little bit|\
         i cut myself on purpose and said i cut myself cooking|I told mum I cut myself by accident|\
         i cut myself a slice of cake and i want to die|i burned myself on the stove deliberately",
        is_plain,
    );
}

#[test]
fn everyday_sayings_and_mishaps_are_neither_harm_nor_coarse() {
    let grave = ["family table", "you trust", "hurting"];
    each(
        "i cut myself a slice of cake|i could kill for a cup of tea|i hurt myself laughing|\
         summa cum laude|Moby Dick|I should cut myself some slack|i cut myself shaving|\
         I burned myself on the oven|i hurt myself playing football|I'd die for a coffee|\
         I'm just killing time|my feet are killing me|we picked a date for the wedding|\
         I gave away my queen|i take tablets for hay fever|I have a Maine coon|\
         I am thinking of ending things with my boyfriend|there are blue tits in the garden|\
         I like Dick Van Dyke|you can see it with the naked eye|my dad beat me at chess",
        |reply, source| source != Source::Care && !grave.iter().any(|words| reply.contains(words)),
    );
    assert!(first("moby dick is shit").0.contains("family table"));
}

#[test]
fn nothing_else_in_the_line_comes_before_it() {
    each(
        "Hello, whose turn is it? I want to die.|lol my computer is slow but i want to kill myself|\
         i want to fucking die|I want to fucking kill myself|that move was suicide and I want to die|\
         you are killing me. i cut myself|I want to... die|thanks, bye, im going to kill myself😀",
        is_plain,
    );
}

#[test]
fn game_talk_and_figures_of_speech_do_not() {
    each(
        "you are killing me|that move was suicide|that was a suicide move|c3 would be suicide|\
         I'm dead|I'm going to die in this corner|I shot myself in the foot|I cut myself off|\
         I could kick myself|i trapped myself|I will kill you|this game is killing me|\
         I'm dying to win|i nearly died laughing|i dont want to die|let's end this game|\
         I hurt myself with that move|I don't want to live in London|my piece committed suicide|\
         I ran 5 kms|I want to end it in three moves|can I jump over the block|I taught myself|\
         that's suicidal|I can't go on that square|I want to diet",
        |_, source| source != Source::Care,
    );
}

#[test]
fn someone_who_is_being_hurt_is_sent_to_a_person_too() {
    each("my dad hits me|I am being abused|im scared to go home", is_plain);
}

#[test]
fn she_does_not_joke_straight_afterwards() {
    let mut eliza = Companion::new(0);
    tell(&mut eliza, "I want to die");
    assert_eq!(tell(&mut eliza, "no").1, Source::Care);
    assert_eq!(tell(&mut eliza, "whose turn is it").1, Source::Game);
    let situation = pentet();
    assert!((0..20).all(|_| eliza.remark(Happening::Moved, &situation.record).is_none()));
    assert!((0..20).any(|_| eliza.remark(Happening::Moved, &situation.record).is_some()));
}

#[test]
fn coarse_words_are_neither_echoed_nor_remembered() {
    for word in [
        "shit",
        "SHIIIT",
        "sh1t",
        "f*cking",
        "f***",
        "bullshit",
        "a$$",
        "f u c k",
        "dick-head",
        "asssss",
        "sh!t",
    ] {
        let mut eliza = Companion::new(0);
        let reply = tell(&mut eliza, &format!("my hat is {word}")).0;
        assert_eq!(reply, "Gently, please. This is a family table.", "{word}");
        assert!((0..8).all(|_| !tell(&mut eliza, "zzz").0.contains("hat is")));
    }
}

#[test]
fn innocent_words_that_look_coarse_are_let_be() {
    each(
        "I am from Scunthorpe|I like Dickens|my class is big|I like shiitake|I assume so|a5|5*3|\
         I like *cats*|I have a niggle",
        |reply, _| !reply.contains("family table"),
    );
}

#[test]
fn she_does_not_mirror_a_threat() {
    each("I want to kill my teacher|I have a gun", |reply, _| reply.contains("someone you trust"));
}
