// The lighthouse with one dead end planted in it. Each entry has the edit, and the command that should be blamed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dump, load } from "js-yaml";

const gone = (thing) => ["It is gone.", { move: `${thing} to nowhere` }];
const verb = (thing, key, steps) => Object.assign(thing, { verbs: { ...thing.verbs, [key]: steps } });

export const plantings = {
  "a pear that can be eaten": [/^eat pear/, ({ pear }) => verb(pear, "eat", gone("pear"))],
  "a shell that breaks": [/whelk|shell/, ({ whelk }) => verb(whelk, "break", gone("whelk"))],
  "oil that can be poured away": [/can/, ({ can }) => verb(can, "pour, empty", { set: "can.full = false" })],
  "three matches": [
    /match/,
    ({ matches, scripts }) => {
      matches.props = { left: 3 };
      verb(matches, "light, hit, use", { if: "self.left > 0", then: { set: "self.left -= 1" } });
      scripts.light_burner.cases.unshift({ if: "matches.left == 0", then: { refuse: "None left." } });
    },
  ],
  "a gift that is kept": [/spade/, ({ hester }) => verb(hester, "give -> spade", gone("spade"))],
  "a torch that runs down": [
    /^wait$/,
    ({ torch }) => {
      torch.props = { charge: 250 };
      torch.eachTurn = {
        if: "self.on",
        then: [{ set: "self.charge -= 1" }, { if: "self.charge <= 0", then: gone("torch") }],
      };
    },
  ],
  "a channel with no way back": [
    /north/,
    ({ nun_buoy }) =>
      Object.assign(nun_buoy.exits, { south: { to: "bell_buoy", if: "happened(under_way)", refuse: "Fog." } }),
  ],
  "a hole off the path": [
    /down/,
    ({ chapel, rooms }) => {
      chapel.exits.down = "crypt";
      Object.assign(rooms, { crypt: { exits: { east: "ossuary" } }, ossuary: { exits: { west: "crypt" } } });
    },
  ],
  "a chest that locks itself": [
    /chest/,
    ({ chest }) => verb(chest, "close", [{ run: "default" }, { if: "happened(chest_opened)", then: gone("chest") }]),
  ],
  "a man who takes offence": [/Pask/i, ({ pask }) => verb(pask, "attack", gone("pask"))],
  "a child who is called home": [
    /^wait$/,
    ({ quay }) =>
      Object.assign(quay, {
        arrive: { if: "visits(quay) == 1", then: { later: "tea", turns: 150, do: gone("dilly") } },
      }),
  ],
  "a late deadline": [
    /wait/,
    ({ world }) => Object.assign(world, { eachTurn: { if: "turns >= 3000", then: { lose: "Dawn." } } }),
  ],
  "a shop that shuts": [
    /^wait$/,
    ({ street }) => Object.assign(street.exits, { south: { to: "shop", if: "turns < 400", refuse: "Shut." } }),
  ],
  "a chapel that is barred, with something in it": [
    /path/,
    ({ chapel_yard, path }) => {
      chapel_yard.exits.west = { to: "chapel", if: "not happened(barred)", refuse: "Barred." };
      verb(path, "clean", ["The verger locks up.", { mark: "barred" }]);
    },
  ],
  "two boxes of matches, each of which can be spoilt": [
    /flint|match/,
    ({ matches, things, scripts }) => {
      things.flint = { kind: "small", in: "chapel", verbs: { break: gone("flint") } };
      verb(matches, "break", gone("matches"));
      scripts.light_burner.cases.find((each) => each.if?.includes("matches")).if =
        "not (matches within player or flint within player)";
    },
  ],
  "a child who is called home, if a step far earlier was left out": [
    /clockwork|lever|light/,
    ({ dilly }) =>
      dilly.eachTurn.cases.unshift({ if: "happened(light_shown) and not self in treadle", then: gone("dilly") }),
  ],
  "two bribes, one to eat and one to give away": [
    /windfall|pear/,
    ({ things, goat, dilly }) => {
      things.windfall = { kind: "small", in: "garden", edible: true };
      verb(goat, "give -> windfall", [{ mark: "got_key" }, { move: "tower_key to player" }, ...gone("windfall")]);
      verb(dilly, "give -> pear", gone("pear"));
    },
  ],
  "two pranks that together stop the pump": [
    /bolts|nails/,
    ({ bolts, nails, pump }) => {
      verb(bolts, "turn", { mark: "loosened" });
      verb(nails, "pull", { mark: "drawn" });
      pump.activeWhen += " and not (happened(loosened) and happened(drawn))";
    },
  ],
};

/** The texts of the world's files, by their paths from its folder. */
export function lighthouseWith(edit) {
  const folder = fileURLToPath(new URL("../worlds/lighthouse", import.meta.url));
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".yaml"));
  const files = new Map(
    paths.map((path) => [path.replaceAll("\\", "/"), load(readFileSync(join(folder, path), "utf8"))]),
  );
  const world = files.get("lighthouse.yaml");
  // The edit may spoil the one, and the solver has no use for the other.
  delete world.walkthrough;
  delete world.cover;
  const all = (key) => Object.assign({}, ...[...files.values()].map((file) => file[key]));
  const { rooms, things } = files.get("places/1-village.yaml");
  edit({ ...all("rooms"), ...all("things"), scripts: all("scripts"), world, rooms, things });
  return Object.fromEntries([...files].map(([path, data]) => [path, dump(data, { noRefs: true })]));
}
