/** The figures that a lesson may name after "figure". docs/authoring.md lists their options. */
import { Compare, Counts } from "./Counts.jsx";
import { Cut } from "./Cut.jsx";
import { Encodings, ManyWays } from "./categories.jsx";
import { Depth } from "./Depth.jsx";
import { Draw } from "./Draw.jsx";
import { Ensemble, Errors, Member } from "./ensembles.jsx";
import { Greedy } from "./Greedy.jsx";
import { Guess } from "./Guess.jsx";
import { Drift, Journey, Punch, Saved, Zero } from "./gaps.jsx";
import { Curves, Draws, Nodes } from "./impurity.jsx";
import { Limits } from "./Limits.jsx";
import { Decisions, Methods, Root, Significance } from "./methods.jsx";
import { Links, Prune, Ties } from "./pruning.jsx";
import { Rare } from "./Rare.jsx";
import { Rescale } from "./Rescale.jsx";
import { Forest, Importances, Resample } from "./reading.jsx";
import { Steps } from "./Steps.jsx";
import { Subtrees } from "./Subtrees.jsx";
import { Boxes, Rows } from "./trees.jsx";
import { Copies, Folds, Lottery } from "./validation.jsx";
import { Walk } from "./Walk.jsx";

export const KINDS = {
  walk: Walk,
  rows: Rows,
  draw: Draw,
  boxes: Boxes,
  draws: Draws,
  curves: Curves,
  nodes: Nodes,
  cut: Cut,
  counts: Counts,
  compare: Compare,
  rescale: Rescale,
  encodings: Encodings,
  "many-way": ManyWays,
  methods: Methods,
  root: Root,
  "chi-square": Significance,
  "error-pruning": Decisions,
  guess: Guess,
  steps: Steps,
  greedy: Greedy,
  limits: Limits,
  depth: Depth,
  subtrees: Subtrees,
  links: Links,
  prune: Prune,
  ties: Ties,
  folds: Folds,
  copies: Copies,
  lottery: Lottery,
  rare: Rare,
  zero: Zero,
  journey: Journey,
  punch: Punch,
  drift: Drift,
  saved: Saved,
  resample: Resample,
  forest: Forest,
  importance: Importances,
  ensemble: Ensemble,
  member: Member,
  errors: Errors,
};
