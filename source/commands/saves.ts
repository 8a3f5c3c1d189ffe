import { describeSave } from '../state/app/saved-games';
import { printable } from '../text/clean';
import { padEnd, widest } from '../text/width';
import { simpleCommand } from './options';
import { print, printJson } from './output';
import { openStorage } from './storage';

export const setUp = simpleCommand({}, async (flags) => {
  const { folder } = openStorage(flags);
  const saves = await folder.list();
  if (flags.json) {
    printJson({
      saves: saves.map(({ id, savedAt, ...save }) => ({
        id,
        file: folder.fileOf(id),
        savedAt,
        ...(save.problem === undefined
          ? {
              game: save.kind,
              progress: save.progress,
              finished: save.finished,
              copyOf: save.copyOf,
            }
          : { problem: save.problem }),
      })),
    });
  } else if (saves.length === 0) {
    print(flags, [`There are no saved games in ${printable(folder.path)}.`]);
  } else {
    const idWidth = widest(saves.map(({ id }) => id));
    print(
      flags,
      saves.map((save) => `${padEnd(save.id, idWidth)}  ${save.playedAt}  ${describeSave(save)}`),
    );
  }
  return 0;
});
