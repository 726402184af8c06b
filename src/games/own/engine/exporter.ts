import type { Exporter } from '#core/exporter'
import { withSymbolNames } from './drawing/looks'
import { stillOf } from './drawing/still'
import { levelSchema } from './level'
import type { OwnModel } from './model'
import { legendOf } from './play'
import { writeSource } from './sources/write/source'

export const exporter: Exporter<OwnModel> = {
  source: writeSource,
  async pictures({ rules, symbolNames }, sandbox) {
    // Measuring reports what is wrong with a script. A picture only falls back on its default looks.
    const ofRules = rules && (await legendOf(rules, sandbox).catch(() => undefined))
    const legend = withSymbolNames(ofRules, symbolNames)
    return (content) => {
      const level = levelSchema.safeParse(content).data
      return level && stillOf(level, legend)
    }
  },
}
