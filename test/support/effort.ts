/** A random test runs briefly under `npm test`, and at length under `npm run test:slow`. */
export const isThorough = import.meta.env.MODE === "slow";
