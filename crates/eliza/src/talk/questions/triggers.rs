//! The words that point to each topic, and what they are worth.
//!
//! A trigger is its points and its terms. Each term, joined to the next by ` + `, is a word or a few
//! neighbouring ones (see `phrase`) that must be somewhere in the line, or with `-` nowhere. Points
//! that end in `!` are given to statements as well as to questions. Each game adds triggers of its own.

use crate::talk::topic::{Control as C, Rule as R, State as S};

/// A topic, the plainest question about it, and its triggers.
type Table<T> = &'static [(T, &'static str, &'static str)];

pub const STATE: Table<S> = &[
    (
        S::Turn,
        "Whose turn is it?",
        "20 WHO _ turn|go|move + -opening, 18 WHO + turn, 17 who ?is ?to goes|moves|plays|play|up|next|playing + -FIRST + -against,\
      18! my|your turn|go, 15! ^ my|your move $, 18 is it my|your move, 17 is it me|you, 16 i|me + up|next + am|is + -WHAT,\
      17 YOU + waiting, 17 we + waiting, 17 YOU ?still|done|finished thinking + -how + -about|of, 17 have|did you ?already MOVED|move|go ?yet|already $,\
      18 YOU + finished|done + TURN|thinking|moving, 18 taking + long|ages|forever, 16 do|should|can|shall i MOVE now|next|yet $,\
      17 am i supposed|meant to MOVE ?now $, 17 WHAT player|side|COLOUR + turn|moves, 17 when + my turn|go|move,\
      17 when + you + MOVE + will|going, 17 why + you + not|dont|wont + moving|move|playing, 14 ^ turn $,\
      16 are you going to move|play|go, 16 you|me + or + go|turn|move + -first, 13 turn + is|it|now + -STOP|up|down,\
      17 why + YOU + slow|long + TURN, 18 WHAT + PLAYER + plays|moves|goes|next|now + -FIRST + -am|mine, 16 you|me go or, 16 am i holding|keeping,\
      17 ^ you|me go|move|play + or, 17 is it on|to|up me|you $, 17 WHO + meant|supposed + MOVE, 17 are you ?still deciding|choosing|calculating|moving $, 17 do|should i MOVE + or + you,\
      18 have|did you ?already made|make|take|taken|had your TURN",
    ),
    (
        S::Starter,
        "Who moves first?",
        "22 WHO + FIRST + -WIN|LOSE + -new, 21 ME|YOU + MOVE|MOVED first|second $, 19 ME|YOU + first TURN + -GOOD,\
      19 can|let|why|want + i|me|you + start|starts|begin|begins|started + -again|over|new|another|scratch|fresh + -how,\
      19 i|you + be first|second $, 18 CHANGE + who + FIRST,\
      13 first + TURN|player + -time,\
      20 WHAT + PLAYER + FIRST, 21 loser|winner + start|starts|first|begin|begins,\
      21 WHO + opening|first TURN,\
      20 make|let + you|computer + start|begin|first + -again|over",
    ),
    (
        S::Side,
        "Which side is mine?",
        "20 WHAT + colour|color|side|team + ME|YOU + -favourite|like|hair|eyes, 19 WHAT + mine|yours + -about, 19 WHAT one|ones|PIECE am|are|is i|me|you|my,\
      19! am|are|is + i|you|mine|me + COLOUR + -MOVE|MOVED + -favourite, 18 PIECE|PIT|side|ones + mine|yours + -TAKE + -VANISH + -JUMP,\
      18 where is|are my|your PIECE|PIT|side + -VANISH|stone, 16 where am i $, 19 WHAT + my|your PIECE|PIT|side + is|are + -MOVE + -happened,\
      18 who is ?the COLOUR, 18 play as, 18 be ?the COLOUR, 17 CHANGE|swap + colour|color|side|sides + -dark|light|theme|background,\
      17 PIECE|PIT + belong-,\
      13 noughts|crosses|x + ME|YOU,\
      18 where are you + BOARD, 18 am|are i|you|mine + top|bottom|upper|lower|left|right + or|on|side, 17 WHAT + one|ones|side + me|you|i + is|am|are + -GOOD|should|did|like|want,\
      18 am|are i|you + cross|circle|nought|ring + -JUMP i,\
      20 WHAT|whose ?COLOUR CAT + i|me|my|mine|you|yours|is + -like|favourite|prefer|food|breed|should|buy,\
      20 COLOUR CAT + am|is|are + i|me|my|mine|you|yours|who|whose + -MOVE|like|want|have, 19 WHAT one|ones + my|your CAT, 18 where is my|your CAT $",
    ),
    (
        S::Standing,
        "Who is winning?",
        "20 WHO + AHEAD, 18! am|are + i|you + winning|losing + -why, 16 am|are|is + i|you|me + AHEAD|lost, 18 WHO + will|going + WIN|LOSE,\
      18 who wins $, 17 WHO + doing|is better|best, 17 am|are|can|will|do + i|you + still|going|will + win|lose + -how + -if,\
      16 ^ can|will|do i|you win|lose $, 16 am|is|have|has|any|what + DOOMED + ME|any + -finished|safe, 15 am i DOOMED $,\
      17 how + i|we + doing, 20 forced|guaranteed|sure WIN|LOSE, 17 position|situation + GOOD|how|looking, 16 how is ?the GAME going|looking,\
      18 evaluation|eval, 17 close|near + WIN|LOSE + ME|YOU + -PAIR, 16 is + game|it + even|level|close $,\
      16 looking|looks|going + GOOD + for me|you, 13 winning|losing|ahead + ME|YOU|anyone|anybody + -look|think|see|go, 14 chances|odds + my|your,\
      18 are|am you|i beating, 17 have|am i already lost|won|dead, 17 will|going|can + you|i + beat + -how|ever, 15 how + i|we|it + stand|stands,\
      17 my|your position, 17 WHO + on top|track, 15 how bad|good is it|this, 16 where do i|we stand, 16 am i doing GOOD|ok|okay|well|badly,\
      18 are|am + about|close + to win|lose, 16 am i playing well|badly|GOOD|ok|okay",
    ),
    (
        S::Result,
        "Who won?",
        "20 who ?has|just won|lost, 20 WHO + winner|loser + -how|if, 19! ^ ?wait|so did|have i|you ?just|really win|lose|won|lost,\
      16! ^ i|you ?have|just won|win|lost|lose ?again $, 19 GAME|it + is|has + over|finished|ended|done ?now|yet|already $ + -when|how + -MOVE,\
      20 why|how + did|have + i|you + win|lose|won|lost|beat, 20 WHY + i|you ?have won|lost, 18 result|outcome, 21 was|is it|that|this a draw|tie,\
      20 how|why + did + GAME|it + end|finish, 18 did + i|you + win|lose|beat + -MANY,\
      13 won|lost + GAME,\
      16 is that|this the end, 17! GAME over|finished|ended $, 16 what|why + i|you lost|won $,\
      20 where|when did i|you lose, 20 what + made|cost + me + lose|GAME",
    ),
    (
        S::Score,
        "What is the score?",
        "18 score|scores|scoreboard|tally|scoreline + -how do, 22 MANY + won|lost|wins|losses|beaten|victories|beat + -PAIR|PIECE|TAKE|LINE,\
      22 MANY + GAME|times + WIN|LOSE|BEAT|played, 17 my + record|stats|statistics|results, 22 WHO + won + more|most, 18 have i ever + won|beaten,\
      18 scor|points + what|MANY + -BOARD|move|away, 19 how + i + done|doing + overall|total|today,\
      17 running|grand|overall total, 21 overall|altogether + AHEAD|WIN|LOSE",
    ),
    (
        S::Captures,
        "How many pairs have we captured?",
        "23 MANY + PAIR, 22 MANY + TAKE + did|have|has|need|more|left|so + -MOVE, 21 WHO + more|most + PAIR|TAKE, 14 ^ PAIR $,\
      22 PAIR + need|left|remaining|until|till, 21 capture|pair|captures count|score|total, 18 have|did + i|you + TAKE + any|anything|yet,\
      22 close|near + PAIR + five|5|WIN",
    ),
    (
        S::MoveCount,
        "How many moves have been played?",
        "19 MANY + moves|turns|goes + -ahead|WIN|can|deep|possible|legal, 20 move|turn number|count|counter, 19 WHAT move|turn is|are it|this|we,\
      16 how long + GAME + been|lasted|far,\
      17 WHAT round is|are",
    ),
    (
        S::LastMove,
        "What was your last move?",
        "21 LAST + move|turn + -undo|redo|back|why|GOOD|cancel|change, 20 where|WHAT + DID + YOU|i + MOVE|MOVED|empty + -VANISH + -do i + -wrong + -my|the PIECE go + -should|can|would,\
      19 where|WHAT + you|i|computer ?just MOVED, 18 what DID you ?just do, 19 WHAT + was + my|your move, 20 where|WHAT + new|newest|latest|last PIECE,\
      18! NOT|missed + see|find|notice|missed|catch + YOU + MOVE|MOVED,\
      18 where is your stone|move, 19 SHOW + your move, 19 where + red|computer + go|went|play|played|move|moved",
    ),
    (
        S::WhyMove,
        "Why did you play there?",
        "21 WHY + you|computer + MOVE|MOVED + there|that|here|#|PLACE + -cant|first|again, 19 why + did|would + you + MOVE|do|block + -first|again|up,\
      22 what + point|idea|purpose|plan|thinking|for + that|your|last move, 19 explain + your|that|last move, 17 what + your plan, 16 what are you up to,\
      18 why that|this move|PLACE, 17 ^ why there|@ $,\
      20 what + you + trying|planning|plotting + -say, 18 why + you + MOVED,\
      19 why + block|play|go|move there|here, 19 what made you + MOVE|do, 19 why + you + block|blocked|blocking,\
      19 what + that|your move + do|does|for|achieve,\
      20 ^ why ?not that|this one $",
    ),
    (
        S::Refusal,
        "Why was my move refused?",
        "21 WHY + cant|wont|cannot|couldnt|not|unable + MOVE|CLICK + ME|it + -JUMP|first|undo|you, 21! it|game|you + wont|not|doesnt|dont|didnt let|letting|allow-,\
      20! refus-|reject-|invalid|denied + move|it|why, 20 WHY + illegal|allowed|legal|accepted|valid, 20 why + beep-|buzz-|bleep-,\
      20! CLICK + nothing|doesnt|not|wont|didnt + happen-|work-|respond-|does|do, 20 wrong with + move|that, 16! i cant MOVE|CLICK ?there|here|anywhere|it $,\
      18! cant|wont + MOVE|CLICK + PIECE|PLACE|#|there + -JUMP|DIRECTION|see|find, 19! move + NOT + work-|count-|register-|accepted,\
      20 wont|doesnt|didnt|not it|game let|letting|allow-, 19 why not @|there|here, 17! CLICK + says|said|error|message|stuck, 13 illegal|invalid,\
      19 why + doesnt|wont|not + move|moving|work|working + it|PIECE, 19! CLICK + wont|doesnt|not|nothing + go|move|put|play, 18! it didnt|doesnt|wont + MOVE + my|there|PIECE, 20 why + cant|wont + use|have + PLACE|PIECE|that,\
      18 why + say|says|saying + taken|no|cant|not|blocked|barred|empty",
    ),
    (
        S::Vanished,
        "Why did those stones disappear?",
        "22! PIECE|PAIR|they|them|two + VANISH, 22 where + PIECE|PAIR|they + did|have + go|went + -you|i, 21 what happened + PIECE|PAIR|them|mine,\
      21 why|how + did + TAKE|lose + PIECE|PAIR|mine|them|those, 19! you ?just took|stole|ate|captured|removed|nicked + PIECE|PAIR|mine|them,\
      20 WHY + fewer|less + PIECE, 20 why + PIECE|PAIR + taken|captured|eaten|left|leave, 20 who + took|stole|ate + PIECE, 15 what ?just happened $,\
      13 vanish-|disappe-|disape-|dissape- + why|did,\
      20 what happened + two|ones|green, 19 where + are|is + my + stones|pieces|stone + now|other|two,\
      18! had|were|was + PIECE + ago|before|now|earlier + there|here",
    ),
    (
        S::Legal,
        "Where can I move?",
        "19 where + can|could|allowed|may + i + MOVE + -learn, 20 WHAT + PLACE|moves + can|possible|legal|available|allowed|free|open + -MEAN, 19 legal|possible|available|valid moves,\
      18 my options|choices, 19 can|may + i + MOVE + @, 18 is + @ + legal|allowed|free|empty|ok|taken, 17 what is on|at|in + @,\
      20 MANY + moves + can|possible|legal + -ahead|YOU, 18 any + moves + left|have, 20 MANY + PIECE + in|on + @,\
      18 SHOW + my|possible|legal|available moves, 18 where + i + able|allowed,\
      18 @ + reach-|possible|available|playable|open, 17 what can i play|MOVE $, 20 WHAT|where + can + still + MOVE,\
      21 WHAT moves + i have, 19 where can my PIECE + MOVE",
    ),
    (
        S::Level,
        "What level is this?",
        "18 WHAT + LEVEL + -chang-|switch-|dark|levels|difficulties + -does|MEAN, 17 how hard|strong|good|tough are|is you|this|computer + -at, 19 is|are|am + hardest|easiest|highest|lowest|strongest|weakest|max,\
      18 is|are|am + this|you|i|we|it + easy|medium|hard|perfect|expert|master|naive + LEVEL|on, 14 ^ LEVEL $, 19 WHAT rung + this|i|you|we,\
      13 level|difficulty,\
      18 how EASY + YOU + set|playing|now,\
      17 WHAT bot|opponent|ai + is, 17 what + you set",
    ),
    (
        S::Rating,
        "What is my rating?",
        "20 rating|ratings|elo|rated|unrated|glicko, 17 my rank|ranking, 16 how good am i, 21 with help + MEAN|why|what,\
      22 why|how + GAME|WIN|it|that + count|counted + NOT + -move|LINE|five|PAIR|TAKE, 22 count|counts|counted as help,\
      21! say|says|said|marked + had|with|used help, 20 what + help + MEAN",
    ),
    (
        S::Game,
        "What game is this?",
        "18 WHAT game + this|it|we|i|on + -other|else|next|like|best|favourite|rules, 19 GAME + name|called|call, 16 what are we playing, 13 ^ what is this $,\
      20 is + this|it + gomoku|mancala|pente|connect|isolation|othello|chess|checkers|draughts|kalah|oware|renju|tic,\
      18 name of this ?one $, 17 what is this ?one called",
    ),
    (
        S::Opponent,
        "Who am I playing?",
        "20 who + i + playing|against|facing|versus, 20 am i + playing|against|facing|versus + you|computer|FRIEND|ai|bot|robot|machine, 18 who|you + my opponent,\
      19 is it you|computer + moving|playing, 19 are you + playing|moving|controlling + me|red|one|PIECE, 20 who + controls|controlling|moving|moves|plays + red|other,\
      19 real|actual + person|human|player + playing|against|opponent|moving,\
      19 who + other PLAYER, 18 who is + against me,\
      18 is this|it + against|versus|vs",
    ),
    (
        S::Learning,
        "What have you learnt?",
        "18 YOU|it + learn|learnt|learning|learns + -i + -button, 19 YOU|it + get|getting|gets|become + smarter|better|stronger|cleverer, 18 YOU|it + memoris-|memoriz-|improv-,\
      21 MANY + stored|pruned|know|remember|lessons + moves|lessons, 17 your lessons|tree|memory, 18 YOU|it + remember + GAME|moves|mistakes, 17 the tree + what,\
      17 what|much + you know|remember + far|now|yet",
    ),
    (
        S::Danger,
        "Can you pounce on me?",
        "23 pounce|pounced|pouncing + can|could|will|would|going|about|able + me|i|you|CAT + -how|why|when|over|through|DIRECTION|BLOCK|first|MEAN,\
      22 danger|risk + pounc-, 21 clear line + me|you|CAT + -MEAN",
    ),
    (
        S::Coaching,
        "Why is that a mistake?",
        "22 why|how + is|was + that|this|it|move|@ + MISTAKE + -you|your|life|say|TAKE|allowed|day + -how bad, 22 why|explain + hint|suggestion|suggest|suggested + -cant|no|NOT|count|counts|help,\
      22 why + that|this|it|move|@ + is|was + better|best|good + -you|your, 22 what + is|was + GOOD + about|with + hint|move + -your,\
      20 why ?a|the mistake|blunder $, 21 explain + mistake|blunder, 21! NOT + understand|get + the|that|this hint|mistake,\
      22 what + hint + for|MEAN|achieve + that|this",
    ),
    (
        S::Authors,
        "Who made this game?",
        "24 AUTHOR + who|what|about|know|did|is|was, 24! heard of + AUTHOR, 22 ^ ?charles|andrew|max|christopher|chris|mark|joseph AUTHOR $,\
      20 who + MADE + GAME|NAMED|parlour|original|originals + -move|first|mistake, 18 who MADE this|it $, 20 who + came|thought up + GAME|NAMED|this,\
      18 author|authors|creator|creators|inventor|credits + who|where|what + -your|favourite|book, 18 where + GAME|NAMED + come|comes from",
    ),
];

pub const RULES: Table<R> = &[
    (
        R::Rules,
        "What are the rules?",
        "17 rules|instructions|directions, 15 rule, 16 how _ play|played + -against|with|better|well|chess|checkers|draughts, 15 how + this|it|GAME|NAMED + work|works|go|goes|played,\
      17 explain|teach|describe + GAME|NAMED|play|this, 13 ^ help ?me $, 13 teach me $, 17! NOT + understand|get|know + GAME|NAMED, 15 what is NAMED $,\
      14 what do i do ?now|here $, 14 what + i + supposed|meant to do, 18! NOT + know|idea|clue + how + play, 15 what + GAME + about,\
      16 what + do|does + you|i|we|one do + GAME|here|NAMED, 15 what is going on, 14 how + GAME|NAMED, 15 SHOW + how + play|works, 15! i am ?so|very|totally confused|lost + GAME|what|help,\
      16 what + deal|idea|story|gist + GAME|this|NAMED|played, 17 basics, 16 run|walk|talk me through,\
      17! NOT + understand-|know + how + play|playing, 15 what do i do with + PIECE|PLACE",
    ),
    (
        R::Goal,
        "How do I win?",
        "19 how + win|wins|won + -her|him|did|have|has|MANY|always, 18 goal|aim|object|objective|purpose + GAME|the + -life, 18 point of + GAME|this|NAMED,\
      19 what + to win + -MANY, 17 what + i|we + trying to, 22 MANY + LINE + -PLACE|BOARD, 22 LINE|DIRECTION|five|5 + count|counts|win|wins|enough + -who,\
      21 six|6|seven|7|four|4 in ?a LINE + -open, 21 more than five|5, 19 when|how + GAME|it + end|ends|over|finish + -did|i, 18 win|winning|victory condition-,\
      20 more|most|less|fewer|fewest + PIECE + WIN|want|better, 18 how|when + do|does|can + lose|loses + -always, 18 ways + win, 20 if + run|runs out,\
      13 win + can|do|does|to + -me|her|him,\
      17 what + WIN + -GOOD|did|was|happened|chances|odds|score|MANY, 17 aim|aiming|goal|objective|mission|target + what|my + -life|your, 19 exactly|need|needs + five|5 + -PAIR|MANY, 18 i + have|need|supposed|meant|trying to + catch|trap|get|reach|TAKE + you|your|all,\
      19 WHO + wins|loses + when|if, 18 WIN|LOSE + if|when|by + do|does|can,\
      18 first to five|5, 20 CAN + win + with|by|using, 18 do i|you win|lose + if, 19 collect|keep|gather|rid + PIECE + trying|want|supposed|should|goal",
    ),
    (
        R::Movement,
        "How do the moves work?",
        "19 DIRECTION + MOVE|CAN|PIECE + -TAKE|BLOCK, 18 how + PIECE|it|i|you + move|moves|moving|sow + -MANY|did|CLICK|decide|choose|long, 20 how far + MOVE,\
      21 MANY + PLACE|steps + MOVE, 20 WHAT way + MOVE|PIECE + -still|now, 20 like + queen|king|knight|rook|bishop|horse|castle|chess + MOVE, 16 CAN + MOVE + anywhere|twice|PLACE|left|up|down,\
      20 move + PIECE + after|again|already|once|placed, 19 more than one + PLACE|PIECE|step, 18 CAN + move ?my|a|the|your PIECE,\
      18 how + moves|movement|moving + work|works, 14 DIRECTION + -straight|across|forward-|direction-, 13 CAN + move + i|PIECE,\
      17 step|steps + one|more|MANY, 19 where + PIECE + go|goes|land|lands + do|does|will, 16 PIECE + go|goes|land|MOVE + do|does + -did|why, 17 turn a|round corner|corners, 16 WHAT + way|ways + CAN,\
      18 MOVE + all the way, 18 distance|range + limit|max-|how|what, 19 PIECE + go|move back|again + CAN,\
      20 MANY + PLACE + i get, 17 why + PIECE + move|go + around|round",
    ),
    (
        R::Jump,
        "Can I jump over things?",
        "20 jump-|hop|hopping|leap- + CAN|BLOCK|PIECE|you|over, 22 JUMP|across + BLOCK|DARK + CAN|MOVE, 20 MOVE through|thru|over|past + PIECE|you|PLACE|CAN + -GAME|rules|basics|moves, 21 pass through|thru|over,\
      19 BLOCK + stop|stops|way + me|my, 19 fly|flying|climb-|tunnel|teleport- + CAN + ME|PIECE|it|you",
    ),
    (
        R::Pass,
        "Can I pass?",
        "19 pass|passing + CAN|TURN|how + -through|thru|over, 20 skip|skipping|miss|forfeit|sit + turn|go|move, 17 CAN + skip $, 18 i + have|need to move|play|go $ + do|what,\
      18 MUST + move|play + -win|second|next|near|PIECE, 20 CAN + not move|play|go|moving + -why, 19 CAN + stay|stand + still|put|where|same|here,\
      18 if + NOT + want|like + move|play|moves, 13 pass + i|you,\
      19 CAN + do nothing, 19 CAN + wait + turn|instead, 18 without moving|playing",
    ),
    (
        R::Blocks,
        "What are the blocks?",
        "17 BLOCK + what|why|MEAN|how + -i|you block, 20 BLOCK + away|disappear|stay|forever|permanent|remov-|destroy|break|rid, 20 CAN + land|stand|step|go|move on|onto + BLOCK,\
      20 CAN + back|return|again + PLACE|where + was|been|same|old|left|before,\
      13 BLOCK + -i|you block,\
      16 what + those|these + crosses|marks|xs|shapes|things + -PIECE",
    ),
    (
        R::Capturing,
        "How do captures work?",
        "20 how + TAKE + PIECE|PAIR|captur-|yours|you + -MANY|did|back|long|stop|avoid|prevent|protect, 19 what|explain + capture|capturing + -MANY, 20 CAN + TAKE + PIECE|PAIR|DIRECTION|captur-|three|3|one + -back|WIN,\
      21 between|sandwich-|surround-|flank- + PIECE|yours|two|TAKE, 19 captur- + work|works|rule|rules|MUST|DIRECTION, 18 what + PAIR + for|are + -MANY,\
      22 why + didnt|not + TAKE, 18 when + TAKE + PIECE|PAIR,\
      19 have|need to + captur-|take + do + -MANY|time|WIN, 12 captur-,\
      19 how + did + TAKE + two|four|both|once,\
      18 PIECE|PAIR + get|be + captured|taken|eaten + do|does|can|when",
    ),
    (R::Tournament, "What are Tournament Rules?", "23 tournament-|tourney"),
    (
        R::Draw,
        "Can it be a draw?",
        "18 draw|draws|tie|ties|tied|drawn|stalemate + CAN|there|if|what|GAME|offer + -you draw, 20 BOARD + full|fills|filled, 19 nobody|neither|noone + wins|win,\
      18 GAME|it + forever|repeat-|loop- + CAN|if,\
      13 a draw|tie|stalemate,\
      19 if + no one,19 if + nobody|noone|neither,\
      18 both + lose|win",
    ),
    (R::Term, "What is an open three?", ""),
    (
        R::Size,
        "How big is the board?",
        "20 how big|large|wide + BOARD, 20 BOARD + size|sizes|dimensions, 19 BOARD + smaller|19|21|19x19|21x21, 20 MANY + PLACE|lines|rows|columns + BOARD|there,\
      18 19x19|21x21,\
      13 BOARD + big|large|size",
    ),
    (
        R::Input,
        "How do I make a move?",
        "18 where|what + CLICK + i + -if|happens|when, 21 keyboard|keys|mouse|arrow|arrows + CAN|how|MOVE|use, 21 drag|dragging, 20 how + make|enter|type|input ?a|my|the move|moves,\
      19 how + i + place|put|select|pick + PIECE|PIT, 20 type + move|moves|coordinate-, 19 coordinate-|notation, 19 letters|numbers + BOARD|side|edge|MEAN,\
      19 CLICK + twice|double, 19 how + i + move my PIECE,\
      13 CLICK + how|where|do + -each,\
      21 MOVE + on|in + lines|intersection-|crossing- + or, 20 confirm|submit + move, 17 how + control|steer|operate, 17 what + the controls",
    ),
    (
        R::Strategy,
        "How can I play better?",
        "19 strateg-|strat|strats|tactic-, 17 tips|tricks|trick|secret|pointers + GAME|WIN|any|BEAT|better|NAMED|some, 20 how + i|to + BEAT + YOU|it,\
      19 how + get|play|become|be + better|good + -you, 18 how + i + improve, 20 GOOD + opening|openings|start, 21 GOOD + first move, 20 why + i + always|keep + LOSE,\
      19 CAN + BEAT + YOU|it|perfect|master + i|anyone|possible, 18 beatable|unbeatable + are|is, 21 how + stop|avoid|defend|protect|prevent + TAKE|LOSE|PIECE|PAIR|pounc-|trap-,\
      14 tips|tricks|pointers,\
      19 advice|tips + beginner|beginners|new|general, 24 GOOD|easy|easiest way + WIN|BEAT|play,\
      20 how + play well",
    ),
    (
        R::Resigning,
        "Why did you resign?",
        "22 WHY + YOU|it + resign-|quit|quitting|surrender-|forfeit-|concede- + -i, 22 WHY + YOU|it + give|gave|giving up + -i, 20 play it out, 20 do|can|will you ?ever resign",
    ),
    (
        R::Method,
        "How do you choose your moves?",
        "21 how + do|does + YOU + decide|choose|pick|think|calculate|know + MOVE|where|what + -i, 22 moves|far|deep + ahead|deep + YOU + -i, 18 algorithm|minimax|neural + YOU|what,\
      19 YOU + random|randomly|guessing + MOVE|are, 17 how do|does YOU think|decide|choose $, 18 how are you so good,\
      19 how + ai|computer|bot|engine + work|works|decide|decides|choose|chooses|think|thinks|play|plays,\
      19 do|can you + look|think|see|plan + ahead",
    ),
    (
        R::Train,
        "What does Train do?",
        "18 train|training + what|how|CAN|button, 19 forget|wipe|erase|reset|clear + memory|learnt|tree|button|pancet|brain, 18 export|import + what|how|CAN + -GAME",
    ),
    (
        R::Marks,
        "What do the marks on the board mean?",
        "22 what|why|explain + MARK + -mine|i|me|my|TAKE|VANISH|MOVE|cant|wont|favourite|your, 22 MARK + MEAN, 16 ^ ?the HUE MARK $, 22! NOT + get|understand + the|these|those ?HUE ?HUE MARK,\
      21 what|why + blue|yellow|gold|golden|orange + line|square|squares|PIT|thing|light|one + -sky|cant|wont, 21 what|why + green|red + things|thingies|bits,\
      22 what|why + numbers + on|in + PIECE|squares, 20 what + bar + BOARD|side|green|red, 22 why + i + see|have|got + HUE MARK, 22 what|why + MARK + round|around|on + my + PIECE|CAT",
    ),
];

pub const CONTROLS: Table<C> = &[
    (
        C::Advice,
        "Can I have a hint?",
        "18 hint|hints, 16 a clue|tip|suggestion + -NOT, 14 ^ ?some|any clue|advice|tip|suggestion- $, 20 where|WHAT + should|shall + i + MOVE|PLACE|PIECE + -GAME,\
      18 where do i MOVE ?now|next $, 14 what should|shall i do ?now|next|here $, 19 GOOD + move|PLACE + WHAT|where|is|tell|show + -first|was, 15 ^ best move $,\
      17 suggest|recommend + move|PLACE|what, 15! i am stuck $, 19! NOT + know|sure|idea + where|WHAT + to MOVE, 16 what|where would you do|MOVE,\
      18 help + win|choose|move|decide, 20 should|shall i + MOVE + @|PLACE|here|there|left|right, 19 MOVE + for me,\
      18 should|shall i + block|captur-|attack|defend|take,\
      14 ^ what now|next $, 18 where would you MOVE, 19 SHOW + where|WHAT to MOVE, 16 suggest|recommend|advise + you + -book|film, 16 ^ where to ?MOVE $, 17 give + advice|help|idea|suggestion,\
      19 what + my next move, 14 ^ any idea|ideas|thoughts $, 19 what + next + MOVE + should|shall,\
      18 WHAT do i MOVE ?here|now|next $, 20 best|good + place|spot|square to MOVE + -start|first",
    ),
    (
        C::Undo,
        "Can I take a move back?",
        "20 undo|undone|undoing|redo|takeback-|mulligan, 21! take ?it|that|this|my|a|the ?last ?move back, 20! misclick-|mistap-|missclick-, 18! didnt mean to + MOVE|CLICK|do|that,\
      21! wrong PLACE|button|move|one|place + -with, 19! accident-|mistake + CLICK|MOVED|put, 18 go|step back + how|TURN + -PLACE|PIECE, 20 go back ?a|one move|turn|step,\
      20 cancel|reverse|revert|rewind|retry|change + move|that, 20 move|turn|that again + have|try|do|take, 17 do over,\
      19 mistake|blunder|error|oops + fix|correct|back|again|change,\
      19 my move|turn|go back, 19 back button|arrow",
    ),
    (
        C::NewGame,
        "Can we start again?",
        "19! rematch, 18 restart|replay|reset + -why|memory|score|rating, 18! new|another|fresh|next GAME + -why|itself, 17! play|start|go|try|begin ?you|it|me again|over|afresh ?please|now $ + -why,\
      19 from scratch|beginning, 19 from the start|beginning|top, 19 clear|wipe + BOARD, 16! run it back, 16! best of three|five|3|5, 13! ^ again $, 16! one more ?try|game|go|round $, 16! another go|try $,\
      18 new|fresh|clean|empty BOARD,\
      16 have|play another ?one $, 17 start|begin + a new one",
    ),
    (
        C::Resign,
        "How do I resign?",
        "18! resign|surrender|concede + -YOU, 19 forfeit|resign|surrender|concede + i|how|button, 19 how|can + i + give up $, 19 quit|end|abandon|stop|leave ?this|the GAME + i|how|we,\
      20 end|stop|finish + GAME + early|now",
    ),
    (
        C::LastGame,
        "Can I see the last game?",
        "22 LAST GAME + see|show|look|back|view|return|where|button|bring|open|does, 22 GAME + just finished|played|ended|had + see|show|look|back|view|where, 21 final position|BOARD,\
      17! look|looking|see + that BOARD|GAME + want|wanted|was|still",
    ),
    (
        C::Countdown,
        "Why did a new game start?",
        "22 WHY + GAME|BOARD|it + restart-|reset|resets|cleared|clear|wiped, 22 WHY + new|next|another GAME, 22 GAME + itself|automatic-|own + start-|restart-|begin-,\
      20 countdown|counting + what|why|STOP, 20 stay + button|does|what + -CAN, 22 STOP + next|new GAME + start-,\
      21 why + did + start|begin + over|again + -i",
    ),
    (
        C::Clock,
        "Is there a time limit?",
        "20 timer|timed|clock + there|is|any|GAME, 20 time limit|limits|control, 20 how long|much + i + have|get|take|think + TURN|think|time, 18 i + take my time, 18 i + have|need to hurry|rush,\
      17 being|we|this|it + timed,\
      17 i + have|need to be quick|fast, 18 run out of time, 17 seconds|minutes + TURN|have,\
      17 any|a rush|hurry + there,\
      20 clock|clocks|timer + how|CAN|where + STOP|set|add|use|CHANGE|with",
    ),
    (
        C::Learn,
        "Are there lessons?",
        "19 tutorial-|walkthrough, 18 lesson|lessons + there|any|where|have|take + -your, 21 learn button|tab|do|for + what, 18 where|how + i + learn + play|GAME|NAMED|where, 16 practice|practise + CAN|where|mode,\
      20 where + learn + play|rules|GAME,\
      17 guide|manual|course|beginners + there|any|where,\
      20 ^ ?what ?does|is show me how ?do $, 21 how machines play",
    ),
    (
        C::Library,
        "Where are my games kept?",
        "20 save|saved|saving|download|load|upload|export|import|open|keep|kept|stored + GAME|file|record|progress + -three|four, 21 old|past|finished|previous|my|earlier games + where|see|find|look|list,\
      19 pgn|sgf, 18 library|history|archive|backup + GAME|there|what|my, 21 games button|tab, 20 close|leave|reload|refresh + tab|page|browser|window|later,\
      19 come back|continue|finish + GAME|this + later|tomorrow, 19 continue|finish|resume|pause + later|tomorrow|GAME + CAN,\
      18 save + this|it + later|can|how",
    ),
    (
        C::ChangeLevel,
        "Can you play easier or harder?",
        "20 HARDER + make|be|play|go|can|get|want|LEVEL + -getting|each|every + -i be|get, 21 CHANGE + LEVEL + -dark|night|light + -set to $, 21 turn|put up|down + LEVEL, 18! go easy,\
      20 easy|hard|baby|beginner|beginners|kids|noob|expert|higher|lower|different LEVEL + there|have|can|want|put|how|any, 17! let me win, 19 make + it|this|GAME|you + easy|hard|difficult, 18 less + hard|difficult|good|strong,\
      18 what + levels|difficulties,\
      19 too EASY + can|lower|make|how|please|change, 18 put|set|switch|change|play + on|to|at + easy|medium|hard|master|expert|naive|perfect,\
      18 take it easy, 18 more|bigger|real + challenge|challenging, 18 dumb|tone it down,\
      17 play|be better|properly|seriously + please|can|you + -i, 15! ^ this|it is ?way|far too easy|hard|difficult $",
    ),
    (
        C::Adaptive,
        "What is Adaptive?",
        "22 adaptive|adapt|adapts, 18 rung|rungs|ladder + what|how|why|MEAN, 22 why + LEVEL|rung + changed|change|changes|changing,\
      21 level # + of|MEAN + what|why, 20 MANY + levels",
    ),
    (
        C::OtherGame,
        "What other games are there?",
        "19 other|different|more GAME + -LAST + -one more, 19 else + play, 19 CHANGE ?the|to ?another GAME $, 19 WHAT|MANY games + there|have|can|play + -WIN|LOSE|played,\
      19 CHANGE|play|try|open|go ?to NAMED + can|want|lets|switch|instead + -rules|how to, 18 difference + GAME|NAMED,\
      18 the only GAME, 18 how many games + there",
    ),
    (
        C::TwoPlayers,
        "Can two people play?",
        "21 two|2 player|players|people|humans, 20 multiplayer|pvp|hotseat|2p, 21 play|playing + with|against|versus|vs + FRIEND + CAN|how|want + -am i, 21 FRIEND + play|join + CAN,\
      19 play + online,\
      20 two|both|2 of us, 20 play + each other, 19 play + together,\
      20 FRIEND + take|be + red|over|you,\
      21 play|playing ?a|my|another FRIEND + CAN|how|want|where|button|what + -am i, 20! invite|inviting|challenge ?a|my FRIEND + -party|dinner|birthday,\
      22 by|via|through ?a link, 20 FRIEND + account|server|signup, 21 FRIEND + phone|device|tablet|remotely + play|playing,\
      20! FRIEND wants|want to play + -with|football|outside, 19 invite + how|GAME|button + -party|dinner|birthday",
    ),
    (
        C::Sound,
        "How do I turn the sound off?",
        "19 sound|sounds|noise|noises|audio|volume|beep|beeps|beeping|music + STOP|down|up|there|no + -like, 17 mute|unmute,\
      17 make it quiet|silent|quieter|louder, 16! too loud|noisy",
    ),
    (
        C::Theme,
        "Is there a dark mode?",
        "22 dark|night|light mode|theme, 17 theme|themes + CHANGE|there, 18! screen|page|background + bright|dark|darker|white|lighter, 19 CHANGE + background|colours|colors",
    ),
    (
        C::Study,
        "What does Study do?",
        "19 analys-|analyz- + -me, 18 review + GAME|what|how|button|CAN, 18 study + button|does|panel|mode, 21 where|what + i + go|went|do|did wrong, 20 my + mistake|mistakes|blunder- + see|find|show|what|where|which,\
      20 list|history + moves|move, 20 see|show + all + moves,\
      17 what is|does study,\
      20 go|look|run through|over + GAME|moves + after-|we|i,\
      20 explorer + what|how|where, 22 best moves + button|does|tab|panel, 21 turning point + -life, 20 where + i + mess|messed|slip|slipped up",
    ),
    (
        C::Share,
        "How do I share this game?",
        "20 share|sharing + GAME|BOARD|position|how|button|this|does, 21 send|show + GAME|position|BOARD|link + FRIEND, 19 link|url + GAME|position|get|copy|this, 18 embed,\
      18 post|tweet|email + GAME|position",
    ),
    (
        C::Zoom,
        "Can I make the board bigger?",
        "20 zoom-|pinch|magnif-|fullscreen, 21 BOARD|PIECE|PLACE|it + bigger|larger|enlarge, 19! BOARD|PIECE|PLACE + tiny, 19! BOARD|PIECE|PLACE + too small, 19 full screen",
    ),
    (
        C::Options,
        "Where are the options?",
        "17 settings|options|preferences|menu + where|what|how|open|find|there, 14 ^ settings|options $, 20 why + change|changes|option|options|setting + NOT|wait-,\
      20 more options + what|where",
    ),
    (
        C::Voice,
        "Can I change how you talk?",
        "20 remarks|comments|commentary|commenting + STOP, 19 turn|switch you|chat|eliza off, 20 classic|therapist|1966|original + voice|mode, 19 CHANGE + your voice,\
      19 CHANGE + how you talk, 20 edit|write|load|change|see + your|own|a script",
    ),
    (
        C::Offline,
        "Does it work offline?",
        "19 offline, 19 without|need|no + internet|wifi|connection, 18 install + this|it|app|GAME",
    ),
];
