// Words and pieces of pattern that several of the lists share.

import { wordLists } from "../../word-lists.js";

export const { words } = wordLists();

export const interjections =
  "ok okay okey alright allright right fine well so now then hmm hm hmmm um umm uh uhh er erm oh ooh ah ahh aha ha haha lol " +
  "wow whoa ugh oops yay yikes eh meh huh hey yo yes yeah yep yup sure no nah cool great nice good anyway anyways please " +
  "thanks actually honestly omg phew alrighty righto aight welp gosh goodness geez jeez dang argh aw aww ew eek yum mmm hmmmm ummm lmao";

export const feelings =
  "starving starved famished hungry peckish thirsty parched tired exhausted knackered sleepy bored boring freezing cold chilly hot " +
  "boiling stuffy dark gloomy scared scary creepy spooky weird strange odd curious interesting intriguing suspicious annoying " +
  "useless typical perfect excellent brilliant awesome lovely gross disgusting";

export const modal = "can|could|would|will|do|did|does|have|has|are|is|was|were|should|may|might|shall";
export const wh = "who|whose|whom|what|where|when|why|how|which";
export const lead = `(?:(?:${interjections.replaceAll(" ", "|")}|,|and|but|excuse me|sorry|hi|hello|by the way) )*`;
