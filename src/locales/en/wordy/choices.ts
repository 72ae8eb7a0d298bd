// The words that decide which listed choice a line means.

import type { Wordy } from "../../../model/language/wordy.js";
import { thesaurus } from "../thesaurus.js";
import { interjections, modal, wh, words } from "./fragments.js";

export function choices() {
  return {
    lightVerbs: words(
      "go try use do check visit head walk choose pick select approach explore investigate run move proceed continue make have get give be",
    ),
    emptyVerbs: words("try use do choose pick select make have get give be"),
    drasticVerbs: words(
      "kill attack fight slay murder slap bash rip crush wreck hit kick punch stab shoot burn break smash destroy tear cut steal rob eat drink throw drop sell buy kiss insult " +
        "threaten ignore leave close lock pour empty bite lick push pull setfire blowup knockover poison strangle drown ignite torch " +
        "shatter demolish vandalise vandalize wound hurt harm injure maim behead choke betray abandon avoid spit " +
        "putout blowout extinguish douse flee runfrom runaway walkaway getaway stayaway keepaway backaway sneakpast creeppast walkpast gopast",
    ),
    graveVerbs: words(
      "kill attack fight slay murder slap hit kick punch stab shoot burn break smash destroy tear steal rob eat drink swallow " +
        "throw buy sell pay kiss insult threaten poison strangle betray",
    ),
    pointedVerbs: words(
      "take grab pick ride pet pat stroke hug touch follow chase wear feed smell sniff listen count talk sit wash clean paint dance sing " +
        "fix hide dig call phone open light compliment praise flatter admire beg plead",
    ),
    emptyWords: words(
      `${interjections} ${modal.replaceAll("|", " ")} ${wh.replaceAll("|", " ").replace("whose ", "")} i me my mine myself we us our you your ` +
        "yours yourself he him his she her it its they them their am be been being had must not the a an some any this that these those " +
        "there here of in on to from at for with by or and but into onto about as if whether because than too very just also still " +
        "again more much maybe perhaps really quite bit little want need like wish try let going got get go think guess suppose know " +
        "ask tell say thing things something anything anyone someone somebody anybody ever keep mind kind sort lot out off over " +
        "few couple several around else all while moment better might happen happened wonder wondering mention inquire enquire talk",
    ),
    thesaurus: thesaurus(),
  } satisfies Partial<Wordy>;
}
