import { withRoom } from '../rules/rows'

/** A binary heap of nodes, lowest priority first. Of equals the newest comes first, so a plateau is crossed depth first. */
export class Frontier {
  size = 0
  private priorities = new Float64Array(256)
  private nodes = new Int32Array(256)

  get lowest(): number {
    return this.size > 0 ? this.priorities[0]! : Infinity
  }

  /** Nodes must come in rising order. */
  push(node: number, priority: number): void {
    if (this.size === this.nodes.length) {
      this.nodes = withRoom(this.nodes, this.size + 1)
      this.priorities = withRoom(this.priorities, this.size + 1)
    }
    const { nodes, priorities } = this
    let at = this.size++
    for (let parent = (at - 1) >> 1; at > 0 && priority <= priorities[parent]!; parent = (at - 1) >> 1) {
      nodes[at] = nodes[parent]!
      priorities[at] = priorities[parent]!
      at = parent
    }
    nodes[at] = node
    priorities[at] = priority
  }

  pop(): number {
    const { nodes, priorities } = this
    const first = nodes[0]!
    const last = --this.size
    let at = 0
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++
      if (!this.precedes(child, last)) break
      nodes[at] = nodes[child]!
      priorities[at] = priorities[child]!
      at = child
    }
    nodes[at] = nodes[last]!
    priorities[at] = priorities[last]!
    return first
  }

  private precedes(a: number, b: number): boolean {
    const lead = this.priorities[b]! - this.priorities[a]!
    return lead > 0 || (lead === 0 && this.nodes[a]! > this.nodes[b]!)
  }
}
