import { orderBy, pick, uniqBy } from 'es-toolkit';
import { isTournament } from '../../../state/app/saved-games';
import { isDrawnGameCode } from '../../../state/core/session';
import { type Series, seriesOf } from '../../../state/formats/series';
import { unlessRefused } from '../../../text/input-error';
import { matchNames } from '../../../text/names';
import { originalOf, type SaveFolder } from './folder';
import { loadSave } from './read-save';

/** Replays the finished tournaments with a title. Of a game and its copies, the last one counts. */
export async function readSeries(folder: SaveFolder, title: string): Promise<Series> {
  const saves = (await folder.list())
    .filter(isTournament)
    .filter((save) => save.finished && matchNames([save.title], title).length > 0);
  const events = uniqBy(orderBy(saves, ['savedAt'], ['desc']), (save) =>
    originalOf({ id: save.id, summary: save }),
  ).flatMap((save) => {
    const record = unlessRefused(() => loadSave(folder.fileOf(save.id)).record);
    return record?.kind === 'tournament'
      ? [{ ...pick(save, ['id', 'savedAt', 'playedAt']), record }]
      : [];
  });
  // A renamed copy of a save from before version 4 is known by its game code, unless `--seed` chose that.
  const distinct = uniqBy(events, ({ record: { setup } }) =>
    isDrawnGameCode(setup.randomSeed) ? setup.randomSeed : setup,
  );
  return seriesOf(title, distinct.reverse());
}
