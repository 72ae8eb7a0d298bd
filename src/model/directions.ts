/** Other ways in which a world file may spell a direction, whatever the language of the game. */
export const directionSpellings: ReadonlyMap<string, string> = new Map(
  Object.entries({
    north: "n northward northwards",
    south: "s southward southwards",
    east: "e eastward eastwards",
    west: "w westward westwards",
    northeast: "ne north-east",
    northwest: "nw north-west",
    southeast: "se south-east",
    southwest: "sw south-west",
    up: "u upward upwards",
    down: "d downward downwards",
  }).flatMap(([direction, others]) => others.split(" ").map((other) => [other, direction])),
);
