import type { Command } from 'commander'
import type { Formats } from '#project/files/formats'
import { registerSimulate } from './simulate'

export async function register(
  program: Command,
  loadFormats: () => Promise<Formats>,
  called?: string,
): Promise<void> {
  const adaptive = program.command('adaptive').description('simulate, tune, fit and ship adaptive difficulty')
  registerSimulate(adaptive)
  // The others need the log reader and the formats, which take as long to load as thousands of children to simulate.
  if (called === 'simulate') return
  const [formats, { registerTune }, { registerReplay }, { registerFit }, { registerHandover }] =
    await Promise.all([
      loadFormats(),
      import('./tune'),
      import('./replay'),
      import('./fit'),
      import('./handover'),
    ])
  for (const add of [registerTune, registerReplay, registerFit, registerHandover]) add(adaptive, formats)
}
