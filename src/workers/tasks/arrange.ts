import { arrange } from '#core/arrange/arrange'
import type { Layout } from '#core/arrange/puzzle'

export { fill } from '#core/arrange/fill'

export function propose({ layout, smooth }: { layout: Layout; smooth: boolean }) {
  return arrange(layout, smooth)
}
