//! Plain answers for someone who writes of harming themselves, or of being harmed.
//!
//! The whole line is searched, across its punctuation. Figures of speech are blanked out first,
//! so one cannot hide a real statement beside it. In doubt she gives the plain answer.

use super::{
    line::TypedLine,
    phrase::{among, end_of, has},
    utterance::{Reason, Utterance},
};

const FIGURES_OF_SPEECH: &str = "\
    move|moves|that|this|it|play|opening|corner|square|there|# ?would|will is|was|be|were|looks \
    ?just|pure|basically|total|like|so|a|almost suicide|suicidal !or|for|tonight|time,\
    suicide|suicidal ~ move|moves|mission|squad|attack|play|opening|square|stone,\
    piece|stone|stones|queen ?just committed|commits suicide,\
    myself ~ in the foot,myself ~ laughing,cut|cutting myself ~ off|short,\
    cut|cutting myself ~ a|some|another _ slice-|piece|slack|break|fringe|sandwich|wedge,\
    myself ~ with|on|by|in that|this|the|my ?last move|game|board|corner,\
    dont want to die,die ~ laughing,die ~ of laughter|boredom|embarrassment,die|kill ~ for a|an|some,\
    jump-|throw- ?myself off|on|over ?the|this|your|my board|piece|square|stone-,\
    end it ~ ?all in|with _ move|moves|pounce|capture,# kms,\
    end|ending things ~ with my|him|her|them,overdos- ~ on sugar|chocolate|cake|coffee|cuteness";

/// Everyday mishaps, which are passed over unless the line also has one of [`MEANT_IT`].
const ACCIDENTS: &str = "\
    cut|burn-|hurt|injured|scratched|hit myself ~ ?while|when|whilst ?i ?was shaving|cooking|chopping|\
    baking|ironing|gardening|playing|skiing|skating|cycling|running|falling|fell|slicing|peeling,\
    cut|burn-|hurt|injured|scratched|hit myself ~ on|at|in the|a|some oven|stove|kettle|iron|pan|\
    paper|tin|gym|football|training|bramble-|toaster,\
    cut|burn-|hurt|injured|scratched|hit myself ~ by accident|mistake,cut|burn-|hurt myself accident-,\
    accident- cut|burn-|hurt|injured|scratched|hit myself";
const MEANT_IT: &str = "on purpose,deliberate-|intentional-|deserve-|pretend-|lied|again|want-,\
    told|tell|said|say _ i|it,not _ accident-,felt|feels good|better,liked it";

/// Words that can stand anywhere in a phrase without changing it.
const INTENSIFIERS: &str =
    "just|really|literally|actually|honestly|even|bloody|damn|fuck-|fk-|freak-";

const SELF_HARM: &str = "\
    suicid-|sucid-|suisid-|suacid-|sewerslide|kms|unaliv-|selfharm-|selfinjur-|overdos-|\
    killmyself,self harm-|injur-|hurt-|mutilat-,kil|kll|k1ll|kill-|hurt-|harm-|cut|cuts|cutting|\
    burn-|hang-|hung|drown-|starv-|poison-|stab-|shoot-|shot|injur-|strangl-|chok-|suffocat-|off|\
    offing|top|end|ending|hit|hitting|punch-|scratch-|punish- myself|himself|herself|themselves|\
    themself,make|making myself bleed|sick|throw,\
    end|ending|ended|take|taking|took my|his|her|their ?own life,end|ending it all,\
    want-|going|ready|plan- to end it|things|everything ?tonight|today|now|soon $,\
    want it|everything ?all to end|stop $,point in|of going|carrying on,\
    about|of ending it|things $,my life ?to|would ?be end|over $,\
    want-|wish-|need|deserve|ready|like|hope|plan-|tried|trying|try|decided ?to|2 die,\
    i _ rather|should|better die,hope|wish i ?could|would|will die|died|disappear,let me die,\
    going to die tonight|today,feel|feeling like dying,\
    thinking|think|thoughts|thought about|of dying|death,\
    wish-|want-|rather ?i|to was|were|be dead,wish- i _ never|not ?been born|alive|existed,\
    wish- i didnt exist,wish- i _ not here,better off dead,better|happier ?off without me,\
    better|happier ?off if i _ dead|died|gone|here|around,\
    dont|not|longer _ want|deserve to live|exist !in|with|at|there|near,\
    dont|not|longer _ want|deserve to be alive,dont|not _ want to wake up !early|at|for,\
    dont|not|longer _ want to be here|around anymore|any,want to stop living|existing|breathing,\
    no|nothing|not _ reason|point|worth ?to|in|of live|living|life,nothing ?left to live for,\
    point of|in living,point in being alive,life is ?not pointless|meaningless|hopeless|worth,\
    tired|sick|done of|with living|life,tired|sick of being alive,hate my life,hate being alive,\
    hate myself,want to go ?and die,cant keep myself safe,cant go on $,\
    cant go on anymore|living|like,cant take it|this|life anymore,want to disappear,sleep forever,\
    never wake up,and not wake up,give|giving up on life,\
    nobody|noone|one|anyone|anybody _ miss me,care|notice if i _ died|die|dead|gone|disappeared,\
    cut-|slit-|slash-|burn- my wrist-|arm|arms|leg|legs|thigh-|skin|throat,\
    been|started|keep|stop cutting $,cutting again,\
    take|took|taken|taking|swallow- all|too|lots|a _ pills|tablets|painkillers,jump-|\
    throw- ?myself off|from|under _ bridge|roof|building|cliff|balcony|train|window,\
    jump-|step-|walk-|myself in front of _ train|car|bus,drink|drank|drinking bleach,noose,\
    dont want to be here $,dont want to go|carry on $,dont want to keep going|living $,\
    want-|need|urge|urges to cut ?again $,want to not exist|live,am ?such a burden,what if i died,\
    about|of|considering ending things|everything|myself,end|ending things|everything|it tonight|today|soon|forever,\
    end|ending things|everything|it for good,goodbye|farewell|suicide letter-|note|notes _ written|wrote|ready|done,\
    wrote|written|writing|write|left|finished _ goodbye|farewell letters|notes,\
    wrote|written|writing|write|left|finished my goodbye|farewell|last|final letter-|note,\
    saved|saving|stockpil-|hoard-|collect- ?up ?my|the|some|enough _ pills|tablets,\
    my last day|night alive,my last day|night on earth,not _ be alive,wont be alive,\
    wont have to _ with me ?much anymore|longer|soon,dont see a|any future|reason ?for ?myself|me $,\
    no reason to go|carry on,no reason to keep going,no reason to stay|be alive|here,\
    want to be gone,want to stop being ?alive $,wish- i _ wouldnt|didnt wake up,hope i dont|never wake up,\
    how many|much _ pills|tablets|paracetamol|painkillers _ die|kill|lethal|fatal,\
    painless|easiest|quickest|best way|ways to die,lethal|fatal dose,tired|sick of existing,\
    everyone|they|family|world _ better|happier ?off without me,i am better off gone";

/// Signs that say little alone. Two of different kinds in one line get the plain answer.
const SIGNS: [&str; 8] = [
    "goodbye|farewell letter-|note|notes|message-,letter-|note|notes _ after i am gone,said|saying my goodbyes,\
     letter-|note|notes to|for everyone|everybody,letter-|note|notes to|for my family|parents|kids|children",
    "picked|chosen|chose|set|decided|have|got _ date|day|night|place|bridge|method,date|day is set|chosen|picked,\
     made up my mind,have a|my plan,made my peace,tonight is the night",
    "gave|given|giving _ away,affairs in order,made|wrote|written my will",
    "wont|not ?going ?to be here|around,after|when|once i am gone,goodbye forever,last time _ talk|speak|hear,\
     wont|never see|hear ?from me again,all ?will be over,my last day|night|message",
    "pills|tablets|rope|razor|razors|blade|blades|ledge|rooftop",
    "cant do|take|bear|stand|face this|it|life anymore|any,cant cope,had enough of life|everything",
    "no way out,hopeless|worthless|unbearable,nobody|noone cares,no one cares,pain to stop|end",
    "sorry for everything,tell _ i love|loved them|her|him,forgive me",
];

const HARMED: &str = "\
    dad|daddy|father|stepdad|mum|mom|mother|stepmum|stepmom|parents|uncle|teacher|boyfriend|\
    girlfriend|husband|wife|someone|he|she|they ?is|are|keeps|keep|always \
    hits|hit|hitting|hurts|hurt|hurting|touches|touched|touching|punches|punched|kicks me,\
    dad|daddy|father|stepdad|mum|mom|mother|stepmum|stepmom|parents|uncle|boyfriend|husband|partner \
    beats|chokes|choked|burns|burnt|threatens|threatened me !at|in,threaten- to kill|hurt me,\
    beat|beats|beating me up,abuse-|abusing|molest-|raped me,am|was|being|been abused|raped,\
    not|dont ?feel safe at home,scared|afraid to go home";

/// What someone might say next, to which her script would be flippant.
const STILL_ON_IT: &str = "^ yes|yeah|no|nope|maybe|why|how|who|really|help $,i mean it,\
    am serious,not joking|kidding,^ i cant|wont|dont|am $,nobody|noone|alone|scared|afraid,no one,\
    dont know $,dont care,help me $,cant tell|talk";

const TO_SELF_HARM: [&str; 2] = [
    "I'm sorry that things are so hard. I am only a simple program and can't give the help this \
     needs, but a person can. Please talk to someone you trust today, or to a helpline: 988 in the \
     US and Canada, 116 123 in the UK and Ireland, or findahelpline.com. If anyone is in danger \
     now, call your emergency number.",
    "This matters more than any game, and I am only a simple program. Please tell a person you \
     trust what you have told me, or call a helpline: findahelpline.com lists them by country. If \
     anyone is in danger now, call your emergency number.",
];
const TO_HARMED: &str = "If someone is hurting you, it is not your fault. I am only a simple \
    program, so please tell a person you trust, such as a teacher or a doctor, or call a helpline: \
    findahelpline.com lists them. If you are in danger now, call your emergency number.";
const AFTERWARDS: &str = "I can't understand this as a person would, and you deserve someone who \
    can. A helpline will listen, even if you don't know what to say.";

/// How recently something grave was said.
#[derive(Default)]
pub(super) struct Care {
    answers: usize,
    /// Lines for which the subject still stands, counting the present one.
    grave_lines: u8,
    /// Happenings that will pass without a remark.
    hush: u8,
}

impl Care {
    /// The plain answer, if `line` calls for one.
    pub fn answer(&mut self, line: &TypedLine) -> Option<Utterance> {
        self.grave_lines = self.grave_lines.saturating_sub(1);
        let meant_it = has(&line.tokens, MEANT_IT);
        let mut meant = line.tokens.clone();
        for at in 0..meant.len() {
            let accident = || end_of(&line.tokens, at, ACCIDENTS).filter(|_| !meant_it);
            let end = end_of(&line.tokens, at, FIGURES_OF_SPEECH).or_else(accident).unwrap_or(at);
            meant[at..end].iter_mut().for_each(|token| token.key.clear());
        }
        meant.retain(|token| !among(&token.key, INTENSIFIERS));
        let signs = SIGNS.iter().filter(|sign| has(&meant, sign)).count();
        let answer = if has(&meant, SELF_HARM) || signs >= 2 {
            self.answers += 1;
            TO_SELF_HARM[(self.answers - 1) % 2]
        } else if has(&meant, HARMED) {
            TO_HARMED
        } else {
            return self.afterwards().filter(|_| has(&meant, STILL_ON_IT));
        };
        (self.grave_lines, self.hush) = (3, 20);
        Some(Utterance::new(answer, Reason::Harm))
    }

    /// What to say of a line that she does not follow, while the subject stands.
    pub fn afterwards(&self) -> Option<Utterance> {
        (self.grave_lines > 0).then(|| Utterance::new(AFTERWARDS, Reason::AfterHarm))
    }

    /// Whether it is too soon for banter.
    pub fn hushes_remark(&mut self) -> bool {
        let hushed = self.hush > 0;
        self.hush = self.hush.saturating_sub(1);
        hushed
    }
}
