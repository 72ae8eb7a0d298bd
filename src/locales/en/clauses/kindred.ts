// Verbs and links that no pattern has, or that a newcomer uses loosely, with the plain ones that they may mean.

/** Each entry is `plain, plain: loose, loose`. A loose word may stand in several, and the earlier is the likelier. */
function tableOf(entries: readonly string[]): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const entry of entries) {
    const [plain = [], loose = []] = entry.split(": ").map((list) => list.split(", "));
    for (const word of loose) table.set(word, [...(table.get(word) ?? []), ...plain]);
  }
  return table;
}

export const links = (): Map<string, string[]> =>
  tableOf([
    "in: in, into, inside, within",
    "on: on, onto, upon, atop, aboard, over, against, across, around, round, at",
    "to: to, toward, towards, onto, into, against, around, round, for",
    "with: with, using",
    "from: from, off, out",
    "under: under, underneath, beneath, below",
    "at: at, toward, towards",
    "through: through, via",
    "near: near, by, beside, next, alongside, among, between, above, opposite",
    ..."behind, up, down, back, away, along, past, outside, of, about, forward, aside, apart, together"
      .split(", ")
      .map((word) => `${word}: ${word}`),
  ]);

export const kindred = (): Map<string, string[]> =>
  tableOf([
    // Taking and leaving.
    "take: borrow, pinch, nick, nab, snag, swipe, yoink, pilfer, bag, claim, commandeer, requisition, confiscate, appropriate, " +
      "salvage, rescue, unpin, unhook, unbuckle, unclip, unfasten, untie, detach, pluck, harvest, scoop, fish, retrieve, recover, " +
      "extract, remove, grasp, grip, clutch, catch, bring, carry, lug, tote, heft, hoist, shoulder, haul, lift, pack, accept, have, want, like, need, cop, heave, sling, hang on, hold on, pull up",
    "put: heave, hoist, lift, load, lower, tip, tilt, dump, plonk, plop, pop, bung, chuck, sling, toss, set, lay, rest, sit, stand, slot, " +
      "thread, feed, fit, install, mount, insert, slide, slip, shove, push, stuff, jam, wedge, ram, tuck, stash, pack, ease, work, " +
      "manoeuvre, maneuver, wrestle, get, move, shift, position, settle, seat, hang, hook, attach, add, pile, heap, loop, pass, return, replace, hold, leave, drop, roll",
    "put: heave in, lift in, lift on",
    "drop: dump, plonk, leave, lose, unload, offload, shed, bin, chuck, set down, lay down",
    "give: hand, offer, pass, present, feed, return, bring, take, slip, toss, gift, grant, hold out, swap, trade, exchange, show",
    "show: flash, wave, hold up, point out, produce, present, hand, give",
    "trade: swap, exchange, barter, offer, give",
    // Looking.
    "examine: look, see, view, watch, admire, inspect, peruse, scrutinise, scrutinize, survey, consult, contemplate, consider, regard, " +
      "eye, eyeball, squint, glance, gaze, stare, peek, peep, peer, check, note, review, count, appreciate, explore, browse, skim, flick, flip, leaf, glimpse, spot, notice",
    "read: consult, review, reread, skim, scan, flick, flip, leaf, thumb, browse, go over, go through, run through, recite, make out",
    "search: rummage, root, rifle, ransack, ferret, nose, poke, hunt, scour, comb, sift, fumble, go through, feel, dig, pat down, turn out, check, look through",
    "listen to: hear, listen, overhear",
    "smell: sniff, inhale, whiff",
    "touch: feel, stroke, pat, pet, fuss, scratch, tickle, ruffle, tap, brush, finger, test, reach",
    // Working things.
    "push: wheel, roll, trundle, cart, shunt, shove, heave, lug, haul, drag, steer, drive, nudge, budge, bring, take, get, move, manoeuvre, " +
      "maneuver, guide, ease, force, lean on, hit, punch, tap, jab, thumb, mash",
    "pull: yank, tug, heave, haul, wrench, jerk, draw, drag, hook, snag, snare, catch, fish, throw, flip, flick, crank, work, shift, move, lower, " +
      "get down, bring down, take down, knock down, reach, hoick",
    "hit: knock, whack, thwack, bat, swat, swipe, bop, bonk, clout, wallop, clobber, smite, dislodge, poke, prod, jab, tap, swing",
    "shake: jiggle, joggle, jostle, wobble, waggle, rattle, rustle",
    "turn: spin, twirl, twist, twiddle, crank, rotate, wind, swing, work, screw",
    "wind: crank, rewind, ratchet, turn",
    "open: lift, raise, unwrap, unfasten, undo, unlatch, crack, pop, prise, prize, pry, force, lever, jimmy, wrench, heave, try, peel, get in, break in",
    "pry: lever, prise, prize, wedge, jam, jemmy, crowbar, force, bust, wrench",
    "close: shut, lower, drop, seal, secure, fasten, bar",
    "unlock: unbolt, undo, open",
    "light: ignite, kindle, spark, strike, fire, torch, start, relight, illuminate",
    "turn on: click on, put on, pop on, get on, start, activate, run, fire up, restart, engage, shine, flash",
    "turn off: click off, put off, kill, cut, shut, douse, extinguish",
    "fill: top, top up, refuel, replenish, fuel, load, charge, prime, pour",
    "pour: tip, empty, decant, drain, glug, splash, slosh, trickle, add, transfer",
    "tie: fasten, secure, lash, hitch, knot, moor, tether, loop, bind, attach, fix, hook, wrap, thread, make",
    "dig: shovel, scoop, burrow, delve, excavate, scrape, scrabble, unearth, turn over",
    "set: dial, enter, spin, turn, change, adjust, put, switch",
    "use: try, test, operate, work, employ, utilise, utilize, deploy, fiddle, tinker, mess, do, handle, wield",
    "play: attempt, strum, tinkle, plink, bash out, try",
    "ring: ding, clang, tinkle, jingle, sound, strike",
    "knock on: knock, rap, tap, bang, hammer",
    "wear: don, sport, pop on, throw on, pull on",
    "eat: munch, nibble, scoff, chomp, snack, taste, sample",
    "drink: swig, slurp, chug, sip, down",
    "clean: wipe, polish, dust, scrub, buff",
    "fix: mend, repair, sort, sort out",
    "write on: sign, fill in, fill out, complete, scribble, jot",
    // Moving oneself.
    "enter: board, hop, jump, clamber, scramble, climb, step, stand, sit, perch, get",
    "climb: scale, shin, shinny, scramble, clamber, mount, ascend, tackle, brave, face",
    "cross: ford, wade, traverse",
    // People.
    "talk to: chat, speak, natter, gossip, address, approach, meet, see, bother, consult, interview, word, question, check on, check in",
    "greet: hail, salute, welcome, introduce, wave",
    "wake: rouse, nudge, disturb, stir",
    "comfort: console, reassure, soothe, cheer, cheer up, pat",
    "hug: cuddle, embrace, squeeze, hold",
  ]);
