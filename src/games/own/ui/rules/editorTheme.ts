import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { tint } from '#ui/kit/colors'

const control = {
  border: '1px solid var(--line-control)',
  borderRadius: 'var(--radius-sm)',
  background: 'var(--surface)',
  color: 'var(--text)',
  fontSize: 'var(--text-sm)',
}

const chrome = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.65' },
  '.cm-content': { padding: 'var(--space-2) 0 48px' },
  // A line that wraps goes on further in than most lines start.
  '.cm-line': { paddingLeft: 'calc(8ch + 6px)', textIndent: '-8ch' },
  '.cm-cursor, .cm-dropCursor': { borderLeftColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: 'var(--space-3)' },
  '.cm-foldPlaceholder': control,
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)': { background: 'var(--hover)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: tint('var(--accent)', 22),
  },
  '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { background: 'var(--pressed)' },
  '.cm-searchMatch': { background: 'var(--warning-soft)', outline: '1px solid var(--warning)' },
  '.cm-content .cm-line:has(.cm-lintRange, .cm-lintPoint)': {
    background: tint('var(--danger)', 10),
    boxShadow: 'inset 2px 0 var(--danger)',
  },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--danger)' },
  '.cm-panels': { background: 'var(--sunken)', color: 'var(--text)' },
  '.cm-panels-bottom': { borderColor: 'var(--line)' },
  '.cm-textfield, .cm-button, .cm-button:active': control,
  '.cm-tooltip': { border: 'none', background: 'var(--raised)', boxShadow: 'var(--shadow-raised)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent-soft)',
    color: 'var(--accent)',
  },
})

const syntax = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: [tags.string, tags.regexp], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.operator], color: 'var(--text-soft)' },
  { tag: tags.definition(tags.propertyName), fontWeight: '600' },
])

/** Every colour is a token, so one theme serves light and dark. */
export const editorTheme = [chrome, syntaxHighlighting(syntax)]
