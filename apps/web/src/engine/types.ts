// The page's side of src/editor/input/input.h and output.h, which document each field.
// The enums keep the order that they have there.

import type { Bytes } from './module';

export enum PointerAction {
  Down,
  Move,
  Up,
  Cancel,
  Leave,
}

export enum List {
  Commands,
  Tools,
  InHand,
  QuickPalette,
  Found,
  Categories,
  RecentElements,
  ElementPage,
  Speeds,
  ToolOptions,
  Legend,
  Gallery,
  WorldSizes,
  KeptWorlds,
  Help,
  Views,
  Report,
  PictureChoices,
}

/** Which importer a file is for, as in src/importers/kind.h. */
export enum Kind {
  None,
  PowderToy,
  Sandboxels,
  Png,
  Jpeg,
}

export enum Shape {
  Box,
  Ellipse,
  Line,
  Area,
}

export enum RequestKind {
  ShowPanel,
  FullScreen,
  ChooseFile,
  Save,
  Export,
  Screenshot,
  RecordFrame,
  RecordEnd,
  Share,
  StoreSettings,
  Keep,
  Fetch,
  Forget,
}

export type Box = [x: number, y: number, width: number, height: number];

export interface Overlay {
  shape: Shape;
  box: Box;
  color: string;
}

export interface Frame {
  /** Null if no cell is in view. */
  image: ImageData | null;
  dirty: Box[];
  placement: Box;
  overlays: Overlay[];
}

export interface Item {
  id: string;
  label: string;
  detail: string;
  group: string;
  heading: string;
  keys: string;
  command: string;
  argument: string;
  color: string | null;
  checked: boolean | null;
  enabled: boolean;
}

export interface Readout {
  title: string;
  unsaved: boolean;
  worldSize: [number, number];
  paused: boolean;
  pace: string;
  zoomPercent: number;
  tool: string;
  search: string;
  brushSize: number;
  maxBrushSize: number;
  hover: string;
  help: string;
  hint: string;
  notice: string;
  noticeIsError: boolean;
  offer: string;
  timelineLength: number;
  timelinePosition: number;
  moment: string;
  recording: boolean;
  recordingDelayMs: number;
  reducedMotion: boolean;
  rebinding: string;
  workshopError: string;
  workshopErrorLine: number;
}

export interface Request {
  kind: RequestKind;
  name: string;
  location: string;
  data: Bytes;
  card: Bytes;
  image: ImageData | null;
  scale: number;
}
