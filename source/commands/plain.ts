import { setImmediate, setTimeout } from 'node:timers/promises';
import { Quit, type Dialogue } from '../plain/dialogue';
import { documentOf, gameCodeLines, plainGameOf, resultSoFar } from '../plain/games';
import { readProgrammeFile } from '../services/readers/programme-file';
import { typedPath } from '../services/storage/paths';
import { Speaker } from '../services/voice/speaker';
import type { GameRecord } from '../state/core/records';
import type { SaveNews } from '../state/core/screens';
import { describeCopy } from '../state/core/session';
import type { OpenedSave } from '../state/core/tasks';
import { isFinished } from '../state/games/games';
import { isAtTerminal } from '../terminal/capabilities';
import { LineReader, withoutEcho } from '../terminal/line-reader';
import { exitCodeAfter, whenStopped } from '../terminal/signals';
import { refuse } from '../text/input-error';
import type { PlayFlags } from './flags';
import { print, printJson, remarked } from './output';
import { howToGoOn, type Storage } from './storage';

/** Plays in lines of text, or silently for `--json`. `setUp` may ask questions of its own. */
export async function playPlain(
  setUp: (dialogue: Dialogue) => Promise<OpenedSave>,
  flags: PlayFlags,
  storage: Storage,
): Promise<number> {
  const { keeper } = storage;
  const reader = new LineReader();
  const speaker = new Speaker();
  let lastLine: string | undefined;
  const dialogue: Dialogue = {
    say: (...lines) => {
      if (!flags.json) print(flags, lines);
      lastLine = lines.at(-1) ?? lastLine;
    },
    inSecret: withoutEcho,
    hear: async () =>
      (await reader.next()) ??
      refuse(
        `The input ended before the game did, at: ${lastLine}\nGive an answer on each line, or add --auto.`,
      ),
  };
  const isSaved = !flags.noSave && !flags.json && isAtTerminal();
  const onNews = (news: SaveNews): void =>
    dialogue.say(
      news.type === 'save-copied' ? describeCopy(news.to) : (news.message ?? 'Saving works again.'),
    );
  let latest: GameRecord | undefined;
  let saveId = '';

  const playThrough = async (): Promise<undefined> => {
    const { id, record, note, secondsPerCall, copyOf } = await setUp(dialogue);
    const onChange = (changed: GameRecord): void => {
      latest = changed;
      if (isSaved) keeper.save(id, { secondsPerCall, copyOf, record: changed }, onNews);
    };
    [latest, saveId] = [record, id];
    if (!isFinished(record)) onChange(record);
    if (note !== undefined) dialogue.say(note);
    const opening = gameCodeLines(record);
    if (!reader.hasRead) dialogue.say(...opening);
    await plainGameOf(record).play(record, {
      dialogue,
      isAuto: Boolean(flags.auto || flags.json),
      isSilent: Boolean(flags.json),
      isAtTerminal: isAtTerminal(),
      showsCards: Boolean(flags.showCards) && !flags.json,
      secondsPerCall: flags.json || !flags.isPaced ? undefined : secondsPerCall,
      onChange,
      speak: (speech) => speaker.speak(speech, dialogue.say),
      packs: () => storage.remembered().packs,
      readProgramme: (path, variant) =>
        remarked(
          readProgrammeFile(typedPath(path), { variant, own: storage.remembered().ownPatterns }),
        ),
      wait: (ms) => (ms > 0 ? setTimeout(ms) : setImmediate()),
    });
    if (opening.length === 0) dialogue.say(...gameCodeLines(latest));
    if (flags.json) printJson(documentOf(latest));
  };

  try {
    const signal = await Promise.race([playThrough(), whenStopped()]);
    if (signal === undefined) return 0;
    if (signal !== 'SIGINT' || !isAtTerminal() || flags.json) return exitCodeAfter(signal);
    throw new Quit();
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    if (latest) print(flags, ['', ...resultSoFar(latest)]);
  } finally {
    dialogue.say = () => undefined;
    speaker.stop();
    await keeper.close();
  }
  if (latest) print(flags, howToGoOn(storage, saveId, latest));
  return 0;
}
