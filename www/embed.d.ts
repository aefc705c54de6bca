// The messages that pass between a host page and Parlour in its iframe.

export type Game = "pounce" | "pentet" | "pancet";
export type PounceLevel = "easy" | "medium" | "hard" | "perfect";
export type PentetLevel = "naive" | "smart" | "expert" | "master";
export type PancetLevel = "learner" | "perfect";
export type Level = PounceLevel | PentetLevel | PancetLevel;
/** A numbered level: from 1 to 10 in Pounce, and to 16 in Pentet. */
export type Rung = number | `${number}`;
export type Variant = "pente" | "keryo" | "g" | "d" | "dk" | "swap2" | "swap2-keryo" | "poof" | "boat" | "o" | "gomoku";
export type Switch = "on" | "off" | boolean;

/** Sent when Parlour is ready, and after each change. */
export interface StateMessage {
  type: "parlour:state";
  game: Game;
  /** The moves so far. In Pentet the first is the centre stone, but in the D and Swap2 openings. */
  moves: string[];
  /** `null` once the game is over. */
  turn: "you" | "computer" | null;
  /** From the player's side; `null` while the game goes on. */
  result: "won" | "lost" | "draw" | null;
}

/** Sent when a message from the host is refused. */
export interface ErrorMessage {
  type: "parlour:error";
  message: string;
}

/** Sent when a puzzle is solved, in a frame whose address has `mode=puzzle`. */
export interface SolvedMessage {
  type: "parlour:solved";
  /** Its id, as in `puzzle=ID`. */
  puzzle: string;
  /** Whether it was solved with no wrong move and no hint. */
  clean: boolean;
}

/** Starts a game. The options are those of the page's address. */
export interface NewMessage {
  type: "parlour:new";
  game?: Game;
  level?: Level | Rung | "adaptive";
  first?: "you" | "computer" | "alternate" | "loser";
  side?: "x" | "o";
  /** Pentet's variant. Any but `pente` is played on 19×19, and `gomoku` also on 15×15. */
  variant?: Variant;
  /** The width of Pentet's board. */
  size?: 15 | 19 | 21 | "15" | "19" | "21";
  /** Pentet's Tournament Rules. */
  tournament?: Switch;
  players?: 1 | 2 | "1" | "2";
  /** Whether Pancet's learner resigns. */
  resign?: Switch;
  /** Minutes each and seconds a move, as in `"5+3"`; or `"off"`. */
  clock?: string;
  /** A position to start from, as in `"K10L10-K9-2-0"`. `first` says who is to move in it. */
  position?: string;
  /** In a game for two, who resigned after `moves`. */
  resigned?: "green" | "red";
  /** Moves to start from: a list, or one text with commas between them. */
  moves?: string[] | string;
  /** A whole number. It fixes the computer's choice among equal moves. */
  seed?: number | string;
}

/** Makes a move for the player. */
export interface MoveMessage {
  type: "parlour:move";
  move: string;
}

/** Shows a record: in the reader's view if the frame's address has `mode=view`, and else in Study. */
export interface OpenMessage {
  type: "parlour:open";
  /** Its text, in any format that Parlour opens. */
  record: string;
}

/** What Parlour posts to its parent window. */
export type FromParlour = StateMessage | ErrorMessage;

/** The same, for a frame whose address has `mode=puzzle`. */
export type FromPuzzle = FromParlour | SolvedMessage;

/** What Parlour takes from its parent window. */
export type ToParlour = NewMessage | MoveMessage | OpenMessage;
