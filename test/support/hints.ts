/** Types each suggestion in turn, and gives the last reply. */
export function followHints(game, word = "hint") {
  let reply = game.opening;
  for (let step = 0; step < 500 && !reply.ended; step += 1) {
    const hint = [word, word, word].map(game.send).at(-1);
    if (hint.suggestion === undefined) return hint;
    reply = game.send(hint.suggestion);
  }
  return reply;
}
