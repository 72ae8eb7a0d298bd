// Farewells, apologies, thanks and greetings.

import { anywhere } from "../../rewrites.js";

export function pleasantries(): Map<string, RegExp> {
  const sources = {
    goodbye:
      "good ?bye|bye(?: bye)?|farewell|good ?night|(?<!to )see you(?: later| around| soon| tomorrow)?|(?:catch|talk to) you later|so long|cheerio|" +
      "(?:i )?(?:will|shall|must) not keep you(?: any longer)?|take care|later|laters|(?:that is|that will be) (?:all|it|everything)|nothing (?:else|more)|no more questions|i am (?:off|done|leaving)|" +
      "(?:got to|have to|must|need to|should|better|will|time to) (?:(?:go|run|dash)(?! (?:out|there|down|up|in|over|back (?:to|out|in|up|down|there|inside|outside))(?![^ ]))|leave|be going|get going|be off|head off|head out)|" +
      "(?:leave|let) you (?:to it|be|alone|go|in peace|get on)|(?:end|leave|stop|finish|exit) (?:the |this )?(?:conversation|chat|talking)|" +
      "(?:nice|good|lovely|great) (?:talking|chatting|to talk|to chat)(?: to| with)?(?: you)?|have a (?:good|nice|lovely) (?:day|night|evening|one)|walk away|be on my way",
    sorry:
      "(?:i am )?sorry(?: (?:about|for|to|if) .+)?|(?:my )?apolog(?:y|ies|i[sz]e)(?: (?:about|for) .+)?|my (?:bad|mistake|fault)|forgive me|" +
      "(?:i )?beg your pardon|i did not mean (?:to|it|that)(?: .+)?",
    thank:
      "(?:many )?(?:thanks|thank you|thankyou|thank|cheers|ta)(?: both| all)?(?: (?:so|very) much(?: indeed)?| a (?:lot|bunch|million|ton)| kindly)?(?: for .+)?|" +
      "much (?:obliged|appreciated)|appreciate (?:it|that|your help|the help)|(?:i am )?grateful|(?:that is|you are|how) (?:so |very |too |really |most )?(?:kind|helpful)(?: of you)?",
    praise:
      "well done|(?:good|great|nice|excellent|brilliant) (?:job|work|girl|boy|lad|going)|bravo|you are (?:a (?:star|hero|genius|legend|marvel|treasure)|the best|brilliant|amazing|doing (?:great|well|fine|so well|a \\S+ job))",
    comfort:
      "(?:it|that) (?:is|was) (?:not|never) your fault|do not (?:you )?(?:worry|blame yourself|cry|be (?:sad|afraid|scared))|there there|cheer up|you poor (?:thing|woman|man|soul|dear)|(?:it|everything|he|she) will be (?:all right|alright|ok|okay|fine)",
    greet:
      "(?:hi+|hello+|hullo|hallo|hey+|heya|hiya|howdy|yo|greetings|sup)(?: there)?(?: everyone| everybody| guys| folks)?|(?:good )?(?:morning|afternoon|evening)(?: to you)?|good day(?: to you)?|" +
      "(?:it is )?(?:nice|pleased|good|glad|lovely|great|a pleasure|pleasure) (?:to meet|to see|meeting) you|how do you do|" +
      "how (?:(?:are|have) )?(?:you|things)(?: doing| been| keeping)?(?: today| tonight| this \\S+)?|how is (?:it going|life|your day(?: going)?)|" +
      "what is up|excuse me|pardon me|introduce myself|my name is \\S+",
  };
  return new Map(Object.entries(sources).map(([id, source]) => [id, anywhere(source, "g")]));
}
