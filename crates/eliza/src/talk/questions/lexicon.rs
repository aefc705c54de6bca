//! Words that players use for the same thing. A trigger names a whole class, in capitals.

/// Each class, and its words. `a-` is any word that starts so, and `#` any with a digit.
pub const CLASSES: &[(&str, &str)] = &[
    ("ME", "i|me|my|mine"),
    ("YOU", "you|your|yours|red|computer|computers|ai|bot|cpu|opponent|pancet"),
    ("WHO", "who|whose|whoes|whom|whoose"),
    ("WHAT", "what|which|wich"),
    ("WHY", "why|reason|come"),
    ("DID", "did|was|were|have|has|had|just"),
    ("CAN", "can|could|may|allow-|able|permit-|possible|ok|okay|legal|illegal|alright|cant"),
    ("MUST", "must|forced|oblig-|compulsory|mandatory|required|necessary"),
    ("NOT", "not|cant|cannot|wont|dont|doesnt|didnt|couldnt|wouldnt|no|never|nothing|unable"),
    ("MANY", "many|much|number|count|total|amount"),
    ("MEAN", "mean|means|meaning|meant|define|definition|explain|counts"),
    ("GAME", "game|games|round|match|matches"),
    ("BOARD", "board|grid|field|table"),
    (
        "PIECE",
        "piece|pieces|stone|stones|counter|counters|token|tokens|marble|marbles|bead|beads|\
      bean|beans|seed|seeds|pebble|pebbles|chip|chips|disc|discs|dot|dots|pawn|pawns|checker-|\
      queen|guy|guys|man|men|ball|balls|circle|circles|character|figure|rock|rocks",
    ),
    (
        "PLACE",
        "square|squares|point|points|spot|spots|space|spaces|cell|cells|tile|tiles|box|\
      boxes|intersection-|position|corner|corners|edge|area|zone|PIT",
    ),
    ("PIT", "pit|pits|hole|holes|cup|cups|bowl|bowls|pocket|pockets|house|houses|pot|pots"),
    ("TURN", "turn|turns|go|goes|move|moves"),
    (
        "MOVE",
        "move|moves|moving|go|goes|going|play|plays|playing|put|puts|putting|place|placing|\
      slide|sliding|step|walk|travel|land|drop|pick|choose|sow|sowing|reach|set",
    ),
    ("MOVED", "moved|went|gone|played|placed|picked|chose|chosen|sowed|emptied|dropped"),
    (
        "CLICK",
        "click-|tap|taps|tapped|tapping|press|pressed|pressing|touch|touched|drag|dragging|select-",
    ),
    ("WIN", "win|wins|winning|won|winner|victory|victories|victorious"),
    ("LOSE", "lose|loses|losing|lost|loss|losses|loser|loose|defeat-"),
    ("BEAT", "beat|beats|beaten|beating|defeat-"),
    (
        "TAKE",
        "captur-|take|takes|taking|taken|took|eat|eats|eating|ate|eaten|steal-|stole|stolen|\
      caps|cap|kill|kills|killed|grab-|nick|nicked|remov-|catch|caught|sandwich-",
    ),
    ("PAIR", "pair|pairs|captures|capturings|caps|prisoner-"),
    (
        "VANISH",
        "vanish-|disappe-|disape-|dissape-|dissappe-|gone|missing|removed|deleted|erased|poof|evaporat-",
    ),
    ("LAST", "last|previous|latest|before|earlier|recent|prior"),
    ("FIRST", "first|1st|start|starts|started|starting|begin|begins|began|beginning|opens|opened"),
    ("AHEAD", "ahead|behind|lead|leading|leader|advantage|upper|winning|losing"),
    (
        "DOOMED",
        "doomed|cooked|toast|hopeless|finished|screwed|trouble|danger|safe|chance|chances|\
      odds|hope|shot",
    ),
    ("GOOD", "good|best|better|right|smart|strong|strongest|wise|clever|correct|bad|worse"),
    (
        "DIRECTION",
        "diagon-|backward-|backwards|forward-|sideway-|straight|horizontal-|vertical-|\
      direction-|clockwise|anticlockwise|counterclockwise|orthogonal-|across|slant-",
    ),
    ("JUMP", "jump-|hop|hops|hopping|leap-|through|thru|over|past|cross|crossing|skip"),
    ("BLOCK", "block|blocks|blocked|wall|walls|brick|bricks|barrier-|obstacle-|trail"),
    (
        "DARK",
        "dark|darker|black|grey|gray|greyed|shaded|shading|shadow|filled|crossed|blocked|\
      raised|brown",
    ),
    ("COLOUR", "colour|colours|color|colors|green|red|x|o|noughts|crosses"),
    ("LINE", "row|rows|line|lines|connect|consecutive|together|chain"),
    ("LEVEL", "level|levels|difficult-|mode|setting|strength|lvl"),
    ("HARDER", "easier|harder|weaker|stronger|worse|dumber|tougher|gentler|smarter|nerf"),
    ("CHANGE", "chang-|switch-|lower|raise|increase|decrease|reduce|adjust|set|choose|pick|select"),
    ("STOP", "off|stop|disable|mute|silence|rid|remove|enable|on|without|kill|hide"),
    (
        "FRIEND",
        "friend|friends|mate|buddy|brother|sister|mum|mom|dad|wife|husband|son|daughter|\
      someone|somebody|human|humans|person|people|partner|cousin|classmate|kid|kids|grandma",
    ),
    ("EASY", "easy|hard|difficult|tough|strong|good|smart|weak|impossible"),
    ("PLAYER", "player|players|side|us|one|person|team|colour|color"),
    ("SHOW", "show|see|tell|list|view|look|find|display|watch|check"),
    ("CAT", "cat|cats|kitty|kitten|kitties|kittens"),
    (
        "MARK",
        "dot|dots|spots|blobs|ring|rings|ringed|circle|circles|circled|triangle|triangles|marks|marker|\
         markers|markings|outline|frame|halo|highlight-|glow-|stripe|streak|cage|tray|symbols",
    ),
    ("HUE", "green|red|blue|yellow|gold|golden|orange|white|faint|faded|pale|little|small|tiny"),
    ("AUTHOR", "hayden|macdonald|mcdonald|minkoff|guzik|bondurant|weizenbaum"),
    ("MADE", "made|wrote|invented|created|designed|programmed|built|coded|developed"),
    ("MISTAKE", "mistake|blunder|error|inaccuracy|bad|wrong|worse|weak"),
    ("NAMED", "pounce|pentet|pancet|pente"),
];

/// Words that show that a line is about the game, whatever else is in it.
pub const OF_THE_GAME: &str = "game|board|NAMED|piece|pieces|stone|stones|square|squares|pit|pits|\
    captur-|pair|pairs|move|moves|button|buttons|pounc-|sow|sowing|diagon-|intersection-|block|\
    blocks|rung|rungs";

/// Words that show the same in a line that has no word that she does not know.
pub const OF_PLAY: &str = "WIN|LOSE|PIECE|PLACE|LINE|CLICK|BLOCK|PAIR|turn|turns|player|players|level|\
    green|red|played|moved|moving|allowed|screen";

/// Words that say nothing of what a line is about. Any other that no trigger has counts against it.
pub const NEUTRAL: &str = "a an the this that these those it its they them their there here he she \
    him her his we us our ours myself yourself itself themselves one ones two three four five six \
    seven ten twice once both either each every any some all other others another else same own \
    such is are am be been being do does doing done will would should shall might get gets got \
    getting make makes made making know knew think thought see saw seen look looks looking want \
    wanted need needs like try trying tried say said tell told ask keep keeps kept let lets use \
    used using happen happens happened happening supposed seem seems give gave gives find found \
    show shows shown work works understand wonder wondering mind forgot forget remind to of in on \
    at by for with from into onto about as than up down out off back away around round after until \
    till between behind next near beside and or but if so because then when where how while now \
    yet still already again even ever always only also too very really quite just actually exactly \
    basically currently sometimes suddenly anyway anywhere somewhere anything something everything \
    thing things stuff way ways time times bit lot lots more most less least far long new old \
    right wrong sure kind sort please thanks sorry hi hello hey ok okay oh ah um hmm wait well yes \
    yeah no lol haha omg ugh oops bro bruh dude eliza rn tho though btw tbh yo huh quick quickly \
    question confused idea clue little small big whole earth heck hell today middle top bottom left \
    end point part real true possible instead maybe perhaps button buttons thingy \
    play playing go going gone come comes mean guys actual normal normally usually \
    exact literally honestly seriously probably anymore though through during without upon \
    against versus worked working means called named explain please kindly dear";

/// Everyday words that are a letter away from one of hers, and so must not be taken for slips.
pub const NO_SLIPS: &str = "god|scare|scares|reign|hunts|haunt|tire|tired|wine|wines|stony|stoned|ruler|rulers|pear|pears|peace|bored|beard|sand|third|dream|drew|movie|movies|plane|plant";
