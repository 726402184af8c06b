import { Download } from 'lucide-react'
import { useState } from 'react'
import { slug } from '#core/text'
import { projectName } from '#project/project'
import { makeReport } from '#project/report/report'
import { usedGames } from '#project/used-games'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Select } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Notice } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { download } from '../../kit/transfer'
import { currentProject, useProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'
import { sandboxFor } from '../../store/scripts'
import { useLiveTask } from '../../store/useTask'
import styles from './export.module.css'

export default function ReportDialog({
  gameId: initial = '',
  onClose,
}: {
  gameId?: string
  onClose: () => void
}) {
  const project = useProject()
  const [chosen, setChosen] = useState(initial)
  const games = usedGames(project)
  const game = games.find(({ id }) => id === chosen)
  const { result, running, error } = useLiveTask(
    async ({ signal }) => {
      const ratings = await settledRatings((item) => !game || item.game === game.id)
      signal.throwIfAborted()
      return makeReport(currentProject(), ratings, {
        gameId: game?.id,
        sandboxFor: (script) => sandboxFor(script, signal),
      })
    },
    [project, game],
  )
  const html = running || error ? undefined : result
  const name = `${slug(game?.name ?? projectName(project)) || 'difficulty'}-report.html`

  function save(): void {
    if (html) download(name, html, 'text/html')
    onClose()
  }
  const footer = (
    <>
      {html && (
        <span className={styles.summary}>
          <code>{name}</code>, {formatNumber(Math.ceil(html.length / 1000))} kB
        </span>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" icon={Download} disabled={!html} onClick={save}>
        Download
      </Button>
    </>
  )
  return (
    <Dialog
      title="Report"
      description="One file that opens in any browser, needs no network and prints well."
      size="xl"
      onClose={onClose}
      footer={footer}
    >
      {games.length > 1 && (
        <Select
          label="Report on"
          hideLabel
          className={styles.scope}
          value={game?.id ?? ''}
          onChange={setChosen}
          options={[
            { value: '', label: 'The whole project' },
            ...games.map(({ id, name: label }) => ({ value: id, label })),
          ]}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <div className={styles.paper}>
        {running && <Spinner label="Measuring and drawing" />}
        {html && <ReportPreview html={html} />}
      </div>
    </Dialog>
  )
}

/** In a frame with no base address of its own, a link within the report would load the studio. */
function ReportPreview({ html }: { html: string }) {
  return (
    <iframe
      title="The report"
      sandbox=""
      srcDoc={html.replace('<head>', '<head><base href="about:srcdoc">')}
    />
  )
}
