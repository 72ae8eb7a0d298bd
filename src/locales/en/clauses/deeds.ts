// The words within a deed.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart, start, whole, within } from "../../rewrites.js";
import { words } from "../wordy/fragments.js";
import { kindred, links } from "./kindred.js";
import { compass, either, me, whither } from "./pieces.js";

const gestures = either(
  "(?:take|draw|catch|hold|get) (?:a|my|one) (?:\\S+ )?(?:breath|moment|minute|second)(?: back)?",
  "(?:brace|steel|steady|compose|gather|excuse) myself|(?:look|see|find out) for myself|hurry(?: up)?",
  "(?:be|stay|keep|stand|step) (?:polite|brave|careful|calm|quiet|quick|back|well back)",
  "(?:take|get|pull|fish) (?:out (?:my|the|a) .+|(?:my|the) \\S+ out)|reach (?:up|out|over|down)(?: with .+)?",
  "(?:admire|enjoy|take in|see|look at|check out) the (?:view|scenery|moment|air)",
  "(?:bend|kneel|crouch|lean|reach|stretch|turn|squat) (?:down|up|over|out|in|forward|round|around|away)",
  "turn (?:to|towards?) (?!the )\\S+(?: \\S+)?|point (?:to|at) .+|watch this|try (?:that|this) again|lean (?:on|against) the wall|sit (?:down )?at .+",
  "(?:look|search|hunt) for (?:something|anything) .+",
  "give .+ a wide berth|(?:keep|stay|steer) (?:well )?(?:clear|away) (?:of|from) .+",
  "put my (?:shoulder|back) (?:to|into) .+|salute|bow|wave|smile|sigh|shrug|nod|laugh|grin|blush",
  "\\S+(?: (?:up|on|off|out))? (?:my|our) (?:\\S+ )??(\\S+)(?: (?:up|on|off|out|first|on my \\S+|to the \\S+))?",
);

const portions = "bit|piece|drop|lot|rest|end|edge|blade|tip|point|handful";
const postures = "hanging|dangling|standing|sitting|lying|leaning|resting|growing|floating|propped|stuck|tied|nailed";
const supports = "from|on|in|by|against|over|under|above|near|beside|to";

export function deeds() {
  return {
    plainer: [
      start(`((?:(?:${whither}) )+(?:.+? )??)${me} (?:shall |will )?(?:go|come|climb|head)`, "go $1"),
      start("(?:have|take|get|like|want) (?:a|another) (?:\\S+ )?(?:look|peek|peep|glance)", "look"),
      start("make out", "examine"),
      whole("have ((?:the|my) .+?) (?:back )?(on|off)(?: again)?", "turn $2 $1"),
      start("get back(?= (?:up|down|in|out|inside|outside))", "go"),
      whole("(?:tuck|slip|stuff|stow|pop) (.+) (?:in|into|inside|under) my \\S+", "take $1"),
      within("with an? (?:\\S+ )?(?:bow|nod|wink|wave|salute|curtsy)", ""),
      start("(?:quick|one more|one last) (?:look|peek|peep|glance)", "look"),
      start("(?:say|bid|wave) (?:an? )?(?:\\S+ )??(?:hello|hi|good (?:morning|afternoon|evening|day)) to", "greet"),
      whole("(?:take|bring|get|lead) (?:me|us) (?:over |back )?there", "go there"),
      start("(?:look|hunt)(?: around| round)? for(?= (?:the|that|this) )", "find"),
      start("(read|get|fetch|find) (?:me|us)(?= (?:the|that|this) )", "$1"),
      start("introduce (?:myself|ourselves) to", "greet"),
      start("(?:have|having|take|taking) (?:a|another|one) (?:\\S+ ){0,2}read(?: of| through)?", "read"),
      whole(`give (.+?) (?:a|another) (?:(?:good|little|quick|thorough|proper|firm) )*(\\S+ing)(?: over)?`, "$2 $1"),
      whole("climb(?:ing)?", "go up"),
      start("(?:keep|carry|go|continue)(?: on)? climbing(?: up)?(?! down)", "go up"),
      start("do (?:a little|some|a (?:bit|spot) of) (\\S+ing)", "$1"),
      within("until (?:i|we) (?:get to|reach|am at|are at)", "to"),
      whole("get (.+) (shut|open)", "$2 $1"),
      whole("(?:tie|strap|buckle|pull) (.+) on(?: (?:a)?round my \\S+)?", "wear $1"),
      within("(north|south) (east|west)", "$1$2"),
      whole(`((?:.+ )?(?:${compass})) from (?:there|here)`, "$1"),
      whole(`(.+ the .+?) (?:(?:that|which) is )?(?:${postures}) (?:${supports}) (?:the|a|its) \\S+`, "$1"),
      within("what \\S+ (?:says|wrote)(?: about .+)?$", "it"),
      within("what(?:ever)? (?:\\S+ ){1,3}(?:in|on)(?= (?:the|his|her|this|that) )", ""),
      within("if (?:that|it) is (?:ok|okay|all right|alright)(?: with .+)?$", ""),
      within("with (?:me|us)$|with (?:my|the) (?:very )?best \\S+|anywhere|somehow", ""),
      within("(?:painted|written|carved|printed) on .+|(?:that|last|this) (?:night|day|morning|evening)$", ""),
    ],
    gettings: atStart("(?:get|knock|bring|fetch|slip|work|pull|lift|ease|hook) .+ (?:down|off|out|loose|free)"),
    closerLooks: anywhere("(?:(?:closer|proper|better|good) look|look (?:more )?close(?:r|ly))$"),
    standIns: words("one some"),
    links: links(),
    goalLinks: words("to into in inside onto on toward towards at for"),
    placeLinks: words("in into inside at around round from"),
    vagueLinks: words("for near by beside next alongside among between above opposite"),
    toolLinks: words("with using"),
    fetchLink: "for",
    switchWords: words("on off"),
    the: "the",
    limbs: words("shoulder shoulders back arm arms hand hands hip knee knees lap belt pocket pockets neck head"),
    findings: anywhere(
      `that (?:number|code|combination)|the one(?= (?:over|on|in|by|near|under) the )|(?:this|that|the) thing|what(?:ever)? ${me} (?:have |just )*(?:found|got|dug up|picked up)`,
    ),
    amounts: atStart(
      `(?:${either(
        `(?:one|some|any|each|most|a few|a couple|(?:a|the) (?:little |good |big )?(?:${portions})) of`,
        "a few|a little|a couple|some more|more",
      )})(?= )`,
    ),
    afterName: atStart(
      either(
        "i|we|you|he|she|they|which|who|where|that(?= (?:i|we|is|was|are|he|she|you|leads?|goes|hangs?))",
        "(?:standing|sitting|lying) (?:up|down)|by \\S+light|like|as|for(?! (?:the|your|his|her) )|without|while|until|instead",
      ),
    ),
    kindred: kindred(),
    gestures: new RegExp(`^(?:${gestures})$`),
  } satisfies Partial<ClauseWording>;
}
