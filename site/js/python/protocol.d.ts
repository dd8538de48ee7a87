// Written by `make protocol` from worker/protocol.py and editor/protocol.py, which explain the fields.

export interface Ready {
  language: string;
  game: string;
  op: "play.ready" | "puzzles.ready" | "helper.ready";
}

export interface Done {
}

export interface GameForm {
  names: Array<string>;
  seats: Array<"person" | "beginner" | "easy" | "normal" | "hard" | "expert">;
  options: Record<string, string>;
  first: number | null;
  pace: "calm" | "quick" | "race";
  secret: boolean;
  learning: boolean;
}

export interface NewGame {
  language: string;
  game: string;
  session: string;
  chance: string;
  seed: number;
  log: boolean;
  tracker?: boolean;
  menu: boolean;
  room: number;
  faces?: Record<string, string>;
  op: "play.new";
  form: GameForm;
}

export interface Reaction {
  seat: number;
  mood: "calm" | "happy" | "sad" | "surprised";
}

export interface UiEvent {
  motion: "deal" | "draw" | "play" | "say" | "score" | "call" | "settle" | "win";
  seat: number | null;
  pieces: Array<string>;
  hidden: number;
  points: number;
  says: string;
  sound: "slide" | "click" | "snap" | "chime" | "jump" | "attack" | "pass" | "call" | "counter" | "win" | "end" | null;
  reactions: Array<Reaction>;
}

export interface SharedGame {
  link: string;
  download: string;
}

export interface Menu {
  link: string;
  download: string;
  whole: SharedGame | null;
  hands_open: boolean;
  may_race: boolean;
}

export interface SaveSummary {
  hand: number;
  heads?: Array<string>;
  scores: Record<string, Array<string>>;
  latest: Record<string, string>;
}

export interface Challenge {
  against: "beginner" | "easy" | "normal" | "hard" | "expert";
  coaching: "moves" | "tips";
  aims: Array<string>;
}

export interface Plan {
  untaught: Array<string>;
  game?: Challenge;
}

export interface Origin {
  record: string;
  plan: Plan;
}

export interface Saved {
  seats: Array<"person" | "beginner" | "easy" | "normal" | "hard" | "expert">;
  seed: number;
  pace: "calm" | "quick" | "race";
  secret: boolean;
  learning: boolean;
  minutes: number;
  seconds: number;
  cursor: number | null;
  guest: boolean;
  seated?: boolean;
  answering?: boolean;
  origin?: Origin;
}

export interface RecordChange {
  keep: number;
  add: Array<string>;
}

export interface GameResult {
  rival: "beginner" | "easy" | "normal" | "hard" | "expert";
  outcome: "won" | "lost" | "tied";
}

export interface Screen {
  says?: string;
  tone?: "right" | "wrong" | "hint";
  pause?: number;
  marks?: Array<string>;
  aside?: string;
  beside?: string;
  unfinished?: boolean;
  fresh?: boolean;
  address?: string;
  revision: number;
  board: string;
  status: string;
  spoken: string;
  log: string | null;
  events: Array<UiEvent>;
  at: string;
  beat: string;
  delay: number | null;
  menu: Menu | null;
  glance: SaveSummary;
  saved: Saved;
  record: RecordChange;
  players: Array<string>;
  over: boolean;
  result: GameResult | null;
}

export interface Practise {
  language: string;
  game: string;
  session: string;
  chance: string;
  seed: number;
  log: boolean;
  tracker?: boolean;
  menu: boolean;
  room: number;
  faces?: Record<string, string>;
  op: "play.practise";
  record: string;
  seat: number;
  plan?: Plan;
  as_dealt?: boolean;
  settings?: string;
}

export interface SavedWithRecord {
  seats: Array<"person" | "beginner" | "easy" | "normal" | "hard" | "expert">;
  seed: number;
  pace: "calm" | "quick" | "race";
  secret: boolean;
  learning: boolean;
  minutes: number;
  seconds: number;
  cursor: number | null;
  guest: boolean;
  seated?: boolean;
  answering?: boolean;
  origin?: Origin;
  record: string;
}

export interface Resume {
  language: string;
  game: string;
  session: string;
  chance: string;
  seed: number;
  log: boolean;
  tracker?: boolean;
  menu: boolean;
  room: number;
  faces?: Record<string, string>;
  op: "play.resume";
  saved: SavedWithRecord;
}

export interface Visit {
  language: string;
  game: string;
  session: string;
  chance: string;
  seed: number;
  log: boolean;
  tracker?: boolean;
  menu: boolean;
  room: number;
  faces?: Record<string, string>;
  op: "play.visit";
  link?: string;
  text?: string;
  at?: string | null;
  settings?: string;
}

export interface Command {
  language: string;
  game: string;
  session: string;
  chance: string;
  seed: number;
  log: boolean;
  tracker?: boolean;
  menu: boolean;
  room: number;
  faces?: Record<string, string>;
  op: "play.show" | "play.move" | "play.tick" | "play.go-on" | "play.take" | "play.choose" | "play.call" | "play.jump" | "play.cancel" | "play.reveal" | "play.hide" | "play.undo" | "play.late-call" | "play.hint" | "play.next-hand" | "play.again" | "play.review" | "play.moment" | "play.compare" | "play.open-hands" | "play.pace" | "play.look" | "play.back" | "play.play-on";
  arg: string;
  seconds: number;
  revision: number;
}

export interface Lost {
  lost: true;
}

export interface PuzzlePosition {
  theme: string;
  record: string;
  seat: number;
  names: Array<string>;
  question?: string;
  faces?: Record<string, string>;
}

export interface AnswerPuzzle {
  language: string;
  game: string;
  position: PuzzlePosition;
  line: Array<string>;
  op: "puzzles.answer";
  answer: string;
}

export interface PuzzleReply {
  right: boolean;
  says: string;
  board?: string;
  events?: Array<UiEvent>;
  counts: boolean;
  prompt: string | null;
}

export interface HintPuzzle {
  language: string;
  game: string;
  position: PuzzlePosition;
  line: Array<string>;
  op: "puzzles.hints";
}

export interface Hint {
  says: string;
  marks: Array<string>;
}

export interface PuzzleHints {
  hints: Array<Hint>;
}

export interface DrawPuzzle {
  language: string;
  game: string;
  op: "puzzles.draw";
  puzzle: string;
  names: Record<string, string>;
}

export interface DrawnPuzzle {
  name: string;
  prompt: string;
  board: string;
  printed: string;
  blank: string;
  rules: string;
  hints: Array<Hint>;
  solution: string;
  position: PuzzlePosition;
}

export interface DrawListedPuzzle {
  language: string;
  game: string;
  op: "puzzles.draw-listed";
  theme: string;
  record: string;
  player: string;
  names: Record<string, string>;
  faces?: Record<string, string>;
}

export interface ExamineGame {
  language: string;
  game: string;
  op: "puzzles.from-game";
  record: string;
  seats: Array<"person" | "beginner" | "easy" | "normal" | "hard" | "expert">;
  examined: number;
}

export interface OwnPuzzle {
  id: string;
  theme: string;
  difficulty: number;
  record: string;
  player: string;
  faces: Record<string, string>;
}

export interface Examined {
  puzzles: Array<OwnPuzzle>;
  examined: number;
  more: boolean;
}

export interface ShowPosition {
  language: string;
  game: string;
  link: string;
  defaults: Record<string, string>;
  names: Record<string, string>;
  op: "position.show";
  tap: string;
  place: number;
  chance: string;
}

export interface PositionScreen {
  link: string;
  place: number;
  picture: string;
  findings: string;
  editor: string;
  fields: string;
  says: string;
  is_empty: boolean;
  record: string;
}

export interface PonderPosition {
  language: string;
  game: string;
  link: string;
  defaults: Record<string, string>;
  names: Record<string, string>;
  op: "position.ponder";
}

export interface OwnQuestion {
  name: string;
  prompt: string;
  puzzle: string;
  block: string;
}

export interface Pondered {
  advice: string;
  questions: Array<OwnQuestion>;
}

export interface ShowRules {
  language: string;
  game: string;
  players: number;
  options: Record<string, string>;
  defaults: Record<string, string>;
  op: "house.show";
  changed: string;
}

export interface RulesScreen {
  players: number;
  options: Record<string, string>;
  questions: string;
  card: string;
  differences: number;
  says: string;
  settings: string;
}

export interface TourRules {
  language: string;
  game: string;
  players: number;
  options: Record<string, string>;
  defaults: Record<string, string>;
  op: "house.tour";
  names: Record<string, string>;
}

export interface DrawnStop {
  rule: string;
  puzzle: DrawnPuzzle;
}

export interface TourScreen {
  stops: Array<DrawnStop>;
}

export interface StoredTap {
  press: string;
  at: number;
  form: Record<string, string>;
}

export interface StoredHelper {
  sheet: unknown;
  earlier: unknown;
  older?: Array<unknown>;
  later?: Array<unknown>;
  draft: string;
  taps: Array<StoredTap>;
}

export interface ShowHelper {
  language: string;
  game: string;
  op: "helper.show";
  stored: StoredHelper;
  lacks_older?: boolean;
  now: number;
  faces?: Record<string, string>;
}

export interface HelperScreen {
  stored: StoredHelper;
  board: string;
  spoken: string;
  news: string;
  trouble: string | null;
}

export interface NeedsOlder {
  needs_older: true;
}

export interface Facts {
  languages: Array<string>;
  rules: Record<string, Record<string, string>>;
  names: Record<string, Record<string, string>>;
  steps: Record<string, number>;
  origin: string;
}

export interface CheckLesson {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.check";
  texts: Record<string, string>;
  shown: string;
}

export interface LineFault {
  line: number;
  message: string;
  warning: boolean;
}

export interface LessonPage {
  title: string;
  language: string;
  steps: string;
  contents: string;
  replies: Record<string, unknown>;
}

export interface Place {
  line: number;
  step: number;
  view: number;
  beat?: number;
}

export interface CheckedLesson {
  title: string;
  file_name: string;
  original: string;
  faults: Array<LineFault>;
  page: LessonPage | null;
  is_sound: boolean;
  places: Array<Place>;
  blocks: Array<Array<number>>;
  for_prose: Array<number>;
  original_steps: Array<string>;
}

export interface StartLesson {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.start";
  source: "blank" | "example" | "copy" | "link" | "saved-game" | "position";
  value: string;
  seat?: number;
  question?: string;
  with_translations?: boolean;
}

export interface Begun {
  drafts: Array<Record<string, string>>;
}

export interface ChosenFile {
  name: string;
  text: string;
}

export interface OpenFiles {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.open";
  files: Array<ChosenFile>;
}

export interface Translate {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.translate";
  texts: Record<string, string>;
}

export interface Translation {
  text: string;
}

export interface AskOffer {
  language: string;
  game: string;
  facts: Facts;
  text: string;
  text_language: string;
  line: number;
  tool: "step" | "say" | "position" | "move" | "turn" | "task";
  value: string;
  seat?: number;
  op: "editor.offer";
}

export interface Offered {
  step: string;
  choices: string;
  board: string;
  seat: number;
  position: string;
  names: Record<string, string>;
  defaults: Record<string, string>;
}

export interface WriteLines {
  language: string;
  game: string;
  facts: Facts;
  text: string;
  text_language: string;
  line: number;
  tool: "step" | "say" | "position" | "move" | "turn" | "task";
  value: string;
  seat?: number;
  op: "editor.write";
}

export interface Written {
  text: string;
  line: number;
  selected: number;
  says: string;
}

export interface GiveLesson {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.give";
  texts: Record<string, string>;
}

export interface GivenText {
  title: string;
  text: string;
}

export interface Given {
  lesson: Record<string, GivenText>;
}

export interface CourseDraft {
  game: string;
  texts: Record<string, string>;
}

export interface MakeCourse {
  language: string;
  game: string;
  facts: Facts;
  op: "editor.course";
  title: string;
  drafts: Array<CourseDraft>;
  with_ours: boolean;
  address: string;
}

export interface CourseFiles {
  files: Record<string, string>;
  workflow: string;
  left_out: Array<string>;
}

export interface Refused {
  refused: string;
}

export interface Reply {
  right: boolean;
  says: string;
  board?: string;
  events?: Array<UiEvent>;
}

export interface Ops {
  "play.ready": { request: Ready; reply: Done };
  "puzzles.ready": { request: Ready; reply: Done };
  "helper.ready": { request: Ready; reply: Done };
  "play.new": { request: NewGame; reply: Screen };
  "play.practise": { request: Practise; reply: Screen };
  "play.resume": { request: Resume; reply: Screen };
  "play.visit": { request: Visit; reply: Screen };
  "play.show": { request: Command; reply: Screen | Lost };
  "play.move": { request: Command; reply: Screen | Lost };
  "play.tick": { request: Command; reply: Screen | Lost };
  "play.go-on": { request: Command; reply: Screen | Lost };
  "play.take": { request: Command; reply: Screen | Lost };
  "play.choose": { request: Command; reply: Screen | Lost };
  "play.call": { request: Command; reply: Screen | Lost };
  "play.jump": { request: Command; reply: Screen | Lost };
  "play.cancel": { request: Command; reply: Screen | Lost };
  "play.reveal": { request: Command; reply: Screen | Lost };
  "play.hide": { request: Command; reply: Screen | Lost };
  "play.undo": { request: Command; reply: Screen | Lost };
  "play.late-call": { request: Command; reply: Screen | Lost };
  "play.hint": { request: Command; reply: Screen | Lost };
  "play.next-hand": { request: Command; reply: Screen | Lost };
  "play.again": { request: Command; reply: Screen | Lost };
  "play.review": { request: Command; reply: Screen | Lost };
  "play.moment": { request: Command; reply: Screen | Lost };
  "play.compare": { request: Command; reply: Screen | Lost };
  "play.open-hands": { request: Command; reply: Screen | Lost };
  "play.pace": { request: Command; reply: Screen | Lost };
  "play.look": { request: Command; reply: Screen | Lost };
  "play.back": { request: Command; reply: Screen | Lost };
  "play.play-on": { request: Command; reply: Screen | Lost };
  "puzzles.answer": { request: AnswerPuzzle; reply: PuzzleReply };
  "puzzles.hints": { request: HintPuzzle; reply: PuzzleHints };
  "puzzles.draw": { request: DrawPuzzle; reply: DrawnPuzzle };
  "puzzles.draw-listed": { request: DrawListedPuzzle; reply: DrawnPuzzle };
  "puzzles.from-game": { request: ExamineGame; reply: Examined };
  "position.show": { request: ShowPosition; reply: PositionScreen };
  "position.ponder": { request: PonderPosition; reply: Pondered };
  "house.show": { request: ShowRules; reply: RulesScreen };
  "house.tour": { request: TourRules; reply: TourScreen };
  "helper.show": { request: ShowHelper; reply: HelperScreen | NeedsOlder };
  "editor.check": { request: CheckLesson; reply: CheckedLesson };
  "editor.start": { request: StartLesson; reply: Begun };
  "editor.open": { request: OpenFiles; reply: Begun };
  "editor.translate": { request: Translate; reply: Translation };
  "editor.offer": { request: AskOffer; reply: Offered };
  "editor.write": { request: WriteLines; reply: Written };
  "editor.give": { request: GiveLesson; reply: Given };
  "editor.course": { request: MakeCourse; reply: CourseFiles };
}
