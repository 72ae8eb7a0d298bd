// `winnable` and `rewind`.
import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/text/output.js";
import { adviceMessages as messages } from "../../locales/messages/advice.js";
import type { Outcome } from "../../model/reply.js";
import { asAtMark, returnToMark } from "../../state/journal.js";
import { endingOf } from "../../state/progress.js";
import { markOf } from "../../state/store.js";
import { decline } from "../commands/decline.js";
import { remindOfRoom } from "../commands/undo-restart-quit.js";
import { noteChange } from "../play-turn.js";
import type { Session } from "../session.js";
import type { Sliced, SlicedReply } from "../slices.js";
import { beginEntry, type UndoEntry } from "../undo-history.js";
import type { Adviser } from "./adviser.js";
import { consult, hasWin } from "./consult.js";

function onceAssessed(session: Session, ask: (adviser: Adviser) => SlicedReply): Outcome {
  const { play, world } = session;
  if (!world.options.assist) return decline(play, messages.no_assist);
  if (!hasWin(world)) return decline(play, messages.no_win);
  if (endingOf(play.state) === "won") return decline(play, messages.already_won);
  return consult(session, ask) ?? decline(play, messages.no_assist);
}

export function tellIfWinnable(session: Session): Outcome {
  return onceAssessed(session, function* (adviser) {
    const { winnable } = yield* adviser.assess(session.play, "verdict");
    return () => {
      tell(session.play, messages[`winnable_${winnable}`]);
      return "done";
    };
  });
}

/** The lines that `undo` can reach, newest first, in runs that no `load`, `restart` or `rewind` interrupts. */
function runsOfPlay({ history, advice }: Session): UndoEntry[][] {
  const runs: UndoEntry[][] = [[]];
  let { playthrough } = history;
  for (const entry of history.entries.toReversed()) {
    if (entry.playthrough !== playthrough || advice.rewinds.has(entry.mark)) runs.push([]);
    runs.at(-1)?.push(entry);
    ({ playthrough } = entry);
  }
  return runs;
}

/** Within a run, all that comes before a winnable state is winnable. So this goes back in ever longer strides, then halves. */
function* latestWinnable(
  { play }: Session,
  adviser: Adviser,
  run: readonly UndoEntry[],
): Sliced<UndoEntry | undefined> {
  function* isWinnableBefore(place: number): Sliced<boolean> {
    const entry = run[place];
    if (!entry) return false;
    const work = asAtMark(play.state, entry.mark, () => adviser.assess(play, "glance"));
    return (yield* work).winnable === "yes";
  }
  let [failed, tried] = [-1, 0];
  while (!(yield* isWinnableBefore(tried))) {
    if (tried >= run.length - 1) return undefined;
    [failed, tried] = [tried, Math.min(2 * tried + 1, run.length - 1)];
  }
  while (tried - failed > 1) {
    const middle = (tried + failed) >> 1;
    if (yield* isWinnableBefore(middle)) tried = middle;
    else failed = middle;
  }
  return run[tried];
}

/** It is a line like any other, so `undo` takes it back. */
function returnToBefore(session: Session, entry: UndoEntry): Outcome {
  const { play, history, advice, world } = session;
  const amount = history.entries.length - history.entries.indexOf(entry);
  beginEntry(history, play.state, world.locale.commands.rewind[0] ?? "");
  advice.rewinds.add(markOf(play.state));
  returnToMark(play.state, entry.mark);
  noteChange(session);
  history.playthrough = entry.playthrough;
  const words = world.locale.grammar.quotable(entry.line);
  peek(play, undefined, () => tell(play, messages.rewound, { amount, words }));
  remindOfRoom(play);
  return "done";
}

export function rewind(session: Session): Outcome {
  const { play } = session;
  return onceAssessed(session, function* (adviser) {
    const { winnable } = yield* adviser.assess(play, "verdict");
    if (winnable === "yes") return () => decline(play, messages.rewind_needless);
    for (const run of runsOfPlay(session)) {
      const entry = yield* latestWinnable(session, adviser, run);
      if (entry) return () => returnToBefore(session, entry);
    }
    return () => decline(play, messages.rewind_not_found);
  });
}
