import { asPlayer } from "../../../engine/actors.js";
import { answerWith } from "../../../engine/attempt.js";
import { endGame } from "../../../engine/endings.js";
import { type Behaviour, frameFor, type Play } from "../../../engine/play.js";
import { spill } from "../../../engine/space/movement.js";
import { sees } from "../../../engine/space/sight.js";
import { phrase, tell } from "../../../engine/text/output.js";
import type { Entity } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isMortal, isWeapon } from "../../../model/traits.js";
import { byFormula, damageOf, healthOf, isHidden, isShut, setKey } from "../../../state/properties.js";
import { actorOf, contentsWithin, playerOf } from "../../../state/whereabouts.js";
import { isLivingPerson, isOtherPerson, refuseIfDead } from "../../acting.js";
import { listedIn, listOf } from "../../describe/listing.js";
import type { VerbFamily } from "../../verb-definition.js";
import type { Change } from "../../verb-effects.js";

const messages = defineMessages({
  you_hit: "${You hit} ${the target} for ${amount} damage.",
  you_hit_with: "${You hit} ${the target} with ${the thing} for ${amount} damage.",
  hits_you: "${The person: hits} ${you} for ${amount} damage.",
  hits_you_with: "${The person: hits} ${you} with ${the thing} for ${amount} damage.",
  hit_unseen: "Something ${:hits} ${you} for ${amount} damage.",
  person_dies: "${The person: dies}${if amount > 0}, dropping ${things}${end}.",
  you_die: "${You die} of ${your} wounds.",
});

function rollDamage(play: Play, source: Entity): number {
  const damage = damageOf(play.state, source);
  if (damage !== byFormula) return Math.max(damage, 0);
  return Math.max(source.damageFormula?.evaluate(frameFor(play, source)) ?? 0, 0);
}

/** Twice the damage of an average blow. Choosing a weapon leaves the dice alone. */
function promiseOf(play: Play, weapon: Entity): number {
  const { chance } = play;
  try {
    play.chance = () => 0;
    const least = rollDamage(play, weapon);
    play.chance = (limit) => limit - 1;
    return least + rollDamage(play, weapon);
  } finally {
    play.chance = chance;
  }
}

function bestWeaponOf(play: Play, person: Entity): Entity | undefined {
  const { state } = play;
  const inHand = contentsWithin(state, person, (holder) => !isShut(state, holder));
  const weapons = inHand.filter((thing) => isWeapon(thing) && !isHidden(state, thing));
  if (weapons.length < 2) return weapons[0];
  return weapons.reduce((best, weapon) => (promiseOf(play, weapon) > promiseOf(play, best) ? weapon : best));
}

function wound(play: Play, victim: Entity, source: Entity): number {
  const amount = rollDamage(play, source);
  setKey(play.state, victim, "health", healthOf(play.state, victim) - amount);
  return amount;
}

function tellOfBlow(play: Play, person: Entity, weapon: Entity | undefined, amount: number): "next" {
  if (play.silent || !sees(play, person)) return tell(play, messages.hit_unseen, { amount });
  return tell(play, weapon ? messages.hits_you_with : messages.hits_you, { person, thing: weapon ?? person, amount });
}

export function strike(play: Play, person: Entity): void {
  const weapon = bestWeaponOf(play, person);
  tellOfBlow(play, person, weapon, wound(play, playerOf(play.state), weapon ?? person));
}

export function die(play: Play, person: Entity): void {
  const { state } = play;
  if (person === playerOf(state)) {
    endGame(play, "lost", phrase(play, messages.you_die));
    return;
  }
  if (!play.silent && sees(play, person))
    tell(play, messages.person_dies, { person, ...listOf(play, listedIn(play, person)) });
  spill(play, person);
}

const attack: Behaviour = {
  handles: (play, { target }) => isMortal(target) && isOtherPerson(play, target),
  suits: (play, { target }) => isMortal(target) && isLivingPerson(play, target),
  refuses: (play, { target }) => refuseIfDead(play, target),
  perform(play, action) {
    const { state } = play;
    const { target, item } = action;
    const actor = actorOf(state);
    const weapon = isWeapon(item) ? item : bestWeaponOf(play, actor);
    const answered = weapon && answerWith(play, action, weapon);
    if (answered) return answered;
    const amount = wound(play, target, weapon ?? actor);
    if (target === playerOf(state)) return asPlayer(play, () => tellOfBlow(play, actor, weapon, amount));
    // To be hostile is to strike the player, who has done nothing if someone else dealt the blow.
    if (actor === playerOf(state)) setKey(state, target, "hostile", true);
    return tell(play, weapon ? messages.you_hit_with : messages.you_hit, { thing: weapon ?? actor, amount });
  },
};

const toPerson = "${You think} better of attacking ${the target}.";

const wounding: readonly Change[] = [
  { sets: "health", to: "less" },
  { sets: "hostile", to: true },
];

export const fighting: VerbFamily = {
  messages,
  verbs: [
    {
      id: "attack",
      patterns: [
        "attack|kill|fight|slay|murder|assault|hurt|strangle|choke|wrestle|tackle A",
        "attack|kill|fight|slay|murder A with|using B",
        "fight with A",
      ],
      reply: "Attacking ${the target} would solve nothing.",
      toPerson,
      behaviour: attack,
      effects: [
        { target: { is: isMortal }, changes: wounding },
        { target: { is: isMortal }, item: { is: isWeapon }, changes: wounding },
        { target: { is: isMortal }, item: {}, changes: wounding, roundabout: true, seldom: true },
      ],
    },
    {
      id: "hit",
      patterns: [
        "hit|strike|punch|beat|slap|smack|whack|thump|bash|bang|pound|hammer A",
        "hit|strike|punch|beat A with|using B",
        "hit|strike|bang B on|against A",
        "swing B at A",
        "knock|beat out|up A",
        "knock|beat A out|up",
      ],
      like: "attack",
      reply: "Hitting ${the target} would solve nothing.",
      toPerson,
    },
    {
      id: "cut",
      patterns: [
        "cut|slice|chop|slash|carve|saw|hack|sever|snip|trim|prune A",
        "cut|slice|chop|slash A with|using B",
        "cut|chop|saw down|off|up|open|through A",
        "cut|chop A down|off|up|open",
        "cut A in half|two",
      ],
      like: "attack",
      reply: "Cutting ${the target} would only make a mess.",
      toPerson,
    },
    {
      id: "break",
      patterns: [
        "break|smash|destroy|shatter|crack|crush|snap|wreck|bust|demolish A",
        "break|smash|destroy|shatter A with|using B",
        "break|smash|knock down A",
        "break|smash|knock A down",
        "break|smash|crack open|into|off A",
        "break|smash|crack A open|off",
        "break|smash B on|against A",
      ],
      like: "attack",
      reply: "Breaking ${the target} would gain ${you} nothing.",
      toPerson,
    },
    {
      id: "kick",
      patterns: ["kick|stomp|trample A", "kick in|down|open A", "kick A in|down|open", "stamp|stomp on A"],
      like: "attack",
      tries: ["hit", "break"],
      reply: "Kicking ${the target} would solve nothing.",
      toPerson,
    },
    {
      id: "stab",
      patterns: ["stab|pierce|puncture|spear|prick A", "drill A"],
      like: "attack",
      tries: ["cut"],
      reply: "Stabbing ${the target} would solve nothing.",
      toPerson,
    },
    {
      id: "shoot",
      patterns: ["shoot|fire|zap|blast A", "shoot|fire at A", "shoot|fire B at A"],
      like: "attack",
      reply: "This ${:is} no time for shooting.",
      toPerson,
    },
  ],
};
