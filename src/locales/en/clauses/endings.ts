// What shows that one clause has ended and the next begun.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart } from "../../rewrites.js";
import { modal, wh, words } from "../wordy/fragments.js";
import { compass, determiner, either, finite, me, often, someone, wordEnd } from "./pieces.js";

const ownStarts = either(
  `${me} ${often}(?:(?:will|shall)(?! go(?: [,.]|$))|should|would|am|are|want|need|have to|had better|got to|do not|can not|(?:can|could)(?! \\S+ \\.$)|might|must)`,
  `${me} ${often}(?:guess|think|mean|meant|said|hope|bet|wonder)`,
  "let (?:us|me)|maybe there|time to|while i|(?:your|were) going to|here you (?:go|are)",
);
const questionStarts = either(
  "(?:can|could|may|shall|should|do|did|am) i(?! will| am| would)|(?:can|could|would|will|do|did|are|have) you(?= [^ ,.]+ [^,.])",
  `(?:is|are|was) (?:there|it|he|she)|(?:${wh}) (?:${modal}|am|about|happens|happened|if)`,
  "anything (?:in|inside|else|under|here)",
);
const remarkStarts = either(
  "(?:he|she|they) (?:is|are|was|will|must|might|has|needs|looks)|you (?:are(?= [^,.])|never|were|must)",
  "(?:it|that|there) (?:is|was|might|must|will|could|should|looks|seems|sounds)(?= [^,.])",
);

const reasons = either(
  "because|cause|since|although|though|unless|in case|just in case|now that|so that",
  `so(?= (?:${someone}) (?:can|could|do not|does not|will not|am|have|is|look|feel|know))|which (?:${finite}|i|means)`,
);
// `while I go` and `where I shall look` lead to deeds.
const circumstances = either(
  "until(?! (?:i|we) (?:get to|reach|am at|are at) the (?:very )?(?:top|bottom))|while(?! i (?!am |think |can |have |was |stand |wait |sit )\\S+ )|whilst|(?:before|after|without)(?= \\S+ing| the \\S+(?: ,|$))",
  "(?!where i (?:(?:should|would) like|will|shall|(?:can|could|might) (?:find|get)) )(?:if|when|as|before|after|once|where)" +
    `(?= (?:${someone}|nobody|no one|${determiner} \\S+ (?:${finite}))${wordEnd})`,
  `where(?= (?!(?:${modal}|${me}|to|next|now|exactly|else) )\\S+(?:'s| is| was| are| will) )`,
);

export function endings() {
  return {
    joints: words("and & but so then or"),
    contrasts: words("but"),
    starts: atStart(either(ownStarts, questionStarts, remarkStarts)),
    resolves: atStart(`let (?:us|me)|i will|go (?:to|${compass})`),
    unfinished: anywhere(
      either(
        `(?:${modal}|must|let|make|made|help|watch|see|saw|hear|heard)(?: not)?(?: ${determiner}(?: \\S+)?)?(?: (?!do$)\\S+)?(?<! (?:is|are|was|were) .+)(?<!\\S+ \\S+ \\S+ do)$`,
        `(?:${someone}|${wh}|not|never|of|for|by|with|than|rather|better|please|just|\\S+ly)$`,
      ),
    ),
    binders: words(
      `${either(wh, modal).replaceAll("|", " ")} if whether that think guess suppose reckon know knew sure hope hoping ` +
        "mean meant said say says thought wish realise realised realize realized tell ask me him her wonder wondering " +
        "afraid glad sorry thing like as than because since until unless while maybe perhaps bet believe see time no not",
    ),
    purposes: atStart(`so(?: that)? ${me} (?:can|could|may|might)`),
    conclusions: atStart("so"),
    subordinates: atStart(either(reasons, circumstances)),
    subjects: atStart(
      either(
        "(?:he|she|they|you|it|there|nobody|nothing|everything|someone|somebody|something)(?= \\S+(?<![,.]))",
        `(?:[^ ,.]+ ){1,4}(?:${finite})(?= [^,.])|people|\\S+ (?:always|usually|often)`,
      ),
    ),
  } satisfies Partial<ClauseWording>;
}
