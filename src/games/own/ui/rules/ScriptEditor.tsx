import { isolateHistory } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { Annotation, type Text } from '@codemirror/state'
import { EditorView, type ViewUpdate } from '@codemirror/view'
import { basicSetup } from 'codemirror'
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef, type Ref } from 'react'
import { editorTheme } from './editorTheme'
import type { Fault } from './outcomes'
import styles from './Rules.module.css'

export interface ScriptEditorHandle {
  goTo: (place: Pick<Fault, 'line' | 'column'>) => void
}

interface ScriptEditorProps {
  source: string
  /** Undo and redo are not `typed`: they bring back earlier text, whoever wrote it. */
  onChange: (source: string, typed: boolean) => void
  fault: Fault | undefined
  ref: Ref<ScriptEditorHandle>
}

const fromProps = Annotation.define<boolean>()

/** Tab is left unbound, so that it moves the focus as it does everywhere else. */
export default function ScriptEditor({ source, onChange, fault, ref }: ScriptEditorProps) {
  const box = useRef<HTMLDivElement>(null)
  const editor = useRef<EditorView>(null)

  const report = useEffectEvent(({ docChanged, transactions, state }: ViewUpdate) => {
    if (!docChanged || transactions.some((each) => each.annotation(fromProps))) return
    const travelled = transactions.some((each) => each.isUserEvent('undo') || each.isUserEvent('redo'))
    onChange(state.doc.toString(), !travelled)
  })
  const create = useEffectEvent(
    () =>
      new EditorView({
        parent: box.current!,
        doc: source,
        extensions: [
          basicSetup,
          javascript(),
          editorTheme,
          EditorView.lineWrapping,
          // Room for the message below to grow without covering the cursor.
          EditorView.scrollMargins.of(() => ({ bottom: 48 })),
          EditorView.contentAttributes.of({ 'aria-label': 'Rules script', tabindex: '0' }),
          // CodeMirror would insert a dropped file as if it had been typed, and so allow it.
          EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
          EditorView.updateListener.of((update) => report(update)),
        ],
      }),
  )
  useLayoutEffect(() => {
    const view = (editor.current = create())
    return () => view.destroy()
  }, [])

  useLayoutEffect(() => {
    const view = editor.current!
    if (view.state.doc.eq(view.state.toText(source))) return
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: source },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: [fromProps.of(true), isolateHistory.of('full')],
    })
  }, [source])

  const { line, column, message = '' } = fault ?? {}
  useEffect(() => {
    const view = editor.current!
    const marks: Diagnostic[] = line
      ? [{ ...rangeOf(view.state.doc, { line, column }), severity: 'error', message }]
      : []
    view.dispatch(setDiagnostics(view.state, marks))
  }, [source, line, column, message])

  useImperativeHandle(ref, () => ({
    goTo(place) {
      const view = editor.current!
      const { from } = rangeOf(view.state.doc, place)
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: 'center' }),
      })
      view.focus()
    },
  }))

  return <div ref={box} className={styles.editor} />
}

/** From the column, or else from the indent, to the end of the line. */
function rangeOf(doc: Text, { line = 1, column }: Pick<Fault, 'line' | 'column'>) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)))
  const offset = column ? column - 1 : text.length - text.trimStart().length
  return { from: Math.min(from + offset, to), to }
}
