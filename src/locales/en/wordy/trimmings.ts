// What may stand within a command or after it, and be left out.

import type { Wordy } from "../../../model/language/wordy.js";
import { anywhere, atStart } from "../../rewrites.js";
import { words } from "./fragments.js";

export function trimmings() {
  return {
    adverbs: anywhere(
      "(?:(?:very|really|real|super|so|nice and|a bit|a little|more|extra) )?(?:\\S{3,}(?<!f|pp|bel|jel|ho|li|sil|ug|fami|assemb)ly|quick|fast|hard|tight|slow|loud|close|closer)|" +
        "as \\S+ as (?:i can|possible)|(?:for )?(?:a|one) (?:little )?(?:bit|while|moment|minute|second|sec|spell)(?: more| longer)?|a little(?: more)?$|" +
        "(?:right|straight) (?:now|away|here|there)|(?:over|up|down|in|out|from) (?:there|here)|at once|once more|one more time|some more|as well|" +
        "all the way|for (?:now|me|myself|good|fun|later|luck)|in (?:more )?detail|up close|of course|after all|i guess|i think|i suppose|" +
        "with (?:great |some |a )?(?:pleasure|care|gusto|relish|flourish|smile|sigh|grunt|difficulty)|all the same|asap|duh|together|a (?:good )?(?:few|couple of) (?:times|turns)|" +
        "thank you|somehow|somewhere$|if (?:i|you) can|if possible|wide|there|then|already|even|though|myself$|maybe|perhaps|lol|lmao|rofl|kthx|kthanks|please and thank you|ta|yay|yolo|obviously|i reckon|haha+|hehe+|omg|tbh|btw|ok|okay|yeah|dude|mate|bro|young man|sir|madam|ma'am|miss|mister|buddy|pal|friend|cheers|xd|[:;]-?[()dp]",
      "g",
    ),
    adjectives: words(
      "nice little big old new small large tiny huge great good fine pretty lovely cute cool weird strange odd funny creepy scary " +
        "shiny dusty dirty clean rusty heavy light long short tall thick thin fat dark bright warm cold hot wet dry fresh tasty " +
        "stupid silly damn darn bloody poor dear sweet fancy plain cosy cozy soft smooth rough empty whole same wee giant mean kind " +
        "very really rather quite super ol ole lil young bad neat sharp blunt wide narrow deep flat round square low high worn torn bent " +
        "broken stale ripe raw rotten sour bitter damp moist crisp firm solid stout stiff loose tight slim faint dim dull drab grim grand " +
        "posh smart quaint cheap rich rare real simple humble gentle awesome handsome ancient elegant decent pleasant important brilliant " +
        "excellent magnificent perfect proper splendid superb antique vintage bizarre eerie sinister peculiar familiar obscure gross foul " +
        "vile dumb daft mad sad glad cross quiet loud spare extra full half frail weak strong tough hard plump sleek snug mini ornate " +
        "decrepit horrid wretched own trusty darned blasted freaking frickin effing random nearby nearest closest looking lone sole stray " +
        "red blue green yellow black white grey gray brown pink purple golden wooden woollen woolen metal iron steel brass copper stone leather glass",
    ),
    adjectiveShape: /^[a-z]{2,}(?:[^aeo]y|ful|ous|ish|less|ive|able|ible|ic|ed|ing|some|est|-[a-z]+)$/,
    limiters: words(
      "other else next no not under behind beneath below above near beside inside outside off out up down through",
    ),
    reasons: atStart(
      "because|cause|since|so|in case|just in case|in order|before|after|while|until|unless|if|when|as|hoping|but|though|although|" +
        "(?:and|to|just to) (?:see|check|find out|hope|make sure|be safe)",
    ),
    tails: atStart(
      "for|like|(?:it|that|this|there|he|she|they) (?:is|are|was|looks?|seems?|might|could|will|would|must|should)|i|we|" +
        "(?:can|could|will|would) not (?:hurt|do any harm)|(?:might|could|would|should) (?:help|work|be|do)|(?:seems|sounds|is) (?:like )?(?:a|the|worth|wise|sensible|best)|" +
        "which|who|just|without|(?:to|and) (?:be|keep|stay|get|have|make)|to (?:save|avoid|stop|prevent|conserve|help|let|protect|warm|cool|free|lighten|pass|satisfy|learn|test|prove)|(?:looking|hoping|trying|searching) (?:for|to)",
    ),
    whereabouts: atStart(
      "(?:(?:lying|sitting|hanging|standing|resting|leaning) )?(?:on|in|from|off|out of|by|near|beside|next to|at|against|over|above|among|behind|in front of)",
    ),
    bearings: atStart("to|into|towards?|through|along|down|up|past|across|next to|beside|alongside|near"),
    parts: /^(\S+(?: at| in| through)?) (?:the|its) (\S+(?: \S+)?) (?:of|on|in) (.+)$/,
    thisGame:
      /^(?:the|my|this|our) (?:game|progress)(?: (?:please|now|first|here|for me|for now|thanks|(?:just )?in case))+$/,
    origins: anywhere("from (?:earlier|before|(?:out|in)side|(?:up|down)stairs|the (\\S+))", "g"),
    errand:
      /^(?:take|bring|carry|haul|lug|move|return) (.+?) (?:with me )?(?:back |over |out |up |down |\S+(?:side|stairs) (?=to |into ))*((?:to|into) .+|north|south|east|west|outside|inside|upstairs|downstairs)$/,
  } satisfies Partial<Wordy>;
}
