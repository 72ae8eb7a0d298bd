// Which of the author's texts a paragraph of the story came from.
import { type Location, linesOf, locationOf, rangeOn } from "../../analysis/ranges.js";
import type { Observer } from "../../engine/play.js";
import { nowhere } from "../../model/entity.js";
import type { Template } from "../../model/expression.js";
import { type Place, positionOf } from "../../model/source/place.js";
import { withoutMarks } from "../../model/text/passage.js";
import type { Project } from "../project/project.js";

/** What went into one reply. */
export interface Origins {
  readonly texts: Template[];
  /** The last thing that was acted on. */
  subject?: Place | undefined;
}

export function watchOrigins(): { observer: Observer; take(): Origins } {
  let origins: Origins = { texts: [] };
  return {
    observer: {
      text: (text) => void origins.texts.push(text),
      turn({ target }) {
        if (target !== nowhere) origins.subject = target.place;
      },
    },
    take() {
      const taken = origins;
      origins = { texts: [] };
      return taken;
    },
  };
}

/** How much of a text's own wording a paragraph holds. */
function overlapOf({ source }: Template, paragraph: string): number {
  const pieces = source.split(/\$\{[^}]*\}|\*+|\n/).map((piece) => withoutMarks(piece).trim());
  return pieces.reduce((sum, piece) => sum + (/\p{L}/u.test(piece) && paragraph.includes(piece) ? piece.length : 0), 0);
}

/** A reply in the library's words leads to the thing that it is about. */
export function originOf({ texts, subject }: Origins, paragraph: string): Place | undefined {
  const scored = texts.map((text) => ({ text, overlap: text.place.source.kit ? 0 : overlapOf(text, paragraph) }));
  const [best] = scored.sort((one, other) => other.overlap - one.overlap);
  return best && best.overlap > 0 ? best.text.place : subject;
}

/** The file may have been edited since, so this finds the nearest line that still reads the same. */
export function whereNow(project: Project, place: Place): Location {
  const { file, range } = locationOf(place, 0);
  const { lineText } = positionOf(place);
  const { line, character } = range.start;
  const same = linesOf(`${project.files.get(file)}`).flatMap((text, index) =>
    text.trimEnd() === lineText ? index : [],
  );
  const [nearest = line] = same.sort((one, other) => Math.abs(one - line) - Math.abs(other - line));
  return { file, range: rangeOn(nearest, character, 0) };
}
