import { defineMessages } from "../../model/language/message.js";

export const mapMessages = defineMessages({
  map_key_door: "# is a door.",
  map_key_untried: "? is a way that you have not explored.",
  map_key_maze: "~ leads into a maze.",
  map_key_signpost: "A name in curly brackets is in another part of the map.",
  // Beside a dotted line, where there is room for four letters.
  map_up: "up",
  map_down: "down",
  map_in: "in",
  map_out: "out",
  map_region: "Around ${name}:",
  map_in_maze: "You are somewhere in a maze, which no map can show.",
  map_ways: "From ${name}: ${words}.",
  map_way: "${word} to ${name}",
  map_way_untried: "${word} (not explored)",
  map_way_maze: "${word} into a maze",
});
