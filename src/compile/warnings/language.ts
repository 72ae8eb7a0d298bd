// What a player of a world in another language would still meet in English.
import { piecesOf } from "../../expressions/text/tags.js";
import { capacityMessages } from "../../library/capacity.js";
import { messageList, standardVerbs } from "../../library/catalog.js";
import { listingMessages } from "../../library/describe/listing.js";
import { thingMessages } from "../../library/describe/thing.js";
import { standardDirections } from "../../library/directions.js";
import { families } from "../../library/families.js";
import { implicitMessages } from "../../library/implicit.js";
import { defaultLocale } from "../../locales/bundled.js";
import { answerMessages } from "../../locales/messages/answers.js";
import { parserMessages } from "../../locales/messages/parser.js";
import type { Message } from "../../model/language/message.js";
import { isRoom } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import type { Compiled } from "../compile-world.js";

/** As many as one warning has room for. */
const mostListed = 40;

/** All that a gamebook's parser reads or says. */
const gamebookVerbs = ["look", "inventory"];
const gamebookWords = ["confirmations", "continueWords", "afreshWords", "defaultSaveName"];
const gamebookComplaints =
  /choice|^(?:blank_line|typo_corrected|line_dropped|confirm_guess|left_undone|too_many_\w+|nothing_to_\w+|oops_needs_word)$/;

function holdsEnglish({ text }: Message): boolean {
  return [...piecesOf(text)].some((piece) =>
    typeof piece === "string"
      ? /[a-z]/.test(piece)
      : /[a-z]/.test(piece.forms ?? "") || /^you/i.test(text.slice(piece.body.start)),
  );
}

/** The ids of the messages that this world has no way to show. */
function unusedIn(world: World): Set<string> {
  const { options, locale, rules } = world;
  const unused = locale.grammar.join ? ["list_and", "list_or"] : [];
  const mayBeAsked = locale.inquiries.cues.size > 0;
  unused.push(...Object.keys(answerMessages).filter((id) => !mayBeAsked && /^(?:answer|memory)_/.test(id)));
  if (options.parser) return new Set(unused);
  unused.push("help", ...Object.keys(parserMessages).filter((id) => !gamebookComplaints.test(id)));
  if ([...stepsUnder(rules)].some(({ step }) => step === "try")) return new Set(unused);
  const ofVerbs = families.flatMap(({ verbs, messages = {} }) => [
    ...Object.keys(messages),
    ...verbs.flatMap(({ id }) => ["default", "alone", "person"].map((suffix) => `${id}_${suffix}`)),
  ]);
  const hasThings = world.entities.some((each) => each.index > world.hero.index && !isRoom(each));
  const ofThings = hasThings
    ? []
    : Object.keys({ ...capacityMessages, ...thingMessages, ...listingMessages, ...implicitMessages });
  const hasFights = world.entities.some(({ keys }) => keys.health !== undefined);
  const isKept = (id: string) => id.startsWith("carrying") || (hasFights && /hit|die/.test(id));
  return new Set([...unused, ...ofThings, ...ofVerbs.filter((id) => !isKept(id))]);
}

/** By the key that would replace them. */
export function stillInEnglish(world: World): Record<string, string[]> {
  const { locale, options } = world;
  const unused = unusedIn(world);
  const isTranslated = (id: string): boolean => world.messages.has(id) || locale.messages.has(id);
  const shared = <Table extends object>(own: Table, english: Table): string[] =>
    (Object.keys(english) as (keyof Table & string)[]).filter((name) => (own[name] ?? english[name]) === english[name]);
  return {
    messages: messageList
      .filter((each) => !unused.has(each.id) && !isTranslated(each.id) && holdsEnglish(each))
      .map(({ id }) => id),
    phrasings: standardVerbs
      .filter(({ id, patterns }) => patterns.length > 0 && !locale.phrasings.has(id) && world.verbs.get(id)?.standard)
      .flatMap(({ id }) => (options.parser || gamebookVerbs.includes(id) ? id : [])),
    directions: [...world.directions].filter(
      (each) => standardDirections.has(each) && !locale.directionNames.has(each),
    ),
    commands: shared(locale.commands, defaultLocale.commands),
    words: shared(locale.words, defaultLocale.words).filter((name) => options.parser || gamebookWords.includes(name)),
  };
}

export function warnOfEnglish({ world, build, data: { language } }: Compiled): void {
  if (!language || /^en\b/.test(world.locale.tag)) return;
  for (const [key, ids] of Object.entries(stillInEnglish(world))) {
    for (let start = 0; start < ids.length; start += mostListed) {
      const listed = ids.slice(start, start + mostListed);
      const part = ids.length > mostListed ? ` (${start + 1} to ${start + listed.length} of ${ids.length})` : "";
      const help = `Give these under \`${key}\`: ${listed.join(", ")}.`;
      build.report.warn(language, `english-${key}`, `some \`${key}\` are still in English${part}`, help);
    }
  }
  const kits = new Set(
    world.texts.flatMap(
      ({ place: { source } }) => (source.name.startsWith("lampwick/kits/") && source.kit?.name) || [],
    ),
  );
  for (const kit of kits) {
    const help = "Give your own in place of its verbs, kinds and functions, or copy it and translate it.";
    build.report.warn(language, "english-kit", `the kit \`${kit}\` is written in English`, help);
  }
}
