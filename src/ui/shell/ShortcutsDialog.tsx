import { Fragment, useState } from 'react'
import { Dialog } from '../kit/Dialog'
import { Keys } from '../kit/Keys'
import { Grid, Section } from '../kit/Layout'
import { boundShortcuts } from '../kit/shortcuts'
import { Facts } from '../kit/Stat'

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const [shortcuts] = useState(boundShortcuts)
  const factsOf = (everywhere: boolean) =>
    shortcuts
      .filter((shortcut) => shortcut.everywhere === everywhere)
      .map(({ label, keys }) => ({
        label,
        value: keys.map((spelled, at) => (
          <Fragment key={spelled}>
            {at > 0 && <span className="muted small"> or </span>}
            <Keys keys={spelled} />
          </Fragment>
        )),
      }))
  const here = factsOf(false)
  return (
    <Dialog title="Keyboard shortcuts" size={here.length > 6 ? 'lg' : 'md'} onClose={onClose}>
      <Grid gap={5} min={320}>
        <Section title="On this screen">
          {here.length > 0 ? (
            <Facts facts={here} />
          ) : (
            <p className="muted">It has none of its own. Tab reaches every control.</p>
          )}
        </Section>
        <Section title="Everywhere">
          <Facts facts={factsOf(true)} />
        </Section>
      </Grid>
    </Dialog>
  )
}
