// Declares every command and flag. All but `play` are imported only when they run, to keep start-up short.
import { Command, InvalidArgumentError, Option } from "commander";
import { withoutControls } from "../model/text/text.js";
import { run as play } from "./commands/play.js";
import { endQuietlyWhenOutputCloses, statusAfter } from "./exit.js";

/** Filled in by the build. */
declare const LAMPWICK_VERSION: string;

/** Imports a command, runs it, and sets the exit status that it returns. */
async function start<Values extends unknown[]>(
  command: Promise<{ run(...values: Values): number | Promise<number> }>,
  ...values: Values
): Promise<void> {
  process.exitCode = await (await command).run(...values);
}

function wholeNumber(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, of 15 digits at most.");
  return Number(text);
}

function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

const program = new Command("lampwick")
  .description("Play, write and test text adventures.")
  .version(LAMPWICK_VERSION, "-V, --version", "print the version")
  .addHelpText("after", "\nWith no command it plays, as in `lampwick --world cave`. See `lampwick play --help`.")
  .showHelpAfterError("Try `lampwick --help`.")
  .configureOutput({ outputError: (text, write) => write(withoutControls(text)) })
  .exitOverride();

program
  .command("play", { isDefault: true })
  .description("play a world")
  .option("-w, --world <world>", "a world's file, or the name of a bundled world")
  .option("--plain", "plain lines with no colour, for screen readers and scripts")
  .addOption(new Option("--json", "one line of JSON for each line of input").conflicts("plain"))
  .option("--seed <number>", "fix the dice", wholeNumber)
  .option("--saves <folder>", "where saves live")
  .option("--load <name-or-file>", "start from a save")
  .addOption(new Option("--continue", "start from the autosave, if there is one").conflicts("load"))
  .option("--confirm", "in piped play too, ask before quitting, and before a guess that would do harm")
  .option("--record <file>", "write the play as a transcript")
  .option("--watch", "reload the world on each edit (implies --debug)")
  .option("--debug", "allow the author's commands, such as /eval and /trace")
  .allowExcessArguments()
  .action(async (options, command: Command) => {
    const [word] = command.args;
    if (word !== undefined) command.error(`error: unknown command '${word}'. To play a world, add --world before it.`);
    process.exitCode = await play(options);
  });

program
  .command("check")
  .description("report a world's mistakes, and what is probably wrong")
  .argument("<world>", "a world's file, or the name of a bundled world")
  .option("--json", "print the report as JSON, for editors")
  .action((world, options) => start(import("./commands/check.js"), world, options));

program
  .command("test")
  .description("replay transcripts, and show where the replies differ")
  .argument("<path...>", "transcripts, or folders of them")
  .option("--update", "rewrite the replies to match the game")
  .option("--coverage", "list the texts and rules that no transcript reaches")
  .addOption(
    new Option("--misses", "list the lines that got no real answer, and the comments").conflicts([
      "update",
      "coverage",
    ]),
  )
  .action((paths, options) => start(import("./commands/test.js"), paths, options));

program
  .command("solve")
  .description("find a win, or prove that there is none, and find the dead ends")
  .argument("<world>", "a world's file, or the name of a bundled world")
  .option("--json", "print the findings as JSON")
  .option("--seconds <number>", "stop after this long", positiveNumber, 60)
  .addOption(
    new Option("--seed <number>", "the dice that the walkthrough is for")
      .argParser(wholeNumber)
      .default(1)
      .conflicts(["from", "load"]),
  )
  .option("--from <transcript>", "be guided by this win, and look for dead ends along it")
  .option("--load <save>", "start from this save, by name or file")
  .option("--saves <folder>", "where the saves are kept")
  .option("--goal <condition>", "take this condition for the win")
  .option("--chart <file>", "draw what must happen in every win, and before what, as SVG")
  .option("--strict", "fail on a dead end too")
  .option("--record <file>", "write the walkthrough as a transcript")
  .action((world, options) => start(import("./commands/solve.js"), world, options));

program
  .command("export")
  .description("write a world as one web page, which plays with no server")
  .argument("<world>", "a world's file, or the name of a bundled world")
  .requiredOption("--out <file>", "the HTML file to write")
  .action((world, options) => start(import("./commands/export.js"), world, options));

program
  .command("editor")
  .description("write the editor as one web page, in which a game is written with nothing installed")
  .requiredOption("--out <file>", "the HTML file to write")
  .action((options) => start(import("./commands/editor.js"), options));

program
  .command("map")
  .description("draw a world's rooms, exits, doors, zones and wiring")
  .argument("<world>", "a world's file, or the name of a bundled world")
  .addOption(new Option("--format <format>", "by default, as --out ends; else text").choices(["svg", "dot", "text"]))
  .option("--out <file>", "write it to this file")
  .action((world, options) => start(import("./commands/map.js"), world, options));

program
  .command("init")
  .description("start a small world, with a transcript that tests it")
  .argument("<folder>", "where to write it; nothing there is overwritten")
  .action((folder) => start(import("./commands/init.js"), folder));

program
  .command("schema")
  .description("print the JSON Schema of a world")
  .action(() => start(import("./commands/schema.js")));

program
  .command("lsp")
  .description("serve an editor with diagnostics, completion and renaming, by the Language Server Protocol")
  .option("--stdio", "talk on standard input and output, which is the only way")
  .option("--clientProcessId <pid>", "stop when this process does")
  .action(() => start(import("./commands/lsp.js")));

endQuietlyWhenOutputCloses();
program.parseAsync().catch((error: unknown) => {
  process.exitCode = statusAfter(error);
});
