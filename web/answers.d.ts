// Written by `make site`, from the types in py/blackjack.
type Tone = "won" | "lost" | "even";
type Sound = "" | "card" | "turn" | "shuffle" | "chip" | "chips" | "won" | "lost" | "even";
type Command = Record<string, unknown>;
interface EngineCalls {
  "answer": { details: { name: string; arguments: string; content?: unknown }; answer: string };
  "open": { details: { save: string | null }; answer: Record<string, unknown> };
  "preview": { details: { save: string | null }; answer: Record<string, unknown> };
  "look": { details: {  }; answer: Record<string, unknown> };
  "dispatch": { details: { command: Record<string, unknown>; filed: number }; answer: Record<string, unknown> };
  "progress": { details: {  }; answer: Record<string, unknown> };
  "export": { details: { save: string; history: string[] }; answer: Record<string, unknown> };
  "check_file": { details: { name: string; size: number }; answer: Record<string, unknown> };
  "read_file": { details: { name: string; content: Uint8Array }; answer: Record<string, unknown> };
}
interface Jobs {
  "coach.consult": { details: { question: CoachQuestion }; answer: Coaching };
  "coach.prepare": { details: { rules: string; level: string }; answer: Prepared };
  "count.lesson": { details: {  }; answer: CountLesson };
  "count.flash": { details: { seed: number }; answer: Question };
  "count.true_count": { details: { rules: string; seed: number }; answer: Question };
  "review.catch_up": { details: { accounts: string | null; lines: string[]; today: string }; answer: CaughtUp };
  "review.show": { details: { accounts: string; period: string; today: string }; answer: ReviewView };
  "rounds.listing": { details: { lines: string[] }; answer: RoundList };
  "rounds.step_through": { details: { line: string }; answer: Replay };
  "rounds.spreadsheet": { details: { lines: string[]; has_header: boolean }; answer: Spreadsheet };
  "simulate.form": { details: { rules: string; bet: number; ramp: string[] }; answer: Record<string, unknown> };
  "simulate.run": { details: { rules: string; typed: Record<string, string>; seed: number }; answer: Record<string, unknown> };
  "strategy.show": { details: { rules: string; bet: number }; answer: StrategyView };
  "strategy.form": { details: { rules: string; rule?: string; value?: string }; answer: RulesView };
  "strategy.cell": { details: { rules: string; topic: string; bet: number }; answer: CellView };
  "train.overview": { details: { rules: string; progress: unknown; accounts: string }; answer: TrainOverview };
  "train.index_list": { details: { rules: string; progress: unknown }; answer: IndexList };
  "train.question": { details: { deck: string; rules: string; bet: number; progress: unknown; accounts: string; seed: number; topic?: string | null }; answer: Question };
  "train.from_round": { details: { line: string; step: number; accounts: string }; answer: Question };
}
type Area = {
  left: number;
  top: number;
  width: number;
  height: number;
};
type Bar = {
  name: string;
  label: string;
  text: string;
  share: number;
  is_marked: boolean;
};
type CardView = {
  key: string;
  code: string | null;
  name: string;
};
type CaughtUp = {
  accounts: string;
  last_id: number;
  plot: Plot | null;
};
type CellView = {
  title: string;
  values: Bar[];
  caption: string;
};
type ChartCell = {
  text: string;
  kind: string;
  means: string;
  topic: string;
  name: string;
};
type ChartRow = {
  label: string;
  cells: ChartCell[];
};
type ChartTable = {
  title: string;
  columns: string[];
  rows: ChartRow[];
};
type CoachQuestion = {
  level: string;
  made: Record<string, unknown>[];
  pending: Record<string, unknown> | null;
  is_always: boolean;
  is_hinted: boolean;
  hides_count: boolean;
  is_broke: boolean;
  prompt: string;
  off_ramp: Remark | null;
  bet_advice: string;
};
type Coaching = {
  line: Remark;
  spoken: string;
  panel: Odds | null;
  idle: string;
  dealer: Bar[];
  felt_ends: Bar[];
  advised: string;
  values: Record<string, string>;
};
type CountLesson = {
  groups: TagGroup[];
};
type DrillAnswer = {
  name: string;
  label: string;
  detail: string;
  key: string;
  remark: Remark | null;
  command: Record<string, unknown>;
};
type Edge = {
  label: string;
  percent: string;
  money: string;
};
type Field = {
  name: string;
  label: string;
  value: string;
  options: Option[];
};
type HabitView = {
  topic: string;
  round: number;
  step: number;
  name: string;
  cost: string;
  text: string;
};
type HandView = {
  name: string;
  cards: CardView[];
  total: string;
  active: boolean;
  stake: Stack | null;
  winnings: Stack | null;
  result: Verdict | null;
};
type IndexList = {
  indices: IndexMark[];
};
type IndexMark = {
  text: string;
  kind: string;
  means: string;
  state: string;
};
type Mark = {
  text: string;
  kind: string;
  means: string;
};
type Odds = {
  move: string;
  remark: Remark;
  values: Bar[];
  caption: string;
  dealer: Bar[];
};
type Option = {
  value: string;
  label: string;
};
type Part = {
  label: string;
  text: string;
  tone: Tone;
  about: string;
};
type PastDecision = {
  odds: Odds;
  chosen: string;
  moves: Option[];
  topic: string;
};
type PastRound = {
  id: number;
  cards: string;
  errors: string;
  net: string;
  tone: Tone;
};
type Places = {
  dealer: Area;
  middle: Area;
  hands: Area[];
};
type PlacesByShape = {
  wide: Places;
  tall: Places;
};
type Plot = {
  x: number[];
  range: number[];
  labels: string[];
  end: string;
  bands: number[][][];
  solid: number[];
  dashed?: number[];
  description: string;
};
type Prepared = {
};
type Preset = {
  words: string;
  name: string;
  summary: string;
  chosen: boolean;
};
type Question = {
  name: string;
  length: number;
  prompt: string;
  upper: DrillAnswer[];
  lower: DrillAnswer[];
  given?: string;
  scene?: Scene;
  felt?: string[];
  cards?: CardView[];
  tray?: TrayView;
};
type RefusalView = {
  code: string;
  sentence: string;
};
type Refused = {
  refusal: RefusalView;
};
type Remark = {
  title: string;
  text: string;
  is_mistake: boolean;
};
type Replay = {
  steps: ReplayStep[];
  first_mistake: number;
  felt: string[];
};
type ReplayStep = {
  scene: Scene;
  decision: PastDecision | null;
};
type ReviewView = {
  rounds: number;
  headline: string;
  amounts: Part[];
  luck: string;
  plot: Plot | null;
  accuracy: string;
  trend: Bar[];
  outcomes: Option[];
  habits: HabitView[];
  skipped: string;
  heat: ChartTable[];
  heat_legend: Mark[];
};
type RoundList = {
  rows: PastRound[];
};
type RulesView = {
  words: string;
  presets: Preset[];
  fields: Field[];
};
type Scene = {
  dealer: HandView;
  hands: HandView[];
  places: PlacesByShape;
  banner: Verdict | null;
  note: string;
};
type Spreadsheet = {
  text: string;
};
type Stack = {
  text: string;
  chips: number[];
};
type StrategyView = {
  rules: RulesView;
  chart: ChartTable[];
  legend: Mark[];
  share: number;
  edges: Edge[];
};
type TagGroup = {
  tag: string;
  cards: CardView[];
};
type TrainOverview = {
  decks: Record<string, string>;
  chart: ChartTable[];
};
type TrayView = {
  decks: number;
  share: number;
  description: string;
};
type Verdict = {
  title: string;
  amount: string;
  tone: Tone;
};
