// Written from game/engine/play/messages.py by `python -m sitebuilder.message_types`. Do not edit.

export type ToPython = Open | Command | Attention | Configure | Flip | Step | GoTo | Press | Point | Wheel | Resize | Picture | Paste | Reviewing | Listen | Reach | Typed | Again | Watch | Watching;

export type ToPage = Status | Moves | Finished | Snapshot | Configured | Save | Dealt | TakenBack | Notice | Words | Callout | Request | Crashed | Transcribed | Reviewed | Grids | Cells | Answer | Recorded;

export type Open = {
  type: "open";
  game: string;
  link: { [name: string]: string };
  save: { [name: string]: unknown } | null;
  earlier: Array<{ [name: string]: unknown }>;
  seed: number;
};

export type Command = {
  type: "close" | "snapshot" | "transcribe" | "recording" | "undo" | "redo" | "hint" | "play_on";
};

export type Attention = {
  type: "pause" | "resume" | "toggle_pause" | "blur" | "cover" | "uncover";
};

export type Configure = {
  type: "new" | "replay" | "configure";
  options: { [name: string]: boolean | number | string };
  seed: number;
};

export type Flip = {
  type: "flip";
  name: string;
  seed: number;
};

export type Step = {
  type: "step" | "mistake";
  by: number;
};

export type GoTo = {
  type: "goto";
  made: number;
};

export type Press = {
  type: "control";
  name: string;
  down: boolean;
};

export type Point = {
  type: "pointer";
  motion: "down" | "move" | "up" | "cancel" | "leave";
  finger: number;
  x: number;
  y: number;
  touch: boolean;
  button: number;
  time: number;
};

export type Wheel = {
  type: "wheel";
  x: number;
  y: number;
  notches: number;
  across: number;
};

export type Resize = {
  type: "display";
  width: number;
  height: number;
  density: number;
  dark: boolean;
  calm: boolean;
  language: string;
};

export type Picture = {
  type: "picture";
  name: string;
  size: [number, number] | null;
};

export type Paste = {
  type: "paste";
  text: string;
};

export type Reviewing = {
  type: "review" | "close_review" | "try_again" | "as_played";
};

export type Listen = {
  type: "listen";
  words: { [name: string]: Array<string> };
};

export type Reach = {
  type: "reach";
  grid: number;
  at: [number, number];
  presses: boolean;
};

export type Typed = {
  type: "typed";
  text: string;
};

export type Again = {
  type: "restart" | "seen";
};

export type Watch = {
  type: "watch";
  recording: { [name: string]: unknown } | null;
};

export type Watching = {
  type: "change_speed" | "stop_watching";
};

export type Status = {
  type: "status";
  phase: "ready" | "playing" | "paused" | "over";
  readings: { [name: string]: number | string | Text | null | Plate };
  headline: Text | null;
  options: { [name: string]: boolean | number | string };
  can: { [name: string]: boolean };
  zooms: boolean;
  captions: Array<Caption>;
  offer: boolean;
  result: Result | null;
};

export type Moves = {
  type: "moves";
  moves: Array<string>;
  made: number;
  first: number;
};

export type Finished = {
  type: "finished";
  result: Result;
  options: { [name: string]: boolean | number | string };
  seed: number;
  origin: string | null;
  given: string | null;
  ranked: boolean;
  record: boolean;
  count: boolean;
};

export type Snapshot = {
  type: "snapshot";
  phase: "ready" | "playing" | "paused" | "over";
  moves: number;
  score: number;
  position: string;
  people: Array<number>;
  seed: number;
  origin: string | null;
  link: { [name: string]: boolean | number | string };
};

export type Configured = {
  type: "configured";
  refusal: Text | null;
};

export type Save = {
  type: "save";
  save: { [name: string]: unknown };
};

export type Dealt = {
  type: "dealt";
  from_link: boolean;
  is_sequel: boolean;
};

export type TakenBack = {
  type: "taken_back";
  place: number;
};

export type Notice = {
  type: "damaged" | "newer" | "closed";
};

export type Words = {
  type: "announce" | "notify" | "refused";
  text: Text;
};

export type Callout = {
  type: "callout";
  text: Text;
  at: [number, number];
};

export type Request = {
  type: "sound" | "picture";
  name: string;
};

export type Crashed = {
  type: "crashed";
  details: string;
};

export type Transcribed = {
  type: "transcribed";
  link: { [name: string]: boolean | number | string };
  text: string;
  count: number;
  is_too_long: boolean;
};

export type Reviewed = {
  type: "review";
  count: number;
  at: number;
  move: Text | string | null;
  first: number;
  remarks: Array<Remark>;
  turning_point: number | null;
  span: [number, number];
  viewer: number;
  opener: number | null;
};

export type Grids = {
  type: "grids";
  grids: Array<GridPlan>;
};

export type Cells = {
  type: "cells";
  grid: number;
  changes: Array<[number, number, Text]>;
};

export type Answer = {
  type: "answer";
  phrases: Array<Text | string>;
};

export type Recorded = {
  type: "recorded";
  recording: { [name: string]: unknown };
};

export type Text = {
  key: string;
  values: { [name: string]: string | number | Text };
};

export type Plate = {
  name: Text | string;
  colour: string;
  figure: number | string | null;
  player: Text | null;
  clock: string | null;
  active: boolean;
};

export type Caption = {
  text: Text;
  box: [number, number, number, number];
};

export type Result = {
  verdict: Text;
  reason: string;
  values: { [name: string]: string | number | Text };
  won: boolean;
  ending: "won" | "lost" | "drawn" | "played";
  seed: number | null;
  score: number;
  seconds: number;
  figures: { [name: string]: number };
  assisted: boolean;
  recorded: boolean;
  name: string;
};

export type Remark = {
  move: Text | string;
  better: Text | string | null;
  mark: "best" | "good" | "mistake" | "blunder";
  side: number;
  lead: number;
  harm: number;
  why: Text | null;
  has_odds: boolean;
};

export type GridPlan = {
  title: Text | null;
  size: [number, number];
  area: [number, number, number, number];
  cursor: [number, number] | null;
  shows_cursor: boolean;
  help: Text | null;
};
