import { SCRIPT_NAME } from '#core/sandbox'

const importText = (text) => import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`)

let loads = 0

const host = {
  alive() {},
  load: (source) => importText(`${source}\n// ${loads++}\n//# sourceURL=${SCRIPT_NAME}`),
}

/** A `Sandbox` within the test's own process. It contains nothing, and cannot stop a script that loops. */
export async function sandbox(program, input) {
  const { default: run } = await importText(program)
  return { value: structuredClone(await run(structuredClone(input), host)) }
}
