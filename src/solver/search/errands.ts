// Runs an errand in the real game: the walk, and then the action, as often as it takes.
import { peek } from "../../engine/faults.js";
import { isDark } from "../../engine/space/sight.js";
import { type Action, actionOf, answerOf, answerVerb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { diceOf } from "../../state/dice.js";
import { endingOf, hasEnded, openPromptOf } from "../../state/progress.js";
import { capacityOf, isPortable, isShining, isWorn } from "../../state/properties.js";
import { markOf, rewind } from "../../state/store.js";
import { contentsOf, hereOf, isWithin, loadOf, playerOf, weightOf } from "../../state/whereabouts.js";
import { isAvailable, type Move, moveOf } from "../moves/repertoire.js";
import { isTypeable } from "../moves/typeable.js";
import { makeMove, type Simulator } from "../simulator.js";
import type { Errand } from "../subgoals/outline.js";

const mostTries = 16;
const mostRefusals = 4;
const longestWait = 32;
const longestDelay = 3;
/** For someone who follows, or comes round. */
const longestMeeting = 12;

interface ErrandRun {
  readonly simulator: Simulator;
  readonly moves: Move[];
}

function make(run: ErrandRun, action: Action | undefined): "done" | "refused" | "impossible" {
  const { simulator, moves } = run;
  const { play, inquiry } = simulator;
  const prompt = action?.verb === answerVerb ? undefined : openPromptOf(play.state);
  const [answer] = (prompt && inquiry.repertoire.words.answers.get(prompt)?.values) ?? [];
  // A question that the plan has no view on must still be answered.
  if (answer !== undefined) make(run, answerOf(answer));
  if (!action || hasEnded(play.state) || !isAvailable(play, action)) return "impossible";
  const move = moveOf(inquiry.repertoire, action);
  if (!isTypeable(simulator, move)) return "impossible";
  moves.push(move);
  return makeMove(simulator, move) === "done" ? "done" : "refused";
}

function standard({ simulator }: ErrandRun, id: string, target?: Entity): Action | undefined {
  const verb = simulator.play.world.verbs.get(id);
  return verb && actionOf(verb, { target });
}

/** Gives a way to take back all that is played from now on. */
function bookmark({ simulator: { play }, moves }: ErrandRun): () => void {
  const [mark, count] = [markOf(play.state), moves.length];
  return () => {
    rewind(play.state, mark);
    moves.length = count;
  };
}

/** Puts down what the plan has no use for, if that makes room for the thing. */
function makeRoomFor(run: ErrandRun, thing: Entity, keepsakes: ReadonlySet<Entity>): void {
  const { state } = run.simulator.play;
  const player = playerOf(state);
  const excess = () => loadOf(state, player) + weightOf(state, thing) - capacityOf(state, player);
  if (excess() <= 0 || isWithin(state, thing, player)) return;
  const isKept = (held: Entity) => [...keepsakes].some((keepsake) => isWithin(state, keepsake, held));
  const spare = contentsOf(state, player).filter(
    (held) => isPortable(state, held) && !isWorn(state, held) && !isKept(held) && !held.keys.light,
  );
  for (const held of spare.sort((one, other) => weightOf(state, other) - weightOf(state, one))) {
    if (excess() > 0) make(run, standard(run, "drop", held));
  }
}

const lookAhead = 3;
const wears = { turnedBack: 4, losingCargo: 60 } as const;

/** A lamp with a rule for each turn may be burning down, so it is put out for a stretch where there is other light. */
function rationLight(run: ErrandRun, rationed: Set<Entity>, rooms: readonly Entity[]): void {
  const { play } = run.simulator;
  const { state } = play;
  const lamps = contentsOf(state, playerOf(state)).filter((held) => isShining(state, held));
  const isBright = (room: Entity) => !peek(play, true, () => isDark(play, room));
  const hasSteadyLight = lamps.some((lamp) => !lamp.eachTurn);
  if (!hasSteadyLight && !isBright(rooms[1] ?? nowhere)) {
    for (const lamp of rationed) if (!isShining(state, lamp)) make(run, standard(run, "turn_on", lamp));
  }
  if (!hasSteadyLight && (rooms.length <= lookAhead || !rooms.every(isBright))) return;
  for (const lamp of lamps.filter(({ eachTurn }) => eachTurn)) {
    const takeBack = bookmark(run);
    make(run, standard(run, "turn_off", lamp));
    const leaveOff = bookmark(run);
    const isOut = !isShining(state, lamp);
    make(run, standard(run, "turn_on", lamp));
    if (isOut && isShining(state, lamp)) rationed.add(lamp);
    (isOut && isShining(state, lamp) ? leaveOff : takeBack)();
  }
}

/** False if it is turned back or carried off, or loses what the errand is about. */
function walk(run: ErrandRun, { route, task: { action } }: Errand): boolean {
  const { play, inquiry } = run.simulator;
  const isHeld = (thing: Entity | undefined): boolean => !!thing && isWithin(play.state, thing, playerOf(play.state));
  const cargo = [action?.target, action?.item].filter(isHeld);
  const rationed = new Set<Entity>();
  for (const [place, { task, aim, isChancy }] of route.entries()) {
    if (!task.isWalk) {
      if (!aim.holds?.()) make(run, task.action);
      continue;
    }
    const from = hereOf(play.state);
    rationLight(run, rationed, [from, ...route.slice(place, place + lookAhead).flatMap(({ aim }) => aim.room ?? [])]);
    // An exit that the dice guard is tried again, for as long as they roll.
    for (
      let tried = 0, dice = NaN;
      tried < mostTries && hereOf(play.state) === from && diceOf(play.state) !== dice;
      tried += 1
    ) {
      dice = diceOf(play.state);
      if (make(run, task.action) === "impossible" || !isChancy) break;
    }
    inquiry.entered.add(hereOf(play.state));
    if (aim.holds?.() && cargo.every(isHeld)) continue;
    task.wear += aim.holds?.() ? wears.losingCargo : wears.turnedBack;
    return false;
  }
  return true;
}

const isDone = ({ simulator }: ErrandRun, { aim }: Errand): boolean =>
  endingOf(simulator.play.state) === "won" || aim?.holds?.() === true;

/** Tries that bring the aim no nearer are taken back, but for the first. */
function persist(run: ErrandRun, errand: Errand, action: Action): void {
  const { state } = run.simulator.play;
  const { aim, way, task } = errand;
  const room = hereOf(state);
  let gap = aim?.gap?.() ?? 0;
  const tries = !task.action
    ? Math.max(longestWait * (1 + task.wear), 2 * gap)
    : way.isChancy
      ? Math.max(mostTries, gap)
      : 1;
  let refusals = 0;
  make(run, action);
  let takeBack = bookmark(run);
  for (let tried = 1; tried < tries && !isDone(run, errand) && hereOf(state) === room; tried += 1) {
    const outcome = make(run, action);
    if (outcome === "impossible" || (outcome === "refused" && ++refusals > mostRefusals)) break;
    if ((aim?.gap?.() ?? 0) >= gap) continue;
    gap = aim?.gap?.() ?? 0;
    takeBack = bookmark(run);
  }
  if (!isDone(run, errand) && (aim || !task.action)) takeBack();
}

/** From the state that the simulator is in, and gives the moves made. It may leave the errand half done. */
export function runErrand(simulator: Simulator, errand: Errand, keepsakes: ReadonlySet<Entity>): Move[] {
  const { play } = simulator;
  const run: ErrandRun = { simulator, moves: [] };
  if (!walk(run, errand) || isDone(run, errand)) return run.moves;
  const wait = standard(run, "wait");
  const { action = wait } = errand.task;
  if (!action) return run.moves;
  const leave = bookmark(run);
  for (let turn = 0; turn < longestMeeting && !action.choice && !isAvailable(play, action); turn += 1) make(run, wait);
  if (!isAvailable(play, action)) {
    leave();
    return run.moves;
  }
  if (action.verb.id === "take" && action.item === nowhere) makeRoomFor(run, action.target, keepsakes);
  // The dice are fixed by the seed, but they fall otherwise a turn later.
  for (let delay = 0; errand.way.isChancy && errand.task.action && errand.aim && delay <= longestDelay; delay += 1) {
    const [takeBack, dice] = [bookmark(run), diceOf(play.state)];
    for (let turn = 0; turn < delay; turn += 1) make(run, wait);
    persist(run, errand, action);
    if (isDone(run, errand) || diceOf(play.state) === dice) return run.moves;
    takeBack();
  }
  persist(run, errand, action);
  return run.moves;
}
