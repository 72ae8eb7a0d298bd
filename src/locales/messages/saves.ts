// What is said of stored games: their list, the autosave, and the offer to continue.
import { defineMessages } from "../../model/message.js";

export const saveMessages = defineMessages({
  saves_heading: "Your saves:",
  saves_entry: '"${name}": ${words}',
  save_summary: "${place}, ${if most > 0}score ${amount}/${most}, ${end}turn ${least}",
  save_summary_time: "${words}, ${word}",
  save_summary_finished: "${words} (finished)",
  save_summary_previous: "previous game: ${words}",
  save_summary_foreign: "a game of another world, ${name}",
  save_summary_broken: "cannot be loaded",
  confirm_save: 'There is already a save called "${name}". Do you want to replace it? (yes or no)',
  save_name_taken: 'The game was not saved. "${name}" is a save of another world, ${words}. Choose another name.',
  previous_kept: '(A previous game is kept as "${name}": ${words}.)',
  damaged_kept: "The save that could not be loaded is kept as ${name}.",
  autosave_failed: "The game is not being autosaved. ${reason}",
  autosave_unloadable: "No autosave was loaded. ${reason}",
  game_is_saved: "Your game is saved. Start it again to continue.",
  game_is_kept: "Another game is now the autosave. To come back to this one, type: load ${name}",
  offer_continue: "You have a game of ${name} in progress. Continue it?",
  offer_finished: "Your last game of ${name} was finished. Go back to just before the ending?",
  offer_others: '(There are other saves too. Type "saves" to list them.)',
  answer_continue: "Continue: ${place}, turn ${amount}",
  answer_afresh: "Start afresh",
  recap: "Previously:",
  recap_line: "> ${words}",
});
