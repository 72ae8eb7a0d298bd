import { debuglog } from "node:util";
import { CommanderError } from "commander";
import { InputError } from "../model/source/diagnostic.js";
import { withoutControls } from "../model/text/text.js";

/** Reports what stopped a command, and gives the exit status. */
export function statusAfter(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message =
    error instanceof InputError
      ? error.message
      : `lampwick stopped on an error of its own: ${error}\nRun it with NODE_DEBUG=lampwick to see where.`;
  process.stderr.write(`${withoutControls(message)}\n`);
  debuglog("lampwick")("%O", error);
  return 1;
}

export function endQuietlyWhenOutputCloses(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    // A closed window shows as EIO before its signal arrives.
    else if (error.code === "EIO" && process.stdout.isTTY) process.kill(process.pid, "SIGHUP");
    else process.exit(statusAfter(new InputError(`Cannot write the output: ${error.message}`)));
  });
  process.on("uncaughtException", (error) => process.exit(statusAfter(error)));
}
