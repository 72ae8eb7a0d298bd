// The commands that `--debug` allows. They speak to authors, so a world cannot reword them.
import { compileQuery, compileSetStep } from "../../compile/rules/query.js";
import { closeSpentMenu } from "../../engine/dialogue/choices.js";
import { atomically } from "../../engine/faults.js";
import { settle } from "../../engine/mechanisms/settle.js";
import { frameFor, type Play } from "../../engine/play.js";
import { goTo, move } from "../../engine/space/movement.js";
import { noteWhatIsSeen } from "../../engine/space/sight.js";
import { runSteps } from "../../engine/steps.js";
import { emit } from "../../engine/text/output.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Value } from "../../model/expression.js";
import type { Outcome } from "../../model/reply.js";
import { InputError } from "../../model/source/diagnostic.js";
import { isRoom } from "../../model/traits.js";
import { markOf, rewind } from "../../state/store.js";
import { playerOf } from "../../state/whereabouts.js";
import { noteChange } from "../play-turn.js";
import type { Session } from "../session.js";
import { keepLine } from "./replay-log.js";

const usage = [
  "/eval EXPRESSION   show a value",
  "/trace             show, or stop showing, how lines are read and which rules run",
  "/goto ROOM         go to a room, by its id",
  "/take THING        take a thing from anywhere, by its id",
  "/set NAME = VALUE  set a var or a property",
  "/replay            play the same commands again from the start",
].join("\n");

function evaluate(play: Play, source: string): Value {
  const query = compileQuery(play.world, source);
  const mark = markOf(play.state);
  try {
    return query.evaluate(frameFor(play, nowhere));
  } finally {
    // Dice may have been rolled.
    rewind(play.state, mark);
  }
}

function showValue({ play }: Session, source: string): Outcome {
  const value = evaluate(play, source);
  emit(play, "trace", JSON.stringify(typeof value !== "object" ? value : value === nowhere ? null : value.id));
  return "done";
}

function toggleTrace(session: Session, setting: string): Outcome {
  session.tracing = setting ? setting.toLowerCase() !== "off" : !session.tracing;
  emit(session.play, "trace", `Tracing is ${session.tracing ? "on" : "off"}.`);
  return "done";
}

function entityFrom(play: Play, source: string, wanted: "room" | "thing"): Entity {
  const copies = play.world.kinds.get(source)?.members.filter((member) => member.copyOf?.id === source);
  const value = copies?.find((copy) => !play.reader.isIn(copy, playerOf(play.state))) ?? evaluate(play, source);
  if (typeof value === "object" && value !== nowhere && isRoom(value) === (wanted === "room")) return value;
  throw new InputError(`"${source}" is not a ${wanted}.`);
}

function cheat(change: (play: Play, argument: string) => void): (session: Session, argument: string) => Outcome {
  return (session, argument) => {
    const { play } = session;
    const outcome = atomically(play, () => {
      change(play, argument);
      settle(play);
      closeSpentMenu(play);
      noteWhatIsSeen(play);
    });
    if (outcome === "fault") return outcome;
    noteChange(session);
    emit(play, "trace", "Done.");
    return "done";
  };
}

const inquiries = new Map([
  ["eval", showValue],
  ["trace", toggleTrace],
]);

const cheats = new Map([
  ["goto", cheat((play, source) => goTo(play, entityFrom(play, source, "room")))],
  ["take", cheat((play, source) => move(play, entityFrom(play, source, "thing"), playerOf(play.state)))],
  ["set", cheat((play, source) => runSteps(play, [compileSetStep(play.world, source)], frameFor(play, nowhere)))],
]);

export function runAuthorCommand(session: Session, line: string): Outcome {
  const [word = ""] = line.slice(1).split(" ", 1);
  const name = word.toLowerCase();
  const argument = line.slice(word.length + 1).trim();
  const run = inquiries.get(name) ?? cheats.get(name);
  if (!run || (!argument && name !== "trace")) {
    emit(session.play, "trace", usage);
    return name === "help" ? "done" : "misunderstood";
  }
  if (cheats.has(name)) keepLine(session.typed, line);
  try {
    return run(session, argument);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    emit(session.play, "refusal", error.message);
    return "misunderstood";
  }
}
