// The states that a search has found, and has yet to go on from.
import { createList, type IntegerList, itemAt, push } from "../../state/search/integer-list.js";
import { blend, type Rating } from "./novelty.js";

/** First in, first out. */
interface Queue extends Rating {
  readonly nodes: IntegerList;
  next: number;
}

interface Frontier {
  /** One for each rating that has any nodes, the best first. */
  readonly queues: Queue[];
  taken: number;
}

export const createFrontier = (): Frontier => ({ queues: [], taken: 0 });

const byPromise = (one: Rating, other: Rating): number => one.novelty - other.novelty || other.progress - one.progress;

export function enqueue({ queues }: Frontier, rating: Rating, node: number): void {
  let queue = queues.find((each) => byPromise(each, rating) === 0);
  if (!queue) {
    queue = { ...rating, nodes: createList(), next: 0 };
    queues.push(queue);
    queues.sort(byPromise);
  }
  push(queue.nodes, node);
}

/** Now and then it takes from any queue at all, since what looks like progress may be a dead end with many states. */
export function dequeue(frontier: Frontier): number | undefined {
  const { queues } = frontier;
  frontier.taken += 1;
  const place = frontier.taken % 4 === 0 ? (blend(frontier.taken, 0) >>> 0) % queues.length : 0;
  const queue = queues[place];
  if (!queue) return undefined;
  queue.next += 1;
  if (queue.next === queue.nodes.length) queues.splice(place, 1);
  return itemAt(queue.nodes, queue.next - 1);
}
