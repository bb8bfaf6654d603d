import { NONE } from "../cover/circuit.js";
import { areLinked, type Links } from "../cover/links.js";
import type { EdgeGraph } from "./edges.js";
import { Region } from "./region.js";
import { StrongParts } from "./strong-parts.js";
import { OPEN, type Conflict, type Rule, type Trail } from "./trail.js";

/** A flood follows the arrows or goes against them. */
const FORWARD = 0;
const BACKWARD = 1;

/**
 * A tour is a cover, so this rule keeps one cover that agrees with the trail. Read each edge as an
 * arrow away from its end whose colour equals its value in the cover. Any other cover differs from
 * this one by cycles of arrows, so an edge on no such cycle has the same value in them all.
 */
export class CoverRule implements Rule {
  readonly inCover: Uint8Array;
  private readonly graph: EdgeGraph;
  private readonly trail: Trail;
  private readonly strongParts: StrongParts;
  private readonly regions: Region[];
  /** The edge by which a flood came to each vertex. */
  private readonly arrivals: Int32Array;

  constructor(graph: EdgeGraph, trail: Trail, links: Links) {
    const { size, edgeCount, ends } = graph;
    this.graph = graph;
    this.trail = trail;
    this.inCover = new Uint8Array(edgeCount).map((_, edge) =>
      Number(areLinked(links, ends[2 * edge], ends[2 * edge + 1])),
    );
    this.strongParts = new StrongParts(graph);
    this.regions = [new Region(size), new Region(size)];
    this.arrivals = new Int32Array(size);
  }

  /** Makes the cover agree with a settled edge, and keeps it agreeing wherever it did. */
  propagate(edge: number): Conflict | undefined {
    const { inCover, trail } = this;
    if (inCover[edge] === trail.values[edge]) return undefined;
    if (!this.flood(edge, FORWARD, trail.length))
      return [edge, ...this.shortestFence(edge, trail.length)];
    const { ends } = this.graph;
    const head = ends[2 * edge + 1 - inCover[edge]];
    for (let vertex = ends[2 * edge + inCover[edge]]; vertex !== head;) {
      const arrival = this.arrivals[vertex];
      vertex = ends[2 * arrival + inCover[arrival]];
      inCover[arrival] ^= 1;
    }
    inCover[edge] ^= 1;
    return undefined;
  }

  /** Settles each open edge that has one value in every cover. The cover must agree by now. */
  settleCommonEdges(): void {
    const { inCover, trail } = this;
    const { edgeCount, ends } = this.graph;
    const { parts } = this.strongParts;
    this.strongParts.find(trail.values, inCover);
    for (let edge = 0; edge < edgeCount; edge++) {
      if (trail.values[edge] !== OPEN || parts[ends[2 * edge]] === parts[ends[2 * edge + 1]])
        continue;
      trail.settle(edge, inCover[edge], this, NONE);
    }
  }

  explain(edge: number): number[] {
    const before = this.trail.places[edge];
    this.flood(edge, FORWARD, before);
    return this.shortestFence(edge, before);
  }

  /** After a forward flood has failed: what hems it in, or the backward one if that is less. */
  private shortestFence(edge: number, before: number): number[] {
    this.flood(edge, BACKWARD, before);
    const [ahead, behind] = [this.fence(FORWARD), this.fence(BACKWARD)];
    return ahead.length <= behind.length ? ahead : behind;
  }

  /**
   * Whether a cycle of arrows passes through the edge. It may not flip an edge that agrees with the
   * cover and was settled before the given place on the trail.
   */
  private flood(through: number, direction: number, before: number): boolean {
    const { inCover, arrivals } = this;
    const { colours, offsets, neighbours, edges, ends } = this.graph;
    const { values, places } = this.trail;
    const region = this.regions[direction];
    const goal = ends[2 * through + (inCover[through] ^ direction)];
    region.restartFrom(ends[2 * through + (inCover[through] ^ direction ^ 1)]);
    for (let next = 0; next < region.size; next++) {
      const vertex = region.members[next];
      const leaving = colours[vertex] ^ direction;
      for (let at = offsets[vertex]; at < offsets[vertex + 1]; at++) {
        const edge = edges[at];
        if (inCover[edge] !== leaving || region.has(neighbours[at])) continue;
        if (values[edge] === leaving && places[edge] < before) continue;
        arrivals[neighbours[at]] = edge;
        if (neighbours[at] === goal) return true;
        region.add(neighbours[at]);
      }
    }
    return false;
  }

  /** The settled edges that stopped a flood, but for those that hold whatever is guessed. */
  private fence(direction: number): number[] {
    const { colours, offsets, neighbours, edges } = this.graph;
    const region = this.regions[direction];
    const fence: number[] = [];
    for (let next = 0; next < region.size; next++) {
      const vertex = region.members[next];
      const leaving = colours[vertex] ^ direction;
      for (let at = offsets[vertex]; at < offsets[vertex + 1]; at++) {
        if (this.inCover[edges[at]] !== leaving || region.has(neighbours[at])) continue;
        if (this.trail.levels[edges[at]] > 0) fence.push(edges[at]);
      }
    }
    return fence;
  }
}
