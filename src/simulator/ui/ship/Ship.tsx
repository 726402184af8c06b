import { Download, FileText, Package } from 'lucide-react'
import { slug } from '#core/text'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row, Spacer, Split, Stack, Toolbar } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { Tabs } from '#ui/kit/Tabs'
import { download } from '#ui/kit/transfer'
import { useQueryParam } from '#ui/routing/router'
import { useLiveTask } from '#ui/store/useTask'
import { PACK_FILES, type PackFile } from '../../engine/handover/pack'
import { RulesBar } from '../controls/RuleSliders'
import { tasks } from '../tasks'
import type { ViewProps } from '../useSetup'
import { LibraryUse } from './LibraryUse'
import styles from './ship.module.css'
import { Specification } from './Specification'
import { VectorCases } from './VectorCases'
import { VerifyLog } from './VerifyLog'

const PARTS = [
  { value: 'specification', label: 'Specification' },
  { value: 'vectors', label: 'Vectors' },
  { value: 'javascript', label: 'JavaScript' },
  { value: 'verify', label: 'Verify a log' },
] as const

export function Ship({ setup, change }: ViewProps) {
  const { rules } = setup
  const [linked, setPart] = useQueryParam('part', 'specification')
  const part = PARTS.find(({ value }) => value === linked)?.value ?? 'specification'
  const { result, running, error } = useLiveTask((task) => tasks.run('handover', rules, task), [rules])
  // The last result stays on show while the next is made, but must not be downloaded for it.
  const current = running ? undefined : result
  const waiting = !result && running && (
    <p className="muted">Writing the specification and its test vectors…</p>
  )
  return (
    <>
      <Toolbar label="Handover">
        <RulesBar {...{ setup, change }} />
        {running && <Spinner label="Making the pack" />}
        <Spacer />
        <Button
          variant="primary"
          icon={Package}
          disabled={!current}
          onClick={() =>
            current &&
            download(`${slug(current.rules.name) || 'rules'}-handover.zip`, current.zip, 'application/zip')
          }
        >
          Download the pack
        </Button>
      </Toolbar>
      {error && (
        <Notice tone="error" title="The pack could not be made">
          {error}
        </Notice>
      )}
      <Split sticky inspectorWidth={300} inspector={<PackContents files={current?.files} />}>
        <Panel>
          <Tabs label="Handover" tabs={PARTS} value={part} onChange={setPart}>
            {part === 'specification' && (result ? <Specification blocks={result.specification} /> : waiting)}
            {part === 'vectors' && (result ? <VectorCases vectors={result.vectors} /> : waiting)}
            {part === 'javascript' && <LibraryUse rules={rules} />}
            {part === 'verify' && <VerifyLog rules={rules} />}
          </Tabs>
        </Panel>
      </Split>
    </>
  )
}

function PackContents({ files }: { files?: Map<PackFile, Uint8Array> }) {
  const names = Object.keys(PACK_FILES) as PackFile[]
  return (
    <>
      <Panel title="In the pack" description="For an app in Swift, Kotlin, C# or any other language.">
        <Stack gap={2}>
          {names.map((name) => (
            <Row key={name} className={styles.file}>
              <FileText />
              <div>
                <code>{name}</code>
                <p className="muted small">{PACK_FILES[name]}</p>
              </div>
              <IconButton
                icon={Download}
                label={`Download ${name}`}
                disabled={!files}
                onClick={() => files && download(name, files.get(name)!)}
              />
            </Row>
          ))}
        </Stack>
      </Panel>
      <Panel title="From here to the app">
        <ol className={styles.steps}>
          <li>Send the pack to the app’s programmers.</li>
          <li>They port the specification, until every vector passes.</li>
          <li>Verify a log from the finished app.</li>
        </ol>
      </Panel>
    </>
  )
}
