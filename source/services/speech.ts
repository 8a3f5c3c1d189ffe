import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Speech } from '../state/app/speech';
import { codeOf } from '../text/system-errors';

/** A speech program, as the command line that makes it say something. */
type Voice = (speech: Speech) => [command: string, ...parameters: string[]];

// The words reach PowerShell through its environment, so they are never part of a script.
const powershellScript = (rate: number): string =>
  `Add-Type -AssemblyName System.Speech; $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; $voice.Rate = ${rate}; $voice.Speak($env:PARLOUR_WORDS)`;

/** A space goes before a leading dash, which the program would take for an option. */
const spokenBy =
  (command: string, rateFlag: string): Voice =>
  ({ words, isSlow }) => [command, ...(isSlow ? [rateFlag, '120'] : []), words.replace(/^-/, ' -')];

const VOICES: Partial<Record<NodeJS.Platform, Voice[]>> = {
  darwin: [spokenBy('say', '-r')],
  win32: [
    ({ isSlow }) => [
      'powershell',
      '-NoProfile',
      '-NonInteractive',
      '-Command',
      powershellScript(isSlow ? -3 : 0),
    ],
  ],
};
const OTHER_VOICES = [spokenBy('espeak-ng', '-s'), spokenBy('espeak', '-s')];
const NO_SOUND =
  /^error: |cannot find card|Unknown PCM default|no (sound|audio) device|cannot open (the )?audio/im;

/** Far longer than the slowest voice takes, so that only one that is stuck is cut off. */
const timeoutMs = ({ words }: Speech): number => 15_000 + 150 * words.length;

/** Speaks through the system's own speech. New words cut the last ones off. */
export class Speaker {
  #voices = VOICES[process.platform] ?? OTHER_VOICES;
  #speaking: ChildProcess | undefined;

  /**
   * Resolves once the words are spoken, are cut off or cannot be spoken.
   * `onSilence` is called once at most, when it turns out that nothing here can speak.
   */
  async speak(speech: Speech, onSilence: (reason: string) => void): Promise<void> {
    const [voice, ...others] = this.#voices;
    if (!voice) return;
    this.stop();
    const [command, ...parameters] = voice(speech);
    const giveUp = (reason: string, remaining: Voice[]): void => {
      if (this.#voices[0] !== voice) return;
      this.#voices = remaining;
      if (remaining.length === 0) {
        onSilence(`There is no voice, so the calls are not spoken: ${reason}.`);
      }
    };
    const child = spawn(command, parameters, {
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
      env: { ...process.env, PARLOUR_WORDS: speech.words },
    });
    this.#speaking = child;
    // With no sound device, espeak-ng only complains, and exits as if it had spoken.
    child.stderr?.on('data', (complaint: Buffer) => {
      if (NO_SOUND.test(String(complaint))) {
        giveUp(`${command} cannot reach a sound device, so it would not be heard`, []);
      }
    });

    const watchdog = setTimeout(() => child.kill('SIGKILL'), timeoutMs(speech));
    try {
      await once(child, 'exit');
      if (child.exitCode) giveUp(`${command} failed`, []);
    } catch (error) {
      giveUp(
        codeOf(error) === 'ENOENT'
          ? 'no speech program, such as espeak-ng, was found'
          : `${command} cannot be run`,
        others,
      );
      if (this.#speaking === child) return this.speak(speech, onSilence);
    } finally {
      clearTimeout(watchdog);
    }
  }

  stop(): void {
    // A process that failed to start has no id, and killing that would signal our own group.
    if (this.#speaking?.pid) this.#speaking.kill();
    this.#speaking = undefined;
  }
}
