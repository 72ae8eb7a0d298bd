// The truth about a small world, found by typing every command in every state. It shares nothing with the solver.
import { sees } from "../../../src/engine/space/sight.js";
import { newDialogue } from "../../../src/game/input/dialogue.js";
import { sendLine } from "../../../src/game/input/line.js";
import { openSession } from "../../../src/game/open-session.js";
import { factsChangedSinceStart } from "../../../src/state/facts.js";
import { endingOf } from "../../../src/state/progress.js";
import { markOf, rewind, write } from "../../../src/state/store.js";

const never = new Set(["seed", "dice", "it", "him", "her", "them", "cameFrom", "moved", "trail", "seenIn", "notes"]);

function keyOf(state, { countsTurns, countsVisits, subject }) {
  const caps = { turns: countsTurns ? 4 : 0, visits: countsVisits ? 3 : 0 };
  const facts = factsChangedSinceStart(state).filter(({ name, entity }) => {
    return !never.has(name) && caps[name] !== 0 && (name !== "seen" || entity.id === subject);
  });
  const valueIn = ({ name, slot, type }) =>
    type === "string" ? state.strings.get(state.slots[slot]) : Math.min(state.slots[slot], caps[name] ?? Infinity);
  return endingOf(state) ?? facts.map((fact) => `${fact.slot}=${valueIn(fact)}`).join();
}

function restore(state, slots) {
  for (let slot = 0; slot < slots.length; slot += 1) write(state, slot, slots[slot]);
  rewind(state, markOf(state));
}

/** Calls back once for each way that the dice can fall. */
function everyFall(play, run, faces = []) {
  const sides = [];
  play.chance = (limit) => faces[sides.push(limit) - 1] ?? 0;
  run();
  for (let die = faces.length; die < sides.length; die += 1) {
    const earlier = Array.from({ length: die }, (_, place) => faces[place] ?? 0);
    for (let face = 1; face < sides[die]; face += 1) everyFall(play, run, [...earlier, face]);
  }
}

/** The parser would refuse the rest, and slowly. Whatever is asked about need not be in sight. */
function withNounsInSight(play, commands) {
  const isAbsent = (word) => play.world.entitiesById.has(word) && !sees(play, play.world.entitiesById.get(word));
  return commands.filter(
    (command) =>
      !command.split(" ", command.startsWith("ask") ? 2 : command.startsWith("follow") ? 1 : 9).some(isAbsent),
  );
}

/** Undefined if the world has more states than `most`. */
export function bruteForce(world, plan, most) {
  const session = openSession(world, { seed: 1 });
  const { play } = session;
  const { state } = play;
  const start = keyOf(state, plan);
  const states = new Map([[start, state.slots.slice()]]);
  const sources = new Map();
  const edges = [];
  for (const [from, slots] of states) {
    if (states.size > most) return undefined;
    restore(state, slots);
    for (const command of endingOf(state) ? [] : withNounsInSight(play, plan.commands)) {
      everyFall(play, () => {
        restore(state, slots);
        session.dialogue = newDialogue();
        const { actions } = play;
        if (!sendLine(session, command).changed) return;
        const to = keyOf(state, plan);
        // A command with implicit actions, or with several nouns, is only as fatal as one of its parts.
        if (play.actions === actions + 1) edges.push({ from, command, to });
        if (!states.has(to)) states.set(to, state.slots.slice());
        sources.set(to, (sources.get(to) ?? new Set()).add(from));
      });
    }
  }
  const alive = new Set(["won"]);
  for (const to of alive) for (const from of sources.get(to) ?? []) alive.add(from);
  const isDead = (key) => key !== "lost" && !alive.has(key);
  function spoils(from, command) {
    let isFatal = false;
    everyFall(play, () => {
      restore(state, states.get(from));
      session.dialogue = newDialogue();
      sendLine(session, command);
      isFatal ||= isDead(keyOf(state, plan));
    });
    return isFatal;
  }
  // A fatal action is reported once, for all the copies of a thing and all the names that it can have.
  const wordingsOf = (command) =>
    plan.otherNames.flatMap(([pattern, names]) =>
      pattern.test(command) ? names.map((name) => command.replace(pattern, name)) : [],
    );
  const spoilsInAnyWords = (from, command) => [command, ...wordingsOf(command)].some((each) => spoils(from, each));
  return {
    /** The commands that spoil the game in some state where none of these does. */
    fatalBesides: (commands) => [
      ...new Set(
        edges
          .filter(
            ({ from, to }) => alive.has(from) && isDead(to) && !commands.some((other) => spoilsInAnyWords(from, other)),
          )
          .map(({ command }) => command),
      ),
    ],
    isWinnable: alive.has(start),
    hasDeadEnd: [...states.keys()].some(isDead),
    /** "won", "lost", "alive", "dead", or "unmet" for a state that these commands never came to. */
    fateAfter(commands) {
      const game = openSession(world, { seed: 1 });
      for (const command of commands) sendLine(game, command);
      const key = keyOf(game.play.state, plan);
      if (key === "won" || key === "lost") return key;
      return alive.has(key) ? "alive" : states.has(key) ? "dead" : "unmet";
    },
    /** Sets the game to each state in turn, and says whether it can be won from there. */
    *eachState() {
      for (const [key, slots] of states) {
        restore(state, slots);
        if (!endingOf(state)) yield { play, isAlive: alive.has(key) };
      }
    },
  };
}
