import { Download, Eye, History } from 'lucide-react'
import { useState } from 'react'
import { makeJson } from '#core/json'
import type { Model } from '#core/model'
import { modelChanges } from '#core/model-changes'
import { count } from '#core/text'
import { versionsOf } from '#project/model-versions'
import type { ProjectGame } from '#project/project'
import { Badge } from '../../kit/Badge'
import { Button, IconButton } from '../../kit/Button'
import { DataTable } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { Panel, Row, Section } from '../../kit/Layout'
import { ChangeTable } from './ChangeTable'
import { downloadModel } from './modelFile'
import { settingTrail } from './settingWords'
import { useVocabulary } from './useVocabulary'

interface VersionsProps {
  game: ProjectGame
  /** Opens the preview of saving this model as the next version. */
  onRestore: (model: Model) => void
}

export function Versions({ game, onRestore }: VersionsProps) {
  const [viewed, setViewed] = useState<Model>()
  const vocabulary = useVocabulary(game.id)
  const models = versionsOf(game).reverse()
  function summaryOf(model: Model, at: number): string {
    const earlier = models[at + 1]
    if (!earlier) return 'The first version'
    const changes = modelChanges(earlier, model)
    const summary = `${count(changes.length, 'change')} since ${earlier.modelVersion}`
    const settings = new Set(changes.flatMap((change) => settingTrail(change, vocabulary).slice(0, 1)))
    return settings.size > 0 ? `${summary}: ${[...settings].join(', ')}` : summary
  }
  return (
    <Panel
      flush
      title="Versions"
      description="Restoring an earlier version saves a copy of it as the next one, so no rating’s version ever changes its meaning."
    >
      <DataTable
        label="Model versions"
        rows={models}
        columns={[
          {
            header: 'Version',
            cell: (model) => (
              <Row>
                <b>{model.modelVersion}</b>
                {model === game.model && <Badge tone="info">Current</Badge>}
              </Row>
            ),
          },
          { header: 'History', cell: (model, at) => <span className="muted">{summaryOf(model, at)}</span> },
          {
            header: <span className="visually-hidden">Actions</span>,
            cell: (model) => (
              <Row justify="flex-end" gap={1}>
                {model !== game.model && (
                  <Button
                    size="sm"
                    icon={History}
                    aria-label={`Restore ${model.modelVersion}`}
                    onClick={() => onRestore(model)}
                  >
                    Restore
                  </Button>
                )}
                <IconButton
                  size="sm"
                  icon={Eye}
                  label={`View ${model.modelVersion}`}
                  onClick={() => setViewed(model)}
                />
                <IconButton
                  size="sm"
                  icon={Download}
                  label={`Export ${model.modelVersion}`}
                  onClick={() => downloadModel(game.id, model)}
                />
              </Row>
            ),
          },
        ]}
      />
      {viewed && (
        <Dialog title={`Model ${viewed.modelVersion}`} size="lg" onClose={() => setViewed(undefined)}>
          {viewed !== game.model && (
            <Section title="How it differs from the current model">
              <ChangeTable
                gameId={game.id}
                changes={modelChanges(viewed, game.model)}
                from={viewed.modelVersion}
                to={game.model.modelVersion}
              />
            </Section>
          )}
          <pre>{makeJson(viewed)}</pre>
        </Dialog>
      )}
    </Panel>
  )
}
