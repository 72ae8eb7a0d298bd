// From launch to the first prompt, against a Node that does nothing.
import { spawn } from "node:child_process";
import pty from "node-pty";
import { env, medians, program, row, scratch, study } from "./measure.js";

const playStudy = [program, "--world", study, "--saves", scratch];

function untilExit() {
  const start = performance.now();
  const child = spawn(process.execPath, ["-e", "0"], { env });
  return new Promise((resolve) => child.on("exit", () => resolve(performance.now() - start)));
}

/** Resolves once the program is gone, so that it does not slow the next trial. */
function untilPrompt(launch) {
  return new Promise((resolve) => {
    const start = performance.now();
    let elapsed;
    const stop = launch(
      (output) => {
        if (elapsed !== undefined || !String(output).includes(">")) return;
        elapsed = performance.now() - start;
        stop();
      },
      () => resolve(elapsed),
    );
  });
}

function plain(onOutput, onExit) {
  const child = spawn(process.execPath, [...playStudy, "--plain"], { env });
  child.stdout.on("data", onOutput);
  child.on("exit", onExit);
  return () => child.stdin.end();
}

function ink(onOutput, onExit) {
  const child = pty.spawn(process.execPath, playStudy, { env, cols: 80, rows: 24 });
  child.onData(onOutput);
  child.onExit(onExit);
  return () => child.kill("SIGKILL");
}

export async function benchStartUp() {
  const [bare, piped, screen] = await medians(21, [untilExit, () => untilPrompt(plain), () => untilPrompt(ink)]);
  const against = (time) => `${time.toFixed(0)} ms against ${bare.toFixed(0)} ms`;
  row("Start to first prompt, plain, against node -e 0", piped / bare, "at most 4×", against(piped));
  row("Start to first prompt, Ink, against node -e 0", screen / bare, "at most 8×", against(screen));
}
