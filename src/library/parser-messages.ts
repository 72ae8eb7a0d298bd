import { defineMessages } from "../model/message.js";

export const parserMessages = defineMessages({
  blank_line: "Type what you want to do, such as LOOK, or HELP to learn how.",
  unknown_verb: 'I don\'t know the verb "${word}". HELP shows what you can type.',
  unknown_word: 'You can\'t see any "${words}" here.',
  not_understood: 'I understood "${words}", but not "${word}" after it.',
  not_important: "You needn't worry about the ${words}: that is not important.",
});
