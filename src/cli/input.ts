import { createReadStream, existsSync, fstatSync } from 'node:fs'
import type * as z from 'zod'
import { decodingProblems } from '#core/encoding'
import { parseJsonWith } from '#core/parse-json'
import { inFile } from '#core/result'
import { decodeText } from '#core/text'
import { fileRefusal, orRefuse, Refusal } from './exit'
import { realPath } from './links'
import { printProblem } from './output'
import { notePiped, noteUse } from './uses'

const MAX_INPUT_MB = 256

/** What messages call an input. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path
}

/** A file, or standard input for `-`, piece by piece. */
export async function* inputChunks(path: string): AsyncGenerator<Uint8Array> {
  // This refuses a broken link by its name.
  if (path !== '-' && !existsSync(path)) realPath(path)
  noteUse(path === '-' ? 0 : path, { name: inputName(path), role: 'input' })
  try {
    yield* path === '-' ? process.stdin : createReadStream(path)
  } catch (error) {
    throw fileRefusal(inputName(path), error)
  }
}

export async function readInput(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of inputChunks(path)) {
    size += chunk.length
    if (size > MAX_INPUT_MB * 2 ** 20) {
      throw new Refusal({ file: inputName(path), cause: `The input is over the limit of ${MAX_INPUT_MB} MB` })
    }
    chunks.push(chunk)
  }
  const bytes = Buffer.concat(chunks)
  if (path === '-' && !fstatSync(0).isFile()) notePiped(inputName(path), bytes)
  return bytes
}

/** Text that users bring, in the encoding that `--encoding` names. */
export async function readTextInput(path: string, encoding: string | undefined): Promise<string> {
  const text = decodeText(await readInput(path), encoding)
  for (const problem of decodingProblems(inputName(path), text)) printProblem('warning', problem)
  return text
}

/** A model, a recipe or a script, to which `--encoding` does not apply. */
export async function readUtf8Input(path: string): Promise<string> {
  const text = decodeText(await readInput(path))
  for (const problem of decodingProblems(inputName(path), text)) {
    printProblem('warning', { ...problem, fix: 'Save the file as UTF-8.' })
  }
  return text
}

export async function readJsonInput<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return orRefuse(inFile(inputName(path), parseJsonWith(schema, await readUtf8Input(path))))
}
