// Ink hides its prompt when CI is set, and a player may have it set.
export default false;
