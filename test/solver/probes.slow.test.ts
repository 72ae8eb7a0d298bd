import { describe, expect, test } from "vitest";
import { makeWorld } from "../../scripts/make-world.js";
import { fatalCommands, solved } from "./support/solving.js";

describe("in a world too large to visit, certifies as fatal", () => {
  const halls = makeWorld({ rooms: 40 });
  const briefly = (yaml) => solved(yaml, { moves: 50_000 });
  const fatalIn = (yaml) => fatalCommands(briefly(yaml));

  test("eating a key", () => {
    expect(fatalIn(halls.replace("k39: {", "k39: {edible: true, "))).toEqual(["eat bagoru key"]);
  });

  test("a drop into a pit", () => {
    const yaml = halls.replace("    exits:\n", "    exits:\n      out: pit\n").replace("things:", "  pit: {}\nthings:");
    expect(fatalIn(yaml)).toEqual(["out"]);
  });

  test("leaving a key behind a way with no way back", () => {
    const yaml = halls
      .replace("rooms:", "rooms:\n  porch: {exits: {down: r0}}")
      .replace(/(k39: .*)in: r\d+/, "$1in: player");
    expect(briefly(yaml).deadEnds).toEqual([{ commands: ["drop bagoru key", "down"] }]);
  });

  test("dawdling behind a timed door", () => {
    const yaml = halls
      .replace("    exits:\n", "    exits:\n      in: {to: cell, door: grille}\n")
      .replace(/(k39: .*)in: r\d+/, "$1in: cell")
      .replace(
        "things:",
        `  cell: {exits: {out: {to: r0, door: grille}}}
things:
  button: {kind: switch, in: r0}
  grille: {kind: door, activeWhen: button.active}
  delay: {kind: timer, activeWhen: button.active, seconds: 4, target: button, property: active, value: false}`,
      );
    expect(fatalIn(yaml)).toContain("wait");
  });

  test("forgetting a lever before a way with no way back", () => {
    const yaml = halls
      .replace("rooms:", "rooms:\n  shed: {exits: {east: porch}}\n  porch: {exits: {west: shed, down: r0}}")
      .replace("{win: You are out.}", "{if: lever.active, then: {win: You are out.}}")
      .replace("things:", "things:\n  lever: {kind: switch, in: shed}");
    expect(briefly(yaml).deadEnds).toEqual([{ commands: ["east", "down"] }]);
  });

  test("spending money that is needed later", () => {
    const yaml = halls
      .replace("rooms:", "vars: {pence: 5}\nrooms:")
      .replace("{win: You are out.}", "{if: pence >= 5, then: {win: You are out.}}")
      .replace("things:", "things:\n  urn: {in: r0, fixed: true, verbs: {rub: {set: pence -= 1}}}");
    expect(fatalIn(yaml)).toEqual(["rub urn"]);
  });
});
