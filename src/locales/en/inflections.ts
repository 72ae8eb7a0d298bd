// What an English word may be a form of.

const irregular =
  " took=take taken=take got=get gotten=get gave=give given=give went=go gone=go going=go goes=go ate=eat eaten=eat drank=drink drunk=drink" +
  " saw=see seen=see said=say told=tell heard=hear rang=ring rung=ring hid=hide hidden=hide rode=ride ridden=ride ran=run sat=sit lay=lie" +
  " lying=lie tying=tie dying=die slept=sleep woke=wake wore=wear worn=wear tore=tear torn=tear threw=throw thrown=throw broke=break" +
  " broken=break bought=buy brought=bring sold=sell paid=pay fed=feed led=lead left=leave lost=lose found=find held=hold kept=keep knew=know" +
  " known=know made=make met=meet spoke=speak spoken=speak stole=steal stolen=steal stood=stand swept=sweep swam=swim sang=sing sung=sing" +
  " wrote=write written=write fell=fall fallen=fall fought=fight caught=catch came=come dug=dig drew=draw drove=drive flew=fly fled=flee" +
  " built=build burnt=burn lit=light shook=shake shot=shoot struck=strike thought=think won=win using=use used=use men=man women=woman" +
  " children=child feet=foot teeth=tooth mice=mouse geese=goose wolves=wolf knives=knife thieves=thief wives=wife lives=life death=die dead=die ";

const endings: readonly (readonly [RegExp, ...string[]])[] = [
  [/'s?$/, ""],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=[sxzo]|[cs]h)es$/, ""],
  [/(?<=[aeiouy].*)([^aeiou])\1(?:ing|in'?|ed)$/, "$1"],
  // "Hoping" is of "hope", as "hop" would have doubled its letter.
  [/(?<=^[^aeiou]*[aeiou][^aeiouwxy])(?:ing|ed)$/, "e"],
  [/(?<=[aeiouy].*)(?<=...)(?<!^[^aeiou]*[aeiou][^aeiouwxy])(?:ing|ed)$/, "", "e"],
  [/(?<=....)in'?$/, ""],
  [/(?<=....)(?:ly|y|ness|ful|ty)$/, ""],
];

export function basesOf(word: string): string[] {
  if (word.length > 24) return [word];
  const at = irregular.indexOf(` ${word}=`);
  if (at >= 0) return [word, irregular.slice(at + word.length + 2, irregular.indexOf(" ", at + 1))];
  const bases = endings.flatMap(([ending, ...others]) =>
    ending.test(word) ? others.map((other) => word.replace(ending, other)) : [],
  );
  return [word, ...bases];
}
