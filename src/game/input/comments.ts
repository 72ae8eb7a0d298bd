// A line that starts with `*` is a tester's remark, for whoever reads the transcript.
import { isVerbWord } from "../../parser/grammar/table.js";
import { openPromptOf } from "../../state/progress.js";
import type { Session } from "../session.js";

const mark = "*";

/** The remark, if the line is one. A prompt takes any line, and a world may have its own use for the mark. */
export function commentIn({ world, play, choices }: Session, line: string): string | undefined {
  if (!line.startsWith(mark) || openPromptOf(play.state)) return undefined;
  const { fold } = world.locale.grammar;
  const isOwn = isVerbWord(world, fold(line).split(" ")[0] ?? "") || choices.some((text) => fold(text) === fold(line));
  return isOwn ? undefined : line.slice(mark.length).trim();
}
