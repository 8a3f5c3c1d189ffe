import { compact } from 'es-toolkit';
import { parse } from 'node:path';
import { variantOf } from '../engine/bingo/variants/variant-of';
import type { ListSource, Task, WritingTask } from '../state/app/tasks';
import { describeJob } from '../state/cards/job';
import { markdownOf, standingsTable } from '../state/games/games';
import type { ListRequest } from '../state/lists/screens';
import { checkEnoughWords, wordsInTable } from '../state/lists/words-in-table';
import type { Action } from '../state/screens';
import { Failure, InputError, unlessRefused } from '../text/input-error';
import { readName } from '../text/names';
import { toCsv } from './csv';
import type { Memory } from './memory';
import { readNicknames } from './nicknames-file';
import { completePath, ordinaryFile, typedPath } from './paths';
import { readPatternFile } from './pattern-file';
import { printCards, resultsPdfOf, writePdfs } from './printing';
import { readProgrammeFile, writeProgramme } from './programme-file';
import { rosterTableOfFile, rosterTableOfText } from './roster/roster';
import type { SaveFolder } from './saves/folder';
import type { SaveKeeper } from './saves/keeper';
import { loadSave } from './saves/read-save';
import { readSeries } from './saves/series';
import { wordTableOfFile, wordTableOfText } from './word-list/word-list';
import { FileExists, freeName, writeNewFile } from './write-file';

export type TaskContext = {
  folder: SaveFolder;
  keeper: SaveKeeper;
  memory: Memory;
  font: string | undefined;
};

/** Does what a screen has asked for. Whatever the user can put right comes back as an action too. */
export async function performTask(
  task: Task,
  context: TaskContext,
  onProgress: (share: number) => void,
): Promise<Action> {
  try {
    return { type: 'task-done', result: await perform(task, context, onProgress) };
  } catch (error) {
    if (error instanceof FileExists && 'overwrite' in task) {
      const { path } = error;
      return {
        type: 'task-done',
        result: { type: 'ask-to-replace', task, path, freePath: freeName(pathOf(task)) },
      };
    }
    if (error instanceof InputError || error instanceof Failure) {
      return { type: 'task-failed', message: error.message };
    }
    throw error;
  }
}

function pathOf(task: WritingTask): string {
  const path = typedPath(task.path);
  return 'ending' in task ? path.replace(/(?<!\.pdf|\.html?)$/i, `.${task.ending}`) : path;
}

const written = (...lines: string[]): Action => ({
  type: 'show-message',
  title: 'Written',
  lines,
});

async function perform(
  task: Task,
  { folder, keeper, memory, font }: TaskContext,
  onProgress: (share: number) => void,
): Promise<Action> {
  switch (task.type) {
    case 'list-saves':
      return { screen: 'saves', type: 'show-saves', saves: await folder.list() };
    case 'find-unfinished':
      return { type: 'offer-to-continue', save: await folder.unfinished() };
    case 'list-earlier':
      return { type: 'know-earlier', saves: await folder.list() };
    case 'read-settings':
      return { type: 'set-up-again', game: loadSave(folder.fileOf(task.id)) };
    case 'start-from':
      return {
        screen: 'form',
        type: 'start-from',
        game: loadSave(folder.fileOf(task.id)),
        pack: task.pack,
      };
    case 'read-series':
      return {
        screen: 'series',
        type: 'show-series',
        series: await readSeries(folder, task.title),
      };
    case 'open-save':
      return { type: 'open-save', save: await keeper.open(task.id), fromStart: task.fromStart };
    case 'delete-save':
      await keeper.delete(task.id);
      return { screen: 'saves', type: 'forget-deleted', id: task.id };
    case 'complete-path':
      return { type: 'complete-text', ...completePath(task.path) };
    case 'read-list':
      return readList(task.request, task.source);
    case 'read-pattern':
      return {
        screen: 'patterns',
        type: 'use-pattern',
        pattern: readPatternFile(ordinaryFile(task.path), variantOf(task.spec)),
      };
    case 'read-programme': {
      const source = { variant: variantOf(task.spec), own: memory.patterns() };
      const { content, notes } = readProgrammeFile(ordinaryFile(task.path), source);
      return { screen: 'programme', type: 'take-programme', programme: content, notes };
    }
    case 'read-nicknames': {
      const { content, notes } = readNicknames(ordinaryFile(task.path), variantOf(task.spec));
      return { screen: 'form', type: 'use-nicknames', nicknames: content, notes };
    }
    case 'write-programme': {
      const text = writeProgramme(task.programme, variantOf(task.spec));
      return written(writeNewFile(pathOf(task), task.overwrite, text));
    }
    case 'write-standings':
      return written(
        writeNewFile(freeName('results.csv'), false, toCsv(standingsTable(task.record))),
      );
    case 'write-markdown':
      return written(writeNewFile(freeName('results.md'), false, markdownOf(task.record)));
    case 'print-results': {
      const { name, draw } = resultsPdfOf(task.record);
      const { paths, note } = await writePdfs(
        { [freeName(`${name}.pdf`)]: () => draw(font) },
        false,
      );
      return written(...compact([...paths, note]));
    }
    case 'print-cards': {
      const job = { ...task.job, font: task.job.font && ordinaryFile(task.job.font) };
      const { paths, note } = await printCards(job, pathOf(task), task.overwrite, onProgress);
      const { packs, trouble } = memory.rememberPack(job, task.follows);
      return {
        screen: 'form',
        type: 'show-printed',
        lines: compact([`${describeJob(job)}.`, ...paths, note, trouble]),
        packs,
      };
    }
  }
}

/** A list from a file is called by the file's name. */
async function readList(request: ListRequest, source: ListSource): Promise<Action> {
  const isNames = request.shelf === 'nameLists';
  if ('text' in source) {
    const table = (isNames ? rosterTableOfText : wordTableOfText)(source.text);
    // Refused here, a few typed words stay in their field, to be added to.
    if (!isNames && !source.text.includes('\n') && table.columns.length > 0) {
      checkEnoughWords(wordsInTable(table).items);
    }
    return { type: 'preview-list', request, table };
  }
  const path = ordinaryFile(source.path);
  const table = await (isNames ? rosterTableOfFile : wordTableOfFile)(path);
  const title = unlessRefused(() => readName(parse(path).name)) ?? '';
  return { type: 'preview-list', request: { ...request, title }, table };
}
