// Pieces of pattern that the wording of clauses shares.

import { modal } from "../wordy/fragments.js";

/** Where two would match, the earlier is taken. */
export const either = (...sources: readonly string[]): string => sources.join("|");

export const me = "(?:i|we)";
export const often =
  "(?:(?:just|only|really|also|still|now|then|first|even|rather|quite|so|all|both|kind of|sort of|\\S{3,}ly) )*";
export const finite = `${modal}|am|had|must|looks?|seems?|sounds?|smells?|feels?|needs?|wants?|goes|belongs?|says?|said|likes?|works?|did|went`;
export const someone =
  "i|we|you|he|she|it|they|there|that|this|those|these|one|someone|somebody|anyone|anybody|anything|something";
export const determiner = "(?:the|a|an|some|any|that|this|those|these|my|your|his|her|its|their|our|another)";
export const compass =
  "(?:north|south|east|west)(?:[- ]?(?:east|west))?(?:wards?)?|upstairs|downstairs|upwards?|downwards?|onwards?";
export const whither = `${compass}|up|down|back|in|out|inside|outside|over|on|off|through|across|along|straight`;

/** Nothing more of the clause follows. */
export const pause = "(?= [,.]|$)";
export const wordEnd = "(?![^ ])";
