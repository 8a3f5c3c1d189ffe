import { once } from 'es-toolkit';
import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { Unheard, type Voice } from './voice';

const NO_SOUND =
  /^error: |cannot find card|Unknown PCM default|no (sound|audio) device|cannot open (the )?audio/im;
/** The voices of macOS that are jokes or robots. Its list does not mark them. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

const LISTING_TIMEOUT_MS = 5000;

/** The voice of `espeak-ng` or `espeak`, which take a language's code as the name of a voice. */
export const espeak = (command: string): Voice =>
  programVoice(command, '-s', (language) => Promise.resolve(language.toLowerCase()));

/** The voice of `say`, which takes only a voice's name. It lists them in lines such as `Paulina  es_MX  # Hola`. */
export function say(): Voice {
  const listing = once(() =>
    promisify(execFile)('say', ['-v', '?'], { timeout: LISTING_TIMEOUT_MS }).then(
      ({ stdout }) => [...stdout.matchAll(/^(.+?) +([a-z]{2,3})[_-](\w+) +#/gm)],
      () => [],
    ),
  );
  return programVoice('say', '-r', async (code) => {
    // A language alone means its home country: French is that of France.
    const { language, region } = new Intl.Locale(code).maximize();
    const voices = (await listing()).filter(
      (voice) => voice[2] === language && !NOVELTY.test(voice[1]!),
    );
    return (voices.find((voice) => voice[3] === region) ?? voices[0])?.[1];
  });
}

/** A program that is run for each phrase. Where a language's voice fails, the usual one takes over. */
function programVoice(
  command: string,
  rateFlag: string,
  nameFor: (language: string) => Promise<string | undefined>,
): Voice {
  const lacking = new Set<string>();
  return async ({ words, language }, isSlow, signal) => {
    // A space goes before a leading dash, which the program would take for an option.
    const parameters = [...(isSlow ? [rateFlag, '120'] : []), words.replace(/^-/, ' -')];
    const name = language && (await nameFor(language));
    if (name && !lacking.has(name)) {
      try {
        return await run(command, ['-v', name, ...parameters], signal);
      } catch {
        lacking.add(name);
      }
    }
    return run(command, parameters, signal);
  };
}

function run(command: string, parameters: string[], signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve();
    const child = spawn(command, parameters, { stdio: ['ignore', 'ignore', 'pipe'] });
    signal.addEventListener('abort', () => {
      // A process that failed to start has no id, and killing that would signal our own group.
      if (child.pid) child.kill('SIGKILL');
      resolve();
    });
    // With no sound device, espeak-ng only complains, and exits as if it had spoken.
    child.stderr?.on('data', (complaint: Buffer) => {
      if (NO_SOUND.test(String(complaint))) {
        reject(new Unheard(`${command} cannot reach a sound device, so it would not be heard`));
      }
    });
    child.on('error', reject);
    child.on('close', (status) => (status ? reject(new Unheard(`${command} failed`)) : resolve()));
  });
}
