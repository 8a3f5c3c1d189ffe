import { sumBy } from 'es-toolkit';
import type { Speech } from '../../state/core/tasks';
import { codeOf } from '../../text/system-errors';
import { powershell } from './powershell';
import { espeak, say } from './programs';
import { STUCK, Unheard, type Voice } from './voice';

/** The voices to try, in order. */
function voicesOn(platform: NodeJS.Platform): Voice[] {
  if (platform === 'darwin') return [say()];
  return platform === 'win32' ? [powershell()] : [espeak('espeak-ng'), espeak('espeak')];
}

/** Far longer than the slowest voice takes, so that only one that is stuck is cut off. */
const timeoutMs = ({ phrases }: Speech): number =>
  15_000 + 150 * sumBy(phrases, ({ words }) => words.length);

function whySilent(error: unknown): string {
  if (error instanceof Unheard) return error.message;
  return codeOf(error) === 'ENOENT'
    ? 'no speech program, such as espeak-ng, was found'
    : 'the speech program cannot be run';
}

/** Speaks through the system's own speech. New words cut the last ones off. */
export class Speaker {
  #voices = voicesOn(process.platform);
  #speaking: AbortController | undefined;

  /**
   * Resolves once the words are spoken, are cut off or cannot be spoken.
   * `onSilence` is called once at most, when it turns out that nothing here can speak.
   */
  async speak(speech: Speech, onSilence: (reason: string) => void): Promise<void> {
    const [voice, ...others] = this.#voices;
    if (!voice) return;
    this.stop();
    const speaking = (this.#speaking = new AbortController());
    const watchdog = setTimeout(() => speaking.abort(STUCK), timeoutMs(speech));
    try {
      for (const phrase of speech.phrases) {
        if (!speaking.signal.aborted) await voice(phrase, speech.isSlow, speaking.signal);
      }
    } catch (error) {
      if (speaking.signal.aborted) return;
      this.#voices = error instanceof Unheard ? [] : others;
      if (this.#voices.length > 0) return this.speak(speech, onSilence);
      onSilence(`There is no voice, so the calls are not spoken: ${whySilent(error)}.`);
    } finally {
      clearTimeout(watchdog);
    }
  }

  stop(): void {
    this.#speaking?.abort();
  }
}
