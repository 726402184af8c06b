import { useEffect } from 'react'
import type { Language } from '../../engine/rules'

/** Speaks each new line, if the browser has a voice for the language. Voices that need a server are not used. */
export function useVoice(text: string, language: Language, soundOn: boolean): void {
  useEffect(() => {
    if (!soundOn || !('speechSynthesis' in window)) return
    function speak(): void {
      const voice = speechSynthesis
        .getVoices()
        .find(({ lang, localService }) => localService && lang.startsWith(language))
      if (!voice) return
      speechSynthesis.removeEventListener('voiceschanged', speak)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }))
    }
    // Some browsers list their voices only after they are first asked.
    speechSynthesis.addEventListener('voiceschanged', speak)
    speak()
    return () => {
      speechSynthesis.removeEventListener('voiceschanged', speak)
      speechSynthesis.cancel()
    }
  }, [text, language, soundOn])
}
