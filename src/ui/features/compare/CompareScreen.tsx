import { ArrowLeftRight, ArrowRight, FileArchive, FolderOpen, History } from 'lucide-react'
import { Link } from 'wouter'
import { projectName } from '#project/project'
import { Button } from '../../kit/Button'
import { Grid, Panel, Row, Spacer } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useDelayedFlag } from '../../kit/useDelayedFlag'
import { paths } from '../../routing/paths'
import { navigate, useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { Chooser } from '../import/Chooser'
import styles from './compare.module.css'
import { Comparison } from './Comparison'
import { compareWithFiles, FILES, useVersions, type Version } from './versions'

export default function CompareScreen() {
  const [wanted] = useQueryParam('with')
  const [later, setLater] = useQueryParam('later', 'project')
  const versions = useVersions()
  const version = versions.find(({ id }) => id === wanted)
  const name = useProject(projectName)
  // The restore points and the folder take a moment to come from storage.
  const isGone = useDelayedFlag(wanted !== '' && !version)
  const isSwapped = later !== 'project'
  const sides = [version, { label: name, detail: 'The open project' }]
  const [before, after] = isSwapped ? sides.toReversed() : sides
  return (
    <Page
      title="Compare"
      parent={{ label: 'Projects', href: paths.projects }}
      description="What changed between the open project and another version of it. Comparing changes neither."
    >
      {version && before && after ? (
        <>
          <Panel>
            <Row wrap gap={4}>
              <SideName when="Before" {...before} />
              <ArrowRight className="muted" />
              <SideName when="After" {...after} />
              <Spacer />
              <Row>
                <Button icon={ArrowLeftRight} onClick={() => setLater(isSwapped ? 'project' : 'other')}>
                  Swap
                </Button>
                <Button onClick={() => navigate(paths.compare())}>Choose another</Button>
              </Row>
            </Row>
          </Panel>
          <Comparison key={version.id} version={version} isSwapped={isSwapped} />
        </>
      ) : (
        (wanted === '' || isGone) && <VersionPicker versions={versions} gone={wanted} />
      )}
    </Page>
  )
}

function SideName({ when, label, detail }: { when: string; label: string; detail: string }) {
  return (
    <div className={styles.side}>
      <span className={styles.when}>{when}</span>
      <strong className="truncate">{label}</strong>
      <span className="muted small">{detail}</span>
    </div>
  )
}

function VersionPicker({ versions, gone }: { versions: readonly Version[]; gone: string }) {
  const iconOf = ({ id, handle }: Version) =>
    id === FILES ? <FileArchive /> : handle ? <FolderOpen /> : <History />
  return (
    <>
      {gone && (
        <Notice>
          {gone === FILES
            ? 'A browser keeps no chosen files through a reload, so choose them again.'
            : 'The open project has no such restore point or folder. Choose another version.'}
        </Notice>
      )}
      <Grid min={380} className={styles.picker}>
        <Chooser onFiles={compareWithFiles}>
          <strong>Drop a project’s zip or folder here</strong>
          <span className="muted">It is only read, and nothing in it is imported.</span>
        </Chooser>
        <Panel flush title="Versions at hand">
          {versions.length === 0 ? (
            <p className={styles.none}>
              There is none yet. A restore point is kept before each import and model change, and a folder
              that you save to is listed here too.
            </p>
          ) : (
            <ul className={styles.list}>
              {versions.map((version) => (
                <li key={version.id}>
                  <Link href={paths.compare(version.id)} className={styles.version}>
                    {iconOf(version)}
                    <strong className="truncate">{version.label}</strong>
                    <span className="muted small">{version.detail}</span>
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Panel>
      </Grid>
    </>
  )
}
