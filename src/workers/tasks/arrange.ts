import { arrange, type Goal, type Layout } from '#core/arrange/arrange'

export { fill } from '#core/arrange/fill'

export function propose({ layout, goal }: { layout: Layout; goal: Goal }) {
  return arrange(layout, goal)
}
