import { Chalk, type ChalkInstance } from "chalk";

/** `NO_COLOR` has the first word and `FORCE_COLOR` the second. With neither, only a terminal gets colour. */
export function coloursFor({ isTTY }: { readonly isTTY?: boolean }): ChalkInstance {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR === undefined ? isTTY && TERM !== "dumb" : !/^(0|false)$/.test(FORCE_COLOR);
  return new Chalk({ level: isWanted && !NO_COLOR ? 1 : 0 });
}
