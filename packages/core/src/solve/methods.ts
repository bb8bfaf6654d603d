import { cover } from "../cover/cover.js";
import { exact } from "../exact/exact.js";
import type { Meter } from "../model/budget.js";
import type { Answer, Method, MethodName, Task } from "../model/method.js";

/** The methods of `auto`, in the order in which they are tried. The list has no end. */
function* methods(): Generator<Method, never> {
  // Nobody can tell beforehand which of these suits a board, so they take turns of growing length.
  for (let effort = 1; ; effort *= 4) {
    yield cover(50 * effort);
    yield exact(200 * effort);
  }
}

/** Settles a task by the first method that can. The meter throws if the budget runs out first. */
export function decide(task: Task, meter: Meter): Answer & { method: MethodName } {
  for (const remaining = methods(); ;) {
    const method = remaining.next().value;
    const answer = method.attempt(task, meter);
    if (answer) return { ...answer, method: method.name };
  }
}
