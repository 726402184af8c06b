import { createReadStream } from 'node:fs'
import type * as z from 'zod'
import { inFile } from '#core/result'
import { parseJsonWith } from '#core/schema'
import { decodeText } from '#core/text'
import { orRefuse, Refusal } from './exit'

const MAX_INPUT_MB = 256

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  EISDIR: 'This is a folder, not a file',
  ENOTDIR: 'This is a file, not a folder',
  EEXIST: 'This is a file, not a folder',
  EACCES: 'Permission is denied',
  ENOSPC: 'The disk is full',
}

export function fileRefusal(file: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException
  return new Refusal({ file, cause: FILE_FAULTS[code] ?? message })
}

/** What messages call an input. */
export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path
}

/** A file, or standard input for `-`, piece by piece. */
export async function* inputChunks(path: string): AsyncGenerator<Uint8Array> {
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
  return Buffer.concat(chunks)
}

export async function readJsonInput<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return orRefuse(inFile(inputName(path), parseJsonWith(schema, decodeText(await readInput(path)))))
}
