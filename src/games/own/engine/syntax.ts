import { parse, type Position } from 'acorn'

/** Line and column count from 1. */
export interface SyntaxProblem {
  line: number
  column: number
  cause: string
}

const IMPORTS = ['ImportDeclaration', 'ImportExpression', 'ExportAllDeclaration']
/** Walking the tree takes as long as parsing does, and an editor asks on each keystroke. */
const MAY_IMPORT = /\bimport\b|(?<!\.)\bfrom\s*['"/]/
const NO_IMPORTS = 'A rules script cannot import anything. Put all that it needs in this one file.'

/** Why a script cannot be loaded. Nothing of it runs. */
export function syntaxProblem(source: string): SyntaxProblem | undefined {
  try {
    const tree = parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true })
    const place = MAY_IMPORT.test(source) ? firstImport(tree) : undefined
    return place && problemAt(place, NO_IMPORTS)
  } catch (error) {
    if (error instanceof RangeError)
      return problemAt({ line: 1, column: 0 }, 'The script is nested too deeply.')
    const { loc, message } = error as SyntaxError & { loc: Position }
    return problemAt(loc, `${message.replace(/ \(\d+:\d+\)$/, '')}.`)
  }
}

function problemAt({ line, column }: Position, cause: string): SyntaxProblem {
  return { line, column: column + 1, cause }
}

function firstImport(tree: unknown): Position | undefined {
  if (typeof tree !== 'object' || tree === null) return undefined
  const node = tree as { type: string; source?: unknown; loc: { start: Position } }
  if (IMPORTS.includes(node.type) || (node.type === 'ExportNamedDeclaration' && node.source))
    return node.loc.start
  for (const child of Object.values(node)) {
    const place = firstImport(child)
    if (place) return place
  }
  return undefined
}
