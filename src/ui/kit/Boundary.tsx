import { CircleAlert } from 'lucide-react'
import { Component, Suspense, type ReactNode } from 'react'
import { Button } from './Button'
import { EmptyState } from './Notice'
import { Loading } from './Progress'
import { toast } from './toast'

interface BoundaryProps {
  /** Begins a sentence: "This screen". */
  what: string
  /** A new value clears the error. */
  resetKey?: unknown
  /** For a part with no room of its own: it vanishes, and a toast says why. */
  quiet?: boolean
  children: ReactNode
}

interface BoundaryState {
  error?: string
  /** Its code did not arrive. React and the browser both remember that until the page is loaded again. */
  unloaded?: boolean
  resetKey?: unknown
}

const loadErrors = new WeakSet<Error>()

window.addEventListener('vite:preloadError', ({ payload }) => loadErrors.add(payload))

/** With the server out of reach, a reload would replace the parts that still work by the browser's error page. */
function reloadIfReachable(): void {
  fetch(location.pathname, { cache: 'no-store' }).then(
    () => location.reload(),
    () =>
      toast('The studio’s server cannot be reached. Check the connection, then try again.', {
        tone: 'error',
      }),
  )
}

/** Keeps a part that is loading, or has crashed, from taking down what lies around it. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {}

  static getDerivedStateFromError(error: unknown): BoundaryState {
    if (!(error instanceof Error)) return { error: String(error), unloaded: false }
    return { error: error.message, unloaded: loadErrors.has(error) }
  }

  static getDerivedStateFromProps({ resetKey }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return resetKey === state.resetKey ? null : { resetKey, error: undefined }
  }

  override componentDidCatch(): void {
    const { what, quiet } = this.props
    if (!quiet) return
    if (this.state.unloaded)
      toast(`${what} could not be loaded.`, {
        tone: 'error',
        action: { label: 'Try again', run: reloadIfReachable },
      })
    else toast(`${what} stopped working: ${this.state.error}`, { tone: 'error' })
  }

  override render(): ReactNode {
    const { what, quiet, children } = this.props
    if (this.state.error === undefined)
      return <Suspense fallback={!quiet && <Loading />}>{children}</Suspense>
    if (quiet) return null
    const { unloaded } = this.state
    const actions = unloaded ? (
      <Button variant="primary" onClick={reloadIfReachable}>
        Try again
      </Button>
    ) : (
      <>
        <Button variant="primary" onClick={() => this.setState({ error: undefined })}>
          Try again
        </Button>
        <Button onClick={() => location.reload()}>Reload the studio</Button>
      </>
    )
    return (
      <div role="alert">
        <EmptyState
          icon={CircleAlert}
          title={`${what} ${unloaded ? 'could not be loaded' : 'stopped working'}`}
          actions={actions}
        >
          <p>Your project is untouched, and the rest of the studio still works.</p>
          <code>{this.state.error}</code>
        </EmptyState>
      </div>
    )
  }
}
