// Replies to `hint`, `winnable` and `rewind` that the solver works out.
import { defineMessages } from "../../model/language/message.js";

export const adviceMessages = defineMessages({
  hint_here: "There is more to do where you are: ${name}.",
  hint_place: "There is more to do in a place that you know: ${name}.",
  hint_beyond_here: "Explore onward from where you are: ${name}.",
  hint_beyond: "Explore onward from a place that you know: ${name}.",
  hint_thing: "Think about ${the thing}.",
  hint_new_thing: "Look out for ${a thing}.",
  hint_way: "The way onward is ${way}.",
  hint_choice: "One of the choices on offer leads on.",
  hint_two_choices: "It is either ${words}.",
  hint_wait: "It may only be a matter of time.",
  hint_words: "It takes the right words.",
  hint_no_thing: "It is something to do, and takes no thing to do it with.",
  hint_quoted: '"${words}"',
  hint_command: "Try ${words}.",
  hint_commands: "Try ${words}, then ${things}.",
  hint_unproved: "(This leads to more points. No way has been found to win the whole game.)",
  hint_lost: "The game cannot be won from here. REWIND goes back to where it could.",
  hint_not_found:
    "No way to win has been found from here, though there may be one. REWIND goes back to where one is known.",
  winnable_yes: "Yes, the game can still be won.",
  winnable_no: "No, the game cannot be won from here. REWIND goes back to where it could.",
  winnable_unknown:
    "I cannot tell whether the game can still be won. REWIND goes back to where it is known that it could.",
  already_won: "You have already won.",
  rewound:
    'Went back ${amount} line${if amount != 1}s${end}, to just before "${words}". The game can be won from here. UNDO takes this back.',
  rewind_needless: "The game can still be won from here, so there is no need to go back.",
  rewind_not_found:
    "No way to win has been found from any moment that UNDO can reach. You could load a save, or restart.",
  no_win: "No, this is not a game that can be won.",
  no_assist: "This game leaves that for you to find out.",
});
