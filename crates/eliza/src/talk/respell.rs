//! Spells out short forms, mends common slips, and parts words that were run together.

use unicode_normalization::UnicodeNormalization;

use super::{
    phrase::{among, end_of},
    token::Token,
};

/// Short forms and common slips, each with what it stands for.
const SPELT_OUT: &str = "im=I am,ive=I have,youre=you are,youve=you have,youll=you will,\
    youd=you would,hes=he is,shes=she is,theyre=they are,theyve=they have,weve=we have,\
    thats=that is,whats=what is,wats=what is,whos=who is,hows=how is,wheres=where is,\
    theres=there is,heres=here is,itll=it will,isnt=is not,arent=are not,wasnt=was not,\
    werent=were not,havent=have not,hasnt=has not,dont=don't,doesnt=doesn't,didnt=didn't,\
    cant=can't,cannot=can't,wont=won't,wouldnt=wouldn't,couldnt=couldn't,shouldnt=shouldn't,\
    lets=let's,i=I,u=you,r=are,y=why,urs=yours,urself=yourself,meself=myself,myslef=myself,\
    wanna=want to,gonna=going to,gotta=have to,imma=I will,gimme=give me,lemme=let me,\
    dunno=don't know,idk=I don't know,idc=I don't care,ily=I love you,wat=what,wut=what,\
    wot=what,pls=please,plz=please,cuz=because,coz=because,cos=because,bc=because,luv=love,\
    fav=favourite,fave=favourite,favorite=favourite,rly=really,kinda=kind of,wbu=what about you,\
    hbu=what about you,teh=the,loosing=losing,wining=winning,learned=learnt,\
    ican=I can,iam=I am,ilove=I love,idont=I don't,ihave=I have,iwant=I want,ithink=I think,\
    ofcourse=of course,offcourse=of course,ofc=of course,becuase=because,becouse=because,\
    becausse=because,becuz=because,becoz=because,bcoz=because,bcuz=because,wht=what,hwo=how,waht=what,wich=which,\
    whta=what,wha=what,wen=when,wer=where,hw=how,hoo=who,dat=that,dis=this,da=the,dey=they,\
    shud=should,cud=could,wud=would,abt=about,ppl=people,smth=something,sth=something,\
    nothin=nothing,somethin=something,doin=doing,goin=going,nvr=never,nite=night,thru=through,\
    til=till,tmrw=tomorrow,gf=girlfriend,bf=boyfriend,wassup=what is up,whatsup=what is up,\
    wazzup=what is up,wyd=what are you doing,hru=how are you,howcome=why,whys=why is,whens=when is,\
    whered=where did,whyd=why did,howd=how did,whatd=what did,hadnt=had not,sry=sorry,soz=sorry,\
    thanx=thanks,thnx=thanks,thks=thanks,tks=thanks,yah=yeah,yeh=yeah,yess=yes,noo=no,okey=okay,\
    oki=okay,kk=okay,helo=hello,hellow=hello,holle=hello,hii=hi,heyy=hey,freind=friend";

/// Words whose meaning shows only in context, pairs that are one word, and a dropped "I". The
/// first word of the phrase is replaced, or with `+` the first two.
const IN_CONTEXT: &str = "do not=+don't,does not=+doesn't,did not=+didn't,can not=+can't,\
    will not=+won't,my self=+myself,your self=+yourself,its !own=it is,\
    ur|your a|an|the|so|not|just|really|too|very|such|going|being|my|no|on|in=you are,\
    ur|your cheating|winning|losing|welcome|kidding|killing|stupid|dumb=you are,\
    ur|your bad|good|mean|nice|funny|weird|boring|annoying|smart|cool|slow|wrong|right $=you are,\
    i|j m=+I am,^ l|j am|do|dont|have|like|love|want|think|feel|can|cant|know|need|was=I,\
    ^ am not|so|very|feeling|fine|good|sad|a=I am,^ cause i|you|it|he|she|they=because,\
    of|off cause|coarse|corse=+of course,what ever=+whatever,good|bye bye|by=+goodbye,\
    girl friend=+girlfriend,boy friend=+boyfriend,java script=+JavaScript,to day=+today,\
    how come=+why,\
    ur=your,^ were ~ !you|they|we|there|the|those|these|it=we are,\
    ^ ill=I will,ill be|get|win|beat|try|go|do|have|never|take|play|just=I will,\
    id like|love|rather|be|have|say|never|better=I would,ya=you,\
    ^ cant ~ !you|we|i|it=I can't,^ didnt ~ !you|we|i|it=I didn't,^ been ~=I have been,\
    ^ dont know|like|want|get|understand|think|care=I don't,^ got ~=I got,^ had ~=I had,\
    ^ went ~=I went,^ feeling ~=I am feeling,^ need ~=I need,^ want ~=I want,^ love ~=I love,\
    ^ hate ~=I hate,^ wish ~=I wish,^ hope ~=I hope,^ thought ~=I thought,^ never ~ !mind=I never,\
    ^ just got|had|want|finished|started|came|woke|saw|lost|won=I just";

/// Words so common that a swap of two letters, or a finger on the next key, is surely a slip.
const FREQUENT: &str = "you your know name what hello because think have that about please help \
    feel want like would where people friend with just very much really thanks nothing something";
const KEY_ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// Real words that are such slips.
const NO_SLIPS: &str = "thunk|luke|ghat|heli|helo|vert|wurh|nave|jist";

/// What is looked for in a long word that has "you" or "I" in it.
const RUN_TOGETHER: &str = "you your i me my can could do dont are am is will would tell how old \
    what who where why with make friend friends love like hate know want to be a the name thank \
    see help miss have not talk speak and from think so very much";

pub(super) fn respell(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while at < tokens.len() {
        let typed = &tokens[at].key;
        let meant = FREQUENT.split(' ').find(|word| is_slip(typed, word)).map(String::from);
        at += meant.or_else(|| parted(typed)).map_or(1, |meant| replace(tokens, at, 1, &meant));
    }
    for table in [SPELT_OUT, IN_CONTEXT] {
        let mut at = 0;
        while at < tokens.len() {
            let mut rules = table.split(',').filter_map(|rule| rule.split_once('='));
            at += match rules.find(|rule| end_of(tokens, at, rule.0).is_some()) {
                Some((_, meaning)) => {
                    let count = 1 + usize::from(meaning.starts_with('+'));
                    replace(tokens, at, count, meaning.trim_start_matches('+'))
                }
                None => 1,
            };
        }
    }
}

/// Puts `words` in place of `count` tokens, and returns their number.
fn replace(tokens: &mut Vec<Token>, at: usize, count: usize, words: &str) -> usize {
    let opens = tokens[at].opens_clause;
    let token = |(place, word): (usize, &str)| Token {
        key: key(word),
        spelling: word.into(),
        opens_clause: opens && place == 0,
    };
    tokens.splice(at..at + count, words.split(' ').enumerate().map(token));
    words.split(' ').count()
}

/// Whether two letters are side by side on a keyboard.
pub(super) fn are_next_keys(a: u8, b: u8) -> bool {
    let mut pairs = KEY_ROWS.iter().flat_map(|row| row.as_bytes().windows(2));
    pairs.any(|keys| keys == [a, b] || keys == [b, a])
}

fn is_slip(typed: &str, word: &str) -> bool {
    if typed.len() != word.len() || among(typed, NO_SLIPS) {
        return false;
    }
    let (typed, word) = (typed.as_bytes(), word.as_bytes());
    match (0..word.len()).filter(|&at| typed[at] != word[at]).collect::<Vec<_>>()[..] {
        [at] if at > 0 => are_next_keys(typed[at], word[at]),
        [at, next] if at > 0 && next == at + 1 => {
            typed[at] == word[next] && typed[next] == word[at]
        }
        _ => false,
    }
}

/// "canyouhelpme" as four words.
fn parted(typed: &str) -> Option<String> {
    if !(6..=40).contains(&typed.len()) || !typed.is_ascii() {
        return None;
    }
    // For each length, the words that make up so much of it, if any do.
    let mut ways: Vec<Option<Vec<&str>>> = vec![Some(Vec::new())];
    for end in 1..=typed.len() {
        let endings = RUN_TOGETHER.split(' ').filter(|word| typed[..end].ends_with(word));
        let joined =
            endings.filter_map(|word| Some([ways[end - word.len()].clone()?, vec![word]].concat()));
        ways.push(joined.min_by_key(Vec::len));
    }
    let words = ways.pop()??;
    let is_talk = words.contains(&"you")
        || words.contains(&"your")
        || words.len() > 2 && words.contains(&"i") && typed.len() > 8;
    is_talk.then(|| words.join(" "))
}

/// The form by which she recognises a typed word.
pub(super) fn key(typed: &str) -> String {
    match typed {
        ":)" | ";)" | ":D" | ":P" | "<3" => return "yay".into(),
        ":(" => return "ugh".into(),
        sum if sum.contains(['+', '*']) && sum.starts_with(|c: char| c.is_ascii_digit()) => {
            return "+".into();
        }
        _ => {}
    }
    let mut key = String::new();
    let letters: Vec<char> =
        typed.nfc().filter(|&c| is_letter(c)).map(|c| c.to_ascii_lowercase()).collect();
    // "Nooooo" is "no". Digits and honest doubles stay.
    for run in letters.chunk_by(|a, b| a == b) {
        let stretched = run.len() > 2 && run[0].is_ascii_alphabetic();
        key.extend(if stretched { &run[..1] } else { run });
    }
    if key.is_empty() {
        // A run of emoji goes by its first, and a sum keeps its signs.
        key.extend(typed.chars().find(|&c| !c.is_ascii() || matches!(c, '+' | '&' | '=')));
    }
    let mended = match &*key {
        "god" if letters.len() > 4 => "good",
        "col" => "cool",
        "hm" | "mhm" => "hmm",
        "g" if letters.len() > 2 => "gg",
        laugh if among(laugh, "hahah-|ahah-|heheh-|lolo-") => "haha",
        _ => return key,
    };
    mended.into()
}

/// Whether `c` belongs to a word in some alphabet, rather than being a mark or an emoji.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || matches!(c, 'À'..='ʯ' | '\u{300}'..='\u{1fff}' | '\u{2c00}'..='\u{d7ff}')
}
